// A radix sort that skips the bytes in which all keys agree.
#include "render/order.h"

void order_by_key(Ranked *items, uint32_t count, Arena *arena) {
    uint32_t varying = 0;
    for (uint32_t i = 1; i < count; i++) varying |= items[i].key ^ items[0].key;
    if (!varying) return;
    Ranked *from = items, *to = ARENA_ARRAY(arena, Ranked, count);
    for (int shift = 0; shift < 32; shift += 8) {
        if (!(varying >> shift & 255)) continue;
        uint32_t starts[257] = {0};
        for (uint32_t i = 0; i < count; i++) starts[(from[i].key >> shift & 255) + 1]++;
        for (int digit = 0; digit < 256; digit++) starts[digit + 1] += starts[digit];
        for (uint32_t i = 0; i < count; i++) to[starts[from[i].key >> shift & 255]++] = from[i];
        Ranked *sorted = to;
        to = from;
        from = sorted;
    }
    if (from != items) memcpy(items, from, count * sizeof *items);
}
