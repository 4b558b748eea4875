// Everything that becomes a closure: function literals, method values, deferred calls, and the
// bodies of loops that range over a function.
#include "script/lower/lower.h"
#include "script/vm/runtime.h"

typedef struct Capture {
    const char *name;
    Value value;
    uint32_t offset;
} Capture;

typedef ARRAY(Capture) CaptureList;

static void capture(Lowerer *self, CaptureList *list, const char *name, Value value) {
    ARRAY_PUSH_IN(self->arena, *list, {name, value});
}

static void capture_address(Lowerer *self, CaptureList *list, const char *name, Place place) {
    Value address =
        value_of(self, type_pointer(self->unit, place.type), &(Reg){place_address(self, place)}, 1);
    capture(self, list, text_format(self->arena, "&%s", name), address);
}

static CaptureList capture_variables(Lowerer *self, const Function *function) {
    CaptureList list = {0};
    ARRAY_EACH (symbol, function->captures) {
        Place place = variable_place(self, *symbol);
        const char *name = (*symbol)->name->text.data;
        if (variable_is_shared(*symbol) || layout_of(self->compiler, place.type)->is_large)
            capture_address(self, &list, name, place);
        else
            capture(self, &list, name, place_load(self, place));
    }
    return list;
}

// Makes the function value, and sets each capture's offset in it.
static Value close_over(Lowerer *self, uint32_t id, Type *type, CaptureList captures) {
    Compiler *compiler = self->compiler;
    if (captures.count == 0)
        return value_of(self, type, &(Reg){constant(self, static_closure(compiler, id))}, 1);
    Record record = {0};
    record_add(compiler, &record, "", basic(self, TYPE_UINT32));
    ARRAY_EACH (each, captures)
        each->offset = record_add(compiler, &record, each->name, each->value.type);
    ScriptFunction *function = &compiler->program->functions.items[id];
    if (!function->closure_type)
        function->closure_type = record_finish(
            compiler, &record, text_format(self->arena, "closure of %s", function->name));
    Reg closure = new_reg(self, REG_REFERENCE);
    emit(self, IR_NEW_CLOSURE, &closure, 1, NULL, 0)->number = id;
    emit_store(self, STORAGE_UINT32, closure, 0, constant(self, id));
    ARRAY_EACH (each, captures)
        place_fill(self, place_at(each->value.type, closure, each->offset), each->value);
    return value_of(self, type, &closure, 1);
}

static Place captured_place(const Capture *captured) {
    Place place = place_at(captured->value.type, REG_CLOSURE, captured->offset);
    place.ownership = OWNED_BY_US;
    return place;
}

static Place captured_variable(Lowerer *inner, const Capture *captured) {
    Place place = captured_place(captured);
    const Layout *layout = layout_of(inner->compiler, place.type);
    if (captured->name[0] == '&')
        return place_at(place.type->element, place_load(inner, place).regs[0], 0);
    return layout->has_array ? place : place_of_value(place_load(inner, place), layout);
}

static void bind_captures(Lowerer *inner, const Function *function, CaptureList captures) {
    for (uint32_t i = 0; i < function->captures.count; i++)
        variable_bind(inner, function->captures.items[i],
                      captured_variable(inner, &captures.items[i]));
}

static uint32_t add_inner(Lowerer *self, const char *name, Type *type, bool is_wrapper) {
    ScriptFunction function = {.name = name,
                               .position = self->position,
                               .is_library = self->is_library,
                               .is_wrapper = is_wrapper};
    return function_add(self->compiler, function, type);
}

