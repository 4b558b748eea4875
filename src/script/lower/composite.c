// Composite literals. One that belongs in memory is built where it will stay.
#include "script/lower/lower.h"
#include "script/vm/runtime.h"

static void lower_into(Lowerer *self, Place place, Expr *expr);

static Place part_of(Lowerer *self, Place whole, uint32_t index) {
    Type *type = underlying(self, whole.type);
    if (type->kind == TYPE_STRUCT) return place_field(self, whole, index);
    const Layout *element = layout_of(self->compiler, type->element);
    return place_at(type->element, whole.base, whole.offset + index * element->size);
}

// The value given for a field named _ is evaluated and dropped.
static bool drop_blank(Lowerer *self, Type *whole, const Element *element) {
    Type *type = underlying(self, whole);
    if (type->kind != TYPE_STRUCT || !text_is(type->fields[element->index].name->text, "_"))
        return false;
    lower_expression(self, element->value);
    return true;
}

static void fill_parts(Lowerer *self, Place whole, const Expr *expr) {
    for (uint32_t i = 0; i < expr->composite.count; i++) {
        const Element *element = &expr->composite.elements[i];
        if (drop_blank(self, whole.type, element)) continue;
        lower_into(self, part_of(self, whole, element->index), element->value);
    }
}

// Evaluates an expression into zeroed memory.
static void lower_into(Lowerer *self, Place place, Expr *expr) {
    if (expr->kind == EXPR_COMPOSITE && !is_long_literal(expr) &&
        type_of(self, expr) == place.type && layout_of(self->compiler, place.type)->is_large)
        fill_parts(self, place, expr);
    else
        place_fill(self, place, lower_as(self, expr, place.type));
}

static Value build_in_registers(Lowerer *self, Type *type, const Expr *expr) {
    Value value = value_zero(self, type);
    Type *shape = underlying(self, type);
    const Layout *layout = layout_of(self->compiler, shape);
    for (uint32_t i = 0; i < expr->composite.count; i++) {
        const Element *element = &expr->composite.elements[i];
        if (drop_blank(self, shape, element)) continue;
        bool is_field = shape->kind == TYPE_STRUCT;
        Value part = lower_as(self, element->value,
                              is_field ? shape->fields[element->index].type : shape->element);
        uint32_t first =
            is_field ? layout->first_leaves[element->index] : element->index * part.count;
        for (uint32_t j = 0; j < part.count; j++) ((Reg *)value.regs)[first + j] = part.regs[j];
    }
    return value;
}

static Value slice_over(Lowerer *self, Type *type, Reg elements, uint32_t count) {
    Reg slice = emit_refer(self, REG_PAIR, elements, 0, count);
    return value_of(self, type, REGS(slice, constant(self, count)));
}

static Value build_slice(Lowerer *self, Type *type, const Expr *expr) {
    Type *element = underlying(self, type)->element;
    uint64_t count = 0;
    for (uint32_t i = 0; i < expr->composite.count; i++)
        count = MAX(count, expr->composite.elements[i].index + 1ull);
    if (count * MAX(layout_of(self->compiler, element)->size, 1) > TYPE_LARGEST_SIZE)
        compiler_error(self->compiler, "the literal is too large: the limit is %d bytes",
                       TYPE_LARGEST_SIZE);
    Reg elements = emit_new(self, element, (uint32_t)count);
    fill_parts(self, place_at(type, elements, 0), expr);
    return slice_over(self, type, elements, (uint32_t)count);
}

Value lower_slice_of(Lowerer *self, Type *type, const Value *values, uint32_t count) {
    if (count == 0) return value_zero(self, type);
    Place whole = place_at(type, emit_new(self, underlying(self, type)->element, count), 0);
    for (uint32_t i = 0; i < count; i++) {
        Place part = part_of(self, whole, i);
        place_fill(self, part, convert_implicitly(self, values[i], part.type));
    }
    return slice_over(self, type, whole.base, count);
}

static Value build_map(Lowerer *self, Type *type, const Expr *expr) {
    Type *shape = underlying(self, type);
    Value map =
        emit_runtime(self, runtime_make_map, type,
                     REGS(type_constant(self, shape), constant(self, expr->composite.count)));
    for (uint32_t i = 0; i < expr->composite.count; i++) {
        const Element *element = &expr->composite.elements[i];
        Place entry = {PLACE_MAP, shape->element, .base = map.regs[0], .map_type = shape};
        entry.key = lower_as(self, element->key, shape->key);
        entry.position = element->key->position;
        place_store(self, entry, lower_as(self, element->value, shape->element));
    }
    return map;
}

static Value build(Lowerer *self, Type *type, const Expr *expr) {
    lower_at(self, expr->position);
    if (kind_of(self, type) == TYPE_SLICE) return build_slice(self, type, expr);
    if (kind_of(self, type) == TYPE_MAP) return build_map(self, type, expr);
    if (!layout_of(self->compiler, type)->is_large) return build_in_registers(self, type, expr);
    Value value = value_zero(self, type);
    fill_parts(self, place_at(type, value.regs[0], 0), expr);
    return value;
}

Value lower_composite(Lowerer *self, Expr *expr) {
    Type *type = type_of(self, expr);
    if (kind_of(self, type) != TYPE_POINTER) return build(self, type, expr);
    Reg address = value_box(self, build(self, underlying(self, type)->element, expr));
    return value_of(self, type, &address, 1);
}
