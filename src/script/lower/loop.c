// Loops. Each is tested before its first pass and at the end of each, so a pass costs one jump.
#include "script/lower/lower.h"

// Each pass has its own copy of the loop's variables, which shows only in those that are shared.
static void renew_variables(Lowerer *self, const Stmt *init) {
    if (!init || init->kind != STMT_DEFINE) return;
    for (uint32_t i = 0; i < init->assign.left.count; i++) {
        const Expr *name = init->assign.left.items[i];
        if (is_blank(name) || !variable_is_shared(name->name.symbol)) continue;
        Place place = variable_place(self, name->name.symbol);
        emit_move(self, place.base, value_box(self, place_load(self, place)));
    }
}

static const Targets *begin_loop(Lowerer *self, Stmt *loop) {
    lower_at(self, loop->position);
    return targets_add(self, loop);
}

static void begin_pass(Lowerer *self, const Targets *targets) {
    self->loop_depth++;
    emit_label(self, targets->start);
}

static void finish_pass(Lowerer *self, Stmt *loop, Stmt *body, const Targets *targets) {
    lower_statement(self, body);
    emit_label(self, targets->next);
    lower_at(self, loop->position);
}

static void end_loop(Lowerer *self, const Targets *targets) {
    self->loop_depth--;
    emit_label(self, targets->end);
}

void lower_for(Lowerer *self, Stmt *loop) {
    lower_statement(self, loop->loop.init);
    const Targets *targets = begin_loop(self, loop);
    Expr *condition = loop->loop.condition;
    if (condition) lower_branch(self, condition, false, targets->end);
    begin_pass(self, targets);
    finish_pass(self, loop, loop->loop.body, targets);
    renew_variables(self, loop->loop.init);
    lower_statement(self, loop->loop.post);
    lower_at(self, loop->position);
    if (condition)
        lower_branch(self, condition, true, targets->start);
    else
        emit_jump(self, targets->start);
    end_loop(self, targets);
}

static Value new_counter(Lowerer *self, Type *type) {
    Value counter = value_new(self, type);
    emit_move(self, counter.regs[0], constant(self, 0));
    return counter;
}

// A key that nothing changes or keeps is the counter itself.
static void assign_counted(Lowerer *self, Stmt *loop, Value counter, Value value) {
    assign_range(self, loop, counter, value);
    Symbol *key =
        loop->range.define && !is_blank(loop->range.key) ? loop->range.key->name.symbol : NULL;
    if (key && !key->is_assigned && !key->is_addressed)
        variable_bind(self, key, place_of_value(counter, layout_of(self->compiler, counter.type)));
}

// Counts from 0 to `end`, reading the elements of `slice` if there is one.
static void lower_counted(Lowerer *self, Stmt *loop, Value end, Type *element, Reg slice) {
    const Targets *targets = begin_loop(self, loop);
    Value counter = new_counter(self, end.type), value = {0};
    Reg index = counter.regs[0];
    branch_on_comparison(self, OPERATOR_LESS, counter, end, false, targets->end);
    begin_pass(self, targets);
    if (slice) value = place_load(self, place_element(self, element, slice, index));
    assign_counted(self, loop, counter, value);
    finish_pass(self, loop, loop->range.body, targets);
    emit(self, IR_ADD, &index, 1, REGS(index, constant(self, 1)));
    branch_on_comparison(self, OPERATOR_LESS, counter, end, true, targets->start);
    end_loop(self, targets);
}

