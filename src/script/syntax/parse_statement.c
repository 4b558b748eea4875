// The rules for statements.
#include "script/syntax/parser.h"

static Stmt *parse_statement(Parser *p);

static Stmt *new_stmt(Parser *p, StmtKind kind) {
    Stmt *stmt = ARENA_NEW(p->arena, Stmt);
    stmt->kind = kind;
    stmt->position = parser_position(p);
    return stmt;
}

// A statement that starts with the current keyword.
static Stmt *begin_stmt(Parser *p, StmtKind kind) {
    Stmt *stmt = new_stmt(p, kind);
    parser_next(p);
    return stmt;
}

static bool at_list_end(const Parser *p) {
    TokenKind kind = parser_peek(p);
    return kind == TOKEN_END || kind == TOKEN_CLOSE_BRACE || kind == TOKEN_CASE ||
           kind == TOKEN_DEFAULT;
}

static StmtList parse_statements(Parser *p) {
    uint32_t first = p->pending.count;
    while (!at_list_end(p)) {
        if (parser_accept(p, TOKEN_SEMICOLON)) continue;
        const char *start = p->lexer.token.start;
        ARRAY_PUSH(p->pending, parse_statement(p));
        if (!parser_accept(p, TOKEN_SEMICOLON) && parser_peek(p) != TOKEN_CLOSE_BRACE)
            parser_unexpected(p, " at end of statement");
        if (p->has_failed) parser_recover(p, start);
    }
    StmtList list;
    list.items = parser_close_list(p, first, &list.count);
    return list;
}

Stmt *parse_block(Parser *p, const char *context) {
    Stmt *stmt = new_stmt(p, STMT_BLOCK);
    bool was_in_header = p->is_in_header;
    p->is_in_header = false;
    if (!parser_accept(p, TOKEN_OPEN_BRACE)) parser_unexpected(p, context);
    stmt->block = parse_statements(p);
    stmt->end = parser_position(p);
    parser_expect(p, TOKEN_CLOSE_BRACE);
    p->is_in_header = was_in_header;
    return stmt;
}

static Stmt *parse_range(Parser *p, ExprList left, bool define) {
    Stmt *stmt = begin_stmt(p, STMT_RANGE);
    if (left.count > 2)
        parser_complain(p, left.items[2]->start,
                        "range clause permits at most two iteration variables");
    stmt->range.key = left.count > 0 ? left.items[0] : NULL;
    stmt->range.value = left.count > 1 ? left.items[1] : NULL;
    stmt->range.define = define;
    stmt->range.operand = parse_expression(p);
    return stmt;
}

static Stmt *parse_update(Parser *p, ExprList left) {
    Stmt *stmt = new_stmt(p, STMT_ASSIGN);
    stmt->assign.left = left;
    stmt->assign.op = p->lexer.token.op;
    stmt->assign.is_step = parser_peek(p) == TOKEN_STEP;
    Expr *right = NULL;
    if (stmt->assign.is_step) {
        right = parser_new_expr(p, EXPR_LITERAL);
        right->literal.text = TEXT("1");
    }
    parser_next(p);
    if (!right) right = parse_expression(p);
    stmt->assign.right = (ExprList){arena_copy(p->arena, &right, sizeof right), 1};
    return stmt;
}

static Stmt *parse_simple(Parser *p, bool may_range) {
    if (may_range && parser_peek(p) == TOKEN_RANGE) return parse_range(p, (ExprList){0}, false);
    ExprList left = parse_expression_list(p);
    TokenKind kind = parser_peek(p);
    if (kind == TOKEN_ASSIGN || kind == TOKEN_DEFINE) {
        Stmt *stmt = begin_stmt(p, kind == TOKEN_DEFINE ? STMT_DEFINE : STMT_ASSIGN);
        if (may_range && parser_peek(p) == TOKEN_RANGE)
            return parse_range(p, left, kind == TOKEN_DEFINE);
        stmt->assign.left = left;
        stmt->assign.right = parse_expression_list(p);
        return stmt;
    }
    if (left.count > 1)
        parser_unexpected(p, ", expected := or = or comma");
    else if (kind == TOKEN_OPERATOR_ASSIGN || kind == TOKEN_STEP)
        return parse_update(p, left);
    Stmt *stmt = new_stmt(p, STMT_EXPRESSION);
    stmt->expression = left.items[0];
    stmt->position = stmt->expression->start;
    return stmt;
}

static Stmt *parse_simple_or_labeled(Parser *p) {
    Stmt *stmt = parse_simple(p, false);
    if (stmt->kind != STMT_EXPRESSION || stmt->expression->kind != EXPR_NAME ||
        !parser_accept(p, TOKEN_COLON))
        return stmt;
    stmt->kind = STMT_LABELED;
    stmt->labeled.label = stmt->expression->name.name;
    bool is_empty = parser_peek(p) == TOKEN_CLOSE_BRACE || parser_peek(p) == TOKEN_SEMICOLON;
    if (!is_empty && at_list_end(p))
        parser_fail(p, stmt->position, "syntax error: missing statement after label");
    stmt->labeled.body = is_empty ? new_stmt(p, STMT_EMPTY) : parse_statement(p);
    return stmt;
}

