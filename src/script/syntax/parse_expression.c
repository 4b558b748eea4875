// The rules for expressions and types.
#include "script/syntax/parser.h"

Expr *parser_new_expr(Parser *p, ExprKind kind) {
    Expr *expr = ARENA_NEW(p->arena, Expr);
    expr->kind = kind;
    expr->position = expr->start = expr->end = parser_position(p);
    return expr;
}

// A node at the current token that continues `left`.
static Expr *new_suffix(Parser *p, ExprKind kind, const Expr *left) {
    Expr *expr = parser_new_expr(p, kind);
    expr->start = left->start;
    return expr;
}

Expr *parse_name(Parser *p) {
    Expr *expr = parser_new_expr(p, EXPR_NAME);
    expr->name.name = p->lexer.token.name;
    if (!parser_accept(p, TOKEN_NAME)) parser_unexpected(p, ", expected name");
    return parser_finish(p, expr);
}

// An expression inside brackets, where a composite literal cannot be taken for a block.
static Expr *parse_enclosed(Parser *p) {
    bool was_in_header = p->is_in_header;
    p->is_in_header = false;
    Expr *expr = parse_expression(p);
    p->is_in_header = was_in_header;
    return expr;
}

// One token, then whatever `rule` parses.
static Expr *parse_prefixed(Parser *p, ExprKind kind, Expr *(*rule)(Parser *)) {
    Expr *expr = parser_new_expr(p, kind);
    parser_next(p);
    expr->unary.operand = rule(p);
    if (kind == EXPR_PAREN) parser_expect(p, TOKEN_CLOSE_PAREN);
    return parser_finish(p, expr);
}

// After the dot.
static Expr *parse_selector(Parser *p, Expr *operand) {
    Expr *expr = new_suffix(p, EXPR_SELECTOR, operand);
    expr->selector.operand = operand;
    expr->selector.name = p->lexer.token.name;
    if (!parser_accept(p, TOKEN_NAME)) parser_unexpected(p, ", expected name or (");
    return parser_finish(p, expr);
}

// The rest of a list in square brackets whose first item has been read.
static ExprList parse_bracketed_rest(Parser *p, Expr *item, Expr *(*rule)(Parser *)) {
    uint32_t first = p->pending.count;
    ARRAY_PUSH(p->pending, item);
    while (parser_accept(p, TOKEN_COMMA) && parser_peek(p) != TOKEN_CLOSE_BRACKET)
        ARRAY_PUSH(p->pending, rule(p));
    ExprList list;
    list.items = parser_close_list(p, first, &list.count);
    return list;
}

static Expr *parse_type_name_from(Parser *p, Expr *type) {
    if (parser_accept(p, TOKEN_DOT)) type = parse_selector(p, type);
    if (parser_peek(p) != TOKEN_OPEN_BRACKET) return type;
    Expr *instance = new_suffix(p, EXPR_INDEX, type);
    parser_next(p);
    instance->index.operand = type;
    instance->index.indices = parse_bracketed_rest(p, parse_type(p), parse_type);
    parser_expect(p, TOKEN_CLOSE_BRACKET);
    return parser_finish(p, instance);
}

static Expr *parse_type_name(Parser *p) { return parse_type_name_from(p, parse_name(p)); }

Expr *parse_array_rest(Parser *p, Position start, Expr *length) {
    Expr *array = parser_new_expr(p, EXPR_ARRAY_TYPE);
    array->position = array->start = start;
    parser_expect(p, TOKEN_CLOSE_BRACKET);
    array->container.key = length;
    array->container.element = parse_type(p);
    return parser_finish(p, array);
}

static Expr *parse_array_length(Parser *p) {
    if (parser_peek(p) == TOKEN_CLOSE_BRACKET) return NULL;
    if (parser_peek(p) != TOKEN_ELLIPSIS) return parse_enclosed(p);
    Expr *dots = parser_new_expr(p, EXPR_ELLIPSIS);
    parser_next(p);
    return parser_finish(p, dots);
}

