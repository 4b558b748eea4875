// Copies tokens, and puts a space only where two would otherwise run together.
#include "script/minify.h"

static bool is_in_word(char byte) {
    return (uint8_t)byte >= 0x80 || byte == '_' || byte == '.' || byte_is_digit(byte) ||
           ((byte | 32) >= 'a' && (byte | 32) <= 'z');
}

static bool is_in_operator(char byte) { return byte && strchr("+-*/%&|^<>=!:~", byte); }

static bool would_join(char left, char right) {
    return is_in_word(left) ? is_in_word(right) : is_in_operator(left) && is_in_operator(right);
}

static size_t literal_size(const char *at, const char *end) {
    const char *next = at + 1;
    while (next < end && *next != *at && (*at == '`' || *next != '\n'))
        next += *next == '\\' && *at != '`' && next + 1 < end ? 2 : 1;
    return (size_t)(MIN(next + 1, end) - at);
}

Text script_minify(Text source, Arena *arena) {
    char *start = arena_allocate(arena, source.size + 1), *out = start;
    bool is_apart = false;
    for (const char *at = source.data, *end = at + source.size; at < end;) {
        const char *close = at[0] == '/' && at[1] == '*' ? strstr(at + 2, "*/") : NULL;
        bool is_comment = at[0] == '/' && at[1] == '/';
        bool is_directive = is_comment && text_starts_with((Text){at, (size_t)(end - at)}, "//go:");
        size_t size = close                        ? (size_t)(close + 2 - at)
                      : is_comment                 ? strcspn(at, "\n")
                      : *at && strchr("\"'`", *at) ? literal_size(at, end)
                                                   : 1;
        if (close || (is_comment && !is_directive) || *at == ' ' || *at == '\t' || *at == '\r') {
            for (size_t i = 0; i < size; i++)
                if (at[i] == '\n') *out++ = '\n';
            is_apart = true;
        } else {
            if (is_apart && out > start && would_join(out[-1], *at)) *out++ = ' ';
            out = (char *)memcpy(out, at, size) + size;
            is_apart = false;
        }
        at += size;
    }
    return (Text){start, (size_t)(out - start)};
}
