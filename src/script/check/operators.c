// Unary and binary operators.
#include "script/check/checker.h"

// A constant shift may go this far, which is enough to spell the smallest float64.
enum { LONGEST_CONSTANT_SHIFT = 1074 };

static void check_address(Checker *c, Operand *x) {
    if (x->mode == MODE_VARIABLE) {
        check_take_address(c, x->expr);
    } else if (syntax_unparen(x->expr)->kind != EXPR_COMPOSITE) {
        check_refuse(c, x, "invalid operation: cannot take address of %O", x);
        return;
    }
    x->mode = MODE_VALUE;
    x->type = type_pointer(&c->unit, x->type);
}

static const Constant *fold_unary(Checker *c, Operator op, const Operand *x) {
    ConstantPool *pool = &c->constants;
    if (op == OPERATOR_NOT) return constant_of_bool(!constant_bool(x->constant));
    if (op != OPERATOR_XOR)
        return constant_apply(pool, op, constant_of_integer(pool, 0), x->constant, false);
    const Constant *ones = constant_of_integer(pool, -1);
    if (is_kind(c, x->type, KINDS_UNSIGNED))
        ones = constant_apply(
            pool, OPERATOR_ADD,
            constant_shift(pool, constant_of_integer(pool, 1), check_bits_of(under(c, x->type))),
            ones, true);
    return constant_apply(pool, OPERATOR_XOR, ones, x->constant, true);
}

static bool is_defined_on(Checker *c, Operand *x, Operator op, uint64_t kinds) {
    return type_set_is_all(c, x->type, kinds) ||
           check_refuse(c, x, "invalid operation: operator %s not defined on %O",
                        syntax_operator_text(op), x);
}

void check_unary(Checker *c, Operand *x, Expr *expr) {
    Operator op = expr->unary.op;
    check_expression(c, x, expr->unary.operand);
    if (x->mode == MODE_INVALID) return;
    if (op == OPERATOR_NOT && in_dialect(c)) dialect_coerce(c, x, c->basics[TYPE_BOOL]);
    if (op == OPERATOR_ADDRESS && dialect_is_reference(c, x->type)) {
        expr->kind = EXPR_PAREN;
        x->mode = MODE_VALUE;
        return;
    }
    if (op == OPERATOR_ADDRESS) {
        check_address(c, x);
        return;
    }
    if (!is_defined_on(c, x, op,
                       op == OPERATOR_NOT   ? KINDS_BOOL
                       : op == OPERATOR_XOR ? KINDS_INTEGER
                                            : KINDS_NUMERIC))
        return;
    if (x->mode != MODE_CONSTANT) {
        x->mode = MODE_VALUE;
        return;
    }
    x->constant = fold_unary(c, op, x);
    x->expr = expr;
    check_overflow(c, x, op == OPERATOR_XOR ? "bitwise complement " : "");
}

static bool check_shift_count(Checker *c, Operand *y) {
    if (y->constant && constant_is_whole(y->constant) && constant_is_negative(y->constant))
        return check_refuse(c, y, "invalid operation: negative shift count %O", y);
    // A constant count need only be whole, whatever its type.
    if (y->constant && constant_is_whole(y->constant) && !is_kind(c, y->type, KINDS_INTEGER))
        y->type = c->basics[TYPE_UNTYPED_INT];
    if (!check_give_type(c, y, c->basics[TYPE_UINT])) return false;
    return type_set_is_all(c, y->type, KINDS_INTEGER) ||
           check_refuse(c, y, "invalid operation: shift count %O must be integer", y);
}

static void check_shift(Checker *c, Operand *x, Operand *y, Expr *expr, Operator op) {
    bool is_whole = x->constant && is_untyped(x->type) && constant_is_whole(x->constant);
    if (!is_whole && !type_set_is_all(c, x->type, KINDS_INTEGER)) {
        check_refuse(c, x, "invalid operation: shifted operand %O must be integer", x);
    } else if (!check_shift_count(c, y)) {
        x->mode = MODE_INVALID;
    } else if (!x->constant || !y->constant) {
        x->mode = MODE_VALUE; // an untyped operand takes its type from the context, in check_settle
    } else if (!y->constant->is_small || y->constant->small > LONGEST_CONSTANT_SHIFT) {
        check_refuse(c, y, "invalid operation: invalid shift count %O", y);
        x->mode = MODE_INVALID;
    } else {
        if (!is_kind(c, x->type, KINDS_INTEGER)) x->type = c->basics[TYPE_UNTYPED_INT];
        x->constant =
            constant_shift(&c->constants, x->constant,
                           op == OPERATOR_SHIFT_LEFT ? y->constant->small : -y->constant->small);
        if (expr) x->expr = expr;
        check_overflow(c, x, "shift ");
    }
}

