// The parser's errors and recovery, and the rules for files and declarations.
#include "script/syntax/parser.h"

#include <stdio.h>

void parser_complain(Parser *p, Position position, const char *message) {
    if (p->has_failed) return;
    lexer_error(&p->lexer, p->lexer.text.data + (position - p->lexer.start), "%s", message);
}

void parser_fail(Parser *p, Position position, const char *message) {
    if (p->has_failed) return;
    parser_complain(p, position, message);
    p->has_failed = true;
    p->failed_token = p->lexer.token;
    p->lexer.token.kind = TOKEN_END;
}

void parser_unexpected(Parser *p, const char *context) {
    Token token = p->lexer.token;
    if (token.kind == TOKEN_ARROW) {
        parser_refuse_channels(p);
        return;
    }
    Text text = {token.start, (size_t)MIN(token.end - token.start, 40)};
    const char *prefix = token.kind == TOKEN_NAME      ? "name "
                         : token.kind == TOKEN_LITERAL ? "literal "
                         : token.kind >= TOKEN_BREAK   ? "keyword "
                                                       : "";
    const char *newline = memchr(text.data, '\n', text.size);
    if (newline) text.size = (size_t)(newline - text.data);
    if (token.kind == TOKEN_COMMA || token.kind == TOKEN_SEMICOLON || token.kind == TOKEN_END)
        text = text_of(*token.start == ';' || *token.start == ',' ? lexer_token_text(token.kind)
                       : *token.start                             ? "newline"
                                                                  : "EOF");
    char message[256];
    snprintf(message, sizeof message, "syntax error: unexpected %s%.*s%s", prefix,
             TEXT_ARGUMENTS(text), context);
    // The end of a file is on its last line, not on the empty one after it.
    bool is_past_end =
        token.kind == TOKEN_END && token.start > p->lexer.text.data && token.start[-1] == '\n';
    parser_fail(p, parser_position(p) - is_past_end, message);
}

void parser_refuse_channels(Parser *p) {
    parser_fail(p, parser_position(p),
                "channels are not available in GoScript: a game runs one step at a time, so queue "
                "values in a slice");
}

void parser_expect(Parser *p, TokenKind kind) {
    if (parser_accept(p, kind)) return;
    char context[32];
    snprintf(context, sizeof context, ", expected %s", lexer_token_text(kind));
    parser_unexpected(p, context);
}

bool parser_list_continues(Parser *p, TokenKind separator, TokenKind close, const char *list) {
    if (parser_accept(p, separator) || parser_peek(p) == close) return parser_peek(p) != close;
    char context[128];
    snprintf(context, sizeof context, " in %s; possibly missing %s or %s", list,
             separator == TOKEN_COMMA ? "comma" : "semicolon or newline", lexer_token_text(close));
    parser_unexpected(p, context);
    return false;
}

// How far a token is indented, or -1 if it is not the first on its line.
static int indentation(const Parser *p, const char *start) {
    const char *at = start;
    while (at > p->lexer.text.data && (at[-1] == ' ' || at[-1] == '\t')) at--;
    return at == p->lexer.text.data || at[-1] == '\n' ? (int)(start - at) : -1;
}

static bool starts_declaration(TokenKind kind) {
    return kind == TOKEN_FUNC || kind == TOKEN_TYPE || kind == TOKEN_VAR || kind == TOKEN_CONST;
}

static bool can_recover(const Parser *p) {
    return p->lexer.syntax->diagnostics.count <= LIMIT_ERRORS;
}

void parser_recover(Parser *p, const char *start) {
    int wanted = indentation(p, start);
    if (wanted <= 0 || !can_recover(p)) return;
    Token *token = &p->lexer.token;
    for (*token = p->failed_token; token->kind != TOKEN_END; lexer_next(&p->lexer)) {
        int found = token->start > start ? indentation(p, token->start) : -1;
        if (found < 0 || found > wanted || token->kind == TOKEN_SEMICOLON) continue;
        if (found < wanted) break;
        if (token->kind != TOKEN_NAME && token->kind < TOKEN_BREAK) continue;
        if (token->kind == TOKEN_CASE || token->kind == TOKEN_DEFAULT || token->kind == TOKEN_ELSE)
            continue;
        if (token->start == p->failed_token.start) continue;
        p->has_failed = false;
        return;
    }
    p->failed_token = *token;
    token->kind = TOKEN_END;
}

