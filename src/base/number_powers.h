// Powers of ten in binary, shared by number formatting and parsing.
#pragma once

#include <math.h>
#include <stdint.h>

typedef unsigned __int128 Wide;

enum { NUMBER_LEAST_POWER = -343, NUMBER_GREATEST_POWER = 324 };

// The leading 128 bits of each power, rounded down: high word, then low.
extern const uint64_t number_powers[NUMBER_GREATEST_POWER - NUMBER_LEAST_POWER + 1][2];

static inline Wide number_power(int power) {
    const uint64_t *words = number_powers[power - NUMBER_LEAST_POWER];
    return (Wide)words[0] << 64 | words[1];
}

// The floor of log2(10^power).
static inline int number_power_exponent(int power) { return power * 1741647 >> 19; }

// The leading 128 bits of a 192-bit product.
static inline Wide number_multiply(Wide a, uint64_t b) {
    return (a >> 64) * b + ((Wide)(uint64_t)a * b >> 64);
}

// A float's magnitude as mantissa × 2^exponent.
typedef struct Binary {
    uint64_t mantissa;
    int exponent;
} Binary;

typedef struct FloatShape {
    int fraction_bits, least_exponent;
} FloatShape;

static inline FloatShape number_shape(int bits) {
    return bits == 32 ? (FloatShape){23, -149} : (FloatShape){52, -1074};
}

// `pattern` is a float's bits without the sign.
static inline Binary number_unpack(uint64_t pattern, FloatShape shape) {
    uint64_t unit = (uint64_t)1 << shape.fraction_bits;
    int biased = (int)(pattern >> shape.fraction_bits);
    if (biased == 0) return (Binary){pattern, shape.least_exponent};
    return (Binary){(pattern & (unit - 1)) | unit, shape.least_exponent + biased - 1};
}

// The magnitude of a finite value.
static inline Binary number_binary(double value, int bits) {
    union {
        double value;
        uint64_t pattern;
    } wide = {fabs(value)};
    union {
        float value;
        uint32_t pattern;
    } narrow = {bits == 32 ? (float)wide.value : 0};
    return number_unpack(bits == 32 ? narrow.pattern : wide.pattern, number_shape(bits));
}
