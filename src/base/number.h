// Numbers to text and back, exactly, and the same in every locale and on every target.
#pragma once

#include "base/text.h"

enum { NUMBER_MOST_DIGITS = 800 }; // a double has at most 767

// The magnitude 0.d₁d₂… × 10^point, with no trailing zeros. Zero has no digits, and point 0.
typedef struct Digits {
    int count, point;
    char digits[NUMBER_MOST_DIGITS]; // '0' to '9'
} Digits;

// In this header `bits` is 32 or 64: the width of the float that the double stands for.

// The fewest digits that read back as this finite value, and of those the nearest.
void number_shortest(double value, int bits, Digits *digits);
// Every digit of mantissa × 2^exponent, for an exponent from -1075 to 1023.
void number_expand(uint64_t mantissa, int exponent, Digits *digits);

// Appends what Go's strconv.FormatFloat gives for 'e', 'E', 'f', 'g' and 'G', "NaN", "+Inf" and
// "-Inf" included. A negative precision asks for the shortest digits. 'v' is for JSON: 'g',
// but the shortest digits take an exponent from 1e21 on.
void number_format(Buffer *out, double value, char format, int precision, int bits);
void number_format_unsigned(Buffer *out, uint64_t value);
void number_format_integer(Buffer *out, int64_t value);

typedef enum NumberStatus { NUMBER_OK, NUMBER_MALFORMED, NUMBER_OUT_OF_RANGE } NumberStatus;

// Reads all of `text` as Go's strconv.ParseFloat does, less underscores: decimal, hexadecimal with
// a `p` exponent, "inf", "infinity" or "nan". A value out of range becomes an infinity.
NumberStatus number_parse(Text text, int bits, double *value);
// Reads all of `text` as plain decimal digits.
NumberStatus number_parse_unsigned(Text text, uint64_t *value);
