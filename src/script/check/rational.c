// Arithmetic on fractions, and their conversion from text and to floats.
#include "script/check/rational.h"

#include <float.h>
#include <math.h>

#include "script/syntax/limits.h"

static const uint32_t one_limb = 1;
#define ONE ((Natural){&one_limb, 1})

static uint64_t greatest_common_divisor(uint64_t a, uint64_t b) {
    while (b) {
        uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

// The top `bits` bits of the value, or one more, as mantissa * 2^exponent.
static Natural leading_bits(Arena *arena, Rational a, int bits, int64_t *exponent,
                            bool *is_inexact) {
    int64_t shift = bits - natural_length(a.numerator) + natural_length(a.denominator);
    Natural rest,
        mantissa = natural_divide(arena, natural_shift(arena, a.numerator, MAX(shift, 0)),
                                  natural_shift(arena, a.denominator, MAX(-shift, 0)), &rest);
    *exponent = a.exponent - shift;
    *is_inexact = rest.count > 0;
    return mantissa;
}

static Rational normalised(Arena *arena, Rational a) {
    if (a.numerator.count == 0) return (Rational){.denominator = ONE};
    int64_t zeros = natural_trailing_zeros(a.numerator);
    a.numerator = natural_shift(arena, a.numerator, -zeros);
    a.exponent += zeros;
    if (!natural_is_one(a.denominator)) {
        // Only a common factor that fits a word, or is the whole denominator, is looked for.
        Natural rest, quotient = natural_divide(arena, a.numerator, a.denominator, &rest);
        if (rest.count == 0) {
            a.numerator = quotient;
            a.denominator = ONE;
        } else if (a.denominator.count <= 2) {
            uint64_t denominator = natural_low_bits(a.denominator);
            uint64_t factor = greatest_common_divisor(denominator, natural_low_bits(rest));
            if (factor == 1 && natural_length(a.numerator) <= LIMIT_EXACT_BITS) return a;
            a.numerator = natural_divide(arena, a.numerator, natural_of(arena, factor), &rest);
            a.denominator = natural_of(arena, denominator / factor);
        }
    }
    if (MAX(natural_length(a.numerator), natural_length(a.denominator)) <= LIMIT_EXACT_BITS)
        return a;
    bool is_inexact;
    Natural mantissa = leading_bits(arena, a, LIMIT_INTEGER_BITS + 1, &a.exponent, &is_inexact);
    int64_t extra = natural_length(mantissa) - LIMIT_INTEGER_BITS;
    mantissa = natural_add(arena, mantissa, natural_of(arena, 1u << (extra - 1)));
    return normalised(arena, (Rational){natural_shift(arena, mantissa, -extra), ONE,
                                        a.exponent + extra, a.is_negative});
}

Rational rational_of_natural(Arena *arena, Natural magnitude, bool is_negative) {
    return normalised(arena, (Rational){magnitude, ONE, 0, is_negative});
}

Rational rational_of_double(Arena *arena, double value) {
    int exponent;
    uint64_t mantissa = (uint64_t)ldexp(frexp(fabs(value), &exponent), DBL_MANT_DIG);
    return normalised(
        arena, (Rational){natural_of(arena, mantissa), ONE, exponent - DBL_MANT_DIG, value < 0});
}

Rational rational_copy(Arena *arena, Rational a) {
    a.numerator.limbs = arena_copy(arena, a.numerator.limbs, a.numerator.count * sizeof(uint32_t));
    a.denominator.limbs =
        arena_copy(arena, a.denominator.limbs, a.denominator.count * sizeof(uint32_t));
    return a;
}

Rational rational_add(Arena *arena, Rational a, Rational b) {
    if (rational_sign(a) == 0 || rational_sign(b) == 0) return rational_sign(a) ? a : b;
    int64_t gap = rational_scale(a) - rational_scale(b);
    if (gap > 2 * LIMIT_EXACT_BITS || -gap > 2 * LIMIT_EXACT_BITS) return gap > 0 ? a : b;
    Rational sum = {.denominator = a.denominator, .exponent = MIN(a.exponent, b.exponent)};
    Natural left = natural_shift(arena, a.numerator, a.exponent - sum.exponent);
    Natural right = natural_shift(arena, b.numerator, b.exponent - sum.exponent);
    if (natural_compare(a.denominator, b.denominator) != 0) {
        left = natural_multiply(arena, left, b.denominator);
        right = natural_multiply(arena, right, a.denominator);
        sum.denominator = natural_multiply(arena, a.denominator, b.denominator);
    }
    bool left_is_larger = natural_compare(left, right) > 0;
    sum.is_negative = left_is_larger ? a.is_negative : b.is_negative;
    if (a.is_negative == b.is_negative)
        sum.numerator = natural_add(arena, left, right);
    else
        sum.numerator = left_is_larger ? natural_subtract(arena, left, right)
                                       : natural_subtract(arena, right, left);
    return normalised(arena, sum);
}

Rational rational_multiply(Arena *arena, Rational a, Rational b) {
    return normalised(arena, (Rational){natural_multiply(arena, a.numerator, b.numerator),
                                        natural_multiply(arena, a.denominator, b.denominator),
                                        a.exponent + b.exponent, a.is_negative != b.is_negative});
}

Rational rational_divide(Arena *arena, Rational a, Rational divisor) {
    return rational_multiply(
        arena, a,
        (Rational){divisor.denominator, divisor.numerator, -divisor.exponent, divisor.is_negative});
}

static Rational times_power_of_ten(Arena *arena, Rational a, int64_t power) {
    Rational factor = {ONE, ONE}, square = {natural_of(arena, 5), ONE, 1};
    for (int64_t rest = power < 0 ? -power : power; rest; rest >>= 1) {
        if (rest & 1) factor = rational_multiply(arena, factor, square);
        if (rest > 1) square = rational_multiply(arena, square, square);
    }
    return power < 0 ? rational_divide(arena, a, factor) : rational_multiply(arena, a, factor);
}

static int64_t parse_exponent(const char *at, const char *end) {
    int64_t value = 0, sign = *at == '-' ? -1 : 1;
    for (; at < end; at++)
        if (byte_is_digit(*at)) value = MIN(value * 10 + (*at - '0'), (int64_t)LIMIT_EXPONENT * 4);
    return sign * value;
}

Rational rational_parse(Arena *arena, Text text, bool zero_means_octal) {
    const char *at = text.data, *end = at + text.size;
    char prefix = text.size > 1 && at[0] == '0' ? at[1] | 0x20 : 0;
    uint32_t base = prefix == 'x' ? 16 : prefix == 'o' ? 8 : prefix == 'b' ? 2 : 10;
    if (base != 10)
        at += 2;
    else if (zero_means_octal && *at == '0')
        base = 8;
    uint32_t *limbs = ARENA_ARRAY(arena, uint32_t, text.size / 8 + 1), count = 0;
    int64_t fraction_digits = 0;
    bool is_past_point = false;
    for (; at < end && (*at | 0x20) != (base == 16 ? 'p' : 'e'); at++) {
        is_past_point |= *at == '.';
        if (*at == '.' || *at == '_') continue;
        fraction_digits += is_past_point;
        uint64_t carry = (uint64_t)(*at <= '9' ? *at - '0' : (*at | 0x20) - 'a' + 10);
        for (uint32_t i = 0; i < count; i++, carry >>= 32) {
            carry += (uint64_t)limbs[i] * base;
            limbs[i] = (uint32_t)carry;
        }
        if (carry) limbs[count++] = (uint32_t)carry;
    }
    int64_t exponent = at < end ? parse_exponent(at + 1, end) : 0;
    Rational value = {{limbs, count}, ONE, base == 16 ? exponent - 4 * fraction_digits : 0};
    value = normalised(arena, value);
    return base == 10 ? times_power_of_ten(arena, value, exponent - fraction_digits) : value;
}

static double round_magnitude(Rational a, int precision, int lowest_exponent) {
    enum { WORKING_BITS = 60 };
    Arena scratch = {0};
    int64_t exponent;
    bool is_inexact;
    uint64_t mantissa =
        natural_low_bits(leading_bits(&scratch, a, WORKING_BITS, &exponent, &is_inexact));
    arena_free(&scratch);
    int length = 64 - __builtin_clzll(mantissa);
    int64_t dropped = MAX(length - precision, lowest_exponent - exponent);
    if (dropped > length) return 0;
    uint64_t half = (uint64_t)1 << (dropped - 1), rest = mantissa & (2 * half - 1);
    mantissa >>= dropped;
    mantissa += rest > half || (rest == half && (is_inexact || (mantissa & 1)));
    return ldexp((double)mantissa, (int)MIN(exponent + dropped, 2 * DBL_MAX_EXP));
}

double rational_round(Rational a, int bits) {
    if (rational_sign(a) == 0) return 0;
    double magnitude;
    bool parts_are_doubles =
        MAX(natural_length(a.numerator), natural_length(a.denominator)) <= DBL_MANT_DIG &&
        a.exponent > -900 && a.exponent < 900;
    if (bits == 32)
        magnitude = round_magnitude(a, FLT_MANT_DIG, FLT_MIN_EXP - FLT_MANT_DIG);
    else if (parts_are_doubles)
        magnitude =
            ldexp((double)natural_low_bits(a.numerator) / (double)natural_low_bits(a.denominator),
                  (int)a.exponent);
    else
        magnitude = round_magnitude(a, DBL_MANT_DIG, DBL_MIN_EXP - DBL_MANT_DIG);
    if (bits == 32 && magnitude > FLT_MAX) magnitude = INFINITY;
    return a.is_negative && magnitude != 0 ? -magnitude : magnitude;
}
