// Single-precision points and matrices, in the layout a GPU takes. They are for meshes and
// pictures; the simulation uses base/vector.h.
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct Float3 {
    float x, y, z;
} Float3;

static inline Float3 float3_of(const float values[3]) {
    return (Float3){values[0], values[1], values[2]};
}
static inline Float3 float3_add(Float3 a, Float3 b) {
    return (Float3){a.x + b.x, a.y + b.y, a.z + b.z};
}
static inline Float3 float3_subtract(Float3 a, Float3 b) {
    return (Float3){a.x - b.x, a.y - b.y, a.z - b.z};
}
static inline Float3 float3_scale(Float3 v, float factor) {
    return (Float3){v.x * factor, v.y * factor, v.z * factor};
}
static inline Float3 float3_min(Float3 a, Float3 b) {
    return (Float3){a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y, a.z < b.z ? a.z : b.z};
}
static inline Float3 float3_max(Float3 a, Float3 b) {
    return (Float3){a.x > b.x ? a.x : b.x, a.y > b.y ? a.y : b.y, a.z > b.z ? a.z : b.z};
}
static inline float float3_dot(Float3 a, Float3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline Float3 float3_cross(Float3 a, Float3 b) {
    return (Float3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
static inline float float3_length(Float3 v) { return sqrtf(float3_dot(v, v)); }
// A vector with no direction, or one that is not finite, becomes zero.
static inline Float3 float3_normalize(Float3 v) {
    float length = float3_length(v);
    return length > 0 && isfinite(length) ? float3_scale(v, 1 / length) : (Float3){0};
}

// An axis-aligned box.
typedef struct Bounds {
    Float3 low, high;
} Bounds;

#define BOUNDS_EMPTY ((Bounds){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

static inline Bounds bounds_around(Float3 center, Float3 reach) {
    return (Bounds){float3_subtract(center, reach), float3_add(center, reach)};
}
static inline Bounds bounds_join(Bounds a, Bounds b) {
    return (Bounds){float3_min(a.low, b.low), float3_max(a.high, b.high)};
}
static inline Float3 bounds_center(Bounds bounds) {
    return float3_scale(float3_add(bounds.low, bounds.high), 0.5f);
}
// Half the size.
static inline Float3 bounds_reach(Bounds bounds) {
    return float3_scale(float3_subtract(bounds.high, bounds.low), 0.5f);
}

// An affine transform: where the three axes and the origin go.
typedef struct Matrix {
    Float3 x, y, z, origin;
} Matrix;

#define MATRIX_IDENTITY ((Matrix){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}})

// Scales, then turns by a unit quaternion (x y z w), then moves.
static inline Matrix matrix_from_pose(Float3 position, const float rotation[4], Float3 scale) {
    float x = rotation[0], y = rotation[1], z = rotation[2], w = rotation[3];
    Float3 across = {1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)};
    Float3 up = {2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)};
    Float3 back = {2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)};
    return (Matrix){float3_scale(across, scale.x), float3_scale(up, scale.y),
                    float3_scale(back, scale.z), position};
}

static inline Float3 matrix_direction(const Matrix *m, Float3 v) {
    return float3_add(float3_add(float3_scale(m->x, v.x), float3_scale(m->y, v.y)),
                      float3_scale(m->z, v.z));
}
static inline Float3 matrix_point(const Matrix *m, Float3 point) {
    return float3_add(matrix_direction(m, point), m->origin);
}
// Applies `b`, then `a`.
static inline Matrix matrix_multiply(const Matrix *a, const Matrix *b) {
    return (Matrix){matrix_direction(a, b->x), matrix_direction(a, b->y), matrix_direction(a, b->z),
                    matrix_point(a, b->origin)};
}
// Whether it turns things inside out.
static inline bool matrix_mirrors(const Matrix *m) {
    return float3_dot(float3_cross(m->x, m->y), m->z) < 0;
}
// How far a box with this reach extends along a direction, once transformed.
static inline float matrix_reach_along(const Matrix *m, Float3 reach, Float3 direction) {
    return fabsf(float3_dot(m->x, direction)) * reach.x +
           fabsf(float3_dot(m->y, direction)) * reach.y +
           fabsf(float3_dot(m->z, direction)) * reach.z;
}
// The reach of the smallest axis-aligned box around a transformed one.
static inline Float3 matrix_reach(const Matrix *m, Float3 reach) {
    return (Float3){fabsf(m->x.x) * reach.x + fabsf(m->y.x) * reach.y + fabsf(m->z.x) * reach.z,
                    fabsf(m->x.y) * reach.x + fabsf(m->y.y) * reach.y + fabsf(m->z.y) * reach.z,
                    fabsf(m->x.z) * reach.x + fabsf(m->y.z) * reach.y + fabsf(m->z.z) * reach.z};
}
static inline Bounds matrix_bounds(const Matrix *m, Bounds bounds) {
    return bounds_around(matrix_point(m, bounds_center(bounds)),
                         matrix_reach(m, bounds_reach(bounds)));
}
