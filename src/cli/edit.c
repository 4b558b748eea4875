// `pawl edit`: opens a project in the editor.
#include "cli/command.h"
#include "cli/project.h"
#include "editor/hooks.h"
#include "platform/files.h"

enum { HEADLESS, BRIDGE, SIZE, SCALE };
enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720, LARGEST_SCALE = 4 };

static Status edit(Arguments *arguments) {
    HostOptions options = host_default_options();
    int width = USUAL_WIDTH, height = USUAL_HEIGHT;
    uint64_t port = 0, scale = 1;
    Status status = command_read_size(arguments, SIZE, &width, &height);
    if (!status) status = command_read_number(arguments, BRIDGE, 1, UINT16_MAX, &port);
    if (!status) status = command_read_number(arguments, SCALE, 1, LARGEST_SCALE, &scale);
    if (status != STATUS_DONE) return status;
    options.headless = arguments->values[HEADLESS];
    if (options.headless && !port)
        return command_misused(arguments->command,
                               "with --headless, nothing could work the editor; add --bridge PORT");
    if (!options.headless && arguments->values[SCALE])
        return command_misused(arguments->command,
                               "a window has its display's scale; --scale is for --headless");
    if (!project_open_for_host(arguments, &options)) return STATUS_FAULT;
    if (options.project.is_packed)
        return command_misused(arguments->command,
                               "a pack cannot be edited; give the project's folder");
    options.title = text_format(&arguments->arena, "%s - Pawl", options.title);
    options.width = width, options.height = height, options.scale = (int)scale;
    options.bridge_port = (int)port;
    options.is_driven = port;
    options.is_watched = options.is_edited = options.survives_errors = true;
    options.panels = &editor_hooks;
    options.saves = path_join(&arguments->arena, options.root, HOST_OWN_FOLDER "/saves");
    return host_play(&options) ? STATUS_DONE : STATUS_FAULT;
}

const Command command_edit = {
    .name = "edit",
    .operand = "[DIR]",
    .summary = "Compose a project's scenes, and inspect it as it runs.",
    .example = "pawl edit examples/flappy",
    .options =
        {
            [HEADLESS] = {"--headless", NULL, "open no window; it needs --bridge", "HEADLESS"},
            [BRIDGE] = {"--bridge", "PORT", "let a program drive the editor on 127.0.0.1",
                        "BRIDGE"},
            [SIZE] = {"--size", "WxH", "the size of the window; 1280x720 if omitted"},
            [SCALE] = {"--scale", "N", "headless screenshots get N pixels for each logical one"},
        },
    .perform = edit,
};
