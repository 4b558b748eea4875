// Exact fractions. One that outgrows LIMIT_EXACT_BITS is rounded to a long binary float, as it is
// by the Go toolchain.
#pragma once

#include "base/text.h"
#include "script/check/natural.h"

// numerator / denominator * 2^exponent. Both parts are odd, unless the value is zero, and the
// denominator of a whole number is 1.
typedef struct Rational {
    Natural numerator, denominator;
    int64_t exponent;
    bool is_negative;
} Rational;

Rational rational_of_natural(Arena *arena, Natural magnitude, bool is_negative);
Rational rational_of_double(Arena *arena, double value);
// A well-formed Go number, without the `i` of an imaginary one.
Rational rational_parse(Arena *arena, Text text, bool zero_means_octal);
Rational rational_copy(Arena *arena, Rational a);
Rational rational_add(Arena *arena, Rational a, Rational b);
Rational rational_multiply(Arena *arena, Rational a, Rational b);
Rational rational_divide(Arena *arena, Rational a, Rational divisor);
// The nearest float of 32 or 64 bits, or an infinity. Never negative zero.
double rational_round(Rational a, int bits);

static inline int rational_sign(Rational a) {
    return a.numerator.count == 0 ? 0 : a.is_negative ? -1 : 1;
}

static inline Rational rational_negate(Rational a) {
    a.is_negative = rational_sign(a) > 0;
    return a;
}

static inline bool rational_is_whole(Rational a) {
    return natural_is_one(a.denominator) && a.exponent >= 0;
}

// The base-2 logarithm, to within one; of a whole number, its length in bits less one.
static inline int64_t rational_scale(Rational a) {
    return natural_length(a.numerator) - natural_length(a.denominator) + a.exponent;
}
