// Moves what a loop would compute again on every pass to just before the loop.
#include "script/ir/ir.h"

enum { WORK_PER_INSTRUCTION = 8 }; // bounds the time spent on deep nests

typedef ARRAY(Instruction) InstructionList;

typedef struct Hoister {
    IrFunction *function;
    Arena *arena;
    const LabelUse *labels;
    const uint32_t *writes;
    // For each register, the last loop found to write it, or to check it for nil.
    uint32_t *written_in, *checked_in;
    uint32_t loop;
    bool is_stored[STORAGE_COUNT];
} Hoister;

// Notes what the loop changes. Returns false if there is a way into it other than from above.
static bool survey(Hoister *self, uint32_t first, uint32_t last) {
    memset(self->is_stored, 0, sizeof self->is_stored);
    for (uint32_t at = first; at <= last; at++) {
        const Instruction *instruction = &self->function->code.items[at];
        if (instruction->op == IR_LABEL) {
            LabelUse label = self->labels[instruction->label];
            if (label.first_source < first || label.last_source > last) return false;
        }
        if (instruction->op == IR_STORE) self->is_stored[instruction->variant] = true;
        if (ir_is(instruction, IR_CLOBBERS)) memset(self->is_stored, true, sizeof self->is_stored);
        if (instruction->op == IR_CHECK_NIL) self->checked_in[instruction->regs[0]] = self->loop;
        for (uint32_t i = 0; i < instruction->result_count; i++)
            self->written_in[instruction->regs[i]] = self->loop;
    }
    return true;
}

// Running it early, and perhaps needlessly, must neither panic nor make a stray reference.
static bool can_move(const Hoister *self, const Instruction *instruction, bool is_certain) {
    const Reg *operands = ir_operands(instruction);
    for (uint32_t i = 0; i < instruction->operand_count; i++)
        if (self->written_in[operands[i]] == self->loop) return false;
    if (instruction->op == IR_CHECK_NIL) return is_certain;
    if (instruction->result_count != 1 || self->writes[instruction->regs[0]] != 1) return false;
    if (instruction->op == IR_LOAD && self->is_stored[instruction->variant]) return false;
    if (instruction->op == IR_LOAD || instruction->op == IR_REFER)
        return is_certain || (ir_class(self->function, operands[0]) == REG_REFERENCE &&
                              self->checked_in[operands[0]] != self->loop);
    return is_certain ? ir_is(instruction, IR_PURE | IR_CHECKS)
                      : ir_is(instruction, IR_PURE) && instruction->op != IR_SUBSLICE;
}

static void hoist_from(Hoister *self, uint32_t first, uint32_t last, InstructionList *moved) {
    bool is_certain = true; // the first pass gets here with nothing observable done
    for (uint32_t at = first + 1; at <= last; at++) {
        Instruction *instruction = &self->function->code.items[at];
        if (!can_move(self, instruction, is_certain)) {
            is_certain &= ir_is(instruction, IR_PURE | IR_REMOVABLE);
            continue;
        }
        if (instruction->op == IR_CHECK_NIL) self->checked_in[instruction->regs[0]] = 0;
        if (instruction->result_count) self->written_in[instruction->regs[0]] = 0;
        ARRAY_PUSH_IN(self->arena, *moved, *instruction);
        *instruction = (Instruction){IR_NOTHING};
    }
}

bool ir_hoist(IrProgram *ir, IrFunction *function) {
    Arena *arena = &ir->scratch;
    arena_reset(arena);
    Hoister self = {function, arena, ir_label_uses(function, arena)};
    uint32_t count = function->code.count;
    InstructionList *before = NULL;
    int64_t work = (int64_t)count * WORK_PER_INSTRUCTION;
    bool changed = false;
    for (uint32_t at = 0; at < count && work > 0; at++) {
        const Instruction *start = &function->code.items[at];
        uint32_t last = start->op == IR_LABEL ? self.labels[start->label].last_source : 0;
        if (last <= at) continue;
        if (!before) {
            before = ARENA_ARRAY(arena, InstructionList, count);
            self.writes = ir_count(function, arena).writes;
            self.written_in = ARENA_ARRAY(arena, uint32_t, function->regs.count);
            self.checked_in = ARENA_ARRAY(arena, uint32_t, function->regs.count);
        }
        self.loop++;
        work -= last - at;
        if (survey(&self, at, last)) hoist_from(&self, at, last, &before[at]);
        changed |= before[at].count > 0;
    }
    if (!changed) return false;
    const Instruction *old = arena_copy(arena, function->code.items, count * sizeof *old);
    function->code.count = 0;
    for (uint32_t at = 0; at < count; at++) {
        ARRAY_EACH (instruction, before[at]) ARRAY_PUSH(function->code, *instruction);
        if (old[at].op != IR_NOTHING) ARRAY_PUSH(function->code, old[at]);
    }
    return true;
}
