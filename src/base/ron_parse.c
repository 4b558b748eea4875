// Parsing RON.
#include <math.h>

#include "base/encoding.h"
#include "base/number.h"
#include "base/ron.h"
#include "base/unicode.h"

typedef struct Parser {
    const RonFile *file;
    size_t at;
    uint32_t depth, values;
    Buffer scratch;
    Arena *arena;
    Error *error;
} Parser;

#define FAIL_AT(p, offset, ...)          \
    (error_set((p)->error, __VA_ARGS__), \
     error_at((p)->error, (p)->file->name, (p)->file->text, offset))

static Text rest(const Parser *p) {
    return (Text){p->file->text.data + p->at, p->file->text.size - p->at};
}

static char peek(const Parser *p, size_t ahead) {
    return ahead < rest(p).size ? rest(p).data[ahead] : 0;
}

static bool take(Parser *p, const char *text) {
    if (!text_starts_with(rest(p), text)) return false;
    p->at += strlen(text);
    return true;
}

// The next character and its length, which is 0 at the end.
static size_t next_character(const Parser *p, uint32_t *character) {
    *character = 0;
    return rest(p).size ? (size_t)utf8_decode(rest(p), character) : 0;
}

static bool expected(Parser *p, const char *what) {
    uint32_t found;
    size_t size = next_character(p, &found);
    if (!size) return FAIL_AT(p, p->at, "expected %s, found the end of the file", what);
    if (!unicode_is_printable(found))
        return FAIL_AT(p, p->at, "expected %s, found U+%04X", what, found);
    return FAIL_AT(p, p->at, "expected %s, found `%.*s`", what, (int)size, rest(p).data);
}

static bool skip_block_comment(Parser *p) {
    size_t start = p->at - 2;
    for (size_t depth = 1; depth;) {
        if (!rest(p).size) return FAIL_AT(p, start, "this comment has no closing */");
        if (take(p, "/*"))
            depth++;
        else if (take(p, "*/"))
            depth--;
        else
            p->at++;
    }
    return true;
}

static bool skip_space(Parser *p) {
    for (;;) {
        uint32_t c;
        size_t size = next_character(p, &c);
        if (c == ' ' || (c >= '\t' && c <= '\r') || c == 0x85 || c == 0x200E || c == 0x200F ||
            c == 0x2028 || c == 0x2029) {
            p->at += size;
        } else if (c == '/' && take(p, "//")) {
            while (rest(p).size && peek(p, 0) != '\n' && peek(p, 0) != '\r') p->at++;
        } else if (c != '/' || !take(p, "/*")) {
            return true;
        } else if (!skip_block_comment(p)) {
            return false;
        }
    }
}

// Empty if no name starts here.
static Text take_name(Parser *p) {
    bool is_raw = take(p, "r#");
    Text name = {rest(p).data, 0};
    uint32_t c;
    for (size_t size; (size = next_character(p, &c)); p->at += size, name.size += size) {
        bool continues = unicode_is_digit(c) || (c >= 0x300 && c <= 0x36F);
        if (c == '_' || unicode_is_letter(c) || (continues && (name.size || is_raw))) continue;
        if (!is_raw || (c != '.' && c != '+' && c != '-')) break;
    }
    return name;
}

static bool take_hexadecimal(Parser *p, int least, int most, uint32_t *value) {
    int count = 0;
    for (*value = 0; count < most && (unsigned)text_digit_value(peek(p, 0)) < 16; count++, p->at++)
        *value = *value * 16 + (unsigned)text_digit_value(peek(p, 0));
    return count >= least || expected(p, "a hexadecimal digit");
}

