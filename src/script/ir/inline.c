// Replaces calls of small functions with their code.
#include "script/ir/ir.h"

// Sizes, in instructions.
enum {
    ALWAYS_INLINED = 24,
    INLINED_IN_LOOPS = 100,
    INLINED_CLOSURE = 400, // one made here is nearly always called in one place
    INLINED_IN_ITSELF = 24,
    CALLER_CROWDED = 3000, // from here on only the smallest are inlined
    CALLER_FULL = 40000,
    SITE_CACHE = 32,
    DEEPEST_INLINED = 32, // each level copies the sites of all those below it
};

typedef struct Inliner {
    IrProgram *ir;
    IrFunction *caller;
    __typeof__(((IrFunction *)0)->code) old;
    uint32_t *closures; // for each register, the function whose closure it always holds, or 0
    uint32_t call_site;
    struct {
        uint32_t from, to;
    } sites[SITE_CACHE];
} Inliner;

static uint32_t inlined_site(Inliner *self, uint32_t site) {
    if (!site) return self->call_site;
    if (self->sites[site % SITE_CACHE].from == site) return self->sites[site % SITE_CACHE].to;
    Program *program = self->ir->program;
    Site copy = program->sites.items[site];
    copy.caller = inlined_site(self, copy.caller);
    ARRAY_PUSH(program->sites, copy);
    self->sites[site % SITE_CACHE].from = site;
    return self->sites[site % SITE_CACHE].to = program->sites.count - 1;
}

// The caller's register for each of the callee's. A parameter that is only read is its argument.
static Reg *map_registers(Inliner *self, const Instruction *call, const IrFunction *callee) {
    IrFunction *caller = self->caller;
    RegCounts counts = ir_count(callee, &self->ir->scratch);
    Reg *regs = ARENA_ARRAY(&self->ir->scratch, Reg, callee->regs.count);
    const Reg *argument = ir_operands(call);
    if (call->op == IR_CALL_CLOSURE) regs[REG_CLOSURE] = *argument++;
    regs[REG_INSTANCE] = REG_INSTANCE;
    regs[REG_SHARED] = REG_SHARED;
    for (Reg reg = REG_FIRST_PARAMETER; reg < callee->regs.count; reg++) {
        bool is_parameter = reg < REG_FIRST_PARAMETER + callee->parameter_count;
        if (is_parameter && counts.writes[reg] == 1) {
            regs[reg] = argument[reg - REG_FIRST_PARAMETER];
        } else if (counts.writes[reg] || counts.reads[reg]) {
            regs[reg] = caller->regs.count;
            ARRAY_PUSH(caller->regs, callee->regs.items[reg]);
            if (is_parameter)
                ARRAY_PUSH(caller->code,
                           ir_make_move(caller, regs[reg], argument[reg - REG_FIRST_PARAMETER]));
        }
    }
    return regs;
}

static void expand(Inliner *self, const Instruction *call, const IrFunction *callee) {
    IrFunction *caller = self->caller;
    const Reg *regs = map_registers(self, call, callee);
    Label *labels = ARENA_ARRAY(&self->ir->scratch, Label, callee->label_count);
    Label done = ir_new_label(caller);
    ARRAY_EACH (label, callee->code)
        if (label->op == IR_LABEL) labels[label->label] = ir_new_label(caller);
    caller->inlined_depth = MAX(caller->inlined_depth, callee->inlined_depth + 1);
    self->call_site = call->site;
    memset(self->sites, 0, sizeof self->sites);
    ARRAY_EACH (original, callee->code) {
        if (original->op == IR_RETURN) {
            for (uint32_t i = 0; i < call->result_count; i++)
                ARRAY_PUSH(caller->code,
                           ir_make_move(caller, call->regs[i], regs[original->regs[i]]));
            ARRAY_PUSH(caller->code, {.op = IR_JUMP, .label = done, .site = call->site});
            continue;
        }
        Instruction copy = *original;
        uint32_t count = (uint32_t)copy.result_count + copy.operand_count;
        copy.regs = ARENA_ARRAY(caller->arena, Reg, count);
        for (uint32_t i = 0; i < count; i++) copy.regs[i] = regs[original->regs[i]];
        if (copy.op == IR_LABEL || ir_is(&copy, IR_TARGETS)) copy.label = labels[copy.label];
        if (copy.site) copy.site = inlined_site(self, copy.site);
        copy.in_loop |= call->in_loop;
        ARRAY_PUSH(caller->code, copy);
    }
    ARRAY_PUSH(caller->code, {.op = IR_LABEL, .label = done});
}

