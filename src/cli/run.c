// `pawl run`: plays a game.
#include "cli/build.h"
#include "cli/project.h"
#include "editor/hooks.h"
#include "host/host.h"
#include "platform/clock.h"
#include "platform/files.h"

enum {
    HEADLESS,
    STEPS,
    FRAMES,
    SCREENSHOT,
    SIZE,
    PAINTER,
    BRIDGE,
    SEED,
    RECORD,
    REPLAY,
    HASH,
    SAVES,
    TIMELINE,
    PROFILE,
    TARGET,
    DEVICE
};

static Status read_options(Arguments *arguments, HostOptions *options) {
    *options = host_default_options();
    options->headless = arguments->values[HEADLESS];
    options->screenshot = arguments->values[SCREENSHOT];
    options->replay = arguments->values[REPLAY];
    options->record = arguments->values[RECORD];
    options->saves = arguments->values[SAVES];
    options->is_driven = arguments->values[BRIDGE];
    options->is_profiled = arguments->values[PROFILE];
    options->prints_hash = arguments->values[HASH];
    // A headless replay is a check of the code as it stands.
    options->is_watched = !options->headless || !options->replay || options->is_driven;
    if (options->replay && arguments->sources[SEED] && arguments->sources[SEED][0] == '-')
        return command_misused(arguments->command, "a replay has its own seed; leave out --seed");
    if (!options->headless && !arguments->values[BRIDGE]) options->seed = clock_fresh_seed();
    // Nothing else might end this run, and its point is the picture or the hash.
    if (options->headless && (options->screenshot || options->prints_hash) && !options->replay &&
        !arguments->values[BRIDGE] && !arguments->values[FRAMES])
        options->step_limit = 0;

    uint64_t port = 0, megabytes = 0;
    Status status = command_read_size(arguments, SIZE, &options->width, &options->height);
    if (!status) status = project_read_painter(arguments, PAINTER, &options->painter);
    if (!status) status = command_read_number(arguments, STEPS, 0, INT64_MAX, &options->step_limit);
    if (!status)
        status = command_read_number(arguments, FRAMES, 1, INT64_MAX, &options->frame_limit);
    if (!status) status = command_read_number(arguments, SEED, 0, UINT64_MAX, &options->seed);
    if (!status) status = command_read_number(arguments, BRIDGE, 1, UINT16_MAX, &port);
    if (!status) status = command_read_number(arguments, TIMELINE, 1, 2000, &megabytes);
    options->timeline_budget = (size_t)megabytes << 20;
    options->bridge_port = (int)port;
    return status;
}

// A game that is built for another target is played as its players would play it.
static Status run_elsewhere(Arguments *arguments, const Target *target) {
    for (int option = 0; option < TARGET; option++)
        if (arguments->sources[option] && arguments->sources[option][0] == '-')
            return command_misused(arguments->command, "%s is only for the desktop; leave it out",
                                   arguments->sources[option]);
    return build_and_play(arguments, target, arguments->values[DEVICE]);
}

static Status run(Arguments *arguments) {
    const Target *target;
    Status status = build_read_target(arguments, TARGET, &target);
    if (status != STATUS_DONE) return status;
    if (arguments->values[DEVICE] && target->kind != TARGET_ANDROID)
        return command_misused(arguments->command, "--device needs --target android");
    if (target->kind != TARGET_DESKTOP) return run_elsewhere(arguments, target);
    HostOptions options;
    status = read_options(arguments, &options);
    if (status != STATUS_DONE) return status;
    if (!project_open_for_host(arguments, &options)) return STATUS_FAULT;
    // No one could open it in a run that is neither seen nor driven.
    if (!options.project.is_packed && (!options.headless || options.is_driven) &&
        options.painter != PAINTER_CPU)
        options.panels = &editor_hooks;
    if (!options.saves)
        options.saves = path_join(&arguments->arena, options.root, HOST_OWN_FOLDER "/saves");
    return host_play(&options) ? STATUS_DONE : STATUS_FAULT;
}

const Command command_run = {
    .name = "run",
    .operand = "[DIR]",
    .summary = "Play the game in a folder, reloading it on each save.",
    .example = "pawl run examples/pong --headless --steps 600 --screenshot pong.png",
    .options =
        {
            [HEADLESS] = {"--headless", NULL, "open no window, and step as fast as possible",
                          "HEADLESS"},
            [STEPS] = {"--steps", "N", "end after N steps"},
            [FRAMES] = {"--frames", "N", "end after N frames", "EXIT_AFTER_FRAMES"},
            [SCREENSHOT] = {"--screenshot", "F.png", "save the last Scene as a picture"},
            [SIZE] = {"--size", "WxH",
                      "the size of the window or picture; else pawl.ron's, or 960x540"},
            [PAINTER] = PROJECT_PAINTER_OPTION,
            [BRIDGE] = {"--bridge", "PORT", "let a program drive the game on 127.0.0.1", "BRIDGE"},
            [SEED] = {"--seed", "N", "the random seed; 0 if headless or driven, else fresh",
                      "SEED"},
            [RECORD] = {"--record", "F", "write a replay of the run"},
            [REPLAY] = {"--replay", "F", "play a replay, and say where the game departs from it"},
            [HASH] = {"--hash", NULL, "print the hash of the last state"},
            [SAVES] = {"--saves", "DIR", "where the game's saves go; .pawl/saves if omitted"},
            [TIMELINE] = {"--timeline", "MB", "the memory for rewinding; 64 if omitted"},
            [PROFILE] = {"--profile", NULL, "print the time in each script function at the end"},
            [TARGET] = {"--target", TARGET_NAMES, "build it for that, and play the build"},
            [DEVICE] = {"--device", "D", "an Android device's serial, model or number in the list"},
        },
    .perform = run,
};
