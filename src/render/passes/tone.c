// The tone-mapping pass: brings the shaded surfaces into a display's range, lays them over the
// background and writes sRGB.
#include "render/passes/pass.h"

#define TONE_SHADER(tone) [SCENE_TONE_##tone] = {"tone.frag.glsl", .defines = "#define " #tone "\n"}
static const Shader shaders[] = {TONE_SHADER(FILMIC), TONE_SHADER(VIVID), TONE_SHADER(REINHARD),
                                 TONE_SHADER(EXPONENTIAL), TONE_SHADER(CLIPPED)};

static bool draw(void *state, Drawing *drawing, Error *error) {
    (void)state;
    if (!drawing->surfaces.framebuffer) return true;
    if (!drawing_close_surfaces(drawing, error)) return false;
    const Frame *frame = drawing->frame;
    Packed block = {
        float3_min(float3_max(float3_of(frame->background), (Float3){0}), (Float3){1, 1, 1}),
        frame->environment.bloom};
    GpuTarget target = *drawing->output;
    if (drawing->smooths_edges) {
        TargetOptions options = {drawing->viewport.width, drawing->viewport.height, PIXELS_RGBA8};
        if (!stock_target(drawing->stock, options, &target, error)) return false;
        drawing->toned = target.colors[0];
    }
    drawing->is_painted = true;
    device_begin(drawing->device, &target);
    DrawCall call = {.textures = {drawing->surfaces.colors[0], drawing->bloom, drawing->backdrop},
                     .blocks[BLOCK_PASS] = STOCK_BLOCK(drawing->stock, block)};
    uint32_t features = (drawing->bloom.handle ? FEATURE_BLOOM : 0) |
                        (drawing->backdrop.handle ? FEATURE_BACKDROP : 0);
    return drawing_cover(drawing, &shaders[frame->environment.tone], features, call, error);
}

const RenderPass tone_pass = {.draw = draw};
