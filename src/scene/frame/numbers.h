// From a Scene's doubles, which may be anything, to the finite floats of a Frame.
#pragma once

#include <float.h>

#include "scene/scene.h"

// Returns false if a float cannot hold the vector.
static inline bool store_vector(float out[3], Vector3 v) {
    out[0] = (float)v.x, out[1] = (float)v.y, out[2] = (float)v.z;
    return fabs(v.x) + fabs(v.y) + fabs(v.z) <= FLT_MAX;
}

static inline float amount(double value, double most) {
    return value > 0 ? (float)MIN(value, most) : 0;
}

static inline float bounded(double value) { return amount(value, 1e9) - amount(-value, 1e9); }

static inline void store_color(float out[3], const Color *color) {
    const double brightest = 1e9;
    out[0] = amount(color->r, brightest);
    out[1] = amount(color->g, brightest);
    out[2] = amount(color->b, brightest);
}

static inline void store_tint(float out[4], const Color *color) {
    store_color(out, color);
    out[3] = amount(color->a, 1);
}

static inline void store_rect(float out[4], const Rectangle2 *rect) {
    out[0] = amount(rect->x, 1e9), out[1] = amount(rect->y, 1e9);
    out[2] = amount(rect->width, 1e9), out[3] = amount(rect->height, 1e9);
}

static inline bool is_unit(Vector3 v) { return fabs(vector_dot(v, v) - 1) < 1e-6; }
