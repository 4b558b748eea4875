// Reading JSON by the grammar of RFC 8259. It is ours because a protocol must tell 1 from 1.0 and
// say why a request is malformed, with no malloc for each request.
#include "base/json.h"
#include "base/number.h"

typedef struct Parser {
    const char *start, *at, *end;
    Arena *arena;
    Error *error;
} Parser;

static bool fail(Parser *parser, const char *problem) {
    return error_set(parser->error, "%s at byte %td", problem, parser->at - parser->start + 1);
}

static Text rest(const Parser *parser) {
    return (Text){parser->at, (size_t)(parser->end - parser->at)};
}

static bool take(Parser *parser, const char *word) {
    if (!text_starts_with(rest(parser), word)) return false;
    parser->at += strlen(word);
    return true;
}

static bool take_one_of(Parser *parser, const char *bytes) {
    if (parser->at == parser->end || !*parser->at || !strchr(bytes, *parser->at)) return false;
    parser->at++;
    return true;
}

static bool take_run_of(Parser *parser, const char *bytes) {
    const char *start = parser->at;
    while (take_one_of(parser, bytes)) continue;
    return parser->at > start;
}

static void skip_space(Parser *parser) { take_run_of(parser, " \t\r\n"); }

static bool parse_number(Parser *parser, Json *json) {
    static const char digits[] = "0123456789";
    const char *start = parser->at;
    take(parser, "-");
    if (!take(parser, "0") && !take_run_of(parser, digits)) return fail(parser, "expected a value");
    if (take(parser, ".") && !take_run_of(parser, digits)) return fail(parser, "expected a digit");
    if (take_one_of(parser, "eE")) {
        take_one_of(parser, "+-");
        if (!take_run_of(parser, digits)) return fail(parser, "expected a digit");
    }
    json->text = (Text){start, (size_t)(parser->at - start)};
    number_parse(json->text, 64, &json->number);
    return true;
}

static bool parse_code_unit(Parser *parser, uint32_t *unit) {
    *unit = 0;
    for (int i = 0; i < 4; i++) {
        if (!take_one_of(parser, "0123456789abcdefABCDEF"))
            return fail(parser, "expected a hexadecimal digit");
        *unit = *unit * 16 + (uint32_t)text_digit_value(parser->at[-1]);
    }
    return true;
}

static bool parse_escape(Parser *parser, uint32_t *character) {
    static const char letters[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
    if (take_one_of(parser, letters)) {
        *character = (uint32_t)meanings[strchr(letters, parser->at[-1]) - letters];
        return true;
    }
    if (!take(parser, "u")) return fail(parser, "unknown escape");
    if (!parse_code_unit(parser, character)) return false;
    const char *after_first = parser->at;
    uint32_t second;
    if (*character >> 10 == 0x36 && take(parser, "\\u") && parse_code_unit(parser, &second) &&
        second >> 10 == 0x37)
        *character = 0x10000 + ((*character & 0x3FF) << 10 | (second & 0x3FF));
    else
        parser->at = after_first;
    return true;
}

// The opening quote has been taken.
static bool parse_string(Parser *parser, Text *text) {
    size_t most = 0, size = 0, left = rest(parser).size;
    while (most < left && parser->at[most] != '"') most += parser->at[most] == '\\' ? 2 : 1;
    char *bytes = arena_allocate(parser->arena, most + 4);
    while (!take(parser, "\"")) {
        if (parser->at == parser->end) return fail(parser, "a string has no end");
        uint32_t character = 0;
        if (take(parser, "\\")) {
            if (!parse_escape(parser, &character)) return false;
        } else {
            int length = utf8_decode(rest(parser), &character);
            if (character < ' ') return fail(parser, "a control character in a string");
            if (character >= 0x80 && length == 1) return fail(parser, "invalid UTF-8");
            parser->at += length;
        }
        size += (size_t)utf8_encode(character, bytes + size);
    }
    *text = (Text){bytes, size};
    return true;
}

static bool parse_value(Parser *parser, Json *json, int depth);

static bool parse_key(Parser *parser, Text *key) {
    skip_space(parser);
    if (!take(parser, "\"")) return fail(parser, "expected a key in double quotes");
    if (!parse_string(parser, key)) return false;
    skip_space(parser);
    return take(parser, ":") || fail(parser, "expected :");
}

static bool parse_children(Parser *parser, Json *json, int depth) {
    bool is_object = json->kind == JSON_OBJECT;
    const char *closer = is_object ? "}" : "]";
    if (depth == JSON_MOST_DEPTH) return fail(parser, "nested too deeply");
    skip_space(parser);
    if (take(parser, closer)) return true;
    Json **link = &json->first;
    do {
        Json *child = *link = ARENA_NEW(parser->arena, Json);
        link = &child->next;
        if (is_object && !parse_key(parser, &child->key)) return false;
        if (!parse_value(parser, child, depth + 1)) return false;
        skip_space(parser);
    } while (take(parser, ","));
    return take(parser, closer) || fail(parser, is_object ? "expected , or }" : "expected , or ]");
}

static bool parse_value(Parser *parser, Json *json, int depth) {
    skip_space(parser);
    if (take_one_of(parser, "{[")) {
        json->kind = parser->at[-1] == '{' ? JSON_OBJECT : JSON_ARRAY;
        return parse_children(parser, json, depth);
    }
    if (take(parser, "\"")) {
        json->kind = JSON_STRING;
        return parse_string(parser, &json->text);
    }
    if (take(parser, "null")) return true;
    json->kind = JSON_BOOL;
    if (take(parser, "false")) return true;
    json->number = 1;
    if (take(parser, "true")) return true;
    json->kind = JSON_NUMBER;
    return parse_number(parser, json);
}

const Json *json_parse(Text text, Arena *arena, Error *error) {
    Parser parser = {text.data, text.data, text.data + text.size, arena, error};
    Json *json = ARENA_NEW(arena, Json);
    take(&parser, "\xEF\xBB\xBF");
    if (!parse_value(&parser, json, 0)) return NULL;
    skip_space(&parser);
    return parser.at == parser.end || fail(&parser, "more text after the value") ? json : NULL;
}

const Json *json_member(const Json *object, const char *key) {
    const Json *found = NULL;
    for (const Json *member = object->first; member; member = member->next)
        if (text_is(member->key, key)) found = member;
    return found;
}

bool json_whole_number(const Json *json, uint64_t *value) {
    return json->kind == JSON_NUMBER && number_parse_unsigned(json->text, value) == NUMBER_OK;
}
