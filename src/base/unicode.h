// Classes of Unicode characters, as Go's `unicode` package defines them.
#pragma once

#include "base/memory.h"

// Every `stride`th character from `first` to `last`.
typedef struct UnicodeRange {
    uint32_t first, last, stride;
} UnicodeRange;

typedef struct UnicodeTable {
    const UnicodeRange *ranges; // ascending
    size_t count;
} UnicodeTable;

extern const UnicodeTable unicode_letters, unicode_digits, unicode_upper_case;

bool unicode_is_in(const UnicodeTable *table, uint32_t character);

static inline bool unicode_is_letter(uint32_t character) {
    return unicode_is_in(&unicode_letters, character);
}
static inline bool unicode_is_digit(uint32_t character) {
    return unicode_is_in(&unicode_digits, character);
}
static inline bool unicode_is_upper(uint32_t character) {
    return unicode_is_in(&unicode_upper_case, character);
}