// What stands between `if`, `for` or `switch` and the brace. Each part may be NULL.
typedef struct Header {
    Stmt *init, *condition, *post;
} Header;

static Header parse_header_parts(Parser *p, bool is_loop) {
    Header header = {0};
    if (parser_peek(p) == TOKEN_OPEN_BRACE) return header;
    if (parser_peek(p) == TOKEN_VAR)
        parser_fail(p, parser_position(p),
                    "syntax error: var declaration not allowed in initializer: use :=");
    if (parser_peek(p) != TOKEN_SEMICOLON) header.condition = parse_simple(p, is_loop);
    if (parser_peek(p) != TOKEN_SEMICOLON ||
        (header.condition && header.condition->kind == STMT_RANGE))
        return header;
    Position semicolon = parser_position(p);
    bool is_newline = *p->lexer.token.start != ';';
    parser_next(p);
    header = (Header){.init = header.condition};
    if (parser_peek(p) == TOKEN_OPEN_BRACE && is_loop)
        parser_unexpected(p, ", expected for loop condition");
    if (parser_peek(p) == TOKEN_OPEN_BRACE && is_newline) p->previous_end = semicolon;
    if (parser_peek(p) != (is_loop ? TOKEN_SEMICOLON : TOKEN_OPEN_BRACE))
        header.condition = parse_simple(p, false);
    if (!is_loop) return header;
    parser_expect(p, TOKEN_SEMICOLON);
    if (parser_peek(p) != TOKEN_OPEN_BRACE) header.post = parse_simple(p, false);
    if (header.post && header.post->kind == STMT_DEFINE)
        parser_complain(p, header.post->position,
                        "syntax error: cannot declare in post statement of for loop");
    return header;
}

static Header parse_header(Parser *p, bool is_loop) {
    p->is_in_header = true;
    Header header = parse_header_parts(p, is_loop);
    p->is_in_header = false;
    return header;
}

static Expr *condition_of(Parser *p, const Stmt *stmt) {
    if (!stmt || stmt->kind == STMT_EXPRESSION) return stmt ? stmt->expression : NULL;
    bool is_assignment = stmt->kind == STMT_ASSIGN && !stmt->assign.op;
    parser_complain(p, stmt->position,
                    is_assignment ? "syntax error: cannot use assignment as value: did you mean ==?"
                                  : "syntax error: cannot use statement as value");
    return NULL;
}

static Stmt *parse_if(Parser *p) {
    Stmt *stmt = begin_stmt(p, STMT_IF);
    Header header = parse_header(p, false);
    if (!header.condition) {
        bool is_newline =
            header.init && p->lexer.text.data[p->previous_end - p->lexer.start - 1] != ';';
        parser_fail(p, p->previous_end,
                    is_newline ? "syntax error: unexpected newline, expected { after if clause"
                               : "syntax error: missing condition in if statement");
    }
    stmt->branch.init = header.init;
    stmt->branch.condition = condition_of(p, header.condition);
    stmt->branch.then = parse_block(p, ", expected { after if clause");
    if (!parser_accept(p, TOKEN_ELSE)) return stmt;
    if (parser_peek(p) != TOKEN_IF && parser_peek(p) != TOKEN_OPEN_BRACE)
        parser_fail(p, parser_position(p),
                    "syntax error: else must be followed by if or statement block");
    stmt->branch.otherwise = parse_statement(p);
    return stmt;
}

static Stmt *parse_for(Parser *p) {
    static const char context[] = ", expected { after for clause";
    Stmt *stmt = begin_stmt(p, STMT_FOR);
    Header header = parse_header(p, true);
    if (header.condition && header.condition->kind == STMT_RANGE) {
        header.condition->position = stmt->position;
        header.condition->range.body = parse_block(p, context);
        return header.condition;
    }
    stmt->loop.init = header.init;
    stmt->loop.condition = condition_of(p, header.condition);
    stmt->loop.post = header.post;
    stmt->loop.body = parse_block(p, context);
    return stmt;
}

// Makes `stmt` a type switch if `guard` is `v.(type)` or `x := v.(type)`.
static bool take_type_guard(Parser *p, Stmt *stmt, const Stmt *guard) {
    Expr *value = guard->kind == STMT_EXPRESSION ? guard->expression : NULL, *variable = NULL;
    if (guard->kind == STMT_DEFINE && guard->assign.left.count == 1 &&
        guard->assign.right.count == 1) {
        variable = guard->assign.left.items[0];
        value = guard->assign.right.items[0];
    }
    if (!value || value->kind != EXPR_ASSERTION || value->assertion.type) return false;
    if (variable && variable->kind != EXPR_NAME)
        parser_complain(p, variable->start, "syntax error: invalid variable name in type switch");
    stmt->kind = STMT_TYPE_SWITCH;
    stmt->choice.subject = value->assertion.operand;
    stmt->choice.variable = variable;
    return true;
}

