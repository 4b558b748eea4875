// Building IR, facts about it, and the order of the passes.
#include "script/ir/ir.h"

enum { MOST_ROUNDS = 4, DEEPEST_CALLEES = 500 };

const uint8_t ir_op_flags[IR_OP_COUNT] = {
#define FLAGS(name, flags) [IR_##name] = (flags),
#define PURE(name, ...) [IR_##name] = IR_PURE,
#define CHECKS(name, ...) [IR_##name] = IR_CHECKS,
    IR_INSTRUCTIONS(FLAGS) INTEGER_OPERATIONS(PURE) DIVISION_OPERATIONS(CHECKS)
        FLOAT_OPERATIONS(PURE) UNARY_OPERATIONS(PURE)};

Condition condition_negated(Condition condition) {
#define NEGATION(name, negation, ...) IF_##negation,
    static const uint8_t negations[] = {CONDITIONS(NEGATION)};
    return negations[condition];
}

Condition condition_swapped(Condition condition) {
#define SWAPPED(name, negation, swapped, ...) IF_##swapped,
    static const uint8_t swaps[] = {CONDITIONS(SWAPPED)};
    return swaps[condition];
}

IrFunction *ir_function_create(Arena *arena, uint32_t id) {
    IrFunction *function = ARENA_NEW(arena, IrFunction);
    *function = (IrFunction){.id = id, .arena = arena, .label_count = 1};
    ARRAY_RESERVE(function->regs, 32);
    ARRAY_RESERVE(function->code, 16);
    ir_constant(function, 0);
    while (function->regs.count < REG_FIRST_PARAMETER) ir_new_reg(function, REG_REFERENCE);
    return function;
}

void ir_function_free(IrFunction *function) {
    ARRAY_FREE(function->code);
    ARRAY_FREE(function->regs);
}

Reg ir_new_reg(IrFunction *function, RegClass reg_class) {
    ARRAY_PUSH(function->regs, {.reg_class = (uint8_t)reg_class});
    return function->regs.count - 1;
}

Reg ir_constant(IrFunction *function, uint64_t bits) {
    ARRAY_PUSH(function->regs, {.value.bits = bits, .is_constant = true});
    return function->regs.count - 1;
}

Label ir_new_label(IrFunction *function) { return function->label_count++; }

Instruction ir_make(IrFunction *function, IrOp op, uint32_t results, uint32_t operands) {
    return (Instruction){.op = (uint8_t)op,
                         .result_count = (uint16_t)results,
                         .operand_count = (uint16_t)operands,
                         .regs = ARENA_ARRAY(function->arena, Reg, results + operands)};
}

Instruction ir_make_move(IrFunction *function, Reg to, Reg from) {
    Instruction move = ir_make(function, IR_MOVE, 1, 1);
    move.regs[0] = to;
    move.regs[1] = from;
    return move;
}

RegCounts ir_count(const IrFunction *function, Arena *arena) {
    RegCounts counts = {ARENA_ARRAY(arena, uint32_t, function->regs.count),
                        ARENA_ARRAY(arena, uint32_t, function->regs.count)};
    for (Reg reg = 1; reg < REG_FIRST_PARAMETER + function->parameter_count; reg++)
        counts.writes[reg] = 1;
    ARRAY_EACH (instruction, function->code) {
        const Reg *reg = instruction->regs;
        for (uint32_t i = 0; i < instruction->result_count; i++) counts.writes[*reg++]++;
        for (uint32_t i = 0; i < instruction->operand_count; i++) counts.reads[*reg++]++;
    }
    return counts;
}

void ir_compact(IrFunction *function) {
    uint32_t kept = 0;
    ARRAY_EACH (instruction, function->code)
        if (instruction->op != IR_NOTHING) function->code.items[kept++] = *instruction;
    function->code.count = kept;
}

void ir_define_globals(IrProgram *ir, IrFunction *function) {
    arena_reset(&ir->scratch);
    RegCounts counts = ir_count(function, &ir->scratch);
    for (Reg reg = REG_INSTANCE; reg <= REG_SHARED; reg++) {
        if (!counts.reads[reg]) continue;
        Instruction define = ir_make(function, IR_GLOBALS, 1, 0);
        define.regs[0] = reg;
        define.number = reg == REG_SHARED;
        ARRAY_PUSH(function->code, define);
        memmove(function->code.items + 1, function->code.items,
                (function->code.count - 1) * sizeof define);
        function->code.items[0] = define;
    }
}

LabelUse *ir_label_uses(const IrFunction *function, Arena *arena) {
    LabelUse *uses = ARENA_ARRAY(arena, LabelUse, function->label_count);
    for (Label label = 0; label < function->label_count; label++)
        uses[label].first_source = UINT32_MAX;
    for (uint32_t at = 0; at < function->code.count; at++) {
        const Instruction *instruction = &function->code.items[at];
        if (instruction->op == IR_LABEL) uses[instruction->label].position = at;
        if (!ir_is(instruction, IR_TARGETS)) continue;
        uses[instruction->label].first_source = MIN(uses[instruction->label].first_source, at);
        uses[instruction->label].last_source = at;
    }
    return uses;
}

static void tidy(IrProgram *ir, IrFunction *function) {
    ir_straighten(ir, function);
    for (int round = 0; round < MOST_ROUNDS; round++) {
        ir_simplify(ir, function);
        bool again = ir_straighten(ir, function);
        ir_remove_dead(ir, function);
        if (ir_promote(ir, function))
            ir_remove_dead(ir, function);
        else if (!again)
            return;
    }
}

static void optimise(IrProgram *ir, IrFunction *function, int depth) {
    if (function->stage != IR_LOWERED || depth > DEEPEST_CALLEES) return;
    function->stage = IR_OPTIMISING;
    ARRAY_EACH (instruction, function->code)
        if (instruction->op == IR_CALL || instruction->op == IR_NEW_CLOSURE)
            optimise(ir, ir->functions.items[instruction->number], depth + 1);
    ir_inline(ir, function, INLINE_CALLS);
    tidy(ir, function);
    // Inlining shows which function a closure is, and that may be inlined in turn.
    for (int round = 0; round < MOST_ROUNDS && ir_inline(ir, function, INLINE_CLOSURES); round++)
        tidy(ir, function);
    if (ir_inline(ir, function, INLINE_RECURSION)) tidy(ir, function);
    if (ir_hoist(ir, function)) tidy(ir, function);
    function->stage = IR_OPTIMISED;
}

void ir_optimise(IrProgram *ir) {
    // A literal has a higher number than the function that makes it, and may be inlined there.
    for (uint32_t id = ir->functions.count; id-- > 0;) optimise(ir, ir->functions.items[id], 0);
}
