// One forward pass that propagates copies and constants, folds what it can, and reuses values and
// checks that were already computed.
//
// It needs no SSA form. What an earlier instruction established still holds if that instruction
// dominates this one and its operands are unchanged: either they are written only once, or nothing
// between the two writes them and no loop begins between the two.
#include "script/ir/ir.h"

enum { KNOWN_SIZE = 512 };

typedef struct Simplifier {
    IrFunction *function;
    Instruction *code;
    const uint32_t *writes;
    // Positions count from 1 here, so that 0 is "before the first instruction".
    uint32_t *written_at;
    uint32_t stored_at[STORAGE_COUNT], loop_start;
    bool *dominates;
    uint32_t *dominators, dominator_count;
    uint32_t known[KNOWN_SIZE]; // a cache, by hash, of positions that computed something
} Simplifier;

static bool is_constant(const Simplifier *self, Reg reg) {
    return ir_is_constant(self->function, reg);
}

static uint64_t bits_of(const Simplifier *self, Reg reg) {
    return ir_value(self->function, reg).bits;
}

static bool is_equal_to(const Simplifier *self, Reg reg, uint64_t bits) {
    return is_constant(self, reg) && bits_of(self, reg) == bits;
}

static bool is_same(const Simplifier *self, Reg a, Reg b) {
    return a == b || (is_constant(self, a) && is_equal_to(self, b, bits_of(self, a)));
}

// Whether the register still holds what it did just after a dominating position.
static bool is_unchanged(const Simplifier *self, Reg reg, uint32_t position) {
    return is_constant(self, reg) || self->writes[reg] == 1 ||
           (self->written_at[reg] <= position && position > self->loop_start);
}

static bool operands_are_unchanged(const Simplifier *self, uint32_t position) {
    const Instruction *instruction = &self->code[position - 1];
    for (uint32_t i = 0; i < instruction->operand_count; i++) {
        Reg reg = ir_operands(instruction)[i];
        if (!is_unchanged(self, reg, position) ||
            (!is_constant(self, reg) && self->written_at[reg] == position))
            return false;
    }
    return true;
}

// The instruction that gave the register its value, if its operands could give it again.
static const Instruction *writer_of(const Simplifier *self, Reg reg) {
    uint32_t position = is_constant(self, reg) ? 0 : self->written_at[reg];
    if (!position || !self->dominates[position] || !is_unchanged(self, reg, position)) return NULL;
    return operands_are_unchanged(self, position) ? &self->code[position - 1] : NULL;
}

static const Instruction *source_of(const Simplifier *self, Reg reg, IrOp op) {
    const Instruction *writer = writer_of(self, reg);
    if (writer && writer->op == IR_MOVE) writer = writer_of(self, writer->regs[1]);
    return writer && writer->op == op ? writer : NULL;
}

static Reg propagated(const Simplifier *self, Reg reg) {
    const Instruction *writer = writer_of(self, reg);
    if (!writer || writer->op != IR_MOVE) return reg;
    // A variable is kept rather than the temporary assigned to it, so that the two can merge later.
    Reg source = writer->regs[1];
    bool is_temporary = !is_constant(self, source) && self->writes[source] == 1;
    return is_temporary && self->writes[reg] > 1 ? reg : source;
}

static void become_move(Instruction *instruction, Reg source) {
    *instruction = (Instruction){
        .op = IR_MOVE, .result_count = 1, .operand_count = 1, .regs = instruction->regs};
    instruction->regs[1] = source;
}

static void become_constant(Simplifier *self, Instruction *instruction, Slot value) {
    become_move(instruction, ir_constant(self->function, value.bits));
}

static void become_nothing(Instruction *instruction) { *instruction = (Instruction){IR_NOTHING}; }

static bool evaluate(IrOp op, Slot x, Slot y, Slot *result) {
    switch (op) {
#define ALWAYS(name, field, value) \
    case IR_##name:                \
        result->field = (value);   \
        return true;
#define UNLESS_ZERO(name, field, value) \
    case IR_##name: result->field = y.bits ? (value) : 0; return y.bits != 0;
        INTEGER_OPERATIONS(ALWAYS)
        FLOAT_OPERATIONS(ALWAYS)
        UNARY_OPERATIONS(ALWAYS) DIVISION_OPERATIONS(UNLESS_ZERO) default : return false;
    }
}

