// Measuring text, and greedy line breaking.
#include "layout/lines.h"

static bool separates_words(uint32_t character) {
    return character == ' ' || character == '\t' || character == '\n';
}

TextMeasure lines_measure(Font *font, Text text) {
    TextMeasure measure = {0};
    int64_t width = 0, word_start = 0;
    uint32_t previous = 0;
    for (size_t at = 0; at < text.size;) {
        uint32_t character = lines_next_character(text, &at);
        if (UNLIKELY(character <= ' ') && separates_words(character)) {
            measure.widest_word = MAX(measure.widest_word, width - word_start);
            if (character == '\n') {
                measure.widest_line = MAX(measure.widest_line, width);
                measure.has_newline = true;
            }
            word_start = width = character == '\n' ? 0 : width + font_advance(font, character);
        } else {
            width += font_step(font, previous, character);
        }
        previous = character;
    }
    measure.widest_word = MAX(measure.widest_word, width - word_start);
    measure.widest_line = MAX(measure.widest_line, width);
    return measure;
}

int64_t lines_advance(Font *font, Text text) {
    int64_t width = 0;
    uint32_t previous = 0;
    for (size_t at = 0; at < text.size;) {
        uint32_t character = lines_next_character(text, &at);
        width += font_step(font, previous, character);
        previous = character;
    }
    return width;
}

// Takes one line from the front of `text`. Returns whether another follows.
static bool take_line(Font *font, Text *text, int64_t limit, Line *line) {
    Line words = {{text->data, 0}}; // up to the end of the last whole word
    size_t at = 0, word_start = 0;
    int64_t width = 0;
    for (uint32_t previous = ' ', character; at < text->size; previous = character) {
        size_t start = at;
        character = lines_next_character(*text, &at);
        if (character == '\n') {
            *line = width > limit && separates_words(previous) ? words
                                                               : (Line){{text->data, start}, width};
            *text = (Text){text->data + at, text->size - at};
            return true;
        }
        bool is_space = separates_words(character);
        if (is_space && !separates_words(previous)) words = (Line){{text->data, start}, width};
        if (is_space) word_start = at;
        width += font_step(font, previous, character);
        if (!is_space && width > limit && words.text.size) {
            *line = words;
            *text = (Text){text->data + word_start, text->size - word_start};
            return true;
        }
    }
    *line = width > limit && word_start == at ? words : (Line){*text, width};
    return false;
}

void lines_break(Font *font, Text text, int64_t limit, Arena *arena, Lines *lines) {
    for (bool more = true; more;) {
        Line line;
        more = take_line(font, &text, limit, &line);
        ARRAY_PUSH_IN(arena, *lines, line);
    }
}
