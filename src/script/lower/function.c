// Whole functions: parameters, results, the defer epilogue, and the bodies the compiler makes up.
#include "script/lower/lower.h"
#include "script/vm/instructions.h"
#include "script/vm/runtime.h"

// Natives that are one instruction.
static const struct {
    const char *name;
    IrOp op;
} intrinsics[] = {
    {"math.Abs", IR_FLOAT_ABSOLUTE},   {"math.Sqrt", IR_FLOAT_ROOT},
    {"math.Floor", IR_FLOAT_FLOOR},    {"math.Float64bits", IR_MOVE},
    {"math.Float64frombits", IR_MOVE},
};

Lowerer lowerer_begin(Compiler *compiler, uint32_t id, const Lowerer *parent) {
    const ScriptFunction *function = &compiler->program->functions.items[id];
    Lowerer self = {.compiler = compiler,
                    .unit = compiler->unit,
                    .arena = &compiler->scratch,
                    .ir = compiler->ir.functions.items[id],
                    .name = function->name,
                    .is_library = function->is_library};
    if (parent) {
        self.package = parent->package;
        self.type_parameters = parent->type_parameters;
        self.type_arguments = parent->type_arguments;
    }
    lower_at(&self, function->position);
    return self;
}

ValueList lower_parameters(Lowerer *self, Type *first, TypeList types) {
    ValueList values = {0};
    if (first) ARRAY_PUSH_IN(self->arena, values, value_new(self, first));
    for (uint32_t i = 0; i < types.count; i++)
        ARRAY_PUSH_IN(self->arena, values, value_new(self, types.items[i]));
    ARRAY_EACH (value, values) value->ownership = OWNED_BY_US;
    self->ir->parameter_count = self->ir->regs.count - REG_FIRST_PARAMETER;
    return values;
}

void emit_return(Lowerer *self, const Value *results, uint32_t count) {
    RegList regs = {0};
    for (uint32_t i = 0; i < count; i++)
        value_append(self, &regs, value_owned(self, results[i], OWNED_BY_NOBODY));
    if (self->outer_instance.type)
        place_store(self, module_instance(self, self->package), self->outer_instance);
    emit(self, IR_RETURN, NULL, 0, regs.items, regs.count);
}

static bool has_result_variables(const Function *function) {
    ARRAY_EACH (result, function->results)
        if ((*result)->is_captured || !text_is((*result)->name->text, "_")) return true;
    return function->has_defer;
}

void lower_leave(Lowerer *self) {
    if (self->is_range_body) {
        leave_range_body(self, NULL);
    } else if (self->defers) {
        emit_jump(self, self->epilogue);
    } else {
        ValueList results = {0};
        ARRAY_EACH (result, self->function->results) {
            bool is_bound = table_find(&self->variables, TABLE_KEY(*result));
            ARRAY_PUSH_IN(self->arena, results,
                          is_bound ? place_load(self, variable_place(self, *result))
                                   : value_zero(self, lower_type(self, (*result)->type)));
        }
        emit_return(self, results.items, results.count);
    }
}

// A large local that nothing else can reach is handed over rather than copied.
static bool is_own_variable(const Lowerer *self, Expr *expr) {
    if (expr->kind != EXPR_NAME || expr->constant) return false;
    const Symbol *symbol = expr->name.symbol;
    return symbol->owner == self->function && !symbol->is_addressed && !symbol->is_captured &&
           symbol->position > self->function->body->position;
}

void lower_return(Lowerer *self, Stmt *stmt) {
    SymbolList results = self->function->results;
    bool is_observed = self->defers || self->is_range_body || stmt->results.count == 0;
    ARRAY_EACH (result, results) is_observed |= variable_is_shared(*result);
    for (uint32_t i = 0; i < stmt->results.count; i++) lower_calls_in(self, stmt->results.items[i]);
    ValueList values = lower_list(self, stmt->results);
    if (!is_observed && stmt->results.count == 1 && is_own_variable(self, stmt->results.items[0]))
        values.items[0].ownership = OWNED_BY_NOBODY;
    lower_at(self, stmt->position);
    for (uint32_t i = 0; i < values.count; i++) {
        Value *value = &values.items[i];
        *value = convert_implicitly(self, *value, lower_type(self, results.items[i]->type));
        if (is_observed && values.count > 1) *value = value_snapshot(self, *value);
    }
    if (!is_observed) {
        emit_return(self, values.items, values.count);
        return;
    }
    for (uint32_t i = 0; i < values.count; i++)
        place_store(self, variable_place(self, results.items[i]), values.items[i]);
    lower_leave(self);
}

