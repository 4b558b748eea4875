// Steps a run to each frame's time, draws it, and hands it to a GIF, to ffmpeg or to a folder.
// Sound is made in a run of its own.
#include "host/film/film.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "host/film/gif.h"
#include "host/film/sound_track.h"
#include "host/run.h"
#include "paint/svg.h"
#include "platform/files.h"
#include "platform/process.h"

enum { PALETTE_SAMPLES = 16, BAR_WIDTH = 30, USUAL_SECONDS = 5, LONGEST_SECONDS = 86400 };

typedef struct Film {
    const FilmOptions *options;
    HostOptions host;
    Run run;
    Arena arena;
    uint64_t first, end;             // the run's steps
    uint64_t first_frame, end_frame; // those to be filmed
    Gif gif;
    Child encoder;
    const char *partial; // where ffmpeg writes
    const char *track;   // the sound that it reads, if any
    Buffer wav, svg;
} Film;

// The first frame at or after a step.
static uint64_t frame_from(const Film *self, uint64_t step) {
    return (step * self->options->fps + self->options->host.rate - 1) / self->options->host.rate;
}

static void open_run(Film *self) {
    const FilmOptions *options = self->options;
    run_open(&self->run, &self->host);
    self->run.screen.viewport = (Viewport){
        (int)MAX(lround(options->host.width * options->scale), 1),
        (int)MAX(lround(options->host.height * options->scale), 1), (float)options->scale};
}

// A run that is played twice speaks only the second time.
static void play_again(Film *self) {
    run_close(&self->run);
    self->host.reports_nothing = self->host.keeps_sound = false;
    open_run(self);
}

// False if the run ends first. A frame between two steps blends them.
static bool reach_frame(Film *self, uint64_t frame, double *alpha) {
    uint64_t fps = self->options->fps, rate = self->options->host.rate;
    uint64_t step = (frame * rate + fps - 1) / fps;
    while (run_now(&self->run) < step && run_can_step(&self->run)) run_step(&self->run);
    *alpha = 1 - (double)(step * fps - frame * rate) / (double)fps;
    return run_now(&self->run) == step && self->run.errors.count == 0;
}

static bool draw(Film *self, double alpha, Error *error) {
    Run *run = &self->run;
    const Frame *frame = run_blend(run, alpha);
    if (self->options->kind != FILM_SVG && self->options->kind != FILM_SVG_FRAMES)
        return screen_capture(&run->screen, frame, error);
    self->svg.size = 0;
    paint_svg_write(screen_list(&run->screen, frame), &self->svg);
    return true;
}

// The samples span the whole run, so every range of it gets the same palette.
static bool choose_palette(Film *self, Error *error) {
    uint64_t first = frame_from(self, self->first), count = frame_from(self, self->end) - first;
    uint64_t samples = MIN(count, PALETTE_SAMPLES);
    double alpha = 1;
    for (uint64_t i = 0; i < samples; i++) {
        if (!reach_frame(self, first + (2 * i + 1) * count / (2 * samples), &alpha) && i > 0) break;
        if (!draw(self, alpha, error)) return false;
        palette_sample(&self->gif.palette, &self->run.screen.picture);
    }
    palette_choose(&self->gif.palette);
    play_again(self);
    return true;
}

// Every range of a run that makes any sound gets a track, so that they can be joined.
static bool write_track(Film *self, Error *error) {
    uint64_t fps = self->options->fps;
    if (!sound_track_make(&self->run, hearing_frame_of(self->first_frame, fps),
                          hearing_frame_of(self->end_frame, fps), &self->wav, error))
        return false;
    Run *run = &self->run;
    while (!run->hearing.conductor && run_now(run) < self->end && run_can_step(run)) run_step(run);
    bool has_sound = run->hearing.conductor;
    play_again(self);
    if (!has_sound) return true;
    self->track = text_format(&self->arena, "%s.partial.wav", self->options->path);
    return file_write(self->track, buffer_view(&self->wav), error) ||
           error_set(error, "cannot write \"%s\": %s", self->track, error->cause);
}

