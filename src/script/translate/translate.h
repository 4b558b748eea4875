// A program as one file of C, which runs in its Vm in place of the interpreter.
#pragma once

#include "script/script.h"

// The CompiledCode that the file defines, and what its compiler must be told besides to optimise.
#define TRANSLATION_SYMBOL "pawl_compiled_code"
#define TRANSLATION_FLAGS                                                       \
    "-std=gnu17", "-ffp-contract=off", "-fno-math-errno", "-fno-trapping-math", \
        "-fno-strict-aliasing", "-fno-tree-vectorize", "-fno-stack-protector",  \
        "-fno-schedule-insns2", "-w"

// It serves as the ProgramDesc.translation of one compilation.
Translation *translation_create(void);
void translation_free(Translation *translation);

// Appends the file. It has the functions that the initialisers and `entries` lead to; any other is
// interpreted if it is ever called. No name or string of the program is in it.
void translation_write(const Translation *translation, const Program *program,
                       const uint32_t *entries, uint32_t entry_count, Buffer *out);
