// Translates each IR instruction into the VM's, once its registers have slots.
#include "script/emit/emit.h"

#include "base/heap_pages.h"

typedef struct Emitter {
    Program *program;
    Listener *listener;
    const IrFunction *function;
    Frame frame;
    const Instruction *instruction;
    CodeNote note;
    ARRAY(uint32_t) jumps, calls; // instructions whose targets are still a label or a function
    uint32_t *labels;
} Emitter;

static void put(Emitter *self, Code code) {
    ARRAY_PUSH(self->program->code, code);
    ARRAY_PUSH(self->program->notes, self->note);
}

static void put_jump(Emitter *self, Code code) {
    code.jump = (int32_t)self->instruction->label;
    ARRAY_PUSH(self->jumps, self->program->code.count);
    put(self, code);
}

static uint16_t result(const Emitter *self, uint32_t index) {
    return (uint16_t)self->frame.slots[self->instruction->regs[index]];
}

static bool is_constant(const Emitter *self, uint32_t index) {
    return ir_is_constant(self->function, ir_operands(self->instruction)[index]);
}

static Slot constant(const Emitter *self, uint32_t index) {
    return ir_value(self->function, ir_operands(self->instruction)[index]);
}

// A constant is put in a slot past the frame: for a call, the very one the callee will find it in.
static uint16_t operand(Emitter *self, uint32_t index) {
    if (index >= self->instruction->operand_count) return 0;
    if (!is_constant(self, index))
        return (uint16_t)self->frame.slots[ir_operands(self->instruction)[index]];
    uint16_t slot = (uint16_t)(self->frame.size + FRAME_HEADER + index +
                               (self->instruction->op != IR_CALL_CLOSURE));
    put(self, (Code){OP_CONSTANT, slot, .k = constant(self, index)});
    return slot;
}

// Fills in the operands, in order, from field b on.
static Code with_operands(Emitter *self, Op op) {
    Code code = {(uint16_t)op, self->instruction->result_count ? result(self, 0) : 0};
    code.b = operand(self, 0);
    code.c = operand(self, 1);
    code.d = operand(self, 2);
    return code;
}

static void put_numbered(Emitter *self, Op op) {
    Code code = with_operands(self, op);
    code.x = (uint32_t)self->instruction->number;
    put(self, code);
}

static void emit_arithmetic(Emitter *self) {
#define OP_OF(name, ...) [IR_##name] = OP_##name,
    static const uint16_t ops[IR_OP_COUNT] = {INTEGER_OPERATIONS(OP_OF) DIVISION_OPERATIONS(OP_OF)
                                                  FLOAT_OPERATIONS(OP_OF) UNARY_OPERATIONS(OP_OF)};
    IrOp op = self->instruction->op;
    Op reversed = op == IR_SUBTRACT         ? OP_SUBTRACT_FROM_K
                  : op == IR_FLOAT_SUBTRACT ? OP_FLOAT_SUBTRACT_FROM_K
                  : op == IR_FLOAT_DIVIDE   ? OP_FLOAT_DIVIDE_K_BY
                                            : OP_HALT;
    if (self->instruction->operand_count == 2 && is_constant(self, 1))
        put(self,
            (Code){ops[op] + 1, result(self, 0), .b = operand(self, 0), .k = constant(self, 1)});
    else if (reversed != OP_HALT && is_constant(self, 0))
        put(self, (Code){(uint16_t)reversed, result(self, 0), .b = operand(self, 1),
                         .k = constant(self, 0)});
    else
        put(self, with_operands(self, ops[op]));
}

static void emit_multiply_add(Emitter *self, Op op, Op with_constant) {
    if (!is_constant(self, 1)) {
        put(self, with_operands(self, op));
        return;
    }
    Code code = {(uint16_t)with_constant, result(self, 0), .b = operand(self, 0),
                 .k = constant(self, 1)};
    code.c = operand(self, 2);
    put(self, code);
}

static void emit_branch(Emitter *self) {
    Code code = {(uint16_t)(OP_IF_EQUAL + 3 * self->instruction->variant), operand(self, 0)};
    if (is_constant(self, 1)) {
        code.op++;
        code.k = constant(self, 1);
    } else {
        code.d = operand(self, 1);
    }
    put_jump(self, code);
}