static bool decide(Condition condition, Slot x, Slot y, bool *truth) {
    switch (condition) {
#define TEST(name, negation, swapped, test) \
    case IF_##name: *truth = (test); return true;
        SCALAR_CONDITIONS(TEST)
    default: return false;
    }
}

static void swap_operands(Reg *operands) {
    Reg first = operands[0];
    operands[0] = operands[1];
    operands[1] = first;
}

static void set_operation(Simplifier *self, Instruction *instruction, IrOp op, uint64_t bits) {
    instruction->op = (uint8_t)op;
    ir_operands(instruction)[1] = ir_constant(self->function, bits);
}

static void fold_constant_operand(Simplifier *self, Instruction *instruction) {
    Reg *operands = ir_operands(instruction);
    Slot k = ir_value(self->function, operands[1]);
    IrOp op = instruction->op;
    bool is_power = k.bits && !(k.bits & (k.bits - 1));
    bool is_float_power = k.bits << 12 == 0 && fabs(k.real) > 0x1p-1000 && fabs(k.real) < 0x1p1000;
    const Instruction *sum =
        op == IR_ADD || op == IR_SUBTRACT ? source_of(self, operands[0], IR_ADD) : NULL;
    if (op == IR_SUBTRACT) set_operation(self, instruction, op = IR_ADD, k.bits = 0 - k.bits);
    if (sum && is_constant(self, sum->regs[2])) {
        operands[0] = sum->regs[1];
        set_operation(self, instruction, IR_ADD, k.bits += bits_of(self, sum->regs[2]));
    }
    if (op == IR_DIVIDE_UNSIGNED && is_power)
        set_operation(self, instruction, IR_SHIFT_RIGHT_UNSIGNED,
                      (uint64_t)__builtin_ctzll(k.bits));
    if (op == IR_REMAINDER_UNSIGNED && is_power)
        set_operation(self, instruction, IR_AND, k.bits - 1);
    if (op == IR_FLOAT_DIVIDE && is_float_power)
        set_operation(self, instruction, IR_FLOAT_MULTIPLY, (Slot){.real = 1 / k.real}.bits);
    bool adds = op == IR_ADD || (op >= IR_OR && op <= IR_SHIFT_RIGHT_UNSIGNED);
    if (adds ? k.bits == 0 : (op == IR_MULTIPLY || op == IR_DIVIDE) && k.bits == 1)
        become_move(instruction, operands[0]);
}

static void fold_arithmetic(Simplifier *self, Instruction *instruction) {
    Reg *operands = ir_operands(instruction), x = operands[0],
        y = operands[instruction->operand_count - 1];
    IrOp op = instruction->op;
    Slot result;
    if (is_constant(self, x) && is_constant(self, y) &&
        evaluate(op, ir_value(self->function, x), ir_value(self->function, y), &result)) {
        become_constant(self, instruction, result);
    } else if (op == IR_HIGH) {
        const Instruction *refer = source_of(self, x, IR_REFER);
        if (refer) become_constant(self, instruction, (Slot){.bits = refer->number >> 32});
    } else if (instruction->operand_count == 2) {
        bool commutes = op == IR_ADD || (op >= IR_MULTIPLY && op <= IR_XOR) || op == IR_FLOAT_ADD ||
                        op == IR_FLOAT_MULTIPLY;
        if (commutes && is_constant(self, x)) swap_operands(operands);
        if (is_constant(self, operands[1])) fold_constant_operand(self, instruction);
    }
}

static void fold_condition(Simplifier *self, Instruction *instruction) {
    Reg *operands = ir_operands(instruction);
    if (is_constant(self, operands[0])) {
        swap_operands(operands);
        instruction->variant = condition_swapped(instruction->variant);
    }
    bool is_truth = instruction->variant <= IF_NOT_EQUAL && is_equal_to(self, operands[1], 0);
    const Instruction *compare = is_truth ? source_of(self, operands[0], IR_COMPARE) : NULL;
    if (compare) {
        memcpy(operands, ir_operands(compare), 2 * sizeof *operands);
        instruction->variant = instruction->variant == IF_EQUAL
                                   ? condition_negated(compare->variant)
                                   : compare->variant;
    }
    bool truth;
    if (!is_constant(self, operands[0]) || !is_constant(self, operands[1]) ||
        !decide(instruction->variant, ir_value(self->function, operands[0]),
                ir_value(self->function, operands[1]), &truth))
        return;
    if (instruction->op == IR_COMPARE)
        become_constant(self, instruction, (Slot){.bits = truth});
    else if (truth)
        *instruction =
            (Instruction){IR_JUMP, .site = instruction->site, .label = instruction->label};
    else
        become_nothing(instruction);
}

