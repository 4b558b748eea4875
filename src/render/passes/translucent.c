// The translucent pass: lights and blends what can be seen through, farthest first.
#include "render/passes/pass.h"

static bool draw(void *state, Drawing *drawing, Error *error) {
    (void)state;
    if (drawing->batches->translucent.count == 0) return true;
    clusters_ensure_lights(drawing);
    return drawing_open_surfaces(drawing, error) &&
           drawing_light(drawing, drawing->batches->translucent,
                         (DrawState){DEPTH_TEST, .blend = BLEND_OVER}, error);
}

const RenderPass translucent_pass = {.draw = draw};
