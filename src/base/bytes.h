// What the binary formats are made of: numbers of seven bits a byte, and counted runs of bytes.
#pragma once

#include "base/text.h"

static inline void bytes_put_number(Buffer *out, uint64_t number) {
    for (; number >= 0x80; number >>= 7) buffer_byte(out, (char)(number | 0x80));
    buffer_byte(out, (char)number);
}

static inline void bytes_put_text(Buffer *out, Text text) {
    bytes_put_number(out, text.size);
    if (text.size) buffer_text(out, text);
}

// Start with `ByteReader reader = {bytes}`. Once it has failed, it reads only zeros and empty
// texts, so a caller may check `has_failed` once, at the end.
typedef struct ByteReader {
    Text rest;
    bool has_failed;
} ByteReader;

// Fails the reader unless `condition` holds, and says whether it is still sound.
static inline bool bytes_require(ByteReader *reader, bool condition) {
    if (!condition) *reader = (ByteReader){TEXT(""), true};
    return !reader->has_failed;
}

static inline Text bytes_take(ByteReader *reader, uint64_t size) {
    if (!bytes_require(reader, size <= reader->rest.size)) return TEXT("");
    Text taken = {reader->rest.data, (size_t)size};
    reader->rest = (Text){taken.data + size, reader->rest.size - taken.size};
    return taken;
}

// A little-endian number of up to eight bytes.
static inline uint64_t bytes_take_fixed(ByteReader *reader, size_t size) {
    uint64_t number = 0;
    Text bytes = bytes_take(reader, size);
    memcpy(&number, bytes.data, bytes.size);
    return number;
}

static inline uint64_t bytes_take_number(ByteReader *reader) {
    uint64_t number = 0;
    for (int shift = 0; bytes_require(reader, shift < 64); shift += 7) {
        uint64_t byte = bytes_take_fixed(reader, 1);
        number |= (byte & 0x7f) << shift;
        if (byte < 0x80) return number;
    }
    return 0;
}

// Fails unless the number is below `end`.
static inline uint32_t bytes_take_below(ByteReader *reader, uint64_t end) {
    uint64_t number = bytes_take_number(reader);
    return bytes_require(reader, number < end && number <= UINT32_MAX) ? (uint32_t)number : 0;
}

static inline Text bytes_take_text(ByteReader *reader) {
    return bytes_take(reader, bytes_take_number(reader));
}
