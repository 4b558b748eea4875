// Giving untyped values their types, assignability of operands, and conversions.
#include "script/check/checker.h"

int check_bits_of(const Type *basic) {
    switch (basic->kind) {
    case TYPE_INT8:
    case TYPE_UINT8: return 8;
    case TYPE_INT16:
    case TYPE_UINT16: return 16;
    case TYPE_INT32:
    case TYPE_UINT32:
    case TYPE_FLOAT32:
    case TYPE_COMPLEX64: return 32;
    default: return 64;
    }
}

// Whether a constant is a value of a type that is no type parameter; it may be rounded.
static Fit check_representable(Checker *c, const Constant **constant, Type *type) {
    const Constant *value = *constant;
    type = under(c, type);
    uint64_t kind = KIND(type->kind);
    if (value->kind != CONSTANT_NUMBER)
        return kind & (value->kind == CONSTANT_BOOL ? KINDS_BOOL : KINDS_STRING) ? FIT_EXACTLY
                                                                                 : FIT_MISMATCHED;
    if (!(kind & KINDS_NUMERIC)) return FIT_MISMATCHED;
    if (kind & KINDS_INTEGER ? !constant_is_whole(value)
                             : kind & KINDS_FLOAT && !constant_is_real(value))
        return FIT_TRUNCATED;
    if (is_untyped(type)) return FIT_EXACTLY;
    if (kind & KINDS_INTEGER)
        return constant_fits(value, check_bits_of(type), !(kind & KINDS_UNSIGNED)) ? FIT_EXACTLY
                                                                                   : FIT_OVERFLOWS;
    value = constant_round(&c->constants, value, check_bits_of(type));
    if (value) *constant = value;
    return value ? FIT_EXACTLY : FIT_OVERFLOWS;
}

void check_overflow(Checker *c, Operand *x, const char *operation) {
    if (x->constant->kind == CONSTANT_NUMBER && !x->constant->is_small)
        check_spend(c, x->constant->real->numerator.count);
    if (is_untyped(x->type)) {
        if (constant_is_too_large(x->constant, is_kind(c, x->type, KINDS_INTEGER)))
            check_refuse(c, x, "constant %soverflow", operation);
    } else if (check_representable(c, &x->constant, x->type) != FIT_EXACTLY) {
        check_refuse(c, x, "%O overflows %T", x, x->type);
    }
}

// Whether an untyped operand suits one type that is not an interface.
static Fit fit_of(Checker *c, const Operand *x, const Constant **constant, Type *type) {
    if (*constant) return check_representable(c, constant, type);
    uint64_t kinds = is_nil(x)                            ? KINDS_NIL
                     : x->type->kind == TYPE_UNTYPED_BOOL ? KINDS_BOOL
                                                          : KINDS_NUMERIC;
    return is_kind(c, type, kinds) ? FIT_EXACTLY : FIT_MISMATCHED;
}

Fit check_implicit(Checker *c, Operand *x, Type *target) {
    if (!is_untyped(x->type) || x->type == target || is_invalid(c, target)) return FIT_EXACTLY;
    if (is_interface(c, target) && !is_nil(x)) {
        if (type_set_of(c, target)->methods.count) return FIT_MISMATCHED;
        target = types_default(c, x->type);
    }
    // For a type parameter the constant stays exact, for each instance to round.
    const Constant *constant = x->constant;
    for (uint32_t i = 0, count = type_set_size(c, target); i < count; i++) {
        constant = x->constant;
        Fit fit = fit_of(c, x, &constant, type_set_item(c, target, i));
        if (fit != FIT_EXACTLY) return fit;
    }
    if (is_nil(x)) return FIT_EXACTLY;
    x->type = target;
    if (!x->constant) {
        check_settle(c, x->expr, target);
        return FIT_EXACTLY;
    }
    if (target->kind != TYPE_PARAMETER) x->constant = constant;
    x->expr->type = target;
    x->expr->constant = x->constant;
    return FIT_EXACTLY;
}

bool check_give_type(Checker *c, Operand *x, Type *target) {
    Fit fit = check_implicit(c, x, target);
    if (fit == FIT_EXACTLY) return true;
    if (is_interface(c, target)) target = types_default(c, x->type);
    return check_refuse(c, x,
                        fit == FIT_TRUNCATED   ? "%O truncated to %T"
                        : fit == FIT_OVERFLOWS ? "%O overflows %T"
                                               : "cannot convert %O to type %T",
                        x, target);
}

void check_settle(Checker *c, Expr *expr, Type *type) {
    if (!is_untyped(expr->type) || expr->type == type) return;
    if (expr->constant) {
        check_give_type(c, &(Operand){MODE_CONSTANT, expr, expr->type, expr->constant}, type);
        return;
    }
    expr->type = type;
    if (expr->kind == EXPR_PAREN || expr->kind == EXPR_UNARY) {
        check_settle(c, expr->unary.operand, type);
    } else if (expr->kind == EXPR_BINARY) {
        Operator op = expr->binary.op;
        Expr *left = expr->binary.left;
        bool is_shift = op == OPERATOR_SHIFT_LEFT || op == OPERATOR_SHIFT_RIGHT;
        if (op >= OPERATOR_EQUAL && op <= OPERATOR_GREATER_EQUAL) return;
        if (is_shift && !is_untyped(type) && !type_set_is_all(c, type, KINDS_INTEGER)) {
            check_report(c, left->start,
                         "invalid operation: shifted operand %E (type %T) must be integer", left,
                         type);
            return;
        }
        check_settle(c, left, type);
        if (!is_shift) check_settle(c, expr->binary.right, type);
    }
}

