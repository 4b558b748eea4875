// The camera listens. Loudness falls in a straight line with distance.
#include "audio/listener.h"

static const double far_ear = 0.2, usual_aspect = 16.0 / 9;

// The first that draws to the window.
static const SceneCamera *main_camera(Space space, const Scene *scene) {
    const SceneView *views = space_at(space, scene->views.data);
    for (uint32_t i = 0; i < scene->views.count; i++)
        if (!views[i].image.id) return &views[i].camera;
    return &scene->camera;
}

static bool is_omitted(const SceneCamera *camera) {
    SceneCamera omitted = {0};
    reflect_SceneCamera.settle(&omitted, NULL);
    return vector_length(vector_subtract(camera->eye, omitted.eye)) == 0 &&
           vector_length(camera->target) == 0;
}

Listener listener_of(const CapturedScene *captured) {
    const Scene *scene = captured_scene(captured);
    const SceneCamera *camera = main_camera(captured_space(captured), scene);
    const SceneCamera2D *flat = &scene->camera_2d;
    if (flat->height > 0 && is_omitted(camera))
        return (Listener){flat->position, quaternion_rotate(flat->rotation, (Vector3){1, 0, 0}),
                          flat->height * usual_aspect / 2};
    Vector3 forward = vector_subtract(camera->target, camera->eye);
    Vector3 right = vector_cross(forward, camera->up);
    right = vector_length(right) > 0 ? vector_normalize(right) : (Vector3){1, 0, 0};
    return camera->height > 0 ? (Listener){camera->target, right, camera->height * usual_aspect / 2}
                              : (Listener){camera->eye, right};
}

void listener_hear(const Listener *listener, const SoundCue *cue, double gains[2]) {
    gains[0] = gains[1] = cue->range == 0;
    Vector3 way = vector_subtract(cue->position, listener->position);
    double distance = vector_length(way);
    if (!(distance < cue->range)) return;
    double side = vector_dot(way, listener->right) /
                  (listener->half_width > 0 ? listener->half_width : distance);
    side = isnan(side) ? 0 : MIN(MAX(side, -1), 1);
    gains[0] = (1 - distance / cue->range) * MAX((1 - side) / 2, far_ear);
    gains[1] = (1 - distance / cue->range) * MAX((1 + side) / 2, far_ear);
}
