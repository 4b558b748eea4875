// The native functions of the built-in library, a table for each package.
#pragma once

#include "script/vm/vm.h"

extern const Native *const library_natives[]; // ended by NULL

extern const Native errors_natives[], fmt_natives[], math_natives[], os_natives[], random_natives[],
    scan_natives[], sort_natives[], strconv_natives[], strings_natives[], unicode_natives[];

// The bits of math.NaN().
#define NATIVE_NAN UINT64_C(0x7FF8000000000001)

// The most text that a native builds in vm->scratch, which is host memory.
enum { NATIVE_MOST_TEXT = 128 << 20 };

// Faults unless the scratch buffer may grow by this much.
bool native_has_room(Vm *vm, uint64_t size);
// Makes a string of what the scratch buffer holds from `start` on, and takes that off the buffer.
bool native_take_string(Vm *vm, size_t start, Slot *string);

// Takes the first character off a text that is not empty.
static inline uint32_t native_next_character(Text *text) {
    uint32_t character = (uint8_t)text->data[0];
    size_t size = character < 0x80 ? 1 : (size_t)utf8_decode(*text, &character);
    *text = (Text){text->data + size, text->size - size};
    return character;
}

static inline void native_write_character(Buffer *out, uint32_t character) {
    char bytes[4];
    buffer_append(out, bytes, (size_t)utf8_encode(character, bytes));
}

// Likewise the last.
static inline uint32_t native_last_character(Text *text) {
    size_t size = 1;
    while (size < MIN(text->size, 4) && (text->data[text->size - size] & 0xC0) == 0x80) size++;
    Text tail = {text->data + text->size - size, size};
    uint32_t character = native_next_character(&tail);
    text->size -= tail.size ? 1 : size;
    return tail.size ? UTF8_REPLACEMENT : character;
}
