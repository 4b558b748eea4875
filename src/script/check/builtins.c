// Calls of the built-in functions.
#include "script/check/checker.h"

typedef struct BuiltinCall {
    Expr *expr;
    Builtin builtin;
    Operand *arguments;
    uint32_t count;
    bool has_call; // in its arguments
} BuiltinCall;

// Each returns the result, which is invalid if it reported an error.
typedef Operand BuiltinRule(Checker *c, BuiltinCall call);

static Operand value_of(Type *type) { return (Operand){MODE_VALUE, .type = type}; }
static Operand nothing(const Checker *c) { return (Operand){MODE_NO_VALUE, .type = c->no_value}; }

static Operand refuse_argument(Checker *c, Operand *x, const char *reason) {
    check_refuse(c, x, "invalid argument: %O %s", x, reason);
    return *x;
}

static bool pass(Checker *c, BuiltinCall call, uint32_t index, Type *type) {
    return check_assignment(c, &call.arguments[index], type, "argument to %E",
                            call.expr->call.callee);
}

// The element type that all of a type's set of slices share, or NULL.
static Type *slice_element(Checker *c, Type *type) {
    Type *core = type_set_core(c, type);
    return core->kind == TYPE_SLICE ? core->element : NULL;
}

static Operand check_append(Checker *c, BuiltinCall call) {
    Type *type = call.arguments[0].type, *element = slice_element(c, type);
    if (!element) return refuse_argument(c, &call.arguments[0], "is not a slice");
    if (!call.expr->call.spread) {
        for (uint32_t i = 1; i < call.count; i++) pass(c, call, i, element);
    } else if (call.count != 2 || call.expr->call.arguments.count != 2) {
        check_report(c, call.expr->position,
                     "%s arguments in call to append: ... follows the second of two",
                     call.count > 2 ? "too many" : "not enough");
    } else {
        bool is_text =
            element == c->basics[TYPE_UINT8] && check_is_bytes_or_string(c, call.arguments[1].type);
        pass(c, call, 1, is_text ? NULL : type_slice(&c->unit, element));
    }
    return value_of(type);
}

static Operand check_length(Checker *c, BuiltinCall call) {
    Operand *x = &call.arguments[0], result = value_of(c->basics[TYPE_INT]);
    uint64_t kinds = KIND(TYPE_ARRAY) | KIND(TYPE_SLICE) |
                     (call.builtin == BUILTIN_LEN ? KINDS_STRING | KIND(TYPE_MAP) : 0);
    Type *type = NULL;
    for (uint32_t i = 0; i < type_set_size(c, x->type); i++) {
        type = check_through_array_pointer(c, under(c, type_set_item(c, x->type, i)));
        if (!is_kind(c, type, kinds))
            return refuse_argument(
                c, x, call.builtin == BUILTIN_LEN ? "for built-in len" : "for built-in cap");
    }
    if (x->constant)
        result.constant = constant_of_integer(&c->constants, (int64_t)x->constant->string.size);
    else if (type->kind == TYPE_ARRAY && x->type->kind != TYPE_PARAMETER && !call.has_call)
        result.constant = constant_of_integer(&c->constants, type->length);
    if (result.constant) result.mode = MODE_CONSTANT;
    return result;
}

static Operand check_clear(Checker *c, BuiltinCall call) {
    if (type_set_is_all(c, call.arguments[0].type, KIND(TYPE_MAP) | KIND(TYPE_SLICE)))
        return nothing(c);
    return refuse_argument(c, &call.arguments[0], "must be a map or slice");
}

static Operand check_complex(Checker *c, BuiltinCall call) {
    Operand *x = &call.arguments[0], *y = &call.arguments[1];
    if (is_untyped(x->type) && is_untyped(y->type)) {
        Type *type = c->basics[x->constant && y->constant ? TYPE_UNTYPED_FLOAT : TYPE_FLOAT64];
        check_give_type(c, x, type);
        check_give_type(c, y, type);
    } else if (check_give_type(c, x, y->type)) {
        check_give_type(c, y, x->type);
    }
    if (x->mode == MODE_INVALID || y->mode == MODE_INVALID) return (Operand){MODE_INVALID};
    if (x->type != y->type) {
        check_refuse(c, x, "invalid operation: %E (mismatched types %T and %T)", call.expr, x->type,
                     y->type);
        return *x;
    }
    if (!is_kind(c, x->type, KINDS_FLOAT)) return refuse_argument(c, x, "must be floating-point");
    TypeKind kind = under(c, x->type)->kind;
    Type *type = c->basics[kind == TYPE_FLOAT32   ? TYPE_COMPLEX64
                           : kind == TYPE_FLOAT64 ? TYPE_COMPLEX128
                                                  : TYPE_UNTYPED_COMPLEX];
    if (!x->constant || !y->constant) return value_of(type);
    return (Operand){MODE_CONSTANT, NULL, type,
                     constant_of_parts(&c->constants, x->constant, y->constant)};
}

