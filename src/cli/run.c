// `pawl run`: plays a game.
#include "base/number.h"
#include "cli/command.h"
#include "cli/project.h"
#include "host/host.h"
#include "platform/clock.h"
#include "render/render.h"

enum { HEADLESS, STEPS, FRAMES, SCREENSHOT, SIZE, BRIDGE, SEED };

static bool read_side(Text text, int *side) {
    uint64_t number;
    if (number_parse_unsigned(text, &number) != NUMBER_OK || number < 1 || number > VIEWPORT_LIMIT)
        return false;
    *side = (int)number;
    return true;
}

static Status read_size(Arguments *arguments, HostOptions *options) {
    const char *size = arguments->values[SIZE], *cross = size ? strpbrk(size, "xX") : NULL;
    if (!size || (cross && read_side((Text){size, (size_t)(cross - size)}, &options->width) &&
                  read_side(text_of(cross + 1), &options->height)))
        return STATUS_DONE;
    return command_refuse_value(
        arguments, SIZE,
        text_format(&arguments->arena, "like 1280x720, each from 1 to %d", VIEWPORT_LIMIT));
}

static Status read_options(Arguments *arguments, HostOptions *options) {
    *options = (HostOptions){.headless = arguments->values[HEADLESS],
                             .width = 960,
                             .height = 540,
                             .step_limit = HOST_NO_LIMIT,
                             .frame_limit = HOST_NO_LIMIT,
                             .screenshot = arguments->values[SCREENSHOT]};
    if (!options->headless && !arguments->values[BRIDGE]) options->seed = clock_fresh_seed();
    // Nothing else might end this run, and its point is the picture.
    if (options->headless && options->screenshot && !arguments->values[BRIDGE] &&
        !arguments->values[FRAMES])
        options->step_limit = 0;

    uint64_t port = 0;
    Status status = read_size(arguments, options);
    if (!status) status = command_read_number(arguments, STEPS, 0, INT64_MAX, &options->step_limit);
    if (!status)
        status = command_read_number(arguments, FRAMES, 1, INT64_MAX, &options->frame_limit);
    if (!status) status = command_read_number(arguments, SEED, 0, UINT64_MAX, &options->seed);
    if (!status) status = command_read_number(arguments, BRIDGE, 1, UINT16_MAX, &port);
    options->bridge_port = (int)port;
    return status;
}

static Status run(Arguments *arguments) {
    HostOptions options;
    Status status = read_options(arguments, &options);
    if (status != STATUS_DONE) return status;
    Error error;
    if (!project_open(arguments->operand, &arguments->arena, &options.project, &options.root,
                      &error)) {
        error_print(&error);
        return STATUS_FAULT;
    }
    options.title = strrchr(options.root, '/') + 1;
    return host_play(&options) ? STATUS_DONE : STATUS_FAULT;
}

const Command command_run = {
    .name = "run",
    .operand = "[DIR]",
    .summary = "Play the game in a folder.",
    .example = "pawl run examples/pong --headless --steps 600 --screenshot pong.png",
    .options =
        {
            [HEADLESS] = {"--headless", NULL, "open no window, and step as fast as possible",
                          "HEADLESS"},
            [STEPS] = {"--steps", "N", "end after N steps"},
            [FRAMES] = {"--frames", "N", "end after N frames", "EXIT_AFTER_FRAMES"},
            [SCREENSHOT] = {"--screenshot", "F.png", "save the last Scene as a picture"},
            [SIZE] = {"--size", "WxH", "the size of the window or picture; 960x540 if omitted"},
            [BRIDGE] = {"--bridge", "PORT", "let a program drive the game on 127.0.0.1", "BRIDGE"},
            [SEED] = {"--seed", "N", "the random seed; 0 if headless or driven, else fresh",
                      "SEED"},
        },
    .perform = run,
};
