// What a step costs inside the process: the script's Step and View, the capture, and the layout or
// interpolation that follows.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "allocations.h"
#include "layout/layout.h"
#include "platform/clock.h"
#include "rig.h"
#include "scene/frame.h"

enum { WARM_UP = 1500, SAMPLES = 1001 };

typedef struct Consumers {
    Fonts fonts;
    Arena arena;
    Frame frame;
} Consumers;

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median_microseconds(double *times) {
    qsort(times, SAMPLES, sizeof *times, compare_times);
    return times[SAMPLES / 2] * 1e6;
}

static void consume(Consumers *consumers, const Sim *sim) {
    Frame *frame = &consumers->frame;
    frame_build(frame, sim_previous_scene(sim), sim_scene(sim), 0.5);
    arena_reset(&consumers->arena);
    layout_run(&(LayoutInput){frame->space, frame->ui, 1280, 720, &consumers->fonts},
               &consumers->arena);
}

static void measure(Consumers *consumers, const char *name, const char *folder,
                    const char *target) {
    double stepping[SAMPLES], consuming[SAMPLES];
    uint64_t warm = 0;
    Rig rig;
    rig_open(&rig, folder, false);
    for (int i = -WARM_UP; i < SAMPLES; i++) {
        if (i == 0) warm = allocations_so_far();
        double started = clock_seconds();
        rig_step(&rig, &(InputState){0});
        double stepped = clock_seconds();
        consume(consumers, rig.sim);
        stepping[MAX(i, 0)] = stepped - started;
        consuming[MAX(i, 0)] = clock_seconds() - stepped;
    }
    uint64_t allocations = allocations_so_far() - warm;
    printf("%-20s %14.1f %17.1f %8" PRIu64 "  %s\n", name, median_microseconds(stepping),
           median_microseconds(consuming), allocations, target);
    rig_close(&rig);
}

int main(void) {
    Consumers consumers = {0};
    printf("median µs of %d      Step + View    blend + layout  mallocs  target\n", SAMPLES);
    measure(&consumers, "Pong", "examples/pong", "");
    measure(&consumers, "8,192 moving Draws", "bench/host/draws", "1,000 for Step + View");
    measure(&consumers, "1,024-element UI", "bench/host/ui", "200 together");
    fonts_free(&consumers.fonts);
    arena_free(&consumers.arena);
    frame_free(&consumers.frame);
    return 0;
}
