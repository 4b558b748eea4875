// `pawl check`: compiles a project and runs nothing.
#include <stdio.h>

#include "base/json.h"
#include "cli/command.h"
#include "cli/project.h"

enum { AS_JSON };

static void print_json(const ErrorList *errors) {
    Buffer out = {0};
    JsonWriter writer = {.out = &out};
    json_open(&writer, '{');
    json_bool(json_key(&writer, "ok"), errors->count == 0);
    json_open(json_key(&writer, "errors"), '[');
    for (uint32_t i = 0; i < errors->count; i++) {
        const Error *error = &errors->items[i];
        json_open(&writer, '{');
        json_string(json_key(&writer, "file"), text_of(error->file));
        json_integer(json_key(&writer, "line"), error->line);
        json_integer(json_key(&writer, "column"), error->column);
        json_string(json_key(&writer, "message"), text_of(error->cause));
        json_close(&writer, '}');
    }
    json_close(&writer, ']');
    json_close(&writer, '}');
    puts(out.data);
    buffer_free(&out);
}

static Status check(Arguments *arguments) {
    ErrorList errors = {0};
    Game *game = project_compile(arguments->operand, GAME_EITHER, &arguments->arena, &errors);
    for (uint32_t i = 0; game && i < game->warnings.count; i++)
        error_print(&game->warnings.items[i]);
    if (game && game->init) game_check_sounds(game, &errors);
    game_free(game);
    if (arguments->values[AS_JSON]) {
        print_json(&errors);
    } else {
        ARRAY_EACH (error, errors) error_print(error);
    }
    Status status = errors.count ? STATUS_FAULT : STATUS_DONE;
    ARRAY_FREE(errors);
    return status;
}

const Command command_check = {
    .name = "check",
    .operand = "[DIR]",
    .summary = "Compile a game or a script and list its errors, running nothing.",
    .example = "pawl check examples/pong --json",
    .options = {[AS_JSON] = {"--json", NULL, "print the errors as JSON on standard output"}},
    .perform = check,
};
