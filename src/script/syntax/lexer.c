// The lexer, and the table of names it fills.
#include "script/syntax/lexer.h"

#include <stdio.h>

#include "base/unicode.h"

const char *lexer_token_text(TokenKind kind) {
    static const char *const texts[] = {
        "EOF",    "name",        "literal", "operator",  "op=",      "++",      "=",
        ":=",     "<-",          "~",       "(",         ")",        "[",       "]",
        "{",      "}",           "comma",   "semicolon", ":",        ".",       "...",
        "break",  "case",        "chan",    "const",     "continue", "default", "defer",
        "else",   "fallthrough", "for",     "func",      "go",       "goto",    "if",
        "import", "interface",   "map",     "package",   "range",    "return",  "select",
        "struct", "switch",      "type",    "var"};
    static_assert(COUNT_OF(texts) == TOKEN_VAR + 1, "one text for each token");
    return texts[kind];
}

const char *syntax_operator_text(Operator op) {
    static const char *const texts[] = {
        "",   "+",  "-",  "*", "/",  "%", "&",  "|",  "^",  "&^", "<<",
        ">>", "==", "!=", "<", "<=", ">", ">=", "&&", "||", "!",  "&"};
    return texts[op];
}

void syntax_init(Syntax *syntax, Arena *arena) {
    *syntax = (Syntax){.arena = arena};
    for (TokenKind kind = TOKEN_BREAK; kind <= TOKEN_VAR; kind++)
        syntax_name(syntax, text_of(lexer_token_text(kind)))->keyword = (uint8_t)kind;
}

Name *syntax_name(Syntax *syntax, Text text) {
    TableValue *value = table_add(&syntax->names, syntax->arena, text);
    if (value->pointer) return value->pointer;
    Name *name = ARENA_NEW(syntax->arena, Name);
    name->text = (Text){text_copy(syntax->arena, text), text.size};
    uint32_t first = 0;
    if (text.size) utf8_decode(text, &first);
    name->is_exported = first < 0x80 ? first >= 'A' && first <= 'Z' : unicode_is_upper(first);
    return value->pointer = name;
}

void syntax_report(Syntax *syntax, Position position, const char *message) {
    ARRAY_PUSH_IN(syntax->arena, syntax->diagnostics,
                  (Diagnostic){position, text_copy(syntax->arena, text_of(message))});
}

static const char *text_end(const Lexer *lexer) { return lexer->text.data + lexer->text.size; }