bool check_match(Checker *c, Operand *x, Operand *y) {
    if (x->type == y->type || (!is_untyped(x->type) && !is_untyped(y->type))) return true;
    if (is_untyped(y->type) && (!is_untyped(x->type) || y->type->kind < x->type->kind))
        return check_match(c, y, x);
    Fit fit = check_implicit(c, x, y->type);
    if (fit == FIT_TRUNCATED || fit == FIT_OVERFLOWS) check_give_type(c, x, y->type);
    return fit != FIT_MISMATCHED;
}

static const char *why_not_comparable(Checker *c, Type *type) {
    Type *underlying = under(c, type);
    if (type->kind == TYPE_PARAMETER) return "incomparable types in type set";
    for (uint32_t i = 0; i < underlying->field_count; i++)
        if (!types_are_comparable(c, underlying->fields[i].type, false))
            return check_format(c, "struct containing %T cannot be compared",
                                underlying->fields[i].type);
    if (underlying->kind == TYPE_ARRAY) return check_format(c, "%T cannot be compared", type);
    return check_format(c, "%s can only be compared to nil",
                        underlying->kind == TYPE_SLICE ? "slice"
                        : underlying->kind == TYPE_MAP ? "map"
                                                       : "func");
}

// Why the two cannot be compared, or NULL.
static const char *comparison_fault(Checker *c, const Operand *x, const Operand *y, Operator op) {
    bool is_equality = op == OPERATOR_EQUAL || op == OPERATOR_NOT_EQUAL;
    if (is_nil(x) || is_nil(y))
        return is_equality && x->type != y->type
                   ? NULL
                   : check_format(c, "operator %s not defined on nil", syntax_operator_text(op));
    if (!relation_assignable(c, x->type, y->type, NULL) &&
        !relation_assignable(c, y->type, x->type, NULL))
        return check_format(c, "mismatched types %T and %T", x->type, y->type);
    Type *types[] = {x->type, y->type};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (is_equality ? types_are_comparable(c, types[i], false)
                        : type_set_is_all(c, types[i], KINDS_ORDERED))
            continue;
        if (is_equality) return why_not_comparable(c, types[i]);
        const char *text = syntax_operator_text(op);
        if (types[i]->kind == TYPE_PARAMETER)
            return check_format(c, "type parameter %T cannot use operator %s", types[i], text);
        return check_format(c, "operator %s not defined on %T", text, types[i]);
    }
    return NULL;
}

void check_comparison(Checker *c, Operand *x, Operand *y, Operator op, bool in_switch) {
    const char *fault = check_match(c, x, y)
                            ? NULL
                            : check_format(c, "mismatched types %T and %T", x->type, y->type);
    if (x->mode == MODE_INVALID || y->mode == MODE_INVALID || x->type->is_broken ||
        y->type->is_broken) {
        x->mode = MODE_INVALID;
        return;
    }
    if (!fault) fault = comparison_fault(c, x, y, op);
    if (fault) {
        if (in_switch)
            check_refuse(c, x, "invalid case %E in switch on %E (%s)", x->expr, y->expr, fault);
        else
            check_report(c, (text_starts_with(text_of(fault), "mismatched") ? y : x)->expr->start,
                         "invalid operation: %E %s %E (%s)", x->expr, syntax_operator_text(op),
                         y->expr, fault);
        x->mode = MODE_INVALID;
        return;
    }
    if (x->constant && y->constant) {
        if (x->constant->kind == CONSTANT_STRING)
            check_spend(c, MIN(x->constant->string.size, y->constant->string.size) / 256);
        x->constant =
            constant_of_bool(constant_compare(&c->constants, op, x->constant, y->constant));
    } else {
        if (is_untyped(x->type) && !is_nil(x)) check_give_type(c, x, types_default(c, x->type));
        if (is_untyped(y->type) && !is_nil(y)) check_give_type(c, y, types_default(c, y->type));
        x->mode = MODE_VALUE;
    }
    x->type = c->basics[TYPE_UNTYPED_BOOL];
}

