// Statements that give values to variables: declarations, assignments and returns.
#include "script/check/checker.h"

static const char *plural(uint32_t count) { return count == 1 ? "" : "s"; }

static void report_mismatch(Checker *c, uint32_t wanted, ExprList values, uint32_t count) {
    const Expr *first = syntax_unparen(values.items[0]);
    const char *source = values.count == 1 && first->kind == EXPR_CALL && !first->call.builtin &&
                                 !first->call.callee->is_type
                             ? check_format(c, "%E returns ", first->call.callee)
                             : "";
    check_report(c, values.items[0]->start, "assignment mismatch: %d variable%s but %s%d value%s",
                 (int)wanted, plural(wanted), source, (int)count, plural(count));
}

// One operand for each of `wanted` variables, or none after an error.
static Operands check_right_side(Checker *c, uint32_t wanted, ExprList values) {
    Operands given = check_arguments(c, values);
    if (wanted == 2 && given.count == 1 &&
        (given.items[0].mode == MODE_MAP_INDEX || given.items[0].mode == MODE_COMMA_OK)) {
        Operand pair[] = {given.items[0],
                          {MODE_VALUE, values.items[0], c->basics[TYPE_UNTYPED_BOOL]}};
        pair[0].is_part = true;
        return (Operands){arena_copy(&c->temporary, pair, sizeof pair), 2};
    }
    if (given.count == wanted) return given;
    if (check_are_valid(given)) report_mismatch(c, wanted, values, given.count);
    return (Operands){0};
}

// A variable with no type takes that of its value.
static void check_initialise(Checker *c, Symbol *variable, Operand *x, const char *context) {
    bool is_sound = x && check_assignment(c, x, variable->type, context, NULL);
    if (!variable->type) variable->type = is_sound ? x->type : c->invalid;
    variable->is_used |= !is_sound;
}

void check_initialise_all(Checker *c, SymbolList variables, ExprList values, const char *context) {
    Operands given = check_right_side(c, variables.count, values);
    for (uint32_t i = 0; i < variables.count; i++)
        check_initialise(c, variables.items[i], given.count ? &given.items[i] : NULL, context);
}

void check_spec_counts(Checker *c, const Spec *spec) {
    uint32_t names = spec->names.count, values = spec->values.count;
    if (names == values || (spec->kind == SPEC_VARIABLE && (values == 0 || values == 1))) return;
    if (spec->kind == SPEC_VARIABLE)
        report_mismatch(c, names, spec->values, values);
    else if (names > values)
        check_report(c, spec->names.items[values]->start,
                     "missing init expr for const declaration");
    else
        check_report(c, spec->is_repeated ? spec->position : spec->values.items[names]->start,
                     "extra init expr");
}

static SymbolList new_symbol_list(Checker *c, uint32_t count) {
    return (SymbolList){ARENA_ARRAY(&c->temporary, Symbol *, count), count, count};
}

Symbol *check_new_variable(Checker *c, Expr *name, Type *type) {
    Symbol *variable = scope_new_symbol(c, SYMBOL_VARIABLE, name->name.name, name->start);
    variable->type = name->type = type;
    name->name.symbol = variable->name == c->blank ? NULL : variable;
    return variable;
}

void check_var(Checker *c, Stmt *stmt) {
    ExprList names = stmt->assign.left;
    if (in_dialect(c)) dialect_give_value(c, names, stmt->assign.type, &stmt->assign.right);
    Type *type = stmt->assign.type ? check_value_type(c, stmt->assign.type) : NULL;
    SymbolList variables = new_symbol_list(c, names.count);
    for (uint32_t i = 0; i < names.count; i++)
        variables.items[i] = check_new_variable(c, names.items[i], type);
    if (stmt->assign.right.count)
        check_initialise_all(c, variables, stmt->assign.right, "variable declaration");
    for (uint32_t i = 0; i < names.count; i++) {
        names.items[i]->type = variables.items[i]->type;
        scope_declare(c, variables.items[i]);
    }
}

// The variable that one name on the left of := stands for. A new one has no type yet.
static Symbol *defined_variable(Checker *c, Expr *expr) {
    Symbol *existing = expr->kind == EXPR_NAME ? scope_find_innermost(c, expr->name.name) : NULL;
    if (expr->kind != EXPR_NAME) {
        check_loosely(c, (ExprList){&expr, 1});
        check_report(c, expr->start, "non-name %E on left side of :=", expr);
    } else if (expr->name.name->mark && expr->name.name != c->blank) {
        check_report(c, expr->start, "%E repeated on left side of :=", expr);
    } else if (!existing) {
        return check_new_variable(c, expr, NULL);
    } else if (existing->kind != SYMBOL_VARIABLE) {
        check_report(c, expr->start, "cannot assign to %E", expr);
    } else {
        existing->is_assigned = true;
        return expr->name.symbol = existing;
    }
    Symbol *stand_in = scope_new_symbol(c, SYMBOL_VARIABLE, c->blank, expr->start);
    stand_in->type = c->invalid;
    return stand_in;
}

