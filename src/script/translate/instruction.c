// Writes each IR instruction as C, in the words of support.h.
#include <inttypes.h>

#include "base/heap_pages.h"
#include "script/translate/translator.h"
#include "script/vm/compiled.h"

#define PUT(...) translator_put(self, __VA_ARGS__)
#define RESULT(index, ...) \
    translator_assign(self, self->instruction->regs[index], false, __VA_ARGS__)
#define REAL_RESULT(...) translator_assign(self, self->instruction->regs[0], true, __VA_ARGS__)

static void put_operand(Translator *self, uint32_t index) {
    translator_read(self, ir_operands(self->instruction)[index], TEXT("bits"));
}

static void put_spills(Translator *self) {
    for (const Reg *reg = self->roots[self->at]; *reg; reg++)
        if (!self->locals[*reg].is_mirrored)
            PUT("frame[%u].bits = r%u; ", self->frame.slots[*reg], *reg);
}

static void translate_operation(Translator *self) {
#define ROW(name, field, value) [IR_##name] = {#field, #value},
    static const char *const rows[IR_OP_COUNT][2] = {
        INTEGER_OPERATIONS(ROW) DIVISION_OPERATIONS(ROW) FLOAT_OPERATIONS(ROW)
            UNARY_OPERATIONS(ROW)[IR_MULTIPLY_ADD] = {"bits", "x.bits * y.bits + z.bits"},
        [IR_FLOAT_MULTIPLY_ADD] = {"real", "x.real * y.real + z.real"},
        [IR_FLOAT_MULTIPLY_SUBTRACT] = {"real", "z.real - x.real * y.real"}};
#undef ROW
    IrOp op = self->instruction->op;
    if (op >= IR_DIVIDE && op <= IR_REMAINDER_UNSIGNED)
        PUT("CHECK(y.bits, FAIL_DIVISION, @, 0, 0)\n");
    translator_assign(self, self->instruction->regs[0], strcmp(rows[op][0], "real") == 0, "%s",
                      rows[op][1]);
}

static void charge_comparison(Translator *self) {
    for (int i = 0; i < 2; i++)
        if (ir_is_constant(self->function, ir_operands(self->instruction)[i])) return;
    PUT("CHARGE(MIN(x.size, y.size))\n");
}

static const char *begin_test(Translator *self) {
#define ROW(name, negation, swapped, test) #test,
    static const char *const tests[] = {CONDITIONS(ROW)};
#undef ROW
    if (self->instruction->variant >= IF_TEXT_EQUAL) charge_comparison(self);
    return tests[self->instruction->variant];
}

// Every loop has a jump backwards, so the others need not tick.
static void put_jump(Translator *self) {
    Label label = self->instruction->label;
    if (self->is_passed[label])
        PUT("LOOP(l%u, @)\n", label);
    else
        PUT("goto l%u;\n", label);
}

static void translate_return(Translator *self) {
    uint32_t count = self->instruction->operand_count;
    for (uint32_t i = 1; i < count; i++) {
        PUT("frame[%u].bits = ", i);
        put_operand(self, i);
        PUT("; ");
    }
    PUT("return (Outcome){%s, ticks};\n", count ? "x.bits" : "0");
}

static void translate_access(Translator *self) {
    static const char *const types[STORAGE_COUNT] = {
        [STORAGE_INT8] = "int8_t",       [STORAGE_UINT8] = "uint8_t",
        [STORAGE_INT16] = "int16_t",     [STORAGE_UINT16] = "uint16_t",
        [STORAGE_INT32] = "int32_t",     [STORAGE_UINT32] = "uint32_t",
        [STORAGE_INT64] = "LooseWord",   [STORAGE_FLOAT32] = "float",
        [STORAGE_FLOAT64] = "LooseReal", [STORAGE_CAPACITY] = "uint32_t",
        [STORAGE_REFERENCE] = "Ref",     [STORAGE_STRING] = "LooseWord",
        [STORAGE_SLICE] = "LooseWord",   [STORAGE_INTERFACE] = "LooseWord"};
    const Instruction *access = self->instruction;
    const char *type = types[access->variant];
    bool is_real = access->variant == STORAGE_FLOAT32 || access->variant == STORAGE_FLOAT64;
    bool is_element = access->op == IR_LOAD_ELEMENT || access->op == IR_STORE_ELEMENT;
    uint32_t offset = (uint32_t)access->number;
    const char *place =
        is_element ? text_format(self->scratch, "x.ref + y.bits * %u + %u", access->count, offset)
                   : text_format(self->scratch, "x.ref + %u", offset);
    if (is_element) PUT("CHECK_INDEX(@, y.bits, x.size)\n");
    if (access->checks_nil) PUT("CHECK(x.ref, FAIL_NIL, @, 0, 0)\n");
    if (access->result_count) {
        translator_assign(self, access->regs[0], is_real, "AT(%s, %s)", type, place);
        return;
    }
    PUT("AT(%s, %s) = %c.%s;\n", type, place, is_element ? 'z' : 'y', is_real ? "real" : "bits");
    // The collector reads all of a young object anyway, and a constant is never young.
    if (storage_has_reference(access->variant) &&
        self->locals[access->regs[0]].young_in != self->stretch &&
        !ir_is_constant(self->function, access->regs[access->operand_count - 1]))
        PUT("DIRTY(%s)\n", place);
}

