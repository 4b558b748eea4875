// The parts of the script benchmark that run inside one process.
#pragma once

#include "script/script.h"

// Compiles main.gos; prints the errors and ends the process if it cannot.
Program *compile_source(Text source);
Vm *start_program(const Program *program);
void call_function(Vm *vm, const Program *program, const char *name);

void measure_compiler(void);
void measure_collector(void);
