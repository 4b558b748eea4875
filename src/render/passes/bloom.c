// The bloom pass: takes what is brighter than white down a chain of smaller pictures, then adds
// each back onto the one above, which sums blurs of every width.
#include "render/passes/pass.h"

enum { MOST_LEVELS = 7, SMALLEST_SIDE = 8 };

static const Shader extract = {"bloom.frag.glsl", .defines = "#define EXTRACT\n"};
static const Shader shrink = {"bloom.frag.glsl"};
static const Shader spread = {"bloom.frag.glsl", .defines = "#define SPREAD\n"};

static bool draw(void *state, Drawing *drawing, Error *error) {
    (void)state;
    if (drawing->frame->environment.bloom == 0 || !drawing->surfaces.framebuffer) return true;
    if (!drawing_close_surfaces(drawing, error)) return false;
    GpuTarget levels[MOST_LEVELS];
    const GpuTarget *above = &drawing->surfaces;
    int count = 0;
    do {
        TargetOptions options = {(above->options.width + 1) / 2, (above->options.height + 1) / 2,
                                 above->options.color};
        if (!stock_target(drawing->stock, options, &levels[count], error)) return false;
        device_begin(drawing->device, &levels[count]);
        if (!drawing_cover(drawing, count ? &shrink : &extract, 0,
                           (DrawCall){.textures = {above->colors[0]}}, error))
            return false;
        above = &levels[count++];
    } while (count < MOST_LEVELS && above->options.height >= 2 * SMALLEST_SIDE);
    while (--count > 0) {
        device_begin(drawing->device, &levels[count - 1]);
        DrawCall call = {.state.blend = BLEND_ADD, .textures = {levels[count].colors[0]}};
        if (!drawing_cover(drawing, &spread, 0, call, error)) return false;
    }
    drawing->bloom = levels[0].colors[0];
    return true;
}

const RenderPass bloom_pass = {.draw = draw};
