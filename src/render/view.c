// A perspective projection with no far plane.
#include "render/view.h"

static const float near_distance = 0.1f;
// Keeps very distant points from rounding to beyond the far end of the depth range.
static const float depth_margin = 1.0f / (1 << 21);

View view_from_camera(const FrameCamera *camera, Viewport viewport) {
    View view = {.eye = float3_of(camera->eye),
                 .up = float3_of(camera->up),
                 .forward = float3_of(camera->forward)};
    view.right = float3_cross(view.forward, view.up);
    view.slope_y = tanf(fminf(fmaxf(camera->fov_y, 1e-4f), 3.14f) / 2);
    view.slope_x = view.slope_y * (float)viewport.width / (float)viewport.height;

    Float3 rows[4] = {float3_scale(view.right, 1 / view.slope_x),
                      float3_scale(view.up, 1 / view.slope_y),
                      float3_scale(view.forward, 1 - depth_margin), view.forward};
    for (int row = 0; row < 4; row++) {
        view.to_clip[row] = rows[row].x;
        view.to_clip[4 + row] = rows[row].y;
        view.to_clip[8 + row] = rows[row].z;
    }
    view.to_clip[14] = (depth_margin - 2) * near_distance;
    for (int i = 0; i < VIEW_SIDES; i++)
        view.sides[i] = float3_add(view.forward, float3_scale(rows[i / 2], i % 2 ? 1 : -1));
    return view;
}

Float3 view_corner(const View *view, int corner, float distance) {
    Float3 across = float3_scale(view->right, corner % 2 ? view->slope_x : -view->slope_x);
    Float3 up = float3_scale(view->up, corner / 2 ? view->slope_y : -view->slope_y);
    return float3_scale(float3_add(view->forward, float3_add(across, up)), distance);
}
