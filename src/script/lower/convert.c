// Conversions, and moving values into and out of interfaces.
#include "script/lower/lower.h"
#include "script/vm/runtime.h"

static bool is_all_constant(Lowerer *self, Value value) {
    for (uint32_t i = 0; i < value.count; i++)
        if (!ir_is_constant(self->ir, value.regs[i])) return false;
    return true;
}

static Reg box_for_interface(Lowerer *self, Value value, const ScriptType *type) {
    if (kind_is_reference(kind_of(self, value.type))) return value.regs[0];
    if (type->is_large || !is_all_constant(self, value)) return value_box(self, value);
    uint8_t *bytes = arena_allocate(self->arena, type->reflect.size);
    Slot slots[SCRIPT_MOST_SLOTS];
    for (uint32_t i = 0; i < value.count; i++) slots[i] = ir_value(self->ir, value.regs[i]);
    slots_store(type, bytes, slots);
    return constant(self, static_bytes(self->compiler, bytes, type->reflect.size));
}

Value convert_implicitly(Lowerer *self, Value value, Type *type) {
    if (value.type == type) return value;
    if (value.type->kind == TYPE_UNTYPED_NIL) return value_zero(self, type);
    if (kind_of(self, type) == TYPE_INTERFACE && kind_of(self, value.type) != TYPE_INTERFACE) {
        const ScriptType *held = runtime_type(self->compiler, value.type);
        Reg interface =
            emit_refer(self, REG_PAIR, box_for_interface(self, value, held), 0, held->id);
        return value_of(self, type, &interface, 1);
    }
    value.type = type;
    value.ownership =
        MIN(value.ownership, OWNED_BY_US); // an object records the type it was made as
    return value;
}

Reg narrow(Lowerer *self, TypeKind kind, Reg reg) {
    switch (kind) {
    case TYPE_INT8: return emit_unary(self, IR_EXTEND_8, reg);
    case TYPE_INT16: return emit_unary(self, IR_EXTEND_16, reg);
    case TYPE_INT32: return emit_unary(self, IR_EXTEND_32, reg);
    case TYPE_UINT8: return emit_binary(self, IR_AND, reg, constant(self, UINT8_MAX));
    case TYPE_UINT16: return emit_binary(self, IR_AND, reg, constant(self, UINT16_MAX));
    case TYPE_UINT32: return emit_binary(self, IR_AND, reg, constant(self, UINT32_MAX));
    case TYPE_FLOAT32:
    case TYPE_COMPLEX64: return emit_unary(self, IR_FLOAT_NARROW, reg);
    default: return reg;
    }
}

static Reg convert_number(Lowerer *self, Value value, Type *type) {
    TypeKind from = kind_of(self, value.type), to = kind_of(self, type);
    uint32_t from_size = layout_of(self->compiler, value.type)->size;
    uint32_t to_size = layout_of(self->compiler, type)->size;
    Reg reg = value.regs[0];
    if (kind_is_float(from) && kind_is_float(to)) return narrow(self, to, reg);
    if (kind_is_float(from)) {
        bool is_wide_unsigned = !kind_is_signed(to) && to_size == 8;
        return narrow(self, to,
                      emit_unary(self, is_wide_unsigned ? IR_FLOAT_TO_UINT : IR_FLOAT_TO_INT, reg));
    }
    bool fits_signed = kind_is_signed(from) || from_size < 8;
    if (to == TYPE_FLOAT64)
        return emit_unary(self, fits_signed ? IR_INT_TO_FLOAT : IR_UINT_TO_FLOAT, reg);
    if (to == TYPE_FLOAT32)
        return emit_unary(self, fits_signed ? IR_INT_TO_FLOAT32 : IR_UINT_TO_FLOAT32, reg);
    bool keeps_value = to_size > from_size && (kind_is_signed(to) || !kind_is_signed(from));
    return keeps_value ? reg : narrow(self, to, reg);
}

static Value convert_slice_to_array(Lowerer *self, Value slice, Type *type) {
    bool is_pointer = kind_of(self, type) == TYPE_POINTER;
    Type *array = is_pointer ? underlying(self, type)->element : type;
    emit_check_bound(self, BOUND_CONVERSION, constant(self, underlying(self, array)->length),
                     emit_unary(self, IR_HIGH, slice.regs[0]));
    Place place = place_at(array, slice.regs[0], 0);
    if (!is_pointer) return place_load(self, place);
    return value_of(self, type, &(Reg){place_address(self, place)}, 1);
}

