// Classes of Unicode characters, as Go's `unicode` package defines them.
#pragma once

#include "base/memory.h"

// Every `stride`th character from `first` to `last`.
typedef struct UnicodeRange {
    uint32_t first, last, stride;
    int32_t change; // in a mapping: what is added to them
} UnicodeRange;

typedef struct UnicodeTable {
    const UnicodeRange *ranges; // ascending
    size_t count;
} UnicodeTable;

extern const UnicodeTable unicode_letters, unicode_digits, unicode_upper_case, unicode_spaces,
    unicode_space_separators, unicode_printable;
// The tables that scripts name, by the numbers in script/library/unicode/tables.go.
extern const UnicodeTable unicode_numbered[];
// Mappings. The characters that differ only in case form a ring, with a next and a least.
extern const UnicodeTable unicode_to_upper, unicode_to_lower, unicode_to_title, unicode_next_fold,
    unicode_least_fold;

bool unicode_is_in(const UnicodeTable *table, uint32_t character);
uint32_t unicode_map(const UnicodeTable *mapping, uint32_t character);

static inline bool unicode_is_letter(uint32_t character) {
    return unicode_is_in(&unicode_letters, character);
}
static inline bool unicode_is_digit(uint32_t character) {
    return unicode_is_in(&unicode_digits, character);
}
static inline bool unicode_is_upper(uint32_t character) {
    return unicode_is_in(&unicode_upper_case, character);
}
static inline bool unicode_is_printable(uint32_t character) {
    return character < 0x7F ? character >= ' ' : unicode_is_in(&unicode_printable, character);
}
static inline bool unicode_is_space(uint32_t character) {
    if (character < 0x80) return character == ' ' || (character >= '\t' && character <= '\r');
    return unicode_is_in(&unicode_spaces, character);
}
