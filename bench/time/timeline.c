// What time travel costs inside the process: snapshots, seeking and recording.
#include <stdio.h>
#include <stdlib.h>

#include "host/time/timeline.h"
#include "platform/clock.h"
#include "rig.h"
#include "sim/state/save.h"

enum { TEN_MINUTES = 10 * 60 * SIM_STEP_RATE, SEEKS = 300, BATCH = 240 };

// A player who changes key four times a second, and starts a new match whenever one ends.
static void press_keys(InputState *input, uint64_t step, const Sim *sim) {
    State state = state_of(sim);
    input_advance(input);
    if (step % 30) return;
    const int64_t *scores = space_at(state.vm->space, state_field(state.game, TEXT("Scores")).at);
    uint64_t choice = hash_mix(hash_mix(step)) % 3;
    input_set_key(input, INPUT_KEY_W, choice == 0);
    input_set_key(input, INPUT_KEY_S, choice == 1);
    input_set_key(input, INPUT_KEY_Space, MAX(scores[0], scores[1]) == 5);
}

static double lap(double *since) {
    double before = *since;
    *since = clock_seconds();
    return *since - before;
}

static void keep_least(double *least, double sample) {
    *least = *least > 0 ? MIN(*least, sample) : sample;
}

static void measure_snapshots(const char *name, const char *folder, int repeats) {
    Rig rig;
    Error error;
    Buffer snapshot = {0}, copy = {0}, save = {0};
    double taking = 0, restoring = 0, copying = 0, hashing = 0, saving = 0;
    rig_open(&rig, folder, false);
    for (int i = 0; i < 300; i++) rig_step(&rig, &(InputState){0});
    Hasher *hasher = hasher_create(state_of(rig.sim), NULL);
    for (int i = 0; i < repeats; i++) {
        rig_step(&rig, &(InputState){0});
        double since = clock_seconds();
        sim_snapshot(rig.sim, &snapshot);
        keep_least(&taking, lap(&since));
        sim_restore(rig.sim, buffer_view(&snapshot), &error);
        keep_least(&restoring, lap(&since));
        copy.size = 0;
        buffer_text(&copy, buffer_view(&snapshot));
        keep_least(&copying, lap(&since));
    }
    for (int i = 0; i < 5; i++) {
        double since = clock_seconds();
        hasher_whole(hasher, state_of(rig.sim));
        keep_least(&hashing, lap(&since));
        save_write(rig.sim, &save);
        keep_least(&saving, lap(&since));
    }
    printf("%s: %zu KB; memcpy %.1f µs, snapshot %.2f times that, restore %.2f   target 2\n", name,
           snapshot.size >> 10, copying * 1e6, taking / copying, restoring / copying);
    printf("%s: hash %.1f µs; a save of %zu KB is made in %.0f µs\n", name, hashing * 1e6,
           save.size >> 10, saving * 1e6);
    hasher_destroy(hasher);
    buffer_free(&snapshot);
    buffer_free(&copy);
    buffer_free(&save);
    rig_close(&rig);
}

static Timeline *start_pong(Rig *rig, TimelineDesc desc) {
    ErrorList errors = {0};
    Error error;
    desc.sim.assets = rig->assets;
    Timeline *timeline = timeline_create(game_compile(rig->game->project, GAME_PLAYABLE, &errors),
                                         &desc, &errors, &error);
    assert(timeline);
    return timeline;
}

// With no timeline, it steps the Sim alone.
static double play(Timeline *timeline, Sim *sim, InputState *input, int steps) {
    Error error;
    double since = clock_seconds();
    for (int i = 0; i < steps; i++) {
        press_keys(input, sim_step_count(sim), sim);
        if (!(timeline ? timeline_step(timeline, input, &error) : sim_step(sim, input, &error)))
            abort();
    }
    return lap(&since);
}

static int compare_numbers(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// The same steps are taken with and without, in turn, so that both meet the same noise.
static void measure_recording(const char *name, TimelineDesc desc) {
    Rig rig;
    rig_open(&rig, "examples/pong", false);
    Timeline *timeline = start_pong(&rig, desc);
    InputState inputs[2] = {0};
    double ratios[TEN_MINUTES / BATCH];
    for (size_t i = 0; i < COUNT_OF(ratios); i++) {
        double bare = play(NULL, rig.sim, &inputs[0], BATCH);
        ratios[i] = play(timeline, timeline->sim, &inputs[1], BATCH) / bare;
    }
    qsort(ratios, COUNT_OF(ratios), sizeof *ratios, compare_numbers);
    printf("Pong: %s adds %.1f%% to a step, and %zu KB of journal in ten minutes   target 5%%\n",
           name, (ratios[COUNT_OF(ratios) / 2] - 1) * 100, timeline->journal.size >> 10);
    timeline_destroy(timeline);
    rig_close(&rig);
}

static void measure_seeking(void) {
    Rig rig;
    rig_open(&rig, "examples/pong", false);
    Timeline *timeline = start_pong(&rig, (TimelineDesc){0});
    play(timeline, timeline->sim, &(InputState){0}, TEN_MINUTES);
    double times[SEEKS];
    for (uint64_t i = 0; i < SEEKS; i++) {
        ErrorList notes = {0};
        Error error;
        double since = clock_seconds();
        if (!timeline_seek(timeline, hash_mix(hash_mix(i + 1)) % TEN_MINUTES, &notes, &error))
            abort();
        times[i] = lap(&since);
    }
    qsort(times, SEEKS, sizeof *times, compare_numbers);
    printf("Pong: seek in ten minutes: median %.1f ms, worst of %d %.1f ms   target 20\n",
           times[SEEKS / 2] * 1e3, SEEKS, times[SEEKS - 1] * 1e3);
    timeline_destroy(timeline);
    rig_close(&rig);
}

int main(void) {
    measure_snapshots("Pong", "examples/pong", 2000);
    measure_snapshots("100,000 objects", "bench/time/crowd", 50);
    measure_recording("--record", (TimelineDesc){.never_seeks = true, .is_checked = true});
    measure_recording("the timeline", (TimelineDesc){0});
    measure_seeking();
    return 0;
}