static Stmt *parse_switch(Parser *p) {
    Stmt *stmt = begin_stmt(p, STMT_SWITCH);
    Header header = parse_header(p, false);
    stmt->choice.init = header.init;
    if (header.condition && !take_type_guard(p, stmt, header.condition))
        stmt->choice.subject = condition_of(p, header.condition);
    if (!parser_accept(p, TOKEN_OPEN_BRACE))
        parser_unexpected(p, ", expected { after switch clause");
    ARRAY(Clause) clauses = {0};
    while (parser_peek(p) != TOKEN_CLOSE_BRACE && parser_peek(p) != TOKEN_END) {
        Clause clause = {parser_position(p)};
        if (parser_accept(p, TOKEN_CASE))
            clause.values = parse_expression_list(p);
        else if (!parser_accept(p, TOKEN_DEFAULT))
            parser_unexpected(p, ", expected case or default or }");
        parser_expect(p, TOKEN_COLON);
        clause.body = parse_statements(p);
        ARRAY_PUSH_IN(p->arena, clauses, clause);
    }
    stmt->choice.clauses = clauses.items;
    stmt->choice.count = clauses.count;
    stmt->end = parser_position(p);
    parser_expect(p, TOKEN_CLOSE_BRACE);
    return stmt;
}

static Stmt *statement_of_spec(Parser *p, const Spec *spec) {
    Stmt *stmt = new_stmt(p, spec->kind == SPEC_VARIABLE ? STMT_VAR : STMT_DECLARATION);
    stmt->position = spec->position;
    if (stmt->kind == STMT_DECLARATION) {
        stmt->spec = spec;
        return stmt;
    }
    stmt->assign.left = spec->names;
    stmt->assign.type = spec->type;
    stmt->assign.right = spec->values;
    return stmt;
}

static Stmt *parse_local_declaration(Parser *p) {
    Position start = parser_position(p);
    SpecList specs = {0};
    parse_declaration(p, &specs);
    if (specs.count == 1) return statement_of_spec(p, specs.items[0]);
    Stmt *group = new_stmt(p, STMT_BLOCK);
    group->position = start;
    group->is_group = true;
    group->block = (StmtList){ARENA_ARRAY(p->arena, Stmt *, specs.count), specs.count};
    for (uint32_t i = 0; i < specs.count; i++)
        group->block.items[i] = statement_of_spec(p, specs.items[i]);
    return group;
}

static Stmt *parse_jump(Parser *p, StmtKind kind) {
    Stmt *stmt = begin_stmt(p, kind);
    if (kind == STMT_GOTO || parser_peek(p) == TOKEN_NAME)
        stmt->jump.label = parse_name(p)->name.name;
    return stmt;
}

static Stmt *parse_return(Parser *p) {
    Stmt *stmt = begin_stmt(p, STMT_RETURN);
    if (parser_peek(p) != TOKEN_SEMICOLON && parser_peek(p) != TOKEN_CLOSE_BRACE)
        stmt->results = parse_expression_list(p);
    return stmt;
}

static Stmt *parse_defer(Parser *p) {
    Stmt *stmt = begin_stmt(p, STMT_DEFER);
    stmt->expression = parse_expression(p);
    if (stmt->expression->kind == EXPR_PAREN)
        parser_complain(p, stmt->expression->start,
                        "expression in defer must not be parenthesized");
    return stmt;
}

static Stmt *parse_statement_unguarded(Parser *p) {
    switch (parser_peek(p)) {
    case TOKEN_VAR:
    case TOKEN_CONST:
    case TOKEN_TYPE: return parse_local_declaration(p);
    case TOKEN_OPEN_BRACE: return parse_block(p, "");
    case TOKEN_IF: return parse_if(p);
    case TOKEN_FOR: return parse_for(p);
    case TOKEN_SWITCH: return parse_switch(p);
    case TOKEN_BREAK: return parse_jump(p, STMT_BREAK);
    case TOKEN_CONTINUE: return parse_jump(p, STMT_CONTINUE);
    case TOKEN_GOTO: return parse_jump(p, STMT_GOTO);
    case TOKEN_FALLTHROUGH: return begin_stmt(p, STMT_FALLTHROUGH);
    case TOKEN_RETURN: return parse_return(p);
    case TOKEN_DEFER: return parse_defer(p);
    case TOKEN_GO:
        parser_fail(p, parser_position(p),
                    "goroutines are not available in GoScript: call the function directly, or keep "
                    "its progress in a field and advance it each step");
        break;
    case TOKEN_SELECT:
        parser_fail(p, parser_position(p),
                    "select is not available in GoScript, which has no channels: test each "
                    "condition with if or switch on every step");
        break;
    case TOKEN_ELSE:
        parser_unexpected(p, ": else must be on the same line as the } before it");
        break;
    case TOKEN_END: break;
    default: return parse_simple_or_labeled(p);
    }
    return new_stmt(p, STMT_EMPTY);
}

static Stmt *parse_statement(Parser *p) {
    parser_descend(p);
    Stmt *stmt = parse_statement_unguarded(p);
    p->depth--;
    if (p->has_failed) p->deepest = 0;
    return stmt;
}
