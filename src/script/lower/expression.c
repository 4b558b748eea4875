// Expressions: constants, names, selectors, indexing and slicing.
#include "script/lower/lower.h"

Type *type_of(Lowerer *self, const Expr *expr) { return lower_type(self, expr->type); }

static Reg string_constant(Lowerer *self, const Expr *expr) {
    Program *program = self->compiler->program;
    Text text = constant_string(expr->constant);
    if (!self->is_library && text.size < sizeof((Error *)0)->file) {
        TableValue *first = table_add(&program->literals, &program->arena, text);
        if (!first->number || expr->position < first->number) first->number = expr->position;
    }
    return ir_constant(self->ir, static_string(self->compiler, text).bits);
}

static Value lower_constant(Lowerer *self, const Expr *expr) {
    Type *type = type_of(self, expr);
    const Constant *value = expr->constant;
    TypeKind kind = kind_of(self, type);
    int bits = kind == TYPE_FLOAT32 || kind == TYPE_COMPLEX64 ? 32 : 64;
    Reg regs[2];
    if (kind == TYPE_BOOL)
        regs[0] = constant(self, constant_bool(value));
    else if (kind == TYPE_STRING)
        regs[0] = string_constant(self, expr);
    else if (kind_is_integer(kind))
        regs[0] = ir_constant(self->ir, constant_bits(value));
    else
        regs[0] = float_constant(self, constant_real(value, bits));
    if (kind_is_complex(kind)) regs[1] = float_constant(self, constant_imaginary(value, bits));
    return value_of(self, type, regs, 1 + kind_is_complex(kind));
}

const Member *lower_member(Lowerer *self, Expr *expr) {
    const Member *member = expr->selector.member;
    if (!expr->selector.operand->type->is_generic) return member;
    Type *type = type_of(self, expr->selector.operand);
    return type_find_member(self->unit, type, member->package ? member->package : self->package,
                            expr->selector.name);
}

static Place through_pointer(Lowerer *self, Place place) {
    if (kind_of(self, place.type) != TYPE_POINTER) return place;
    return place_behind(self, place_load(self, place));
}

Place place_along(Lowerer *self, Place place, const Member *member) {
    for (uint32_t i = 0; i < member->path_length; i++)
        place = place_field(self, through_pointer(self, place), member->path[i]);
    return place;
}

Reg place_as_slice(Lowerer *self, Place array) {
    array = place_checked(self, place_in_memory(self, array));
    return emit_refer(self, REG_PAIR, array.base, array.offset,
                      (uint32_t)underlying(self, array.type)->length);
}

// An operand that will be indexed or sliced. A map's element is looked up now.
static Place lower_operand(Lowerer *self, Expr *operand, Position position) {
    Place place = lower_place(self, operand);
    if (place.kind == PLACE_MAP) place = map_lookup(self, place, NULL);
    lower_at(self, position);
    return place;
}

static Place lower_index(Lowerer *self, Expr *expr) {
    if (kind_of(self, type_of(self, expr->index.operand)) == TYPE_MAP)
        return lower_map_place(self, expr);
    Place operand = through_pointer(self, lower_operand(self, expr->index.operand, expr->position));
    Type *type = underlying(self, operand.type), *element = type_of(self, expr);
    Reg slice = type->kind == TYPE_ARRAY ? 0 : place_load(self, operand).regs[0];
    Reg index = lower_expression(self, expr->index.indices.items[0]).regs[0];
    lower_at(self, expr->position);
    if (slice) return place_element(self, element, slice, index);

    Ownership ownership = MIN(operand.ownership, OWNED_BY_US);
    if (ir_is_constant(self->ir, index) &&
        ir_value(self->ir, index).bits < (uint64_t)type->length) {
        const Layout *layout = layout_of(self->compiler, element);
        uint32_t at = (uint32_t)ir_value(self->ir, index).bits;
        if (operand.kind == PLACE_REGISTERS) operand.regs += (size_t)at * layout->leaf_count;
        operand.offset += at * layout->size;
        operand.type = element;
    } else {
        operand = place_element(self, element, place_as_slice(self, operand), index);
    }
    operand.ownership = ownership;
    return operand;
}

static Place place_holding(Lowerer *self, Value value) {
    return place_of_value(value, layout_of(self->compiler, value.type));
}

static bool is_place(const Expr *expr) {
    if (expr->kind == EXPR_NAME) return expr->name.symbol->kind == SYMBOL_VARIABLE;
    if (expr->kind == EXPR_SELECTOR) return !expr->selector.member->is_method;
    return expr->kind == EXPR_INDEX || expr->kind == EXPR_DEREFERENCE;
}

