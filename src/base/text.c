// Text, buffers, UTF-8 and hashing.
#include "base/text.h"

#include <stdio.h>
#include <strings.h>

#include "base/hash.h"

int text_compare(Text a, Text b) {
    size_t common = MIN(a.size, b.size);
    int order = common ? memcmp(a.data, b.data, common) : 0;
    return order ? order : (a.size > b.size) - (a.size < b.size);
}

bool text_starts_with(Text text, const char *prefix) {
    size_t size = strlen(prefix);
    return text.size >= size && text_is((Text){text.data, size}, prefix);
}

bool text_ends_with(Text text, const char *suffix) {
    size_t size = strlen(suffix);
    return size == 0 ||
           (text.size >= size && text_is((Text){text.data + text.size - size, size}, suffix));
}

bool text_ends_with_any_case(Text text, const char *suffix) {
    size_t size = strlen(suffix);
    return text.size >= size && strncasecmp(text.data + text.size - size, suffix, size) == 0;
}

void text_find_common(Text a, Text b, size_t *head, size_t *tail) {
    size_t most = MIN(a.size, b.size);
    for (*head = 0; *head < most && a.data[*head] == b.data[*head];) ++*head;
    for (*tail = 0;
         *tail < most - *head && a.data[a.size - 1 - *tail] == b.data[b.size - 1 - *tail];)
        ++*tail;
}

char *text_copy(Arena *arena, Text text) {
    char *copy = arena_allocate(arena, text.size + 1);
    return text.size ? memcpy(copy, text.data, text.size) : copy;
}

static size_t formatted_size(const char *format, va_list arguments) {
    va_list copy;
    va_copy(copy, arguments);
    int size = vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    return size < 0 ? 0 : (size_t)size;
}

char *text_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = formatted_size(format, arguments);
    char *string = arena_allocate(arena, size + 1);
    vsnprintf(string, size + 1, format, arguments);
    va_end(arguments);
    return string;
}

uint64_t hash_bytes(const void *data, size_t size) { return hash_bytes_inline(data, size); }

void buffer_grow(Buffer *buffer, size_t size) {
    buffer->space = MAX(MAX(buffer->space * 2, 64), buffer->size + size + 1);
    buffer->data = memory_resize(buffer->data, buffer->space);
}

void buffer_append(Buffer *buffer, const void *data, size_t size) {
    char *end = buffer_extend(buffer, size);
    if (size) memcpy(end, data, size);
}

void buffer_format_list(Buffer *buffer, const char *format, va_list arguments) {
    size_t size = formatted_size(format, arguments);
    vsnprintf(buffer_extend(buffer, size), size + 1, format, arguments);
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(buffer, format, arguments);
    va_end(arguments);
}

void buffer_free(Buffer *buffer) {
    memory_free(buffer->data);
    *buffer = (Buffer){0};
}

static bool is_character(uint32_t value) {
    return value <= 0x10FFFF && (value < 0xD800 || value > 0xDFFF);
}

int utf8_decode(Text text, uint32_t *character) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)text.data;
    *character = bytes[0] < 0x80 ? bytes[0] : UTF8_REPLACEMENT;
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8) return 1;
    int length = bytes[0] < 0xE0 ? 2 : bytes[0] < 0xF0 ? 3 : 4;
    if (text.size < (size_t)length) return 1;
    uint32_t value = bytes[0] & (0x7Fu >> length);
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) return 1;
        value = value << 6 | (bytes[i] & 0x3Fu);
    }
    if (value < smallest[length] || !is_character(value)) return 1;
    *character = value;
    return length;
}

int utf8_encode(uint32_t character, char bytes[4]) {
    static const uint8_t lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    if (!is_character(character)) character = UTF8_REPLACEMENT;
    int length = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    for (int i = length - 1; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3F));
    bytes[0] = (char)(lead[length] | character);
    return length;
}
