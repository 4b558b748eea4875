// Calls, and the instances of generic functions that they make.
#include "script/check/checker.h"

static Operands new_operands(Checker *c, uint32_t count) {
    return (Operands){ARENA_ARRAY(&c->temporary, Operand, count), count};
}

static Operands check_unpack(Checker *c, const Operand *x) {
    bool is_tuple = x->type->kind == TYPE_TUPLE;
    Operands operands = new_operands(c, is_tuple ? x->type->results.count : 1);
    for (uint32_t i = 0; i < operands.count; i++)
        operands.items[i] =
            is_tuple ? (Operand){MODE_VALUE, x->expr, x->type->results.items[i]} : *x;
    check_spend(c, operands.count);
    return operands;
}

Operands check_arguments(Checker *c, ExprList list) {
    Operands operands = new_operands(c, list.count);
    for (uint32_t i = 0; i < list.count; i++)
        (list.count == 1 ? check_values : check_argument)(c, &operands.items[i], list.items[i]);
    return list.count == 1 && operands.items[0].type->kind == TYPE_TUPLE
               ? check_unpack(c, operands.items)
               : operands;
}

bool check_are_valid(Operands operands) {
    for (uint32_t i = 0; i < operands.count; i++)
        if (operands.items[i].mode == MODE_INVALID) return false;
    return true;
}

const char *check_describe_types(Checker *c, TypeList types, bool is_variadic) {
    return check_format(c, "%T",
                        &(Type){TYPE_FUNCTION, .parameters = types, .is_variadic = is_variadic}) +
           strlen("func");
}

const char *check_describe_operands(Checker *c, Operands operands) {
    enum { MOST_DESCRIBED = 20 };
    const char *text = "(";
    for (uint32_t i = 0; i < MIN(operands.count, MOST_DESCRIBED); i++) {
        Type *type = operands.items[i].type;
        bool is_number = is_untyped(type) && is_kind(c, type, KINDS_NUMERIC);
        text = check_format(c,
                            is_number                    ? "%s%snumber"
                            : is_nil(&operands.items[i]) ? "%s%snil"
                                                         : "%s%s%T",
                            text, i ? ", " : "", types_default(c, type));
    }
    return check_format(c, "%s%s)", text, operands.count > MOST_DESCRIBED ? ", …" : "");
}

static Function *generic_function(const Operand *x) { return x->generic->name.symbol->function; }

static void finish_instance(Checker *c, Operand *x, TypeList arguments, ExprList written) {
    Function *function = generic_function(x);
    x->generic->name.type_arguments = arguments;
    x->type = type_substitute(&c->unit, function->type, function->type_parameters, arguments);
    check_later(c, (Delayed){DELAYED_INSTANCE, x->generic->position, NULL,
                             function->type_parameters, arguments, written});

    x->generic->type = x->type;
    x->generic = NULL;
}

void check_function_instance(Checker *c, Operand *x, Expr *expr) {
    ExprList written = expr->index.indices;
    uint32_t wanted = generic_function(x)->type_parameters.count;
    TypeList arguments = types_new_list(c, written.count);
    for (uint32_t i = 0; i < written.count; i++)
        arguments.items[i] = check_value_type(c, written.items[i]);
    if (x->generic->name.type_arguments.count)
        check_refuse(c, x, "invalid operation: cannot index %E", x->expr);
    else if (written.count > wanted)
        check_report(c, written.items[wanted]->start,
                     "got %d type arguments but %E has %d type parameters", (int)written.count,
                     x->expr, (int)wanted);
    if (x->mode == MODE_INVALID || written.count > wanted ||
        types_index_of(arguments, c->invalid) >= 0) {
        x->mode = MODE_INVALID;
        return;
    }
    *expr = (Expr){EXPR_NAME,
                   x->generic->position,
                   expr->start,
                   expr->end,
                   .is_qualified = true,
                   .name = {x->generic->name.name, x->generic->name.symbol, arguments}};
    x->expr = x->generic = expr;
    if (written.count == wanted) finish_instance(c, x, arguments, written);
}

