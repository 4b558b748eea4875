// Gives each register a slot, and lists the roots at each safepoint. Liveness is found a register
// at a time, by walking back from its reads, so the cost is that of the answer.
#include "script/emit/emit.h"

typedef struct Link {
    uint32_t value;
    struct Link *next;
} Link;

typedef struct Block {
    uint32_t first, end;
    Link *predecessors;
    Link *live_out;                      // only the registers that hold references
    Reg writes, is_live_in, is_live_out; // the register being walked, if true of it
} Block;

// In half steps: instruction i reads at 2i + 1 and writes at 2i + 2.
typedef struct Life {
    uint32_t start, end;
    Link *reading, *writing; // blocks that read it before writing it, and that write it
} Life;

typedef struct Allocator {
    Arena *arena;
    const IrFunction *function;
    ARRAY(Block) blocks;
    Life *lives;
    Frame frame;
} Allocator;

static void add_link(Allocator *self, Link **list, uint32_t value) {
    if (*list && (*list)->value == value) return;
    *list = arena_copy(self->arena, &(Link){value, *list}, sizeof **list);
}

static void cover(Life *life, uint32_t moment) {
    life->start = MIN(life->start, moment);
    life->end = MAX(life->end, moment);
}

static void find_blocks(Allocator *self) {
    const Instruction *code = self->function->code.items;
    uint32_t *block_of_label = ARENA_ARRAY(self->arena, uint32_t, self->function->label_count);
    for (uint32_t at = 0; at < self->function->code.count; at++) {
        if (at == 0 || code[at].op == IR_LABEL || ir_is(&code[at - 1], IR_TARGETS | IR_ENDS))
            ARRAY_PUSH_IN(self->arena, self->blocks, {at});
        ARRAY_LAST(self->blocks).end = at + 1;
        if (code[at].op == IR_LABEL) block_of_label[code[at].label] = self->blocks.count - 1;
    }
    for (uint32_t index = 0; index < self->blocks.count; index++) {
        const Instruction *last = &code[self->blocks.items[index].end - 1];
        if (ir_is(last, IR_TARGETS))
            add_link(self, &self->blocks.items[block_of_label[last->label]].predecessors, index);
        if (!ir_is(last, IR_ENDS))
            add_link(self, &self->blocks.items[index + 1].predecessors, index);
    }
}

static void find_uses(Allocator *self) {
    const IrFunction *function = self->function;
    for (uint32_t index = 0; index < self->blocks.count; index++) {
        for (uint32_t at = self->blocks.items[index].first; at < self->blocks.items[index].end;
             at++) {
            const Instruction *instruction = &function->code.items[at];
            for (uint32_t i = 0; i < instruction->operand_count; i++) {
                Reg reg = ir_operands(instruction)[i];
                if (ir_is_constant(function, reg)) continue;
                Life *life = &self->lives[reg];
                cover(life, 2 * at + 1);
                if (!life->writing || life->writing->value != index)
                    add_link(self, &life->reading, index);
            }
            for (uint32_t i = 0; i < instruction->result_count; i++) {
                cover(&self->lives[instruction->regs[i]], 2 * at + 2);
                add_link(self, &self->lives[instruction->regs[i]].writing, index);
            }
        }
    }
}

static void walk_back(Allocator *self, Reg reg, uint32_t *pending) {
    Life *life = &self->lives[reg];
    Block *blocks = self->blocks.items;
    uint32_t count = 0;
    for (const Link *link = life->writing; link; link = link->next)
        blocks[link->value].writes = reg;
    for (const Link *link = life->reading; link; link = link->next)
        blocks[pending[count++] = link->value].is_live_in = reg;
    while (count) {
        const Block *block = &blocks[pending[--count]];
        assert(block != blocks || reg < REG_FIRST_PARAMETER + self->function->parameter_count);
        cover(life, 2 * block->first + 1);
        for (const Link *link = block->predecessors; link; link = link->next) {
            Block *before = &blocks[link->value];
            if (before->is_live_out == reg) continue;
            before->is_live_out = reg;
            cover(life, 2 * before->end);
            if (ir_class(self->function, reg) != REG_SCALAR) add_link(self, &before->live_out, reg);
            if (before->writes != reg && before->is_live_in != reg)
                blocks[pending[count++] = link->value].is_live_in = reg;
        }
    }
}