// Moves a constant offset from the base into the instruction.
static void fold_base(Simplifier *self, Instruction *instruction) {
    Reg *base = ir_operands(instruction);
    const Instruction *refer = source_of(self, *base, IR_REFER);
    if (!refer) return;
    *base = refer->regs[1];
    instruction->number += (uint32_t)refer->number;
}

static void fold_refer(Simplifier *self, Instruction *instruction) {
    fold_base(self, instruction);
    Reg base = instruction->regs[1];
    if (is_constant(self, base))
        become_constant(self, instruction,
                        (Slot){.bits = (uint32_t)bits_of(self, base) + instruction->number});
    else if (instruction->number == 0 && ir_class(self->function, base) == REG_REFERENCE)
        become_move(instruction, base);
}

static void fold_element(Simplifier *self, Instruction *instruction) {
    Reg *operands = ir_operands(instruction);
    const Instruction *array =
        is_constant(self, operands[1]) ? source_of(self, operands[0], IR_REFER) : NULL;
    if (!array || bits_of(self, operands[1]) >= array->number >> 32) return;
    instruction->op = IR_REFER;
    instruction->operand_count = 1;
    instruction->number *= bits_of(self, operands[1]);
    fold_refer(self, instruction);
}

static void fold_nil_check(Simplifier *self, Instruction *instruction) {
    fold_base(self, instruction); // an offset is added only to what has passed a check
    Reg reg = instruction->regs[0];
    if (instruction->number || (is_constant(self, reg) && bits_of(self, reg)) ||
        reg < REG_FIRST_PARAMETER || source_of(self, reg, IR_NEW) ||
        source_of(self, reg, IR_ELEMENT))
        become_nothing(instruction);
}

static void fold(Simplifier *self, Instruction *instruction) {
    const Reg *regs = instruction->regs;
    switch (instruction->op) {
    case IR_BRANCH:
    case IR_COMPARE: fold_condition(self, instruction); break;
    case IR_LOAD: fold_base(self, instruction); break;
    case IR_STORE:
        fold_base(self, instruction);
        if (instruction->fills && is_equal_to(self, regs[1], 0)) become_nothing(instruction);
        break;
    case IR_REFER: fold_refer(self, instruction); break;
    case IR_ELEMENT: fold_element(self, instruction); break;
    case IR_CHECK_NIL: fold_nil_check(self, instruction); break;
    case IR_CHECK_BOUND:
        if (regs[0] == regs[1] || is_equal_to(self, regs[0], 0) ||
            (is_constant(self, regs[0]) && is_constant(self, regs[1]) &&
             bits_of(self, regs[0]) <= bits_of(self, regs[1])))
            become_nothing(instruction);
        break;
    default:
        if (instruction->op >= IR_ADD) fold_arithmetic(self, instruction);
    }
}

// A store counts as the load that would read it back.
static IrOp known_op(const Instruction *instruction) {
    return instruction->op == IR_STORE ? IR_LOAD : instruction->op;
}

static uint32_t key_count(const Instruction *instruction) {
    return instruction->op == IR_STORE ? 1 : instruction->operand_count;
}

static uint32_t *known_entry(Simplifier *self, const Instruction *instruction) {
    uint64_t hash =
        (instruction->number << 16) + known_op(instruction) * 256u + instruction->variant;
    for (uint32_t i = 0; i < key_count(instruction); i++) {
        Reg reg = ir_operands(instruction)[i];
        hash = hash * 1000003 + (is_constant(self, reg) ? ~bits_of(self, reg) : reg);
    }
    return &self->known[(hash_mix(hash) >> 20) % KNOWN_SIZE];
}