// An array whose elements are not read is evaluated only if that calls something.
static void lower_range_elements(Lowerer *self, Stmt *loop, Type *type, bool has_calls) {
    bool reads = !is_blank(loop->range.value);
    Reg slice = 0, length;
    if (type->kind == TYPE_SLICE) {
        slice = emit_snapshot(self, lower_expression(self, loop->range.operand).regs[0]);
        length = emit_unary(self, IR_HIGH, slice);
    } else {
        bool is_pointer = type->kind == TYPE_POINTER;
        if (is_pointer) type = underlying(self, type->element);
        Value operand =
            reads || has_calls ? lower_expression(self, loop->range.operand) : (Value){0};
        if (reads) {
            Place array = is_pointer ? place_behind(self, operand)
                                     : place_at(operand.type, value_box(self, operand), 0);
            array.may_be_nil &= type->length > 0;
            slice = place_as_slice(self, array);
        }
        length = constant(self, type->length);
    }
    lower_counted(self, loop, value_of(self, basic(self, TYPE_INT), &length, 1), type->element,
                  reads ? slice : 0);
}

static void lower_range_string(Lowerer *self, Stmt *loop, Reg string) {
    const Targets *targets = begin_loop(self, loop);
    Value counter = new_counter(self, basic(self, TYPE_INT));
    Value character = value_new(self, basic(self, TYPE_INT32));
    Reg index = counter.regs[0], length = emit_unary(self, IR_HIGH, string),
        next = new_reg(self, REG_SCALAR);
    emit_branch(self, IF_AT_LEAST, index, length, targets->end);
    begin_pass(self, targets);
    bool has_key = !is_blank(loop->range.key);
    emit(self, IR_DECODE, REGS(character.regs[0], has_key ? next : index), REGS(string, index));
    assign_counted(self, loop, counter, character);
    finish_pass(self, loop, loop->range.body, targets);
    if (has_key) emit_move(self, index, next);
    emit_branch(self, IF_LESS, index, length, targets->start);
    end_loop(self, targets);
}

static void lower_range_map(Lowerer *self, Stmt *loop, Type *type, Reg map) {
    const Targets *targets = begin_loop(self, loop);
    Reg cursor = new_counter(self, basic(self, TYPE_INT)).regs[0],
        entry = new_reg(self, REG_REFERENCE);
    Reg end = emit_peek(self, map, offsetof(Map, inserted));
    uint32_t map_type = runtime_type(self->compiler, type)->id;
    emit(self, IR_MAP_NEXT, REGS(entry, cursor), REGS(map, cursor, end))->number = map_type;
    emit_branch(self, IF_EQUAL, entry, constant(self, 0), targets->end);
    begin_pass(self, targets);
    uint32_t value_offset =
        (uint32_t)align_up(sizeof(MapEntry) + layout_of(self->compiler, type->key)->size,
                           layout_of(self->compiler, type->element)->alignment);
    Value key = place_load(self, place_at(type->key, entry, sizeof(MapEntry)));
    assign_range(self, loop, key, place_load(self, place_at(type->element, entry, value_offset)));
    finish_pass(self, loop, loop->range.body, targets);
    emit(self, IR_MAP_NEXT, REGS(entry, cursor), REGS(map, cursor, end))->number = map_type;
    emit_branch(self, IF_NOT_EQUAL, entry, constant(self, 0), targets->start);
    end_loop(self, targets);
}

void lower_range(Lowerer *self, Stmt *loop) {
    Expr *operand = loop->range.operand;
    Type *type = underlying(self, type_of(self, operand));
    uint32_t hoisted = self->hoisted_count;
    lower_calls_in(self, operand);
    if (type->kind == TYPE_FUNCTION) {
        lower_range_function(self, loop);
    } else if (type->kind == TYPE_SLICE || type->kind == TYPE_ARRAY || type->kind == TYPE_POINTER) {
        lower_range_elements(self, loop, type, self->hoisted_count > hoisted);
    } else {
        Value value = value_snapshot(self, lower_expression(self, operand));
        if (type->kind == TYPE_STRING)
            lower_range_string(self, loop, value.regs[0]);
        else if (type->kind == TYPE_MAP)
            lower_range_map(self, loop, type, value.regs[0]);
        else
            lower_counted(self, loop, value, NULL, 0);
    }
}
