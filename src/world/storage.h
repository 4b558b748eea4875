// The inside of a World, for this module's files.
#pragma once

#include "world/world.h"

enum { WORLD_EDGE_CACHE = 256 };

typedef struct Query {
    WorldTerm terms[WORLD_MOST_TERMS];
    uint32_t term_count;
    uint64_t shape; // WorldState.shape when `tables` was made
    bool is_matched, crosses;
    ARRAY(uint32_t) tables;
} Query;

typedef struct Cursor {
    uint32_t query, next_table, row;
    uint32_t deferrals; // before it was opened
    // One for each term that crosses a relation, turning like an odometer's wheels.
    WorldNeighbours walks[WORLD_MOST_TERMS];
    bool is_walking;
    WorldBatch batch;
} Cursor;

typedef struct Placed {
    Entity entity;
    WorldGlobal global;
} Placed;

struct World {
    WorldDesc desc;
    Space space;
    WorldState *state;
    uint8_t *watched; // by type number, a bit for each WorldEvent; type 0 has WORLD_DESTROY
    bool is_watched;
    uint32_t deferrals;
    uint32_t first_change;      // those before it belong to an outer flush
    ARRAY(WorldNotice) telling; // the observers now running
    ARRAY(Query) queries;
    ARRAY(Cursor) cursors;
    ARRAY(Entity) lineage; // a stack of ancestors or descendants
    ARRAY(Placed) placed;
    // Which table a change leads to.
    struct {
        uint64_t key;
        uint32_t table;
    } edges[WORLD_EDGE_CACHE];
    char error[256];
};

#define WORLD_ITEMS(world, Type, slice) ((Type *)((world)->space.base + (slice).data))

static inline uint32_t entity_index(Entity entity) { return (uint32_t)entity; }

// NULL unless it is alive.
static inline WorldRecord *record_of(const World *world, Entity entity) {
    if (entity_index(entity) >= world->state->records.count) return NULL;
    WorldRecord *record =
        WORLD_ITEMS(world, WorldRecord, world->state->records) + entity_index(entity);
    return record->table && record->generation == (uint64_t)entity >> 32 ? record : NULL;
}

static inline WorldTable *table_at(const World *world, uint32_t number) {
    return WORLD_ITEMS(world, WorldTable, world->state->tables) + (number - WORLD_FIRST_TABLE);
}

static inline const ReflectType *column_type(const World *world, Interface column) {
    return world->space.types[column.type]->element;
}

static inline Ref column_data(const World *world, Interface column) {
    return ((const Slice *)space_at(world->space, column.data))->data;
}

// The first of a table's components of one type, or 0.
static inline Ref table_column(const World *world, const WorldTable *table,
                               const ReflectType *type) {
    const Interface *columns = WORLD_ITEMS(world, Interface, table->columns);
    for (uint32_t i = 0; i < table->columns.count; i++)
        if (columns[i].type == type->slice->number) return column_data(world, columns[i]);
    return 0;
}

// Copies a value into the heap; NULL writes zeros. Most are a few words, too few to call memcpy
// for.
static inline void component_write(World *world, const ReflectType *type, Ref to,
                                   const void *from) {
    uint8_t *bytes = world->space.base + to;
    uint32_t size = type->size;
    if (!from) from = size <= HEAP_STATIC_START ? world->space.base : memset(bytes, 0, size);
    if (size >= 8 && size <= 16) {
        uint64_t head, tail;
        memcpy(&head, from, 8);
        memcpy(&tail, (const uint8_t *)from + size - 8, 8);
        memcpy(bytes, &head, 8);
        memcpy(bytes + size - 8, &tail, 8);
    } else {
        memmove(bytes, from, size);
    }
    if (type->has_references) heap_touch(world->desc.heap, to, size);
}

static inline bool is_watched(const World *world, WorldEvent event, const ReflectType *type) {
    return world->watched[type ? type->number : 0] >> event & 1;
}

// storage.c. Every pointer given to these is into the heap.
bool world_fail(World *world, const char *format, ...) PRINTF_LIKE(2, 3);
// The heap's type for the field at `offset` in one of its struct types.
const ReflectType *field_type(const ReflectType *whole, size_t offset);
#define STATE_FIELD(world, member) \
    field_type((world)->desc.state_type, offsetof(WorldState, member))
void storage_write(World *world, void *to, const void *from, size_t size);
// Gives a slice of type `type` a new array of this many elements, and as long as that.
bool storage_resize(World *world, Slice *slice, const ReflectType *type, uint32_t count);
// The same for a slice that an interface holds.
bool storage_resize_boxed(World *world, Interface *boxed, const ReflectType *type, uint32_t count);
// Appends a zeroed element, and returns it; NULL if there is no memory.
void *storage_push(World *world, Slice *slice, const ReflectType *type);

// tables.c
// The table with the components of table `from` (or none) plus `added`, less `removed`; or 0.
uint32_t table_after(World *world, uint32_t from, const WorldValue *added, uint32_t count,
                     const ReflectType *removed);
// Gives the entity a row of table `to` with the components it already has, and zeros for the rest.
bool table_move(World *world, uint32_t index, uint32_t to);
void table_vacate(World *world, WorldRecord record);

// changes.c
bool world_postpone(World *world, WorldEvent event, Entity entity, Entity other, WorldValue value);
bool world_perform_waiting(World *world);
bool world_tell(World *world, WorldNotice notice);

// entities.c
// Adds components at once, to an entity that may have no table yet.
bool entity_add(World *world, Entity entity, const WorldValue *components, uint32_t count);

// relations.c
// NULL if there has been no link of the type.
WorldRelation *relation_of(const World *world, const ReflectType *type);
// Tells the observers of an entity's links, or removes them.
bool relations_tell_ending(World *world, Entity entity);
void relations_forget(World *world, uint32_t index);
