// The predeclared functions.
#include "script/lower/lower.h"
#include "script/vm/runtime.h"

static Value lower_length(Lowerer *self, Expr *call) {
    Expr *argument = call->call.arguments.items[0];
    Type *type = underlying(self, type_of(self, argument));
    Value value = lower_expression(self, argument);
    if (type->kind == TYPE_POINTER) type = underlying(self, type->element);
    Reg length;
    if (type->kind == TYPE_ARRAY) {
        length = constant(self, type->length);
    } else if (type->kind == TYPE_MAP) {
        length = emit_peek(self, value.regs[0], offsetof(Map, count));
    } else {
        length = call->call.builtin == BUILTIN_CAP ? value.regs[1]
                                                   : emit_unary(self, IR_HIGH, value.regs[0]);
    }
    return value_of(self, type_of(self, call), &length, 1);
}

static Value lower_make(Lowerer *self, Expr *call) {
    ExprList arguments = call->call.arguments;
    Type *type = type_of(self, call), *shape = underlying(self, type);
    Reg length = arguments.count > 1 ? lower_expression(self, arguments.items[1]).regs[0]
                                     : constant(self, 0);
    Reg capacity =
        arguments.count > 2 ? lower_expression(self, arguments.items[2]).regs[0] : length;
    lower_at(self, call->position);
    if (shape->kind == TYPE_MAP)
        return emit_runtime(self, runtime_make_map, type, REGS(type_constant(self, shape), length));
    return emit_runtime(self, runtime_make_slice, type,
                        REGS(type_constant(self, shape->element), length, capacity));
}

static Value lower_new(Lowerer *self, Expr *call) {
    Type *type = type_of(self, call);
    Expr *argument = call->call.arguments.items[0];
    lower_at(self, call->position);
    Reg address = argument->is_type ? emit_new(self, type->element, 1)
                                    : value_box(self, lower_as(self, argument, type->element));
    return value_of(self, type, &address, 1);
}

static Value apply_append(Lowerer *self, Type *type, ValueList values, bool spread) {
    Type *element = underlying(self, type)->element;
    Value slice = convert_implicitly(self, values.items[0], type);
    Reg element_type = type_constant(self, element);
    if (spread)
        return emit_runtime(
            self, runtime_append, type,
            REGS(slice.regs[0], slice.regs[1], values.items[1].regs[0], element_type));
    for (uint32_t i = 1; i < values.count; i++) {
        Value *value = &values.items[i];
        *value = convert_implicitly(self, *value, element);
        if (values.count > 2) *value = value_owned(self, *value, OWNED_BY_US);
    }
    if (values.count > 2) // grow once for all of them, which decides the capacity
        slice = emit_runtime(
            self, runtime_reserve, type,
            REGS(slice.regs[0], slice.regs[1], constant(self, values.count - 1), element_type));
    for (uint32_t i = 1; i < values.count; i++) {
        Value longer = value_new(self, type);
        Reg address = new_reg(self, REG_REFERENCE);
        emit(self, IR_APPEND, REGS(longer.regs[0], longer.regs[1], address), slice.regs, 2)
            ->number = ir_value(self->ir, element_type).bits;
        place_store(self, place_at(element, address, 0), values.items[i]);
        slice = longer;
    }
    return slice;
}

static Value apply_extreme(Lowerer *self, bool is_min, Type *type, ValueList values) {
    Value best = value_new(self, type);
    emit_move(self, best.regs[0], values.items[0].regs[0]);
    for (uint32_t i = 1; i < values.count; i++) {
        Value next = values.items[i];
        if (kind_is_float(kind_of(self, type))) {
            IrOp op = is_min ? IR_FLOAT_MIN : IR_FLOAT_MAX;
            emit_move(self, best.regs[0], emit_binary(self, op, best.regs[0], next.regs[0]));
            continue;
        }
        Label keep = ir_new_label(self->ir);
        branch_on_comparison(self, is_min ? OPERATOR_LESS_EQUAL : OPERATOR_GREATER_EQUAL, best,
                             next, true, keep);
        emit_move(self, best.regs[0], next.regs[0]);
        emit_label(self, keep);
    }
    return best;
}

static void apply_print(Lowerer *self, bool is_line, ValueList values) {
    Type *any = type_any(self->unit);
    Value list = lower_slice_of(self, type_slice(self->unit, any), values.items, values.count);
    emit_runtime(self, runtime_print, NULL, REGS(list.regs[0], constant(self, is_line)));
}

Value apply_builtin(Lowerer *self, Builtin builtin, Type *result, ValueList arguments) {
    const Value *values = arguments.items;
    Type *first = arguments.count ? underlying(self, values[0].type) : NULL;
    switch (builtin) {
    case BUILTIN_MIN:
    case BUILTIN_MAX: return apply_extreme(self, builtin == BUILTIN_MIN, result, arguments);
    case BUILTIN_COMPLEX: return value_of(self, result, REGS(values[0].regs[0], values[1].regs[0]));
    case BUILTIN_REAL: return value_of(self, result, &values[0].regs[0], 1);
    case BUILTIN_IMAG: return value_of(self, result, &values[0].regs[1], 1);
    case BUILTIN_RECOVER: return emit_runtime(self, runtime_recover, result, NULL, 0);
    case BUILTIN_COPY:
        return emit_runtime(
            self, runtime_copy, result,
            REGS(values[0].regs[0], values[1].regs[0], type_constant(self, first->element)));
    case BUILTIN_DELETE: map_delete(self, values[0], values[1]); break;
    case BUILTIN_CLEAR:
        emit_runtime(self, runtime_clear, NULL,
                     REGS(values[0].regs[0], type_constant(self, first)));
        break;
    case BUILTIN_PANIC:
        emit_panic(self, runtime_panic,
                   convert_implicitly(self, values[0], type_any(self->unit)).regs, 1);
        break;
    default: apply_print(self, builtin == BUILTIN_PRINTLN, arguments);
    }
    return (Value){result};
}

Value lower_builtin(Lowerer *self, Expr *call) {
    Builtin builtin = call->call.builtin;
    if (builtin == BUILTIN_LEN || builtin == BUILTIN_CAP) return lower_length(self, call);
    if (builtin == BUILTIN_MAKE) return lower_make(self, call);
    if (builtin == BUILTIN_NEW) return lower_new(self, call);
    ValueList values = lower_list(self, call->call.arguments);
    lower_at(self, call->position);
    if (builtin == BUILTIN_APPEND)
        return apply_append(self, type_of(self, call), values, call->call.spread);
    return apply_builtin(self, builtin, type_of(self, call), values);
}
