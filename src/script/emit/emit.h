// The VM's back end: from optimised IR to instructions, slots and root lists.
#pragma once

#include "script/ir/ir.h"
#include "script/vm/instructions.h"

// Fills in the program's code. Returns 0, or the first function whose frame would be too large.
uint32_t emit_program(IrProgram *ir, bool optimise);

// select.c: merges instructions that the VM does in one, and moves that need not happen.
void select_instructions(IrProgram *ir, IrFunction *function);

typedef struct Frame {
    uint32_t size;
    uint32_t *slots; // by register
    uint32_t *roots; // by instruction, as in CodeNote
} Frame;

// allocate.c: the arrays last until the scratch arena is reset.
Frame allocate_frame(IrProgram *ir, const IrFunction *function);

// fuse.c
void fuse_instructions(Code *code, uint32_t count);
