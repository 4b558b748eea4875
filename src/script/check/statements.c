// Checking statements.
#include "script/check/flow.h"

// What the place of a statement allows.
typedef struct Place {
    const Name *label;
    const char *fallthrough_fault; // NULL where it may fall through
} Place;

static const char out_of_place[] = "fallthrough statement out of place";

static void check_statement(Checker *c, Stmt *stmt, Place place);

static void check_optional(Checker *c, Stmt *stmt) {
    if (stmt) check_statement(c, stmt, (Place){NULL, out_of_place});
}

static void check_list(Checker *c, StmtList list, Block block, const char *fallthrough_fault) {
    Flow *flow = c->context.flow;
    Block outer = flow->block;
    flow->block = block;
    for (uint32_t i = 0; i < list.count; i++) {
        const Stmt *inner = list.items[i];
        check_statement(c, list.items[i],
                        (Place){NULL, i + 1 == list.count ? fallthrough_fault : out_of_place});
        while (inner->kind == STMT_LABELED) inner = inner->labeled.body;
        bool declares =
            inner->kind == STMT_VAR || inner->kind == STMT_DEFINE ||
            (inner->is_group && inner->block.count && inner->block.items[0]->kind == STMT_VAR);
        if (declares) flow->block.last_variable = inner->position;
    }
    flow->block = outer;
}

static void check_block(Checker *c, Stmt *stmt) {
    if (stmt->is_group) {
        for (uint32_t i = 0; i < stmt->block.count; i++) check_optional(c, stmt->block.items[i]);
        return;
    }
    uint32_t outer = scope_open(c);
    check_list(c, stmt->block, (Block){stmt->position, stmt->end}, out_of_place);
    scope_close(c, outer);
}

// An expression that is evaluated only for its effect. `keyword` is NULL or "defer".
static void check_effect(Checker *c, Expr *expr, const char *keyword) {
    Operand x;
    check_anything(c, &x, expr, NULL);
    const Expr *call = syntax_unparen(expr);
    bool is_call = call->kind == EXPR_CALL && !call->call.callee->is_type;
    if (x.mode == MODE_INVALID ||
        (is_call && (!call->call.builtin || check_builtin_is_statement(call->call.builtin))))
        return;
    if (keyword)
        check_refuse(
            c, &x, is_call ? "%s discards result of %E" : "expression in %s must be function call",
            keyword, expr);
    else if (x.mode < MODE_CONSTANT)
        check_is_value(c, &x);
    else
        check_refuse(c, &x, "%O is not used", &x);
}

static void check_defer(Checker *c, Stmt *stmt) {
    check_effect(c, stmt->expression, "defer");
    for (Function *function = c->context.function; function;
         function = function->is_range_body ? function->parent : NULL)
        function->has_defer = true;
}

static void check_condition(Checker *c, Expr *expr, const char *keyword) {
    Operand x;
    check_expression(c, &x, expr);
    if (x.mode == MODE_INVALID) return;
    if (in_dialect(c)) dialect_coerce(c, &x, c->basics[TYPE_BOOL]);
    if (type_set_is_all(c, x.type, KINDS_BOOL))
        check_give_type(c, &x, c->basics[TYPE_BOOL]);
    else
        check_refuse(c, &x, "non-boolean condition in %s statement", keyword);
}

static void check_if(Checker *c, Stmt *stmt) {
    check_optional(c, stmt->branch.init);
    check_condition(c, stmt->branch.condition, "if");
    check_optional(c, stmt->branch.then);
    check_optional(c, stmt->branch.otherwise);
}

static void check_for(Checker *c, Stmt *stmt) {
    check_optional(c, stmt->loop.init);
    if (stmt->loop.condition) check_condition(c, stmt->loop.condition, "for");
    check_optional(c, stmt->loop.post);
    check_optional(c, stmt->loop.body);
}

// What a range clause yields.
typedef struct Yield {
    Type *types[2];
    uint32_t count;
    Type *function; // the type of `yield`, for a range over a function
    const char *fault;
} Yield;

