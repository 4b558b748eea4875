// What the parts of the parser share. It is a recursive descent. After an error the current token
// reads as TOKEN_END, so that every rule returns at once, until parser_recover finds a line to go
// on from.
#pragma once

#include "script/syntax/lexer.h"

typedef struct Parser {
    Lexer lexer;
    Arena *arena;
    Position previous_end; // of the token before this one
    bool has_failed;
    Token failed_token;
    int depth;             // of the rule being parsed
    int deepest;           // the depth of the lowest node in the chain being parsed
    bool is_in_header;     // of if, for or switch, and outside any bracket: `T {` opens the body
    ARRAY(void *) pending; // the items of every list that is still open
} Parser;

static inline TokenKind parser_peek(const Parser *p) { return p->lexer.token.kind; }
static inline Position parser_position(const Parser *p) {
    return lexer_position(&p->lexer, p->lexer.token.start);
}

static inline void parser_next(Parser *p) {
    if (p->has_failed) return;
    p->previous_end = lexer_position(&p->lexer, p->lexer.token.end);
    lexer_next(&p->lexer);
}

static inline bool parser_accept(Parser *p, TokenKind kind) {
    if (parser_peek(p) != kind) return false;
    parser_next(p);
    return true;
}

static inline bool parser_at_operator(const Parser *p, Operator op) {
    return parser_peek(p) == TOKEN_OPERATOR && p->lexer.token.op == op;
}

// Reports an error that leaves the parser knowing where it is.
void parser_complain(Parser *p, Position position, const char *message);
// Reports an error and abandons the statement.
void parser_fail(Parser *p, Position position, const char *message);
// The same for the current token; `context` follows its description: ", expected name".
void parser_unexpected(Parser *p, const char *context);
void parser_refuse_channels(Parser *p);
void parser_expect(Parser *p, TokenKind kind);
// After an item of a list, takes the separator. Returns whether another item follows.
bool parser_list_continues(Parser *p, TokenKind separator, TokenKind close, const char *list);
// After a failure in the statement that began at `start`, looks for the next line that is indented
// no further. Leaves the parser failed if that is outside the block.
void parser_recover(Parser *p, const char *start);
// Counts one more level of nesting, which `p->depth--` undoes.
void parser_descend(Parser *p);
// Counts one more link in a chain, which pushes all that the chain holds one level down.
void parser_lengthen_chain(Parser *p);
// Moves the pending items from `first` on into the arena.
void *parser_close_list(Parser *p, uint32_t first, uint32_t *count);

// A node that starts at the current token.
Expr *parser_new_expr(Parser *p, ExprKind kind);
static inline Expr *parser_finish(Parser *p, Expr *expr) {
    expr->end = MAX(p->previous_end, expr->start);
    return expr;
}

Expr *parse_name(Parser *p);
Expr *parse_expression(Parser *p);
// The rest of an expression whose first operand has been read.
Expr *parse_expression_from(Parser *p, Expr *operand);
ExprList parse_expression_list(Parser *p);
Expr *parse_type(Parser *p);
bool parser_at_type(const Parser *p);
Expr *parse_signature(Parser *p);
// Parses up to and including `close`. `first`, if set, is an item whose name has been read, and
// perhaps its type.
FieldSyntaxList parse_parameters(Parser *p, TokenKind close, const FieldSyntax *first);
// The rest of `[length]T` or `[]T`, from the closing bracket.
Expr *parse_array_rest(Parser *p, Position start, Expr *length);
Stmt *parse_block(Parser *p, const char *context);
// A declaration that starts at const, var, type or import.
void parse_declaration(Parser *p, SpecList *specs);
