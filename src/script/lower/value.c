// Values, and the places they are loaded from and stored to.
#include "script/lower/lower.h"

Type *lower_type(Lowerer *self, Type *type) {
    if (!type->is_generic) return type;
    return type_substitute(self->unit, type, self->type_parameters, self->type_arguments);
}

Type *underlying(Lowerer *self, Type *type) {
    return type->kind == TYPE_NAMED ? type_underlying(self->unit, type) : type;
}

TypeKind kind_of(Lowerer *self, Type *type) { return underlying(self, type)->kind; }

Type *basic(Lowerer *self, TypeKind kind) { return type_basic(self->unit, kind); }

Value value_of(Lowerer *self, Type *type, const Reg *regs, size_t count) {
    return (Value){type, arena_copy(self->arena, regs, count * sizeof *regs), (uint32_t)count};
}

Value value_new(Lowerer *self, Type *type) {
    const Layout *layout = layout_of(self->compiler, type);
    Reg *regs = ARENA_ARRAY(self->arena, Reg, layout_slots(layout));
    if (layout->is_large) regs[0] = new_reg(self, REG_REFERENCE);
    for (uint32_t i = 0; i < layout->leaf_count; i++)
        regs[i] = new_reg(self, storage_class(layout->leaves[i].storage));
    return (Value){type, regs, layout_slots(layout)};
}

Value *values_new(Lowerer *self, TypeList types, RegList *regs) {
    Value *values = ARENA_ARRAY(self->arena, Value, types.count);
    for (uint32_t i = 0; i < types.count; i++) {
        values[i] = value_new(self, types.items[i]);
        value_append(self, regs, values[i]);
    }
    return values;
}

void value_append(Lowerer *self, RegList *list, Value value) {
    for (uint32_t i = 0; i < value.count; i++) ARRAY_PUSH_IN(self->arena, *list, value.regs[i]);
}

static Value large_value(Lowerer *self, Type *type, Reg address, Ownership ownership) {
    Value value = value_of(self, type, &address, 1);
    value.ownership = ownership;
    return value;
}

Value value_zero(Lowerer *self, Type *type) {
    const Layout *layout = layout_of(self->compiler, type);
    if (layout->is_large) return large_value(self, type, emit_new(self, type, 1), OWNED_BY_NOBODY);
    Reg *regs = ARENA_ARRAY(self->arena, Reg, layout->leaf_count), zero = constant(self, 0);
    for (uint32_t i = 0; i < layout->leaf_count; i++) regs[i] = zero;
    return (Value){type, regs, layout->leaf_count};
}

Reg value_box(Lowerer *self, Value value) {
    if (layout_of(self->compiler, value.type)->is_large && value.ownership == OWNED_BY_NOBODY)
        return value.regs[0];
    Reg box = emit_new(self, value.type, 1);
    place_fill(self, place_at(value.type, box, 0), value);
    return box;
}

Value value_owned(Lowerer *self, Value value, Ownership ownership) {
    if (!layout_of(self->compiler, value.type)->is_large || value.ownership >= ownership)
        return value;
    return large_value(self, value.type, value_box(self, value), OWNED_BY_NOBODY);
}

Value value_snapshot(Lowerer *self, Value value) {
    if (layout_of(self->compiler, value.type)->is_large)
        return value_owned(self, value, OWNED_BY_NOBODY);
    Reg *regs = ARENA_ARRAY(self->arena, Reg, value.count);
    for (uint32_t i = 0; i < value.count; i++) regs[i] = emit_snapshot(self, value.regs[i]);
    value.regs = regs;
    return value;
}

Place place_at(Type *type, Reg base, uint32_t offset) {
    return (Place){.kind = PLACE_MEMORY, .type = type, .base = base, .offset = offset};
}

Place place_of_value(Value value, const Layout *layout) {
    if (!layout->is_large) return (Place){PLACE_REGISTERS, value.type, value.regs};
    Place place = place_at(value.type, value.regs[0], 0);
    place.ownership = value.ownership;
    return place;
}

Place place_behind(Lowerer *self, Value pointer) {
    Place place = place_at(underlying(self, pointer.type)->element, pointer.regs[0], 0);
    place.may_be_nil = true;
    place.position = self->position;
    return place;
}

