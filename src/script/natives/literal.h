// Go's literals, as both fmt and strconv write them.
#pragma once

#include "base/text.h"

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