// At the bracket of `name []T`, `name [N]T` or the generic type `name[A, B]`.
static FieldSyntax parse_array_field_or_instance(Parser *p, Expr *name) {
    Expr *instance = new_suffix(p, EXPR_INDEX, name);
    parser_next(p);
    Expr *first = parse_array_length(p);
    if (!first) return (FieldSyntax){name, parse_array_rest(p, instance->position, NULL)};
    instance->index.operand = name;
    instance->index.indices = parse_bracketed_rest(p, first, parse_enclosed);
    bool is_single = instance->index.indices.count == 1 && p->previous_end == first->end;
    parser_expect(p, TOKEN_CLOSE_BRACKET);
    if (!is_single || !parser_at_type(p)) return (FieldSyntax){.type = parser_finish(p, instance)};
    *instance = (Expr){EXPR_ARRAY_TYPE, instance->position, instance->position,
                       .container = {first, parse_type(p)}};
    return (FieldSyntax){name, parser_finish(p, instance)};
}

static Expr *parse_term(Parser *p) {
    return parser_peek(p) == TOKEN_TILDE ? parse_prefixed(p, EXPR_TILDE, parse_type)
                                         : parse_type(p);
}

static Expr *parse_union_from(Parser *p, Expr *left) {
    int depth = p->depth;
    while (parser_at_operator(p, OPERATOR_OR)) {
        Expr *both = new_suffix(p, EXPR_BINARY, left);
        parser_next(p);
        parser_descend(p);
        both->binary.op = OPERATOR_OR;
        both->binary.left = left;
        both->binary.right = parse_term(p);
        left = parser_finish(p, both);
    }
    p->depth = depth;
    return left;
}

// One item of a parameter list. A lone name comes back as `name`, though it may be a type.
static FieldSyntax parse_parameter(Parser *p, Expr *name, bool is_constrained) {
    if (!name && parser_peek(p) == TOKEN_NAME) name = parse_name(p);
    FieldSyntax field = {name};
    TokenKind kind = parser_peek(p);
    if (name && kind == TOKEN_OPEN_BRACKET)
        field = parse_array_field_or_instance(p, name);
    else if (name && kind == TOKEN_DOT)
        field = (FieldSyntax){.type = parse_type_name_from(p, name)};
    else if (kind == TOKEN_ELLIPSIS)
        field.type = parse_prefixed(p, EXPR_ELLIPSIS, parse_type);
    else if (parser_at_type(p) || (is_constrained && kind == TOKEN_TILDE))
        field.type = parse_term(p);
    else if (!name)
        parser_unexpected(p, is_constrained ? ", expected ]" : ", expected )");
    if (is_constrained && field.type) field.type = parse_union_from(p, field.type);
    return field;
}

// Decides whether the lone names of a list are names or types.
static void distribute_types(Parser *p, FieldSyntaxList list, bool needs_names) {
    bool is_named = needs_names;
    ARRAY_EACH (field, list) is_named |= field->name && field->type;
    Expr *type = NULL;
    for (uint32_t i = list.count; i-- > 0;) {
        FieldSyntax *field = &list.items[i];
        if (!is_named) {
            if (!field->type) *field = (FieldSyntax){.type = field->name};
        } else if (!field->name) {
            parser_fail(p, field->type->start,
                        needs_names ? "syntax error: missing type parameter name"
                                    : "syntax error: missing parameter name");
        } else if (!field->type && !type) {
            parser_fail(p, field->name->start,
                        needs_names ? "syntax error: missing type constraint"
                                    : "syntax error: missing parameter type");
        } else {
            type = field->type = field->type ? field->type : type;
        }
    }
}

FieldSyntaxList parse_parameters(Parser *p, TokenKind close, const FieldSyntax *first) {
    FieldSyntaxList list = {0};
    bool is_constrained = close == TOKEN_CLOSE_BRACKET;
    for (bool more = first || parser_peek(p) != close; more; first = NULL) {
        ARRAY_PUSH_IN(p->arena, list,
                      first && first->type
                          ? *first
                          : parse_parameter(p, first ? first->name : NULL, is_constrained));
        more = parser_list_continues(p, TOKEN_COMMA, close, "parameter list");
    }
    if (!p->has_failed) distribute_types(p, list, is_constrained);
    parser_expect(p, close);
    return list;
}

