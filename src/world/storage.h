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

// Where a change of components leads from one table.
typedef struct Edge {
    uint64_t key;
    uint32_t table;
    bool is_watched;                        // adding one of them has observers
    uint8_t columns[WORLD_MOST_COMPONENTS]; // where each added component goes
} Edge;

typedef struct Placed {
    Entity entity;
    WorldGlobal global;
} Placed;

struct World {
    WorldDesc desc;
    Space space;
    WorldState *state;
    uint8_t *watched; // by the number of []T, a bit for each WorldEvent; type 0 has WORLD_DESTROY
    uint8_t watched_events; // of any type
    uint32_t deferrals;
    uint32_t first_change;      // those before it belong to an outer flush
    ARRAY(WorldNotice) telling; // the observers now running
    ARRAY(Query) queries;
    ARRAY(Cursor) cursors;
    ARRAY(Entity) lineage; // a stack of ancestors or descendants
    ARRAY(Placed) placed;
    Edge edges[WORLD_EDGE_CACHE];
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

// Most components are a word or two, too few to call memmove or memset for.
static inline void bytes_copy(uint8_t *to, const uint8_t *from, uint32_t size) {
    uint64_t head, tail;
    if (size - 8 > 8) {
        memmove(to, from, size);
        return;
    }
    memcpy(&head, from, 8);
    memcpy(&tail, from + size - 8, 8);
    memcpy(to, &head, 8);
    memcpy(to + size - 8, &tail, 8);
}

static inline void bytes_clear(uint8_t *to, uint32_t size) {
    static const uint8_t zeros[16];
    if (size <= sizeof zeros)
        bytes_copy(to, zeros, size);
    else
        memset(to, 0, size);
}

// Copies a value into the heap; NULL writes zeros.
static inline void component_write(World *world, const ReflectType *type, Ref to,
                                   const void *from) {
    if (from)
        bytes_copy(world->space.base + to, from, type->size);
    else
        bytes_clear(world->space.base + to, type->size);
    if (type->has_references) heap_touch(world->desc.heap, to, type->size);
}

static inline bool is_watched(const World *world, WorldEvent event, const ReflectType *type) {
    return world->watched[type ? type->slice->number : 0] >> event & 1;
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
// The table with the components of table `from` (or none) plus `added`, less `removed`; or NULL.
const Edge *table_after(World *world, uint32_t from, const WorldValue *added, uint32_t count,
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
