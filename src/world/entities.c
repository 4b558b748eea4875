// Spawning and destroying entities, and adding and removing their components.
#include "world/storage.h"

bool world_is_alive(const World *world, Entity entity) { return record_of(world, entity) != NULL; }

Entity world_entity_at(const World *world, uint32_t index) {
    return (Entity)WORLD_ITEMS(world, WorldRecord, world->state->records)[index].generation << 32 |
           index;
}

static Entity reserve(World *world) {
    WorldState *state = world->state;
    uint32_t index = state->unused;
    if (index) {
        state->unused = WORLD_ITEMS(world, WorldRecord, state->records)[index].row;
    } else if (state->records.count < state->records.capacity) {
        index = state->records.count++;
    } else {
        // The first record is no entity's.
        do {
            if (!storage_push(world, &state->records, STATE_FIELD(world, records))) return 0;
        } while (!(index = state->records.count - 1));
    }
    WorldRecord *record = WORLD_ITEMS(world, WorldRecord, state->records) + index;
    record->table = WORLD_RESERVED;
    record->row = state->changes.count; // its own changes come no earlier
    state->count++;
    return (Entity)record->generation << 32 | index;
}

// An index whose generations have run out is never used again.
static inline void release(World *world, Entity entity, WorldRecord *record) {
    table_vacate(world, *record);
    if (world->state->relations.count) relations_forget(world, entity_index(entity));
    *record = (WorldRecord){world->state->unused, WORLD_UNUSED, (uint16_t)(record->generation + 1)};
    if (record->generation) world->state->unused = entity_index(entity);
    world->state->count--;
}

static Ref component_of(const World *world, const WorldRecord *record, const ReflectType *type) {
    Ref first = record->table >= WORLD_FIRST_TABLE
                    ? table_column(world, table_at(world, record->table), type)
                    : 0;
    return first ? first + record->row * type->size : 0;
}

static bool tell_added(World *world, Entity entity, uint32_t old_table,
                       const WorldValue *components, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        const ReflectType *type = components[i].type;
        bool is_new =
            old_table < WORLD_FIRST_TABLE || !table_column(world, table_at(world, old_table), type);
        for (uint32_t j = 0; j < i; j++) is_new &= components[j].type != type;
        if (is_new && is_watched(world, WORLD_ADD, type) && world_get(world, entity, type) &&
            !world_tell(world, (WorldNotice){WORLD_ADD, type, entity}))
            return false;
    }
    return true;
}

ALWAYS_INLINE bool add_now(World *world, Entity entity, const WorldRecord *record,
                           const WorldValue *components, uint32_t count) {
    uint32_t from = record->table;
    const Edge *edge = table_after(world, from, components, count, NULL);
    if (!edge || !table_move(world, entity_index(entity), edge->table)) return false;
    const Interface *columns = WORLD_ITEMS(world, Interface, table_at(world, edge->table)->columns);
    for (uint32_t i = 0, row = record->row; i < count; i++) {
        const ReflectType *type = components[i].type;
        component_write(world, type,
                        column_data(world, columns[edge->columns[i]]) + row * type->size,
                        components[i].value);
        if (type != world->desc.transform) continue;
        WorldGlobal global = world_locate(world, entity);
        component_write(world, world->desc.global, component_of(world, record, world->desc.global),
                        &global);
    }
    return !edge->is_watched || tell_added(world, entity, from, components, count);
}

bool entity_add(World *world, Entity entity, const WorldValue *components, uint32_t count) {
    const WorldRecord *record = record_of(world, entity);
    return !record || add_now(world, entity, record, components, count);
}

bool world_add(World *world, Entity entity, const WorldValue *components, uint32_t count) {
    if (!world->deferrals) return entity_add(world, entity, components, count);
    for (uint32_t i = 0; i < count; i++)
        if (!world_postpone(world, WORLD_ADD, entity, 0, components[i])) return false;
    return true;
}

Entity world_spawn(World *world, const WorldValue *components, uint32_t count) {
    Entity entity = reserve(world);
    if (entity && !world->deferrals) {
        const WorldRecord *record =
            WORLD_ITEMS(world, WorldRecord, world->state->records) + entity_index(entity);
        return add_now(world, entity, record, components, count) ? entity : 0;
    }
    if (entity && !count && !world_postpone(world, WORLD_SPAWN, entity, 0, (WorldValue){0}))
        return 0;
    return entity && world_add(world, entity, components, count) ? entity : 0;
}