void check_define(Checker *c, Stmt *stmt) {
    ExprList names = stmt->assign.left;
    SymbolList variables = new_symbol_list(c, names.count);
    uint32_t errors_before = c->error_count;
    bool has_new = false;
    for (uint32_t i = 0; i < names.count; i++) {
        variables.items[i] = defined_variable(c, names.items[i]);
        ((Name *)variables.items[i]->name)->mark = stmt->position;
        has_new |= !variables.items[i]->type && variables.items[i]->name != c->blank;
    }
    ARRAY_EACH (variable, variables) ((Name *)(*variable)->name)->mark = 0;
    if (!has_new && !in_dialect(c) && c->error_count == errors_before)
        check_report(c, stmt->position, "no new variables on left side of :=");
    check_initialise_all(c, variables, stmt->assign.right, "assignment");
    for (uint32_t i = 0; i < names.count; i++) {
        names.items[i]->type = variables.items[i]->type;
        if (variables.items[i]->position == names.items[i]->start)
            scope_declare(c, variables.items[i]);
    }
}

static bool is_assignable(Checker *c, Operand *x) {
    if (x->mode == MODE_VARIABLE) {
        Symbol *root = check_root_variable(c, x->expr);
        if (root) root->is_assigned = true;
    }
    if (x->mode == MODE_VARIABLE || x->mode == MODE_MAP_INDEX || x->mode == MODE_INVALID)
        return x->mode != MODE_INVALID;
    const Expr *operand =
        x->expr->kind == EXPR_SELECTOR ? syntax_unparen(x->expr->selector.operand) : NULL;
    if (operand && operand->kind == EXPR_INDEX &&
        is_kind(c, operand->index.operand->type, KIND(TYPE_MAP)))
        return check_refuse(c, x,
                            "cannot assign to struct field %E in map: copy the struct out, change "
                            "it, and store it back",
                            x->expr);
    return check_refuse(
        c, x, "cannot assign to %E (neither addressable nor a map index expression)", x->expr);
}

Type *check_target(Checker *c, Expr *expr) {
    const Expr *name = syntax_unparen(expr);
    if (name->kind == EXPR_NAME && name->name.name == c->blank) return NULL;
    // Assigning to a variable does not use it.
    Symbol *variable = name->kind == EXPR_NAME ? scope_find(c, name->name.name) : NULL;
    bool was_used = variable && (variable->is_used || variable->kind != SYMBOL_VARIABLE);
    Operand x;
    check_expression(c, &x, expr);
    if (variable && x.mode != MODE_INVALID) variable->is_used = was_used;
    return is_assignable(c, &x) ? x.type : c->invalid;
}

void check_assign_to(Checker *c, Expr *target, Type *type, Operand *x, const char *context) {
    bool is_sound = x && check_assignment(c, x, type, context, NULL);
    Expr *name = syntax_unparen(target);
    if (!is_sound && name->kind == EXPR_NAME && name->name.symbol)
        name->name.symbol->is_used = true;
    if (is_sound && !type) target->type = name->type = x->type;
}

static void check_update(Checker *c, Stmt *stmt) {
    Operand x;
    check_expression(c, &x, stmt->assign.left.items[0]);
    Operand target = x;
    if (stmt->assign.is_step && x.mode != MODE_INVALID &&
        !type_set_is_all(c, x.type, KINDS_NUMERIC))
        check_refuse(c, &x, "invalid operation: %E%s (non-numeric type %T)", x.expr,
                     stmt->assign.op == OPERATOR_ADD ? "++" : "--", x.type);
    check_binary(c, &x, NULL, stmt->assign.right.items[0], stmt->assign.op);
    if (x.mode != MODE_INVALID) is_assignable(c, &target);
}

void check_assign(Checker *c, Stmt *stmt) {
    if (stmt->assign.op) {
        check_update(c, stmt);
        return;
    }
    ExprList targets = stmt->assign.left;
    Type **types = ARENA_ARRAY(&c->temporary, Type *, targets.count);
    for (uint32_t i = 0; i < targets.count; i++) types[i] = check_target(c, targets.items[i]);
    Operands given = check_right_side(c, targets.count, stmt->assign.right);
    for (uint32_t i = 0; i < targets.count; i++)
        check_assign_to(c, targets.items[i], types[i], given.count ? &given.items[i] : NULL,
                        "assignment");
}

static void check_bare_return(Checker *c, const Stmt *stmt, const Function *function) {
    check_spend(c, function->results.count);
    ARRAY_EACH (result, function->results)
        if ((*result)->name != c->blank && scope_find(c, (*result)->name) != *result)
            check_report(c, stmt->position, "result parameter %N not in scope at return",
                         (*result)->name);
}

void check_return(Checker *c, Stmt *stmt) {
    Function *function = returning_function(c);
    TypeList wanted = function->type->results;
    Operands given = check_arguments(c, stmt->results);
    if (c->context.function != function) {
        ARRAY_EACH (result, function->results) scope_capture(c, *result);
    }
    if (given.count == wanted.count) {
        for (uint32_t i = 0; i < given.count; i++)
            check_assignment(c, &given.items[i], wanted.items[i], "return statement", NULL);
    } else if (given.count == 0 && function->signature->signature.results.items[0].name) {
        check_bare_return(c, stmt, function);
    } else if (check_are_valid(given)) {
        Position position = given.count
                                ? given.items[MIN(given.count - 1, wanted.count)].expr->start
                                : stmt->position;
        check_report(c, position, "%s return values: have %s, want %s",
                     given.count > wanted.count ? "too many" : "not enough",
                     check_describe_operands(c, given), check_describe_types(c, wanted, false));
    }
}