static Yield yield_of_function(Checker *c, const Type *function) {
    Type *yield = function->parameters.count == 1 ? type_set_core(c, function->parameters.items[0])
                                                  : c->invalid;
    bool is_iterator = function->results.count == 0 && yield->kind == TYPE_FUNCTION &&
                       yield->parameters.count <= 2 && yield->results.count == 1 &&
                       yield->results.items[0] == c->basics[TYPE_BOOL];
    if (!is_iterator)
        return (Yield){.fault =
                           ": func must be func(yield func(...) bool), with at most two values"};
    Yield result = {.count = yield->parameters.count, .function = yield};
    for (uint32_t i = 0; i < result.count; i++) result.types[i] = yield->parameters.items[i];
    return result;
}

static Yield yield_of(Checker *c, Type *type) {
    Type *core = check_through_array_pointer(c, type_set_core(c, type)),
         *index = c->basics[TYPE_INT];
    if (is_kind(c, core, KINDS_INTEGER)) return (Yield){{type}, 1};
    if (is_kind(c, core, KINDS_STRING)) return (Yield){{index, c->basics[TYPE_INT32]}, 2};
    if (core->kind == TYPE_ARRAY || core->kind == TYPE_SLICE)
        return (Yield){{index, core->element}, 2};
    if (core->kind == TYPE_MAP) return (Yield){{core->key, core->element}, 2};
    return core->kind == TYPE_FUNCTION ? yield_of_function(c, core) : (Yield){.fault = ""};
}

static Symbol *define_range_variable(Checker *c, Expr *name, Type *type) {
    if (name->kind != EXPR_NAME) {
        check_report(c, name->start, "non-name %E on left side of :=", name);
        return NULL;
    }
    Symbol *variable = check_new_variable(c, name, types_default(c, type));
    variable->is_used = type == c->invalid;
    scope_declare(c, variable);
    return name->name.symbol;
}

static void assign_range_variable(Checker *c, Expr *target, Operand *x, Type *type) {
    Type *wanted = check_target(c, target);
    Operand value = {type == c->invalid ? MODE_INVALID : MODE_VALUE, target, type};
    // An untyped count takes the type of the variable.
    Operand *source = is_untyped(type) ? x : &value;
    check_assign_to(c, target, wanted, source, "range clause");
    if (source == x && x->mode != MODE_INVALID && !is_kind(c, x->type, KINDS_INTEGER))
        check_report(c, target->start, "cannot use iteration variable of type %T", x->type);
}

static void check_range_variables(Checker *c, Stmt *stmt, Operand *x, Yield yield) {
    Expr *variables[] = {stmt->range.key, stmt->range.value};
    bool has_new = false;
    for (uint32_t i = 0; i < COUNT_OF(variables) && variables[i]; i++) {
        if (i == yield.count && x->mode != MODE_INVALID)
            check_report(c, variables[i]->start, "range over %O permits %s", x,
                         i ? "only one iteration variable" : "no iteration variables");
        Type *type = i < yield.count ? yield.types[i] : c->invalid;
        if (stmt->range.define)
            has_new |=
                define_range_variable(c, variables[i], type) || variables[i]->kind != EXPR_NAME;
        else
            assign_range_variable(c, variables[i], x, type);
    }
    if (stmt->range.define && !has_new)
        check_report(c, stmt->range.key->start, "no new variables on left side of :=");
}

static void check_range(Checker *c, Stmt *stmt) {
    Operand x;
    check_expression(c, &x, stmt->range.operand);
    Yield yield = yield_of(c, x.type);
    if (yield.fault && x.mode != MODE_INVALID)
        check_refuse(c, &x, "cannot range over %O%s", &x, yield.fault);
    Function *outer = c->context.function;
    if (yield.function) {
        Function *body = stmt->range.function = ARENA_NEW(&c->unit.arena, Function);
        *body = (Function){stmt->position, stmt->range.body, .is_range_body = true,
                           .type = yield.function};
        check_adopt_function(c, body);
        c->context.function = body;
    }
    check_range_variables(c, stmt, &x, yield);
    check_assignment(c, &x, NULL, "range clause", NULL);
    check_optional(c, stmt->range.body);
    c->context.function = outer;
}

