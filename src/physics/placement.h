// Where things are, in the single precision that collisions and the solver work in.
#pragma once

#include "base/matrix.h"
#include "base/vector.h"

typedef struct Rotation {
    Float3 v;
    float w;
} Rotation;

typedef struct Placement {
    Float3 position;
    Rotation rotation;
} Placement;

#define ROTATION_NONE ((Rotation){{0, 0, 0}, 1})
#define PLACEMENT_ORIGIN ((Placement){{0, 0, 0}, {{0, 0, 0}, 1}})

static inline Float3 float3_narrow(Vector3 v) {
    return (Float3){(float)v.x, (float)v.y, (float)v.z};
}
static inline Vector3 float3_widen(Float3 v) { return (Vector3){v.x, v.y, v.z}; }
static inline Quaternion rotation_widen(Rotation q) {
    return (Quaternion){q.v.x, q.v.y, q.v.z, q.w};
}
static inline Placement placement_narrow(Vector3 position, Quaternion q) {
    return (Placement){float3_narrow(position), {{(float)q.x, (float)q.y, (float)q.z}, (float)q.w}};
}
