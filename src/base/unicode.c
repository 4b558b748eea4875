// Looking a character up in a table of ranges.
#include "base/unicode.h"

bool unicode_is_in(const UnicodeTable *table, uint32_t character) {
    size_t low = 0, high = table->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        UnicodeRange range = table->ranges[middle];
        if (character < range.first)
            high = middle;
        else if (character > range.last)
            low = middle + 1;
        else
            return (character - range.first) % range.stride == 0;
    }
    return false;
}
