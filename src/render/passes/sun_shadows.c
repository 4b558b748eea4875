// The sun-shadows pass: draws depth as the sun sees it. One map is fitted to where shadows can
// show; only if that is too coarse near the eye are smaller cascades added inside it. No map's size
// depends on the way the camera faces, and each moves by whole texels, so edges do not crawl.
#include "render/passes/pass.h"

enum { MAP_SIDE = 2048, SIZES_TO_AN_OCTAVE = 4, MOST_CASCADES = 4 };

// Shadows are certain to reach this far from the eye, or several times the distance of the scene.
static const float least_reach = 60, reach_to_distance = 3;
// The least size of a texel, over its distance from the eye. It sets how soft an edge looks.
static const float softness = 0.0017f;
// Each cascade reaches this many times as far as the one inside it, and none less than `closest`.
static const float cascade_ratio = 3, closest = 4;
// A map is this much wider than what it must hold, since shadows fade out at its edges.
static const float margin = 1.12f;
// How far toward the sun a caster may stand, in widths of the map.
static const float most_depth = 50;

// As in shaders/sun.glsl. The rows give two coordinates and a depth, each from 0 to 1.
typedef struct Cascade {
    Plane rows[3];
    float texel, tile[2], unused;
} Cascade;

typedef struct SunBlock {
    Cascade cascades[MOST_CASCADES]; // the widest first
    float side, tile_size[2];
    int32_t count;
} SunBlock;

// Takes the eye's space to the sun's, where z runs along the light.
static Matrix sun_space(Float3 direction) {
    Float3 helper = fabsf(direction.y) < 0.99f ? (Float3){0, 1, 0} : (Float3){0, 0, 1};
    Float3 x = float3_normalize(float3_cross(helper, direction)), y = float3_cross(direction, x);
    return (Matrix){{x.x, y.x, direction.x}, {x.y, y.y, direction.y}, {x.z, y.z, direction.z}};
}

static float distance_from_eye(Bounds bounds) {
    return float3_length(float3_min(float3_max((Float3){0}, bounds.low), bounds.high));
}

// A ball around the part of the picture that is within `reach`.
static Packed ball_in_view(const Drawing *drawing, float reach) {
    const View *view = &drawing->view;
    float slope = hypotf(view->half_width, view->half_height);
    if (view->is_orthographic) { // around where the middle of the picture meets the casters' level
        Float3 middle = bounds_center(drawing->batches->others);
        float depth = fabsf(view->forward.y) > 0.2f ? middle.y / view->forward.y
                                                    : float3_dot(middle, view->forward);
        return (Packed){float3_scale(view->forward, depth), 2 * slope};
    }
    float ahead = reach * fminf((1 + slope * slope) / 2, 1);
    return (Packed){float3_scale(view->forward, ahead),
                    hypotf(reach - ahead, reach * fminf(slope, 2))};
}

// Moves a coordinate so that texels keep their places in the world while the camera moves.
static float snap(float coordinate, float eye, float texel) {
    return (float)(round(((double)coordinate + eye) / texel) * texel - eye);
}

// A convex thing cannot shade itself, so every shadow lies behind one of the others, and the map
// need not cover all of a wide floor. Returns false if no shadow can be in the ball.
static bool fit(const Drawing *drawing, const Matrix *to_sun, Packed ball, float least_texel,
                float side, Cascade *cascade) {
    const Batches *batches = drawing->batches;
    Bounds others = matrix_bounds(to_sun, batches->others);
    Bounds seen = bounds_around(matrix_point(to_sun, ball.vector),
                                (Float3){ball.number, ball.number, ball.number});
    Bounds area = {float3_max(others.low, seen.low), float3_min(others.high, seen.high)};
    if (area.low.x >= area.high.x || area.low.y >= area.high.y) return false;

    float radius = fminf(ball.number, fmaxf(bounds_reach(others).x, bounds_reach(others).y));
    float texel = fmaxf(fmaxf(2 * margin * radius / side, least_texel), 1e-5f);
    texel = exp2f(ceilf(log2f(texel) * SIZES_TO_AN_OCTAVE) / SIZES_TO_AN_OCTAVE);
    float width = texel * side;
    Bounds all = matrix_bounds(to_sun, bounds_join(batches->others, batches->largest_convex));
    float near = fmaxf(all.low.z, seen.low.z - most_depth * width) - 8 * texel;
    float far = fminf(all.high.z, seen.high.z + most_depth * width) + 8 * texel;
    if (!(far > near)) return false;

    Float3 eye = matrix_point(to_sun, drawing->view.eye), center = bounds_center(area);
    Plane rows[3] = {
        {{to_sun->x.x, to_sun->y.x, to_sun->z.x}, width / 2 - snap(center.x, eye.x, texel)},
        {{to_sun->x.y, to_sun->y.y, to_sun->z.y}, width / 2 - snap(center.y, eye.y, texel)},
        {{to_sun->x.z, to_sun->y.z, to_sun->z.z}, -near}};
    for (int i = 0; i < 3; i++)
        cascade->rows[i] = plane_scale(rows[i], 1 / (i < 2 ? width : far - near));
    cascade->texel = texel;
    return true;
}

