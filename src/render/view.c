// Projections. A perspective one has no far plane; an orthographic one also sees behind its eye.
#include "render/view.h"

static const float near_distance = 0.1f, orthographic_reach = 1000;
// Keeps very distant points from rounding to beyond the far end of the depth range.
static const float depth_margin = 1.0f / (1 << 21);

View view_from_camera(const FrameCamera *camera, Viewport viewport) {
    View view = {.eye = float3_of(camera->eye),
                 .up = float3_of(camera->up),
                 .forward = float3_of(camera->forward),
                 .is_orthographic = camera->height > 0};
    view.right = float3_cross(view.forward, view.up);
    view.half_height = view.is_orthographic ? camera->height / 2
                                            : tanf(fminf(fmaxf(camera->fov_y, 1e-4f), 3.14f) / 2);
    view.half_width = view.half_height * (float)viewport.width / (float)viewport.height;

    Plane rows[4] = {
        {float3_scale(view.right, 1 / view.half_width)},
        {float3_scale(view.up, 1 / view.half_height)},
        {float3_scale(view.forward, 1 - depth_margin), (depth_margin - 2) * near_distance},
        {view.forward}};
    if (view.is_orthographic) {
        rows[2] =
            (Plane){float3_scale(view.forward, 1 / fmaxf(orthographic_reach, 10 * camera->height))};
        rows[3] = (Plane){.offset = 1};
    }
    for (int row = 0; row < 4; row++) {
        view.to_clip[row] = rows[row].normal.x;
        view.to_clip[4 + row] = rows[row].normal.y;
        view.to_clip[8 + row] = rows[row].normal.z;
        view.to_clip[12 + row] = rows[row].offset;
    }
    for (int i = 0; i < VIEW_SIDES; i++)
        view.sides[i] =
            (Plane){float3_add(rows[3].normal, float3_scale(rows[i / 2].normal, i % 2 ? 1 : -1)),
                    rows[3].offset};
    return view;
}

Float3 view_corner(const View *view, int corner, float distance) {
    float spread = view->is_orthographic ? 1 : distance;
    Float3 across = float3_scale(view->right, corner % 2 ? view->half_width : -view->half_width);
    Float3 up = float3_scale(view->up, corner / 2 ? view->half_height : -view->half_height);
    return float3_add(float3_scale(view->forward, distance),
                      float3_scale(float3_add(across, up), spread));
}