static void recover_at_declaration(Parser *p, const char *start) {
    if (!can_recover(p)) return;
    Token *token = &p->lexer.token;
    for (*token = p->failed_token; token->kind != TOKEN_END; lexer_next(&p->lexer))
        if (token->start > start && starts_declaration(token->kind) &&
            indentation(p, token->start) == 0)
            break;
    p->has_failed = false;
}

static void check_depth(Parser *p) {
    if (LIKELY(p->deepest <= LIMIT_NESTING) || p->has_failed) return;
    char message[160];
    snprintf(
        message, sizeof message,
        "the code is nested or chained more than %d levels deep: split it into several statements",
        LIMIT_NESTING);
    parser_fail(p, parser_position(p), message);
}

void parser_descend(Parser *p) {
    p->depth++;
    p->deepest = MAX(p->deepest, p->depth);
    check_depth(p);
}

void parser_lengthen_chain(Parser *p) {
    p->deepest++;
    check_depth(p);
}

void *parser_close_list(Parser *p, uint32_t first, uint32_t *count) {
    *count = p->pending.count - first;
    p->pending.count = first;
    return *count ? arena_copy(p->arena, p->pending.items + first, *count * sizeof(void *)) : NULL;
}

static ExprList list_of(Parser *p, Expr *expr) {
    return (ExprList){arena_copy(p->arena, &expr, sizeof expr), 1};
}

static ExprList parse_names(Parser *p) {
    uint32_t first = p->pending.count;
    do ARRAY_PUSH(p->pending, parse_name(p));
    while (parser_accept(p, TOKEN_COMMA));
    ExprList names;
    names.items = parser_close_list(p, first, &names.count);
    return names;
}

static void parse_import(Parser *p, Spec *spec) {
    if (parser_peek(p) == TOKEN_NAME) {
        spec->names = list_of(p, parse_name(p));
    } else if (parser_peek(p) == TOKEN_DOT) {
        Expr *dot = parser_new_expr(p, EXPR_NAME);
        dot->name.name = syntax_name(p->lexer.syntax, TEXT("."));
        spec->names = list_of(p, dot);
        parser_next(p);
    }
    spec->position = parser_position(p);
    if (parser_peek(p) != TOKEN_LITERAL || p->lexer.token.literal != LITERAL_STRING)
        parser_fail(p, spec->position, "syntax error: missing import path; require quoted string");
    spec->path = p->lexer.token.string;
    parser_next(p);
}

static void parse_constant(Parser *p, Spec *spec, const Spec *previous) {
    spec->names = parse_names(p);
    spec->iota = previous ? previous->iota + 1 : 0;
    if (parser_at_type(p)) spec->type = parse_type(p);
    if (parser_accept(p, TOKEN_ASSIGN)) {
        spec->values = parse_expression_list(p);
    } else if (previous && !spec->type) {
        spec->type = previous->type;
        spec->values = previous->values;
        spec->is_repeated = true;
    }
}

static void parse_variable(Parser *p, Spec *spec) {
    spec->names = parse_names(p);
    if (parser_peek(p) != TOKEN_ASSIGN) spec->type = parse_type(p);
    if (parser_accept(p, TOKEN_ASSIGN)) spec->values = parse_expression_list(p);
}

// Whether an expression could only be a type or a constraint.
static bool spells_type(const Expr *expr) {
    if (expr->kind == EXPR_BINARY)
        return spells_type(expr->binary.left) || spells_type(expr->binary.right);
    if (expr->kind == EXPR_PAREN || expr->kind == EXPR_DEREFERENCE)
        return spells_type(expr->unary.operand);
    return expr->kind >= EXPR_ARRAY_TYPE;
}