static void emit_access(Emitter *self) {
    static const uint16_t ops[STORAGE_COUNT][2] = {
        [STORAGE_INT8] = {OP_LOAD_INT8, OP_STORE_8},
        [STORAGE_UINT8] = {OP_LOAD_UINT8, OP_STORE_8},
        [STORAGE_INT16] = {OP_LOAD_INT16, OP_STORE_16},
        [STORAGE_UINT16] = {OP_LOAD_UINT16, OP_STORE_16},
        [STORAGE_INT32] = {OP_LOAD_INT32, OP_STORE_32},
        [STORAGE_UINT32] = {OP_LOAD_UINT32, OP_STORE_32},
        [STORAGE_INT64] = {OP_LOAD_WORD, OP_STORE_WORD},
        [STORAGE_FLOAT32] = {OP_LOAD_FLOAT32, OP_STORE_FLOAT32},
        [STORAGE_FLOAT64] = {OP_LOAD_WORD, OP_STORE_WORD},
        [STORAGE_CAPACITY] = {OP_LOAD_UINT32, OP_STORE_32},
        [STORAGE_REFERENCE] = {OP_LOAD_UINT32, OP_STORE_REFERENCE},
        [STORAGE_STRING] = {OP_LOAD_WORD, OP_STORE_PAIR},
        [STORAGE_SLICE] = {OP_LOAD_WORD, OP_STORE_PAIR},
        [STORAGE_INTERFACE] = {OP_LOAD_WORD, OP_STORE_PAIR},
    };
    const Instruction *access = self->instruction;
    bool stores = access->result_count == 0;
    bool is_element = access->op == IR_LOAD_ELEMENT || access->op == IR_STORE_ELEMENT;
    Code code = {ops[access->variant][stores] + is_element, .x = (uint32_t)access->number};
    if (access->op == IR_STORE && is_constant(self, 1)) {
        if (code.op == OP_STORE_PAIR) code.op = OP_STORE_WORD; // a constant is never young
        put(self,
            (Code){code.op + 2, operand(self, 0), .jump = (int32_t)code.x, .k = constant(self, 1)});
        return;
    }
    code.b = operand(self, 0);
    if (is_element) code.c = operand(self, 1);
    if (is_element) code.y = access->count;
    code.a = stores ? operand(self, access->operand_count - 1) : result(self, 0);
    put(self, code);
}

static void emit_new(Emitter *self) {
    const Instruction *instruction = self->instruction;
    bool is_closure = instruction->op == IR_NEW_CLOSURE;
    uint32_t count = is_closure ? 1 : instruction->count;
    const ScriptType *type = program_script_type(
        self->program, is_closure ? self->program->functions.items[instruction->number].closure_type
                                  : (uint32_t)instruction->number);
    int cell_class = heap_class((uint64_t)type->reflect.size * count, type->has_references);
    Code code = {cell_class < 0 ? OP_NEW_LARGE : OP_NEW, result(self, 0), .y = count,
                 .x = type->id};
    if (cell_class >= 0)
        code.b = (uint16_t)cell_class, code.c = (uint16_t)heap_cell_size(cell_class);
    put(self, code);
}

static uint32_t put_operand_list(Emitter *self, uint32_t first) {
    uint32_t start = self->program->slot_lists.count;
    ARRAY_PUSH(self->program->slot_lists, (uint16_t)(self->instruction->operand_count - first));
    for (uint32_t i = first; i < self->instruction->operand_count; i++)
        ARRAY_PUSH(self->program->slot_lists, operand(self, i));
    return start;
}

