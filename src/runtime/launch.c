// A shipped game's options, which are those of `pawl run` that a player or a test can use.
#include "runtime/launch.h"

#include <stdio.h>

#include "base/number.h"
#include "platform/clock.h"
#include "platform/system.h"
#include "runtime/shipped.h"

enum {
    HEADLESS,
    HASH,
    HELP,
    STEPS,
    FRAMES,
    SEED,
    BRIDGE,
    SIZE,
    SCREENSHOT,
    RECORD,
    REPLAY,
    SAVES,
    OPTION_COUNT
};

static const struct {
    const char *name, *value, *help;
} known[OPTION_COUNT] = {
    [HEADLESS] = {"--headless", NULL, "open no window, and step as fast as possible"},
    [HASH] = {"--hash", NULL, "print the hash of the last state"},
    [HELP] = {"--help", NULL, "print this"},
    [STEPS] = {"--steps", "N", "end after N steps"},
    [FRAMES] = {"--frames", "N", "end after N frames"},
    [SEED] = {"--seed", "N", "the random seed"},
    [BRIDGE] = {"--bridge", "PORT", "let a program drive the game, if it was built to allow that"},
    [SIZE] = {"--size", "WxH", "the size of the window"},
    [SCREENSHOT] = {"--screenshot", "F.png", "save the last picture"},
    [RECORD] = {"--record", "F", "write a replay, to send with a bug report"},
    [REPLAY] = {"--replay", "F", "play a replay"},
    [SAVES] = {"--saves", "DIR", "keep saves there"},
};

static bool read_words(char **words, const char *values[OPTION_COUNT], Error *error) {
    for (; *words; words++) {
        Text name = {*words, strcspn(*words, "=")};
        int option = 0;
        while (option < OPTION_COUNT && !text_is(name, known[option].name)) option++;
        if (option == OPTION_COUNT) return error_set(error, "unknown option %s", *words);
        if (!known[option].value && name.data[name.size])
            return error_set(error, "%s takes no value", known[option].name);
        values[option] = !known[option].value   ? ""
                         : name.data[name.size] ? name.data + name.size + 1
                                                : *++words;
        if (!values[option]) return error_set(error, "%s needs a value", known[option].name);
    }
    return true;
}

static bool is_number(Text text, uint64_t least, uint64_t most, uint64_t *number) {
    return number_parse_unsigned(text, number) == NUMBER_OK && *number >= least && *number <= most;
}

static bool read_number(const char **values, int option, uint64_t least, uint64_t most,
                        uint64_t *number, Error *error) {
    return !values[option] || is_number(text_of(values[option]), least, most, number) ||
           error_set(error, "%s cannot be \"%s\"", known[option].name, values[option]);
}

static bool read_size(const char *size, HostOptions *options, Error *error) {
    if (!size) return true;
    const char *cross = strpbrk(size, "xX");
    uint64_t width, height;
    if (!cross || !is_number((Text){size, (size_t)(cross - size)}, 1, VIEWPORT_LIMIT, &width) ||
        !is_number(text_of(cross + 1), 1, VIEWPORT_LIMIT, &height))
        return error_set(error, "--size must be like 1280x720, not \"%s\"", size);
    options->width = (int)width;
    options->height = (int)height;
    return true;
}

static bool read_options(const char **values, HostOptions *options, Error *error) {
    options->headless = values[HEADLESS];
    options->prints_hash = values[HASH];
    options->screenshot = values[SCREENSHOT];
    options->record = values[RECORD];
    options->replay = values[REPLAY];
    options->is_driven = values[BRIDGE];
    if (values[SAVES]) options->saves = values[SAVES];
    if (!options->headless && !options->is_driven) options->seed = clock_fresh_seed();
    if (options->headless && (options->screenshot || options->prints_hash) && !options->replay &&
        !options->is_driven && !values[FRAMES])
        options->step_limit = 0;
    uint64_t port = 0;
    bool succeeded = read_number(values, STEPS, 0, INT64_MAX, &options->step_limit, error) &&
                     read_number(values, FRAMES, 1, INT64_MAX, &options->frame_limit, error) &&
                     read_number(values, SEED, 0, UINT64_MAX, &options->seed, error) &&
                     read_number(values, BRIDGE, 1, UINT16_MAX, &port, error) &&
                     read_size(values[SIZE], options, error);
    options->bridge_port = (int)port;
    return succeeded;
}

static void print_help(const char *title) {
    printf("%s, made with Pawl " PAWL_VERSION ".\n\n", title);
    for (int i = 0; i < OPTION_COUNT; i++)
        printf("  %s %-*s %s\n", known[i].name, 19 - (int)strlen(known[i].name),
               known[i].value ? known[i].value : "", known[i].help);
}

static bool open_game(Launch *launch, Text file, const char *data_folder, Error *error) {
    HostOptions *options = &launch->options;
    Cargo cargo;
    *options = host_default_options();
    if (!shipped_open(file, &launch->arena, &cargo, &options->project, error)) return false;
    renderer_offer_plugins(&options->project.plugins, &launch->arena);
    Settings settings = game_settings(options->project, &launch->arena);
    options->is_shipped = true;
    options->title = settings.title ? settings.title : cargo.name;
    options->rate = (uint64_t)settings.rate;
    options->is_movie = settings.is_movie;
    options->width = settings.width ? settings.width : options->width;
    options->height = settings.height ? settings.height : options->height;
    if (data_folder)
        options->saves = text_format(&launch->arena, "%s%spawl/%s/saves", data_folder,
                                     *data_folder ? "/" : "", cargo.id);
    return true;
}

LaunchStatus launch_prepare(Launch *launch, Text file, char **words, const char *data_folder) {
    Error error;
    if (!open_game(launch, file, data_folder, &error)) {
        error_print(&error);
        system_alert("Pawl", &error);
        return LAUNCH_FAULT;
    }
    const char *values[OPTION_COUNT] = {0};
    if (!read_words(words, values, &error) || !read_options(values, &launch->options, &error)) {
        fprintf(stderr, "%s; see --help\n", error.cause);
        return LAUNCH_USAGE;
    }
    if (values[HELP]) print_help(launch->options.title);
    return values[HELP] ? LAUNCH_DONE : LAUNCH_READY;
}

LaunchStatus launch_play(Launch *launch) {
    bool succeeded = host_play(&launch->options);
    return fflush(stdout) == 0 && succeeded ? LAUNCH_DONE : LAUNCH_FAULT;
}

void launch_resume(Launch *launch) { launch->run.player.pacer.last = clock_seconds(); }

void launch_lose_graphics(Launch *launch) {
    Screen *screen = &launch->run.screen;
    if (screen->renderer) renderer_destroy(screen->renderer);
    screen->renderer = NULL;
}

void launch_regain_graphics(Launch *launch) {
    Screen *screen = &launch->run.screen;
    Error error;
    screen->renderer = renderer_create(window_loader(screen->window), screen->assets, &error);
    if (!screen->renderer) run_fail(&launch->run, &error);
    launch->run.is_over |= !screen->renderer;
    launch_resume(launch);
}
