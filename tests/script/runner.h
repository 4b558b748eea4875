// Compiles and runs programs held in memory, and keeps what they print.
#pragma once

#include "base/heap.h"
#include "harness.h"
#include "script/script.h"

typedef struct Runner {
    Program *program;
    Vm *vm;
    Buffer printed; // then any errors, as the command line shows them
} Runner;

typedef struct RunnerDesc {
    bool is_strict; // name the source main.go; as main.gos it may omit its package and imports
    bool unoptimised, torture;
    bool is_native; // translate all of it to C, and run that
    uint64_t budget;
    uint32_t heap_limit;
} RunnerDesc;

bool runner_open(Runner *runner, const char *source, RunnerDesc desc);
bool runner_open_project(Runner *runner, FileSystem project, RunnerDesc desc);
// Calls a function that takes and returns nothing. Returns all that it printed, errors included.
const char *runner_call(Runner *runner, const char *function);
void runner_close(Runner *runner);
