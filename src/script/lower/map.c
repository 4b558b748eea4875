// Map indexing. A key of one slot has instructions of its own; any other goes through the runtime.
#include "script/lower/lower.h"
#include "script/vm/runtime.h"

Place lower_map_place(Lowerer *self, Expr *expr) {
    Value map = lower_expression(self, expr->index.operand);
    Type *type = underlying(self, map.type);
    Value key = lower_as(self, expr->index.indices.items[0], type->key);
    return (Place){PLACE_MAP,        type->element, .base = map.regs[0], .position = expr->position,
                   .map_type = type, .key = key};
}

static Reg call_with_key(Lowerer *self, NativeFunction *function, Place map) {
    RegList arguments = {0};
    ARRAY_PUSH_IN(self->arena, arguments, map.base);
    ARRAY_PUSH_IN(self->arena, arguments, type_constant(self, map.map_type));
    value_append(self, &arguments, map.key);
    Type *address = function == runtime_map_delete ? NULL : type_pointer(self->unit, map.type);
    Value result = emit_runtime(self, function, address, arguments.items, arguments.count);
    return address ? result.regs[0] : 0;
}

static Reg find_value(Lowerer *self, IrOp op, Place map) {
    const Layout *key = layout_of(self->compiler, map.map_type->key);
    lower_at(self, map.position);
    // A slot starts with its value's bytes, except that a float32 is widened.
    if (key->leaf_count != 1 || key->leaves[0].storage == STORAGE_FLOAT32 ||
        key->size > sizeof(Slot))
        return call_with_key(self, op == IR_MAP_FIND ? runtime_map_find : runtime_map_insert, map);
    Reg address = new_reg(self, REG_REFERENCE);
    emit(self, op, &address, 1, REGS(map.base, map.key.regs[0]))->number =
        runtime_type(self->compiler, map.map_type)->id;
    return address;
}

Place map_lookup(Lowerer *self, Place map, Reg *found) {
    Reg address = find_value(self, IR_MAP_FIND, map), missing = constant(self, HEAP_ZEROS);
    if (found) *found = emit_compare(self, IF_NOT_EQUAL, address, missing);
    if (layout_of(self->compiler, map.type)->size > HEAP_STATIC_START - HEAP_ZEROS) {
        Label present = ir_new_label(self->ir);
        emit_branch(self, IF_NOT_EQUAL, address, missing, present);
        emit_move(self, address, emit_new(self, map.type, 1));
        emit_label(self, present);
    }
    return place_at(map.type, address, 0);
}

Place map_entry(Lowerer *self, Place map) {
    return place_at(map.type, find_value(self, IR_MAP_INSERT, map), 0);
}

void map_delete(Lowerer *self, Value map, Value key) {
    Type *type = underlying(self, map.type);
    Place place = {PLACE_MAP, type->element, .base = map.regs[0], .map_type = type};
    place.key = convert_implicitly(self, key, type->key);
    call_with_key(self, runtime_map_delete, place);
}
