// The canvas player: a movie's simulation and its shapes as a word stream, with no renderer, UI or
// sound. movie.js owns the loop and the keys. A movie that needs more is handed to the full engine.
#include <math.h>
#include <stdio.h>

#include "host/host.h"
#include "host/pacer.h"
#include "host/time/keyframes.h"
#include "paint/stream.h"
#include "paint/whole.h"
#include "platform/clock.h"
#include "platform/web/memory.h"
#include "runtime/shipped.h"

enum { KEYFRAME_BUDGET = 32 << 20, LONGEST_SKIP = 600 /* seconds */ };

typedef struct Movie {
    Arena arena;
    Sim *sim;
    Version *version;
    Keyframes keyframes;
    Pacer pacer;
    Frame frame;
    PaintList list;
    Buffer snapshot, stream;
    bool needs_engine;
    double figures[5];
} Movie;

static SceneMovie scene_of(const Movie *self) {
    return captured_scene(sim_scene(self->sim))->movie;
}

static void keep(Movie *self) {
    sim_snapshot(self->sim, &self->snapshot);
    uint64_t step = sim_step_count(self->sim);
    keyframes_add(&self->keyframes, (Keyframe){step, .version = self->version, .origin = step == 0},
                  buffer_view(&self->snapshot));
}

static void notice_needs(Movie *self) {
    self->needs_engine |= sim_commands(self->sim)->count || sim_speakers(self->sim)->count;
}

// The engine is also what shows a panic.
static void step(Movie *self) {
    Error error;
    if (self->needs_engine || (self->needs_engine = !sim_step(self->sim, &(InputState){0}, &error)))
        return;
    notice_needs(self);
    if (sim_step_count(self->sim) >=
        ARRAY_LAST(self->keyframes.list).step + (uint64_t)sim_rate(self->sim))
        keep(self);
}

// Returns NULL for a movie that the engine must play, or whose fault it must explain.
PAGE_EXPORT(open) Movie *export_open(const char *file, size_t size, uint32_t seed) {
    Movie *self = memory_allocate(sizeof *self);
    Cargo cargo;
    Project project;
    Error error;
    ErrorList errors = {0};
    if (!shipped_open((Text){file, size}, &self->arena, &cargo, &project, &error)) return NULL;
    Game *game = game_compile(project, GAME_PLAYABLE, &errors);
    if (!game ||
        !(self->sim = sim_create(&(SimDesc){game, assets_create(project.files), seed}, &error)))
        return NULL;
    self->version = version_create(game);
    self->keyframes.budget = KEYFRAME_BUDGET;
    self->pacer.rate = sim_rate(self->sim);
    notice_needs(self);
    keep(self);
    return self;
}

// Takes the steps that are due. If `is_playing` is false, the time since the last call is dropped.
PAGE_EXPORT(advance) void export_advance(Movie *self, bool is_playing) {
    double now = clock_seconds();
    if (!is_playing) self->pacer.last = now;
    for (int steps = pacer_advance(&self->pacer, now); steps > 0; steps--) step(self);
}

PAGE_EXPORT(forward) void export_forward(Movie *self) { step(self); }

PAGE_EXPORT(back) void export_back(Movie *self) {
    uint64_t now = sim_step_count(self->sim);
    if (now <= self->keyframes.list.items[0].step) return;
    while (ARRAY_LAST(self->keyframes.list).step >= now)
        keyframes_truncate(&self->keyframes, self->keyframes.list.count - 1);
    Error error;
    Text snapshot = keyframes_snapshot(&self->keyframes, &ARRAY_LAST(self->keyframes.list));
    self->needs_engine |= !sim_restore(self->sim, snapshot, &error);
    sim_set_quiet(self->sim, true);
    while (!self->needs_engine && sim_step_count(self->sim) + 1 < now) step(self);
    sim_set_quiet(self->sim, false);
}

PAGE_EXPORT(skip) void export_skip(Movie *self) {
    SceneMovie movie = scene_of(self);
    bool ends_at_scene = !(movie.skip > 0) && movie.scenes > 1;
    double seconds = movie.skip > 0  ? MIN(movie.skip, LONGEST_SKIP)
                     : ends_at_scene ? LONGEST_SKIP
                                     : 1;
    for (long left = MAX(lround(seconds * sim_rate(self->sim)), 1); left > 0; left--) {
        step(self);
        if (ends_at_scene && scene_of(self).scene != movie.scene) break;
    }
}

// Returns the stream's address and size, or NULL once the movie needs the engine.
PAGE_EXPORT(paint)
const Buffer *export_paint(Movie *self, int width, int height, double scale, bool is_blended) {
    Frame *frame = &self->frame;
    const Settings *settings = &sim_game(self->sim)->settings;
    HostOptions usual = host_default_options();
    fflush(stdout);
    frame_build(frame, sim_previous_scene(self->sim), sim_scene(self->sim),
                is_blended ? self->pacer.alpha : 1);
    if (self->needs_engine || paint_needs_renderer(frame) || frame->ui.type != SCENE_NIL)
        return NULL;
    if (!(frame->canvas.size.x > 0))
        frame->canvas.size = settings->width ? (Vector2){settings->width, settings->height}
                                             : (Vector2){usual.width, usual.height};
    paint_list_begin(&self->list, frame, width, height, scale);
    paint_list_add_bars(&self->list, frame);
    paint_list_add(&self->list, frame, frame->backdrop);
    paint_list_add(&self->list, frame, frame->shapes);
    paint_stream_write(&self->list, &self->stream);
    return &self->stream;
}

// The step, the rate, the movie's own clock, its scene and their count.
PAGE_EXPORT(figures) const double *export_figures(Movie *self) {
    SceneMovie movie = scene_of(self);
    const double all[] = {(double)sim_step_count(self->sim), sim_rate(self->sim), movie.clock,
                          (double)movie.scene, (double)movie.scenes};
    return memcpy(self->figures, all, sizeof all);
}