static void translate_new(Translator *self) {
    const Instruction *instruction = self->instruction;
    const Code *code = &self->program->code.items[self->code];
    if (instruction->op == IR_NEW_CLOSURE)
        ARRAY_PUSH_IN(self->arena, self->translated->callees, (uint32_t)instruction->number);
    if (code->op == OP_NEW) PUT("TAKE_CELL(%u, %u, %u) ", code->b, code->c, code->x);
    PUT("{ ");
    put_spills(self);
    PUT("CALL(allocate_slowly(vm, frame, ticks, @)) }\n");
    RESULT(0, "got.value");
    self->locals[instruction->regs[0]].young_in = self->stretch;
}

static void translate_append(Translator *self) {
    PUT("{ uint64_t slice = x.bits, capacity = y.bits;\n");
    PUT("if (UNLIKELY(slice >> 32 == capacity)) { ");
    put_spills(self);
    PUT("GROW(@) }\n");
    RESULT(2, "(Ref)slice + (slice >> 32) * %u",
           program_type(self->program, (uint32_t)self->instruction->number)->size);
    RESULT(1, "capacity");
    RESULT(0, "slice + (1ull << 32)");
    PUT("}\n");
}

static void translate_map_search(Translator *self) {
    const MapShape *shape =
        &program_script_type(self->program, (uint32_t)self->instruction->number)->map;
    bool inserts = self->instruction->op == IR_MAP_INSERT;
    bool is_quick = shape->key_kind != MAP_KEY_OTHER;
    if (shape->key_kind == MAP_KEY_STRING) PUT("CHARGE(y.size)\n");
    if (is_quick)
        PUT("got.value = find_%s(base, x.ref, y.bits, %u, %u, %u);\n",
            shape->key_kind == MAP_KEY_STRING ? "STRING"
            : shape->key_kind == MAP_KEY_WORD ? "WORD"
                                              : "PLAIN",
            shape->key_size, shape->value_offset, shape->entry_size);
    if (is_quick && !inserts) {
        RESULT(0, "got.value ? got.value : HEAP_ZEROS");
        return;
    }
    PUT("%s{ ", is_quick ? "if (!got.value) " : "");
    if (inserts) put_spills(self);
    PUT("CALL(search_slowly(vm, frame, ticks, @, x.ref, y.bits, %d)) }\n", inserts);
    RESULT(0, "got.value");
}

static void translate_map_next(Translator *self) {
    uint32_t type = (uint32_t)self->instruction->number;
    PUT("{ Next next = next_entry(vm, %u, %u, x.ref, y.bits, z.bits);\n", type,
        program_script_type(self->program, type)->map.entry_size);
    RESULT(0, "next.entry");
    RESULT(1, "next.cursor");
    PUT("}\n");
}

// `slots` is where result 0 would be, if the call did not return it.
static void take_results(Translator *self, uint32_t slots) {
    for (uint32_t i = 0; i < self->instruction->result_count; i++) {
        if (i)
            RESULT(i, "frame[%u].bits", slots + i);
        else
            RESULT(i, "got.value");
    }
}

static void translate_call(Translator *self) {
    const Instruction *call = self->instruction;
    uint32_t callee = self->frame.size + FRAME_HEADER, number = (uint32_t)call->number;
    uint32_t first = call->op == IR_CALL_CLOSURE;
    if (call->op == IR_CALL_CLOSURE)
        PUT("CHECK(x.ref, FAIL_NIL, @, 0, 0)\nframe[%u].bits = x.bits; ", callee);
    if (call->op == IR_CALL_METHOD) PUT("CHECK(x.size, FAIL_NIL, @, 0, 0)\n");
    for (uint32_t i = first + COMPILED_PASSED; i < call->operand_count; i++) {
        PUT("frame[%u].bits = ", callee + 1 + i - first);
        put_operand(self, i);
        PUT("; ");
    }
    PUT("frame[%u].bits = %u; CALL(", callee - 2, self->code * 2 + 1);
    if (call->op == IR_CALL_CLOSURE)
        PUT("functions[frame[%u].bits = AT(uint32_t, x.ref)]", callee - 1);
    else
        PUT("%s%u", call->op == IR_CALL ? "f" : "method", number);
    PUT("(vm, frame + %u, ticks", callee);
    for (uint32_t i = first; i < first + COMPILED_PASSED; i++) {
        PUT(i < call->operand_count ? ", " : ", 0");
        if (i < call->operand_count) put_operand(self, i);
    }
    PUT("))\n");
    take_results(self, callee);
    if (call->op == IR_CALL) ARRAY_PUSH_IN(self->arena, self->translated->callees, number);
    if (call->op == IR_CALL_METHOD) ARRAY_PUSH_IN(self->arena, self->translated->selectors, number);
}

