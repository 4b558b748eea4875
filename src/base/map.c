// Insertion-ordered maps.
#include "base/map.h"

#include "base/heap_pages.h"
#include "base/map_search.h"

enum { SMALLEST_CAPACITY = 4 };

static const ReflectType bytes_pointer = {.kind = REFLECT_POINTER,
                                          .name = "*uint8",
                                          .size = sizeof(Ref),
                                          .alignment = sizeof(Ref),
                                          .element = &heap_byte_type};
static const ReflectField map_references[] = {
    {.name = "entries", .type = &bytes_pointer, .offset = offsetof(Map, entries)},
    {.name = "index", .type = &bytes_pointer, .offset = offsetof(Map, index)},
};
const ReflectType heap_map_type = {.kind = REFLECT_STRUCT,
                                   .name = "map",
                                   .size = sizeof(Map),
                                   .alignment = sizeof(Ref),
                                   .fields = map_references,
                                   .field_count = COUNT_OF(map_references)};

MapShape map_shape(const ReflectType *map_type) {
    const ReflectType *key = map_type->key, *value = map_type->element;
    MapShape shape = {.key = key, .key_size = key->size, .key_kind = MAP_KEY_OTHER};
    if (key->kind == REFLECT_STRING) shape.key_kind = MAP_KEY_STRING;
    if (value_is_plain(key)) shape.key_kind = key->size == 8 ? MAP_KEY_WORD : MAP_KEY_PLAIN;
    shape.value_offset = (uint32_t)align_up(sizeof(MapEntry) + key->size, value->alignment);
    uint32_t alignment = MAX(MAX(key->alignment, value->alignment), sizeof(uint32_t));
    shape.entry_size = (uint32_t)align_up(shape.value_offset + value->size, alignment);
    return shape;
}

// The heap's first bytes are zero, so a nil map reads as an empty one.
static inline Search search(Space space, const MapShape *shape, const Map *map, const void *key,
                            ValueFault *fault) {
    switch (shape->key_kind) {
    case MAP_KEY_WORD: return search_as(space, shape, MAP_KEY_WORD, map, key, fault);
    case MAP_KEY_PLAIN: return search_as(space, shape, MAP_KEY_PLAIN, map, key, fault);
    case MAP_KEY_STRING: return search_as(space, shape, MAP_KEY_STRING, map, key, fault);
    default: return search_as(space, shape, MAP_KEY_OTHER, map, key, fault);
    }
}

Ref map_find(Space space, const MapShape *shape, Ref ref, const void *key, ValueFault *fault) {
    const Map *map = space_at(space, ref);
    Search found = search(space, shape, map, key, fault);
    return found.place ? value_at(shape, map, found.entry) : 0;
}

static void add_to_index(Space space, const Map *map, uint32_t hash, uint32_t entry) {
    uint32_t *index = space_at(space, map->index), mask = index_mask(map), at = hash;
    while (index[at & mask] > PLACE_VACATED) at++;
    index[at & mask] = (hash & ~mask) | (entry + 1);
}

// Packs the live entries of `old` at the start of `map`, which may be the same storage, and fills
// its empty index.
static void pack(Space space, const MapShape *shape, Map old, Map *map) {
    map->first = map->used = 0;
    for (uint32_t i = old.first; i < old.used; i++) {
        MapEntry *from = entry_at(space, shape, &old, i),
                 *to = entry_at(space, shape, map, map->used);
        if (!from->hash) continue;
        if (to != from) memcpy(to, from, shape->entry_size);
        add_to_index(space, map, to->hash, map->used++);
    }
    if (map->entries == old.entries)
        memset(entry_at(space, shape, map, map->used), 0,
               (size_t)(old.used - map->used) * shape->entry_size);
}

static void clear_index(Space space, const Map *map) {
    memset(space_at(space, map->index), 0, (size_t)map->capacity * 2 * sizeof(uint32_t));
}

static bool resize(Heap *heap, const MapShape *shape, Ref ref, uint64_t capacity) {
    Space space = heap_space(heap);
    Map *map = space_at(space, ref), old = *map;
    if (capacity == old.capacity) {
        clear_index(space, map);
    } else {
        Ref entries = heap_allocate(heap, shape->entry_type, capacity);
        if (!entries) return false;
        Handle held = heap_hold(heap, entries);
        Ref index = heap_allocate(heap, HEAP_TYPE_BYTE, capacity * 2 * sizeof(uint32_t));
        heap_release(heap, held);
        if (!index) return false;
        map->entries = entries;
        map->index = index;
        map->capacity = (uint32_t)capacity;
        heap_touch(heap, ref, sizeof *map);
    }
    pack(space, shape, old, map);
    heap_touch(heap, map->entries, map->used * shape->entry_size);
    return true;
}

