// Writing a RON tree as text.
#include <math.h>

#include "base/number.h"
#include "base/ron.h"
#include "base/unicode.h"

enum { LONGEST_RUN = 80 }; // of a value that stays on one line

static void write_quoted(Text text, char quote, bool is_bytes, Buffer *out) {
    static const char special[] = "\\\n\r\t", letters[] = "\\nrt";
    buffer_byte(out, quote);
    for (size_t at = 0, size; at < text.size; at += size) {
        uint32_t c = (uint8_t)text.data[at];
        size = is_bytes ? 1 : (size_t)utf8_decode(text_after(text, at), &c);
        const char *escape = c && c < 0x80 ? strchr(special, (int)c) : NULL;
        if (escape || c == (uint32_t)quote)
            buffer_format(out, "\\%c", escape ? letters[escape - special] : quote);
        else if (is_bytes && (c < ' ' || c > '~'))
            buffer_format(out, "\\x%02x", c);
        else if (!unicode_is_printable(c))
            buffer_format(out, "\\u{%x}", c);
        else
            buffer_append(out, text.data + at, size);
    }
    buffer_byte(out, quote);
}

void ron_write_string(Text text, Buffer *out) {
    bool is_bytes = false;
    for (size_t at = 0, size; at < text.size; at += size) {
        uint32_t c;
        size = (size_t)utf8_decode(text_after(text, at), &c);
        is_bytes |= c == UTF8_REPLACEMENT && size == 1;
    }
    if (is_bytes) buffer_byte(out, 'b');
    write_quoted(text, '"', is_bytes, out);
}

static void write_float(const Ron *ron, Buffer *out) {
    if (!isfinite(ron->number)) {
        buffer_string(out, isnan(ron->number) ? "NaN" : ron->number < 0 ? "-inf" : "inf");
        return;
    }
    size_t start = out->size;
    number_format(out, ron->number, 'v', -1, ron->is_single ? 32 : 64);
    if (!strpbrk(out->data + start, ".e")) buffer_string(out, ".0");
}

static void write_name(Text name, Buffer *out) {
    static const char *const values[] = {"true",   "false", "inf",    "inff32",
                                         "inff64", "NaN",   "NaNf32", "NaNf64"};
    if (!name.size) return;
    bool is_raw = strpbrk(name.data, ".+-") || byte_is_digit(name.data[0]);
    for (size_t i = 0; i < COUNT_OF(values); i++) is_raw |= text_is(name, values[i]);
    if (is_raw) buffer_string(out, "r#");
    buffer_text(out, name);
}

static void write_value(const Ron *ron, int indent, size_t limit, Buffer *out);

// With a negative indent it keeps to one line, and gives up once `out` has passed `limit`.
static void write_items(const Ron *ron, int indent, size_t limit, Buffer *out) {
    const char *brackets = ron->kind == RON_LIST ? "[]" : ron->kind == RON_MAP ? "{}" : "()";
    bool is_flat = indent < 0 || !ron->count;
    int inner = is_flat ? -1 : indent + 4;
    write_name(ron->text, out);
    buffer_byte(out, brackets[0]);
    for (const Ron *item = ron->first; item && out->size <= limit; item = item->next) {
        if (!is_flat) buffer_format(out, "\n%*s", inner, "");
        if (item->key) {
            write_value(item->key, inner, limit, out);
            buffer_string(out, ": ");
        }
        write_value(item, inner, limit, out);
        buffer_string(out, !is_flat ? "," : item->next ? ", " : "");
    }
    if (!is_flat) buffer_format(out, "\n%*s", indent, "");
    buffer_byte(out, brackets[1]);
}

static void write_value(const Ron *ron, int indent, size_t limit, Buffer *out) {
    size_t start = out->size;
    switch (ron->kind) {
    case RON_BOOL: buffer_string(out, ron->magnitude ? "true" : "false"); break;
    case RON_INTEGER:
        if (ron->is_negative) buffer_byte(out, '-');
        number_format_unsigned(out, ron->magnitude);
        break;
    case RON_FLOAT: write_float(ron, out); break;
    case RON_CHAR: write_quoted(ron->text, '\'', false, out); break;
    case RON_STRING: ron_write_string(ron->text, out); break;
    case RON_BYTES:
        buffer_byte(out, 'b');
        write_quoted(ron->text, '"', true, out);
        break;
    case RON_NAME: write_name(ron->text, out); break;
    default:
        write_items(ron, -1, MIN(limit, start + LONGEST_RUN), out);
        if (indent < 0 || out->size <= start + LONGEST_RUN) break;
        out->size = start;
        write_items(ron, indent, limit, out);
    }
}

void ron_write(const Ron *ron, Buffer *out) { write_value(ron, 0, SIZE_MAX, out); }