static void check_clause_body(Checker *c, Stmt *stmt, uint32_t index) {
    Clause *clause = &stmt->choice.clauses[index];
    bool is_last = index + 1 == stmt->choice.count;
    const char *fault = stmt->kind == STMT_TYPE_SWITCH ? "cannot fallthrough in type switch"
                        : is_last                      ? "cannot fallthrough final case in switch"
                                                       : NULL;
    uint32_t outer = scope_open(c);
    if (clause->symbol) scope_declare(c, clause->symbol);
    check_list(c, clause->body, (Block){clause->position, is_last ? stmt->end : clause[1].position},
               fault);
    if (clause->symbol) {
        // The clauses' variables are one to the programmer, who must use any of them.
        stmt->choice.variable->name.symbol->is_used |= clause->symbol->is_used;
        clause->symbol->is_used = true;
    }
    scope_close(c, outer);
}

static void check_one_default(Checker *c, const Stmt *stmt) {
    Position first = 0;
    for (uint32_t i = 0; i < stmt->choice.count; i++) {
        const Clause *clause = &stmt->choice.clauses[i];
        if (clause->values.count) continue;
        if (first)
            check_report(c, clause->position, "multiple defaults in switch; first at %P", first);
        else
            first = clause->position;
    }
}

static void check_case(Checker *c, const Stmt *stmt, Operand subject, Expr *expr) {
    Operand x;
    check_expression(c, &x, expr);
    if (x.mode == MODE_INVALID || subject.mode == MODE_INVALID) return;
    if (!stmt->choice.subject) {
        if (check_implicit(c, &x, subject.type) != FIT_EXACTLY || is_nil(&x) ||
            !relation_assignable(c, subject.type, x.type, NULL))
            check_refuse(c, &x, "invalid case %E in switch (mismatched types %T and bool)", expr,
                         x.type);
        return;
    }
    check_comparison(c, &x, &subject, OPERATOR_EQUAL, true);
    // Go looks for duplicates only among integers, floats and strings.
    if (x.mode == MODE_INVALID || !expr->constant || !is_kind(c, expr->type, KINDS_ORDERED)) return;
    x = (Operand){MODE_CONSTANT, expr, expr->type, expr->constant};
    Position previous = check_duplicate(c, stmt, &x);
    if (previous)
        check_refuse(c, &x, "duplicate case %E in expression switch; previous case at %P", expr,
                     previous);
}

static void check_switch(Checker *c, Stmt *stmt) {
    Operand x = {MODE_VALUE, .type = c->basics[TYPE_BOOL]};
    if (stmt->choice.subject) {
        check_expression(c, &x, stmt->choice.subject);
        if (check_assignment(c, &x, NULL, "switch expression", NULL) &&
            !types_are_comparable(c, x.type, false) && !type_set_is_all(c, x.type, KINDS_NIL))
            check_refuse(c, &x, "cannot switch on %O", &x);
    }
    for (uint32_t i = 0; i < stmt->choice.count; i++) {
        ExprList values = stmt->choice.clauses[i].values;
        for (uint32_t j = 0; j < values.count; j++) check_case(c, stmt, x, values.items[j]);
        check_clause_body(c, stmt, i);
    }
}

static void check_type_case(Checker *c, const Stmt *stmt, const Operand *subject, Expr *expr) {
    const Expr *name = syntax_unparen(expr);
    const Symbol *symbol = name->kind == EXPR_NAME ? scope_find(c, name->name.name) : NULL;
    Operand x = {MODE_TYPE, expr};
    if (symbol && symbol->kind == SYMBOL_NIL)
        check_expression(c, &x, expr);
    else
        x.type = check_value_type(c, expr);
    if (x.type->is_broken) return;
    Position previous = check_duplicate(c, stmt, &x);
    if (previous)
        check_refuse(c, &x, "duplicate case %E in type switch; previous case at %P", expr,
                     previous);
    else if (!is_nil(&x) && subject->mode != MODE_INVALID)
        check_assertable(c, subject, expr, NULL);
}

