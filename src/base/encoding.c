// Byte-order marks, UTF-16 and line ends.
#include "base/encoding.h"

static uint32_t code_unit(Text text, size_t offset, bool big_endian) {
    uint32_t first = (uint8_t)text.data[offset], second = (uint8_t)text.data[offset + 1];
    return big_endian ? first << 8 | second : second << 8 | first;
}

static Text from_utf16(Arena *arena, Text text, bool big_endian) {
    char *out = arena_allocate(arena, text.size / 2 * 3 + 8);
    size_t size = 0;
    for (size_t at = 0; at + 1 < text.size; at += 2) {
        uint32_t character = code_unit(text, at, big_endian);
        uint32_t next = at + 3 < text.size ? code_unit(text, at + 2, big_endian) : 0;
        if ((character & 0xFC00) == 0xD800 && (next & 0xFC00) == 0xDC00) {
            character = 0x10000 + ((character & 0x3FF) << 10 | (next & 0x3FF));
            at += 2;
        }
        size += (size_t)utf8_encode(character, out + size);
    }
    if (text.size % 2) size += (size_t)utf8_encode(UTF8_REPLACEMENT, out + size);
    return (Text){out, size};
}

static Text without_carriage_returns(Arena *arena, Text text) {
    if (text.size == 0 || !memchr(text.data, '\r', text.size)) return text;
    char *out = arena_allocate(arena, text.size + 1);
    size_t size = 0;
    bool has_line_feeds = memchr(text.data, '\n', text.size);
    for (size_t i = 0; i < text.size; i++)
        if (text.data[i] == '\r' && !has_line_feeds)
            out[size++] = '\n';
        else if (text.data[i] != '\r' || i + 1 == text.size || text.data[i + 1] != '\n')
            out[size++] = text.data[i];
    return (Text){out, size};
}

Text encoding_decode(Arena *arena, Text contents) {
    if (contents.size >= 2) {
        // With no mark, UTF-16 gives itself away by the zero half of its first, ASCII, character.
        uint32_t first = code_unit(contents, 0, true);
        bool is_even = contents.size % 2 == 0;
        if (first == 0xFEFF || (is_even && first && first < 0x80))
            contents = from_utf16(arena, contents, true);
        else if (first == 0xFFFE || (is_even && first && (first & 0x80FF) == 0))
            contents = from_utf16(arena, contents, false);
    }
    if (text_starts_with(contents, "\xEF\xBB\xBF")) contents = text_after(contents, 3);
    return without_carriage_returns(arena, contents);
}
