// Adding single instructions to the function being lowered.
#include "script/lower/lower.h"
#include "script/vm/runtime.h"

void lower_at(Lowerer *self, Position position) {
    if (!position || position == self->position) return;
    self->position = self->compiler->position = position;
    self->site = 0;
}

Instruction *emit(Lowerer *self, IrOp op, const Reg *results, size_t result_count,
                  const Reg *operands, size_t operand_count) {
    if (MAX(result_count, operand_count) > 4000) {
        compiler_error(self->compiler, "too many arguments or results: group them in a struct");
        result_count = operand_count = 0;
    }
    compiler_spend(self->compiler, 1);
    Instruction instruction =
        ir_make(self->ir, op, (uint32_t)result_count, (uint32_t)operand_count);
    for (size_t i = 0; i < result_count; i++) instruction.regs[i] = results[i];
    for (size_t i = 0; i < operand_count; i++) instruction.regs[result_count + i] = operands[i];
    if (!ir_is(&instruction, IR_PURE) && op != IR_LABEL) {
        Program *program = self->compiler->program;
        if (!self->site) ARRAY_PUSH(program->sites, {self->position, self->ir->id});
        if (!self->site) self->site = program->sites.count - 1;
        instruction.site = self->site;
    }
    instruction.in_loop = self->loop_depth > 0;
    ARRAY_PUSH(self->ir->code, instruction);
    return &ARRAY_LAST(self->ir->code);
}

Reg new_reg(Lowerer *self, RegClass reg_class) { return ir_new_reg(self->ir, reg_class); }

Reg constant(Lowerer *self, int64_t integer) { return ir_constant(self->ir, (uint64_t)integer); }

Reg float_constant(Lowerer *self, double real) {
    return ir_constant(self->ir, (Slot){.real = real}.bits);
}

Reg type_constant(Lowerer *self, Type *type) {
    return constant(self, runtime_type(self->compiler, type)->id);
}

Reg emit_unary(Lowerer *self, IrOp op, Reg x) {
    return emit(self, op, &(Reg){new_reg(self, REG_SCALAR)}, 1, &x, 1)->regs[0];
}

Reg emit_binary(Lowerer *self, IrOp op, Reg x, Reg y) {
    return emit(self, op, &(Reg){new_reg(self, REG_SCALAR)}, 1, REGS(x, y))->regs[0];
}

Reg emit_compare(Lowerer *self, Condition condition, Reg x, Reg y) {
    Reg result = emit_binary(self, IR_COMPARE, x, y);
    ARRAY_LAST(self->ir->code).variant = (uint8_t)condition;
    return result;
}

void emit_move(Lowerer *self, Reg to, Reg from) { emit(self, IR_MOVE, &to, 1, &from, 1); }

Reg emit_snapshot(Lowerer *self, Reg reg) {
    if (ir_is_constant(self->ir, reg)) return reg;
    Reg copy = new_reg(self, ir_class(self->ir, reg));
    emit_move(self, copy, reg);
    return copy;
}

Reg emit_refer(Lowerer *self, RegClass reg_class, Reg base, uint32_t offset, uint32_t high) {
    Reg result = new_reg(self, reg_class);
    emit(self, IR_REFER, &result, 1, &base, 1)->number = (uint64_t)high << 32 | offset;
    return result;
}

Reg emit_new(Lowerer *self, Type *type, uint32_t count) {
    const ScriptType *runtime = runtime_type(self->compiler, type);
    if (runtime->reflect.size == 0 || count == 0) return constant(self, HEAP_ZEROS);
    Instruction *instruction = emit(self, IR_NEW, &(Reg){new_reg(self, REG_REFERENCE)}, 1, NULL, 0);
    instruction->number = runtime->id;
    instruction->count = count;
    return instruction->regs[0];
}

Reg emit_load(Lowerer *self, Storage storage, Reg base, uint32_t offset) {
    Reg result = new_reg(self, storage_class(storage));
    Instruction *load = emit(self, IR_LOAD, &result, 1, &base, 1);
    load->variant = (uint8_t)storage;
    load->number = offset;
    return result;
}

Reg emit_peek(Lowerer *self, Reg base, uint32_t offset) {
    Reg result = emit_load(self, STORAGE_UINT32, base, offset);
    ARRAY_LAST(self->ir->code).op = IR_PEEK;
    return result;
}

void emit_store(Lowerer *self, Storage storage, Reg base, uint32_t offset, Reg value) {
    Instruction *store = emit(self, IR_STORE, NULL, 0, REGS(base, value));
    store->variant = (uint8_t)storage;
    store->number = offset;
}

void emit_check_nil(Lowerer *self, Reg reg) { emit(self, IR_CHECK_NIL, NULL, 0, &reg, 1); }

void emit_check_bound(Lowerer *self, Bound bound, Reg x, Reg limit) {
    emit(self, IR_CHECK_BOUND, NULL, 0, REGS(x, limit))->variant = (uint8_t)bound;
}

void emit_label(Lowerer *self, Label label) {
    emit(self, IR_LABEL, NULL, 0, NULL, 0)->label = label;
}

void emit_jump(Lowerer *self, Label label) { emit(self, IR_JUMP, NULL, 0, NULL, 0)->label = label; }

void emit_branch(Lowerer *self, Condition condition, Reg x, Reg y, Label label) {
    Instruction *branch = emit(self, IR_BRANCH, NULL, 0, REGS(x, y));
    branch->variant = (uint8_t)condition;
    branch->label = label;
}

Value emit_runtime(Lowerer *self, NativeFunction *function, Type *result, const Reg *arguments,
                   size_t count) {
    Value value = result ? value_new(self, result) : (Value){0};
    emit(self, IR_CALL_NATIVE, value.regs, value.count, arguments, count)->number =
        native_number(self->compiler, function);
    return value;
}

void emit_panic(Lowerer *self, NativeFunction *function, const Reg *arguments, size_t count) {
    emit_runtime(self, function, NULL, arguments, count);
    emit(self, IR_UNREACHABLE, NULL, 0, NULL, 0);
}

void emit_error(Lowerer *self, const char *text) {
    Compiler *compiler = self->compiler;
    Slot message = static_string(compiler, text_of(text));
    Interface error = {static_bytes(compiler, &message, sizeof message),
                       compiler->program->runtime_error_type};
    emit_panic(self, runtime_panic, REGS(ir_constant(self->ir, (Slot){.interface = error}.bits)));
}
