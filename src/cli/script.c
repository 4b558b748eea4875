// `pawl script`: runs a plain Go program.
#include <stdio.h>

#include "cli/command.h"
#include "cli/project.h"
#include "platform/clock.h"
#include "platform/code_cache.h"
#include "platform/process.h"
#include "script/translate/translate.h"

enum { BUDGET, PROFILE, NATIVE };

static bool use_machine_code(const Game *game, const Translation *translation, Arena *arena,
                             Error *error) {
    Buffer source = {0};
    uint32_t count;
    const uint32_t *entries = game_entries(game, arena, &count);
    translation_write(translation, game->program, entries, count, &source);
    const char *library = code_cache_compile(
        buffer_view(&source),
        TOOL_WORDS(code_compiler(), "-O2", TRANSLATION_FLAGS, "-fPIC", "-shared"), arena, error);
    buffer_free(&source);
    const CompiledCode *code = library ? code_cache_load(library, TRANSLATION_SYMBOL, error) : NULL;
    return code && (program_use_compiled(game->program, code) ||
                    error_set(error, "%s is the code of another program; remove it", library));
}

static Game *compile_natively(const char *path, Arena *arena, ErrorList *errors) {
    Project project;
    const char *root;
    Error error;
    if (!project_open(path, arena, &project, &root, &error)) {
        ARRAY_PUSH(*errors, error);
        return NULL;
    }
    project.translation = translation_create();
    Game *game = game_compile(project, GAME_SCRIPT, errors);
    if (game && !use_machine_code(game, project.translation, arena, &error)) {
        ARRAY_PUSH(*errors, error);
        game_free(game);
        game = NULL;
    }
    translation_free(project.translation);
    return game;
}

static bool call_main(const Game *game, const VmDesc *desc, bool is_profiled, Error *error) {
    Vm *vm = vm_create(game->program, desc, error);
    if (!vm) return false;
    if (is_profiled) vm_start_profile(vm, clock_nanoseconds);
    bool succeeded = vm_call_values(vm, game->main, NULL, NULL, error);
    Buffer table = {0};
    if (is_profiled) vm_write_profile(vm, &table);
    fputs(buffer_view(&table).data, stderr);
    buffer_free(&table);
    vm_destroy(vm);
    return succeeded;
}

static Status script(Arguments *arguments) {
    uint64_t budget = 5000000000;
    Status status = command_read_number(arguments, BUDGET, 1, INT64_MAX, &budget);
    if (status != STATUS_DONE) return status;
    if (arguments->values[PROFILE] && arguments->values[NATIVE])
        return command_misused(arguments->command,
                               "--profile measures the interpreter; leave out --native");

    ErrorList errors = {0};
    Error error;
    Game *game = arguments->values[NATIVE]
                     ? compile_natively(arguments->operand, &arguments->arena, &errors)
                     : project_compile(arguments->operand, GAME_SCRIPT, &arguments->arena, &errors);
    int exit_status = -1;
    VmDesc desc = {.budget = budget, .exit_status = &exit_status};
    if (game && !call_main(game, &desc, arguments->values[PROFILE], &error) && exit_status < 0)
        ARRAY_PUSH(errors, error);
    ARRAY_EACH (each, errors) error_print(each);
    status = errors.count ? STATUS_FAULT : STATUS_DONE;
    if (exit_status >= 0) status = (Status)exit_status;
    game_free(game);
    ARRAY_FREE(errors);
    return status;
}

const Command command_script = {
    .name = "script",
    .operand = "FILE",
    .summary = "Run the main function of a plain Go program.",
    .example = "pawl script hello.go",
    .options = {[BUDGET] = {"--budget", "N", "stop after N jumps and calls; 5000000000 if omitted"},
                [PROFILE] = {"--profile", NULL, "print the time in each function at the end"},
                [NATIVE] = {"--native", NULL,
                            "compile it to machine code first; needs a C compiler"}},
    .perform = script,
};
