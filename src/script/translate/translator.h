// What the files of this folder share.
#pragma once

#include "script/emit/emit.h"
#include "script/translate/translate.h"

typedef ARRAY(uint32_t) NumberList;

typedef struct Translated {
    Text body;            // empty if the function is left to the interpreter
    NumberList callees;   // the functions that it calls, or makes closures of
    NumberList selectors; // of the methods that it calls through interfaces
} Translated;

struct Translation {
    Listener listener; // first: it is all that the compiler sees
    Arena arena;
    ARRAY(Translated) functions; // by number
};

typedef struct Local {
    bool is_used;
    bool is_real;      // a double, and otherwise a uint64_t
    bool is_mirrored;  // each value that it gets also goes to its slot
    uint32_t young_in; // the stretch in which it was allocated, if it is the result of a NEW
} Local;

// One function on its way to C.
typedef struct Translator {
    const Program *program;
    const IrFunction *function;
    Frame frame;
    Local *locals;     // by register
    const Reg **roots; // by instruction: those at a safepoint, ended by a 0
    bool *is_passed;   // by label: a jump to it now goes backwards
    uint32_t stretch;  // counts the runs of code with no label or safepoint in them
    const Instruction *instruction;
    uint32_t at, code; // its index, and that of its twin in Program.code
    Translated *translated;
    Arena *arena, *scratch; // the first is for `translated`
    Buffer out;
} Translator;

// locals.c: fills in `locals` and `roots`.
void translator_plan_locals(Translator *self);

// expression.c
// Writes a register as one of a Slot's fields ("bits", "integer", "real", "ref" or "size"), or for
// "" as a Slot.
void translator_read(Translator *self, Reg reg, Text field);
// Like printf, but then x, y and z stand for the instruction's operands, as in operations.h, and @
// for `code`.
void translator_put(Translator *self, const char *format, ...) PRINTF_LIKE(2, 3);
// Writes the statement that gives a register such an expression, which is a double if `is_real`.
void translator_assign(Translator *self, Reg reg, bool is_real, const char *format, ...)
    PRINTF_LIKE(4, 5);

// instruction.c
void translate_instruction(Translator *self);

// function.c
void translate_function(Listener *listener, IrProgram *ir, const IrFunction *function, Frame frame,
                        const uint32_t *codes);
