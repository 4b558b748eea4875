// Filling in and printing errors.
#include "base/error.h"

#include <stdio.h>

enum { EXCERPT_BEFORE_CARET = 120 };

static bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

bool error_set(Error *error, const char *format, ...) {
    Error fresh = {0}; // the arguments may point into *error
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.cause, sizeof fresh.cause, format, arguments);
    va_end(arguments);
    *error = fresh;
    return false;
}

bool error_in_file(Error *error, const char *file) {
    snprintf(error->file, sizeof error->file, "%s", file);
    return false;
}

bool error_at(Error *error, const char *file, Text source, size_t offset) {
    offset = MIN(offset, source.size);
    size_t start = 0;
    error->line = 1;
    for (size_t i = 0; i < offset; i++) {
        if (source.data[i] != '\n') continue;
        error->line++;
        start = i + 1;
    }
    error->column = (int)(offset - start) + 1;

    if (offset - start > EXCERPT_BEFORE_CARET) start = offset - EXCERPT_BEFORE_CARET;
    while (start < offset && continues_character(source.data[start])) start++;
    size_t end = offset, limit = MIN(source.size, start + sizeof error->excerpt - 1);
    while (end < limit && source.data[end] != '\n' && source.data[end] != '\r') end++;
    while (end > offset && end < source.size && continues_character(source.data[end])) end--;
    for (size_t i = start, size; i < end; i += size) {
        uint32_t c;
        size = (size_t)utf8_decode((Text){source.data + i, end - i}, &c);
        // Neither what would act on a terminal, nor what is not UTF-8.
        bool is_unfit = size == 1 && (c == UTF8_REPLACEMENT || (c < ' ' && c != '\t'));
        memcpy(error->excerpt + (i - start), is_unfit ? "?" : source.data + i, size);
    }
    error->excerpt[end - start] = 0;
    error->caret = (int)(offset - start);
    return error_in_file(error, file);
}

void error_write(const Error *error, Buffer *out) {
    buffer_string(out, error->file[0] ? error->file : "pawl");
    if (error->line) buffer_format(out, ":%d", error->line);
    if (error->line && error->column) buffer_format(out, ":%d", error->column);
    buffer_format(out, ": %s\n", error->cause);
    if (error->excerpt[0]) {
        buffer_format(out, "    %s\n    ", error->excerpt);
        for (int i = 0; i < error->caret; i++)
            if (!continues_character(error->excerpt[i]))
                buffer_byte(out, error->excerpt[i] == '\t' ? '\t' : ' ');
        buffer_string(out, "^\n");
    }
    buffer_string(out, error->trace);
}

void error_print(const Error *error) {
    Buffer out = {0};
    error_write(error, &out);
    fflush(stdout);
    fputs(out.data, stderr);
    buffer_free(&out);
}
