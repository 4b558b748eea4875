// Shapes built by hand, in the form that capturing gives them, and painted white on black.
#pragma once

#include "harness.h"
#include "paint/raster.h"
#include "paint/whole.h"

enum { EASEL_SIDE = 64 };

#define WHITE ((ShapeBrush){.first = UINT32_MAX})

typedef struct Easel {
    Buffer space;
    Shape shapes[8];
    uint32_t count;
    PaintWhole whole;
    uint8_t pixels[EASEL_SIDE][EASEL_SIDE][4];
} Easel;

static inline Ref easel_put(Easel *easel, const void *data, size_t size) {
    buffer_extend(&easel->space, align_up(easel->space.size + 1, 8) - easel->space.size);
    Ref ref = (Ref)easel->space.size;
    buffer_append(&easel->space, data, size);
    return ref;
}

static inline Slice easel_points(Easel *easel, const Vector2 *points, uint32_t count) {
    return (Slice){easel_put(easel, points, count * sizeof *points), count, count};
}

// Takes the shapes so far, to be a Group's or the Frame's.
static inline Shapes easel_gather(Easel *easel) {
    Shapes shapes = {easel_put(easel, easel->shapes, sizeof easel->shapes), easel->count};
    easel->count = 0;
    return shapes;
}

#define POINTS(easel, ...) \
    easel_points(easel, (Vector2[]){__VA_ARGS__}, COUNT_OF(((Vector2[]){__VA_ARGS__})))
#define ADD(easel, variant, ...)                                     \
    do {                                                             \
        __typeof__(__VA_ARGS__) added = __VA_ARGS__;                 \
        Ref place = easel_put(easel, &added, sizeof added);          \
        (easel)->shapes[(easel)->count++] = (Shape){place, variant}; \
    } while (0)

// Paints the shapes and forgets them. Returns the area of red, in pixels.
static inline double easel_paint(Easel *easel) {
    Frame frame = {.shapes = easel_gather(easel)};
    frame.space.base = (uint8_t *)easel->space.data;
    paint_whole(&easel->whole, &frame, EASEL_SIDE, EASEL_SIDE, 1);
    Raster *raster = raster_create(raster_best_path(), NULL);
    raster_paint(raster, &easel->whole.list, easel->pixels);
    raster_destroy(raster);
    easel->space.size = 0;
    int sum = 0;
    for (int i = 0; i < EASEL_SIDE * EASEL_SIDE; i++)
        sum += easel->pixels[i / EASEL_SIDE][i % EASEL_SIDE][0];
    return sum / 255.0;
}

static inline void easel_free(Easel *easel) {
    buffer_free(&easel->space);
    paint_whole_free(&easel->whole);
}

// From 0 to 1.
static inline double easel_random(uint64_t *state) {
    return (double)(hash_mix(hash_mix(++*state)) >> 11) / 0x1p53;
}
