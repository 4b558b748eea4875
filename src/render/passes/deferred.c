// The deferred pass: draws what the opaque surfaces are into layers, then lights each pixel once,
// however many meshes cover it.
#include "render/passes/pass.h"

static const Shader describe = {"surface.frag.glsl", "surface.vert.glsl", "#define LAYERS\n"};
static const Shader light = {"deferred.frag.glsl"};

static bool draw(void *state, Drawing *drawing, Error *error) {
    (void)state;
    if (drawing->batches->opaque.count == 0) return true;
    if (!device_limits(drawing->device).draws_to_half_floats)
        return forward_pass.draw(NULL, drawing, error);
    TargetOptions options = {drawing->viewport.width, drawing->viewport.height, PIXELS_RGBA16F,
                             PIXELS_DEPTH_VALUES, DEVICE_COLOR_LAYERS - 1};
    GpuTarget layers;
    if (!stock_target(drawing->stock, options, &layers, error)) return false;
    clusters_ensure_lights(drawing);
    DrawCall call = drawing->shared;
    call.state.depth = DEPTH_TEST_AND_WRITE;
    device_begin(drawing->device, &layers);
    device_clear(drawing->device, (float[4]){0});
    if (!drawing_shade(drawing, drawing->batches->opaque, &describe, 0, call, error)) return false;

    memcpy(call.textures, layers.colors, sizeof layers.colors);
    call.textures[DEVICE_COLOR_LAYERS] = layers.depth;
    return drawing_open_surfaces(drawing, error) &&
           drawing_cover(drawing, &light, drawing->features, call, error);
}

const RenderPass deferred_pass = {.draw = draw};