static Operand check_part(Checker *c, BuiltinCall call) {
    Operand *x = &call.arguments[0];
    if (!check_give_type(c, x, c->basics[x->constant ? TYPE_UNTYPED_COMPLEX : TYPE_COMPLEX128]))
        return *x;
    if (!is_kind(c, x->type, KINDS_COMPLEX))
        return refuse_argument(c, x, "must be of a complex type");
    TypeKind kind = under(c, x->type)->kind;
    Type *type = c->basics[kind == TYPE_COMPLEX64    ? TYPE_FLOAT32
                           : kind == TYPE_COMPLEX128 ? TYPE_FLOAT64
                                                     : TYPE_UNTYPED_FLOAT];
    if (!x->constant) return value_of(type);
    return (Operand){MODE_CONSTANT, NULL, type,
                     constant_part(&c->constants, x->constant, call.builtin == BUILTIN_IMAG)};
}

static Operand check_copy(Checker *c, BuiltinCall call) {
    Operand *target = &call.arguments[0], *source = &call.arguments[1];
    Type *element = slice_element(c, target->type);
    Type *other = check_is_bytes_or_string(c, source->type) ? c->basics[TYPE_UINT8]
                                                            : slice_element(c, source->type);
    if (!element || !other)
        return refuse_argument(c, element ? source : target,
                               "is not a slice, so copy cannot take it");
    if (element != other) {
        check_refuse(
            c, target,
            "invalid argument: arguments to copy %O and %O have different element types %T and %T",
            target, source, element, other);
        return *target;
    }
    pass(c, call, 1, NULL);
    return value_of(c->basics[TYPE_INT]);
}

static Operand check_delete(Checker *c, BuiltinCall call) {
    Operand *map = &call.arguments[0];
    Type *key = under(c, type_set_item(c, map->type, 0))->key;
    for (uint32_t i = 0; i < type_set_size(c, map->type); i++)
        if (!key || under(c, type_set_item(c, map->type, i))->key != key)
            return refuse_argument(c, map,
                                   key ? "must be maps with identical key types" : "is not a map");
    pass(c, call, 1, key);
    return nothing(c);
}

static Operand check_make(Checker *c, BuiltinCall call) {
    ExprList list = call.expr->call.arguments;
    Type *type = check_value_type(c, list.items[0]), *core = type_set_core(c, type);
    int64_t length = -1;
    for (uint32_t i = 1; i < list.count; i++) {
        int64_t size = check_index_value(c, list.items[i], -1);
        if (size >= 0 && size < length)
            check_report(c, list.items[1]->start, "invalid argument: length and capacity swapped");
        length = size;
    }
    uint32_t fewest = core->kind == TYPE_SLICE ? 2 : 1;
    if (core->kind != TYPE_SLICE && core->kind != TYPE_MAP) {
        check_report(c, list.items[0]->start,
                     "invalid argument: cannot make %T: type must be slice or map", type);
        return (Operand){MODE_INVALID};
    }
    if (list.count < fewest || list.count > fewest + 1)
        check_report(c, call.expr->start,
                     "invalid operation: %E expects %d or %d arguments; found %d", call.expr,
                     (int)fewest, (int)fewest + 1, (int)list.count);
    return value_of(type);
}

static Operand check_extreme(Checker *c, BuiltinCall call) {
    Operand result = call.arguments[0];
    for (uint32_t i = 0; i < call.count; i++) {
        Operand *x = &call.arguments[i];
        if (!type_set_is_all(c, x->type, KINDS_ORDERED))
            return refuse_argument(c, x, "cannot be ordered");
        bool is_matched = check_match(c, &result, x);
        if (result.mode == MODE_INVALID || x->mode == MODE_INVALID) return (Operand){MODE_INVALID};
        if (!is_matched || result.type != x->type) {
            check_refuse(
                c, x,
                "invalid argument: mismatched types %T (previous argument) and %T (type of %E)",
                result.type, x->type, x->expr);
            return *x;
        }
        if (!x->constant ||
            (result.constant &&
             constant_compare(&c->constants,
                              call.builtin == BUILTIN_MIN ? OPERATOR_LESS : OPERATOR_GREATER,
                              x->constant, result.constant)))
            result = *x;
    }
    if (result.constant) return result;
    result.type = types_default(c, result.type);
    for (uint32_t i = 0; i < call.count; i++) check_settle(c, call.arguments[i].expr, result.type);
    return value_of(result.type);
}

