// What each scalar operation means. The optimiser folds constants with the same expressions that
// the VM runs, so the two cannot disagree. In all of them the operands are Slots named x and y.
#pragma once

#include <math.h>

#include "script/script.h"

// X(NAME, the result's field, value)
#define INTEGER_OPERATIONS(X)                               \
    X(ADD, bits, x.bits + y.bits)                           \
    X(SUBTRACT, bits, x.bits - y.bits)                      \
    X(MULTIPLY, bits, (x.bits * y.bits))                    \
    X(AND, bits, (x.bits & y.bits))                         \
    X(OR, bits, x.bits | y.bits)                            \
    X(XOR, bits, x.bits ^ y.bits)                           \
    X(SHIFT_LEFT, bits, y.bits < 64 ? x.bits << y.bits : 0) \
    X(SHIFT_RIGHT, integer, x.integer >> MIN(y.bits, 63))   \
    X(SHIFT_RIGHT_UNSIGNED, bits, y.bits < 64 ? x.bits >> y.bits : 0)

// These panic when y is 0.
#define DIVISION_OPERATIONS(X)                                                        \
    X(DIVIDE, bits, y.integer == -1 ? 0 - x.bits : (uint64_t)(x.integer / y.integer)) \
    X(REMAINDER, integer, y.integer == -1 ? 0 : x.integer % y.integer)                \
    X(DIVIDE_UNSIGNED, bits, x.bits / y.bits)                                         \
    X(REMAINDER_UNSIGNED, bits, x.bits % y.bits)

#define FLOAT_OPERATIONS(X)                    \
    X(FLOAT_ADD, real, x.real + y.real)        \
    X(FLOAT_SUBTRACT, real, x.real - y.real)   \
    X(FLOAT_MULTIPLY, real, (x.real * y.real)) \
    X(FLOAT_DIVIDE, real, x.real / y.real)     \
    X(FLOAT_MIN, real, float_min(x, y))        \
    X(FLOAT_MAX, real, float_max(x, y))

#define UNARY_OPERATIONS(X)                                           \
    X(EXTEND_8, integer, (int8_t)x.bits)                              \
    X(EXTEND_16, integer, (int16_t)x.bits)                            \
    X(EXTEND_32, integer, (int32_t)x.bits)                            \
    X(HIGH, bits, x.bits >> 32) /* a count, or an Interface's type */ \
    X(FLOAT_NEGATE, real, -x.real)                                    \
    X(FLOAT_ABSOLUTE, real, fabs(x.real))                             \
    X(FLOAT_ROOT, real, sqrt(x.real))                                 \
    X(FLOAT_FLOOR, real, floor(x.real))                               \
    X(FLOAT_NARROW, real, (float)x.real)                              \
    X(INT_TO_FLOAT, real, (double)x.integer)                          \
    X(UINT_TO_FLOAT, real, (double)x.bits)                            \
    X(INT_TO_FLOAT32, real, (float)x.integer)                         \
    X(UINT_TO_FLOAT32, real, (float)x.bits)                           \
    X(FLOAT_TO_INT, integer, float_to_int(x.real))                    \
    X(FLOAT_TO_UINT, bits, float_to_uint(x.real))

