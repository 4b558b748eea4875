// A World's life, its growing arrays, and its resources.
#include "world/storage.h"

#include <stdio.h>

World *world_create(const WorldDesc *desc) {
    World *world = memory_allocate(sizeof *world);
    world->desc = *desc;
    world->space = heap_space(desc->heap);
    world->state = space_at(world->space, desc->state);
    world->watched = memory_allocate(desc->type_count);
    ARRAY_RESERVE(world->queries, 32);
    ARRAY_RESERVE(world->cursors, 4);
    ARRAY_RESERVE(world->telling, 16);
    ARRAY_RESERVE(world->lineage, 64);
    return world;
}

void world_free(World *world) {
    if (!world) return;
    ARRAY_EACH (query, world->queries) ARRAY_FREE(query->tables);
    ARRAY_FREE(world->queries);
    ARRAY_FREE(world->cursors);
    ARRAY_FREE(world->telling);
    ARRAY_FREE(world->lineage);
    ARRAY_FREE(world->placed);
    memory_free(world->watched);
    memory_free(world);
}

const char *world_error(const World *world) { return world->error; }

bool world_fail(World *world, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(world->error, sizeof world->error, format, arguments);
    va_end(arguments);
    return false;
}

void world_reset(World *world) {
    world->deferrals = world->first_change = 0;
    world->cursors.count = world->telling.count = world->lineage.count = 0;
}

void world_watch(World *world, WorldEvent event, const ReflectType *type) {
    world->watched[type ? type->slice->number : 0] |= (uint8_t)(1 << event);
    world->watched_events |= (uint8_t)(1 << event);
    memset(world->edges, 0, sizeof world->edges);
}

const ReflectType *field_type(const ReflectType *whole, size_t offset) {
    const ReflectField *field = whole->fields;
    while (field->offset != offset) field++;
    return field->type;
}

void storage_write(World *world, void *to, const void *from, size_t size) {
    memmove(to, from, size);
    heap_touch(world->desc.heap, (Ref)((uint8_t *)to - world->space.base), (uint32_t)size);
}

static Ref allocate(World *world, const ReflectType *type, uint32_t count) {
    Ref ref = heap_allocate(world->desc.heap, type->number, count);
    if (!ref) world_fail(world, "out of memory: the world does not fit in the heap");
    return ref;
}

bool storage_resize(World *world, Slice *slice, const ReflectType *type, uint32_t count) {
    Slice resized = {allocate(world, type->element, count), count, count};
    if (!resized.data) return false;
    memcpy(space_at(world->space, resized.data), space_at(world->space, slice->data),
           (size_t)MIN(slice->count, count) * type->element->size);
    storage_write(world, slice, &resized, sizeof resized);
    return true;
}

// Nothing else sees the box, so it is changed in place once there is one.
bool storage_resize_boxed(World *world, Interface *boxed, const ReflectType *type, uint32_t count) {
    if (!boxed->type) {
        Interface box = {allocate(world, type, 1), type->number};
        if (!box.data) return false;
        storage_write(world, boxed, &box, sizeof box);
    }
    return storage_resize(world, space_at(world->space, boxed->data), type, count);
}

void *storage_push(World *world, Slice *slice, const ReflectType *type) {
    uint32_t count = slice->count;
    if (count == slice->capacity && !storage_resize(world, slice, type, MAX(count * 2, 8)))
        return NULL;
    slice->count = count + 1;
    return space_at(world->space, slice->data + count * type->element->size);
}

Ref world_resource(World *world, const ReflectType *type) {
    Slice *resources = &world->state->resources;
    Interface *resource = WORLD_ITEMS(world, Interface, *resources);
    for (uint32_t i = 0; i < resources->count; i++)
        if (resource[i].type == type->slice->number) return column_data(world, resource[i]);
    resource = storage_push(world, resources, STATE_FIELD(world, resources));
    if (!resource) return 0;
    if (storage_resize_boxed(world, resource, type->slice, 1)) return column_data(world, *resource);
    *resource = (Interface){0};
    resources->count--;
    return 0;
}

// Removes the elements whose first field is a nil interface.
static void drop_nils(World *world, Slice *slice, size_t size) {
    uint8_t *items = space_at(world->space, slice->data);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < slice->count; i++)
        if (((Interface *)(items + i * size))->type)
            storage_write(world, items + kept++ * size, items + i * size, size);
    memset(items + kept * size, 0, (slice->count - kept) * size);
    slice->count = kept;
}

void world_repair(World *world) {
    WorldState *state = world->state;
    for (uint32_t i = 0; i < state->tables.count; i++)
        drop_nils(world, &table_at(world, WORLD_FIRST_TABLE + i)->columns, sizeof(Interface));
    drop_nils(world, &state->relations, sizeof(WorldRelation));
    drop_nils(world, &state->resources, sizeof(Interface));
    ARRAY_EACH (query, world->queries) query->is_matched = false;
    memset(world->edges, 0, sizeof world->edges);
}