static bool take_unicode_escape(Parser *p) {
    size_t start = p->at - 2;
    uint32_t value;
    bool is_braced = take(p, "{");
    if (!take_hexadecimal(p, is_braced ? 1 : 4, is_braced ? 6 : 4, &value)) return false;
    if (is_braced && !take(p, "}")) return expected(p, "`}`");
    if (value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        return FAIL_AT(p, start, "U+%X is not a character", value);
    char bytes[4];
    buffer_append(&p->scratch, bytes, (size_t)utf8_encode(value, bytes));
    return true;
}

static bool take_escape(Parser *p) {
    static const char letters[] = "'\"\\bfnrt0", meanings[] = "'\"\\\b\f\n\r\t\0";
    const char *simple = peek(p, 0) ? strchr(letters, peek(p, 0)) : NULL;
    if (take(p, "u")) return take_unicode_escape(p);
    uint32_t byte = simple ? (uint8_t)meanings[simple - letters] : 0;
    if (simple)
        p->at++;
    else if (!take(p, "x"))
        return FAIL_AT(p, p->at - 1,
                       "unknown escape; write a backslash as \\\\, or use / in a path");
    else if (!take_hexadecimal(p, 2, 2, &byte))
        return false;
    buffer_byte(&p->scratch, (char)byte);
    return true;
}

// The offset of the first byte that is not UTF-8, or the size.
static size_t valid_prefix(Text text) {
    size_t at = 0;
    for (uint32_t c; at < text.size;) {
        int size = utf8_decode(text_after(text, at), &c);
        if (c == UTF8_REPLACEMENT && size == 1) break;
        at += (size_t)size;
    }
    return at;
}

static void keep_text(Parser *p, Ron *ron, Text text) {
    ron->text = (Text){text_copy(p->arena, text), text.size};
}

// Leaves the contents in the scratch buffer.
static bool take_quoted(Parser *p, const Ron *ron, char quote) {
    p->scratch.size = 0;
    for (p->at++; rest(p).size;) {
        char byte = peek(p, 0);
        p->at++;
        if (byte == quote) return true;
        if (byte != '\\')
            buffer_byte(&p->scratch, byte);
        else if (!take_escape(p))
            return false;
    }
    return FAIL_AT(p, ron->start, "this has no closing %c", quote);
}

static bool parse_string(Parser *p, Ron *ron) {
    if (!take_quoted(p, ron, '"')) return false;
    keep_text(p, ron, buffer_view(&p->scratch));
    return ron->kind == RON_BYTES || valid_prefix(ron->text) == ron->text.size ||
           FAIL_AT(p, ron->start, "this string is not UTF-8; write bytes as b\"...\"");
}

static size_t count_hashes(const Parser *p, size_t ahead, size_t most) {
    size_t count = 0;
    while (count < most && peek(p, ahead + count) == '#') count++;
    return count;
}

static bool parse_raw_string(Parser *p, Ron *ron) {
    size_t hashes = count_hashes(p, 1, SIZE_MAX);
    p->at += hashes + 2;
    for (Text text = {rest(p).data, 0}; rest(p).size; p->at++, text.size++) {
        if (peek(p, 0) != '"' || count_hashes(p, 1, hashes) < hashes) continue;
        p->at += hashes + 1;
        keep_text(p, ron, text);
        return true;
    }
    return FAIL_AT(p, ron->start, "this raw string has no end");
}

static bool parse_character(Parser *p, Ron *ron, bool is_byte) {
    if (!take_quoted(p, ron, '\'')) return false;
    Text text = buffer_view(&p->scratch);
    uint32_t character = (uint8_t)text.data[0];
    size_t size = is_byte || !text.size ? 1 : (size_t)utf8_decode(text, &character);
    if (size != text.size || (!is_byte && valid_prefix(text) != size))
        return FAIL_AT(p, ron->start,
                       "single quotes hold one character; a string takes double quotes");
    ron->kind = is_byte ? RON_INTEGER : RON_CHAR;
    ron->number = (double)(ron->magnitude = character);
    keep_text(p, ron, text);
    return true;
}

// Appends the digits to the scratch buffer, without underscores, and returns how many there were.
static size_t take_digits(Parser *p, unsigned base) {
    size_t before = p->scratch.size;
    for (; (unsigned)text_digit_value(peek(p, 0)) < base || peek(p, 0) == '_'; p->at++)
        if (peek(p, 0) != '_') buffer_byte(&p->scratch, peek(p, 0));
    return p->scratch.size - before;
}

static bool finish_integer(Parser *p, Ron *ron, unsigned base, Text suffix) {
    static const char *const widths[] = {"8", "16", "32", "64", "128"};
    ron->kind = RON_INTEGER;
    for (size_t i = 0; i < p->scratch.size; i++) {
        unsigned digit = (unsigned)text_digit_value(p->scratch.data[i]);
        if (ron->magnitude > (UINT64_MAX - digit) / base) ron->kind = RON_FLOAT;
        ron->magnitude = ron->magnitude * base + digit;
        ron->number = ron->number * base + digit;
    }
    if (ron->kind == RON_INTEGER)
        ron->number = (double)ron->magnitude;
    else if (base == 10)
        number_parse(buffer_view(&p->scratch), 64, &ron->number);
    if (!suffix.size) return true;
    for (size_t i = 0; i < COUNT_OF(widths) && strchr("iu", suffix.data[0]); i++) {
        if (!text_is(text_after(suffix, 1), widths[i])) continue;
        bool is_signed = suffix.data[0] == 'i';
        int bits = (8 << i) - is_signed;
        bool fits = ron->kind == RON_FLOAT
                        ? bits > 64 && ron->number <= ldexp(1, bits)
                        : bits >= 64 ||
                              (ron->magnitude - (ron->is_negative && ron->magnitude)) >> bits == 0;
        return (fits && (is_signed || !ron->is_negative)) ||
               FAIL_AT(p, ron->start, "this number does not fit in %.*s", TEXT_ARGUMENTS(suffix));
    }
    return FAIL_AT(p, p->at - suffix.size, "a number cannot end in `%.*s`", TEXT_ARGUMENTS(suffix));
}

static bool is_float_suffix(Text text) { return text_is(text, "f32") || text_is(text, "f64"); }

static bool is_special_float(Text name, double *number) {
    bool is_infinite = text_starts_with(name, "inf");
    if (!is_infinite && !text_starts_with(name, "NaN")) return false;
    if (name.size > 3 && !is_float_suffix(text_after(name, 3))) return false;
    *number = is_infinite ? INFINITY : NAN;
    return true;
}

static bool parse_magnitude(Parser *p, Ron *ron) {
    ron->kind = RON_FLOAT;
    p->scratch.size = 0;
    if (!byte_is_digit(peek(p, 0)) && peek(p, 0) != '.')
        return is_special_float(take_name(p), &ron->number) ||
               FAIL_AT(p, ron->start, "expected a number after the sign");
    unsigned base = take(p, "0x") ? 16 : take(p, "0o") ? 8 : take(p, "0b") ? 2 : 10;
    size_t digits = take_digits(p, base), whole = p->scratch.size;
    if (base == 10 && take(p, ".")) {
        buffer_byte(&p->scratch, '.');
        if (byte_is_digit(peek(p, 0))) digits += take_digits(p, 10);
    }
    if (!digits) return expected(p, "a digit");
    if (base == 10 && (take(p, "e") || take(p, "E"))) {
        buffer_string(&p->scratch, take(p, "+") || !take(p, "-") ? "e" : "e-");
        if (!take_digits(p, 10)) return expected(p, "the digits of an exponent");
    }
    Text suffix = take_name(p);
    if (p->scratch.size == whole && (base != 10 || !is_float_suffix(suffix)))
        return finish_integer(p, ron, base, suffix);
    if (suffix.size && !is_float_suffix(suffix))
        return FAIL_AT(p, p->at - suffix.size, "a number cannot end in `%.*s`",
                       TEXT_ARGUMENTS(suffix));
    ron->is_single = text_is(suffix, "f32");
    number_parse(buffer_view(&p->scratch), ron->is_single ? 32 : 64, &ron->number);
    return true;
}

static bool parse_number(Parser *p, Ron *ron) {
    ron->is_negative = !take(p, "+") && take(p, "-");
    if (!parse_magnitude(p, ron)) return false;
    if (ron->is_negative) ron->number = -ron->number;
    return true;
}

static Ron *parse_value(Parser *p);

// A struct's field may have a name that is otherwise a value, such as `true` or `inf`.
static Ron *take_field_name(Parser *p) {
    size_t start = p->at;
    Text name = take_name(p);
    size_t end = p->at;
    if (!name.size || !skip_space(p) || !take(p, ":")) {
        p->at = start;
        return NULL;
    }
    Ron *key = ARENA_NEW(p->arena, Ron);
    *key = (Ron){RON_NAME, .file = p->file, .start = (uint32_t)start, .end = (uint32_t)end};
    keep_text(p, key, name);
    return key;
}

static Ron *parse_item(Parser *p, Ron *owner) {
    Ron *key = NULL;
    if (owner->kind == RON_MAP) {
        if (!(key = parse_value(p)) || !skip_space(p)) return NULL;
        if (!take(p, ":") && !expected(p, "`:` after the key")) return NULL;
    } else if (owner->kind == RON_STRUCT || (owner->kind == RON_TUPLE && !owner->count)) {
        key = take_field_name(p);
        if (key) owner->kind = RON_STRUCT;
        if (!key && owner->kind == RON_STRUCT &&
            !expected(p, "a field, as in `name: value`, or `)`"))
            return NULL;
    }
    Ron *item = parse_value(p);
    if (item) item->key = key;
    return item;
}

static bool parse_items(Parser *p, Ron *ron, RonKind kind, const char *closer) {
    ron->kind = kind;
    size_t opener = p->at++;
    if (++p->depth > RON_MOST_DEPTH)
        return FAIL_AT(p, opener, "values are nested more than %d deep", RON_MOST_DEPTH);
    bool may_go_on = true;
    for (Ron **last = &ron->first;; last = &(*last)->next, ron->count++) {
        if (!skip_space(p)) return false;
        if (take(p, closer)) break;
        if (!rest(p).size) return FAIL_AT(p, opener, "this bracket has no closing `%s`", closer);
        if (!may_go_on) return expected(p, text_format(p->arena, "`,` or `%s`", closer));
        if (!(*last = parse_item(p, ron)) || !skip_space(p)) return false;
        may_go_on = take(p, ",");
    }
    p->depth--;
    return true;
}

static bool parse_named(Parser *p, Ron *ron) {
    bool is_raw = text_starts_with(rest(p), "r#");
    Text name = take_name(p);
    if (!name.size) return expected(p, "a value");
    ron->kind = RON_BOOL;
    ron->magnitude = !is_raw && text_is(name, "true");
    if (ron->magnitude || (!is_raw && text_is(name, "false"))) return true;
    ron->kind = RON_FLOAT;
    if (!is_raw && is_special_float(name, &ron->number)) return true;
    ron->kind = RON_NAME;
    keep_text(p, ron, name);
    if (peek(p, 0) == '.')
        return FAIL_AT(p, ron->start, "a name with a dot starts with r#, as in r#scene.Text");
    size_t end = p->at;
    if (!skip_space(p)) return false;
    if (peek(p, 0) == '(') return parse_items(p, ron, RON_TUPLE, ")");
    p->at = end;
    return true;
}

static bool starts_raw_string(const Parser *p, size_t ahead) {
    return peek(p, ahead) == 'r' &&
           peek(p, ahead + 1 + count_hashes(p, ahead + 1, SIZE_MAX)) == '"';
}

static bool parse_into(Parser *p, Ron *ron) {
    bool is_byte =
        peek(p, 0) == 'b' && (peek(p, 1) == '"' || peek(p, 1) == '\'' || starts_raw_string(p, 1));
    p->at += is_byte;
    ron->kind = is_byte ? RON_BYTES : RON_STRING;
    char first = peek(p, 0);
    switch (first) {
    case '"': return parse_string(p, ron);
    case '\'': return parse_character(p, ron, is_byte);
    case '(': return parse_items(p, ron, RON_TUPLE, ")");
    case '[': return parse_items(p, ron, RON_LIST, "]");
    case '{': return parse_items(p, ron, RON_MAP, "}");
    default:
        if (byte_is_digit(first) || first == '-' || first == '+' || first == '.')
            return parse_number(p, ron);
        return starts_raw_string(p, 0) ? parse_raw_string(p, ron) : parse_named(p, ron);
    }
}

static Ron *parse_value(Parser *p) {
    if (!skip_space(p)) return NULL;
    if (++p->values > RON_MOST_VALUES) {
        FAIL_AT(p, p->at, "the file has more than %d values", RON_MOST_VALUES);
        return NULL;
    }
    Ron *ron = ARENA_NEW(p->arena, Ron);
    *ron = (Ron){.file = p->file, .start = (uint32_t)p->at, .text = TEXT("")};
    if (!parse_into(p, ron)) return NULL;
    ron->end = (uint32_t)p->at;
    return ron;
}

static bool expect(Parser *p, const char *token) {
    return skip_space(p) && (take(p, token) || expected(p, text_format(p->arena, "`%s`", token)));
}

// What the extensions permit is always accepted, so they need only be spelled correctly.
static bool check_extensions(Parser *p, const Ron *list) {
    const char *names[] = {"implicit_some", "unwrap_newtypes", "unwrap_variant_newtypes",
                           "explicit_struct_names"};
    RON_EACH (item, list) {
        bool is_known = false;
        for (size_t i = 0; i < COUNT_OF(names); i++) is_known |= text_is(item->text, names[i]);
        if (item->kind != RON_NAME) return ron_mismatch(item, "the name of an extension", p->error);
        if (!is_known)
            return ron_unknown(item, "extension", (NameList){names, COUNT_OF(names)}, p->error);
    }
    return true;
}

// #![enable(...)], and the #![type = "..."] and #![schema = "..."] that editors read.
static bool parse_attribute(Parser *p) {
    if (!expect(p, "!") || !expect(p, "[")) return false;
    const Ron *head = parse_value(p);
    if (!head) return false;
    if (head->kind == RON_TUPLE && text_is(head->text, "enable"))
        return check_extensions(p, head) && expect(p, "]");
    if (head->kind != RON_NAME || (!text_is(head->text, "type") && !text_is(head->text, "schema")))
        return ron_mismatch(head, "enable(...)", p->error);
    const Ron *value = expect(p, "=") ? parse_value(p) : NULL;
    const char *text;
    return value && ron_get_text(value, &text, p->error) && expect(p, "]");
}

static const Ron *parse_document(Parser *p) {
    size_t valid = valid_prefix(p->file->text);
    if (valid < p->file->text.size) {
        FAIL_AT(p, valid, "this is not UTF-8 text; save the file as UTF-8");
        return NULL;
    }
    for (;;) {
        if (!skip_space(p)) return NULL;
        if (!take(p, "#")) break;
        if (!parse_attribute(p)) return NULL;
    }
    const Ron *ron = parse_value(p);
    return ron && skip_space(p) && (!rest(p).size || expected(p, "the end of the file")) ? ron
                                                                                         : NULL;
}

const Ron *ron_parse(const char *name, Text contents, Arena *arena, Error *error) {
    if (contents.size > RON_MOST_BYTES) {
        error_set(error, "the file is larger than the limit of %d bytes", RON_MOST_BYTES);
        error_in_file(error, name);
        return NULL;
    }
    RonFile file = {name, encoding_decode(arena, contents)};
    Parser parser = {arena_copy(arena, &file, sizeof file), .arena = arena, .error = error};
    const Ron *ron = parse_document(&parser);
    buffer_free(&parser.scratch);
    return ron;
}

const Ron *ron_load(FileSystem files, const char *folder, const char *path, Arena *arena,
                    Error *error) {
    const char *name = text_format(arena, "%s%s", folder, path);
    Text contents;
    if (files.read(files.context, path, RON_MOST_BYTES, arena, &contents, error))
        return ron_parse(name, contents, arena, error);
    if (!error->line) error_in_file(error, name);
    return NULL;
}
