// Sorting by a 32-bit key. It is a stable radix sort, since qsort may call malloc.
#pragma once

#include "base/memory.h"

typedef struct Ranked {
    uint32_t key, index;
} Ranked;

void order_by_key(Ranked *items, uint32_t count, Arena *arena);

// The bits of a float that is not negative sort as its value does.
static inline uint32_t order_distance_key(float distance) {
    uint32_t bits;
    memcpy(&bits, &distance, sizeof bits);
    return bits;
}