// Stand-ins for type parameters that may also appear, as themselves, in the operands.
static TypeList renamed(Checker *c, TypeList parameters) {
    TypeList fresh = types_new_list(c, parameters.count);
    for (uint32_t i = 0; i < fresh.count; i++) {
        const Symbol *original = parameters.items[i]->symbol;
        fresh.items[i] = types_new_parameter(
            c, scope_new_symbol(c, SYMBOL_TYPE, original->name, original->position));
    }
    for (uint32_t i = 0; i < fresh.count; i++)
        fresh.items[i]->symbol->parameter.constraint = type_substitute(
            &c->unit, type_set_constraint(c, parameters.items[i]), parameters, fresh);
    return fresh;
}

// Adds a generic function's type parameters to the problem, and restates its type in them.
static void add_unknowns(Checker *c, Inference *inference, Operand *x, bool must_rename) {
    TypeList own = generic_function(x)->type_parameters, written = x->generic->name.type_arguments;
    TypeList parameters = must_rename ? renamed(c, own) : own,
             arguments = types_new_list(c, own.count);
    for (uint32_t i = 0; i < written.count; i++) arguments.items[i] = written.items[i];
    if (must_rename) x->type = type_substitute(&c->unit, x->type, own, parameters);
    bool is_first = inference->parameters.count == 0;
    inference->parameters =
        is_first ? parameters : types_join(c, inference->parameters, parameters);
    inference->arguments = is_first ? arguments : types_join(c, inference->arguments, arguments);
    check_spend(c, (uint64_t)inference->parameters.count * inference->parameters.count / 16);
}

static void take_solution(Checker *c, Operand *x, TypeList *solutions) {
    uint32_t count = generic_function(x)->type_parameters.count;
    finish_instance(c, x, (TypeList){solutions->items, count}, (ExprList){0});
    *solutions = (TypeList){solutions->items + count, solutions->count - count};
}

static Type *parameter_for(const Type *signature, uint32_t index, bool is_spread) {
    TypeList parameters = signature->parameters;
    if (!signature->is_variadic || is_spread || index + 1 < parameters.count)
        return parameters.items[index];
    return parameters.items[parameters.count - 1]->element;
}

// Instantiates the callee and the arguments that are generic, all at once.
static bool infer_call(Checker *c, Operand *callee, Operands given, Inference inference,
                       bool is_spread) {
    if (callee->generic)
        add_unknowns(c, &inference, callee,
                     generic_function(callee)->declaration == c->context.declaration);
    for (uint32_t i = 0; i < given.count && !c->is_halted; i++)
        if (given.items[i].generic) add_unknowns(c, &inference, &given.items[i], true);
    if (inference.parameters.count == 0) return true;
    if (c->is_halted) return false;
    Type *signature = type_set_core(c, callee->type);
    // Arguments that are written out are not inferred, so operands need only be assignable to them.
    signature = type_substitute(&c->unit, signature, inference.parameters, inference.arguments);
    if (c->is_halted) return false;
    inference.given = given;
    inference.wanted = (TypeList){ARENA_ARRAY(&c->temporary, Type *, given.count), given.count};
    for (uint32_t i = 0; i < given.count; i++)
        inference.wanted.items[i] = parameter_for(signature, i, is_spread);
    if (!infer_arguments(c, &inference)) return false;
    if (callee->generic) take_solution(c, callee, &inference.arguments);
    for (uint32_t i = 0; i < given.count; i++)
        if (given.items[i].generic) take_solution(c, &given.items[i], &inference.arguments);
    return !c->is_halted;
}

bool check_instantiate(Checker *c, Operand *x, Type *target) {
    Inference inference = {.position = x->expr->start, .subject = ""};
    bool is_solved;
    if (target && is_kind(c, target, KIND(TYPE_FUNCTION))) {
        // As if it were passed to a function that takes the target type.
        Operand taker = {MODE_VALUE, x->expr,
                         types_intern(c, (Type){TYPE_FUNCTION, .parameters = {&target, 1}})};
        is_solved = infer_call(c, &taker, (Operands){x, 1}, inference, false);
    } else if (x->generic->name.type_arguments.count) {
        is_solved = infer_call(c, x, (Operands){0}, inference, false);
    } else {
        return check_refuse(c, x, "cannot use generic function %E without instantiation", x->expr);
    }
    if (!is_solved) *x = (Operand){MODE_INVALID, x->expr, c->invalid};
    return is_solved;
}