// The results of a function that defers are fields of one object, which its defer frame holds,
// because a panic reaches the epilogue with no registers.
static uint32_t *enter_defers(Lowerer *self) {
    SymbolList results = self->function->results;
    uint32_t *offsets =
        ARENA_ARRAY(self->arena, uint32_t, results.count + 1); // the last is for outer_instance
    Record record = {0};
    for (uint32_t i = 0; i < results.count; i++)
        offsets[i] = record_add(self->compiler, &record, results.items[i]->name->text.data,
                                lower_type(self, results.items[i]->type));
    uint32_t outer = self->outer_instance.type ? record_add(self->compiler, &record, "#instance",
                                                            self->outer_instance.type)
                                               : 0;
    offsets[results.count] = outer;
    Reg object = constant(self, HEAP_ZEROS);
    if (record.size) {
        object = new_reg(self, REG_REFERENCE);
        Instruction *allocate = emit(self, IR_NEW, &object, 1, NULL, 0);
        allocate->count = 1;
        allocate->number = record_finish(self->compiler, &record,
                                         text_format(self->arena, "results of %s", self->name));
    }
    for (uint32_t i = 0; i < results.count; i++)
        variable_bind(self, results.items[i],
                      place_at(lower_type(self, results.items[i]->type), object, offsets[i]));
    if (self->outer_instance.type)
        place_fill(self, place_at(self->outer_instance.type, object, outer), self->outer_instance);
    self->defers = new_reg(self, REG_SCALAR);
    self->epilogue = ir_new_label(self->ir);
    emit(self, IR_ENTER_DEFERS, &self->defers, 1, &object, 1)->label = self->epilogue;
    return offsets;
}

static void lower_epilogue(Lowerer *self, const uint32_t *offsets) {
    Label done = ir_new_label(self->ir);
    Reg closure = new_reg(self, REG_REFERENCE), has_more = new_reg(self, REG_SCALAR);
    emit_label(self, self->epilogue);
    emit(self, IR_CALL_NATIVE, REGS(closure, has_more), NULL, 0)->number =
        native_number(self->compiler, runtime_next_deferred);
    emit_branch(self, IF_EQUAL, has_more, constant(self, 0), done);
    emit(self, IR_CALL_CLOSURE, NULL, 0, &closure, 1);
    emit_jump(self, self->epilogue);
    emit_label(self, done);
    Type *pointer = type_pointer(self->unit, basic(self, TYPE_UINT8));
    Reg object = emit_runtime(self, runtime_leave_defers, pointer, NULL, 0).regs[0];
    SymbolList results = self->function->results;
    Value *values = ARENA_ARRAY(self->arena, Value, results.count);
    for (uint32_t i = 0; i < results.count; i++)
        values[i] = place_load(
            self, place_at(lower_type(self, results.items[i]->type), object, offsets[i]));
    if (self->outer_instance.type)
        self->outer_instance =
            place_load(self, place_at(self->outer_instance.type, object, offsets[results.count]));
    emit_return(self, values, results.count);
}

void lower_body(Lowerer *self, Function *function, ValueList parameters) {
    self->function = function;
    self->ir->keeps_frame = function->has_defer || function->calls_recover;
    const Value *parameter = parameters.items;
    if (function->receiver) variable_declare_parameter(self, function->receiver, *parameter++);
    ARRAY_EACH (symbol, function->parameters)
        variable_declare_parameter(self, *symbol, *parameter++);
    const uint32_t *offsets = function->has_defer ? enter_defers(self) : NULL;
    if (!function->has_defer && has_result_variables(function))
        ARRAY_EACH (result, function->results)
            variable_declare(self, *result, value_zero(self, lower_type(self, (*result)->type)));
    lower_statement(self, function->body);
    if (function->results.count)
        emit(self, IR_UNREACHABLE, NULL, 0, NULL, 0);
    else
        lower_leave(self);
    if (function->has_defer) lower_epilogue(self, offsets);
}

