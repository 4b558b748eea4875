// The C that is linked into one game with its runtime.
#pragma once

#include "script/script.h"

typedef struct LinkedPlugin {
    const char *path; // as the project names it
    const void *entry;
} LinkedPlugin;

// Ended by a zeroed row. `pawl build` generates it for a project that has C; linked.c has the one
// for a project that has none.
extern const LinkedPlugin linked_plugins[];

// The scripts as machine code, from `pawl build --native`; interpreted.c has one with no functions.
extern const CompiledCode pawl_compiled_code;
