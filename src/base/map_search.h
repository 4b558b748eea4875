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
                           const MapEntry *entry, const void *key, uint32_t hash) {
    const void *own = entry + 1;
    if (kind == MAP_KEY_WORD) return word_of(own) == word_of(key);
    if (entry->hash != hash) return false;
    if (kind == MAP_KEY_PLAIN) return memcmp(own, key, shape->key_size) == 0;
    if (kind == MAP_KEY_STRING)
        return word_of(own) == word_of(key) || text_equal(space_text(space, *(const String *)own),
                                                          space_text(space, *(const String *)key));
    ValueFault fault = {0}; // both keys were hashed without one
    return value_equal(space, shape->key, own, key, &fault);
}

// Where a search ended. `place` is in the index and holds an entry's number plus one, or 0 if the
// key is absent; it is NULL if there is no index.
typedef struct Search {
    uint32_t *place;
    uint32_t hash;
} Search;

ALWAYS_INLINE Search search_as(Space space, const MapShape *shape, MapKeyKind kind, const Map *map,
                               const void *key, ValueFault *fault) {
    uint32_t hash = hash_key(space, shape, kind, key, fault), mask = map->capacity * 2 - 1;
    if (map->capacity == 0 || (kind == MAP_KEY_OTHER && value_faulted(*fault)))
        return (Search){NULL, hash};
    uint32_t *index = space_at(space, map->index);
    // Every NaN is a new key, so they are scattered lest they all queue in one place.
    if (kind == MAP_KEY_OTHER && fault->has_nan)
        hash = (uint32_t)hash_mix(map->inserted + map->count * 0x10001ull) | 0x80000000u;
    for (uint32_t at = hash;; at++) {
        uint32_t *place = &index[at & mask];
        if (!*place ||
            has_key(space, shape, kind, entry_at(space, shape, map, *place - 1), key, hash))
            return (Search){place, hash};
    }
}

static inline Ref value_at(const MapShape *shape, const Map *map, uint32_t i) {
    return map->entries + i * shape->entry_size + shape->value_offset;
}
