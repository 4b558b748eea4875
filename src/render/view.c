// Projections. A perspective one has no far plane; an orthographic one also sees behind its eye.
#include "render/view.h"

static const float orthographic_reach = 1000;
// Keeps very distant points from rounding to beyond the far end of the depth range.
static const float depth_margin = 1.0f / (1 << 21);

void view_find_sides(const Projection *projection, Plane sides[VIEW_SIDES]) {
    for (int i = 0; i < VIEW_SIDES; i++)
        sides[i] =
            plane_add(projection->rows[3], plane_scale(projection->rows[i / 2], i % 2 ? 1 : -1));
}

View view_from_camera(const FrameCamera *camera, Viewport viewport) {
    View view = {.eye = float3_of(camera->eye),
                 .up = float3_of(camera->up),
                 .forward = float3_of(camera->forward),
                 .is_orthographic = camera->height > 0};
    view.right = float3_cross(view.forward, view.up);
    view.half_height = view.is_orthographic ? camera->height / 2
                                            : tanf(fminf(fmaxf(camera->fov_y, 1e-4f), 3.14f) / 2);
    view.half_width = view.half_height * (float)viewport.width / (float)viewport.height;
    view.to_clip = (Projection){
        {{float3_scale(view.right, 1 / view.half_width)},
         {float3_scale(view.up, 1 / view.half_height)},
         {float3_scale(view.forward, 1 - depth_margin), (depth_margin - 2) * VIEW_NEAREST},
         {view.forward}}};
    if (view.is_orthographic) {
        view.depth_reach = fmaxf(orthographic_reach, 10 * camera->height);
        view.to_clip.rows[2] = (Plane){float3_scale(view.forward, 1 / view.depth_reach)};
        view.to_clip.rows[3] = (Plane){.offset = 1};
    }
    view_find_sides(&view.to_clip, view.sides);
    return view;
}

Float3 view_unproject(const View *view, float x, float y, float distance) {
    Float3 aside = float3_add(float3_scale(view->right, x * view->half_width),
                              float3_scale(view->up, y * view->half_height));
    return float3_add(float3_scale(view->forward, distance),
                      float3_scale(aside, view->is_orthographic ? 1 : distance));
}