Expr *parse_signature(Parser *p) {
    Expr *expr = parser_new_expr(p, EXPR_FUNCTION_TYPE);
    parser_expect(p, TOKEN_OPEN_PAREN);
    expr->signature.parameters = parse_parameters(p, TOKEN_CLOSE_PAREN, NULL);
    if (parser_accept(p, TOKEN_OPEN_PAREN))
        expr->signature.results = parse_parameters(p, TOKEN_CLOSE_PAREN, NULL);
    else if (parser_at_type(p))
        ARRAY_PUSH_IN(p->arena, expr->signature.results, (FieldSyntax){.type = parse_type(p)});
    return parser_finish(p, expr);
}

static void parse_struct_fields(Parser *p, FieldSyntaxList *fields) {
    uint32_t first = fields->count;
    FieldSyntax field = {0};
    if (parser_at_operator(p, OPERATOR_MULTIPLY)) {
        field.type = parse_prefixed(p, EXPR_DEREFERENCE, parse_type_name);
    } else if (parser_peek(p) != TOKEN_NAME) {
        parser_unexpected(p, ", expected field name or embedded type");
    } else {
        Expr *name = parse_name(p);
        TokenKind kind = parser_peek(p);
        if (kind == TOKEN_OPEN_BRACKET) {
            field = parse_array_field_or_instance(p, name);
        } else if (kind == TOKEN_DOT || kind == TOKEN_LITERAL || kind == TOKEN_SEMICOLON ||
                   kind == TOKEN_CLOSE_BRACE) {
            field.type = parse_type_name_from(p, name);
        } else {
            for (; parser_accept(p, TOKEN_COMMA); name = parse_name(p))
                ARRAY_PUSH_IN(p->arena, *fields, (FieldSyntax){name});
            field = (FieldSyntax){name, parse_type(p)};
        }
    }
    if (parser_peek(p) == TOKEN_LITERAL) {
        if (p->lexer.token.literal == LITERAL_STRING)
            field.tag = p->lexer.token.string;
        else
            parser_complain(p, parser_position(p),
                            "syntax error: struct field tag must be a string");
        parser_next(p);
    }
    for (uint32_t i = first; i < fields->count; i++)
        fields->items[i] = (FieldSyntax){fields->items[i].name, field.type, field.tag};
    ARRAY_PUSH_IN(p->arena, *fields, field);
}

static void parse_interface_element(Parser *p, FieldSyntaxList *fields) {
    Expr *name = parser_peek(p) == TOKEN_NAME ? parse_name(p) : NULL;
    FieldSyntax field = {0};
    if (name && parser_peek(p) == TOKEN_OPEN_PAREN)
        field = (FieldSyntax){name, parse_signature(p)};
    else
        field.type = parse_union_from(p, name ? parse_type_name_from(p, name) : parse_term(p));
    ARRAY_PUSH_IN(p->arena, *fields, field);
}

static Expr *parse_braced_type(Parser *p, bool is_struct) {
    Expr *expr = parser_new_expr(p, is_struct ? EXPR_STRUCT_TYPE : EXPR_INTERFACE_TYPE);
    parser_next(p);
    parser_expect(p, TOKEN_OPEN_BRACE);
    for (bool more = parser_peek(p) != TOKEN_CLOSE_BRACE; more;) {
        (is_struct ? parse_struct_fields : parse_interface_element)(p, &expr->fields);
        more = parser_list_continues(p, TOKEN_SEMICOLON, TOKEN_CLOSE_BRACE,
                                     is_struct ? "struct type" : "interface type");
    }
    parser_expect(p, TOKEN_CLOSE_BRACE);
    return parser_finish(p, expr);
}

static Expr *parse_map_type(Parser *p) {
    Expr *expr = parser_new_expr(p, EXPR_MAP_TYPE);
    parser_next(p);
    parser_expect(p, TOKEN_OPEN_BRACKET);
    expr->container.key = parse_type(p);
    parser_expect(p, TOKEN_CLOSE_BRACKET);
    expr->container.element = parse_type(p);
    return parser_finish(p, expr);
}

