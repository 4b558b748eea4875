// Feeds the Conductor from a run, and finds someone to render.
#include "host/hearing.h"

#include "host/run.h"

static void render(void *mixer, float *out, uint32_t frames) { mixer_render(mixer, out, frames); }

static bool has_device(const Hearing *self) { return self->out && audio_out_is_open(self->out); }

static void attend_device(Run *run) {
    Error error;
    if (audio_out_attend(run->hearing.out, &error)) return;
    error_set(&error, "the game goes on without sound: %s", error.cause);
    run_report(run, "note", &error);
}

static void set_up(Run *run) {
    Hearing *self = &run->hearing;
    self->conductor = memory_allocate(sizeof *self->conductor);
    self->conductor->mixer = mixer_create((MixerDesc){0});
    self->conductor->assets = run->screen.assets;
    if (!run->screen.window) return;
    self->out = audio_out_create((AudioOutDesc){MIXER_USUAL_RATE, render, self->conductor->mixer});
    attend_device(run);
}

static double speed_of(const Run *run) {
    return run->player.is_paused || run->errors.count ? 0 : player_speed(&run->player);
}

static void follow(Run *run, CueList plays) {
    const Sim *sim = run->timeline->sim;
    run->hearing.speed = speed_of(run);
    conductor_follow(run->hearing.conductor, &(Beat){sim_scene(sim), sim_speakers(sim), plays.items,
                                                     plays.count, run->hearing.speed});
}

// Renders up to the next step, which in slow motion is further off.
static void render_step(Run *run) {
    Hearing *self = &run->hearing;
    uint64_t now = run_now(run), rate = (uint64_t)run_rate(run);
    uint32_t frames = (uint32_t)(hearing_frame_of(now + 1, rate) - hearing_frame_of(now, rate))
                      << run->player.slowness;
    ARRAY_RESERVE(self->samples, 2 * frames);
    self->samples.count = 2 * frames;
    mixer_render(self->conductor->mixer, self->samples.items, frames);
}

static void hear(Run *run, CueList plays) {
    const HostOptions *options = run->options;
    if (options->headless && !options->is_driven && !options->keeps_sound) return;
    if (!run->hearing.conductor) {
        if (plays.count == 0 && sim_speakers(run->timeline->sim)->count == 0) return;
        set_up(run);
    }
    follow(run, plays);
    if (!has_device(&run->hearing)) render_step(run);
}

void hearing_step(Run *run) { hear(run, *sim_plays(run->timeline->sim)); }

void hearing_jump(Run *run) {
    if (run->hearing.conductor) conductor_stop_all(run->hearing.conductor);
    hear(run, (CueList){0});
}

void hearing_attend(Run *run) {
    if (!run->hearing.out) return;
    attend_device(run);
    if (run->timeline && speed_of(run) != run->hearing.speed) follow(run, (CueList){0});
}

void hearing_close(Hearing *self) {
    audio_out_destroy(self->out);
    if (self->conductor) mixer_destroy(self->conductor->mixer);
    memory_free(self->conductor);
    ARRAY_FREE(self->samples);
    *self = (Hearing){0};
}
