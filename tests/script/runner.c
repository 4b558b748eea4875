// Programs in memory, for tests.
#include "runner.h"

static void keep(void *host, Text text) { buffer_text(host, text); }

bool runner_open(Runner *runner, const char *source, RunnerDesc desc) {
    EmbeddedFile file = {desc.is_strict ? "main.go" : "main.gos", text_of(source)};
    return runner_open_project(runner, embedded_file_system(&(EmbeddedFolder){&file, 1}), desc);
}

bool runner_open_project(Runner *runner, FileSystem project, RunnerDesc desc) {
    ErrorList errors = {0};
    Error error;
    *runner = (Runner){program_compile(
        &(ProgramDesc){.project = project, .folder = "", .unoptimised = desc.unoptimised},
        &errors)};
    buffer_string(&runner->printed, "");
    ARRAY_EACH (each, errors) error_write(each, &runner->printed);
    ARRAY_FREE(errors);
    if (!runner->program) return false;
    runner->vm = vm_create(runner->program,
                           &(VmDesc){.host = &runner->printed,
                                     .print = keep,
                                     .budget = desc.budget,
                                     .heap_limit = desc.heap_limit,
                                     .torture = desc.torture},
                           &error);
    if (!runner->vm) error_write(&error, &runner->printed);
    return runner->vm != NULL;
}

const char *runner_call(Runner *runner, const char *name) {
    Error error;
    if (!runner->vm) return runner->printed.data;
    uint32_t function = program_find_function(runner->program, name);
    CHECK(function);
    if (!vm_call(runner->vm, function, NULL, &error)) error_write(&error, &runner->printed);
    return runner->printed.data;
}

void runner_close(Runner *runner) {
    vm_destroy(runner->vm);
    program_free(runner->program);
    buffer_free(&runner->printed);
}
