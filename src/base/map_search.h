// Finding a key in a map, for map.c and for code that knows a map's shape as it is compiled.
#pragma once

#include "base/hash.h"
#include "base/map.h"

static inline MapEntry *entry_at(Space space, const MapShape *shape, const Map *map, uint32_t i) {
    return space_at(space, map->entries + i * shape->entry_size);
}

static inline uint64_t word_of(const void *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

ALWAYS_INLINE uint32_t hash_key(Space space, const MapShape *shape, MapKeyKind kind,
                                const void *key, ValueFault *fault) {
    uint64_t hash;
    if (kind == MAP_KEY_WORD) {
        hash = hash_mix(word_of(key)) >> 16;
    } else if (kind == MAP_KEY_PLAIN) {
        hash = hash_bytes_inline(key, shape->key_size);
    } else if (kind == MAP_KEY_STRING) {
        Text text = space_text(space, *(const String *)key);
        fault->bytes += text.size;
        hash = hash_bytes_inline(text.data, text.size);
    } else {
        hash = value_hash(space, shape->key, key, fault);
    }
    return (uint32_t)hash | 0x80000000u;
}

ALWAYS_INLINE bool has_key(Space space, const MapShape *shape, MapKeyKind kind,
                           const MapEntry *entry, const void *key) {
    const void *own = entry + 1;
    if (kind == MAP_KEY_WORD) return word_of(own) == word_of(key);
    if (kind == MAP_KEY_PLAIN) return memcmp(own, key, shape->key_size) == 0;
    if (kind == MAP_KEY_STRING)
        return word_of(own) == word_of(key) || text_equal(space_text(space, *(const String *)own),
                                                          space_text(space, *(const String *)key));
    ValueFault fault = {0}; // both keys were hashed without one
    return value_equal(space, shape->key, own, key, &fault);
}

// A place in the index holds an entry's number plus one, and in the bits that this leaves free,
// those of its hash, so most other keys are passed over unread. A hash's top bit is always set.
enum { PLACE_EMPTY, PLACE_VACATED };

static inline uint32_t index_mask(const Map *map) { return map->capacity * 2 - 1; }

// Where a search ended.
typedef struct Search {
    uint32_t *place; // in the index; NULL if the key is absent
    uint32_t entry, hash;
} Search;

ALWAYS_INLINE Search search_as(Space space, const MapShape *shape, MapKeyKind kind, const Map *map,
                               const void *key, ValueFault *fault) {
    uint32_t hash = hash_key(space, shape, kind, key, fault), mask = index_mask(map);
    // Every NaN is a new key, so they are scattered lest they all queue in one place.
    if (kind == MAP_KEY_OTHER && fault->has_nan)
        hash = (uint32_t)hash_mix(map->inserted + map->count * 0x10001ull) | 0x80000000u;
    if (map->capacity == 0 || (kind == MAP_KEY_OTHER && value_faulted(*fault)))
        return (Search){.hash = hash};
    uint32_t *index = space_at(space, map->index);
    for (uint32_t at = hash;; at++) {
        uint32_t *place = &index[at & mask], entry = (*place & mask) - 1;
        if (LIKELY((*place ^ hash) <= mask) &&
            LIKELY(has_key(space, shape, kind, entry_at(space, shape, map, entry), key)))
            return (Search){place, entry, hash};
        if (*place == PLACE_EMPTY) return (Search){.hash = hash};
    }
}

static inline Ref value_at(const MapShape *shape, const Map *map, uint32_t i) {
    return map->entries + i * shape->entry_size + shape->value_offset;
}

// map_find, for a known kind of key.
ALWAYS_INLINE Ref map_find_as(Space space, const MapShape *shape, MapKeyKind kind, Ref ref,
                              const void *key, ValueFault *fault) {
    const Map *map = space_at(space, ref);
    Search found = search_as(space, shape, kind, map, key, fault);
    return found.place ? value_at(shape, map, found.entry) : 0;
}
