// Text is a borrowed run of bytes; a Buffer builds one. Also UTF-8 and hashing of bytes.
#pragma once

#include <stdarg.h>

#include "base/memory.h"

typedef struct Text {
    const char *data;
    size_t size;
} Text;

#define TEXT(literal) ((Text){"" literal, sizeof(literal) - 1})
// For printf's "%.*s".
#define TEXT_ARGUMENTS(text) (int)(text).size, (text).data

static inline Text text_of(const char *string) { return (Text){string, strlen(string)}; }
static inline bool text_equal(Text a, Text b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}
static inline bool text_is(Text text, const char *string) {
    return text_equal(text, text_of(string));
}
// What is left after its first `size` bytes.
static inline Text text_after(Text text, size_t size) {
    return (Text){text.data + size, text.size - size};
}
int text_compare(Text a, Text b);
bool text_starts_with(Text text, const char *prefix);
bool text_ends_with(Text text, const char *suffix);
bool text_ends_with_any_case(Text text, const char *suffix);
// How many bytes two texts share at their starts, and then at their ends.
void text_find_common(Text a, Text b, size_t *head, size_t *tail);
// Both return NUL-terminated strings in `arena`.
char *text_copy(Arena *arena, Text text);
char *text_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);

// These know only ASCII, whatever the locale.
static inline bool byte_is_digit(char byte) { return byte >= '0' && byte <= '9'; }
static inline char byte_lower(char byte) {
    return (char)(byte >= 'A' && byte <= 'Z' ? byte | 32 : byte);
}
// Of a hexadecimal digit; 16 for any other byte.
static inline int text_digit_value(char byte) {
    if (byte_is_digit(byte)) return byte - '0';
    return (byte | 32) >= 'a' && (byte | 32) <= 'f' ? (byte | 32) - 'a' + 10 : 16;
}

static inline bool bytes_are_zero(const uint8_t *bytes, size_t size) {
    return size == 0 || (bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0);
}

// A quick hash for tables; not stable between releases, so never stored in a file.
uint64_t hash_bytes(const void *data, size_t size);
static inline uint64_t hash_mix(uint64_t value) {
    value = (value ^ value >> 32) * 0x9e3779b97f4a7c15u;
    return value ^ value >> 29;
}

// Growable bytes on the C heap, always followed by a NUL. The zero value is empty; setting `size`
// to 0 reuses the storage.
typedef struct Buffer {
    char *data;
    size_t size, space;
} Buffer;

void buffer_grow(Buffer *buffer, size_t size); // the slow half of buffer_extend

// Adds `size` uninitialised bytes and returns them.
static inline char *buffer_extend(Buffer *buffer, size_t size) {
    if (UNLIKELY(buffer->size + size >= buffer->space)) buffer_grow(buffer, size);
    char *added = buffer->data + buffer->size;
    buffer->size += size;
    added[size] = 0;
    return added;
}

void buffer_append(Buffer *buffer, const void *data, size_t size);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_format_list(Buffer *buffer, const char *format, va_list arguments);
void buffer_free(Buffer *buffer);
static inline void buffer_byte(Buffer *buffer, char byte) { *buffer_extend(buffer, 1) = byte; }
static inline void buffer_text(Buffer *buffer, Text text) {
    buffer_append(buffer, text.data, text.size);
}
static inline void buffer_assign(Buffer *buffer, Text text) {
    buffer->size = 0;
    buffer_text(buffer, text);
}
static inline void buffer_string(Buffer *buffer, const char *string) {
    buffer_text(buffer, text_of(string));
}
static inline Text buffer_view(const Buffer *buffer) {
    return (Text){buffer->size ? buffer->data : "", buffer->size};
}

enum { UTF8_REPLACEMENT = 0xFFFD };

// Decodes the first character of a non-empty text and returns its length. A malformed byte reads
// as UTF8_REPLACEMENT with length 1, as in Go.
int utf8_decode(Text text, uint32_t *character);
// Returns the length. Surrogates and values past U+10FFFF become UTF8_REPLACEMENT.
int utf8_encode(uint32_t character, char bytes[4]);
