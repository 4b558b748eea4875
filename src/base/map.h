// Maps in the simulation heap. They iterate in insertion order, so no hash is ever observable.
//
// The entries lie in one array in that order, with holes where some were removed; an open-addressed
// index of entry numbers finds them by key.
#pragma once

#include "base/heap.h"
#include "base/value.h"

// What a map value points at. Its type is HEAP_TYPE_MAP.
typedef struct Map {
    Ref entries, index;
    uint32_t count;    // of live entries
    uint32_t first;    // no entry before this one is live
    uint32_t used;     // no entry from this one on is live
    uint32_t capacity; // 0 or a power of two; the index has twice as many places
    uint32_t inserted; // the `order` of the newest entry
} Map;

// The start of an entry. The key follows, then the value.
typedef struct MapEntry {
    uint32_t hash;  // 0 in a hole
    uint32_t order; // rises through the array, so an iteration can find its place again
} MapEntry;

typedef enum MapKeyKind { MAP_KEY_WORD, MAP_KEY_PLAIN, MAP_KEY_STRING, MAP_KEY_OTHER } MapKeyKind;

typedef struct MapShape {
    const ReflectType *key;
    MapKeyKind key_kind;
    uint32_t key_size, value_offset, entry_size;
    // A struct type of the heap with MapEntry's fields, the key and the value. Only what allocates
    // needs it, and map_shape leaves it 0.
    uint32_t entry_type;
} MapShape;

MapShape map_shape(const ReflectType *map_type);

// Room for `count` entries is made now. Returns 0 at the heap's limit.
Ref map_create(Heap *heap, const MapShape *shape, uint64_t count);
// Where the key's value is, or 0. A nil map is empty.
Ref map_find(Space space, const MapShape *shape, Ref map, const void *key, ValueFault *fault);
// The same, but a missing key is added with a zero value. The map and the key must be reachable.
// Returns 0 on a fault or at the heap's limit.
Ref map_insert(Heap *heap, const MapShape *shape, Ref map, const void *key, ValueFault *fault);
void map_remove(Space space, const MapShape *shape, Ref map, const void *key, ValueFault *fault);
void map_clear(Space space, const MapShape *shape, Ref map);
// To fill a map whose keys are not all known yet: add zeroed entries, up to the count it was made
// for, write their keys and values, then rehash. Of equal keys the first is kept.
Ref map_add_entry(Space space, const MapShape *shape, Ref map);
void map_rehash(Space space, const MapShape *shape, Ref map);

// An iteration survives any change to the map. It skips the entries added after it began.
typedef struct MapCursor {
    uint32_t next, last_order;
} MapCursor;

// The next entry whose order is at most `end`, which is the map's `inserted` at the start; or 0.
Ref map_next(Space space, const MapShape *shape, Ref map, MapCursor *cursor, uint32_t end);
