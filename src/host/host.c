// The three loops, which differ in who decides when a step is due: the clock, nobody, or the
// Bridge's client.
#include "host/host.h"

#include <inttypes.h>
#include <stdio.h>

#include "host/bridge.h"
#include "platform/clock.h"
#include "platform/system.h"

// Without vsync, this keeps a simple game from using a whole core.
static const double shortest_frame = 1.0 / 250, longest_frame = 1.0 / 25;

enum { STEPS_BETWEEN_LOOKS = 8 }; // at the clock, which costs as much as a small step

// Nothing holds the CPU painter to the display, and it has nothing new to paint between steps.
static double frame_period(const Run *run) {
    const Pacer *pacer = &run->player.pacer;
    if (run->screen.painter != PAINTER_CPU) return shortest_frame;
    double until_step = pacer->rate > 0 ? (1 - pacer->alpha) / pacer->rate : longest_frame;
    return MIN(MAX(until_step, shortest_frame), longest_frame);
}

void host_frame(Run *run) {
    if (run->frames == 0) run->player.pacer.last = clock_seconds();
    run_attend(run);
    run_poll(run, true);
    double alpha = player_advance(run);
    fflush(stdout); // what the game prints shows at once, even through a pipe
    run_show(run, alpha);
    run_count_frame(run);
    // A run with a step limit is unattended, and a failed game would never reach it.
    if (run->errors.count && run->options->step_limit != HOST_NO_LIMIT) run->is_over = true;
}

static void play_in_window(Run *run) {
    while (!run->is_over) {
        host_frame(run);
        clock_sleep(run->player.pacer.last + frame_period(run) - clock_seconds());
    }
}

static void play_headless(Run *run) {
    for (uint32_t steps = 1; !run->is_over && run_step(run); steps++) {
        run_count_frame(run);
        if (steps % STEPS_BETWEEN_LOOKS == 0) run_attend(run);
    }
}

static void play_driven(Run *run, Bridge *bridge) {
    while (run_can_step(run) && playback_is_active(&run->playback)) run_step(run);
    while (!run->is_over) {
        run_attend(run);
        if (run_refresh(run)) run_count_frame(run);
        if (!run->is_over) bridge_serve(bridge, run, run_delay(run));
    }
}

static bool save_screenshot(Run *run, const char *path) {
    Error error;
    if (run_screenshot(run, path, &error)) return true;
    error_set(&error, "cannot write the screenshot \"%s\": %s", path, error.cause);
    error_print(&error);
    return false;
}

bool host_finish(Run *run) {
    const HostOptions *options = run->options;
    bool succeeded = run->errors.count == 0 &&
                     (!options->screenshot || save_screenshot(run, options->screenshot));
    if (options->prints_hash && run->errors.count == 0)
        printf("%s%016" PRIx64 "\n", run->is_mid_line ? "\n" : "",
               state_hash(state_of(run->timeline->sim)));
    return run_close(run) && succeeded;
}

bool host_play(const HostOptions *options) {
    Error error;
    Bridge *bridge = NULL;
    if (options->bridge_port && !(bridge = bridge_open(options->bridge_port, &error))) {
        error_print(&error);
        return false;
    }
    Run run;
    run_open(&run, options);
    if (options->is_shipped && run.is_over && run.errors.count && !options->headless)
        system_alert(options->title, &run.errors.items[0]);
    if (bridge)
        play_driven(&run, bridge);
    else if (options->headless)
        play_headless(&run);
    else
        play_in_window(&run);
    bridge_close(bridge);
    return host_finish(&run);
}