static void emit_call(Emitter *self) {
    const Instruction *call = self->instruction;
    uint32_t form = call->op - IR_CALL;
    bool is_closure = call->op == IR_CALL_CLOSURE;
    Code code = {.b = (uint16_t)(self->frame.size + FRAME_HEADER), .x = (uint32_t)call->number};
    code.a = call->result_count ? result(self, 0) : code.b; // past the frame, if there is no result
    if (call->result_count <= 1 && call->operand_count <= 3 + is_closure) {
        code.op = (uint16_t)(call->op == IR_CALL && call->operand_count <= 1 ? OP_CALL_1
                                                                             : OP_CALL_3 + form);
        code.c = operand(self, 0);
        code.d = operand(self, 1);
        code.e = operand(self, 2);
        if (is_closure) code.f = operand(self, 3);
    } else {
        code.op = (uint16_t)(OP_CALL + form);
        if (is_closure) code.c = operand(self, 0);
        code.y = put_operand_list(self, is_closure);
        ARRAY_PUSH(self->program->slot_lists, call->result_count);
        for (uint32_t i = 0; i < call->result_count; i++)
            ARRAY_PUSH(self->program->slot_lists, result(self, i));
    }
    if (call->op == IR_CALL) ARRAY_PUSH(self->calls, self->program->code.count);
    put(self, code);
}

static void emit_return(Emitter *self) {
    uint32_t count = self->instruction->operand_count;
    self->program->functions.items[self->function->id].result_slots = (uint16_t)count;
    if (count > 1)
        put(self, (Code){OP_RETURN, .y = put_operand_list(self, 0)});
    else
        put(self, (Code){count ? OP_RETURN_ONE : OP_RETURN_NOTHING, operand(self, 0)});
}

static void emit_move(Emitter *self) {
    if (is_constant(self, 0))
        put(self, (Code){OP_CONSTANT, result(self, 0), .k = constant(self, 0)});
    else if (operand(self, 0) != result(self, 0))
        put(self, with_operands(self, OP_MOVE));
}

// Those with further results, which go in d and e.
static void emit_several(Emitter *self, Op op) {
    Code code = with_operands(self, op);
    code.x = (uint32_t)self->instruction->number;
    *(op == OP_MAP_NEXT ? &code.e : &code.d) = result(self, 1);
    if (op == OP_APPEND) code.e = result(self, 2);
    put(self, code);
}

static void emit_effect(Emitter *self, Op op, uint32_t x, uint32_t y) {
    Code code = {(uint16_t)op, operand(self, 0), .y = y, .x = x};
    code.b = operand(self, 1);
    put(self, code);
}

static void emit_instruction(Emitter *self) {
    const Instruction *instruction = self->instruction;
    uint32_t number = (uint32_t)instruction->number;
    switch (instruction->op) {
    case IR_LABEL: self->labels[instruction->label] = self->program->code.count; break;
    case IR_UNREACHABLE: break;
    case IR_JUMP: put_jump(self, (Code){OP_JUMP}); break;
    case IR_BRANCH: emit_branch(self); break;
    case IR_RETURN: emit_return(self); break;
    case IR_MOVE: emit_move(self); break;
    case IR_COMPARE: put(self, with_operands(self, OP_IS_EQUAL + 3 * instruction->variant)); break;
    case IR_TEXT_COMPARE: put_numbered(self, OP_TEXT_COMPARE); break;
    case IR_GLOBALS: put_numbered(self, OP_GLOBALS); break;
    case IR_SUBSLICE: put_numbered(self, OP_SUBSLICE); break;
    case IR_PEEK: put_numbered(self, OP_PEEK); break;
    case IR_MAP_FIND: put_numbered(self, OP_MAP_FIND); break;
    case IR_MAP_INSERT: put_numbered(self, OP_MAP_INSERT); break;
    case IR_ELEMENT: put_numbered(self, OP_ELEMENT); break;
    case IR_DECODE: emit_several(self, OP_DECODE); break;
    case IR_APPEND: emit_several(self, OP_APPEND); break;
    case IR_MAP_NEXT: emit_several(self, OP_MAP_NEXT); break;
    case IR_CHECK_NIL: emit_effect(self, OP_CHECK_NIL, 0, 0); break;
    case IR_CHECK_BOUND: emit_effect(self, OP_CHECK_BOUND, instruction->variant, 0); break;
    case IR_COPY: emit_effect(self, OP_COPY, number, instruction->variant); break;
    case IR_REFER:
        put(self, (Code){OP_REFER, result(self, 0), .b = operand(self, 0),
                         .k.bits = instruction->number});
        break;
    case IR_LOAD:
    case IR_STORE:
    case IR_LOAD_ELEMENT:
    case IR_STORE_ELEMENT: emit_access(self); break;
    case IR_NEW:
    case IR_NEW_CLOSURE: emit_new(self); break;
    case IR_CALL:
    case IR_CALL_CLOSURE:
    case IR_CALL_METHOD:
    case IR_CALL_NATIVE: emit_call(self); break;
    case IR_ENTER_DEFERS:
        put_jump(self, (Code){OP_ENTER_DEFERS, result(self, 0), .d = operand(self, 0)});
        break;
    case IR_MULTIPLY_ADD: emit_multiply_add(self, OP_MULTIPLY_ADD, OP_MULTIPLY_K_ADD); break;
    case IR_FLOAT_MULTIPLY_ADD:
        emit_multiply_add(self, OP_FLOAT_MULTIPLY_ADD, OP_FLOAT_MULTIPLY_K_ADD);
        break;
    case IR_FLOAT_MULTIPLY_SUBTRACT:
        put(self, with_operands(self, OP_FLOAT_MULTIPLY_SUBTRACT));
        break;
    default: emit_arithmetic(self);
    }
}