Value convert_explicitly(Lowerer *self, Value value, Type *type) {
    TypeKind from = kind_of(self, value.type), to = kind_of(self, type);
    if (from == to || to == TYPE_INTERFACE || from == TYPE_UNTYPED_NIL)
        return convert_implicitly(self, value, type);
    Reg reg = value.regs[0];
    if (to == TYPE_STRING && from != TYPE_SLICE)
        return emit_runtime(self, runtime_string_from_character, type, &reg, 1);
    if (to == TYPE_STRING || from == TYPE_STRING) {
        Type *element = underlying(self, to == TYPE_STRING ? value.type : type)->element;
        bool is_bytes = kind_of(self, element) == TYPE_UINT8;
        if (to == TYPE_STRING)
            return emit_runtime(self,
                                is_bytes ? runtime_string_from_bytes : runtime_string_from_runes,
                                type, &reg, 1);
        return emit_runtime(self, is_bytes ? runtime_bytes_from_string : runtime_runes_from_string,
                            type, REGS(reg, type_constant(self, element)));
    }
    if (from == TYPE_SLICE) return convert_slice_to_array(self, value, type);
    if (kind_is_complex(to)) {
        // Only a constant gets here from a real number, by way of a type parameter.
        Reg real =
            kind_is_complex(from) ? reg : convert_number(self, value, basic(self, TYPE_FLOAT64));
        real = narrow(self, to, real);
        Reg imaginary = kind_is_complex(from) ? narrow(self, to, value.regs[1]) : constant(self, 0);
        return value_of(self, type, REGS(real, imaginary));
    }
    return value_of(self, type, &(Reg){convert_number(self, value, type)}, 1);
}

void branch_on_type(Lowerer *self, Value interface, Type *type, bool sense, Label label) {
    Reg held = emit_unary(self, IR_HIGH, interface.regs[0]);
    Condition condition = IF_EQUAL;
    Reg wanted = constant(self, 0);
    if (kind_of(self, type) == TYPE_INTERFACE) {
        condition = IF_NOT_EQUAL;
        if (type_methods(self->unit, type).count)
            held = emit_runtime(self, runtime_implements, basic(self, TYPE_BOOL),
                                REGS(held, type_constant(self, type)))
                       .regs[0];
    } else if (type->kind != TYPE_UNTYPED_NIL) {
        wanted = type_constant(self, type);
    }
    emit_branch(self, sense ? condition : condition_negated(condition), held, wanted, label);
}

Value value_held(Lowerer *self, Value interface, Type *type) {
    TypeKind kind = kind_of(self, type);
    if (kind == TYPE_INTERFACE) return value_of(self, type, interface.regs, 1);
    Place box = place_at(type, interface.regs[0], 0);
    if (kind_is_reference(kind)) return value_of(self, type, &(Reg){place_address(self, box)}, 1);
    box.ownership = OWNED_BY_US;
    return place_load(self, box);
}

Value lower_assertion(Lowerer *self, Expr *expr) {
    Value interface = lower_expression(self, expr->assertion.operand);
    Type *type = type_of(self, expr);
    Label holds = ir_new_label(self->ir);
    lower_at(self, expr->position);
    branch_on_type(self, interface, type, true, holds);
    Reg from = type_constant(self, interface.type);
    emit_panic(self, runtime_fail_assertion,
               REGS(interface.regs[0], from, type_constant(self, type)));
    emit_label(self, holds);
    return value_held(self, interface, type);
}

void lower_checked_assertion(Lowerer *self, Expr *expr, Value results[2]) {
    Value interface = lower_expression(self, expr->assertion.operand);
    Type *type = type_of(self, expr);
    results[0] = value_new(self, type);
    results[1] = value_new(self, basic(self, TYPE_BOOL));
    Label fails = ir_new_label(self->ir), done = ir_new_label(self->ir);
    lower_at(self, expr->position);
    branch_on_type(self, interface, type, false, fails);
    for (int holds = 1; holds >= 0; holds--) {
        Value value = holds ? value_held(self, interface, type) : value_zero(self, type);
        for (uint32_t i = 0; i < value.count; i++)
            emit_move(self, results[0].regs[i], value.regs[i]);
        emit_move(self, results[1].regs[0], constant(self, holds));
        if (holds) emit_jump(self, done);
        emit_label(self, holds ? fails : done);
    }
}
