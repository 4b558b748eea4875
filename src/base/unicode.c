// Looking a character up in a table of ranges.
#include "base/unicode.h"

static const UnicodeRange *find_range(const UnicodeTable *table, uint32_t character) {
    // The first ranges hold ASCII, which is most text.
    size_t low = 0, high = character < 0x80 ? MIN(table->count, 12) : table->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        const UnicodeRange *range = &table->ranges[middle];
        if (character < range->first)
            high = middle;
        else if (character > range->last)
            low = middle + 1;
        else
            return (character - range->first) % range->stride == 0 ? range : NULL;
    }
    return NULL;
}

bool unicode_is_in(const UnicodeTable *table, uint32_t character) {
    return find_range(table, character) != NULL;
}

uint32_t unicode_map(const UnicodeTable *mapping, uint32_t character) {
    const UnicodeRange *range = find_range(mapping, character);
    return range ? character + (uint32_t)range->change : character;
}