static bool start_encoder(Film *self, Error *error) {
    Viewport viewport = self->run.screen.viewport;
    const char *size = text_format(&self->arena, "%dx%d", viewport.width, viewport.height);
    const char *rate = text_format(&self->arena, "%" PRIu64, self->options->fps);
    self->partial = text_format(&self->arena, "%s.partial", self->options->path);
    // clang-format off
    const char *pictures[] = {
        "ffmpeg", "-loglevel", "error", "-y",
        "-f", "rawvideo", "-pixel_format", "rgba", "-video_size", size, "-framerate", rate, "-i", "-"};
    const char *sound[] = {
        "-i", text_format(&self->arena, "file:%s", self->track ? self->track : ""), "-b:a", "192k"};
    const char *output[] = {
        "-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709", "-pix_fmt", "yuv420p",
        "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1",
        "-crf", "18", "-movflags", "+faststart",
        "-f", "mp4", text_format(&self->arena, "file:%s", self->partial), NULL};
    // clang-format on
    const char *words[COUNT_OF(pictures) + COUNT_OF(sound) + COUNT_OF(output)];
    memcpy(words, pictures, sizeof pictures);
    memcpy(words + COUNT_OF(pictures), sound, sizeof sound);
    memcpy(words + COUNT_OF(pictures) + (self->track ? COUNT_OF(sound) : 0), output, sizeof output);
    return child_start(words, &self->encoder, error) ||
           error_set(error,
                     "an MP4 needs ffmpeg, which did not start (%s); install it, or film a .gif",
                     error->cause);
}

// A film can take minutes, so a mistyped folder is refused first.
static bool has_folder(Film *self, Error *error) {
    const char *path = self->options->path, *slash = strrchr(path, '/');
    const char *folder =
        slash ? text_copy(&self->arena, (Text){path, (size_t)(slash + 1 - path)}) : ".";
    return path_kind(folder) == PATH_FOLDER ||
           error_set(error, "cannot write \"%s\": there is no folder \"%s\"", path, folder);
}

static bool begin(Film *self, Error *error) {
    const FilmOptions *options = self->options;
    self->first_frame = frame_from(self, MIN(MAX(options->from, self->first), self->end));
    self->end_frame = frame_from(self, MIN(options->to, self->end));
    if (self->first_frame >= self->end_frame)
        return error_set(error,
                         "there is no frame to film: the run has steps %" PRIu64 " to %" PRIu64,
                         self->first, self->end);
    switch (options->kind) {
    case FILM_GIF: return has_folder(self, error) && choose_palette(self, error);
    case FILM_MP4:
        return has_folder(self, error) && write_track(self, error) && start_encoder(self, error);
    case FILM_SVG: return has_folder(self, error);
    default: return folder_create(options->path, error);
    }
}

static bool keep_frame(Film *self, uint64_t frame, Error *error) {
    const FilmOptions *options = self->options;
    Screen *screen = &self->run.screen;
    if (options->kind == FILM_MP4)
        return child_feed(&self->encoder, buffer_view(&screen->picture.pixels)) ||
               error_set(error, "ffmpeg failed");
    if (options->kind == FILM_GIF) {
        gif_add(&self->gif, &screen->picture,
                (int)((frame + 1) * 100 / options->fps - frame * 100 / options->fps));
        return true;
    }
    if (options->kind == FILM_SVG) return file_write(options->path, buffer_view(&self->svg), error);
    bool is_png = options->kind == FILM_FRAMES;
    screen->png.size = 0;
    if (is_png) picture_encode_png(&screen->picture, &screen->png);
    return file_write(text_format(&self->arena, "%s/%s%06" PRIu64 ".%s", options->path,
                                  options->stem, frame, is_png ? "png" : "svg"),
                      buffer_view(is_png ? &screen->png : &self->svg), error);
}

