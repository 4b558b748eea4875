// Programs in memory, for tests.
#include "runner.h"

#include <stdlib.h>

#include "platform/code_cache.h"
#include "platform/process.h"
#include "script/program.h"
#include "script/translate/translate.h"

static void keep(void *host, Text text) { buffer_text(host, text); }

static void use_machine_code(Program *program, const Translation *translation) {
    Arena arena = {0};
    Buffer source = {0};
    Error error;
    uint32_t *all = ARENA_ARRAY(&arena, uint32_t, program->functions.count);
    for (uint32_t i = 0; i < program->functions.count; i++) all[i] = i;
    translation_write(translation, program, all, program->functions.count, &source);
    setenv("XDG_CACHE_HOME", PAWL_CACHE_DIR, 1);
    const char *library = code_cache_compile(
        buffer_view(&source),
        TOOL_WORDS(code_compiler(), TRANSLATION_FLAGS, "-O2", "-fPIC", "-shared"), &arena, &error);
    const CompiledCode *code =
        library ? code_cache_load(library, TRANSLATION_SYMBOL, &error) : NULL;
    buffer_free(&source);
    arena_free(&arena);
    CHECK_STRING(code ? "" : error.cause, "");
    CHECK(program_use_compiled(program, code));
}

bool runner_open(Runner *runner, const char *source, RunnerDesc desc) {
    EmbeddedFile file = {desc.is_strict ? "main.go" : "main.gos", text_of(source)};
    return runner_open_project(runner, embedded_file_system(&(EmbeddedFolder){&file, 1}), desc);
}

bool runner_open_project(Runner *runner, FileSystem project, RunnerDesc desc) {
    ErrorList errors = {0};
    Error error;
    Translation *translation = desc.is_native ? translation_create() : NULL;
    *runner = (Runner){program_compile(&(ProgramDesc){.project = project,
                                                      .folder = "",
                                                      .unoptimised = desc.unoptimised,
                                                      .translation = translation},
                                       &errors)};
    if (translation && runner->program) use_machine_code(runner->program, translation);
    translation_free(translation);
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
