// `pawl script`: runs a plain Go program.
#include <stdio.h>

#include "cli/command.h"
#include "cli/project.h"
#include "platform/clock.h"

enum { BUDGET, PROFILE };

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

    ErrorList errors = {0};
    Error error;
    Game *game = project_compile(arguments->operand, GAME_SCRIPT, &arguments->arena, &errors);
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
                [PROFILE] = {"--profile", NULL, "print the time in each function at the end"}},
    .perform = script,
};
