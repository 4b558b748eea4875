// The camera as the GPU needs it. The renderer works in world axes with the eye as the origin, so
// shading is as precise far from the world's origin as near it.
#pragma once

#include "base/matrix.h"
#include "render/render.h"
#include "scene/frame.h"

enum { VIEW_SIDES = 4 };

typedef struct View {
    Float3 eye; // in the world
    Float3 right, up, forward;
    float slope_x, slope_y;   // half the picture's width and height, one metre ahead
    Float3 sides[VIEW_SIDES]; // inward normals of the planes through the picture's edges
    float to_clip[16];        // column by column
} View;

View view_from_camera(const FrameCamera *camera, Viewport viewport);
// A corner of the picture, at a distance along `forward`.
Float3 view_corner(const View *view, int corner, float distance);

// False only if no part of the box can be in the picture.
static inline bool view_may_see(const View *view, Float3 center, Float3 reach) {
    bool inside = true;
    for (int i = 0; i < VIEW_SIDES; i++) {
        Float3 side = view->sides[i], size = {fabsf(side.x), fabsf(side.y), fabsf(side.z)};
        inside &= float3_dot(side, center) + float3_dot(size, reach) >= 0;
    }
    return inside;
}
