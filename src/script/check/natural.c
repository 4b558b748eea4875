// Schoolbook arithmetic in base 2^32.
#include "script/check/natural.h"

Natural natural_trim(const uint32_t *limbs, uint32_t count) {
    while (count > 0 && limbs[count - 1] == 0) count--;
    return (Natural){limbs, count};
}

Natural natural_of(Arena *arena, uint64_t value) {
    uint32_t limbs[] = {(uint32_t)value, (uint32_t)(value >> 32)};
    return natural_trim(arena_copy(arena, limbs, sizeof limbs), 2);
}

uint64_t natural_low_bits(Natural a) {
    return (uint64_t)natural_limb(a, 1) << 32 | natural_limb(a, 0);
}

int64_t natural_length(Natural a) {
    return a.count ? (int64_t)a.count * 32 - __builtin_clz(a.limbs[a.count - 1]) : 0;
}

int64_t natural_trailing_zeros(Natural a) {
    for (uint32_t i = 0; i < a.count; i++)
        if (a.limbs[i]) return (int64_t)i * 32 + __builtin_ctz(a.limbs[i]);
    return 0;
}

int natural_compare(Natural a, Natural b) {
    if (a.count != b.count) return a.count < b.count ? -1 : 1;
    for (uint32_t i = a.count; i-- > 0;)
        if (a.limbs[i] != b.limbs[i]) return a.limbs[i] < b.limbs[i] ? -1 : 1;
    return 0;
}

Natural natural_add(Arena *arena, Natural a, Natural b) {
    uint32_t count = MAX(a.count, b.count) + 1, *sum = ARENA_ARRAY(arena, uint32_t, count);
    uint64_t carry = 0;
    for (uint32_t i = 0; i < count; i++, carry >>= 32) {
        carry += (uint64_t)natural_limb(a, i) + natural_limb(b, i);
        sum[i] = (uint32_t)carry;
    }
    return natural_trim(sum, count);
}

Natural natural_subtract(Arena *arena, Natural larger, Natural smaller) {
    uint32_t *difference = ARENA_ARRAY(arena, uint32_t, larger.count);
    uint64_t borrow = 0;
    for (uint32_t i = 0; i < larger.count; i++) {
        uint64_t limb = (uint64_t)larger.limbs[i] - natural_limb(smaller, i) - borrow;
        difference[i] = (uint32_t)limb;
        borrow = limb >> 63;
    }
    return natural_trim(difference, larger.count);
}

Natural natural_multiply(Arena *arena, Natural a, Natural b) {
    if (natural_is_one(a)) return b;
    if (natural_is_one(b)) return a;
    uint32_t *product = ARENA_ARRAY(arena, uint32_t, a.count + b.count);
    for (uint32_t i = 0; i < a.count; i++) {
        uint64_t carry = 0;
        for (uint32_t j = 0; j < b.count; j++, carry >>= 32) {
            carry += (uint64_t)a.limbs[i] * b.limbs[j] + product[i + j];
            product[i + j] = (uint32_t)carry;
        }
        product[i + b.count] = (uint32_t)carry;
    }
    return natural_trim(product, a.count + b.count);
}

static uint32_t *shifted_limbs(Arena *arena, Natural a, int64_t shift, uint32_t count) {
    uint32_t *limbs = ARENA_ARRAY(arena, uint32_t, count);
    int bits = (int)(shift & 31);
    int64_t whole = (shift - bits) / 32;
    for (uint32_t i = 0; i < count; i++) {
        uint64_t pair = (uint64_t)natural_limb(a, i - whole) << 32 | natural_limb(a, i - whole - 1);
        limbs[i] = (uint32_t)(pair >> (32 - bits));
    }
    return limbs;
}

Natural natural_shift(Arena *arena, Natural a, int64_t count) {
    if (count == 0 || a.count == 0) return a;
    int64_t length = natural_length(a) + count;
    if (length <= 0) return (Natural){0};
    uint32_t limbs = (uint32_t)((length + 31) / 32);
    return (Natural){shifted_limbs(arena, a, count, limbs), limbs};
}

// Takes as many divisors as fit from `window`, which is one limb longer, and returns how many.
// The divisor's top bit is set, so the estimate from the top limbs is at most two too high.
static uint32_t divide_step(uint32_t *window, Natural divisor) {
    uint32_t n = divisor.count;
    uint64_t estimate = ((uint64_t)window[n] << 32 | window[n - 1]) / divisor.limbs[n - 1];
    estimate = MIN(estimate, UINT32_MAX);
    uint64_t carry = 0, borrow = 0;
    for (uint32_t i = 0; i <= n; i++, carry >>= 32) {
        carry += estimate * natural_limb(divisor, i);
        uint64_t limb = (uint64_t)window[i] - (uint32_t)carry - borrow;
        window[i] = (uint32_t)limb;
        borrow = limb >> 63;
    }
    for (; borrow; borrow -= carry, estimate--) {
        carry = 0;
        for (uint32_t i = 0; i <= n; i++, carry >>= 32) {
            carry += (uint64_t)window[i] + natural_limb(divisor, i);
            window[i] = (uint32_t)carry;
        }
    }
    return (uint32_t)estimate;
}

Natural natural_divide(Arena *arena, Natural a, Natural divisor, Natural *remainder) {
    assert(divisor.count > 0);
    *remainder = a;
    if (a.count < divisor.count) return (Natural){0};
    int shift = __builtin_clz(divisor.limbs[divisor.count - 1]);
    divisor = natural_shift(arena, divisor, shift);
    uint32_t *rest = shifted_limbs(arena, a, shift, a.count + 1);
    uint32_t count = a.count - divisor.count + 1, *quotient = ARENA_ARRAY(arena, uint32_t, count);
    for (uint32_t i = count; i-- > 0;) quotient[i] = divide_step(rest + i, divisor);
    *remainder = natural_shift(arena, natural_trim(rest, divisor.count), -shift);
    return natural_trim(quotient, count);
}
