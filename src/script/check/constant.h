// Go's exact constants. They never change, and know nothing of types.
#pragma once

#include "script/check/rational.h"
#include "script/check/types.h"

typedef enum ConstantKind { CONSTANT_BOOL, CONSTANT_STRING, CONSTANT_NUMBER } ConstantKind;

struct Constant {
    ConstantKind kind;
    bool is_small; // a bool, or a number that an int64_t holds; no such number is held otherwise
    union {
        int64_t small;
        Text string;
        struct {
            const Rational *real, *imaginary; // `imaginary` is NULL if it is zero
        };
    };
};

typedef struct ConstantPool {
    Arena *arena;                // of results
    Arena scratch;               // of the steps to them
    const Constant *common[256]; // the first natural numbers, once they are used
} ConstantPool;

const Constant *constant_of_bool(bool value);
const Constant *constant_of_integer(ConstantPool *pool, int64_t value);
const Constant *constant_of_string(ConstantPool *pool, Text text); // does not copy the text
const Constant *constant_of_literal(ConstantPool *pool, const Expr *literal);
const Constant *constant_of_parts(ConstantPool *pool, const Constant *real,
                                  const Constant *imaginary);
const Constant *constant_part(ConstantPool *pool, const Constant *a, bool imaginary);

// These take numbers.
bool constant_is_real(const Constant *a);
bool constant_is_whole(const Constant *a);
bool constant_is_zero(const Constant *a);
bool constant_is_negative(const Constant *a);
// Whether a whole number fits an integer of `bits` bits.
bool constant_fits(const Constant *a, int bits, bool is_signed);
// Whether it is past LIMIT_INTEGER_BITS, or as a float past LIMIT_EXPONENT.
bool constant_is_too_large(const Constant *a, bool is_integer);
// Rounds each part to a float of `bits` bits; NULL if one overflows.
const Constant *constant_round(ConstantPool *pool, const Constant *a, int bits);
// Any binary operator but a comparison or shift. The operands suit it, and a divisor is not zero.
const Constant *constant_apply(ConstantPool *pool, Operator op, const Constant *a,
                               const Constant *b, bool is_integer);
// A whole number, to the left; a negative count shifts right.
const Constant *constant_shift(ConstantPool *pool, const Constant *a, int64_t count);
bool constant_compare(ConstantPool *pool, Operator op, const Constant *a, const Constant *b);

// For messages: long values are shortened.
void constant_write(const Constant *a, Buffer *out);
// Appends bytes that are the same for equal values that have been rounded to a type.
void constant_write_key(const Constant *a, Buffer *out);
// Appends text as a Go string literal.
void constant_quote(Text text, Buffer *out);