// `P *C`, `P (C)` and `P *C | D` read as expressions. Takes one apart into a name and a constraint,
// if it cannot be the length of an array.
static bool split_type_parameter(Expr *expr, bool is_certain, FieldSyntax *field) {
    if (expr->kind == EXPR_CALL) {
        ExprList arguments = expr->call.arguments;
        if (expr->call.callee->kind != EXPR_NAME || arguments.count != 1 || expr->call.spread)
            return false;
        *field = (FieldSyntax){expr->call.callee, arguments.items[0]};
        return is_certain || spells_type(field->type);
    }
    if (expr->kind != EXPR_BINARY) return false;
    Expr *left = expr->binary.left, *right = expr->binary.right;
    is_certain |= spells_type(right);
    if (expr->binary.op == OPERATOR_OR) {
        if (!split_type_parameter(left, is_certain, field)) return false;
        expr->binary.left = field->type;
        expr->start = field->type->start;
    } else if (expr->binary.op == OPERATOR_MULTIPLY && left->kind == EXPR_NAME && is_certain) {
        *expr = (Expr){EXPR_DEREFERENCE, expr->position, expr->position, expr->end,
                       .unary.operand = right};
        field->name = left;
    } else {
        return false;
    }
    field->type = expr;
    return true;
}

// After `type T [`, which starts either type parameters or an array.
static void parse_type_parameters_or_array(Parser *p, Spec *spec, Position bracket) {
    Expr *length = NULL;
    if (parser_peek(p) == TOKEN_NAME) {
        FieldSyntax first = {parse_name(p)};
        length = parser_peek(p) == TOKEN_OPEN_BRACKET ? first.name
                                                      : parse_expression_from(p, first.name);
        bool is_generic = length == first.name
                              ? parser_peek(p) != TOKEN_CLOSE_BRACKET
                              : split_type_parameter(length, parser_peek(p) == TOKEN_COMMA, &first);
        if (is_generic) {
            spec->type_parameters = parse_parameters(p, TOKEN_CLOSE_BRACKET, &first);
            return;
        }
    } else if (parser_peek(p) == TOKEN_ELLIPSIS) {
        length = parser_new_expr(p, EXPR_ELLIPSIS);
        parser_next(p);
    } else if (parser_peek(p) != TOKEN_CLOSE_BRACKET) {
        length = parse_expression(p);
    }
    spec->type = parse_array_rest(p, bracket, length);
}

static void parse_type_declaration(Parser *p, Spec *spec) {
    spec->names = list_of(p, parse_name(p));
    Position bracket = parser_position(p);
    if (parser_accept(p, TOKEN_OPEN_BRACKET)) parse_type_parameters_or_array(p, spec, bracket);
    if (spec->type) return;
    spec->is_alias = parser_accept(p, TOKEN_ASSIGN);
    if (!parser_at_type(p)) parser_unexpected(p, " in type declaration");
    spec->type = parse_type(p);
}

static Spec *parse_spec(Parser *p, TokenKind keyword, const Spec *previous) {
    Spec *spec = ARENA_NEW(p->arena, Spec);
    spec->position = parser_position(p);
    switch (keyword) {
    case TOKEN_IMPORT:
        spec->kind = SPEC_IMPORT;
        parse_import(p, spec);
        break;
    case TOKEN_CONST:
        spec->kind = SPEC_CONSTANT;
        parse_constant(p, spec, previous);
        break;
    case TOKEN_VAR:
        spec->kind = SPEC_VARIABLE;
        parse_variable(p, spec);
        break;
    default:
        spec->kind = SPEC_TYPE;
        parse_type_declaration(p, spec);
        break;
    }
    return spec;
}

