// Times the compiler, a reload and the collector.
#include <stdlib.h>

#include "engine.h"

static _Noreturn void fail(const Error *error) {
    error_print(error);
    exit(1);
}

Program *compile_source(Text source) {
    EmbeddedFolder project = {&(EmbeddedFile){"main.gos", source}, 1};
    ErrorList errors = {0};
    Program *program =
        program_compile(&(ProgramDesc){embedded_file_system(&project), .folder = ""}, &errors);
    if (!program) fail(errors.items);
    return program;
}

Vm *start_program(const Program *program) {
    Error error;
    Vm *vm = vm_create(program, &(VmDesc){0}, &error);
    if (!vm) fail(&error);
    return vm;
}

void call_function(Vm *vm, const Program *program, const char *name) {
    Error error;
    if (!vm_call(vm, program_find_function(program, name), NULL, &error)) fail(&error);
}

int main(void) {
    measure_compiler();
    measure_collector();
    return 0;
}