bool world_remove(World *world, Entity entity, const ReflectType *type) {
    if (world->deferrals) return world_postpone(world, WORLD_REMOVE, entity, 0, (WorldValue){type});
    if (is_watched(world, WORLD_REMOVE, type) && world_get(world, entity, type) &&
        !world_tell(world, (WorldNotice){WORLD_REMOVE, type, entity}))
        return false;
    const WorldRecord *record = record_of(world, entity);
    if (!record || !component_of(world, record, type)) return true;
    const Edge *edge = table_after(world, record->table, NULL, 0, type);
    return edge && table_move(world, entity_index(entity), edge->table);
}

const ReflectType *world_component_type(const World *world, Entity entity, uint32_t index) {
    const WorldRecord *record = record_of(world, entity);
    Slice columns = record && record->table >= WORLD_FIRST_TABLE
                        ? table_at(world, record->table)->columns
                        : (Slice){0};
    return index < columns.count ? column_type(world, WORLD_ITEMS(world, Interface, columns)[index])
                                 : NULL;
}

Ref world_get(World *world, Entity entity, const ReflectType *type) {
    const WorldRecord *record = record_of(world, entity);
    if (!record) return 0;
    if (LIKELY(record->table != WORLD_RESERVED)) return component_of(world, record, type);
    const WorldChange *changes = WORLD_ITEMS(world, WorldChange, world->state->changes);
    for (uint32_t i = world->state->changes.count; i-- > record->row;)
        if (changes[i].entity == entity && changes[i].event == WORLD_ADD &&
            changes[i].value.type == type->number)
            return changes[i].value.data;
    return 0;
}

static bool is_ending(const World *world, Entity entity) {
    ARRAY_EACH (notice, world->telling)
        if (notice->event == WORLD_DESTROY && notice->entity == entity) return true;
    return false;
}

// The entity is whole while its observers run, and they cannot start its destruction again.
static bool tell_ending(World *world, Entity entity) {
    WorldNotice notice = {WORLD_DESTROY, NULL, entity};
    if (is_watched(world, WORLD_DESTROY, NULL) && !world_tell(world, notice)) return false;
    const ReflectType *types[WORLD_MOST_COMPONENTS];
    uint32_t count = 0, depth = world->telling.count;
    for (const ReflectType *type; (type = world_component_type(world, entity, count));)
        types[count++] = type;
    ARRAY_PUSH(world->telling, notice);
    bool succeeded = relations_tell_ending(world, entity);
    for (uint32_t i = 0; i < count && succeeded; i++)
        if (is_watched(world, WORLD_REMOVE, types[i]) && world_get(world, entity, types[i]))
            succeeded = world_tell(world, (WorldNotice){WORLD_REMOVE, types[i], entity});
    world->telling.count = depth;
    return succeeded;
}

static inline bool is_end_watched(const World *world, const WorldRecord *record) {
    if (world->watched_events & (1 << WORLD_DESTROY | 1 << WORLD_UNRELATE)) return true;
    Slice columns =
        record->table >= WORLD_FIRST_TABLE ? table_at(world, record->table)->columns : (Slice){0};
    for (uint32_t i = 0; i < columns.count; i++)
        if (world->watched[WORLD_ITEMS(world, Interface, columns)[i].type] >> WORLD_REMOVE & 1)
            return true;
    return false;
}

static inline bool destroy_one(World *world, Entity entity) {
    WorldRecord *record = record_of(world, entity);
    if (record && is_end_watched(world, record)) {
        if (is_ending(world, entity)) return true;
        if (!tell_ending(world, entity)) return false;
        record = record_of(world, entity);
    }
    if (record) release(world, entity, record);
    return true;
}

bool world_destroy(World *world, Entity entity) {
    if (world->deferrals) return world_postpone(world, WORLD_DESTROY, entity, 0, (WorldValue){0});
    if (!world->state->relations.count || !world->desc.child_of) return destroy_one(world, entity);
    // List the descendants level by level, then destroy them from the bottom up.
    uint32_t first = world->lineage.count;
    ARRAY_PUSH(world->lineage, entity);
    for (uint32_t i = first; i < world->lineage.count; i++)
        for (WorldNeighbours walk = {world->desc.child_of, world->lineage.items[i], WORLD_TO};
             world_next_neighbour(world, &walk);)
            ARRAY_PUSH(world->lineage, walk.other);
    bool succeeded = true;
    while (succeeded && world->lineage.count > first)
        succeeded = destroy_one(world, world->lineage.items[--world->lineage.count]);
    world->lineage.count = first;
    return succeeded;
}
