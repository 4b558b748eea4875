// The body of hash_bytes, for the few callers that cannot afford the call.
#pragma once

#include "base/text.h"

ALWAYS_INLINE uint64_t hash_halves(const uint8_t *first, const uint8_t *second) {
    uint32_t high, low;
    memcpy(&high, first, sizeof high);
    memcpy(&low, second, sizeof low);
    return (uint64_t)high << 32 | low;
}

ALWAYS_INLINE uint64_t hash_bytes_inline(const void *data, size_t size) {
    const uint8_t *bytes = data;
    uint64_t hash = size * 0xff51afd7ed558ccdu, word = 0;
    if (size > 16) {
        for (size_t at = 0; at + 8 < size; at += 8) {
            memcpy(&word, bytes + at, 8);
            hash = hash_mix(hash + word);
        }
        memcpy(&word, bytes + size - 8, 8);
    } else if (size >= 4) { // most names: four reads that may overlap, with no branch to guess
        size_t inwards = size / 8 * 4;
        hash = hash_mix(hash + hash_halves(bytes, bytes + inwards));
        word = hash_halves(bytes + size - 4, bytes + size - 4 - inwards);
    } else if (size > 0) {
        word = (uint64_t)bytes[0] << 16 | (uint64_t)bytes[size / 2] << 8 | bytes[size - 1];
    }
    return hash_mix(hash_mix(hash + word));
}