static Expr *parse_function_type(Parser *p) {
    Position start = parser_position(p);
    parser_next(p);
    if (parser_peek(p) == TOKEN_OPEN_BRACKET)
        parser_fail(p, parser_position(p),
                    "syntax error: function type must have no type parameters");
    Expr *expr = parse_signature(p);
    expr->position = expr->start = start;
    return expr;
}

bool parser_at_type(const Parser *p) {
    switch (parser_peek(p)) {
    case TOKEN_NAME:
    case TOKEN_OPEN_PAREN:
    case TOKEN_OPEN_BRACKET:
    case TOKEN_FUNC:
    case TOKEN_MAP:
    case TOKEN_STRUCT:
    case TOKEN_INTERFACE:
    case TOKEN_CHAN:
    case TOKEN_ARROW: return true;
    default: return parser_at_operator(p, OPERATOR_MULTIPLY);
    }
}

static Expr *parse_type_unguarded(Parser *p) {
    Position start = parser_position(p);
    switch (parser_peek(p)) {
    case TOKEN_NAME: return parse_type_name(p);
    case TOKEN_OPEN_PAREN: return parse_prefixed(p, EXPR_PAREN, parse_type);
    case TOKEN_OPEN_BRACKET:
        parser_next(p);
        return parse_array_rest(p, start, parse_array_length(p));
    case TOKEN_FUNC: return parse_function_type(p);
    case TOKEN_MAP: return parse_map_type(p);
    case TOKEN_STRUCT: return parse_braced_type(p, true);
    case TOKEN_INTERFACE: return parse_braced_type(p, false);
    case TOKEN_CHAN: parser_refuse_channels(p); break;
    default:
        if (parser_at_operator(p, OPERATOR_MULTIPLY))
            return parse_prefixed(p, EXPR_DEREFERENCE, parse_type);
        parser_unexpected(p, ", expected type");
    }
    return parser_new_expr(p, EXPR_LITERAL);
}

Expr *parse_type(Parser *p) {
    parser_descend(p);
    Expr *type = parse_type_unguarded(p);
    p->depth--;
    return type;
}

static Expr *parse_composite(Parser *p, Expr *type);

static Expr *parse_element(Parser *p) {
    return parser_peek(p) == TOKEN_OPEN_BRACE ? parse_composite(p, NULL) : parse_enclosed(p);
}

static Expr *parse_composite(Parser *p, Expr *type) {
    Expr *expr = type ? new_suffix(p, EXPR_COMPOSITE, type) : parser_new_expr(p, EXPR_COMPOSITE);
    parser_next(p);
    parser_descend(p);
    uint32_t first = p->pending.count;
    for (bool more = parser_peek(p) != TOKEN_CLOSE_BRACE; more;) {
        Expr *item = parse_element(p);
        bool is_key = parser_accept(p, TOKEN_COLON);
        ARRAY_PUSH(p->pending, is_key ? item : NULL);
        ARRAY_PUSH(p->pending, is_key ? parse_element(p) : item);
        more = parser_list_continues(p, TOKEN_COMMA, TOKEN_CLOSE_BRACE, "composite literal");
    }
    p->depth--;
    parser_expect(p, TOKEN_CLOSE_BRACE);
    uint32_t count = (p->pending.count - first) / 2;
    expr->composite.type = type;
    expr->composite.count = count;
    expr->composite.elements = ARENA_ARRAY(p->arena, Element, count);
    for (uint32_t i = 0; i < count; i++)
        expr->composite.elements[i] =
            (Element){p->pending.items[first + 2 * i], p->pending.items[first + 2 * i + 1]};
    p->pending.count = first;
    return parser_finish(p, expr);
}

static Expr *parse_function_literal(Parser *p) {
    Expr *signature = parse_type(p);
    if (parser_peek(p) != TOKEN_OPEN_BRACE) return signature;
    Expr *expr = parser_new_expr(p, EXPR_FUNCTION);
    expr->function = ARENA_NEW(p->arena, Function);
    expr->function->position = expr->position = expr->start = signature->start;
    expr->function->signature = signature;
    expr->function->body = parse_block(p, "");
    return parser_finish(p, expr);
}

