// What the elementary functions share. In all of them the order of the operations decides the last
// bit, so no expression may be rearranged.
#pragma once

#include <math.h>

#include "base/memory.h"
#include "base/real.h"

#define REAL_LN2 0.693147180559945309417
#define REAL_LOG2_E 1.44269504088896340736

static inline double real_horner(double x, const double *coefficients, size_t count) {
    double sum = coefficients[0];
#pragma GCC unroll 16
    for (size_t i = 1; i < count; i++) sum = sum * x + coefficients[i];
    return sum;
}

// The coefficients run from the highest power down.
#define POLYNOMIAL(x, ...) \
    real_horner(x, (const double[]){__VA_ARGS__}, COUNT_OF(((const double[]){__VA_ARGS__})))

static inline uint64_t real_to_bits(double x) {
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    return bits;
}

static inline double real_from_bits(uint64_t bits) {
    double x;
    memcpy(&x, &bits, sizeof x);
    return x;
}