static void fit_cascades(const Drawing *drawing, Float3 direction, SunBlock *block) {
    const View *view = &drawing->view;
    Bounds casters = drawing->batches->others;
    Matrix to_sun = sun_space(direction);
    Float3 extent = bounds_reach(casters);
    float nearest = distance_from_eye(casters), reach = drawing->frame->environment.shadow_distance;
    if (reach == 0) reach = fmaxf(least_reach, reach_to_distance * fmaxf(nearest, -casters.low.y));
    // The distance at which most shadows are seen, if the casters are all together.
    float typical = fminf(float3_length(bounds_center(casters)), nearest + float3_length(extent));
    if (view->is_orthographic) typical = 1.5f * view->half_height;

    while (block->count < MOST_CASCADES) {
        Cascade *cascade = &block->cascades[block->count];
        if (!fit(drawing, &to_sun, ball_in_view(drawing, reach),
                 softness * fminf(typical, reach / 2), block->side, cascade))
            return;
        block->count++;
        reach = fminf(reach, nearest + 2 * float3_length(extent)) / cascade_ratio;
        bool is_sharp = cascade->texel < cascade_ratio * softness * fmaxf(nearest, closest);
        if (is_sharp || reach < fmaxf(nearest, closest) || view->is_orthographic) return;
    }
}

static bool draw_cascade(const Drawing *drawing, const SunBlock *block, int index, Error *error) {
    Projection projection = {.rows[3].offset = 1};
    for (int i = 0; i < 3; i++)
        projection.rows[i] =
            plane_add(plane_scale(block->cascades[index].rows[i], 2), (Plane){.offset = -1});
    BatchList casters = drawing->batches->opaque;
    if (block->count > 1) {
        Plane sides[VIEW_SIDES];
        view_find_sides(&projection, sides);
        casters = batches_select(casters, sides, VIEW_SIDES, drawing->stock, drawing->arena);
    }
    return drawing_depth(drawing, casters, &projection, DEPTH_OF_CASTERS, error);
}

static bool draw(void *state, Drawing *drawing, Error *error) {
    (void)state;
    const FrameDirectionalLight *sun = lighting_sun(drawing->frame);
    if (!sun || drawing->batches->others.low.x > drawing->batches->others.high.x) return true;
    int side = MIN(MAP_SIDE, device_limits(drawing->device).texture_size / 2);
    SunBlock block = {.side = (float)side};
    fit_cascades(drawing, float3_of(sun->direction), &block);
    if (block.count == 0) return true;

    int columns = MIN(block.count, 2), rows = (block.count + 1) / 2;
    GpuTarget map;
    if (!stock_target(drawing->stock,
                      (TargetOptions){columns * side, rows * side, .depth = PIXELS_DEPTH}, &map,
                      error))
        return false;
    device_begin(drawing->device, &map);
    device_clear(drawing->device, (float[4]){0});
    block.tile_size[0] = 1.0f / (float)columns, block.tile_size[1] = 1.0f / (float)rows;
    for (int i = 0; i < block.count; i++) {
        int column = i % 2, row = i / 2;
        block.cascades[i].tile[0] = (float)column, block.cascades[i].tile[1] = (float)row;
        GpuTarget tile = device_part(map, column * side, row * side, side, side);
        device_begin(drawing->device, &tile);
        if (!draw_cascade(drawing, &block, i, error)) return false;
    }
    drawing->features |= FEATURE_SUN_SHADOW | (block.count > 1 ? FEATURE_CASCADES : 0);
    drawing->shared.blocks[BLOCK_SUN] = STOCK_BLOCK(drawing->stock, block);
    drawing->shared.textures[TEXTURE_SUN] = map.depth;
    return true;
}

const RenderPass sun_shadows_pass = {.draw = draw};
