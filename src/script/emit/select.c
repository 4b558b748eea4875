// Instruction selection, within each basic block.
#include "script/emit/emit.h"

typedef struct Selection {
    IrFunction *function;
    RegCounts counts;
    uint32_t *written_at, *touched_at; // positions, from 1
    uint32_t block_start;
} Selection;

// The instruction in this block that makes a value which is used exactly once.
static Instruction *sole_source(const Selection *self, Reg reg) {
    bool is_sole = self->counts.writes[reg] == 1 && self->counts.reads[reg] == 1;
    if (!is_sole || self->written_at[reg] <= self->block_start) return NULL;
    return &self->function->code.items[self->written_at[reg] - 1];
}

// t = a + b; x = t  becomes  x = a + b.
static void merge_move(Selection *self, Instruction *move) {
    Reg to = move->regs[0], from = move->regs[1];
    Instruction *source = sole_source(self, from);
    uint32_t position = self->written_at[from];
    if (!source || self->touched_at[to] > position || self->written_at[to] == position) return;
    for (uint32_t i = 0; i < source->result_count; i++)
        if (source->regs[i] == from) source->regs[i] = to;
    self->written_at[to] = self->touched_at[to] = position;
    *move = (Instruction){IR_NOTHING};
}

static void merge_product(Selection *self, Instruction *sum, IrOp multiply, IrOp merged) {
    bool subtracts = merged == IR_FLOAT_MULTIPLY_SUBTRACT;
    for (int side = 2; side > subtracts; side--) {
        Instruction *product = sole_source(self, sum->regs[side]);
        Reg other = sum->regs[3 - side];
        if (!product || product->op != multiply || ir_is_constant(self->function, other)) continue;
        uint32_t position = self->written_at[sum->regs[side]];
        if (self->written_at[product->regs[1]] >= position ||
            self->written_at[product->regs[2]] >= position ||
            (subtracts && ir_is_constant(self->function, product->regs[2])))
            continue;
        Instruction whole = ir_make(self->function, merged, 1, 3);
        memcpy(whole.regs, (Reg[]){sum->regs[0], product->regs[1], product->regs[2], other},
               4 * sizeof(Reg));
        *sum = whole;
        *product = (Instruction){IR_NOTHING};
        return;
    }
}

static void merge_element(Selection *self, Instruction *access) {
    Instruction *element = sole_source(self, ir_operands(access)[0]);
    if (element != access - 1 || element->op != IR_ELEMENT) return;
    bool loads = access->op == IR_LOAD;
    Instruction whole =
        ir_make(self->function, loads ? IR_LOAD_ELEMENT : IR_STORE_ELEMENT, loads, 3 - loads);
    whole.regs[loads ? 0 : 2] = access->regs[!loads];
    memcpy(ir_operands(&whole), ir_operands(element), 2 * sizeof(Reg));
    whole.variant = access->variant;
    whole.number = access->number;
    whole.count = (uint32_t)element->number;
    whole.site = element->site;
    *access = whole;
    *element = (Instruction){IR_NOTHING};
}

// The VM's loads and stores test their base for nil anyway.
static void merge_nil_check(const Selection *self, Instruction *check) {
    const Instruction *end = self->function->code.items + self->function->code.count;
    for (Instruction *next = check + 1; next < end && next < check + 8; next++) {
        bool is_access = next->op == IR_LOAD || next->op == IR_STORE;
        if (is_access && ir_operands(next)[0] == check->regs[0]) {
            next->site = check->site;
            next->checks_nil = true;
            *check = (Instruction){IR_NOTHING};
            return;
        }
        bool is_quiet = next->op == IR_LOAD || next->op == IR_CHECK_NIL || ir_is(next, IR_PURE);
        if (!is_quiet || (next->result_count && next->regs[0] == check->regs[0])) return;
    }
}

void select_instructions(IrProgram *ir, IrFunction *function) {
    Arena *arena = &ir->scratch;
    arena_reset(arena);
    Selection self = {function, ir_count(function, arena),
                      ARENA_ARRAY(arena, uint32_t, function->regs.count),
                      ARENA_ARRAY(arena, uint32_t, function->regs.count)};
    for (uint32_t position = 1; position <= function->code.count; position++) {
        Instruction *instruction = &function->code.items[position - 1];
        switch (instruction->op) {
        case IR_MOVE: merge_move(&self, instruction); break;
        case IR_ADD: merge_product(&self, instruction, IR_MULTIPLY, IR_MULTIPLY_ADD); break;
        case IR_FLOAT_ADD:
            merge_product(&self, instruction, IR_FLOAT_MULTIPLY, IR_FLOAT_MULTIPLY_ADD);
            break;
        case IR_FLOAT_SUBTRACT:
            merge_product(&self, instruction, IR_FLOAT_MULTIPLY, IR_FLOAT_MULTIPLY_SUBTRACT);
            break;
        case IR_LOAD:
        case IR_STORE: merge_element(&self, instruction); break;
        case IR_CHECK_NIL: merge_nil_check(&self, instruction); break;
        default: break;
        }
        for (uint32_t i = 0; i < (uint32_t)instruction->result_count + instruction->operand_count;
             i++) {
            self.touched_at[instruction->regs[i]] = position;
            if (i < instruction->result_count) self.written_at[instruction->regs[i]] = position;
        }
        if (instruction->op == IR_LABEL || ir_is(instruction, IR_TARGETS))
            self.block_start = position;
    }
    ir_compact(function);
}