static Expr *parse_operand(Parser *p) {
    const Token *token = &p->lexer.token;
    if (token->kind == TOKEN_NAME) return parse_name(p);
    if (token->kind == TOKEN_OPEN_PAREN) return parse_prefixed(p, EXPR_PAREN, parse_enclosed);
    if (token->kind == TOKEN_FUNC) return parse_function_literal(p);
    if (parser_at_type(p)) return parse_type(p);
    Expr *expr = parser_new_expr(p, EXPR_LITERAL);
    expr->literal.kind = token->literal;
    expr->literal.rune = token->rune;
    expr->literal.text = token->literal == LITERAL_STRING
                             ? token->string
                             : (Text){token->start, (size_t)(token->end - token->start)};
    if (!parser_accept(p, TOKEN_LITERAL)) parser_unexpected(p, ", expected expression");
    return parser_finish(p, expr);
}

static Expr *parse_call(Parser *p, Expr *callee) {
    Expr *expr = new_suffix(p, EXPR_CALL, callee);
    parser_next(p);
    uint32_t first = p->pending.count;
    for (bool more = parser_peek(p) != TOKEN_CLOSE_PAREN; more && !expr->call.spread;) {
        ARRAY_PUSH(p->pending, parse_enclosed(p));
        expr->call.spread = parser_accept(p, TOKEN_ELLIPSIS);
        more = parser_list_continues(p, TOKEN_COMMA, TOKEN_CLOSE_PAREN, "argument list");
    }
    parser_expect(p, TOKEN_CLOSE_PAREN);
    expr->call.callee = callee;
    expr->call.arguments.items = parser_close_list(p, first, &expr->call.arguments.count);
    return parser_finish(p, expr);
}

static void parse_slice_bounds(Parser *p, Expr *expr) {
    if (parser_peek(p) != TOKEN_COLON && parser_peek(p) != TOKEN_CLOSE_BRACKET)
        expr->slice.high = parse_enclosed(p);
    if (!parser_accept(p, TOKEN_COLON)) return;
    if (!expr->slice.high)
        parser_complain(p, parser_position(p), "middle index required in 3-index slice");
    if (parser_peek(p) != TOKEN_CLOSE_BRACKET)
        expr->slice.max = parse_enclosed(p);
    else
        parser_complain(p, parser_position(p), "final index required in 3-index slice");
}

static Expr *parse_index_or_slice(Parser *p, Expr *operand) {
    Expr *expr = new_suffix(p, EXPR_INDEX, operand);
    parser_next(p);
    if (parser_peek(p) == TOKEN_CLOSE_BRACKET) parser_unexpected(p, ", expected operand");
    Expr *first = parser_peek(p) == TOKEN_COLON ? NULL : parse_enclosed(p);
    if (parser_accept(p, TOKEN_COLON)) {
        expr->kind = EXPR_SLICE;
        expr->slice.operand = operand;
        expr->slice.low = first;
        parse_slice_bounds(p, expr);
    } else {
        expr->index.operand = operand;
        expr->index.indices = parse_bracketed_rest(p, first, parse_enclosed);
    }
    parser_expect(p, TOKEN_CLOSE_BRACKET);
    return parser_finish(p, expr);
}

// After the dot. `x.(type)` is an assertion with no type.
static Expr *parse_assertion(Parser *p, Expr *operand) {
    Expr *expr = new_suffix(p, EXPR_ASSERTION, operand);
    parser_next(p);
    expr->assertion.operand = operand;
    if (!parser_accept(p, TOKEN_TYPE)) expr->assertion.type = parse_type(p);
    parser_expect(p, TOKEN_CLOSE_PAREN);
    return parser_finish(p, expr);
}

static bool starts_composite(Parser *p, Expr *operand) {
    ExprKind kind = syntax_unparen(operand)->kind;
    bool is_named = kind == EXPR_NAME || kind == EXPR_SELECTOR || kind == EXPR_INDEX;
    bool starts =
        is_named ? !p->is_in_header
                 : kind == EXPR_ARRAY_TYPE || kind == EXPR_MAP_TYPE || kind == EXPR_STRUCT_TYPE;
    if (starts && operand->kind == EXPR_PAREN)
        parser_complain(p, parser_position(p),
                        "syntax error: cannot parenthesize type in composite literal");
    return starts;
}