Ref map_create(Heap *heap, const MapShape *shape, uint64_t count) {
    Ref map = heap_allocate(heap, HEAP_TYPE_MAP, 1);
    if (!map || count == 0) return map;
    uint64_t capacity = SMALLEST_CAPACITY;
    while (capacity < MIN(count, HEAP_LARGEST_LIMIT)) capacity *= 2;
    Handle held = heap_hold(heap, map);
    resize(heap, shape, map, capacity); // the count is only a hint, so this may fail
    heap_release(heap, held);
    return map;
}

// After four billion insertions. An iteration under way at that moment may end early or repeat.
static void renumber(Space space, const MapShape *shape, Map *map) {
    for (uint32_t i = 0; i < map->used; i++) entry_at(space, shape, map, i)->order = i + 1;
    map->inserted = map->used;
}

Ref map_insert(Heap *heap, const MapShape *shape, Ref ref, const void *key, ValueFault *fault) {
    Space space = {heap->base, heap->desc.types};
    Map *map = space_at(space, ref);
    Search found = search(space, shape, map, key, fault);
    if (found.place) return value_at(shape, map, found.entry);
    if (value_faulted(*fault)) return 0;
    if (map->used == map->capacity) {
        uint64_t capacity =
            map->count < map->capacity / 4 * 3 ? map->capacity : map->capacity * 2ull;
        if (!resize(heap, shape, ref, MAX(capacity, SMALLEST_CAPACITY))) return 0;
    }
    if (map->inserted == UINT32_MAX) renumber(space, shape, map);
    MapEntry *entry = entry_at(space, shape, map, map->used);
    *entry = (MapEntry){found.hash, ++map->inserted};
    if (shape->key_size == sizeof(uint64_t)) {
        memcpy(entry + 1, key, sizeof(uint64_t));
        Ref at = (Ref)((uint8_t *)(entry + 1) - space.base);
        heap_dirty_card(space.base, at);
        heap_dirty_card(space.base, at + sizeof(Ref));
    } else {
        memcpy(entry + 1, key, shape->key_size);
        heap_touch(heap, (Ref)((uint8_t *)entry - space.base), shape->value_offset);
    }
    map->count++;
    add_to_index(space, map, found.hash, map->used++);
    return value_at(shape, map, map->used - 1);
}

void map_remove(Space space, const MapShape *shape, Ref ref, const void *key, ValueFault *fault) {
    Map *map = space_at(space, ref);
    Search found = search(space, shape, map, key, fault);
    if (!found.place) return;
    MapEntry *entry = entry_at(space, shape, map, found.entry);
    entry->hash = 0;
    memset(entry + 1, 0, shape->entry_size - sizeof *entry);
    map->count--;
    while (map->first < map->used && !entry_at(space, shape, map, map->first)->hash) map->first++;
    // Its hole still counts among the used entries, so at least half of the index stays empty.
    *found.place = PLACE_VACATED;
}

void map_clear(Space space, const MapShape *shape, Ref ref) {
    Map *map = space_at(space, ref);
    if (map->used == 0) return;
    memset(space_at(space, map->entries), 0, (size_t)map->used * shape->entry_size);
    clear_index(space, map);
    map->count = map->first = map->used = 0;
}

Ref map_add_entry(Space space, const MapShape *shape, Ref ref) {
    Map *map = space_at(space, ref);
    if (map->used == map->capacity) return 0;
    *entry_at(space, shape, map, map->used) = (MapEntry){1, ++map->inserted};
    return map->entries + map->used++ * shape->entry_size;
}

void map_rehash(Space space, const MapShape *shape, Ref ref) {
    Map *map = space_at(space, ref);
    if (map->used == 0) return;
    clear_index(space, map);
    map->count = 0;
    for (uint32_t i = 0; i < map->used; i++) {
        MapEntry *entry = entry_at(space, shape, map, i);
        if (!entry->hash) continue;
        ValueFault fault = {0};
        Search found = search(space, shape, map, entry + 1, &fault);
        if (!found.place && !value_faulted(fault)) {
            entry->hash = found.hash;
            add_to_index(space, map, found.hash, i);
            map->count++;
        } else { // the key now equals an earlier one, or cannot be a key
            entry->hash = 0;
            memset(entry + 1, 0, shape->entry_size - sizeof *entry);
        }
    }
}

Ref map_next(Space space, const MapShape *shape, Ref ref, MapCursor *cursor, uint32_t end) {
    const Map *map = space_at(space, ref);
    uint32_t at = cursor->next;
    if (at &&
        (at > map->used || entry_at(space, shape, map, at - 1)->order != cursor->last_order)) {
        at = 0; // the entries were packed: find the first one not yet seen
        for (uint32_t high = map->used; at < high;) {
            uint32_t middle = at + (high - at) / 2;
            if (entry_at(space, shape, map, middle)->order <= cursor->last_order)
                at = middle + 1;
            else
                high = middle;
        }
    }
    for (at = MAX(at, map->first); at < map->used; at++) {
        const MapEntry *entry = entry_at(space, shape, map, at);
        if (entry->order > end) break;
        if (!entry->hash) continue;
        *cursor = (MapCursor){at + 1, entry->order};
        return map->entries + at * shape->entry_size;
    }
    return 0;
}