static bool reuse(Simplifier *self, Instruction *instruction, uint32_t position) {
    if (!position || !self->dominates[position]) return false;
    const Instruction *earlier = &self->code[position - 1];
    if (known_op(earlier) != instruction->op || earlier->variant != instruction->variant ||
        earlier->number != instruction->number || !operands_are_unchanged(self, position))
        return false;
    for (uint32_t i = 0; i < instruction->operand_count; i++)
        if (!is_same(self, ir_operands(earlier)[i], ir_operands(instruction)[i])) return false;
    if (instruction->op == IR_LOAD &&
        (position < self->stored_at[instruction->variant] || position < self->loop_start))
        return false;
    if (instruction->result_count == 0) {
        become_nothing(instruction);
        return true;
    }
    Reg value = earlier->regs[earlier->op == IR_STORE];
    if (!is_unchanged(self, value, position)) return false;
    become_move(instruction, value);
    return true;
}

static void simplify(Simplifier *self, Instruction *instruction, uint32_t position) {
    for (uint32_t i = 0; i < instruction->operand_count; i++)
        ir_operands(instruction)[i] = propagated(self, ir_operands(instruction)[i]);
    fold(self, instruction);
    IrOp op = instruction->op;
    if (op == IR_STORE) {
        self->stored_at[instruction->variant] = *known_entry(self, instruction) = position;
    } else if (op == IR_LOAD || (op != IR_MOVE && ir_is(instruction, IR_PURE | IR_CHECKS))) {
        uint32_t *entry = known_entry(self, instruction);
        if (!reuse(self, instruction, *entry)) *entry = position;
    } else if (ir_is(instruction, IR_CLOBBERS)) {
        for (int storage = 0; storage < STORAGE_COUNT; storage++)
            self->stored_at[storage] = position;
    }
    for (uint32_t i = 0; i < instruction->result_count; i++)
        self->written_at[instruction->regs[i]] = position;
}

// For each label, the first jump to it. For the start of a loop, a jump into the middle of the loop
// counts too, and so does one into any loop that overlaps it.
static uint32_t *find_first_entries(const IrFunction *function, const LabelUse *labels,
                                    Arena *arena) {
    uint32_t *entries = ARENA_ARRAY(arena, uint32_t, function->label_count), count = 0;
    LabelUse *spans = ARENA_ARRAY(arena, LabelUse, function->label_count); // disjoint, nearest last
    for (uint32_t at = function->code.count; at-- > 0;) {
        const Instruction *label = &function->code.items[at];
        if (label->op != IR_LABEL) continue;
        LabelUse span = labels[label->label];
        for (; count && spans[count - 1].position < span.last_source; count--) {
            span.first_source = MIN(span.first_source, spans[count - 1].first_source);
            span.last_source = MAX(span.last_source, spans[count - 1].last_source);
        }
        spans[count++] = span;
        entries[label->label] = span.first_source;
    }
    return entries;
}

// Nothing after a label's first entry dominates it.
static void enter_label(Simplifier *self, LabelUse label, uint32_t first) {
    if (label.last_source > label.position) self->loop_start = label.position + 1;
    while (self->dominator_count && self->dominators[self->dominator_count - 1] - 1 > first)
        self->dominates[self->dominators[--self->dominator_count]] = false;
}

void ir_simplify(IrProgram *ir, IrFunction *function) {
    Arena *arena = &ir->scratch;
    arena_reset(arena);
    uint32_t count = function->code.count;
    Simplifier self = {.function = function,
                       .code = function->code.items,
                       .writes = ir_count(function, arena).writes,
                       .written_at = ARENA_ARRAY(arena, uint32_t, function->regs.count),
                       .dominates = ARENA_ARRAY(arena, bool, count + 1),
                       .dominators = ARENA_ARRAY(arena, uint32_t, count)};
    const LabelUse *labels = ir_label_uses(function, arena);
    const uint32_t *entries = find_first_entries(function, labels, arena);
    for (uint32_t position = 1; position <= count; position++) {
        Instruction *instruction = &self.code[position - 1];
        if (instruction->op == IR_LABEL) {
            enter_label(&self, labels[instruction->label], entries[instruction->label]);
            // A panic arrives at the epilogue from anywhere.
            uint32_t source = labels[instruction->label].first_source;
            if (source < count && self.code[source].op == IR_ENTER_DEFERS)
                while (self.dominator_count)
                    self.dominates[self.dominators[--self.dominator_count]] = false;
            continue;
        }
        simplify(&self, instruction, position);
        self.dominates[position] = true;
        self.dominators[self.dominator_count++] = position;
    }
    ir_compact(function);
}