static Expr *parse_suffixes(Parser *p, Expr *expr) {
    for (;; parser_lengthen_chain(p)) {
        TokenKind kind = parser_peek(p);
        if (parser_accept(p, TOKEN_DOT))
            expr = parser_peek(p) == TOKEN_OPEN_PAREN ? parse_assertion(p, expr)
                                                      : parse_selector(p, expr);
        else if (kind == TOKEN_OPEN_PAREN)
            expr = parse_call(p, expr);
        else if (kind == TOKEN_OPEN_BRACKET)
            expr = parse_index_or_slice(p, expr);
        else if (kind == TOKEN_OPEN_BRACE && starts_composite(p, expr))
            expr = parse_composite(p, expr);
        else
            return expr;
    }
}

static Expr *parse_binary(Parser *p, Expr *operand, int precedence);

enum { UNARY_PRECEDENCE = 6 };

static Expr *parse_unary_operand(Parser *p) { return parse_binary(p, NULL, UNARY_PRECEDENCE); }

static Expr *parse_unary(Parser *p) {
    if (parser_peek(p) == TOKEN_TILDE) return parse_prefixed(p, EXPR_TILDE, parse_unary_operand);
    Operator op = parser_peek(p) == TOKEN_OPERATOR ? p->lexer.token.op : OPERATOR_NONE;
    if (op == OPERATOR_MULTIPLY) return parse_prefixed(p, EXPR_DEREFERENCE, parse_unary_operand);
    if (op != OPERATOR_ADD && op != OPERATOR_SUBTRACT && op != OPERATOR_XOR && op != OPERATOR_NOT &&
        op != OPERATOR_AND)
        return parse_suffixes(p, parse_operand(p));
    Expr *expr = parse_prefixed(p, EXPR_UNARY, parse_unary_operand);
    expr->unary.op = op == OPERATOR_AND ? OPERATOR_ADDRESS : op;
    return expr;
}

static int precedence_of(Operator op) {
    if (op == OPERATOR_NOT) return 0;
    if (op == OPERATOR_LOGICAL_OR) return 1;
    if (op == OPERATOR_LOGICAL_AND) return 2;
    if (op >= OPERATOR_EQUAL) return 3;
    return op == OPERATOR_ADD || op == OPERATOR_SUBTRACT || op == OPERATOR_OR || op == OPERATOR_XOR
               ? 4
               : 5;
}

// Operators that bind tighter than `precedence`. `operand` is the first operand, if it was read.
static Expr *parse_binary(Parser *p, Expr *operand, int precedence) {
    int outer_deepest = p->deepest;
    p->deepest = 0;
    parser_descend(p);
    Expr *left = operand ? parse_suffixes(p, operand) : parse_unary(p);
    while (parser_peek(p) == TOKEN_OPERATOR && precedence_of(p->lexer.token.op) > precedence) {
        Expr *expr = new_suffix(p, EXPR_BINARY, left);
        expr->binary.op = p->lexer.token.op;
        parser_next(p);
        parser_lengthen_chain(p);
        expr->binary.left = left;
        expr->binary.right = parse_binary(p, NULL, precedence_of(expr->binary.op));
        left = parser_finish(p, expr);
    }
    p->depth--;
    p->deepest = p->has_failed ? 0 : MAX(p->deepest, outer_deepest);
    return left;
}

Expr *parse_expression(Parser *p) { return parse_binary(p, NULL, 0); }
Expr *parse_expression_from(Parser *p, Expr *operand) { return parse_binary(p, operand, 0); }

ExprList parse_expression_list(Parser *p) {
    uint32_t first = p->pending.count;
    do ARRAY_PUSH(p->pending, parse_expression(p));
    while (parser_accept(p, TOKEN_COMMA));
    ExprList list;
    list.items = parser_close_list(p, first, &list.count);
    return list;
}
