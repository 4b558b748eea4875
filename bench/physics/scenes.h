// The scenes that Pawl, Bullet and ODE are all given, as C that is also C++. Each program prints
// the milliseconds of one step or of all the rays, and one figure by which to judge the result.
#pragma once

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { STEP_RATE = 60, STEPS = 240, RAY_TARGETS = 10000 };

typedef enum PartKind { PART_BOX, PART_BALL, PART_CAPSULE } PartKind;

// A box's sides, a ball's radius, or an upright capsule's radius and the length between its ends.
typedef struct Part {
    PartKind kind;
    float size[3], at[3];
} Part;

// What each engine provides. Friction is 0.6, density is 1, and nothing sleeps.
static void engine_add(Part part, int is_dynamic);
static void engine_step(void);
static void engine_locate(int dynamic_body, float at[3]);
static int engine_ray(const float from[3], const float way[3], float distance);

static uint64_t dice = 1;

static float roll(float low, float high) {
    dice = dice * 6364136223846793005u + 1442695040888963407u;
    return low + (high - low) * (float)(dice >> 40) / (1 << 24);
}

static double milliseconds(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static Part part_at(int number, float x, float y, float z) {
    Part kinds[] = {{PART_BOX, {0.9f, 0.7f, 0.8f}, {x, y, z}},
                    {PART_BALL, {0.45f, 0, 0}, {x, y, z}},
                    {PART_CAPSULE, {0.3f, 0.5f, 0}, {x, y, z}}};
    return kinds[number % 3];
}

static void add_box(float width, float height, float depth, float x, float y, float z,
                    int is_dynamic) {
    Part box = {PART_BOX, {width, height, depth}, {x, y, z}};
    engine_add(box, is_dynamic);
}

static double time_steps(clockid_t clock) {
    double started = milliseconds(clock);
    for (int i = 0; i < STEPS; i++) engine_step();
    return (milliseconds(clock) - started) / STEPS;
}

// The figure is how far the top box has drifted.
static void run_pyramid(int rows, clockid_t clock) {
    add_box(400, 2, 400, 0, -1, 0, 0);
    for (int row = 0; row < rows; row++)
        for (int i = 0; i < rows - row; i++)
            add_box(1, 1, 1, 1.05f * ((float)i - (float)(rows - row - 1) / 2), (float)row + 0.5f, 0,
                    1);
    double step = time_steps(clock);
    float at[3];
    engine_locate(rows * (rows + 1) / 2 - 1, at);
    printf("%f %f\n", step, hypot(hypot(at[0], at[2]), at[1] - (rows - 0.5)));
}

// They fall into a walled yard. The figure is the pile's mean height, which overlaps lower.
static void run_falling(int count, clockid_t clock) {
    int side = (int)(sqrt(count / 16.0) + 0.5);
    float half = 0.65f * (float)side + 1, at[3];
    add_box(400, 2, 400, 0, -1, 0, 0);
    for (int sign = -1; sign <= 1; sign += 2) {
        add_box(2, 60, 2 * half, (float)sign * (half + 1), 30, 0, 0);
        add_box(2 * half, 60, 2, 0, 30, (float)sign * (half + 1), 0);
    }
    for (int i = 0; i < count; i++) {
        int column = i % side, row = i / side % side, level = i / side / side;
        float x = 1.3f * (float)column - half + 1.6f + roll(-0.15f, 0.15f);
        float z = 1.3f * (float)row - half + 1.6f + roll(-0.15f, 0.15f);
        engine_add(part_at(i, x, 1 + 1.4f * (float)level, z), 1);
    }
    double step = time_steps(clock), height = 0;
    for (int i = 0; i < count; i++) engine_locate(i, at), height += at[1];
    printf("%f %f\n", step, height / count);
}

// Among 10,000 still shapes. The figure is the number that hit.
static void run_rays(int count, clockid_t clock) {
    for (int i = 0; i < RAY_TARGETS; i++) {
        float x = roll(-30, 30), y = roll(-30, 30), z = roll(-30, 30);
        engine_add(part_at(i, x, y, z), 0);
    }
    engine_step();
    int hits = 0;
    double started = milliseconds(clock);
    for (int i = 0; i < count; i++) {
        float from[3], way[3];
        for (int axis = 0; axis < 3; axis++) from[axis] = roll(-30, 30), way[axis] = roll(-1, 1);
        float size = sqrtf(way[0] * way[0] + way[1] * way[1] + way[2] * way[2]);
        for (int axis = 0; axis < 3; axis++) way[axis] /= size;
        hits += engine_ray(from, way, 50);
    }
    printf("%f %d\n", milliseconds(clock) - started, hits);
}

static void run_scene(const char *name, int size, clockid_t clock) {
    if (strcmp(name, "pyramid") == 0) run_pyramid(size, clock);
    if (strcmp(name, "falling") == 0) run_falling(size, clock);
    if (strcmp(name, "rays") == 0) run_rays(size, clock);
}
