// `pawl build`: turns a project into something that a player can run.
#include "cli/build.h"

#include <stdio.h>

#include "cli/channels.h"
#include "cli/project.h"
#include "platform/files.h"
#include "platform/process.h"
#include "ship/adb.h"
#include "ship/preview.h"
#include "ship/ship.h"

enum { TARGET, OUT, CHANNELS, BRIDGE, WHOLE, NATIVE, ID, RELEASE };
enum { LAST_RELEASE = 2100000000 }; // that Google Play takes

Status build_read_target(const Arguments *arguments, int option, const Target **target) {
    *target = arguments->values[option] ? target_find(arguments->values[option])
                                        : &targets[TARGET_DESKTOP];
    return *target ? STATUS_DONE
                   : command_refuse_value(arguments, option, "desktop, windows, web or android");
}

static bool open_folder(Arguments *arguments, ShipOrder *order, Error *error) {
    const char *root;
    order->key = project_pack_key();
    if (!project_open(arguments->operand, &arguments->arena, &order->project, &root, error))
        return false;
    if (!order->project.file && !order->project.is_packed && root[1]) return true;
    error_set(error, "only a project's folder can be built; give the game one of its own");
    return error_in_file(error, arguments->operand ? arguments->operand : root);
}

static bool make(const ShipOrder *order, Arena *arena, Shipped *shipped) {
    ErrorList errors = {0};
    bool succeeded = ship(order, arena, shipped, &errors);
    ARRAY_EACH (error, errors) error_print(error);
    ARRAY_FREE(errors);
    if (succeeded) printf("built %s (%zu KB)\n", shipped->path, (shipped->size + 999) / 1000);
    fflush(stdout);
    return succeeded;
}

// Where a path would lead once its folders were made, with no link, `.` or `..` in it.
static const char *locate(Arena *arena, const char *path) {
    const char *place = *path == '/' ? "" : path_resolve(arena, ".");
    for (Text name; place && *path; path += name.size + (path[name.size] != 0)) {
        name = (Text){path, strcspn(path, "/")};
        const char *slash = strrchr(place, '/');
        if (text_is(name, "..")) {
            place = slash ? text_copy(arena, (Text){place, (size_t)(slash - place)}) : "";
        } else if (name.size && !text_is(name, ".")) {
            place = text_format(arena, "%s/%.*s", place, TEXT_ARGUMENTS(name));
            const char *resolved = path_resolve(arena, place);
            place = resolved ? resolved : place;
        }
    }
    return place ? place : path;
}

static bool is_inside(Arena *arena, const char *path, const char *folder) {
    return text_starts_with(text_of(text_format(arena, "%s/", locate(arena, path))),
                            text_format(arena, "%s/", locate(arena, folder)));
}

static Status perform(Arguments *arguments) {
    const char *const *values = arguments->values;
    ShipOrder order = {.out = values[OUT],
                       .id = values[ID],
                       .release = 1,
                       .has_bridge = values[BRIDGE],
                       .is_native = values[NATIVE],
                       .is_whole = values[WHOLE]};
    Status status = build_read_target(arguments, TARGET, &order.target);
    if (!status) status = command_read_number(arguments, RELEASE, 1, LAST_RELEASE, &order.release);
    if (status) return status;
    if (order.id && !ship_is_id(order.id))
        return command_refuse_value(
            arguments, ID,
            "like org.example.game, each part a letter and then letters, digits or _");
    if (order.out && !*order.out) return command_refuse_value(arguments, OUT, "a folder");
    if (order.has_bridge && order.target->kind != TARGET_DESKTOP &&
        order.target->kind != TARGET_WINDOWS)
        return command_misused(arguments->command, "only desktop and windows can have the Bridge");
    Error error;
    if (!open_folder(arguments, &order, &error)) return command_failed(&error);
    Arena *arena = &arguments->arena;
    const char *channels = values[CHANNELS] ? values[CHANNELS] : CHANNELS_FOLDER;
    if (!order.out)
        order.out = text_format(arena, "%s/dev%s", channels, strrchr(order.project.root, '/'));
    if (is_inside(arena, order.out, path_join(arena, channels, "staging")))
        return command_misused(arguments->command,
                               "only pawl publish writes to staging; leave out -o to build in dev");
    Shipped shipped;
    return make(&order, arena, &shipped) ? STATUS_DONE : STATUS_FAULT;
}

static bool play_with_wine(const char *program, Error *error) {
    Child wine;
    return child_start(TOOL_WORDS("wine", program), &wine, error) &&
           (child_finish(&wine) || error_set(error, "the game failed under wine"));
}

Status build_and_play(Arguments *arguments, const Target *target, const char *device) {
    Arena *arena = &arguments->arena;
    ShipOrder order = {.target = target, .release = 1};
    Error error;
    if (!open_folder(arguments, &order, &error) ||
        !target_require(target, NEED_FOR_RUN | NEED_FOR_GAME, arena, &error) ||
        (target->kind == TARGET_ANDROID && !(device = adb_choose(device, arena, &error))))
        return command_failed(&error);
    order.out = text_format(arena, "%s/" HOST_OWN_FOLDER "/%s", order.project.root, target->name);
    Shipped shipped;
    if (!make(&order, arena, &shipped)) return STATUS_FAULT;
    bool succeeded = target->kind == TARGET_ANDROID ? adb_play(device, &shipped, arena, &error)
                     : target->kind == TARGET_WEB   ? preview_serve(order.out, &error)
                                                    : play_with_wine(shipped.path, &error);
    return succeeded ? STATUS_DONE : command_failed(&error);
}

const Command command_build = {
    .name = "build",
    .operand = "[DIR]",
    .summary = "Make a game into a program, a web page or an Android package.",
    .example = "pawl build examples/pong --target web -o site",
    .options =
        {
            [TARGET] = {"--target", TARGET_NAMES, "desktop if omitted"},
            [OUT] = {"-o", "DIR", "where to write it; the project's folder in dev if omitted"},
            [CHANNELS] = CHANNELS_OPTION,
            [BRIDGE] = {"--bridge", NULL, "keep the Bridge, so that the game takes --bridge PORT"},
            [WHOLE] = {"--whole", NULL,
                       "give a page all of the engine, not only what the game uses"},
            [NATIVE] = {"--native", NULL, "compile its scripts to machine code"},
            [ID] = {"--id", "ID", "like org.example.game; names the app and its saves"},
            [RELEASE] = {"--release", "N", "its number, which must rise for Android to update it"},
        },
    .perform = perform,
};