static void translate_native_call(Translator *self) {
    uint32_t slots = self->frame.size + FRAME_HEADER + 1;
    put_spills(self);
    for (uint32_t i = 0; i < self->instruction->operand_count; i++) {
        PUT("frame[%u].bits = ", slots + i);
        put_operand(self, i);
        PUT("; ");
    }
    PUT("CALL(call_native(vm, frame, ticks, @, %u, frame + %u))\n",
        (uint32_t)self->instruction->number, slots);
    take_results(self, slots);
}

static void translate_move(Translator *self) {
    if (self->locals[self->instruction->regs[0]].is_real)
        REAL_RESULT("x.real");
    else
        RESULT(0, "x.bits");
}

void translate_instruction(Translator *self) {
    const Instruction *instruction = self->instruction;
    uint32_t number = (uint32_t)instruction->number;
    self->stretch += instruction->op == IR_LABEL || ir_is(instruction, IR_SAFEPOINT);
    switch (instruction->op) {
    case IR_LABEL:
        self->is_passed[instruction->label] = true;
        PUT("l%u:;\n", instruction->label);
        break;
    case IR_UNREACHABLE: PUT("__builtin_trap();\n"); break;
    case IR_BRANCH: PUT("if (%s) ", begin_test(self)); // fall through
    case IR_JUMP: put_jump(self); break;
    case IR_RETURN: translate_return(self); break;
    case IR_MOVE: translate_move(self); break;
    case IR_COMPARE: RESULT(0, "%s", begin_test(self)); break;
    case IR_TEXT_COMPARE:
        charge_comparison(self);
        RESULT(0, "compare_strings(vm, x.bits, y.bits)");
        break;
    case IR_DECODE:
        PUT("DECODE(x.bits, y.bits)\n");
        RESULT(0, "got.value");
        RESULT(1, "got.ticks");
        break;
    case IR_GLOBALS: RESULT(0, "vm->%s", number ? "shared" : "instance"); break;
    case IR_REFER: RESULT(0, "x.ref + %" PRIu64 "ull", instruction->number); break;
    case IR_ELEMENT:
        PUT("CHECK_INDEX(@, y.bits, x.size)\n");
        RESULT(0, "x.ref + y.bits * %u", number);
        break;
    case IR_SUBSLICE:
        RESULT(0, "(Ref)(x.ref + y.bits * %u) | (z.bits - y.bits) << 32", number);
        break;
    case IR_CHECK_NIL: PUT("CHECK(x.ref, FAIL_NIL, @, 0, 0)\n"); break;
    case IR_CHECK_BOUND: PUT("CHECK(x.bits <= y.bits, FAIL_BOUND, @, x.bits, y.bits)\n"); break;
    case IR_PEEK: RESULT(0, "AT(uint32_t, x.ref + %u)", number); break;
    case IR_COPY:
        PUT("COPY(x.ref, y.ref, %u, %d)\n", number,
            instruction->variant && self->locals[instruction->regs[0]].young_in != self->stretch);
        break;
    case IR_LOAD:
    case IR_STORE:
    case IR_LOAD_ELEMENT:
    case IR_STORE_ELEMENT: translate_access(self); break;
    case IR_NEW:
    case IR_NEW_CLOSURE: translate_new(self); break;
    case IR_APPEND: translate_append(self); break;
    case IR_MAP_FIND:
    case IR_MAP_INSERT: translate_map_search(self); break;
    case IR_MAP_NEXT: translate_map_next(self); break;
    case IR_CALL:
    case IR_CALL_CLOSURE:
    case IR_CALL_METHOD: translate_call(self); break;
    case IR_CALL_NATIVE: translate_native_call(self); break;
    case IR_ENTER_DEFERS:
        PUT("CALL(enter_defers(vm, frame, ticks, @, x.ref))\n");
        RESULT(0, "got.value");
        break;
    default: translate_operation(self);
    }
}