Place lower_place(Lowerer *self, Expr *expr) {
    expr = syntax_unparen(expr);
    if (expr->constant || !is_place(expr)) return place_holding(self, lower_expression(self, expr));
    switch (expr->kind) {
    case EXPR_NAME: return variable_place(self, expr->name.symbol);
    case EXPR_INDEX: return lower_index(self, expr);
    case EXPR_SELECTOR:
        return place_along(self, lower_operand(self, expr->selector.operand, expr->position),
                           lower_member(self, expr));
    default: return through_pointer(self, lower_operand(self, expr->unary.operand, expr->position));
    }
}

static Reg lower_bound(Lowerer *self, Expr *bound, Reg otherwise) {
    return bound ? lower_expression(self, bound).regs[0] : otherwise;
}

static Value lower_slicing(Lowerer *self, Expr *expr) {
    Place operand = through_pointer(self, lower_operand(self, expr->slice.operand, expr->position));
    Type *type = underlying(self, operand.type);
    bool is_slice = type->kind == TYPE_SLICE;
    Value whole = type->kind == TYPE_ARRAY
                      ? value_of(self, type, &(Reg){place_as_slice(self, operand)}, 1)
                      : place_load(self, operand);
    Reg length = emit_unary(self, IR_HIGH, whole.regs[0]);
    Reg capacity = is_slice ? whole.regs[1] : length;
    Reg low = lower_bound(self, expr->slice.low, constant(self, 0));
    Reg high = lower_bound(self, expr->slice.high, length);
    Reg max = lower_bound(self, expr->slice.max, capacity);
    lower_at(self, expr->position);
    if (expr->slice.max) {
        emit_check_bound(self, is_slice ? BOUND_3_CAPACITY : BOUND_3_LENGTH, max, capacity);
        emit_check_bound(self, BOUND_3_HIGH, high, max);
    } else if (expr->slice.high) {
        emit_check_bound(self, is_slice ? BOUND_CAPACITY : BOUND_LENGTH, high, capacity);
    }
    if (expr->slice.low)
        emit_check_bound(self, expr->slice.max ? BOUND_3_LOW : BOUND_LOW, low, high);

    Reg part = new_reg(self, REG_PAIR);
    emit(self, IR_SUBSLICE, &part, 1, REGS(whole.regs[0], low, high))->number =
        type->kind == TYPE_STRING ? 1 : layout_of(self->compiler, type->element)->size;
    if (type->kind == TYPE_STRING) return value_of(self, type_of(self, expr), &part, 1);
    Reg room = emit_binary(self, IR_SUBTRACT, max, low);
    return value_of(self, type_of(self, expr), REGS(part, room));
}

static Value lower_address(Lowerer *self, Expr *expr) {
    Expr *operand = syntax_unparen(expr->unary.operand);
    Reg address = operand->kind == EXPR_COMPOSITE ? value_box(self, lower_expression(self, operand))
                                                  : place_address(self, lower_place(self, operand));
    return value_of(self, type_of(self, expr), &address, 1);
}

static Value function_value(Lowerer *self, Expr *expr, uint32_t function) {
    self->compiler->program->functions.items[function].value_type =
        underlying(self, type_of(self, expr))->id + 1;
    Reg closure = constant(self, static_closure(self->compiler, function));
    return value_of(self, type_of(self, expr), &closure, 1);
}

Value lower_unhoisted(Lowerer *self, Expr *expr) {
    if (is_place(expr)) return place_load(self, lower_place(self, expr));
    switch (expr->kind) {
    case EXPR_PAREN: return lower_expression(self, expr->unary.operand);
    case EXPR_NAME:
        if (expr->name.symbol->kind == SYMBOL_NIL) return value_zero(self, type_of(self, expr));
        return function_value(self, expr, lower_function_name(self, expr));
    case EXPR_SELECTOR:
        if (!expr->selector.operand->is_type) return lower_method_value(self, expr);
        return function_value(self, expr,
                              method_wrapper(self->compiler, JOB_METHOD_EXPRESSION,
                                             type_of(self, expr->selector.operand),
                                             lower_member(self, expr)));
    case EXPR_UNARY:
        return expr->unary.op == OPERATOR_ADDRESS ? lower_address(self, expr)
                                                  : lower_operator(self, expr);
    case EXPR_BINARY: return lower_operator(self, expr);
    case EXPR_CALL: return lower_call(self, expr);
    case EXPR_SLICE: return lower_slicing(self, expr);
    case EXPR_ASSERTION: return lower_assertion(self, expr);
    case EXPR_COMPOSITE: return lower_composite(self, expr);
    default: assert(expr->kind == EXPR_FUNCTION); return lower_literal(self, expr);
    }
}

Value lower_expression(Lowerer *self, Expr *expr) {
    if (expr->constant) return lower_constant(self, expr);
    Value value;
    return lower_take_hoisted(self, expr, &value) ? value : lower_unhoisted(self, expr);
}

Value lower_as(Lowerer *self, Expr *expr, Type *type) {
    return convert_implicitly(self, lower_expression(self, expr), type);
}
