// The body of hash_bytes, for the few callers that cannot afford the call.
#pragma once

#include "base/text.h"

ALWAYS_INLINE uint64_t hash_bytes_inline(const void *data, size_t size) {
    const uint8_t *bytes = data;
    uint64_t hash = size * 0xff51afd7ed558ccdu, word = 0;
    if (size >= 8) {
        for (size_t at = 0; at + 8 < size; at += 8) {
            memcpy(&word, bytes + at, 8);
            hash = hash_mix(hash + word);
        }
        memcpy(&word, bytes + size - 8, 8);
    } else if (size >= 4) {
        uint32_t head, tail;
        memcpy(&head, bytes, 4);
        memcpy(&tail, bytes + size - 4, 4);
        word = (uint64_t)head << 32 | tail;
    } else if (size > 0) {
        word = (uint64_t)bytes[0] << 16 | (uint64_t)bytes[size / 2] << 8 | bytes[size - 1];
    }
    return hash_mix(hash_mix(hash + word));
}
