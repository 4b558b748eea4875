// Writes the body of one function: its locals, its entry, its code and its way out of a panic.
#include "script/translate/translator.h"
#include "script/vm/compiled.h"

// Instructions. A C compiler's time grows faster than a function does.
enum { LONGEST_TRANSLATED = 20000 };

static void take_parameters(Translator *self) {
    static const char *const passed[COMPILED_PASSED] = {"first", "second", "third"};
    if (self->locals[REG_CLOSURE].is_used)
        translator_put(self, "r%u = frame[0].bits;\n", REG_CLOSURE);
    for (uint32_t i = 0; i < self->function->parameter_count; i++) {
        Reg reg = REG_FIRST_PARAMETER + i;
        if (!self->locals[reg].is_used) continue;
        if (i < COMPILED_PASSED)
            translator_assign(self, reg, false, "%s", passed[i]);
        else
            translator_assign(self, reg, false, "frame[%u].bits", i + 1);
    }
}

static void write_body(Translator *self, const uint32_t *codes) {
    const IrFunction *function = self->function;
    bool calls = false;
    Label epilogue = 0;
    ARRAY_EACH (instruction, function->code) {
        calls |= instruction->op >= IR_CALL && instruction->op <= IR_CALL_METHOD;
        if (instruction->op == IR_ENTER_DEFERS) epilogue = instruction->label;
    }
    // A function that calls no other can neither overflow the stack nor recurse for ever.
    if (calls) translator_put(self, "ENTER(%u)\n", function->id);
    translator_put(self, "BEGIN\n");
    for (Reg reg = 1; reg < function->regs.count; reg++)
        if (self->locals[reg].is_used)
            translator_put(self, "%s r%u; ", self->locals[reg].is_real ? "double" : "uint64_t",
                           reg);
    take_parameters(self);
    for (self->at = 0; self->at < function->code.count; self->at++) {
        self->instruction = &function->code.items[self->at];
        self->code = codes[self->at];
        translate_instruction(self);
    }
    if (epilogue)
        translator_put(self, "END_DEFERRING(l%u)\n", epilogue);
    else
        translator_put(self, "END\n");
}

void translate_function(Listener *listener, IrProgram *ir, const IrFunction *function, Frame frame,
                        const uint32_t *codes) {
    Translation *translation = (Translation *)listener;
    while (translation->functions.count <= function->id)
        ARRAY_PUSH_IN(&translation->arena, translation->functions, {0});
    if (function->code.count > LONGEST_TRANSLATED) return;
    Translator self = {.program = ir->program,
                       .function = function,
                       .frame = frame,
                       .is_passed = ARENA_ARRAY(&ir->scratch, bool, function->label_count),
                       .stretch = 1,
                       .translated = &translation->functions.items[function->id],
                       .arena = &translation->arena,
                       .scratch = &ir->scratch};
    translator_plan_locals(&self);
    write_body(&self, codes);
    self.translated->body = (Text){text_copy(self.arena, buffer_view(&self.out)), self.out.size};
    buffer_free(&self.out);
}
