// Projection and its inverse.
#include "editor/lens.h"

static const double field_of_view = 0.9, nearest = 0.01;

FrameCamera orbit_camera(const Orbit *orbit) {
    double yaw = orbit->is_flat ? 0 : orbit->yaw, pitch = orbit->is_flat ? 0 : orbit->pitch;
    Vector3 back = {sin(yaw) * cos(pitch), sin(pitch), cos(yaw) * cos(pitch)};
    return frame_camera(&(SceneCamera){vector_along(orbit->target, back, orbit->distance),
                                       orbit->target,
                                       {0, 1, 0},
                                       field_of_view,
                                       orbit->is_flat ? orbit->distance : 0});
}

Orbit orbit_from_camera(const FrameCamera *camera, double distance) {
    Vector3 eye = vector_of_floats(camera->eye), forward = vector_of_floats(camera->forward);
    if (camera->height > 0 && forward.z < -0.999)
        return (Orbit){{eye.x, eye.y, 0}, 0.6, 0.45, camera->height, true};
    return (Orbit){vector_along(eye, forward, distance), atan2(-forward.x, -forward.z),
                   asin(fmin(fmax(-forward.y, -1), 1)), distance};
}

Lens lens_of(const FrameCamera *camera, LayoutRect area) {
    Vector3 forward = vector_of_floats(camera->forward), up = vector_of_floats(camera->up);
    bool is_flat = camera->height > 0;
    return (Lens){vector_of_floats(camera->eye),
                  forward,
                  vector_cross(forward, up),
                  up,
                  layout_rect_middle(&area),
                  (is_flat ? camera->height : 2 * tan(camera->fov_y / 2.0)) /
                      MAX(area.size[DOWN], 1),
                  is_flat};
}

double lens_pixel_at(const Lens *lens, Vector3 point) {
    return lens->pixel *
           (lens->is_flat ? 1 : vector_dot(vector_subtract(point, lens->eye), lens->forward));
}

bool lens_project(const Lens *lens, Vector3 point, Vector2 *at) {
    Vector3 offset = vector_subtract(point, lens->eye);
    double pixel = lens_pixel_at(lens, point);
    *at = lens->center;
    if (!(pixel > nearest * lens->pixel) || !vector_is_finite(offset)) return false;
    at->x += vector_dot(offset, lens->right) / pixel;
    at->y -= vector_dot(offset, lens->up) / pixel;
    return true;
}

InputRay lens_ray(const Lens *lens, Vector2 at) {
    Vector3 aside = vector_along(vector_scale(lens->right, (at.x - lens->center.x) * lens->pixel),
                                 lens->up, (lens->center.y - at.y) * lens->pixel);
    return lens->is_flat
               ? (InputRay){vector_add(lens->eye, aside), lens->forward}
               : (InputRay){lens->eye, vector_normalize(vector_add(lens->forward, aside))};
}

Vector3 lens_toward(const Lens *lens, Vector3 point) {
    return lens->is_flat ? lens->forward : vector_normalize(vector_subtract(point, lens->eye));
}

bool lens_meet_plane(const Lens *lens, Vector2 at, Vector3 origin, Vector3 normal, Vector3 *point) {
    InputRay ray = lens_ray(lens, at);
    double slope = vector_dot(ray.direction, normal);
    if (fabs(slope) < 0.01) return false;
    double distance = vector_dot(vector_subtract(origin, ray.origin), normal) / slope;
    *point = vector_along(ray.origin, ray.direction, distance);
    return lens->is_flat || distance > 0;
}