static void check_type_switch(Checker *c, Stmt *stmt) {
    Operand x;
    check_expression(c, &x, stmt->choice.subject);
    if (x.type->kind == TYPE_PARAMETER)
        check_refuse(c, &x,
                     "cannot use type switch on type parameter value %O; convert it to any first",
                     &x);
    else if (x.mode != MODE_INVALID && !is_interface(c, x.type))
        check_refuse(c, &x, "%O is not an interface", &x);
    Expr *name = stmt->choice.variable;
    if (name && name->name.name == c->blank)
        check_report(c, name->start, "no new variable on left side of :=");
    Symbol *variable =
        name && name->name.name != c->blank ? check_new_variable(c, name, x.type) : NULL;
    for (uint32_t i = 0; i < stmt->choice.count; i++) {
        Clause *clause = &stmt->choice.clauses[i];
        for (uint32_t j = 0; j < clause->values.count; j++)
            check_type_case(c, stmt, &x, clause->values.items[j]);
        if (variable) {
            clause->symbol =
                scope_new_symbol(c, SYMBOL_VARIABLE, variable->name, variable->position);
            clause->symbol->type = clause->values.count == 1 && clause->values.items[0]->is_type
                                       ? clause->values.items[0]->type
                                       : x.type;
        }
        check_clause_body(c, stmt, i);
    }
    if (variable && !variable->is_used && !c->context.file->is_lenient)
        check_report(c, variable->position, "declared and not used: %N", variable->name);
}

// A statement with a scope of its own.
static void check_compound(Checker *c, Stmt *stmt, const Name *label) {
    Flow *flow = c->context.flow;
    Enclosing enclosing = {stmt, label, flow->enclosing};
    uint32_t outer = scope_open(c);
    if (stmt->kind != STMT_IF) flow->enclosing = &enclosing;
    switch (stmt->kind) {
    case STMT_IF: check_if(c, stmt); break;
    case STMT_FOR: check_for(c, stmt); break;
    case STMT_RANGE: check_range(c, stmt); break;
    default:
        check_optional(c, stmt->choice.init);
        check_one_default(c, stmt);
        (stmt->kind == STMT_SWITCH ? check_switch : check_type_switch)(c, stmt);
    }
    flow->enclosing = enclosing.outer;
    scope_close(c, outer);
}

static void check_statement(Checker *c, Stmt *stmt, Place place) {
    c->position = stmt->position;
    if (!check_enter(c)) return;
    switch (stmt->kind) {
    case STMT_EMPTY: break;
    case STMT_EXPRESSION: check_effect(c, stmt->expression, NULL); break;
    case STMT_VAR: check_var(c, stmt); break;
    case STMT_DEFINE: check_define(c, stmt); break;
    case STMT_ASSIGN: check_assign(c, stmt); break;
    case STMT_BLOCK: check_block(c, stmt); break;
    case STMT_IF:
    case STMT_FOR:
    case STMT_RANGE:
    case STMT_SWITCH:
    case STMT_TYPE_SWITCH: check_compound(c, stmt, place.label); break;
    case STMT_LABELED:
        flow_declare_label(c, stmt);
        check_statement(c, stmt->labeled.body,
                        (Place){stmt->labeled.label, place.fallthrough_fault});
        break;
    case STMT_BREAK:
    case STMT_CONTINUE:
    case STMT_GOTO: flow_check_jump(c, stmt); break;
    case STMT_FALLTHROUGH:
        if (place.fallthrough_fault) check_report(c, stmt->position, "%s", place.fallthrough_fault);
        break;
    case STMT_RETURN: check_return(c, stmt); break;
    case STMT_DEFER: check_defer(c, stmt); break;
    case STMT_DECLARATION:
        check_local_declaration(c, stmt->spec);
        stmt->kind = STMT_EMPTY;
        break;
    }
    check_leave(c);
}

void check_statements_of(Checker *c, Function *function) {
    Flow flow = {function}, *outer = c->context.flow;
    c->context.flow = &flow;
    check_list(c, function->body->block, (Block){function->body->position, function->body->end},
               out_of_place);
    flow_finish(c);
    c->context.flow = outer;
}
