// Finds the Colliders of the Scene that View returned, and answers its Queries.
#include <inttypes.h>

#include "scene/capture.h"
#include "sim/world/physics/mirror.h"

// What is too deep or too large is left for the capture to refuse. `seen` counts the nodes.
static bool gather(Mirror *self, SceneNodes nodes, uint32_t group, int depth, uint64_t *seen) {
    Space space = self->vm->space;
    if (depth > SCENE_MOST_DEPTH || (*seen += nodes.count) > SCENE_MOST_NODES) return true;
    const SceneNode *node = space_at(space, nodes.data);
    for (const SceneNode *end = node + nodes.count; node < end; node++) {
        if (end - node > 16) __builtin_prefetch(space_at(space, node[16].data + 32));
        if (!node->type || !node->data) continue;
        NodeRoute *route = &self->routes[node->type];
        if (UNLIKELY(!route->variant))
            route->variant =
                capture_variant_of(&reflect_SceneNode, space.types[node->type], &route->offset);
        Ref at = node->data + route->offset;
        if (route->variant == SCENE_COLLIDER) {
            const SceneCollider *collider = space_at(space, at);
            const char *fault = collider->shape.solid ? mirror_cook(self, &collider->shape) : NULL;
            if (fault || (fault = survey_add(&self->survey, group, at)))
                return vm_panic(self->vm, "physics: the Scene's Collider %" PRId64 " %s",
                                collider->id, fault);
        } else if (route->variant == SCENE_GROUP) {
            const SceneGroup *inner = space_at(space, at);
            uint32_t number =
                survey_add_group(&self->survey, group, inner->position, inner->rotation);
            if (!gather(self, inner->children, number, depth + 1, seen)) return false;
        }
    }
    return true;
}

static bool give_list(Vm *vm, Ref results, const ReflectField *field, const void *items,
                      uint32_t count) {
    const ReflectType *type = field->type->element;
    Slice list = {count ? vm_new(vm, type->number, count) : 0, count, count};
    if (count && !list.data) return false;
    if (count) memcpy(space_at(vm->space, list.data), items, (size_t)count * type->size);
    memcpy(space_at(vm->space, results + field->offset), &list, sizeof list);
    heap_touch(vm->heap, results + field->offset, sizeof list);
    return true;
}

// func answer(s *scene.Scene, results *scene.Results, kind any)
bool mirror_answer(Vm *vm, Slot *slots) {
    Mirror *self = mirror_of(vm);
    Survey *survey = &self->survey;
    const Scene *scene = space_at(vm->space, slots[0].ref);
    const SceneQuery *queries = space_at(vm->space, scene->queries.data);
    survey_begin(survey, vm->space);
    if (!gather(self, scene->nodes, 0, 0, &(uint64_t){0})) return false;
    const char *fault = NULL;
    uint32_t culprit = 0;
    while (culprit < scene->queries.count && !(fault = mirror_cook(self, &queries[culprit].shape)))
        culprit++;
    if (fault || (fault = survey_answer(survey, queries, scene->queries.count, &culprit)))
        return vm_panic(vm, "physics: the Query of owner %" PRId64 ", slot %" PRId64 ", %s",
                        queries[culprit].owner, queries[culprit].slot, fault);
    const ReflectField *fields = binding_kind(vm, slots[2])->fields;
    return give_list(vm, slots[1].ref, &fields[0], survey->contacts.items,
                     survey->contacts.count) &&
           give_list(vm, slots[1].ref, &fields[1], survey->rays.items, survey->rays.count) &&
           give_list(vm, slots[1].ref, &fields[2], survey->overlaps.items, survey->overlaps.count);
}
