// The forward pass: lights each opaque mesh as it is drawn.
#include "render/passes/pass.h"

static bool draw(void *state, Drawing *drawing, Error *error) {
    (void)state;
    if (drawing->batches->opaque.count == 0) return true;
    clusters_ensure_lights(drawing);
    return drawing_open_surfaces(drawing, error) &&
           drawing_light(drawing, drawing->batches->opaque, (DrawState){DEPTH_TEST_AND_WRITE},
                         error);
}

const RenderPass forward_pass = {.draw = draw};