Value lower_literal(Lowerer *self, Expr *expr) {
    Function *function = expr->function;
    Type *type = lower_type(self, function->type);
    lower_at(self, expr->position);
    // A loop's condition is lowered twice, but its literals only once.
    TableValue *known = table_add(&self->literals, self->arena, TABLE_KEY(function));
    bool is_new = !known->number;
    if (is_new)
        known->number =
            add_inner(self, text_format(self->arena, "%s.func%u", self->name, function->ordinal),
                      type, false);
    uint32_t id = (uint32_t)known->number;
    CaptureList captures = capture_variables(self, function);
    // Whoever calls it, a module's literal works on the instance that made it.
    if (self->package->module)
        capture(self, &captures, "#instance",
                place_load(self, module_instance(self, self->package)));
    Value closure = close_over(self, id, type_of(self, expr), captures);
    if (!is_new) return closure;

    Lowerer inner = lowerer_begin(self->compiler, id, self);
    ValueList parameters = lower_parameters(&inner, NULL, type->parameters);
    bind_captures(&inner, function, captures);
    if (self->package->module) {
        Place current = module_instance(&inner, self->package);
        inner.outer_instance = place_load(&inner, current);
        place_store(&inner, current, place_load(&inner, captured_place(&ARRAY_LAST(captures))));
    }
    lower_body(&inner, function, parameters);
    return closure;
}

// A value of an interface's method needs the interface to hold something now.
static void check_receiver(Lowerer *self, Callee callee) {
    if (callee.op == IR_CALL_METHOD)
        emit_check_nil(self, emit_unary(self, IR_HIGH, callee.first.regs[0]));
}

Value lower_method_value(Lowerer *self, Expr *expr) {
    Callee callee = lower_callee(self, expr);
    check_receiver(self, callee);
    CaptureList captures = {0};
    capture(self, &captures, "receiver", callee.first);
    const char *name = text_format(self->arena, "(%s).%s-bound",
                                   runtime_type(self->compiler, callee.first.type)->unique_name,
                                   expr->selector.name->text.data);
    uintptr_t key[] = {callee.op, callee.number, (uintptr_t)callee.first.type};
    TableValue *known =
        table_add(&self->compiler->bound_methods, &self->compiler->arena, TABLE_KEY(key));
    bool is_new = !known->number;
    if (is_new) known->number = add_inner(self, name, callee.type, true);
    uint32_t id = (uint32_t)known->number;
    Value closure = close_over(self, id, type_of(self, expr), captures);
    if (!is_new) return closure;

    Lowerer inner = lowerer_begin(self->compiler, id, self);
    ValueList parameters = lower_parameters(&inner, NULL, callee.type->parameters);
    callee.first = place_load(&inner, captured_place(&captures.items[0]));
    ValueList results =
        value_parts(&inner, emit_call(&inner, callee, parameters.items, parameters.count));
    emit_return(&inner, results.items, results.count);
    return closure;
}

// Binds a call to its arguments, as a closure that takes and returns nothing.
static Reg bind_call(Lowerer *self, Expr *call, Callee callee, ValueList arguments) {
    CaptureList captures = {0};
    ARRAY_EACH (argument, arguments) {
        if (argument->type->kind == TYPE_UNTYPED_NIL)
            *argument = value_zero(self, type_any(self->unit));
        capture(self, &captures, "_", *argument);
    }
    if (callee.first.type) capture(self, &captures, "_", callee.first);
    const char *name = text_format(self->arena, "%s.defer%u", self->name,
                                   self->compiler->program->functions.count);
    uint32_t id = add_inner(self, name, NULL, true);
    Reg closure = close_over(self, id, NULL, captures).regs[0];

    Lowerer inner = lowerer_begin(self->compiler, id, self);
    inner.ir->keeps_frame = inner.ir->keeps_calls = true;
    for (uint32_t i = 0; i < captures.count; i++)
        *(i < arguments.count ? &arguments.items[i] : &callee.first) =
            place_load(&inner, captured_place(&captures.items[i]));
    if (!call->call.builtin)
        emit_call(&inner, callee, arguments.items, arguments.count);
    else if (call->call.builtin == BUILTIN_RECOVER)
        emit_runtime(&inner, runtime_deferred_recover, NULL, NULL, 0);
    else
        apply_builtin(&inner, call->call.builtin, type_of(self, call), arguments);
    emit_return(&inner, NULL, 0);
    return closure;
}

void lower_defer(Lowerer *self, Expr *call) {
    lower_calls_below(self, call);
    Callee callee = call->call.builtin ? (Callee){0} : lower_callee(self, call->call.callee);
    ValueList arguments = call->call.builtin ? lower_list(self, call->call.arguments)
                                             : lower_arguments(self, call, callee.type);
    lower_at(self, call->position);
    check_receiver(self, callee);
    bool is_ready = callee.op == IR_CALL_CLOSURE && !arguments.count && !callee.type->results.count;
    Reg closure = is_ready ? callee.first.regs[0] : bind_call(self, call, callee, arguments);
    emit_runtime(self, runtime_defer, NULL, REGS(self->defers, closure));
}

