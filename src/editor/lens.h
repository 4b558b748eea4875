// The editor's camera, and the way between the world and the window through any camera.
#pragma once

#include "layout/layout.h"
#include "scene/frame.h"

typedef struct Orbit {
    Vector3 target;
    double yaw, pitch, distance;
    bool is_flat; // orthographic, and looking along -Z
} Orbit;

FrameCamera orbit_camera(const Orbit *orbit);
// One that sees what a camera does, and turns about the point this far ahead of it.
Orbit orbit_from_camera(const FrameCamera *camera, double distance);

typedef struct Lens {
    Vector3 eye, forward, right, up;
    Vector2 center; // in the window
    double pixel;   // in world units: at a depth of 1, or at any if it is flat
    bool is_flat;
} Lens;

Lens lens_of(const FrameCamera *camera, LayoutRect area);
// False for a point that is behind the eye.
bool lens_project(const Lens *lens, Vector3 point, Vector2 *at);
InputRay lens_ray(const Lens *lens, Vector2 at);
// The length in the world of a pixel at a point.
double lens_pixel_at(const Lens *lens, Vector3 point);
// The direction in which a point is seen.
Vector3 lens_toward(const Lens *lens, Vector3 point);
// Where the ray through a pixel meets a plane. False if it does not, or only grazes it.
bool lens_meet_plane(const Lens *lens, Vector2 at, Vector3 origin, Vector3 normal, Vector3 *point);

static inline Vector3 vector_along(Vector3 from, Vector3 direction, double distance) {
    return vector_add(from, vector_scale(direction, distance));
}
static inline double point_distance(Vector2 a, Vector2 b) { return hypot(a.x - b.x, a.y - b.y); }
static inline Vector3 vector_axis(int axis) { return (Vector3){axis == 0, axis == 1, axis == 2}; }