static bool emit_function(Emitter *self, IrProgram *ir, IrFunction *function, bool optimise) {
    Program *program = self->program;
    if (optimise)
        select_instructions(ir, function);
    else
        ir_straighten(ir, function); // liveness needs the unreachable code gone
    ir_define_globals(ir, function);
    self->function = function;
    self->frame = allocate_frame(ir, function);
    if (self->frame.size > FRAME_MOST_SLOTS) return false;
    self->labels = ARENA_ARRAY(&ir->scratch, uint32_t, function->label_count);
    self->jumps.count = 0;
    program->functions.items[function->id].entry = program->code.count;
    program->functions.items[function->id].parameter_slots = (uint16_t)function->parameter_count;
    uint32_t *codes = ARENA_ARRAY(&ir->scratch, uint32_t, function->code.count);
    for (uint32_t at = 0; at < function->code.count; at++) {
        self->instruction = &function->code.items[at];
        self->note = (CodeNote){self->instruction->site, self->frame.roots[at]};
        emit_instruction(self);
        codes[at] = program->code.count - 1;
    }
    ARRAY_EACH (at, self->jumps) {
        Code *code = &program->code.items[*at];
        code->jump = (int32_t)(self->labels[code->jump] - *at) * (int32_t)sizeof *code;
    }
    if (self->listener) self->listener->hear(self->listener, ir, function, self->frame, codes);
    return true;
}

// C calls a function as if from one of these instructions, whose results land in the first slots.
static void emit_host_call(Emitter *self) {
    Program *program = self->program;
    ARRAY_PUSH(program->slot_lists, 0); // no arguments; also the empty list of roots
    ARRAY_PUSH(program->slot_lists, CALL_MOST_SLOTS);
    for (uint32_t slot = 0; slot < CALL_MOST_SLOTS; slot++)
        ARRAY_PUSH(program->slot_lists, (uint16_t)slot);
    while (program->code.count <= CODE_COMPILED_CALL) {
        put(self, (Code){OP_CALL});
        put(self, (Code){OP_HALT});
    }
}

uint32_t emit_program(IrProgram *ir, bool optimise, Listener *listener) {
    Program *program = ir->program;
    Emitter self = {.program = program, .listener = listener};
    uint32_t too_large = 0;
    emit_host_call(&self);
    for (uint32_t id = 1; id < ir->functions.count && !too_large; id++)
        if (!emit_function(&self, ir, ir->functions.items[id], optimise)) too_large = id;
    ARRAY_EACH (at, self.calls) {
        Code *call = &program->code.items[*at];
        call->x = program->functions.items[call->x].entry;
    }
    if (optimise) fuse_instructions(program->code.items, program->code.count);
    ARRAY_FREE(self.jumps);
    ARRAY_FREE(self.calls);
    return too_large;
}
