// The camera as the GPU needs it. The renderer works in world axes with the eye as the origin, so
// shading is as precise far from the world's origin as near it.
#pragma once

#include "base/matrix.h"
#include "render/render.h"
#include "scene/frame.h"

enum { VIEW_SIDES = 4 };

// A point is on the inner side if its dot product with the normal, plus the offset, is positive.
typedef struct Plane {
    Float3 normal;
    float offset;
} Plane;

typedef struct View {
    Float3 eye; // in the world
    Float3 right, up, forward;
    bool is_orthographic;
    // Half the picture's width and height: one metre ahead, or anywhere if it is orthographic.
    float half_width, half_height;
    Plane sides[VIEW_SIDES]; // through the picture's edges
    float to_clip[16];       // column by column
} View;

View view_from_camera(const FrameCamera *camera, Viewport viewport);
// A corner of the picture, at a distance along `forward`.
Float3 view_corner(const View *view, int corner, float distance);

// The x, y and w in clip space of a direction, or of a point in the world.
static inline Float3 view_project_direction(const View *view, Float3 v) {
    const float *m = view->to_clip;
    return (Float3){m[0] * v.x + m[4] * v.y + m[8] * v.z, m[1] * v.x + m[5] * v.y + m[9] * v.z,
                    m[3] * v.x + m[7] * v.y + m[11] * v.z};
}
static inline Float3 view_project(const View *view, Float3 point) {
    Float3 clip = view_project_direction(view, float3_subtract(point, view->eye));
    clip.z += view->to_clip[15];
    return clip;
}

// False only if no part of the box can be in the picture.
static inline bool view_may_see(const View *view, Float3 center, Float3 reach) {
    bool inside = true;
    for (int i = 0; i < VIEW_SIDES; i++) {
        Float3 side = view->sides[i].normal, size = {fabsf(side.x), fabsf(side.y), fabsf(side.z)};
        inside &= float3_dot(side, center) + float3_dot(size, reach) + view->sides[i].offset >= 0;
    }
    return inside;
}
