// `pawl record`: films a game.
#include <strings.h>

#include "base/number.h"
#include "cli/command.h"
#include "cli/project.h"
#include "host/film/film.h"
#include "platform/files.h"
#include "render/render.h"
#include "sim/sim.h"

enum { OUTPUT, REPLAY, FROM, TO, STEPS, FPS, SIZE, SCALE, PAINTER, SEED };
enum { MOST_STEPS = INT32_MAX, FASTEST_GIF = 50 };

static Status read_output(Arguments *arguments, FilmOptions *options) {
    const char *path = options->path = arguments->values[OUTPUT];
    if (!path)
        return command_misused(arguments->command, "record needs a file to write: -o film.gif");
    const char *name = path_name(path), *dot = strrchr(name, '.');
    options->kind = FILM_FRAMES;
    options->stem = "";
    if (!dot || path_kind(path) == PATH_FOLDER) return STATUS_DONE;
    if (strcasecmp(dot, ".gif") == 0) {
        options->kind = FILM_GIF;
    } else if (strcasecmp(dot, ".mp4") == 0) {
        options->kind = FILM_MP4;
    } else if (strcasecmp(dot, ".wav") == 0) {
        options->kind = FILM_WAV;
    } else if (strcasecmp(dot, ".svg") == 0 && !arguments->values[TO]) {
        options->kind = FILM_SVG;
    } else if (strcasecmp(dot, ".png") == 0 || strcasecmp(dot, ".svg") == 0) {
        if (strcasecmp(dot, ".svg") == 0) options->kind = FILM_SVG_FRAMES;
        options->stem = text_format(&arguments->arena, "%.*s-", (int)(dot - name), name);
        options->path =
            name > path ? text_copy(&arguments->arena, (Text){path, (size_t)(name - path)}) : ".";
    } else {
        return command_refuse_value(arguments, OUTPUT,
                                    "a .gif, .mp4, .wav, .png or .svg, or a folder for frames");
    }
    return STATUS_DONE;
}

static Status read_scale(Arguments *arguments, FilmOptions *options) {
    const char *scale = arguments->values[SCALE];
    if (!scale ||
        (number_parse(text_of(scale), 64, &options->scale) == NUMBER_OK && options->scale >= 0.1 &&
         options->scale * MAX(options->host.width, options->host.height) <= VIEWPORT_LIMIT))
        return STATUS_DONE;
    return command_refuse_value(arguments, SCALE,
                                "0.1 or more, and give at most 8192 pixels a side");
}

static Status read_options(Arguments *arguments, FilmOptions *options) {
    HostOptions *host = &options->host;
    Status status = read_output(arguments, options);
    bool is_gif = options->kind == FILM_GIF;
    options->fps = is_gif ? 25 : options->kind == FILM_MP4 ? 60 : 30;
    if (!status)
        status = command_read_number(arguments, FPS, 1, is_gif ? FASTEST_GIF : 240, &options->fps);
    if (!status) status = command_read_number(arguments, FROM, 0, MOST_STEPS, &options->from);
    if (!status)
        status = command_read_number(arguments, TO, options->from + 1, MOST_STEPS, &options->to);
    if (!status) status = command_read_number(arguments, STEPS, 1, MOST_STEPS, &options->steps);
    if (!status) status = command_read_number(arguments, SEED, 0, UINT64_MAX, &host->seed);
    if (!status) status = command_read_size(arguments, SIZE, &host->width, &host->height);
    if (!status) status = project_read_painter(arguments, PAINTER, &host->painter);
    if (!status) status = read_scale(arguments, options);
    if (!status && host->replay && (arguments->values[SEED] || arguments->values[STEPS]))
        return command_misused(arguments->command,
                               "a replay has its own seed and length; use --to to end sooner");
    return status;
}

static Status record(Arguments *arguments) {
    FilmOptions options = {host_default_options(), .to = HOST_NO_LIMIT, .scale = 1};
    options.host.headless = options.host.is_silent = true;
    options.host.replay = arguments->values[REPLAY];
    Status status = read_options(arguments, &options);
    if (status != STATUS_DONE) return status;
    if (!project_open_for_host(arguments, &options.host)) return STATUS_FAULT;
    if (options.host.is_movie && !arguments->values[FPS] && options.kind != FILM_GIF)
        options.fps = options.host.rate;
    if (options.kind == FILM_SVG) {
        options.fps = options.host.rate;
        options.to = options.from + 1;
    }
    return film_make(&options) ? STATUS_DONE : STATUS_FAULT;
}

const Command command_record = {
    .name = "record",
    .operand = "[DIR]",
    .summary = "Film a game as a GIF, an MP4, or PNG or SVG frames, or record its sound.",
    .example = "pawl record examples/pong --replay match.replay -o pong.gif --scale 0.5",
    .options =
        {
            [OUTPUT] =
                {"-o", "F",
                 "a .gif, an .mp4, a .wav, an .svg of one frame, or a folder for PNG frames"},
            [REPLAY] = {"--replay", "F", "the replay to film; with none, no key is pressed"},
            [FROM] = {"--from", "N", "start at step N"},
            [TO] = {"--to", "N", "end just before step N"},
            [STEPS] = {"--steps", "N",
                       "the length of a run with no replay; else a movie's Length, or 5 s"},
            [FPS] = {"--fps", "N",
                     "frames a second: 25 in a GIF; else a movie's rate, 60 in an MP4, or 30"},
            [SIZE] = {"--size", "WxH",
                      "the size of the window that is filmed; else pawl.ron's, or 960x540"},
            [SCALE] = {"--scale", "X", "pixels in the film to one of the window's; 1 if omitted"},
            [PAINTER] = PROJECT_PAINTER_OPTION,
            [SEED] = {"--seed", "N", "the random seed of a run with no replay; 0 if omitted"},
        },
    .perform = record,
};
