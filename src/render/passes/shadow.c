// The shadow pass: draws depth as the sun sees it, into one map fitted to where shadows can show.
#include "render/passes/pass.h"

enum { MAP_SIDE = 2048, SIZES_TO_AN_OCTAVE = 4 };

// Shadows are certain to reach this far from the eye, or several times the distance of the scene.
static const float least_reach = 40, reach_to_distance = 3;
// The least size of a texel, over its distance from the eye. It sets how soft an edge looks.
static const float softness = 0.0017f;
// The map is this much wider than what it must hold, since shadows fade out at its edges.
static const float margin = 1.12f;
// How far toward the sun a caster may stand, in widths of the map.
static const float most_depth = 50;

// The Shadow block of shaders/shadow_block.glsl.
typedef struct ShadowBlock {
    struct {
        Float3 axis;
        float offset;
    } rows[3];
    float texel, side, unused[2];
} ShadowBlock;

typedef struct ShadowPass {
    GpuTarget map;
    GpuBuffer block;
    GpuProgram programs[3];
} ShadowPass;

static const ProgramOptions programs[] = {
#define SHADOW_PROGRAM(defines)                                                    \
    {                                                                              \
        "shadow.vert.glsl", "shadow.frag.glsl", defines, {"Shadow", "Material"}, { \
            "base_color_map"                                                       \
        }                                                                          \
    }
    SHADOW_PROGRAM(""),
    SHADOW_PROGRAM("#define ALPHA_MASK\n"),
    SHADOW_PROGRAM("#define ALPHA_MASK\n#define BASE_COLOR_MAP\n"),
};

// Takes the eye's space to the sun's, where z runs along the light.
static Matrix sun_space(Float3 direction) {
    Float3 helper = fabsf(direction.y) < 0.99f ? (Float3){0, 1, 0} : (Float3){0, 0, 1};
    Float3 x = float3_normalize(float3_cross(helper, direction)), y = float3_cross(direction, x);
    return (Matrix){{x.x, y.x, direction.x}, {x.y, y.y, direction.y}, {x.z, y.z, direction.z}};
}

static float distance_from_eye(Bounds bounds) {
    return float3_length(float3_min(float3_max((Float3){0}, bounds.low), bounds.high));
}

// The part of the picture near enough to have shadows, in the sun's space.
static Bounds near_view(const Drawing *drawing, const Matrix *to_sun) {
    Bounds casters = drawing->batches->others;
    float distance = fmaxf(distance_from_eye(casters), -casters.low.y);
    float reach = fmaxf(least_reach, reach_to_distance * distance);
    Bounds bounds = {0};
    for (int corner = 0; corner < 4; corner++) {
        Float3 point = matrix_point(to_sun, view_corner(&drawing->view, corner, reach));
        bounds = bounds_join(bounds, (Bounds){point, point});
    }
    return bounds;
}

// Moves a coordinate so that texels keep their places in the world while the camera moves.
static float snap(float coordinate, float eye, float texel) {
    return (float)(round(((double)coordinate + eye) / texel) * texel - eye);
}

// A convex thing cannot shade itself, so every shadow lies behind one of the others, and the map
// need not cover all of a wide floor. Returns false if no shadow can be in the picture.
static bool fit_map(const Drawing *drawing, ShadowBlock *block) {
    const Batches *batches = drawing->batches;
    if (batches->others.low.x > batches->others.high.x) return false;
    Matrix to_sun = sun_space(float3_of(drawing->sun->direction));
    Bounds others = matrix_bounds(&to_sun, batches->others), seen = near_view(drawing, &to_sun);
    Bounds area = {float3_max(others.low, seen.low), float3_min(others.high, seen.high)};
    Float3 center = bounds_center(area), reach = bounds_reach(area);
    if (reach.x <= 0 || reach.y <= 0) return false;

    float distance = fminf(float3_length(bounds_center(batches->others)),
                           distance_from_eye(batches->others) + fmaxf(reach.x, reach.y));
    float texel = fmaxf(2 * margin * fmaxf(reach.x, reach.y) / MAP_SIDE, softness * distance);
    texel = exp2f(ceilf(log2f(fmaxf(texel, 1e-5f)) * SIZES_TO_AN_OCTAVE) / SIZES_TO_AN_OCTAVE);
    float width = texel * MAP_SIDE;
    Float3 eye = matrix_point(&to_sun, drawing->view.eye);

    Bounds all = matrix_bounds(&to_sun, bounds_join(batches->others, batches->largest_convex));
    float near = fmaxf(all.low.z, seen.low.z - most_depth * width) - 8 * texel;
    float far = fminf(all.high.z, seen.high.z + most_depth * width) + 8 * texel;
    if (!(far > near)) return false;

    float scales[3] = {1 / width, 1 / width, 1 / (far - near)};
    float starts[3] = {snap(center.x, eye.x, texel) - width / 2,
                       snap(center.y, eye.y, texel) - width / 2, near};
    Float3 axes[3] = {{to_sun.x.x, to_sun.y.x, to_sun.z.x},
                      {to_sun.x.y, to_sun.y.y, to_sun.z.y},
                      {to_sun.x.z, to_sun.y.z, to_sun.z.z}};
    *block = (ShadowBlock){.texel = texel, .side = MAP_SIDE};
    for (int i = 0; i < 3; i++) {
        block->rows[i].axis = float3_scale(axes[i], scales[i]);
        block->rows[i].offset = -starts[i] * scales[i];
    }
    return true;
}

// Both sides of a triangle cast a shadow, so a plane casts one whichever way it faces.
static bool draw_batch(ShadowPass *pass, const Drawing *drawing, const Batch *batch, Error *error) {
    DrawCall call = batches_draw_call(drawing->batches, batch);
    if (call.shape != DRAW_TRIANGLES) return true;
    const GpuMaterial *material = batch->primitive->material;
    int variant = 0;
    if (material->features & FEATURE_ALPHA_MASK) {
        variant = material->features & 1u << SLOT_BASE_COLOR ? 2 : 1;
        call.blocks[1] = material->block;
        call.textures[0] = material->textures[SLOT_BASE_COLOR];
    }
    if (!device_need_program(drawing->device, &pass->programs[variant], &programs[variant], error))
        return false;
    call.program = pass->programs[variant];
    call.state.depth = DEPTH_TEST_AND_WRITE;
    call.blocks[0] = pass->block;
    call.instance_count += batch->unseen;
    device_draw(drawing->device, &call);
    return true;
}

static bool draw(void *state, Drawing *drawing, Error *error) {
    ShadowPass *pass = state;
    Device *device = drawing->device;
    ShadowBlock block;
    if (!drawing->sun || !fit_map(drawing, &block)) return true;
    TargetOptions options = {MAP_SIDE, MAP_SIDE, .depth = true};
    if (!device_fit_target(device, &pass->map, options, error)) return false;
    device_fill_buffer(device, &pass->block, BUFFER_UNIFORMS, &block, sizeof block);
    device_begin(device, &pass->map);
    device_clear(device, (float[4]){0});
    ARRAY_EACH (batch, drawing->batches->opaque)
        if (!draw_batch(pass, drawing, batch, error)) return false;
    drawing->shadow = (SunShadow){drawing->sun, pass->map.depth, pass->block};
    return true;
}

static void release(void *state, Device *device) {
    ShadowPass *pass = state;
    device_free_target(device, &pass->map);
    device_free_buffer(device, &pass->block);
    for (size_t i = 0; i < COUNT_OF(pass->programs); i++)
        device_free_program(device, &pass->programs[i]);
}

const RenderPass shadow_pass = {sizeof(ShadowPass), draw, release};
