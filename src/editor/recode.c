// The way back from encoding_decode.
#include "editor/recode.h"

#include "base/encoding.h"
#include "base/table.h"

typedef struct Encoding {
    size_t unit, low; // a code unit's size, and which of its bytes is the least
    size_t mark;      // the size of the byte-order mark
    const char *line_end;
} Encoding;

static uint32_t unit_at(Encoding encoding, Text bytes, size_t at) {
    if (at + encoding.unit > bytes.size) return 0;
    const uint8_t *unit = (const uint8_t *)bytes.data + at;
    return encoding.unit == 1 ? unit[0]
                              : unit[encoding.low] | (uint32_t)unit[1 - encoding.low] << 8;
}

// By the rules of encoding_decode. New lines end as the first does.
static Encoding encoding_of(Text bytes) {
    Encoding encoding = {1, 0, text_starts_with(bytes, "\xEF\xBB\xBF") ? 3 : 0, "\n"};
    for (size_t low = 0; low < 2; low++) {
        uint32_t first = unit_at((Encoding){2, low}, bytes, 0);
        if (first == 0xFEFF || (bytes.size % 2 == 0 && first && first < 0x80))
            encoding = (Encoding){2, low, first == 0xFEFF ? 2 : 0, "\n"};
    }
    for (size_t at = 0; at < bytes.size; at += encoding.unit) {
        uint32_t unit = unit_at(encoding, bytes, at);
        if (unit == '\r') encoding.line_end = "\r";
        if (unit != '\n') continue;
        encoding.line_end =
            at && unit_at(encoding, bytes, at - encoding.unit) == '\r' ? "\r\n" : "\n";
        break;
    }
    return encoding;
}

// Where the bytes that decode to `text` end, if they start at `at`.
static size_t skip_encoded(Encoding encoding, Text bytes, size_t at, Text text) {
    for (size_t i = 0; i < text.size; i++) {
        uint8_t byte = (uint8_t)text.data[i];
        if (byte == '\n' && unit_at(encoding, bytes, at) == '\r' &&
            unit_at(encoding, bytes, at + encoding.unit) == '\n')
            at += encoding.unit;
        at += encoding.unit == 1 ? 1 : (byte & 0xC0) == 0x80 ? 0 : byte >= 0xF0 ? 4 : 2;
    }
    return MIN(at, bytes.size);
}

static void put_unit(Encoding encoding, uint32_t unit, Buffer *out) {
    char *bytes = buffer_extend(out, encoding.unit);
    bytes[encoding.low] = (char)unit;
    if (encoding.unit == 2) bytes[1 - encoding.low] = (char)(unit >> 8);
}

static void encode(Encoding encoding, Text text, Buffer *out) {
    for (size_t at = 0, size = 1; at < text.size; at += size) {
        uint32_t character = (uint8_t)text.data[at];
        if (encoding.unit == 2) size = (size_t)utf8_decode(text_after(text, at), &character);
        if (character == '\n') {
            for (const char *end = encoding.line_end; *end; end++)
                put_unit(encoding, (uint32_t)*end, out);
        } else if (character > 0xFFFF) {
            put_unit(encoding, 0xD800 | (character - 0x10000) >> 10, out);
            put_unit(encoding, 0xDC00 | (character & 0x3FF), out);
        } else {
            put_unit(encoding, character, out);
        }
    }
}

static Text line_at(Text text, size_t at) {
    const char *end = memchr(text.data + at, '\n', text.size - at);
    return (Text){text.data + at, end ? (size_t)(end + 1 - text.data) - at : text.size - at};
}

// Encodes `text`, which replaces `old`, whose bytes start at `at`. In a file whose lines end in
// more than one way, a line that both have keeps its end.
static void encode_over(Encoding encoding, Text bytes, size_t at, Text old, Text text,
                        Buffer *out) {
    Arena arena = {0};
    Table odd_lines = {0}; // to how they end
    for (Text line = line_at(old, 0); text_ends_with(line, "\n");
         line = line_at(old, (size_t)(line.data - old.data) + line.size)) {
        size_t last = skip_encoded(encoding, bytes, at, (Text){line.data, line.size - 1});
        at = skip_encoded(encoding, bytes, last, TEXT("\n"));
        const char *end = at - last > encoding.unit ? "\r\n" : "\n";
        if (unit_at(encoding, bytes, at - encoding.unit) == '\n' &&
            strcmp(end, encoding.line_end) != 0)
            table_add(&odd_lines, &arena, line)->pointer = (void *)end;
    }
    for (size_t done = 0; done < text.size;) {
        Text line = line_at(text, done);
        const TableValue *odd = table_find(&odd_lines, line);
        Encoding own = encoding;
        if (odd) own.line_end = odd->pointer;
        encode(own, line, out);
        done += line.size;
    }
    arena_free(&arena);
}

void recode_text(Text bytes, Text text, Buffer *out) {
    Arena arena = {0};
    Text old = encoding_decode(&arena, bytes);
    size_t head, tail;
    text_find_common(old, text, &head, &tail);
    while (head && head < old.size && (old.data[head] & 0xC0) == 0x80) head--;
    while (tail && (old.data[old.size - tail] & 0xC0) == 0x80) tail--;
    Encoding encoding = encoding_of(bytes);
    size_t start = skip_encoded(encoding, bytes, encoding.mark, (Text){old.data, head});
    size_t end =
        skip_encoded(encoding, bytes, start, (Text){old.data + head, old.size - head - tail});
    buffer_append(out, bytes.data, start);
    encode_over(encoding, bytes, start, (Text){old.data + head, old.size - head - tail},
                (Text){text.data + head, text.size - head - tail}, out);
    buffer_append(out, bytes.data + end, bytes.size - end);
    // A lone CR that has come to stand before an LF would join it.
    if (!text_equal(encoding_decode(&arena, buffer_view(out)), text)) {
        out->size = encoding.mark;
        encode(encoding, text, out);
    }
    arena_free(&arena);
}
