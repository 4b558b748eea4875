// Calls. A large argument is passed as its address, and the callee copies it if it would change it;
// a large result is a new object.
#include "script/lower/lower.h"

uint32_t lower_function_name(Lowerer *self, Expr *name) {
    TypeList written = name->name.type_arguments;
    TypeList arguments = {ARENA_ARRAY(self->arena, Type *, written.count), written.count};
    for (uint32_t i = 0; i < written.count; i++)
        arguments.items[i] = lower_type(self, written.items[i]);
    return function_instance(self->compiler, name->name.symbol->function, arguments);
}

Callee method_callee(Lowerer *self, Place receiver, const Member *member) {
    receiver = place_along(self, receiver, member);
    if (!member->function)
        return (Callee){IR_CALL_METHOD, selector_of(self->compiler, member), member->type,
                        place_load(self, receiver)};
    bool is_pointer = receiver.type->kind == TYPE_POINTER;
    Type *named = is_pointer ? receiver.type->element : receiver.type;
    Callee callee = {IR_CALL, function_instance(self->compiler, member->function, named->arguments),
                     member->type};
    if (member->pointer_receiver && !is_pointer)
        callee.first = value_of(self, type_pointer(self->unit, named),
                                &(Reg){place_address(self, receiver)}, 1);
    else if (is_pointer && !member->pointer_receiver)
        callee.first = place_load(self, place_behind(self, place_load(self, receiver)));
    else
        callee.first = place_load(self, receiver);
    return callee;
}

Callee lower_callee(Lowerer *self, Expr *expr) {
    expr = syntax_unparen(expr);
    Type *type = underlying(self, type_of(self, expr));
    if (expr->kind == EXPR_NAME && expr->name.symbol->kind == SYMBOL_FUNCTION)
        return (Callee){IR_CALL, lower_function_name(self, expr), type};
    if (expr->kind != EXPR_SELECTOR || !expr->selector.member->is_method ||
        expr->selector.operand->is_type)
        return (Callee){IR_CALL_CLOSURE, 0, type, lower_expression(self, expr)};
    Place receiver = lower_place(self, expr->selector.operand);
    if (receiver.kind == PLACE_MAP) receiver = map_lookup(self, receiver, NULL);
    lower_at(self, expr->position);
    return method_callee(self, receiver, lower_member(self, expr));
}

ValueList value_parts(Lowerer *self, Value results) {
    ValueList parts = {0};
    if (results.type->kind != TYPE_TUPLE) {
        ARRAY_PUSH_IN(self->arena, parts, results);
        return parts;
    }
    const Reg *regs = results.regs;
    for (uint32_t i = 0; i < results.type->results.count; i++) {
        Type *type = results.type->results.items[i];
        uint32_t count = layout_slots(layout_of(self->compiler, type));
        ARRAY_PUSH_IN(self->arena, parts, {type, regs, count, OWNED_BY_NOBODY});
        regs += count;
    }
    return parts;
}

ValueList lower_list(Lowerer *self, ExprList list) {
    if (list.count == 1) return value_parts(self, lower_expression(self, list.items[0]));
    ValueList values = {0};
    for (uint32_t i = 0; i < list.count; i++)
        ARRAY_PUSH_IN(self->arena, values, lower_expression(self, list.items[i]));
    return values;
}

ValueList lower_arguments(Lowerer *self, Expr *call, Type *function) {
    ValueList values = lower_list(self, call->call.arguments);
    TypeList parameters = function->parameters;
    lower_at(self, call->position);
    if (function->is_variadic && !call->call.spread) {
        uint32_t fixed = parameters.count - 1, extra = values.count - fixed;
        Value rest = lower_slice_of(self, parameters.items[fixed],
                                    extra ? &values.items[fixed] : NULL, extra);
        values.count = fixed;
        ARRAY_PUSH_IN(self->arena, values, rest);
    }
    for (uint32_t i = 0; i < values.count; i++)
        values.items[i] = convert_implicitly(self, values.items[i], parameters.items[i]);
    return values;
}

Value emit_call(Lowerer *self, Callee callee, const Value *arguments, uint32_t count) {
    RegList operands = {0}, results = {0};
    if (callee.first.type)
        value_append(self, &operands, value_owned(self, callee.first, OWNED_BY_US));
    for (uint32_t i = 0; i < count; i++)
        value_append(self, &operands, value_owned(self, arguments[i], OWNED_BY_US));
    TypeList types = callee.type->results;
    values_new(self, types, &results);
    emit(self, callee.op, results.items, results.count, operands.items, operands.count)->number =
        callee.number;
    Type *type = types.count == 1 ? types.items[0] : ARENA_NEW(self->arena, Type);
    if (types.count != 1) *type = (Type){.kind = TYPE_TUPLE, .results = types};
    return (Value){type, results.items ? results.items : ARENA_NEW(self->arena, Reg), results.count,
                   OWNED_BY_NOBODY};
}

Value lower_call(Lowerer *self, Expr *call) {
    if (call->call.builtin) return lower_builtin(self, call);
    if (call->call.callee->is_type) {
        Value value = lower_expression(self, call->call.arguments.items[0]);
        lower_at(self, call->position);
        return convert_explicitly(self, value, type_of(self, call));
    }
    Callee callee = lower_callee(self, call->call.callee);
    ValueList arguments = lower_arguments(self, call, callee.type);
    return emit_call(self, callee, arguments.items, arguments.count);
}
