// Pawl's side of the scenes: `bench_physics SCENE SIZE THREADS`. Or it times a game by frames of
// two steps: `bench_physics FOLDER ENTITIES FRAMES`.
#include <stdlib.h>

#include "layout/layout.h"
#include "physics/yard.h"
#include "rig.h"
#include "scene/frame.h"
#include "scenes.h"

enum { WARM_UP_FRAMES = 120 };

static Yard yard;
static uint32_t first_dynamic;

static void engine_add(Part part, int is_dynamic) {
    const Form forms[] = {box_of(part.size[0], part.size[1], part.size[2]), ball_of(part.size[0]),
                          capsule_of(part.size[0], part.size[1] / 2)};
    uint32_t body = yard_add(&yard, is_dynamic ? BODY_DYNAMIC : BODY_STATIC, forms[part.kind],
                             at_point(part.at[0], part.at[1], part.at[2]));
    if (is_dynamic && !first_dynamic) first_dynamic = body;
}

static void engine_step(void) { yard_run(&yard, yard.step.dt); }

static void engine_locate(int dynamic_body, float at[3]) {
    memcpy(at, &physics_body_state(yard.physics, first_dynamic + (uint32_t)dynamic_body)->at,
           sizeof(Float3));
}

static int engine_ray(const float from[3], const float way[3], float distance) {
    return physics_ray(yard.physics, float3_of(from), float3_of(way), distance, (PhysicsFilter){1})
               .shape != 0;
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// The game's first field is its number of entities. Prints the median and the 99th percentile.
static void run_game(const char *folder, int64_t entities, int frames) {
    Rig rig;
    Frame frame = {0};
    Arena arena = {0};
    rig_open(&rig, folder, false);
    Fonts fonts = {rig.assets};
    memcpy(space_at(heap_space(vm_heap(sim_vm(rig.sim))), sim_state(rig.sim)), &entities,
           sizeof entities);
    double *times = memory_allocate((size_t)frames * sizeof *times);
    for (int i = -WARM_UP_FRAMES; i < frames; i++) {
        double started = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
        for (int step = 0; step < 2; step++) rig_step(&rig, &(InputState){0});
        frame_build(&frame, sim_previous_scene(rig.sim), sim_scene(rig.sim), 0.5);
        arena_reset(&arena);
        layout_run(&(LayoutInput){frame.space, frame.ui, 1280, 720, &fonts}, &arena);
        times[MAX(i, 0)] = milliseconds(CLOCK_PROCESS_CPUTIME_ID) - started;
    }
    qsort(times, (size_t)frames, sizeof *times, compare_times);
    printf("%f %f\n", times[frames / 2], times[frames * 99 / 100]);
}

int main(int count, char **arguments) {
    if (count != 4) return 2;
    int size = (int)strtol(arguments[2], NULL, 10), third = (int)strtol(arguments[3], NULL, 10);
    if (strchr(arguments[1], '/')) {
        run_game(arguments[1], size, third);
        return 0;
    }
    yard = yard_open((uint32_t)third, 0);
    yard.step.dt = 1.0f / STEP_RATE;
    yard.manner.never_sleeps = true;
    run_scene(arguments[1], size, third == 1 ? CLOCK_PROCESS_CPUTIME_ID : CLOCK_MONOTONIC);
    return 0;
}
