// Removes instructions whose results nothing reads.
#include "script/ir/ir.h"

static bool is_removable(const IrFunction *function, const Instruction *instruction) {
    if (instruction->op >= IR_DIVIDE && instruction->op <= IR_REMAINDER_UNSIGNED)
        return ir_is_constant(function, instruction->regs[2]) &&
               ir_value(function, instruction->regs[2]).bits;
    return ir_is(instruction, IR_PURE | IR_REMOVABLE);
}

void ir_remove_dead(IrProgram *ir, IrFunction *function) {
    arena_reset(&ir->scratch);
    uint32_t *reads = ir_count(function, &ir->scratch).reads;
    // Equal to `block` while the register's next use in this block is a write.
    uint32_t *overwritten = ARENA_ARRAY(&ir->scratch, uint32_t, function->regs.count), block = 1;
    for (uint32_t at = function->code.count; at-- > 0;) {
        Instruction *instruction = &function->code.items[at];
        const Reg *results = instruction->regs, *operands = ir_operands(instruction);
        if (ir_is(instruction, IR_TARGETS | IR_ENDS)) block++;
        bool is_dead = is_removable(function, instruction);
        if (!(instruction->op == IR_MOVE && results[0] == operands[0]))
            for (uint32_t i = 0; i < instruction->result_count; i++)
                is_dead &= reads[results[i]] == 0 || overwritten[results[i]] == block;
        if (is_dead) {
            for (uint32_t i = 0; i < instruction->operand_count; i++) reads[operands[i]]--;
            *instruction = (Instruction){IR_NOTHING};
            continue;
        }
        for (uint32_t i = 0; i < instruction->result_count; i++) overwritten[results[i]] = block;
        for (uint32_t i = 0; i < instruction->operand_count; i++) overwritten[operands[i]] = 0;
    }
    ir_compact(function);
}