static void lower_native(Lowerer *self, Function *function, Type *type, ValueList parameters) {
    const char *name = text_format(self->arena, "%s.%s", function->package->path,
                                   function->symbol->name->text.data);
    RegList operands = {0}, results = {0};
    ARRAY_EACH (parameter, parameters) value_append(self, &operands, *parameter);
    values_new(self, type->results, &results);
    Instruction *call =
        emit(self, IR_CALL_NATIVE, results.items, results.count, operands.items, operands.count);
    for (size_t i = 0; i < COUNT_OF(intrinsics); i++)
        if (strcmp(intrinsics[i].name, name) == 0) call->op = (uint8_t)intrinsics[i].op;
    if (call->op == IR_CALL_NATIVE) {
        NativeFunction *native = native_named(self->compiler, name);
        if (!native) compiler_error(self->compiler, "%s has no body, and no native function", name);
        if (MAX(operands.count, results.count) > NATIVE_MOST_SLOTS)
            compiler_error(self->compiler, "native function %s takes more than %d slots", name,
                           NATIVE_MOST_SLOTS);
        call->number = native_number(self->compiler, native);
    }
    emit(self, IR_RETURN, NULL, 0, results.items, results.count);
}

static void lower_declared(Lowerer *self, const Job *job) {
    Function *function = job->function;
    self->package = function->package;
    self->type_parameters = function->type_parameters;
    self->type_arguments = job->type_arguments;
    Type *type = lower_type(self, function->type);
    Type *receiver = function->receiver ? lower_type(self, function->receiver->type) : NULL;
    ValueList parameters = lower_parameters(self, receiver, type->parameters);
    if (function->body)
        lower_body(self, function, parameters);
    else
        lower_native(self, function, type, parameters);
}

// Go has its own words for calling T's method on a nil *T through an interface.
static void check_wrapped_receiver(Lowerer *self, const Job *job, Reg receiver) {
    const Member *member = job->member;
    if (member->path_length || !member->function) return;
    Type *named = job->receiver->element;
    const char *name = named->symbol->name->text.data,
               *arguments = named->arguments.count ? "[...]" : "";
    Label present = ir_new_label(self->ir);
    emit_branch(self, IF_NOT_EQUAL, receiver, constant(self, 0), present);
    emit_error(self,
               text_format(self->arena, "value method %s.%s%s.%s called using nil *%s%s pointer",
                           member->function->package->path, name, arguments,
                           member->name->text.data, name, arguments));
    emit_label(self, present);
}

static void lower_wrapper(Lowerer *self, const Job *job) {
    bool is_boxed =
        job->kind == JOB_DYNAMIC_METHOD && !kind_is_reference(kind_of(self, job->receiver));
    Type *first = is_boxed ? type_pointer(self->unit, job->receiver) : job->receiver;
    ValueList parameters = lower_parameters(self, first, job->member->type->parameters);
    if (job->receiver->kind == TYPE_POINTER)
        check_wrapped_receiver(self, job, parameters.items[0].regs[0]);
    Place receiver = is_boxed
                         ? place_at(job->receiver, parameters.items[0].regs[0], 0)
                         : place_of_value(parameters.items[0], layout_of(self->compiler, first));
    receiver.ownership = OWNED_BY_US;
    Callee callee = method_callee(self, receiver, job->member);
    ValueList results =
        value_parts(self, emit_call(self, callee, parameters.items + 1, parameters.count - 1));
    emit_return(self, results.items, results.count);
}

void lower_job(Compiler *compiler, const Job *job) {
    Lowerer self = lowerer_begin(compiler, job->id, NULL);
    if (job->kind == JOB_FUNCTION) {
        lower_declared(&self, job);
    } else if (job->kind == JOB_INITIALISERS) {
        for (uint32_t i = 0; i < job->initialiser_count; i++)
            lower_initialiser(&self, &job->initialisers[i]);
        emit_return(&self, NULL, 0);
    } else {
        lower_wrapper(&self, job);
    }
}