// A log gets a line for each tenth, in place of a bar that moves.
static void show_progress(uint64_t done, uint64_t total) {
    bool is_live = standard_error_is_terminal();
    if (!is_live && done * 10 / total == (done - 1) * 10 / total) return;
    char bar[BAR_WIDTH + 1] = {0};
    for (uint64_t i = 0; i < BAR_WIDTH; i++) bar[i] = i < done * BAR_WIDTH / total ? '#' : '.';
    fprintf(stderr, "%s[%s] %3" PRIu64 "%%  frame %" PRIu64 " of %" PRIu64 "%s",
            is_live ? "\r" : "", bar, done * 100 / total, done, total,
            is_live && done < total ? "" : "\n");
}

static bool shoot(Film *self, Error *error) {
    uint64_t frame = self->first_frame;
    for (double alpha; frame < self->end_frame && reach_frame(self, frame, &alpha); frame++) {
        if (!draw(self, alpha, error) || !keep_frame(self, frame, error)) return false;
        show_progress(frame + 1 - self->first_frame, self->end_frame - self->first_frame);
    }
    return frame > self->first_frame ||
           error_set(error, "the game ended before the first frame to film");
}

static bool finish(Film *self, bool is_whole, Error *error) {
    const char *path = self->options->path;
    if (self->options->kind == FILM_GIF)
        return is_whole && file_write(path, gif_finish(&self->gif), error);
    if (self->options->kind != FILM_MP4) return is_whole;
    if (child_finish(&self->encoder) && is_whole && rename(self->partial, path) == 0) return true;
    remove(self->partial);
    return is_whole && error_set(error, "ffmpeg could not write \"%s\"", path);
}

static bool record_sound(Film *self, Error *error) {
    const FilmOptions *options = self->options;
    uint64_t from = MAX(options->from, self->first), to = MIN(options->to, self->end);
    if (from >= to)
        return error_set(error,
                         "there is no sound to keep: the run has steps %" PRIu64 " to %" PRIu64,
                         self->first, self->end);
    return has_folder(self, error) &&
           sound_track_make(&self->run, hearing_frame_of(from, options->host.rate),
                            hearing_frame_of(to, options->host.rate), &self->wav, error) &&
           (file_write(options->path, buffer_view(&self->wav), error) ||
            error_set(error, "cannot write \"%s\": %s", options->path, error->cause));
}

static uint64_t length_of(const Film *self) {
    const FilmOptions *options = self->options;
    if (options->steps) return options->steps;
    double seconds = captured_scene(run_scene(&self->run))->movie.length;
    seconds = seconds > 0 ? MIN(seconds, LONGEST_SECONDS) : USUAL_SECONDS;
    uint64_t steps = (uint64_t)llround(seconds * (double)options->host.rate);
    return MAX(steps, options->to == HOST_NO_LIMIT ? 1 : options->to);
}

static bool make(Film *self, Error *error) {
    self->first = run_now(&self->run);
    self->end = self->host.replay ? self->run.replay.last_step : length_of(self);
    if (self->options->kind == FILM_WAV) return record_sound(self, error);
    return begin(self, error) && finish(self, shoot(self, error), error);
}

bool film_make(const FilmOptions *options) {
    Film self = {options, options->host};
    Error error;
    self.host.reports_nothing = options->kind == FILM_GIF || options->kind == FILM_MP4;
    self.host.keeps_sound = options->kind == FILM_WAV || options->kind == FILM_MP4;
    open_run(&self);
    if (self.host.reports_nothing)
        ARRAY_EACH (each, self.run.errors) error_print(each);
    bool succeeded = self.run.errors.count == 0;
    if (succeeded && !make(&self, &error)) {
        if (self.host.reports_nothing)
            ARRAY_EACH (each, self.run.errors) error_print(each);
        error_print(&error);
        succeeded = false;
    }
    self.run.has_diverged = false; // a game that has changed since is still worth filming
    succeeded &= self.run.errors.count == 0;
    run_close(&self.run);
    if (self.track) remove(self.track);
    buffer_free(&self.wav);
    buffer_free(&self.svg);
    gif_free(&self.gif);
    arena_free(&self.arena);
    return succeeded;
}