static uint64_t kinds_for(Operator op) {
    if (op == OPERATOR_ADD) return KINDS_NUMERIC | KINDS_STRING;
    return op <= OPERATOR_DIVIDE    ? KINDS_NUMERIC
           : op <= OPERATOR_AND_NOT ? KINDS_INTEGER
                                    : KINDS_BOOL;
}

static void fold_binary(Checker *c, Operand *x, const Operand *y, Expr *expr, Operator op) {
    static const char *const names[OPERATOR_ADDRESS] = {[OPERATOR_ADD] = "addition ",
                                                        [OPERATOR_SUBTRACT] = "subtraction ",
                                                        [OPERATOR_MULTIPLY] = "multiplication ",
                                                        [OPERATOR_XOR] = "bitwise XOR "};
    if (x->constant->kind == CONSTANT_STRING)
        c->joined_bytes += x->constant->string.size + y->constant->string.size;
    if (c->joined_bytes > LIMIT_JOINED_BYTES) {
        check_halt(c, check_format(c, "constant strings add up to more than the limit of %d bytes",
                                   LIMIT_JOINED_BYTES));
        x->mode = MODE_INVALID;
        return;
    }
    x->constant = constant_apply(&c->constants, op, x->constant, y->constant,
                                 is_kind(c, x->type, KINDS_INTEGER));
    if (expr) x->expr = expr;
    check_overflow(c, x, names[op] ? names[op] : "");
}

static void report_mismatch(Checker *c, Operand *x, const Operand *y, const Expr *expr,
                            Operator op) {
    bool are_numbers = is_kind(c, x->type, KINDS_NUMERIC) && is_kind(c, y->type, KINDS_NUMERIC);
    const char *hint =
        are_numbers && !in_dialect(c) ? ": convert one to the type of the other" : "";
    if (expr)
        check_report(c, expr->start, "invalid operation: %E (mismatched types %T and %T)%s", expr,
                     x->type, y->type, hint);
    else
        check_report(c, x->expr->start,
                     "invalid operation: %E %s= %E (mismatched types %T and %T)%s", x->expr,
                     syntax_operator_text(op), y->expr, x->type, y->type, hint);
    x->mode = MODE_INVALID;
}

static void check_arithmetic(Checker *c, Operand *x, Operand *y, Expr *expr, Operator op) {
    bool is_matched = check_match(c, x, y);
    if (x->mode == MODE_INVALID || y->mode == MODE_INVALID) {
        x->mode = MODE_INVALID;
        return;
    }
    if (!is_matched || x->type != y->type) {
        report_mismatch(c, x, y, expr, op);
        return;
    }
    if (!is_defined_on(c, x, op, kinds_for(op))) return;
    bool divides = op == OPERATOR_DIVIDE || op == OPERATOR_REMAINDER;
    if (divides && y->constant && constant_is_zero(y->constant) &&
        (x->constant || type_set_is_all(c, x->type, KINDS_INTEGER))) {
        check_refuse(c, y, "invalid operation: division by zero");
        x->mode = MODE_INVALID;
    } else if (x->constant && y->constant) {
        fold_binary(c, x, y, expr, op);
    } else {
        x->mode = MODE_VALUE;
    }
}

void check_binary(Checker *c, Operand *x, Expr *expr, Expr *right, Operator op) {
    Operand y;
    check_expression(c, &y, right);
    if (in_dialect(c)) dialect_match(c, x, &y, op, expr != NULL);
    if (x->mode == MODE_INVALID || y.mode == MODE_INVALID)
        x->mode = MODE_INVALID;
    else if (op == OPERATOR_SHIFT_LEFT || op == OPERATOR_SHIFT_RIGHT)
        check_shift(c, x, &y, expr, op);
    else if (op >= OPERATOR_EQUAL && op <= OPERATOR_GREATER_EQUAL)
        check_comparison(c, x, &y, op, false);
    else
        check_arithmetic(c, x, &y, expr, op);
}
