// Cleans up control flow: jumps to jumps, tests whose outcome the jump already knows, unreachable
// code and unused labels.
#include "script/ir/ir.h"

enum { LONGEST_CHAIN = 8, LOOK_BACK = 4 };

// The first instruction at or after `at` that does something.
static uint32_t skip_labels(const IrFunction *function, uint32_t at) {
    const Instruction *code = function->code.items;
    while (at < function->code.count - 1 && (code[at].op == IR_LABEL || code[at].op == IR_NOTHING))
        at++;
    return at;
}

// For each label, where its work starts.
static uint32_t *find_destinations(const IrFunction *function, Arena *arena) {
    uint32_t *destinations = ARENA_ARRAY(arena, uint32_t, function->label_count);
    uint32_t next = function->code.count - 1;
    for (uint32_t at = function->code.count; at-- > 0;) {
        if (function->code.items[at].op == IR_LABEL)
            destinations[function->code.items[at].label] = next;
        else
            next = at;
    }
    return destinations;
}

static void shorten_jumps(IrFunction *function, const uint32_t *destinations) {
    Instruction *code = function->code.items;
    ARRAY_EACH (jump, function->code) {
        if (jump->op != IR_JUMP && jump->op != IR_BRANCH) continue;
        for (int hops = 0; hops < LONGEST_CHAIN && code[destinations[jump->label]].op == IR_JUMP;
             hops++)
            jump->label = code[destinations[jump->label]].label;
    }
}

static bool drop_unreachable(IrFunction *function, Arena *arena) {
    Instruction *code = function->code.items;
    const LabelUse *labels = ir_label_uses(function, arena);
    bool *reached = ARENA_ARRAY(arena, bool, function->code.count), changed = false;
    uint32_t *pending = ARENA_ARRAY(arena, uint32_t, function->code.count + 1), count = 1;
    while (count) {
        for (uint32_t at = pending[--count]; !reached[at]; at++) {
            reached[at] = true;
            if (ir_is(&code[at], IR_TARGETS)) pending[count++] = labels[code[at].label].position;
            if (ir_is(&code[at], IR_ENDS)) break;
        }
    }
    for (uint32_t at = 0; at < function->code.count; at++) {
        if (reached[at]) continue;
        changed |= code[at].result_count > 0;
        code[at] = (Instruction){IR_NOTHING};
    }
    ir_compact(function);
    return changed;
}

static void drop_idle_jumps(IrFunction *function, Arena *arena) {
    Instruction *code = function->code.items;
    const uint32_t *destinations = find_destinations(function, arena);
    bool *used = ARENA_ARRAY(arena, bool, function->label_count);
    for (uint32_t at = 0; at < function->code.count; at++) {
        Instruction *jump = &code[at];
        if (!ir_is(jump, IR_TARGETS)) continue;
        if (jump->op == IR_BRANCH && code[at + 1].op == IR_JUMP && at + 2 < function->code.count &&
            destinations[jump->label] == skip_labels(function, at + 2)) {
            jump->variant = condition_negated(jump->variant);
            jump->label = code[at + 1].label;
            code[at + 1] = (Instruction){IR_NOTHING};
        }
        if (jump->op != IR_ENTER_DEFERS && at + 1 < function->code.count &&
            destinations[jump->label] == skip_labels(function, at + 1))
            *jump = (Instruction){IR_NOTHING};
        else
            used[jump->label] = true;
    }
    ARRAY_EACH (label, function->code)
        if (label->op == IR_LABEL && !used[label->label]) *label = (Instruction){IR_NOTHING};
    ir_compact(function);
}

// Whether the code just before `at` gives the test's operand a constant or a comparison.
static bool settles(const IrFunction *function, uint32_t at, const Instruction *test) {
    if (test->op != IR_BRANCH || !ir_is_constant(function, test->regs[1])) return false;
    for (uint32_t back = 1; back <= MIN(at, LOOK_BACK); back++) {
        const Instruction *before = &function->code.items[at - back];
        if (before->op == IR_LABEL || ir_is(before, IR_TARGETS | IR_ENDS)) return false;
        if (before->result_count == 1 && before->regs[0] == test->regs[0])
            return (before->op == IR_MOVE && ir_is_constant(function, before->regs[1])) ||
                   (before->op == IR_COMPARE && test->variant <= IF_NOT_EQUAL &&
                    ir_value(function, test->regs[1]).bits == 0);
    }
    return false;
}

static Instruction duplicate(IrFunction *function, Instruction instruction) {
    instruction.regs =
        arena_copy(function->arena, instruction.regs, instruction.operand_count * sizeof(Reg));
    return instruction;
}

// An inlined predicate sets a bool and jumps to a test of it. A copy of the test in place of the
// jump lets the next simplification remove the bool. A jump to a return becomes a return.
static bool copy_destinations(IrFunction *function, Arena *arena) {
    const LabelUse *labels = ir_label_uses(function, arena);
    const uint32_t *destinations = find_destinations(function, arena);
    uint32_t count = function->code.count;
    uint32_t *copied = ARENA_ARRAY(arena, uint32_t, count);
    Label *after = ARENA_ARRAY(arena, Label, count);
    bool changed = false;
    for (uint32_t at = 0; at < count; at++) {
        Instruction *instruction = &function->code.items[at];
        if (instruction->op != IR_JUMP && instruction->op != IR_LABEL) continue;
        LabelUse label = labels[instruction->label];
        uint32_t to = destinations[instruction->label];
        const Instruction *there = &function->code.items[to];
        if (instruction->op == IR_JUMP && there->op == IR_RETURN) {
            *instruction = duplicate(function, *there);
        } else if (label.last_source < label.position && settles(function, at, there)) {
            copied[at] = to;
            if (!after[to]) after[to] = ir_new_label(function);
            changed = true;
        }
    }
    if (!changed) return false;
    const Instruction *old = arena_copy(arena, function->code.items, count * sizeof *old);
    function->code.count = 0;
    for (uint32_t at = 0; at < count; at++) {
        if (copied[at]) {
            ARRAY_PUSH(function->code, duplicate(function, old[copied[at]]));
            ARRAY_PUSH(function->code,
                       {IR_JUMP, .site = old[copied[at]].site, .label = after[copied[at]]});
        }
        ARRAY_PUSH(function->code, old[at]);
        if (after[at]) ARRAY_PUSH(function->code, {IR_LABEL, .label = after[at]});
    }
    return true;
}

bool ir_straighten(IrProgram *ir, IrFunction *function) {
    Arena *arena = &ir->scratch;
    arena_reset(arena);
    bool is_straight = true;
    for (uint32_t at = 0; at + 1 < function->code.count && is_straight; at++)
        is_straight = function->code.items[at].op != IR_LABEL &&
                      !ir_is(&function->code.items[at], IR_TARGETS | IR_ENDS);
    if (is_straight) return false;
    shorten_jumps(function, find_destinations(function, arena));
    bool again = copy_destinations(function, arena);
    again |= drop_unreachable(function, arena);
    drop_idle_jumps(function, arena);
    return again;
}