static Operand check_new(Checker *c, BuiltinCall call) {
    Operand x;
    check_anything(c, &x, call.expr->call.arguments.items[0], NULL);
    if (x.mode == MODE_TYPE && !check_generic_type(&x))
        check_later(c, (Delayed){DELAYED_VALUE_TYPE, x.expr->start, x.type});
    else if (!check_is_value(c, &x) || !check_assignment(c, &x, NULL, "argument to new", NULL))
        return x;
    return value_of(type_pointer(&c->unit, x.type));
}

static Operand check_panic(Checker *c, BuiltinCall call) {
    pass(c, call, 0, c->any);
    return nothing(c);
}

static Operand check_print(Checker *c, BuiltinCall call) {
    for (uint32_t i = 0; i < call.count; i++) {
        Operand *x = &call.arguments[i];
        if (pass(c, call, i, NULL) && is_kind(c, x->type, KIND(TYPE_STRUCT) | KIND(TYPE_ARRAY)))
            check_report(c, call.expr->position,
                         "illegal types for operand: print cannot show %T; use fmt.Println",
                         x->type);
    }
    return nothing(c);
}

static Operand check_recover(Checker *c, BuiltinCall call) {
    (void)call;
    for (Function *function = c->context.function; function;
         function = function->is_range_body ? function->parent : NULL)
        function->calls_recover = true;
    return value_of(c->any);
}

static const struct {
    const char *name;
    BuiltinRule *rule;
    uint32_t count; // of arguments
    bool takes_more, is_statement;
} builtins[] = {
    [BUILTIN_APPEND] = {"append", check_append, 1, .takes_more = true},
    [BUILTIN_CAP] = {"cap", check_length, 1},
    [BUILTIN_CLEAR] = {"clear", check_clear, 1, .is_statement = true},
    [BUILTIN_COMPLEX] = {"complex", check_complex, 2},
    [BUILTIN_COPY] = {"copy", check_copy, 2, .is_statement = true},
    [BUILTIN_DELETE] = {"delete", check_delete, 2, .is_statement = true},
    [BUILTIN_IMAG] = {"imag", check_part, 1},
    [BUILTIN_LEN] = {"len", check_length, 1},
    [BUILTIN_MAKE] = {"make", check_make, 1, .takes_more = true},
    [BUILTIN_MAX] = {"max", check_extreme, 1, .takes_more = true},
    [BUILTIN_MIN] = {"min", check_extreme, 1, .takes_more = true},
    [BUILTIN_NEW] = {"new", check_new, 1},
    [BUILTIN_PANIC] = {"panic", check_panic, 1, .is_statement = true},
    [BUILTIN_PRINT] = {"print", check_print, 0, .takes_more = true, .is_statement = true},
    [BUILTIN_PRINTLN] = {"println", check_print, 0, .takes_more = true, .is_statement = true},
    [BUILTIN_REAL] = {"real", check_part, 1},
    [BUILTIN_RECOVER] = {"recover", check_recover, 0, .is_statement = true},
};

const char *check_builtin_name(Builtin builtin) { return builtins[builtin].name; }
bool check_builtin_is_statement(Builtin builtin) { return builtins[builtin].is_statement; }

void check_builtin(Checker *c, Operand *x, Expr *expr) {
    Builtin builtin = expr->call.builtin;
    ExprList list = expr->call.arguments;
    bool takes_type = builtin == BUILTIN_MAKE || builtin == BUILTIN_NEW,
         had_call = c->context.has_call;
    c->context.has_call = false;
    Operands given = takes_type ? (Operands){NULL, list.count} : check_arguments(c, list);
    for (uint32_t i = 0; !takes_type && i < given.count; i++) check_is_value(c, &given.items[i]);
    uint32_t wanted = builtins[builtin].count;
    x->mode = MODE_INVALID;
    if (!takes_type && !check_are_valid(given)) return;
    if (expr->call.spread && builtin != BUILTIN_APPEND) {
        check_report(c, expr->start, "invalid operation: invalid use of ... with built-in %s",
                     builtins[builtin].name);
    } else if (given.count < wanted || (given.count > wanted && !builtins[builtin].takes_more)) {
        check_report(
            c, expr->position, "invalid operation: %s arguments for %E (expected %d, found %d)",
            given.count < wanted ? "not enough" : "too many", expr, (int)wanted, (int)given.count);
    } else {
        *x = builtins[builtin].rule(
            c, (BuiltinCall){expr, builtin, given.items, given.count, c->context.has_call});
        list.count = 0;
    }
    if (takes_type) check_loosely(c, list);
    c->context.has_call |= had_call || x->mode != MODE_CONSTANT;
}
