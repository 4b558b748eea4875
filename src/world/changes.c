// Deferred changes, and the observers that changes set off.
#include "world/storage.h"

enum { DEEPEST_OBSERVERS = 64 };

bool world_postpone(World *world, WorldEvent event, Entity entity, Entity other, WorldValue value) {
    Slice *changes = &world->state->changes;
    WorldChange *change = storage_push(world, changes, STATE_FIELD(world, changes));
    if (!change) return false;
    bool has_value = event == WORLD_ADD || event == WORLD_RELATE;
    Interface held = {HEAP_ZEROS, value.type ? value.type->slice->number : 0};
    if (has_value)
        held =
            (Interface){heap_allocate(world->desc.heap, value.type->number, 1), value.type->number};
    if (!held.data) {
        changes->count--;
        return world_fail(world, "out of memory: too many changes to the world are waiting");
    }
    if (has_value) component_write(world, value.type, held.data, value.value);
    storage_write(world, change, &(WorldChange){entity, other, held, event}, sizeof *change);
    return true;
}

// Makes one change, or a run of additions to one entity in a single move, and steps past them.
static bool perform(World *world, uint32_t *at, uint32_t end) {
    const WorldChange *changes = WORLD_ITEMS(world, WorldChange, world->state->changes);
    WorldChange change = changes[(*at)++];
    const ReflectType *type = world->space.types[change.value.type];
    WorldValue values[WORLD_MOST_COMPONENTS];
    values[0] = (WorldValue){type, space_at(world->space, change.value.data)};
    uint32_t count = 1;
    switch (change.event) {
    case WORLD_SPAWN: return entity_add(world, change.entity, NULL, 0);
    case WORLD_REMOVE: return world_remove(world, change.entity, type->element);
    case WORLD_RELATE: return world_relate(world, change.entity, change.other, values[0]);
    case WORLD_UNRELATE: return world_unrelate(world, change.entity, change.other, type->element);
    case WORLD_DESTROY: return world_destroy(world, change.entity);
    default:
        for (; *at < end && count < COUNT_OF(values) && changes[*at].event == WORLD_ADD &&
               changes[*at].entity == change.entity;
             ++*at)
            values[count++] = (WorldValue){world->space.types[changes[*at].value.type],
                                           space_at(world->space, changes[*at].value.data)};
        return entity_add(world, change.entity, values, count);
    }
}

bool world_perform_waiting(World *world) {
    Slice *changes = &world->state->changes;
    uint32_t first = world->first_change, end = changes->count, deferrals = world->deferrals;
    if (first == end) return true;
    world->deferrals = 0;
    world->first_change = end;
    bool succeeded = true;
    for (uint32_t at = first; at < end && succeeded;) succeeded = perform(world, &at, end);
    world->deferrals = deferrals;
    world->first_change = first;
    memset(WORLD_ITEMS(world, WorldChange, *changes) + first, 0,
           (changes->count - first) * sizeof(WorldChange));
    changes->count = first;
    return succeeded;
}

void world_defer(World *world) { world->deferrals++; }

bool world_abandon(World *world) {
    // A recovered panic may have left queries open above this deferral.
    while (world->cursors.count && ARRAY_LAST(world->cursors).deferrals + 1 == world->deferrals)
        world->deferrals = world->cursors.items[--world->cursors.count].deferrals;
    world->deferrals--;
    return false;
}

bool world_resume(World *world) {
    world_abandon(world);
    return world->deferrals > 0 || world_perform_waiting(world);
}

bool world_flush(World *world) {
    if (world->cursors.count)
        return world_fail(world, "the world cannot be flushed while a query is running");
    return world_perform_waiting(world);
}

bool world_tell(World *world, WorldNotice notice) {
    uint32_t depth = world->telling.count;
    ARRAY_EACH (outer, world->telling)
        if (outer->event == notice.event && outer->type == notice.type &&
            outer->entity == notice.entity && outer->other == notice.other)
            return true;
    if (depth == DEEPEST_OBSERVERS)
        return world_fail(world, "observers set each other off more than %d deep",
                          DEEPEST_OBSERVERS);
    ARRAY_PUSH(world->telling, notice);
    world_defer(world);
    bool succeeded = world->desc.observe(world->desc.context, notice);
    if (!succeeded) world->error[0] = 0;
    succeeded = succeeded && world_resume(world);
    world->deferrals = 0;
    world->telling.count = depth;
    return succeeded;
}
