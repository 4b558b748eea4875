// From a pixel to a ray, through the camera that drew it.
#include "scene/pointing.h"

#include "base/real.h"
#include "scene/areas.h"

enum { MOST_WINDOW_PIXELS = 1 << 20 };

typedef struct Lens {
    FrameCamera camera, flat;
    Area area;
} Lens;

// That of the topmost View at the point, or else the Camera's.
static Lens lens_at(const CapturedScene *shown, Vector2 window, Vector2 at) {
    const Scene *scene = captured_scene(shown);
    const SceneView *given = space_at(captured_space(shown), scene->views.data);
    uint32_t count = MIN(scene->views.count, FRAME_MOST_VIEWS);
    FrameView views[FRAME_MOST_VIEWS];
    Area areas[FRAME_MOST_VIEWS];
    Lens lens = {frame_camera(&scene->camera), .area = {0, 0, (int)window.x, (int)window.y}};
    for (uint32_t i = 0; i < count; i++) views[i] = frame_view(&given[i]);
    areas_lay_out(views, count, 0, lens.area, areas);
    for (uint32_t i = 0; i < count; i++) {
        const Area *area = &areas[i];
        if (views[i].image || !(at.x >= area->left && at.x < area->left + area->width &&
                                at.y >= area->top && at.y < area->top + area->height))
            continue;
        lens = (Lens){views[i].camera, .area = *area};
    }
    lens.flat = scene->camera_2d.height > 0 ? frame_camera_2d(&scene->camera_2d) : lens.camera;
    return lens;
}

static InputRay ray_through(const FrameCamera *camera, Area area, Vector2 at) {
    Vector3 eye = vector_of_floats(camera->eye), forward = vector_of_floats(camera->forward),
            up = vector_of_floats(camera->up);
    double pixel =
        (camera->height > 0 ? camera->height : 2 * real_tan(camera->fov_y / 2.0)) / area.height;
    Vector3 aside = vector_add(
        vector_scale(vector_cross(forward, up), (at.x - area.left - area.width / 2.0) * pixel),
        vector_scale(up, (area.top + area.height / 2.0 - at.y) * pixel));
    return camera->height > 0 ? (InputRay){vector_add(eye, aside), forward}
                              : (InputRay){eye, vector_normalize(vector_add(forward, aside))};
}

// A ray that runs along the plane gives the point of it nearest to where it starts.
static Vector3 point_on_sprites(const Lens *lens, Vector2 at) {
    InputRay ray = ray_through(&lens->flat, lens->area, at);
    double distance = fabs(ray.direction.z) > 1e-9 ? -ray.origin.z / ray.direction.z : 0;
    Vector3 point = vector_add(ray.origin, vector_scale(ray.direction, distance));
    return (Vector3){point.x, point.y, 0};
}

static Vector2 point_on_canvas(const CapturedScene *shown, Vector2 window, Vector2 at) {
    ShapeCanvas canvas = captured_scene(shown)->canvas;
    bool is_fitted =
        canvas.size.x > 0 && canvas.size.y > 0 && isfinite(canvas.size.x + canvas.size.y);
    Vector2 size = is_fitted ? canvas.size : window;
    double scale = MAX(size.x / window.x, size.y / window.y),
           roll = isfinite(canvas.roll) ? canvas.roll : 0;
    double x = (at.x - window.x / 2) * scale, y = (at.y - window.y / 2) * scale;
    double sine = real_sin(roll), cosine = real_cos(roll);
    return (Vector2){size.x / 2 + x * cosine - y * sine, size.y / 2 + x * sine + y * cosine};
}

static void follow_finger(InputMouse *mouse, const InputTouch *finger) {
    mouse->position = finger->position;
    mouse->inside = true;
    mouse->held |= (uint32_t)finger->held << INPUT_MOUSE_Left;
    mouse->pressed |= (uint32_t)finger->pressed << INPUT_MOUSE_Left;
    mouse->released |= (uint32_t)finger->released << INPUT_MOUSE_Left;
}

void pointing_derive(InputState *input, const CapturedScene *shown) {
    Vector2 window = input->window;
    if (!(window.x >= 1 && window.y >= 1 && window.x + window.y < MOST_WINDOW_PIXELS)) return;
    for (InputTouch *touch = input->touches; touch < input->touches + INPUT_TOUCH_COUNT; touch++) {
        if (!touch->held && !touch->released) continue;
        Lens lens = lens_at(shown, window, touch->position);
        touch->fraction = (Vector2){touch->position.x / window.x, touch->position.y / window.y};
        touch->world = point_on_sprites(&lens, touch->position);
        touch->canvas = point_on_canvas(shown, window, touch->position);
        if (touch == input->touches) follow_finger(&input->mouse, touch);
    }
    InputMouse *mouse = &input->mouse;
    bool is_locked = captured_scene(shown)->cursor == SCENE_CURSOR_LOCKED;
    Vector2 at = is_locked ? (Vector2){window.x / 2, window.y / 2} : mouse->position;
    Lens lens = lens_at(shown, window, at);
    mouse->fraction = (Vector2){at.x / window.x, at.y / window.y};
    mouse->world = point_on_sprites(&lens, at);
    mouse->canvas = point_on_canvas(shown, window, at);
    mouse->ray = ray_through(&lens.camera, lens.area, at);
}