static void set_range_state(Lowerer *self, Place place, int64_t state) {
    emit_store(self, STORAGE_INT64, place.base, 0, constant(self, state));
}

static void end_pass(Lowerer *self, int64_t state) {
    set_range_state(self, self->range_state, state);
    emit(self, IR_RETURN, NULL, 0, &(Reg){constant(self, state == RANGE_RUNNING)}, 1);
}

void leave_range_body(Lowerer *self, Stmt *exit) {
    end_pass(self, RANGE_FIRST_EXIT + self->exits.count);
    ARRAY_PUSH_IN(self->arena, self->exits, exit);
}

static void lower_range_body(Lowerer *inner, Stmt *loop, ValueList parameters) {
    Label running = ir_new_label(inner->ir);
    Reg state = place_load(inner, inner->range_state).regs[0];
    emit_branch(inner, IF_EQUAL, state, constant(inner, RANGE_RUNNING), running);
    emit_panic(inner, runtime_fail_range, &state, 1);
    emit_label(inner, running);
    set_range_state(inner, inner->range_state, RANGE_IN_BODY);

    Targets *targets = targets_add(inner, loop);
    assign_range(inner, loop, parameters.count > 0 ? parameters.items[0] : (Value){0},
                 parameters.count > 1 ? parameters.items[1] : (Value){0});
    lower_statement(inner, loop->range.body);
    emit_label(inner, targets->next);
    end_pass(inner, RANGE_RUNNING);
    emit_label(inner, targets->end);
    end_pass(inner, RANGE_BROKEN);
}

// The body becomes the yield function. To leave the loop for somewhere else it notes which of its
// statements did so and returns false, and that statement is performed again after the loop.
void lower_range_function(Lowerer *self, Stmt *loop) {
    Function *body = loop->range.function;
    Callee iterator = lower_callee(self, loop->range.operand);
    Type *yield = iterator.type->parameters.items[0], *integer = basic(self, TYPE_INT);
    lower_at(self, loop->position);
    Place state = place_at(integer, emit_new(self, integer, 1), 0);
    CaptureList captures = capture_variables(self, body);
    capture_address(self, &captures, "#state", state);
    if (self->defers)
        capture(self, &captures, "#defers", value_of(self, integer, &self->defers, 1));
    uint32_t id = add_inner(self, text_format(self->arena, "%s-range%u", self->name, body->ordinal),
                            yield, false);
    Value closure = close_over(self, id, yield, captures);

    Lowerer inner = lowerer_begin(self->compiler, id, self);
    inner.function = self->function;
    inner.is_range_body = true;
    inner.loop_depth = 1;
    ValueList parameters = lower_parameters(&inner, NULL, underlying(self, yield)->parameters);
    bind_captures(&inner, body, captures);
    inner.range_state = captured_variable(&inner, &captures.items[body->captures.count]);
    if (self->defers) inner.defers = captured_variable(&inner, &ARRAY_LAST(captures)).regs[0];
    lower_range_body(&inner, loop, parameters);

    emit_call(self, iterator, &closure, 1);
    Reg why = place_load(self, state).regs[0];
    set_range_state(self, state, RANGE_FINISHED);
    Label returned = ir_new_label(self->ir);
    emit_branch(self, IF_NOT_EQUAL, why, constant(self, RANGE_IN_BODY), returned);
    emit_error(
        self,
        "runtime error: range function recovered a loop body panic and did not resume panicking");
    emit_label(self, returned);
    for (uint32_t i = 0; i < inner.exits.count; i++) {
        Label other = ir_new_label(self->ir);
        Stmt *exit = inner.exits.items[i];
        emit_branch(self, IF_NOT_EQUAL, why, constant(self, RANGE_FIRST_EXIT + i), other);
        if (exit)
            lower_statement(self, exit);
        else
            lower_leave(self);
        emit_label(self, other);
    }
}
