// The descriptions of the vector types, and the longer operations on rotations.
#include "base/vector.h"

Quaternion quaternion_normalize(Quaternion q) {
    double square = quaternion_dot(q, q);
    if (!(square > 0) || isinf(square)) return QUATERNION_IDENTITY;
    double factor = 1 / sqrt(square);
    return (Quaternion){q.x * factor, q.y * factor, q.z * factor, q.w * factor};
}

static Quaternion mix(Quaternion a, double a_weight, Quaternion b, double b_weight) {
    return quaternion_normalize(
        (Quaternion){a.x * a_weight + b.x * b_weight, a.y * a_weight + b.y * b_weight,
                     a.z * a_weight + b.z * b_weight, a.w * a_weight + b.w * b_weight});
}

Quaternion quaternion_blend(Quaternion from, Quaternion to, double t) {
    double cosine = quaternion_dot(from, to);
    if (cosine < 0) to = (Quaternion){-to.x, -to.y, -to.z, -to.w};
    // A straight blend is even only over a short arc, so a long one is halved until it is short.
    for (int halvings = 0; halvings < 4 && quaternion_dot(from, to) < 0.995; halvings++) {
        Quaternion middle = mix(from, 1, to, 1);
        bool is_early = t < 0.5;
        *(is_early ? &to : &from) = middle;
        t = is_early ? t * 2 : t * 2 - 1;
    }
    return mix(from, 1 - t, to, t);
}

static void settle_quaternion(void *value, const void *fallback) {
    (void)fallback;
    Quaternion *q = value;
    double square = quaternion_dot(*q, *q);
    if (square == 0)
        *q = QUATERNION_IDENTITY;
    else if (!(fabs(square - 1) < 1e-9))
        *q = quaternion_normalize(*q);
}

DESCRIBE_STRUCT(Vector2, VECTOR2_FIELDS, "vec.V2", "A V2 is a point or a direction in a plane.");
DESCRIBE_STRUCT(Vector3, VECTOR3_FIELDS, "vec.V3",
                "A V3 is a point or a direction in space, in metres.");
DESCRIBE_STRUCT(Quaternion, QUATERNION_FIELDS, "vec.Quat",
                "A Quat is a rotation. The zero value is no rotation.",
                .settle = settle_quaternion);
DESCRIBE_STRUCT(Rectangle2, RECTANGLE2_FIELDS, "vec.Rect",
                "A Rect is an upright rectangle, such as a part of a picture.");
