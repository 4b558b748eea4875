// Blends cameras, and makes sound ones of whatever a game gave.
#include "scene/frame/cameras.h"

#include "scene/frame/numbers.h"
#include "scene/frame/pairing.h"

static FrameCamera blend_camera(const SceneCamera *from, const SceneCamera *to, double alpha) {
    FrameCamera camera = {.fov_y = to->fov_y > 0 ? (float)MIN(MAX(to->fov_y, 1e-4), 3.1) : 1.047f};
    if (to->height > 0) {
        double height =
            from->height > 0 ? from->height + (to->height - from->height) * alpha : to->height;
        camera.height = MAX(amount(height, 1e9), 1e-6f);
    }
    Vector3 eye = blend_vector(from->eye, to->eye, alpha);
    if (!store_vector(camera.eye, eye)) store_vector(camera.eye, origin.position);
    Vector3 target = blend_vector(from->target, to->target, alpha);
    Vector3 forward = vector_normalize(vector_subtract(target, eye)), right = {0};
    if (!is_unit(forward)) forward = (Vector3){0, 0, -1};
    // Looking straight down, -Z is at the top of the picture.
    const Vector3 ups[] = {blend_vector(from->up, to->up, alpha), {0, 1, 0}, {0, 0, -1}};
    for (size_t i = 0; i < COUNT_OF(ups) && !(vector_length(right) > 1e-6); i++)
        right = vector_cross(forward, vector_normalize(ups[i]));
    store_vector(camera.forward, forward);
    store_vector(camera.up, vector_cross(vector_normalize(right), forward));
    return camera;
}

static SceneCamera camera_of_2d(const SceneCamera2D *camera) {
    Vector3 forward = quaternion_rotate(camera->rotation, (Vector3){0, 0, -1});
    return (SceneCamera){camera->position, vector_add(camera->position, forward),
                         quaternion_rotate(camera->rotation, (Vector3){0, 1, 0}),
                         .height = camera->height};
}

FrameCamera frame_camera(const SceneCamera *camera) { return blend_camera(camera, camera, 1); }

FrameCamera frame_camera_2d(const SceneCamera2D *camera) {
    SceneCamera whole = camera_of_2d(camera);
    return frame_camera(&whole);
}

FrameView frame_view(const SceneView *view) {
    FrameView out = {frame_camera(&view->camera), .image = view->image.id,
                     .width = view->size.x >= 1 ? (int)MIN(view->size.x, 4096) : 512,
                     .height = view->size.y >= 1 ? (int)MIN(view->size.y, 4096) : 512};
    store_rect(out.area, &view->area);
    return out;
}

// Views are paired by their place in the list.
static void add_views(Frame *frame, SceneViews older, SceneViews newer, double alpha) {
    const SceneView *views = space_at(frame->space, newer.data);
    const SceneView *were = older.count == newer.count && alpha < 1
                                ? space_at(frame->pairing->space, older.data)
                                : views;
    for (uint32_t i = 0; i < MIN(newer.count, FRAME_MOST_VIEWS); i++) {
        FrameView out = frame_view(&views[i]);
        out.camera = blend_camera(&were[i].camera, &views[i].camera, alpha);
        ARRAY_PUSH(frame->views, out);
    }
}

void frame_blend_cameras(Frame *frame, const Scene *older, const Scene *scene, double alpha) {
    frame->camera = blend_camera(&older->camera, &scene->camera, alpha);
    SceneCamera flat[] = {camera_of_2d(&older->camera_2d), camera_of_2d(&scene->camera_2d)};
    frame->camera_2d = blend_camera(&flat[!(flat[0].height > 0)], &flat[1], alpha);
    frame->views.count = 0;
    add_views(frame, older->views, scene->views, older != scene ? alpha : 1);
}
