// Natural numbers of any size, for exact constants. They never change; results go in an arena.
#pragma once

#include "base/memory.h"

typedef struct Natural {
    const uint32_t *limbs; // least significant first; the last is not zero
    uint32_t count;
} Natural;

Natural natural_of(Arena *arena, uint64_t value);
// Takes limbs that may end in zeros.
Natural natural_trim(const uint32_t *limbs, uint32_t count);
uint64_t natural_low_bits(Natural a);
int64_t natural_length(Natural a); // in bits
int64_t natural_trailing_zeros(Natural a);
int natural_compare(Natural a, Natural b);
Natural natural_add(Arena *arena, Natural a, Natural b);
Natural natural_subtract(Arena *arena, Natural larger, Natural smaller);
Natural natural_multiply(Arena *arena, Natural a, Natural b);
// To the left; a negative count shifts right and drops bits.
Natural natural_shift(Arena *arena, Natural a, int64_t count);
Natural natural_divide(Arena *arena, Natural a, Natural divisor, Natural *remainder);

static inline bool natural_is_one(Natural a) { return a.count == 1 && a.limbs[0] == 1; }
static inline uint32_t natural_limb(Natural a, int64_t index) {
    return index >= 0 && index < a.count ? a.limbs[index] : 0;
}
