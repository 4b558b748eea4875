// The surface pass: shades every mesh in linear light, opaque ones and then translucent ones, into
// a multisampled target with a high range.
#include "render/lighting.h"
#include "render/passes/pass.h"

enum { SAMPLES = 4, POINT_SIZE = 3, SHADOW_SLOT = SLOT_COUNT };
enum { FEATURE_SHADOW = FEATURE_COMBINATIONS, VARIANTS = 2 * FEATURE_COMBINATIONS };

typedef struct SurfacePass {
    GpuTarget multisampled, resolved;
    GpuBuffer lighting;
    GpuProgram programs[VARIANTS];
} SurfacePass;

static bool make_program(Device *device, GpuProgram *program, uint32_t features, Error *error) {
    // In the order of the feature bits.
    static const char *const names[] = {"BASE_COLOR_MAP", "METALLIC_ROUGHNESS_MAP",
                                        "NORMAL_MAP",     "OCCLUSION_MAP",
                                        "EMISSIVE_MAP",   "ALPHA_MASK",
                                        "UNLIT",          "SHADOW"};
    static_assert(1 << COUNT_OF(names) == VARIANTS, "a name for each feature");
    Buffer defines = {0};
    for (size_t bit = 0; bit < COUNT_OF(names); bit++)
        if (features >> bit & 1) buffer_format(&defines, "#define %s\n", names[bit]);
    ProgramOptions options = {
        .vertex = "surface.vert.glsl",
        .fragment = "surface.frag.glsl",
        .defines = defines.data,
        .blocks = {"Lighting", "Material", "Shadow"},
        .textures = {"base_color_map", "metallic_roughness_map", "normal_map", "occlusion_map",
                     "emissive_map", "shadow_map"},
    };
    bool made = device_need_program(device, program, &options, error);
    buffer_free(&defines);
    return made;
}

static bool draw_batches(SurfacePass *pass, const Drawing *drawing, BatchList batches, bool blend,
                         Error *error) {
    ARRAY_EACH (batch, batches) {
        if (batch->seen == 0) continue;
        const GpuMaterial *material = batch->primitive->material;
        uint32_t features = material->features | (drawing->shadow.light ? FEATURE_SHADOW : 0);
        GpuProgram *program = &pass->programs[features];
        if (!program->handle && !make_program(drawing->device, program, features, error))
            return false;
        DrawCall call = batches_draw_call(drawing->batches, batch);
        call.program = *program;
        call.state.depth = blend ? DEPTH_TEST : DEPTH_TEST_AND_WRITE;
        call.state.blend = blend;
        call.state.cull_back = !material->source->double_sided;
        call.blocks[0] = pass->lighting;
        call.blocks[1] = material->block;
        call.blocks[2] = drawing->shadow.block;
        memcpy(call.textures, material->textures, sizeof material->textures);
        call.textures[SHADOW_SLOT] = drawing->shadow.map;
        device_draw(drawing->device, &call);
    }
    return true;
}

// Without half floats the range ends at 1, and highlights clip.
static bool fit_targets(SurfacePass *pass, const Drawing *drawing, Error *error) {
    DeviceLimits limits = device_limits(drawing->device);
    TargetOptions options = {drawing->viewport.width, drawing->viewport.height,
                             limits.draws_to_half_floats ? PIXELS_RGBA16F : PIXELS_SRGBA8};
    if (!device_fit_target(drawing->device, &pass->resolved, options, error)) return false;
    options.depth = true;
    options.samples = MIN(SAMPLES, limits.samples);
    return device_fit_target(drawing->device, &pass->multisampled, options, error);
}

static bool draw(void *state, Drawing *drawing, Error *error) {
    SurfacePass *pass = state;
    Device *device = drawing->device;
    const Batches *batches = drawing->batches;
    if (batches->opaque.count + batches->translucent.count == 0) return true;
    if (!fit_targets(pass, drawing, error)) return false;

    LightingBlock lighting;
    lighting_pack(&lighting, drawing->frame, &drawing->view);
    lighting.point_size = POINT_SIZE * drawing->viewport.scale;
    device_fill_buffer(device, &pass->lighting, BUFFER_UNIFORMS, &lighting, sizeof lighting);

    device_begin(device, &pass->multisampled);
    device_clear(device, (float[4]){0});
    if (!draw_batches(pass, drawing, batches->opaque, false, error) ||
        !draw_batches(pass, drawing, batches->translucent, true, error))
        return false;
    device_resolve(device, &pass->multisampled, &pass->resolved);
    drawing->surfaces = pass->resolved.color;
    return true;
}

static void release(void *state, Device *device) {
    SurfacePass *pass = state;
    device_free_target(device, &pass->multisampled);
    device_free_target(device, &pass->resolved);
    device_free_buffer(device, &pass->lighting);
    for (size_t i = 0; i < VARIANTS; i++) device_free_program(device, &pass->programs[i]);
}

const RenderPass surface_pass = {sizeof(SurfacePass), draw, release};