Place place_field(Lowerer *self, Place place, uint32_t field) {
    Type *whole = underlying(self, place.type);
    const Layout *layout = layout_of(self->compiler, whole);
    place.type = whole->fields[field].type;
    place.ownership = MIN(place.ownership, OWNED_BY_US);
    if (place.kind == PLACE_REGISTERS)
        place.regs += layout->first_leaves[field];
    else
        place.offset += layout->offsets[field];
    return place;
}

Place place_element(Lowerer *self, Type *element, Reg slice, Reg index) {
    Place place = place_at(element, slice, 0);
    place.index = index;
    place.stride = layout_of(self->compiler, element)->size;
    place.position = self->position;
    return place;
}

Place place_in_memory(Lowerer *self, Place place) {
    if (place.kind == PLACE_MEMORY) return place;
    return place_at(place.type, value_box(self, place_load(self, place)), 0);
}

Place place_checked(Lowerer *self, Place place) {
    if (place.kind != PLACE_MEMORY || !(place.index || place.may_be_nil)) return place;
    Position position = self->position;
    lower_at(self, place.position);
    if (place.index) {
        Reg address = new_reg(self, REG_REFERENCE);
        emit(self, IR_ELEMENT, &address, 1, REGS(place.base, place.index))->number = place.stride;
        place.base = address;
    } else {
        emit_check_nil(self, place.base);
    }
    lower_at(self, position);
    place.index = 0;
    place.may_be_nil = false;
    return place;
}

Reg place_address(Lowerer *self, Place place) {
    assert(place.kind == PLACE_MEMORY);
    place = place_checked(self, place);
    return emit_refer(self, REG_REFERENCE, place.base, place.offset, 0);
}

Value place_load(Lowerer *self, Place place) {
    const Layout *layout = layout_of(self->compiler, place.type);
    if (place.kind == PLACE_REGISTERS) return (Value){place.type, place.regs, layout->leaf_count};
    if (place.kind == PLACE_MAP) place = map_lookup(self, place, NULL);
    if (layout->is_large)
        return large_value(self, place.type, place_address(self, place), place.ownership);
    place = place_checked(self, place);
    Reg *regs = ARENA_ARRAY(self->arena, Reg, layout->leaf_count);
    for (uint32_t i = 0; i < layout->leaf_count; i++) {
        Leaf leaf = layout->leaves[i];
        regs[i] = emit_load(self, leaf.storage, place.base, place.offset + leaf.offset);
    }
    return (Value){place.type, regs, layout->leaf_count};
}

static void store_to_memory(Lowerer *self, Place place, Value value, bool is_zeroed) {
    const Layout *layout = layout_of(self->compiler, place.type);
    if (layout->is_large) {
        Instruction *copy =
            emit(self, IR_COPY, NULL, 0, REGS(place_address(self, place), value.regs[0]));
        copy->number = layout->size;
        copy->variant = layout->has_references;
        return;
    }
    place = place_checked(self, place);
    for (uint32_t i = 0; i < layout->leaf_count; i++) {
        Reg reg = value.regs[i];
        if (is_zeroed && ir_is_constant(self->ir, reg) && ir_value(self->ir, reg).bits == 0)
            continue;
        Leaf leaf = layout->leaves[i];
        emit_store(self, leaf.storage, place.base, place.offset + leaf.offset, reg);
        ARRAY_LAST(self->ir->code).fills = is_zeroed;
    }
}

void place_fill(Lowerer *self, Place place, Value value) {
    store_to_memory(self, place, value, true);
}

void place_store(Lowerer *self, Place place, Value value) {
    if (place.kind == PLACE_REGISTERS) {
        if (value.count > 1) value = value_snapshot(self, value); // as in p = P{p.Y, p.X}
        for (uint32_t i = 0; i < value.count; i++) emit_move(self, place.regs[i], value.regs[i]);
    } else if (place.kind == PLACE_MAP) {
        value = value_owned(self, value, OWNED_BY_US); // it may be an entry that is about to move
        store_to_memory(self, map_entry(self, place), value, false);
    } else if (place.kind == PLACE_MEMORY) {
        store_to_memory(self, place, value, false);
    }
}