void lexer_error(Lexer *lexer, const char *at, const char *format, ...) {
    if (lexer->quiet_until && at <= lexer->quiet_until) return;
    if (lexer->syntax->diagnostics.count > LIMIT_ERRORS) return;
    const char *newline = memchr(at, '\n', (size_t)(text_end(lexer) - at));
    lexer->quiet_until = newline ? newline : text_end(lexer);
    char message[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    syntax_report(lexer->syntax, lexer_position(lexer, at), message);
}

// Reads one character, which the source must be allowed to hold.
static uint32_t read_character(Lexer *lexer) {
    const char *at = lexer->at;
    if (LIKELY((int8_t)*at > 0)) return (uint8_t)*lexer->at++;
    uint32_t character;
    int length = utf8_decode((Text){at, (size_t)(text_end(lexer) - at)}, &character);
    lexer->at += length;
    if (character == 0) lexer_error(lexer, at, "invalid NUL character");
    if (character == 0xFEFF) lexer_error(lexer, at, "invalid BOM in the middle of the file");
    if (character == UTF8_REPLACEMENT && length == 1)
        lexer_error(lexer, at, "invalid UTF-8 encoding: save the file as UTF-8");
    return character;
}

static char lowered(char byte) { return byte | 0x20; }
static bool is_letter(char byte) {
    return (lowered(byte) >= 'a' && lowered(byte) <= 'z') || byte == '_';
}

static void read_name(Lexer *lexer) {
    Token *token = &lexer->token;
    for (;;) {
        const char *at = lexer->at;
        while (is_letter(*at) || byte_is_digit(*at)) at++;
        lexer->at = at;
        if ((int8_t)*at >= 0) break;
        uint32_t character = read_character(lexer);
        int length = (int)(lexer->at - at);
        if (unicode_is_letter(character)) continue;
        if (!unicode_is_digit(character))
            lexer_error(lexer, at, "invalid character U+%04X '%.*s' in identifier", character,
                        length, at);
        else if (at == token->start)
            lexer_error(lexer, at, "identifier cannot begin with digit U+%04X '%.*s'", character,
                        length, at);
    }
    token->name =
        syntax_name(lexer->syntax, (Text){token->start, (size_t)(lexer->at - token->start)});
    TokenKind kind = token->kind = token->name->keyword ? token->name->keyword : TOKEN_NAME;
    lexer->ends_statement = kind == TOKEN_NAME || kind == TOKEN_BREAK || kind == TOKEN_CONTINUE ||
                            kind == TOKEN_FALLTHROUGH || kind == TOKEN_RETURN;
}

// Skips digits and separators, and returns how many digits there were.
static int skip_digits(Lexer *lexer, int base) {
    int count = 0;
    for (; text_digit_value(*lexer->at) < MAX(base, 10) || *lexer->at == '_'; lexer->at++)
        count += *lexer->at != '_';
    return count;
}

static const char *base_name(int base) {
    return base == 2 ? "binary" : base == 8 ? "octal" : base == 10 ? "decimal" : "hexadecimal";
}

static void check_digits(Lexer *lexer, int base, bool has_prefix) {
    const char *start = lexer->token.start;
    bool is_integer = lexer->token.literal == LITERAL_INTEGER;
    if (is_integer && !has_prefix && *start == '0') base = 8;
    if (lexer->at - start > LIMIT_NUMBER_LENGTH)
        lexer_error(lexer, start, "excessively long constant: the limit is %d characters",
                    LIMIT_NUMBER_LENGTH);
    for (const char *at = start + (has_prefix ? 2 : 0); at < lexer->at; at++) {
        if (base < 10 && byte_is_digit(*at) && text_digit_value(*at) >= base)
            lexer_error(lexer, at, "invalid digit '%c' in %s literal", *at, base_name(base));
        if (*at != '_') continue;
        bool follows_digit =
            text_digit_value(at[-1]) < MAX(base, 10) || (has_prefix && at == start + 2);
        if (!follows_digit || text_digit_value(at[1]) >= MAX(base, 10))
            lexer_error(lexer, at, "'_' must separate successive digits");
    }
}

static void read_number(Lexer *lexer) {
    Token *token = &lexer->token;
    char prefix = *lexer->at == '0' ? lowered(lexer->at[1]) : 0;
    int base = prefix == 'x' ? 16 : prefix == 'o' ? 8 : prefix == 'b' ? 2 : 10;
    if (base != 10) lexer->at += 2;
    token->literal = LITERAL_INTEGER;
    int digits = skip_digits(lexer, base);
    if (*lexer->at == '.') {
        if (base < 10)
            lexer_error(lexer, lexer->at, "invalid radix point in %s literal", base_name(base));
        lexer->at++;
        token->literal = LITERAL_FLOAT;
        digits += skip_digits(lexer, base);
    }
    if (digits == 0) lexer_error(lexer, token->start, "%s literal has no digits", base_name(base));
    char exponent = lowered(*lexer->at);
    if (exponent == 'e' || exponent == 'p') {
        int needed = exponent == 'e' ? 10 : 16;
        if (base != needed)
            lexer_error(lexer, lexer->at, "'%c' exponent requires %s mantissa", exponent,
                        base_name(needed));
        lexer->at += lexer->at[1] == '+' || lexer->at[1] == '-' ? 2 : 1;
        token->literal = LITERAL_FLOAT;
        if (skip_digits(lexer, 10) == 0) lexer_error(lexer, token->start, "exponent has no digits");
    } else if (base == 16 && token->literal == LITERAL_FLOAT) {
        lexer_error(lexer, token->start, "hexadecimal mantissa requires a 'p' exponent");
    }
    if (*lexer->at == 'i') {
        lexer->at++;
        token->literal = LITERAL_IMAGINARY;
    }
    check_digits(lexer, base, base != 10);
}

// Reads what follows a backslash. `is_byte` tells \xFF and \377 from \u00FF.
static uint32_t read_escape(Lexer *lexer, char quote, bool *is_byte) {
    static const char letters[] = "abfnrtv\\", values[] = "\a\b\f\n\r\t\v\\";
    const char *start = lexer->at;
    char letter = *start;
    const char *simple = letter ? strchr(letters, letter) : NULL;
    *is_byte = letter != 'u' && letter != 'U';
    if (simple || letter == quote) {
        lexer->at++;
        return (uint32_t)(simple ? values[simple - letters] : quote);
    }
    bool is_octal = letter >= '0' && letter <= '7';
    int count = is_octal ? 3 : letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
    int base = is_octal ? 8 : 16;
    if (count == 0)
        lexer_error(lexer, start, "unknown escape sequence: write \\\\ for a backslash");
    else if (!is_octal)
        lexer->at++;
    uint32_t value = 0;
    for (; count > 0 && text_digit_value(*lexer->at) < base; count--)
        value = value * (uint32_t)base + (uint32_t)text_digit_value(*lexer->at++);
    if (count > 0) lexer_error(lexer, lexer->at, "invalid character in %s escape", base_name(base));
    if (is_octal && value > 255) lexer_error(lexer, start, "octal escape value %u > 255", value);
    if (value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        lexer_error(lexer, start, "escape is invalid Unicode code point U+%04X", value);
    return value;
}

static bool at_line_end(const Lexer *lexer) {
    return *lexer->at == '\n' || lexer->at == text_end(lexer);
}

static void read_rune(Lexer *lexer) {
    Token *token = &lexer->token;
    token->literal = LITERAL_RUNE;
    int count = 0;
    for (; *lexer->at != '\'' && !at_line_end(lexer); count++) {
        bool is_byte;
        token->rune = read_character(lexer);
        if (token->rune == '\\') token->rune = read_escape(lexer, '\'', &is_byte);
    }
    if (at_line_end(lexer)) {
        lexer_error(lexer, token->start,
                    *lexer->at ? "newline in rune literal" : "rune literal not terminated");
        return;
    }
    lexer->at++;
    if (count == 0)
        lexer_error(lexer, token->start, "empty rune literal or unescaped ' in rune literal");
    if (count > 1)
        lexer_error(lexer, token->start,
                    "more than one character in rune literal: a string takes double quotes");
}

static void read_string(Lexer *lexer) {
    Token *token = &lexer->token;
    token->literal = LITERAL_STRING;
    const char *end = lexer->at;
    while (*end != '"' && *end != '\n' && end < text_end(lexer))
        end += *end == '\\' && end[1] && end[1] != '\n' ? 2 : 1;
    char *value = arena_allocate(lexer->syntax->arena, (size_t)(end - lexer->at) + 4);
    size_t size = 0;
    while (lexer->at < end) {
        uint32_t character = read_character(lexer);
        bool is_byte = character < 0x80 || character == UTF8_REPLACEMENT;
        if (character == '\\')
            character = read_escape(lexer, '"', &is_byte);
        else if (character == UTF8_REPLACEMENT)
            is_byte = lexer->at[-1] != '\xBD' || lexer->at[-2] != '\xBF' || lexer->at[-3] != '\xEF';
        if (is_byte)
            value[size++] = (char)character;
        else
            size += (size_t)utf8_encode(character, value + size);
    }
    token->string = (Text){value, size};
    if (*end == '"')
        lexer->at++;
    else
        lexer_error(lexer, end, *end ? "newline in string" : "string not terminated");
}

static void read_raw_string(Lexer *lexer) {
    Token *token = &lexer->token;
    token->literal = LITERAL_STRING;
    const char *start = lexer->at;
    while (*lexer->at != '`' && lexer->at < text_end(lexer)) read_character(lexer);
    char *value = arena_allocate(lexer->syntax->arena, (size_t)(lexer->at - start) + 1);
    size_t size = 0;
    for (const char *at = start; at < lexer->at; at++)
        if (*at != '\r') value[size++] = *at;
    token->string = (Text){value, size};
    if (*lexer->at) {
        lexer->at++;
        return;
    }
    lexer_error(lexer, token->start, "string not terminated");
    lexer->quiet_until = lexer->at;
}

// Returns whether the comment holds a newline.
static bool skip_block_comment(Lexer *lexer) {
    const char *start = lexer->at;
    bool has_newline = false;
    for (lexer->at += 2; lexer->at < text_end(lexer);) {
        if (lexer->at[0] == '*' && lexer->at[1] == '/') {
            lexer->at += 2;
            return has_newline;
        }
        has_newline |= read_character(lexer) == '\n';
    }
    lexer_error(lexer, start, "comment not terminated");
    lexer->quiet_until = lexer->at;
    return true;
}

// Moves to the next token, or returns true where a semicolon is to be inserted.
static bool skip_space(Lexer *lexer) {
    for (;;) {
        const char *at = lexer->at;
        while (*at == ' ' || *at == '\t' || *at == '\r' || (*at == '\n' && !lexer->ends_statement))
            at++;
        lexer->token.start = lexer->at = at;
        if (*at != '/') return lexer->ends_statement && at_line_end(lexer);
        if (at[1] == '/') {
            if (lexer->ends_statement) return true;
            while (!at_line_end(lexer)) read_character(lexer);
        } else if (at[1] != '*') {
            return false;
        } else if (skip_block_comment(lexer) && lexer->ends_statement) {
            return true;
        }
    }
}

static bool take(Lexer *lexer, char byte) {
    if (*lexer->at != byte) return false;
    lexer->at++;
    return true;
}

static TokenKind plain_operator(Lexer *lexer, Operator op) {
    lexer->token.op = op;
    return TOKEN_OPERATOR;
}

static TokenKind arithmetic(Lexer *lexer, Operator op) {
    lexer->token.op = op;
    return take(lexer, '=') ? TOKEN_OPERATOR_ASSIGN : TOKEN_OPERATOR;
}

static TokenKind additive(Lexer *lexer, char byte, Operator op) {
    if (!take(lexer, byte)) return arithmetic(lexer, op);
    lexer->token.op = op;
    lexer->ends_statement = true;
    return TOKEN_STEP;
}

static TokenKind closing(Lexer *lexer, TokenKind kind) {
    lexer->ends_statement = true;
    return kind;
}

// Returns TOKEN_END for a character that starts no token.
static TokenKind read_punctuation(Lexer *lexer) {
    char byte = (char)read_character(lexer);
    switch (byte) {
    case '(': return TOKEN_OPEN_PAREN;
    case '[': return TOKEN_OPEN_BRACKET;
    case '{': return TOKEN_OPEN_BRACE;
    case ')': return closing(lexer, TOKEN_CLOSE_PAREN);
    case ']': return closing(lexer, TOKEN_CLOSE_BRACKET);
    case '}': return closing(lexer, TOKEN_CLOSE_BRACE);
    case ',': return TOKEN_COMMA;
    case ';': return TOKEN_SEMICOLON;
    case '~': return TOKEN_TILDE;
    case ':': return take(lexer, '=') ? TOKEN_DEFINE : TOKEN_COLON;
    case '.':
        if (lexer->at[0] != '.' || lexer->at[1] != '.') return TOKEN_DOT;
        lexer->at += 2;
        return TOKEN_ELLIPSIS;
    case '"': read_string(lexer); return closing(lexer, TOKEN_LITERAL);
    case '`': read_raw_string(lexer); return closing(lexer, TOKEN_LITERAL);
    case '\'': read_rune(lexer); return closing(lexer, TOKEN_LITERAL);
    case '+': return additive(lexer, byte, OPERATOR_ADD);
    case '-': return additive(lexer, byte, OPERATOR_SUBTRACT);
    case '*': return arithmetic(lexer, OPERATOR_MULTIPLY);
    case '/': return arithmetic(lexer, OPERATOR_DIVIDE);
    case '%': return arithmetic(lexer, OPERATOR_REMAINDER);
    case '^': return arithmetic(lexer, OPERATOR_XOR);
    case '&':
        if (take(lexer, '&')) return plain_operator(lexer, OPERATOR_LOGICAL_AND);
        return arithmetic(lexer, take(lexer, '^') ? OPERATOR_AND_NOT : OPERATOR_AND);
    case '|':
        if (take(lexer, '|')) return plain_operator(lexer, OPERATOR_LOGICAL_OR);
        return arithmetic(lexer, OPERATOR_OR);
    case '<':
        if (take(lexer, '-')) return TOKEN_ARROW;
        if (take(lexer, '<')) return arithmetic(lexer, OPERATOR_SHIFT_LEFT);
        return plain_operator(lexer, take(lexer, '=') ? OPERATOR_LESS_EQUAL : OPERATOR_LESS);
    case '>':
        if (take(lexer, '>')) return arithmetic(lexer, OPERATOR_SHIFT_RIGHT);
        return plain_operator(lexer, take(lexer, '=') ? OPERATOR_GREATER_EQUAL : OPERATOR_GREATER);
    case '=': return take(lexer, '=') ? plain_operator(lexer, OPERATOR_EQUAL) : TOKEN_ASSIGN;
    case '!': return plain_operator(lexer, take(lexer, '=') ? OPERATOR_NOT_EQUAL : OPERATOR_NOT);
    default:
        lexer_error(lexer, lexer->token.start,
                    byte > ' ' && byte < 0x7F ? "invalid character U+%04X '%c'"
                                              : "invalid character U+%04X",
                    byte, byte);
        return TOKEN_END;
    }
}

void lexer_next(Lexer *lexer) {
    Token *token = &lexer->token;
    do {
        bool is_semicolon = skip_space(lexer);
        char byte = *lexer->at;
        lexer->ends_statement = false;
        token->kind = TOKEN_END;
        if (is_semicolon) {
            token->kind = TOKEN_SEMICOLON;
        } else if (is_letter(byte) || (int8_t)byte < 0) {
            read_name(lexer);
        } else if (byte_is_digit(byte) || (byte == '.' && byte_is_digit(lexer->at[1]))) {
            read_number(lexer);
            token->kind = closing(lexer, TOKEN_LITERAL);
        } else if (lexer->at < text_end(lexer)) {
            token->kind = read_punctuation(lexer);
        }
    } while (token->kind == TOKEN_END && token->start < text_end(lexer));
    token->end = lexer->at;
}
