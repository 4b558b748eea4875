// The anti-aliasing pass: smooths the edges of a picture that was drawn with one sample a pixel.
#include "render/passes/pass.h"

static const Shader shader = {"anti_aliasing.frag.glsl"};

static bool draw(void *state, Drawing *drawing, Error *error) {
    (void)state;
    if (!drawing->toned.handle) return true;
    device_begin(drawing->device, drawing->output);
    return drawing_cover(drawing, &shader, 0, (DrawCall){.textures = {drawing->toned}}, error);
}

const RenderPass anti_aliasing_pass = {.draw = draw};
