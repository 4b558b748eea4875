// Vector algebra under names short enough to read as formulas. It is for this module's C files.
#pragma once

#include "physics/placement.h"

ALWAYS_INLINE Float3 plus(Float3 a, Float3 b) { return float3_add(a, b); }
ALWAYS_INLINE Float3 minus(Float3 a, Float3 b) { return float3_subtract(a, b); }
ALWAYS_INLINE Float3 times(Float3 v, float factor) { return float3_scale(v, factor); }
ALWAYS_INLINE float dot(Float3 a, Float3 b) { return float3_dot(a, b); }
ALWAYS_INLINE Float3 cross(Float3 a, Float3 b) { return float3_cross(a, b); }
ALWAYS_INLINE float length(Float3 v) { return float3_length(v); }
ALWAYS_INLINE float squared(Float3 v) { return dot(v, v); }
ALWAYS_INLINE Float3 unit(Float3 v) { return float3_normalize(v); }
ALWAYS_INLINE Float3 negated(Float3 v) { return (Float3){-v.x, -v.y, -v.z}; }
ALWAYS_INLINE Float3 all(float value) { return (Float3){value, value, value}; }
ALWAYS_INLINE Float3 along(Float3 from, Float3 way, float t) { return plus(from, times(way, t)); }
ALWAYS_INLINE Float3 stretched(Float3 v, Float3 by) {
    return (Float3){v.x * by.x, v.y * by.y, v.z * by.z};
}
ALWAYS_INLINE Float3 shrunk(Float3 v, Float3 by) {
    return (Float3){v.x / by.x, v.y / by.y, v.z / by.z};
}
ALWAYS_INLINE Float3 absolute(Float3 v) { return (Float3){fabsf(v.x), fabsf(v.y), fabsf(v.z)}; }
ALWAYS_INLINE float least(Float3 v) { return MIN(MIN(v.x, v.y), v.z); }
ALWAYS_INLINE float greatest(Float3 v) { return MAX(MAX(v.x, v.y), v.z); }
ALWAYS_INLINE int greatest_axis(Float3 v) {
    return v.x >= v.y && v.x >= v.z ? 0 : v.y >= v.z ? 1 : 2;
}
ALWAYS_INLINE float on_axis(Float3 v, int axis) { return axis == 0 ? v.x : axis == 1 ? v.y : v.z; }
ALWAYS_INLINE Float3 axis_vector(int axis, float size) {
    return (Float3){axis == 0 ? size : 0, axis == 1 ? size : 0, axis == 2 ? size : 0};
}
ALWAYS_INLINE float clamped(float value, float low, float high) {
    return value < low ? low : value > high ? high : value;
}
// The part of `v` across a unit vector.
ALWAYS_INLINE Float3 flattened(Float3 v, Float3 normal) {
    return along(v, normal, -dot(v, normal));
}
static inline Float3 perpendicular(Float3 v) {
    return unit(fabsf(v.x) > 0.5f ? (Float3){v.y, -v.x, 0} : (Float3){0, v.z, -v.y});
}
static inline Float3 limited(Float3 v, float most) {
    return squared(v) > most * most ? times(unit(v), most) : v;
}

ALWAYS_INLINE Rotation reversed(Rotation q) { return (Rotation){negated(q.v), q.w}; }
// Turns by `b`, then by `a`.
ALWAYS_INLINE Rotation combined(Rotation a, Rotation b) {
    return (Rotation){plus(plus(times(b.v, a.w), times(a.v, b.w)), cross(a.v, b.v)),
                      a.w * b.w - dot(a.v, b.v)};
}
ALWAYS_INLINE Float3 rotated(Rotation q, Float3 v) {
    Float3 twice = times(cross(q.v, v), 2);
    return plus(along(v, twice, q.w), cross(q.v, twice));
}
ALWAYS_INLINE Float3 unrotated(Rotation q, Float3 v) { return rotated(reversed(q), v); }
static inline Rotation normalized(Rotation q) {
    float factor = 1 / sqrtf(squared(q.v) + q.w * q.w);
    return (Rotation){times(q.v, factor), q.w * factor};
}
// Turns further, about `turn` by its length. The series is that of the half angle's tangent.
static inline Rotation turned(Rotation q, Float3 turn) {
    float square = 0.25f * squared(turn);
    float factor = 0.5f + square * (1.0f / 6 + square * (1.0f / 15));
    return normalized(combined((Rotation){times(turn, factor), 1}, q));
}

ALWAYS_INLINE Float3 placed(Placement at, Float3 point) {
    return plus(at.position, rotated(at.rotation, point));
}
ALWAYS_INLINE Float3 unplaced(Placement at, Float3 point) {
    return unrotated(at.rotation, minus(point, at.position));
}
ALWAYS_INLINE Placement placement_within(Placement outer, Placement inner) {
    return (Placement){placed(outer, inner.position), combined(outer.rotation, inner.rotation)};
}
// Where `other` is, as seen from `frame`.
ALWAYS_INLINE Placement placement_from(Placement frame, Placement other) {
    return (Placement){unplaced(frame, other.position),
                       combined(reversed(frame.rotation), other.rotation)};
}

// Where a rotation takes the three axes.
typedef struct Basis {
    Float3 axes[3];
} Basis;

ALWAYS_INLINE Basis basis_of(Rotation q) {
    float x = q.v.x, y = q.v.y, z = q.v.z, w = q.w;
    return (Basis){{{1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)},
                    {2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)},
                    {2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)}}};
}
ALWAYS_INLINE Float3 basis_apply(const Basis *basis, Float3 v) {
    return along(along(times(basis->axes[0], v.x), basis->axes[1], v.y), basis->axes[2], v.z);
}
ALWAYS_INLINE Float3 basis_undo(const Basis *basis, Float3 v) {
    return (Float3){dot(basis->axes[0], v), dot(basis->axes[1], v), dot(basis->axes[2], v)};
}

ALWAYS_INLINE bool bounds_meet(const Bounds *a, const Bounds *b) {
    return (a->low.x <= b->high.x) & (b->low.x <= a->high.x) & (a->low.y <= b->high.y) &
           (b->low.y <= a->high.y) & (a->low.z <= b->high.z) & (b->low.z <= a->high.z);
}
ALWAYS_INLINE bool bounds_hold(const Bounds *outer, const Bounds *inner) {
    return least(float3_min(minus(inner->low, outer->low), minus(outer->high, inner->high))) >= 0;
}
ALWAYS_INLINE Bounds bounds_grown(Bounds bounds, float margin) {
    return (Bounds){minus(bounds.low, all(margin)), plus(bounds.high, all(margin))};
}
ALWAYS_INLINE Bounds bounds_swept(Bounds bounds, Float3 way) {
    return bounds_join(bounds, (Bounds){plus(bounds.low, way), plus(bounds.high, way)});
}
static inline Bounds bounds_placed(Placement at, Bounds local) {
    Basis basis = basis_of(at.rotation);
    Float3 center = plus(at.position, basis_apply(&basis, bounds_center(local)));
    for (int i = 0; i < 3; i++) basis.axes[i] = absolute(basis.axes[i]);
    return bounds_around(center, basis_apply(&basis, bounds_reach(local)));
}