static uint32_t closure_function(const Inliner *self, Reg reg) {
    if (!ir_is_constant(self->caller, reg)) return self->closures[reg];
    uint32_t function = 0;
    Ref closure = ir_value(self->caller, reg).ref;
    if (closure)
        memcpy(&function, self->ir->program->statics.data + closure - HEAP_STATIC_START,
               sizeof function);
    return function;
}

static bool calls_a_parameter(const IrFunction *callee) {
    ARRAY_EACH (instruction, callee->code)
        if (instruction->op == IR_CALL_CLOSURE &&
            ir_operands(instruction)[0] < REG_FIRST_PARAMETER + callee->parameter_count)
            return true;
    return false;
}

static const IrFunction *choose(const Inliner *self, const Instruction *call, InlineRound round) {
    if (call->op != (round == INLINE_CLOSURES ? IR_CALL_CLOSURE : IR_CALL)) return NULL;
    uint32_t id = round == INLINE_CLOSURES ? closure_function(self, ir_operands(call)[0])
                                           : (uint32_t)call->number;
    const IrFunction *callee = self->ir->functions.items[id];
    if (!id || callee->keeps_frame || callee->inlined_depth >= DEEPEST_INLINED) return NULL;
    if (round == INLINE_RECURSION)
        return callee == self->caller && self->old.count <= INLINED_IN_ITSELF ? callee : NULL;
    uint32_t size = callee->code.count, grown = self->caller->code.count;
    if (callee->stage != IR_OPTIMISED || size > INLINED_CLOSURE || grown > CALLER_FULL) return NULL;
    if (size <= ALWAYS_INLINED) return callee;
    if (grown > CALLER_CROWDED) return NULL;
    if (round == INLINE_CLOSURES) return callee;
    bool is_hot = call->in_loop || self->ir->program->functions.items[self->caller->id].is_wrapper;
    return size <= INLINED_IN_LOOPS && (is_hot || calls_a_parameter(callee)) ? callee : NULL;
}

static void find_closures(Inliner *self) {
    RegCounts counts = ir_count(self->caller, &self->ir->scratch);
    self->closures = ARENA_ARRAY(&self->ir->scratch, uint32_t, self->caller->regs.count);
    ARRAY_EACH (instruction, self->old)
        if (instruction->op == IR_NEW_CLOSURE && counts.writes[instruction->regs[0]] == 1)
            self->closures[instruction->regs[0]] = (uint32_t)instruction->number;
}

bool ir_inline(IrProgram *ir, IrFunction *function, InlineRound round) {
    if (function->keeps_calls) return false;
    arena_reset(&ir->scratch);
    Inliner self = {.ir = ir, .caller = function, .old = function->code};
    IrFunction before = *function;
    bool changed = false;
    for (uint32_t at = 0; at < self.old.count; at++) {
        const Instruction *instruction = &self.old.items[at];
        if (round == INLINE_CLOSURES && instruction->op == IR_CALL_CLOSURE && !self.closures)
            find_closures(&self);
        const IrFunction *callee = choose(&self, instruction, round);
        if (callee && !changed) { // from here on the code is rebuilt
            before.regs.items =
                arena_copy(&ir->scratch, before.regs.items, before.regs.count * sizeof(RegInfo));
            function->code.items = NULL;
            function->code.space = 0;
            ARRAY_RESERVE(function->code, self.old.count + callee->code.count);
            memcpy(function->code.items, self.old.items, at * sizeof *instruction);
            function->code.count = at;
            changed = true;
        }
        if (callee)
            expand(&self, instruction, callee == function ? &before : callee);
        else if (changed)
            ARRAY_PUSH(function->code, *instruction);
    }
    if (changed) ARRAY_FREE(self.old);
    return changed;
}
