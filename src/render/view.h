// The camera as the GPU needs it. The renderer works in world axes with the eye as the origin, so
// shading is as precise far from the world's origin as near it.
#pragma once

#include "base/matrix.h"
#include "render/render.h"
#include "scene/frame.h"

enum { VIEW_SIDES = 4 };

#define VIEW_NEAREST 0.1f // that a perspective view sees

// A point is on the inner side if its dot product with the normal, plus the offset, is positive.
typedef struct Plane {
    Float3 normal;
    float offset;
} Plane;

// Each row, applied to a point as a Plane is, gives its x, y, z or w in clip space.
typedef struct Projection {
    Plane rows[4];
} Projection;

typedef struct View {
    Float3 eye; // in the world
    Float3 right, up, forward;
    bool is_orthographic;
    // Half the picture's width and height: one metre ahead, or anywhere if it is orthographic.
    float half_width, half_height;
    float depth_reach;       // how far an orthographic view sees, ahead and behind
    Plane sides[VIEW_SIDES]; // through the picture's edges
    Projection to_clip;
} View;

View view_from_camera(const FrameCamera *camera, Viewport viewport);
void view_find_sides(const Projection *projection, Plane sides[VIEW_SIDES]);
// The point at a distance along `forward` that shows at x and y, each from -1 to 1.
Float3 view_unproject(const View *view, float x, float y, float distance);

static inline Plane plane_scale(Plane plane, float factor) {
    return (Plane){float3_scale(plane.normal, factor), plane.offset * factor};
}
static inline Plane plane_add(Plane a, Plane b) {
    return (Plane){float3_add(a.normal, b.normal), a.offset + b.offset};
}

// Grows with distance from the eye, and is not negative.
static inline float view_remoteness(const View *view, Float3 point) {
    return view->is_orthographic ? fmaxf(float3_dot(point, view->forward) + view->depth_reach, 0)
                                 : float3_dot(point, point);
}

// The x, y and w in clip space of a direction, or of a point in the world.
static inline Float3 view_project_direction(const View *view, Float3 v) {
    const Plane *rows = view->to_clip.rows;
    return (Float3){float3_dot(rows[0].normal, v), float3_dot(rows[1].normal, v),
                    float3_dot(rows[3].normal, v)};
}
static inline Float3 view_project(const View *view, Float3 point) {
    Float3 clip = view_project_direction(view, float3_subtract(point, view->eye));
    clip.z += view->to_clip.rows[3].offset;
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
