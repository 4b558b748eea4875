// Vectors and rotations in doubles, laid out as a script's vec.V2, vec.V3 and vec.Quat are.
// Nothing here but sqrt comes from libm, so the bits are the same on every target.
#pragma once

#include <math.h>

#include "base/describe.h"

// clang-format off
#define VECTOR2_FIELDS(F, S) \
    F(S, double, x, "X", "x", "X points right.") \
    F(S, double, y, "Y", "y", "Y points up for a stick, and down on the screen.")
#define VECTOR3_FIELDS(F, S) \
    F(S, double, x, "X", "x", "X points right.") \
    F(S, double, y, "Y", "y", "Y points up.") \
    F(S, double, z, "Z", "z", "Z points toward the viewer.")
#define QUATERNION_FIELDS(F, S) \
    F(S, double, x, "X", "x", "X is the axis's X times the sine of half the angle.") \
    F(S, double, y, "Y", "y", "Y is the axis's Y times the sine of half the angle.") \
    F(S, double, z, "Z", "z", "Z is the axis's Z times the sine of half the angle.") \
    F(S, double, w, "W", "w", "W is the cosine of half the angle.")
#define RECTANGLE2_FIELDS(F, S) \
    F(S, double, x, "X", "x", "X is the left edge.") \
    F(S, double, y, "Y", "y", "Y is the edge with the lesser Y, which in a picture is the top.") \
    F(S, double, width, "W", "w", "W is the width. In a picture, an omitted one reaches the right edge.") \
    F(S, double, height, "H", "h", "H is the height. In a picture, an omitted one reaches the bottom.")
// clang-format on

DECLARE_STRUCT(Vector2, VECTOR2_FIELDS);
DECLARE_STRUCT(Vector3, VECTOR3_FIELDS);
DECLARE_STRUCT(Quaternion, QUATERNION_FIELDS);
DECLARE_STRUCT(Rectangle2, RECTANGLE2_FIELDS);

#define QUATERNION_IDENTITY ((Quaternion){0, 0, 0, 1})

static inline Vector3 vector_of_floats(const float xyz[3]) {
    return (Vector3){xyz[0], xyz[1], xyz[2]};
}
static inline Vector3 vector_add(Vector3 a, Vector3 b) {
    return (Vector3){a.x + b.x, a.y + b.y, a.z + b.z};
}
static inline Vector3 vector_subtract(Vector3 a, Vector3 b) {
    return (Vector3){a.x - b.x, a.y - b.y, a.z - b.z};
}
static inline Vector3 vector_scale(Vector3 v, double factor) {
    return (Vector3){v.x * factor, v.y * factor, v.z * factor};
}
static inline double vector_dot(Vector3 a, Vector3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline Vector3 vector_cross(Vector3 a, Vector3 b) {
    return (Vector3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
static inline double vector_length(Vector3 v) { return sqrt(vector_dot(v, v)); }
static inline bool vector_is_finite(Vector3 v) { return isfinite(v.x + v.y + v.z); }
// The zero vector stays zero.
static inline Vector3 vector_normalize(Vector3 v) {
    double length = vector_length(v);
    return length > 0 ? vector_scale(v, 1 / length) : v;
}
static inline Vector3 vector_lerp(Vector3 from, Vector3 to, double t) {
    return vector_add(from, vector_scale(vector_subtract(to, from), t));
}

static inline double quaternion_dot(Quaternion a, Quaternion b) {
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}
// Turns by `b`, then by `a`.
static inline Quaternion quaternion_multiply(Quaternion a, Quaternion b) {
    return (Quaternion){a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
                        a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
                        a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
                        a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}
static inline Vector3 quaternion_rotate(Quaternion q, Vector3 v) {
    Vector3 axis = {q.x, q.y, q.z}, twice = vector_scale(vector_cross(axis, v), 2);
    return vector_add(vector_add(v, vector_scale(twice, q.w)), vector_cross(axis, twice));
}
// Zero and non-finite quaternions become the identity.
Quaternion quaternion_normalize(Quaternion q);
// Blends unit quaternions the short way round, at very nearly constant speed.
Quaternion quaternion_blend(Quaternion from, Quaternion to, double t);