// A freed slot is the next one taken, so a move from a dying register is usually to itself.
static void assign_slots(Allocator *self) {
    const IrFunction *function = self->function;
    uint32_t moments = 2 * function->code.count + 1, *slots = self->frame.slots;
    Link **starting = ARENA_ARRAY(self->arena, Link *, moments);
    Link **ending = ARENA_ARRAY(self->arena, Link *, moments);
    for (Reg reg = 1; reg < function->regs.count; reg++) {
        Life *life = &self->lives[reg];
        bool is_parameter =
            reg >= REG_FIRST_PARAMETER && reg < REG_FIRST_PARAMETER + function->parameter_count;
        self->frame.starts[reg] = is_parameter || reg == REG_CLOSURE ? 0 : life->start;
        if (is_parameter) slots[reg] = reg - REG_FIRST_PARAMETER + 1;
        if (is_parameter || reg == REG_CLOSURE)
            add_link(self, &ending[life->end], reg);
        else if (life->end)
            add_link(self, &starting[life->start], reg), add_link(self, &ending[life->end], reg);
    }
    uint32_t *vacant = ARENA_ARRAY(self->arena, uint32_t, function->regs.count), vacant_count = 0;
    self->frame.size = function->parameter_count + 1;
    for (uint32_t moment = 0; moment < moments; moment++) {
        for (const Link *link = starting[moment]; link; link = link->next)
            slots[link->value] = vacant_count ? vacant[--vacant_count] : self->frame.size++;
        for (const Link *link = ending[moment]; link; link = link->next)
            vacant[vacant_count++] = slots[link->value];
    }
}

// A set of registers with constant-time changes.
typedef struct RegSet {
    Reg *members;
    uint32_t *places, count; // a member's place, from 1
} RegSet;

static void set_add(RegSet *set, Reg reg) {
    if (set->places[reg]) return;
    set->members[set->count++] = reg;
    set->places[reg] = set->count;
}

static void set_remove(RegSet *set, Reg reg) {
    if (!set->places[reg]) return;
    Reg last = set->members[--set->count];
    set->members[set->places[reg] - 1] = last;
    set->places[last] = set->places[reg];
    set->places[reg] = 0;
}

static uint32_t record_roots(const Allocator *self, Program *program, const RegSet *live,
                             uint32_t previous) {
    if (live->count == 0) return 0;
    uint32_t start = program->slot_lists.count;
    ARRAY_RESERVE(program->slot_lists, start + live->count + 1);
    uint16_t *list = program->slot_lists.items + start;
    list[0] = (uint16_t)live->count;
    for (uint32_t i = 0; i < live->count; i++)
        list[i + 1] = (uint16_t)self->frame.slots[live->members[i]];
    const uint16_t *before = program->slot_lists.items + previous;
    if (before[0] == list[0] && memcmp(before, list, (live->count + 1) * sizeof *list) == 0)
        return previous;
    program->slot_lists.count += live->count + 1;
    return start;
}

static void find_roots(Allocator *self, Program *program) {
    const IrFunction *function = self->function;
    RegSet live = {ARENA_ARRAY(self->arena, Reg, function->regs.count),
                   ARENA_ARRAY(self->arena, uint32_t, function->regs.count)};
    uint32_t roots = 0;
    ARRAY_EACH (block, self->blocks) {
        while (live.count) set_remove(&live, live.members[live.count - 1]);
        for (const Link *link = block->live_out; link; link = link->next)
            set_add(&live, link->value);
        for (uint32_t at = block->end; at-- > block->first;) {
            const Instruction *instruction = &function->code.items[at];
            for (uint32_t i = 0; i < instruction->result_count; i++)
                set_remove(&live, instruction->regs[i]);
            // A script function looks after its own arguments; anything else has them kept for it.
            bool hands_over = instruction->op >= IR_CALL && instruction->op <= IR_CALL_METHOD;
            if (hands_over)
                self->frame.roots[at] = roots = record_roots(self, program, &live, roots);
            for (uint32_t i = 0; i < instruction->operand_count; i++) {
                Reg reg = ir_operands(instruction)[i];
                if (ir_class(function, reg) != REG_SCALAR) set_add(&live, reg);
            }
            if (!hands_over && ir_is(instruction, IR_SAFEPOINT))
                self->frame.roots[at] = roots = record_roots(self, program, &live, roots);
        }
    }
}

Frame allocate_frame(IrProgram *ir, const IrFunction *function) {
    Arena *arena = &ir->scratch;
    arena_reset(arena);
    Allocator self = {.arena = arena,
                      .function = function,
                      .lives = ARENA_ARRAY(arena, Life, function->regs.count),
                      .frame = {.slots = ARENA_ARRAY(arena, uint32_t, function->regs.count),
                                .roots = ARENA_ARRAY(arena, uint32_t, function->code.count),
                                .starts = ARENA_ARRAY(arena, uint32_t, function->regs.count)}};
    for (Reg reg = 0; reg < function->regs.count; reg++) self.lives[reg].start = UINT32_MAX;
    find_blocks(&self);
    find_uses(&self);
    uint32_t *pending = ARENA_ARRAY(arena, uint32_t, self.blocks.count);
    for (Reg reg = 1; reg < function->regs.count; reg++)
        if (self.lives[reg].reading) walk_back(&self, reg, pending);
    assign_slots(&self);
    if (self.frame.size <= FRAME_MOST_SLOTS) find_roots(&self, ir->program);
    return self.frame;
}
