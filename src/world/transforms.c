// Turns local Transforms into Globals, down the ChildOf tree.
#include "world/storage.h"

static const WorldGlobal origin = {.rotation = {0, 0, 0, 1}, .scale = {1, 1, 1}};

static Vector3 multiply(Vector3 a, Vector3 b) { return (Vector3){a.x * b.x, a.y * b.y, a.z * b.z}; }

static WorldGlobal settled(const WorldTransform *transform) {
    SceneScaling scale = transform->scale;
    Quaternion rotation = transform->rotation;
    reflect_SceneScaling.settle(&scale, NULL);
    bool is_omitted = rotation.x == 0 && rotation.y == 0 && rotation.z == 0;
    return (WorldGlobal){transform->position,
                         is_omitted ? origin.rotation : quaternion_normalize(rotation),
                         {scale.x, scale.y, scale.z}};
}

WorldGlobal world_compose(const WorldGlobal *parent, WorldGlobal local) {
    return (WorldGlobal){
        vector_add(parent->position,
                   quaternion_rotate(parent->rotation, multiply(parent->scale, local.position))),
        quaternion_multiply(parent->rotation, local.rotation),
        multiply(parent->scale, local.scale)};
}

Entity world_parent(World *world, Entity entity) {
    WorldNeighbours walk = {world->desc.child_of, entity, WORLD_FROM};
    return world->desc.child_of && world_next_neighbour(world, &walk) ? walk.other : 0;
}

// An entity with no Transform is where its parent is.
static WorldGlobal within(World *world, const WorldGlobal *parent, Entity entity) {
    Ref transform = world_get(world, entity, world->desc.transform);
    if (!transform) return parent ? *parent : origin;
    WorldGlobal local = settled(space_at(world->space, transform));
    return parent ? world_compose(parent, local) : local;
}

WorldGlobal world_locate(World *world, Entity entity) {
    if (!world->desc.transform) return origin;
    uint32_t first = world->lineage.count;
    for (Entity above; (above = world_parent(world, entity)); entity = above)
        ARRAY_PUSH(world->lineage, entity);
    WorldGlobal global = within(world, NULL, entity);
    while (world->lineage.count > first)
        global = within(world, &global, world->lineage.items[--world->lineage.count]);
    return global;
}

static void propagate_below(World *world, Entity root) {
    ARRAY_PUSH(world->placed, {root, within(world, NULL, root)});
    while (world->placed.count) {
        Placed parent = world->placed.items[--world->placed.count];
        for (WorldNeighbours walk = {world->desc.child_of, parent.entity, WORLD_TO};
             world_next_neighbour(world, &walk);) {
            Placed child = {walk.other, within(world, &parent.global, walk.other)};
            Ref global = world_get(world, child.entity, world->desc.global);
            if (global) *(WorldGlobal *)space_at(world->space, global) = child.global;
            ARRAY_PUSH(world->placed, child);
        }
    }
}

void world_propagate(World *world) {
    if (!world->desc.transform) return;
    for (uint32_t i = 0; i < world->state->tables.count; i++) {
        const WorldTable *table = table_at(world, WORLD_FIRST_TABLE + i);
        Ref locals = table_column(world, table, world->desc.transform),
            globals = table_column(world, table, world->desc.global);
        for (uint32_t row = 0; locals && globals && row < table->count; row++)
            ((WorldGlobal *)space_at(world->space, globals))[row] =
                settled((WorldTransform *)space_at(world->space, locals) + row);
    }
    const WorldRelation *tree =
        world->desc.child_of ? relation_of(world, world->desc.child_of) : NULL;
    for (uint32_t index = 1; tree && index < tree->oldest.count; index++) {
        WorldEnds links = WORLD_ITEMS(world, WorldEnds, tree->oldest)[index];
        if (links.at[WORLD_TO] && !links.at[WORLD_FROM])
            propagate_below(world, world_entity_at(world, index));
    }
}
