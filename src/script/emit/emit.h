// The VM's back end: from optimised IR to instructions, slots and root lists.
#pragma once

#include "script/ir/ir.h"
#include "script/vm/instructions.h"

// select.c: merges instructions that the VM does in one, and moves that need not happen.
void select_instructions(IrProgram *ir, IrFunction *function);

typedef struct Frame {
    uint32_t size;
    uint32_t *slots;  // by register
    uint32_t *roots;  // by instruction, as in CodeNote
    uint32_t *starts; // by register: when it gets its slot; instruction i reads at 2i + 1
} Frame;

// Told of each function once it is emitted. `codes` gives each instruction's place in Program.code.
typedef struct Listener {
    void (*hear)(struct Listener *self, IrProgram *ir, const IrFunction *function, Frame frame,
                 const uint32_t *codes);
} Listener;

// Fills in the program's code. Returns 0, or the first function whose frame would be too large.
// `listener` may be NULL.
uint32_t emit_program(IrProgram *ir, bool optimise, Listener *listener);

// allocate.c: the arrays last until the scratch arena is reset.
Frame allocate_frame(IrProgram *ir, const IrFunction *function);

// fuse.c
void fuse_instructions(Code *code, uint32_t count);
