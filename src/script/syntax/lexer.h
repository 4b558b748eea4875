// Go's tokens, read one at a time, with semicolons inserted at the ends of lines.
#pragma once

#include "script/syntax/syntax.h"

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_NAME,
    TOKEN_LITERAL,
    TOKEN_OPERATOR,        // op
    TOKEN_OPERATOR_ASSIGN, // op=
    TOKEN_STEP,            // ++ or --
    TOKEN_ASSIGN,
    TOKEN_DEFINE,
    TOKEN_ARROW,
    TOKEN_TILDE,
    TOKEN_OPEN_PAREN,
    TOKEN_CLOSE_PAREN,
    TOKEN_OPEN_BRACKET,
    TOKEN_CLOSE_BRACKET,
    TOKEN_OPEN_BRACE,
    TOKEN_CLOSE_BRACE,
    TOKEN_COMMA,
    TOKEN_SEMICOLON,
    TOKEN_COLON,
    TOKEN_DOT,
    TOKEN_ELLIPSIS,
    TOKEN_BREAK, // the first keyword
    TOKEN_CASE,
    TOKEN_CHAN,
    TOKEN_CONST,
    TOKEN_CONTINUE,
    TOKEN_DEFAULT,
    TOKEN_DEFER,
    TOKEN_ELSE,
    TOKEN_FALLTHROUGH,
    TOKEN_FOR,
    TOKEN_FUNC,
    TOKEN_GO,
    TOKEN_GOTO,
    TOKEN_IF,
    TOKEN_IMPORT,
    TOKEN_INTERFACE,
    TOKEN_MAP,
    TOKEN_PACKAGE,
    TOKEN_RANGE,
    TOKEN_RETURN,
    TOKEN_SELECT,
    TOKEN_STRUCT,
    TOKEN_SWITCH,
    TOKEN_TYPE,
    TOKEN_VAR,
} TokenKind;

typedef struct Token {
    TokenKind kind;
    Operator op;
    const char *start, *end;
    const Name *name;
    LiteralKind literal;
    uint32_t rune;
    Text string; // the value of a string literal
} Token;

typedef struct Lexer {
    Syntax *syntax;
    Text text;
    Position start;
    const char *at;
    Token token;
    bool ends_statement;     // a newline here is a semicolon
    const char *quiet_until; // the end of the line of the last error: one error a line is enough
} Lexer;

void lexer_next(Lexer *lexer);
void lexer_error(Lexer *lexer, const char *at, const char *format, ...) PRINTF_LIKE(3, 4);
// The spelling of a keyword or punctuation mark.
const char *lexer_token_text(TokenKind kind);

static inline Position lexer_position(const Lexer *lexer, const char *at) {
    return lexer->start + (Position)(at - lexer->text.data);
}
