// The occlusion pass (SSAO): from the depth of a half-size picture, finds how much of the ambient
// light reaches each pixel past what is near it, and smooths that within each surface.
#include "render/passes/pass.h"

static const Shader gather = {"occlusion.frag.glsl"}, smooth = {"occlusion_blur.frag.glsl"};

static bool draw(void *state, Drawing *drawing, Error *error) {
    (void)state;
    float radius[4] = {drawing->frame->environment.occlusion};
    if (radius[0] == 0 || drawing->batches->opaque.count == 0) return true;
    int width = (drawing->viewport.width + 1) / 2, height = (drawing->viewport.height + 1) / 2;
    GpuTarget depth, noisy, smoothed;
    TargetOptions options = {width, height, PIXELS_R8};
    if (!stock_target(drawing->stock, (TargetOptions){width, height, .depth = PIXELS_DEPTH_VALUES},
                      &depth, error) ||
        !stock_target(drawing->stock, options, &noisy, error) ||
        !stock_target(drawing->stock, options, &smoothed, error))
        return false;
    device_begin(drawing->device, &depth);
    device_clear(drawing->device, (float[4]){0});
    if (!drawing_depth(drawing, drawing->batches->opaque, &drawing->view.to_clip, DEPTH_OF_SEEN,
                       error))
        return false;

    DrawCall call = {.textures = {depth.depth},
                     .blocks[BLOCK_PASS] = STOCK_BLOCK(drawing->stock, radius)};
    device_begin(drawing->device, &noisy);
    if (!drawing_cover(drawing, &gather, 0, call, error)) return false;
    call.textures[1] = noisy.colors[0];
    device_begin(drawing->device, &smoothed);
    drawing->features |= FEATURE_SCREEN_OCCLUSION;
    drawing->shared.textures[TEXTURE_OCCLUSION] = smoothed.colors[0];
    return drawing_cover(drawing, &smooth, 0, call, error);
}

const RenderPass occlusion_pass = {.draw = draw};
