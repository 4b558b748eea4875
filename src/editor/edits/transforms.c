// Writing a Transform with no more digits than it needs.
#include "editor/edits/entries.h"

enum { PLACES = 4, MOST_EXTRA_PLACES = 5 };

static double over(double part, double whole) { return whole != 0 ? part / whole : part; }

// Under a parent that is larger than life, the same care in the world takes more places.
static int places_within(WorldGlobal pose, SceneScaling own) {
    double largest = fmax(fmax(fabs(over(pose.scale.x, own.x)), fabs(over(pose.scale.y, own.y))),
                          fabs(over(pose.scale.z, own.z)));
    return PLACES + (int)fmin(fmax(floor(log10(largest)), 0), MOST_EXTRA_PLACES);
}

static Vector3 rounded(Vector3 v, int places) {
    return (Vector3){number_rounded(v.x, places), number_rounded(v.y, places),
                     number_rounded(v.z, places)};
}

// A small scale keeps its first digits.
static double rounded_scale(double scale) {
    return number_rounded(scale,
                          PLACES + (int)fmin(fmax(-log10(fabs(scale)), 0), MOST_EXTRA_PLACES));
}

static Vector3 rounded_scales(SceneScaling scale) {
    return (Vector3){rounded_scale(scale.x), rounded_scale(scale.y), rounded_scale(scale.z)};
}

WorldTransform transform_within(WorldGlobal parent, WorldGlobal pose) {
    Quaternion back = {-parent.rotation.x, -parent.rotation.y, -parent.rotation.z,
                       parent.rotation.w};
    Vector3 offset = quaternion_rotate(back, vector_subtract(pose.position, parent.position)),
            size = parent.scale;
    return (WorldTransform){
        {over(offset.x, size.x), over(offset.y, size.y), over(offset.z, size.z)},
        quaternion_multiply(back, pose.rotation),
        {over(pose.scale.x, size.x), over(pose.scale.y, size.y), over(pose.scale.z, size.z), true}};
}

static bool differ(Vector3 a, Vector3 b) { return vector_length(vector_subtract(a, b)) > 1e-9; }

void edit_set_transform(Edit *self, Entity entity, WorldTransform transform) {
    edit_require_in_file(self, entity);
    if (self->text.has_failed) return;
    const ReflectType *type = self->stage->prefabs.transform;
    Ref at = world_get(world_of(self->stage), entity, type);
    if (!at) return;
    WorldTransform *held = space_at(sim_vm(self->stage->sim)->space, at), old = *held;
    SceneScaling was = old.scale;
    reflect_SceneScaling.settle(&was, NULL);
    Vector3 scale = rounded_scales(transform.scale);
    int places = places_within(world_locate(world_of(self->stage), entity), transform.scale);
    *held = (WorldTransform){
        rounded(transform.position, places), transform.rotation, {scale.x, scale.y, scale.z, true}};
    const bool changes[] = {
        differ(rounded(old.position, places), held->position),
        differ(rotation_degrees(old.rotation), rotation_degrees(held->rotation)),
        differ(rounded_scales(was), scale)};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        const ReflectField *field = &type->fields[i];
        if (changes[i])
            edit_write_value(
                self, entity,
                &(Route){type,
                         0,
                         {{.place = {type, at}}, {field, 0, {field->type, at + field->offset}}},
                         2});
    }
    *held = old;
}