void parse_declaration(Parser *p, SpecList *specs) {
    TokenKind keyword = parser_peek(p);
    parser_next(p);
    if (!parser_accept(p, TOKEN_OPEN_PAREN)) {
        ARRAY_PUSH_IN(p->arena, *specs, parse_spec(p, keyword, NULL));
        return;
    }
    Spec *spec = NULL;
    for (bool more = parser_peek(p) != TOKEN_CLOSE_PAREN; more;) {
        spec = parse_spec(p, keyword, spec);
        ARRAY_PUSH_IN(p->arena, *specs, spec);
        more = parser_list_continues(p, TOKEN_SEMICOLON, TOKEN_CLOSE_PAREN, "grouped declaration");
    }
    parser_expect(p, TOKEN_CLOSE_PAREN);
}

static Spec *parse_function(Parser *p) {
    Spec *spec = ARENA_NEW(p->arena, Spec);
    spec->kind = SPEC_FUNCTION;
    parser_next(p);
    if (parser_accept(p, TOKEN_OPEN_PAREN)) {
        FieldSyntaxList receivers = parse_parameters(p, TOKEN_CLOSE_PAREN, NULL);
        if (receivers.count != 1)
            parser_complain(p, parser_position(p),
                            receivers.count ? "method has multiple receivers"
                                            : "method has no receiver");
        spec->receiver = receivers.items;
    }
    Function *function = spec->function = ARENA_NEW(p->arena, Function);
    function->position = spec->position = parser_position(p);
    spec->names = list_of(p, parse_name(p));
    if (parser_accept(p, TOKEN_OPEN_BRACKET)) {
        if (spec->receiver)
            parser_complain(p, spec->position, "syntax error: method must have no type parameters");
        if (parser_peek(p) == TOKEN_CLOSE_BRACKET)
            parser_complain(p, parser_position(p), "syntax error: empty type parameter list");
        spec->type_parameters = parse_parameters(p, TOKEN_CLOSE_BRACKET, NULL);
    }
    function->signature = parse_signature(p);
    if (parser_peek(p) == TOKEN_OPEN_BRACE) function->body = parse_block(p, "");
    return spec;
}

static void parse_top_level(Parser *p, SpecList *specs) {
    TokenKind kind = parser_peek(p);
    const Spec *last = specs->count ? ARRAY_LAST(*specs) : NULL;
    if (kind == TOKEN_IMPORT && last && last->kind != SPEC_IMPORT)
        parser_complain(p, parser_position(p),
                        "syntax error: imports must appear before other declarations");
    if (kind == TOKEN_FUNC)
        ARRAY_PUSH_IN(p->arena, *specs, parse_function(p));
    else if (kind == TOKEN_IMPORT || starts_declaration(kind))
        parse_declaration(p, specs);
    else if (kind == TOKEN_OPEN_BRACE && last && last->function && !last->function->body)
        parser_fail(p, parser_position(p),
                    "syntax error: unexpected semicolon or newline before {");
    else
        parser_fail(p, parser_position(p),
                    "syntax error: non-declaration statement outside function body");
    if (parser_peek(p) != TOKEN_END && !parser_accept(p, TOKEN_SEMICOLON))
        parser_unexpected(p, " after top level declaration");
}

FileSyntax syntax_parse(Syntax *syntax, Text text, Position start, bool needs_package_clause) {
    Parser parser = {.lexer = {syntax, text, start, text.data}, .arena = syntax->arena},
           *p = &parser;
    FileSyntax file = {0};
    lexer_next(&p->lexer);
    if (parser_accept(p, TOKEN_PACKAGE)) {
        file.package_name = parse_name(p);
        if (!parser_accept(p, TOKEN_SEMICOLON)) parser_unexpected(p, " after package clause");
    } else if (needs_package_clause) {
        parser_fail(p, parser_position(p),
                    "syntax error: package statement must be first: add `package main`, or name "
                    "the file .gos");
    }
    while (parser_peek(p) != TOKEN_END) {
        const char *first = p->lexer.token.start;
        p->deepest = 0;
        parse_top_level(p, &file.specs);
        if (p->has_failed) recover_at_declaration(p, first);
    }
    ARRAY_FREE(p->pending);
    return file;
}
