// Entities, components, relations and resources, stored by archetype in the simulation heap.
//
// A component, relation or resource is named by its type in the heap, which must have a `slice`.
// Pointers to them last until the next change of structure; to make that easy, changes can be
// deferred. A function that returns false has set world_error, unless an observer failed.
#pragma once

#include "base/heap.h"
#include "world/state.h"

enum {
    WORLD_MOST_TABLES = 60000,
    WORLD_MOST_COMPONENTS = 128, // of one entity
    WORLD_MOST_TERMS = 16,       // of one query
};

typedef struct World World;

typedef enum WorldEvent {
    WORLD_ADD,      // told just after
    WORLD_REMOVE,   // just before
    WORLD_RELATE,   // just after
    WORLD_UNRELATE, // just before
    WORLD_DESTROY,  // just before, and has no type
    WORLD_SPAWN,    // deferred like the rest, but never observed
} WorldEvent;

typedef struct WorldNotice {
    WorldEvent event;
    const ReflectType *type;
    Entity entity, other;
} WorldNotice;

typedef struct WorldDesc {
    Heap *heap;
    uint32_t type_count;
    const ReflectType *state_type; // the heap's own description of WorldState
    Ref state;                     // one that stays alive, and in place
    // The heap's types for these, if transforms are wanted.
    const ReflectType *transform, *global;
    const ReflectType *child_of; // destroying a parent destroys its children; may be NULL
    // Called with changes deferred, and those are made as soon as it returns.
    bool (*observe)(void *context, WorldNotice notice);
    void *context;
} WorldDesc;

// A World is only a way in, with caches: any state may be restored under it.
World *world_create(const WorldDesc *desc);
void world_free(World *world);
const char *world_error(const World *world); // "" if an observer failed
// Forgets the queries and deferrals that a panic left open.
void world_reset(World *world);
// After a migration, drops whatever had a type that no longer exists.
void world_repair(World *world);
// Asks for `observe` to be called. `type` is NULL for WORLD_DESTROY.
void world_watch(World *world, WorldEvent event, const ReflectType *type);

// A value of a type; NULL stands for zero. One in the heap must be kept alive by the caller.
typedef struct WorldValue {
    const ReflectType *type;
    const void *value;
} WorldValue;

// Returns 0 on failure. The entity lives at once, even if its components have to wait.
Entity world_spawn(World *world, const WorldValue *components, uint32_t count);
bool world_is_alive(const World *world, Entity entity);
// These do nothing to an entity that is not alive. Adding what is there replaces it, unobserved.
bool world_add(World *world, Entity entity, const WorldValue *components, uint32_t count);
bool world_remove(World *world, Entity entity, const ReflectType *type);
bool world_destroy(World *world, Entity entity);
// 0 if it has none. An entity whose spawn is deferred gives the component that it is about to have.
Ref world_get(World *world, Entity entity, const ReflectType *type);
// The type of an entity's component by number; NULL past the last.
const ReflectType *world_component_type(const World *world, Entity entity, uint32_t index);
// Made, as a zero value, when first asked for. It never moves.
Ref world_resource(World *world, const ReflectType *type);

// A relation whose type embeds world.Tree gives each entity one target at most and allows no cycle.
// One that embeds world.Symmetric has no direction.
bool world_relate(World *world, Entity from, Entity to, WorldValue relation);
bool world_unrelate(World *world, Entity from, Entity to, const ReflectType *type);
Ref world_relation(World *world, Entity from, Entity to, const ReflectType *type);

// Walks the entities at the far side of one entity's links, oldest first. Start with the first
// three fields set; the world must not change meanwhile.
typedef struct WorldNeighbours {
    const ReflectType *type;
    Entity entity;
    WorldSide side; // the one that `entity` is on
    uint32_t link;
    bool is_turned; // a symmetric relation has gone on to the other side
    Entity other;
    Ref value;
} WorldNeighbours;

bool world_next_neighbour(World *world, WorldNeighbours *walk);
// 0 if it has none.
Entity world_parent(World *world, Entity entity);

// Between these, which nest, changes of structure wait. They are made when the outermost ends.
void world_defer(World *world);
bool world_resume(World *world);
// Ends a deferral after a failure, and leaves its changes waiting. Returns false.
bool world_abandon(World *world);
// Makes the waiting changes now. It fails inside a query.
bool world_flush(World *world);

typedef enum WorldTermKind {
    WORLD_WITH,
    WORLD_WITHOUT,
    WORLD_OPTIONAL,
    WORLD_ACROSS, // a target of `relation` has it; there is a match for each such target
} WorldTermKind;

typedef struct WorldTerm {
    WorldTermKind kind;
    const ReflectType *type, *relation;
} WorldTerm;

// A run of matching entities. For each term, `columns` has the first of `count` components, or 0.
typedef struct WorldBatch {
    uint32_t count;
    Ref rows; // their indices, as uint32_t
    Ref columns[WORLD_MOST_TERMS];
} WorldBatch;

// A query's tables are found once and cached. Changes are deferred until it is closed. The result
// is its number among the open ones.
uint32_t world_open(World *world, const WorldTerm *terms, uint32_t count);
// NULL at the end. The batch lasts until the next call of any of these three.
const WorldBatch *world_next(World *world, uint32_t query);
// Also closes the queries opened since.
bool world_close(World *world, uint32_t query);
Entity world_entity_at(const World *world, uint32_t index);

// Brings every Global up to date.
void world_propagate(World *world);
// What one entity's Global would be now.
WorldGlobal world_locate(World *world, Entity entity);
// A pose within another.
WorldGlobal world_compose(const WorldGlobal *parent, WorldGlobal local);