static bool check_count(Checker *c, const Expr *call, const Type *signature, Operands given) {
    uint32_t wanted = signature->parameters.count;
    const Expr *callee = call->call.callee;
    if (call->call.spread && !signature->is_variadic) {
        check_report(c, call->start, "cannot use ... in call to non-variadic %E", callee);
        return false;
    }
    if (call->call.spread && given.count != call->call.arguments.count) {
        check_report(c, call->start, "cannot use ... with %d-valued %E", (int)given.count,
                     call->call.arguments.items[0]);
        return false;
    }
    if (signature->is_variadic && !call->call.spread ? given.count + 1 >= wanted
                                                     : given.count == wanted)
        return true;
    Position position = given.count > wanted ? given.items[wanted].expr->start
                        : given.count        ? given.items[given.count - 1].expr->start
                                             : call->start;
    check_report(c, position, "%s arguments in call to %E: have %s, want %s",
                 given.count > wanted ? "too many" : "not enough", callee,
                 check_describe_operands(c, given),
                 check_describe_types(c, signature->parameters, signature->is_variadic));
    return false;
}

static void check_function_call(Checker *c, Operand *x, Expr *call) {
    bool is_spread = call->call.spread;
    Operands given = check_arguments(c, call->call.arguments);
    if (in_dialect(c)) dialect_choose_overload(c, x, given);
    Type *signature = type_set_core(c, x->type);
    c->context.has_call = true;
    bool is_sound =
        check_are_valid(given) && check_count(c, call, signature, given) &&
        infer_call(c, x, given,
                   (Inference){.position = call->position, .callee = call->call.callee}, is_spread);
    if (is_sound) signature = type_set_core(c, x->type);
    for (uint32_t i = 0; is_sound && i < given.count; i++)
        check_assignment(c, &given.items[i], parameter_for(signature, i, is_spread),
                         "argument to %E", call->call.callee);
    TypeList results = signature->results;
    if (x->generic)
        *x = (Operand){MODE_INVALID};
    else if (results.count == 1)
        *x = (Operand){MODE_VALUE, call, results.items[0]};
    else
        *x = (Operand){results.count ? MODE_VALUE : MODE_NO_VALUE, call,
                       results.count ? types_intern(c, (Type){TYPE_TUPLE, .results = results})
                                     : c->no_value};
}

static void check_conversion_call(Checker *c, Operand *x, Expr *call) {
    Type *target = x->type;
    ExprList arguments = call->call.arguments;
    if (arguments.count != 1 || call->call.spread) {
        check_loosely(c, arguments);
        const char *fault = arguments.count == 0  ? "missing argument"
                            : arguments.count > 1 ? "too many arguments"
                                                  : "invalid use of ...";
        check_report(c,
                     arguments.count ? arguments.items[arguments.count - 1]->start : call->position,
                     "%s in conversion to %T", fault, target);
        x->mode = MODE_INVALID;
        return;
    }
    if (is_interface(c, target)) check_later(c, (Delayed){DELAYED_VALUE_TYPE, call->start, target});
    check_expression(c, x, arguments.items[0]);
    if (x->mode != MODE_INVALID && in_dialect(c)) dialect_convert(c, x, target);
    if (x->mode != MODE_INVALID) check_conversion(c, x, target);
}

void check_call(Checker *c, Operand *x, Expr *expr) {
    if (in_dialect(c) && dialect_rewrite_new(c, expr)) {
        check_composite(c, x, expr, NULL);
        return;
    }
    if (in_dialect(c)) dialect_resolve_callee(c, expr);
    check_anything(c, x, expr->call.callee, NULL);
    if (x->mode == MODE_TYPE && !check_generic_type(x)) {
        check_conversion_call(c, x, expr);
    } else if (x->mode == MODE_BUILTIN) {
        expr->call.builtin = syntax_unparen(x->expr)->name.symbol->builtin;
        check_builtin(c, x, expr);
    } else if (x->generic ||
               (check_is_value(c, x) && type_set_core(c, x->type)->kind == TYPE_FUNCTION)) {
        check_function_call(c, x, expr);
    } else {
        if (x->mode != MODE_INVALID)
            check_refuse(c, x, "invalid operation: cannot call %O: it is not a function", x);
        check_loosely(c, expr->call.arguments);
    }
}
