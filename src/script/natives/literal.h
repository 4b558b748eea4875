// Go's literals, as both fmt and strconv write them.
#pragma once

#include "base/number.h"

// Which characters stand for themselves. Package strconv passes these by number.
typedef enum Quoting { QUOTE_PRINTABLE, QUOTE_ASCII, QUOTE_GRAPHIC } Quoting;

enum { QUOTE_MOST_GROWTH = 4 }; // bytes written for each byte read

void literal_write_string(Buffer *out, Text text, Quoting quoting);
void literal_write_character(Buffer *out, uint32_t character, Quoting quoting);
bool literal_can_be_raw(Text text);
// What strconv.FormatFloat gives, for any format.
void literal_write_float(Buffer *out, double value, char format, int precision, int bits);
// Writes digits that end at `end`, and returns the first. There are at most 64.
char *literal_digits(char *end, uint64_t value, unsigned base, bool is_upper);

// These read all of a text, as strconv's functions do. A value out of range becomes the nearest.
// The base is from 2 to 36, or 0 to follow a prefix; `bits` is from 1 to 64.
NumberStatus literal_read_integer(Text text, unsigned base, int bits, bool is_signed,
                                  uint64_t *value);
// `spare` is left as it was found.
NumberStatus literal_read_float(Text text, int bits, Buffer *spare, double *value);

// From 0 to 35, or more for what is no digit.
static inline unsigned literal_digit_value(char byte) {
    if (byte >= '0' && byte <= '9') return (unsigned)(byte - '0');
    return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z' ? (unsigned)(byte | 0x20) - 'a' + 10 : 36;
}
// The base that a text's 0b, 0o or 0x names, or 0.
unsigned literal_prefix_base(Text text);
