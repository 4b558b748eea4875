// Reads a component's value: plain RON, and the friendly forms of colours, angles and entities.
#include <stdlib.h>

#include "assets/built_in.h"
#include "assets/source.h"
#include "base/real.h"
#include "base/suggest.h"
#include "sim/data/prefabs.h"
#include "sim/world/binding.h"

typedef struct Reading {
    const PartReader *from;
    uint32_t node, scope;
} Reading;

static double radians(double degrees) { return degrees * (REAL_PI / 180); }

static bool read_hexadecimal(const Ron *ron, Color *color, Error *error) {
    if (text_starts_with(ron->text, "#") && color_parse(ron->text, color)) return true;
    return ron_fail(ron, error,
                    "a colour is \"#rrggbb\", \"#rrggbbaa\" or linear amounts, as in (1, 0.5, 0)");
}

static Quaternion about(Vector3 axis, double degrees) {
    axis = vector_scale(axis, real_sin(radians(degrees) / 2));
    return (Quaternion){axis.x, axis.y, axis.z, real_cos(radians(degrees) / 2)};
}

// Degrees(roll), or Degrees(pitch, yaw, roll).
static bool read_rotation(const Ron *ron, Quaternion *rotation, Error *error) {
    double angles[3] = {0}, *next = ron->count == 1 ? angles + 2 : angles;
    if (ron->kind != RON_TUPLE || (ron->count != 1 && ron->count != 3))
        return ron_fail(ron, error, "a rotation is Degrees(roll) or Degrees(pitch, yaw, roll)");
    RON_EACH (item, ron)
        if (!ron_get_number(item, next++, error)) return false;
    *rotation = quaternion_multiply(about((Vector3){0, 1, 0}, angles[1]),
                                    quaternion_multiply(about((Vector3){1, 0, 0}, angles[0]),
                                                        about((Vector3){0, 0, 1}, angles[2])));
    return true;
}

static bool read_entity(const Reading *reading, const Ron *ron, Entity *entity, Error *error) {
    uint32_t node;
    if (ron->kind != RON_STRING)
        return ron_mismatch(ron, "an entity's name in double quotes", error);
    if (!prefab_resolve(reading->from->prefab, reading->node, reading->scope, ron, &node, error))
        return false;
    *entity = reading->from->entities ? reading->from->entities[node] : node + 1;
    return true;
}

static bool check_asset(const PartReader *from, const Ron *name, bool is_mesh, Error *error) {
    if (!name || name->kind != RON_STRING || !name->text.size) return true;
    Suggestion suggestion = {name->text};
    for (AssetId id = ASSET_CUBE; is_mesh && id < ASSET_FIRST_LOADED; id++) {
        if (text_is(name->text, built_in_name(id))) return true;
        suggestion_consider(&suggestion, text_of(built_in_name(id)));
    }
    const char *path = source_resolve(from->scratch, TEXT(ASSET_FOLDER), name->text);
    if (path && file_system_find(from->checked->files, path, from->scratch)) return true;
    NameList files = {0};
    file_system_walk(from->checked->files, ASSET_FOLDER, from->scratch, &files);
    ARRAY_EACH (file, files)
        if (strchr(*file, '/'))
            suggestion_consider(&suggestion, text_of(*file + strlen(ASSET_FOLDER "/")));
    const char *hint = suggestion.best.data ? text_format(from->scratch, " (did you mean \"%s\"?)",
                                                          suggestion.best.data)
                                            : "";
    return ron_fail(name, error, "there is no file \"%s\" under assets/%s", name->text.data, hint);
}

static bool check_names(const PartReader *from, const Ron *ron, const ReflectType *type, Ref at,
                        Error *error) {
    if (type == from->prefabs->script) {
        Space space = heap_space(from->heap);
        return scripts_find(from->prefabs->program,
                            space_text(space, *(String *)space_at(space, at)), error) ||
               ron_fail(ron, error, "%s", error->cause);
    }
    return !text_starts_with(text_of(script_type(type)->unique_name), "pawl/scene.") ||
           (check_asset(from, ron_field(ron, "mesh"), true, error) &&
            check_asset(from, ron_field(ron, "image"), false, error) &&
            check_asset(from, ron_field(ron, "sound"), false, error) &&
            check_asset(from, ron_field(ron, "shader"), false, error));
}

static bool read_value(RonReader *reader, const Ron *ron, const ReflectType *type, Ref at) {
    const Reading *reading = reader->context;
    const Prefabs *prefabs = reading->from->prefabs;
    void *value = space_at(heap_space(reader->heap), at);
    bool is_degrees = ron_is_named(ron, "Degrees"), is_flagged = ron_set_flag(type);
    // Color("#ff8800") and Facing(Degrees(90)), as components.
    const Ron *bare =
        ron->kind == RON_TUPLE && ron->count == 1 && ron_is_named(ron, ron_type_name(type))
            ? ron->first
            : ron;
    if (type == prefabs->entity) return read_entity(reading, ron, value, reader->error);
    if (same_underlying(type, prefabs->rotation) &&
        (ron_is_named(bare, "Degrees") || (bare->kind != RON_STRUCT && bare->count != 4)))
        return read_rotation(bare, value, reader->error);
    if (is_degrees && type->kind == REFLECT_FLOAT && ron->count == 1) {
        Ron angle = *ron->first;
        angle.kind = angle.kind == RON_INTEGER ? RON_FLOAT : angle.kind;
        angle.number = radians(angle.number);
        return ron_read_plain(reader, &angle, type, at);
    }
    if (same_underlying(type, prefabs->color)) {
        if (bare->kind == RON_STRING) return read_hexadecimal(bare, value, reader->error);
        if (!((Color *)value)->set) ((Color *)value)->a = 1;
    } else if (is_flagged && reflect_same_layout(type, &reflect_SceneScaling)) {
        reflect_SceneScaling.settle(value, NULL);
        if (bare->kind == RON_INTEGER || bare->kind == RON_FLOAT) {
            *(SceneScaling *)value = (SceneScaling){bare->number, bare->number, bare->number, true};
            return true;
        }
    }
    return ron_read_plain(reader, ron, type, at) &&
           (!reading->from->checked || check_names(reading->from, ron, type, at, reader->error));
}

static const ReflectType *find_type(RonReader *reader, const Ron *name,
                                    const ReflectType *interface) {
    return prefabs_find_type(((const Reading *)reader->context)->from->prefabs, name, interface,
                             reader->scratch, reader->error);
}

static const MapShape *shape_of(const ReflectType *type) { return &script_type(type)->map; }

bool part_read(const PartReader *from, uint32_t node, const Part *part, const ReflectType *type,
               Ref at, Error *error) {
    Reading reading = {from, node, node};
    RonReader reader = {from->heap, from->scratch, error,    read_value,
                        find_type,  shape_of,      &reading, from->skips_faults};
    if (!ron_read_defaults(
            &reader, part->layers.count ? part->layers.items[0].value : from->prefab->document,
            type, at))
        return false;
    ARRAY_EACH (layer, part->layers) {
        reading.scope = layer->scope;
        if (layer->value->kind != RON_NAME && !ron_read(&reader, layer->value, type, at) &&
            !from->skips_faults)
            return false;
    }
    return true;
}