bool check_assignment(Checker *c, Operand *x, Type *target, const char *context,
                      const Expr *subject) {
    if (LIKELY(x->type == target && !x->generic)) return x->mode != MODE_INVALID;
    if (in_dialect(c)) dialect_coerce(c, x, target);
    if (x->mode == MODE_INVALID || (target && is_invalid(c, target)) ||
        (x->generic && !check_instantiate(c, x, target)))
        return false;
    const Operand original = *x;
    if (is_untyped(x->type)) {
        if (is_nil(x) && !target)
            return check_refuse(c, x, "use of untyped nil in %s",
                                check_format(c, context, subject));
        Type *type =
            !target || (is_interface(c, target) && !is_nil(x)) ? types_default(c, x->type) : target;
        Fit fit = check_implicit(c, x, type);
        if (fit != FIT_EXACTLY)
            return check_refuse(c, x, "cannot use %O as %T value in %s%s", x, type,
                                check_format(c, context, subject),
                                fit == FIT_TRUNCATED   ? " (truncated)"
                                : fit == FIT_OVERFLOWS ? " (overflows)"
                                                       : "");
        if (is_nil(x)) return true;
    }
    const char *why = "";
    if (!target || relation_assignable(c, x->type, target, &why)) return true;
    if (is_kind(c, x->type, KINDS_NUMERIC) && is_kind(c, target, KINDS_NUMERIC) && !in_dialect(c))
        why = check_format(c, "convert it with %T(…)", target);
    return check_refuse(c, x, "cannot use %O as %T value in %s%s%s", &original, target,
                        check_format(c, context, subject), *why ? ": " : "", why);
}

static const Constant *string_of_rune(Checker *c, const Constant *rune) {
    char *bytes = arena_allocate(&c->unit.arena, 8);
    int size = utf8_encode(
        constant_fits(rune, 32, false) ? (uint32_t)constant_bits(rune) : UTF8_REPLACEMENT, bytes);
    return constant_of_string(&c->constants, (Text){bytes, (size_t)size});
}

static Fit convert_constant(Checker *c, const Operand *x, const Constant **constant, Type *target) {
    if (!is_kind(c, x->type, KINDS_INTEGER) || !is_kind(c, target, KINDS_STRING))
        return check_representable(c, constant, target);
    *constant = string_of_rune(c, *constant);
    return FIT_EXACTLY;
}

// A constant becomes a value of a type parameter.
static bool convert_for_each(Checker *c, Operand *x, Type *target) {
    for (uint32_t i = 0; i < type_set_size(c, target); i++) {
        Type *type = type_set_item(c, target, i);
        const Constant *constant = x->constant;
        bool makes_slice = is_kind(c, type, KIND(TYPE_SLICE)) &&
                           relation_convertible(c, types_default(c, x->type), type, NULL);
        if (!makes_slice && convert_constant(c, x, &constant, type) != FIT_EXACTLY) return false;
    }
    return check_implicit(c, x, target) == FIT_EXACTLY ||
           check_implicit(c, x, types_default(c, x->type)) == FIT_EXACTLY;
}

static bool convert_value(Checker *c, Operand *x, Type *target, const char **why) {
    if (is_nil(x)) return check_implicit(c, x, target) == FIT_EXACTLY;
    if (x->constant && target->kind == TYPE_PARAMETER) return convert_for_each(c, x, target);
    if (!is_untyped(x->type)) return relation_convertible(c, x->type, target, why);
    if (!x->constant && !is_interface(c, target))
        return check_implicit(c, x, target) == FIT_EXACTLY;
    Type *type = types_default(c, x->type);
    return relation_convertible(c, type, target, why) && check_implicit(c, x, type) == FIT_EXACTLY;
}

void check_conversion(Checker *c, Operand *x, Type *target) {
    const char *why = "";
    if (x->constant && is_kind(c, target, KINDS_CONSTANT)) {
        Fit fit = convert_constant(c, x, &x->constant, target);
        if (fit == FIT_OVERFLOWS && is_kind(c, x->type, KINDS_INTEGER))
            check_refuse(c, x, "constant %C overflows %T", x->constant, target);
        else if (fit != FIT_EXACTLY)
            check_refuse(c, x, "cannot convert %O to type %T%s", x, target,
                         fit == FIT_TRUNCATED ? " (truncated)" : "");
        else
            x->type = target;
    } else if (convert_value(c, x, target, &why)) {
        *x = (Operand){MODE_VALUE, x->expr, target};
    } else {
        check_refuse(c, x, "cannot convert %O to type %T%s%s", x, target, *why ? ": " : "", why);
    }
}