// X(NAME, its negation, the same test with the operands swapped, test)
#define SCALAR_CONDITIONS(X)                                                     \
    X(EQUAL, NOT_EQUAL, EQUAL, x.bits == y.bits)                                 \
    X(NOT_EQUAL, EQUAL, NOT_EQUAL, x.bits != y.bits)                             \
    X(LESS, AT_LEAST, GREATER, x.integer < y.integer)                            \
    X(AT_MOST, GREATER, AT_LEAST, x.integer <= y.integer)                        \
    X(GREATER, AT_MOST, LESS, x.integer > y.integer)                             \
    X(AT_LEAST, LESS, AT_MOST, x.integer >= y.integer)                           \
    X(BELOW, NOT_BELOW, ABOVE, x.bits < y.bits)                                  \
    X(NOT_ABOVE, ABOVE, NOT_BELOW, x.bits <= y.bits)                             \
    X(ABOVE, NOT_ABOVE, BELOW, x.bits > y.bits)                                  \
    X(NOT_BELOW, BELOW, NOT_ABOVE, x.bits >= y.bits)                             \
    X(FLOAT_EQUAL, FLOAT_NOT_EQUAL, FLOAT_EQUAL, x.real == y.real)               \
    X(FLOAT_NOT_EQUAL, FLOAT_EQUAL, FLOAT_NOT_EQUAL, x.real != y.real)           \
    X(FLOAT_LESS, FLOAT_NOT_LESS, FLOAT_GREATER, x.real < y.real)                \
    X(FLOAT_AT_MOST, FLOAT_NOT_AT_MOST, FLOAT_AT_LEAST, x.real <= y.real)        \
    X(FLOAT_GREATER, FLOAT_NOT_GREATER, FLOAT_LESS, x.real > y.real)             \
    X(FLOAT_AT_LEAST, FLOAT_NOT_AT_LEAST, FLOAT_AT_MOST, x.real >= y.real)       \
    X(FLOAT_NOT_LESS, FLOAT_LESS, FLOAT_NOT_GREATER, !(x.real < y.real))         \
    X(FLOAT_NOT_AT_MOST, FLOAT_AT_MOST, FLOAT_NOT_AT_LEAST, !(x.real <= y.real)) \
    X(FLOAT_NOT_GREATER, FLOAT_GREATER, FLOAT_NOT_LESS, !(x.real > y.real))      \
    X(FLOAT_NOT_AT_LEAST, FLOAT_AT_LEAST, FLOAT_NOT_AT_MOST, !(x.real >= y.real))

// These also need `base`, the heap's.
#define CONDITIONS(X)                                                    \
    SCALAR_CONDITIONS(X)                                                 \
    X(TEXT_EQUAL, TEXT_NOT_EQUAL, TEXT_EQUAL, strings_equal(base, x, y)) \
    X(TEXT_NOT_EQUAL, TEXT_EQUAL, TEXT_NOT_EQUAL, !strings_equal(base, x, y))

// What a failed bounds check was checking, for its message.
typedef enum Bound {
    BOUND_LENGTH,     // s[:x] of a string or array
    BOUND_CAPACITY,   // s[:x] of a slice
    BOUND_LOW,        // s[x:y]
    BOUND_3_LENGTH,   // s[::x] of an array
    BOUND_3_CAPACITY, // s[::x] of a slice
    BOUND_3_HIGH,     // s[:x:y]
    BOUND_3_LOW,      // s[x:y:]
    BOUND_CONVERSION, // a slice of y elements to an array of x
    BOUND_SHIFT,      // a signed count x
} Bound;

// Go leaves a conversion out of range to the machine. Ours is that of amd64, on every target.
static inline int64_t float_to_int(double real) {
    return fabs(real) < 0x1p63 ? (int64_t)real : INT64_MIN;
}

static inline uint64_t float_to_uint(double real) {
    if (real < 0x1p63) return (uint64_t)float_to_int(real);
    return (uint64_t)float_to_int(real - 0x1p63) | (uint64_t)1 << 63;
}

// Go's min and max: a NaN wins, and -0 is less than 0.
static inline double float_min(Slot x, Slot y) {
    if (x.real == y.real) return (Slot){.bits = x.bits | y.bits}.real;
    return x.real < y.real || x.real != x.real ? x.real : y.real;
}

static inline double float_max(Slot x, Slot y) {
    if (x.real == y.real) return (Slot){.bits = x.bits & y.bits}.real;
    return x.real > y.real || x.real != x.real ? x.real : y.real;
}

static inline bool strings_equal(const uint8_t *base, Slot x, Slot y) {
    return x.string.size == y.string.size &&
           (x.bits == y.bits || memcmp(base + x.ref, base + y.ref, x.string.size) == 0);
}
