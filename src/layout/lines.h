// Measuring text and breaking it into lines. Widths are in font units.
#pragma once

#include "layout/font.h"

typedef struct TextMeasure {
    int64_t widest_line, widest_word;
    bool has_newline;
} TextMeasure;

typedef struct Line {
    Text text;
    int64_t width;
} Line;

typedef ARRAY(Line) Lines;

// Decodes the character at `*at`, which is inside the text, and moves past it.
static inline uint32_t lines_next_character(Text text, size_t *at) {
    uint32_t character = (uint8_t)text.data[*at];
    if (LIKELY(character < FONT_ASCII))
        ++*at;
    else
        *at += (size_t)utf8_decode((Text){text.data + *at, text.size - *at}, &character);
    return character;
}

TextMeasure lines_measure(Font *font, Text text);
// The width of text that is set on one line, whatever it holds.
int64_t lines_advance(Font *font, Text text);
// Appends the lines that come of breaking at newlines, and between words to stay within `limit`.
// The spaces at such a break are dropped. A word wider than the limit has a line to itself.
void lines_break(Font *font, Text text, int64_t limit, Arena *arena, Lines *lines);
