// Decides each register's C type, and when its slot in the frame is written.
#include "script/translate/translator.h"

enum {
    MOST_SPILLS = 2, // of one register, before it is less code to mirror it
    TYPING_ROUNDS = 4,
};

static bool is_float_storage(const Instruction *access) {
    return access->variant == STORAGE_FLOAT32 || access->variant == STORAGE_FLOAT64;
}

// Whether the instruction's register at this index holds a float.
static bool is_real_at(const Instruction *instruction, uint32_t index) {
    bool is_result = index < instruction->result_count;
    IrOp op = instruction->op;
    switch (op) {
    case IR_LOAD:
    case IR_LOAD_ELEMENT: return is_result && is_float_storage(instruction);
    case IR_STORE:
    case IR_STORE_ELEMENT:
        return index + 1 == instruction->operand_count && is_float_storage(instruction);
    case IR_BRANCH:
    case IR_COMPARE:
        return !is_result && instruction->variant >= IF_FLOAT_EQUAL &&
               instruction->variant < IF_TEXT_EQUAL;
    case IR_FLOAT_MULTIPLY_ADD:
    case IR_FLOAT_MULTIPLY_SUBTRACT: return true;
    case IR_FLOAT_TO_INT:
    case IR_FLOAT_TO_UINT: return !is_result;
    default:
        return (op >= IR_FLOAT_ADD && op <= IR_FLOAT_MAX) ||
               (op >= IR_FLOAT_NEGATE && op <= IR_FLOAT_NARROW) ||
               (op >= IR_INT_TO_FLOAT && op <= IR_UINT_TO_FLOAT32 && is_result);
    }
}

// Either type keeps every bit, so a wrong guess costs only time.
static void find_reals(Translator *self) {
    const IrFunction *function = self->function;
    ARRAY_EACH (instruction, function->code) {
        for (uint32_t i = 0; i < (uint32_t)instruction->result_count + instruction->operand_count;
             i++) {
            Reg reg = instruction->regs[i];
            if (ir_is_constant(function, reg)) continue;
            self->locals[reg].is_used = true;
            self->locals[reg].is_real |= is_real_at(instruction, i);
        }
    }
    for (int round = 0; round < TYPING_ROUNDS; round++) {
        ARRAY_EACH (move, function->code) {
            if (move->op != IR_MOVE || ir_is_constant(function, move->regs[1])) continue;
            Local *to = &self->locals[move->regs[0]], *from = &self->locals[move->regs[1]];
            to->is_real = from->is_real = to->is_real || from->is_real;
        }
    }
}

static bool is_operand(const Instruction *instruction, Reg reg) {
    for (uint32_t i = 0; i < instruction->operand_count; i++)
        if (ir_operands(instruction)[i] == reg) return true;
    return false;
}

// A reference that outlives a call is mirrored. Any other is written only on the way to a
// collection, which for an allocation is its slow path.
static void find_roots(Translator *self) {
    Arena *scratch = self->scratch;
    const IrFunction *function = self->function;
    Reg *first_starting = ARENA_ARRAY(scratch, Reg, 2 * function->code.count + 1);
    Reg *next_starting = ARENA_ARRAY(scratch, Reg, function->regs.count);
    Reg *holders = ARENA_ARRAY(scratch, Reg, self->frame.size);
    uint32_t *spills = ARENA_ARRAY(scratch, uint32_t, function->regs.count);
    for (Reg reg = 1; reg < function->regs.count; reg++) {
        if (!self->locals[reg].is_used || ir_class(function, reg) == REG_SCALAR) continue;
        next_starting[reg] = first_starting[self->frame.starts[reg]];
        first_starting[self->frame.starts[reg]] = reg;
    }
    for (uint32_t at = 0; at < function->code.count; at++) {
        const Instruction *instruction = &function->code.items[at];
        for (uint32_t moment = 2 * at; moment <= 2 * at + 1; moment++)
            for (Reg reg = first_starting[moment]; reg; reg = next_starting[reg])
                holders[self->frame.slots[reg]] = reg;
        if (!ir_is(instruction, IR_SAFEPOINT)) continue;
        const uint16_t *slots = self->program->slot_lists.items + self->frame.roots[at];
        Reg *roots = ARENA_ARRAY(scratch, Reg, slots[0] + 1u);
        for (uint32_t i = 0; i < slots[0]; i++) {
            Reg reg = roots[i] = holders[slots[i + 1]];
            assert(reg);
            bool outlives = ir_is(instruction, IR_TICKS) &&
                            (instruction->op != IR_CALL_NATIVE || !is_operand(instruction, reg));
            self->locals[reg].is_mirrored |= outlives || ++spills[reg] > MOST_SPILLS;
        }
        self->roots[at] = roots;
    }
}

void translator_plan_locals(Translator *self) {
    self->locals = ARENA_ARRAY(self->scratch, Local, self->function->regs.count);
    self->roots = ARENA_ARRAY(self->scratch, const Reg *, self->function->code.count);
    find_reals(self);
    find_roots(self);
}
