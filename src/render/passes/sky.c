// The sky pass: fills what no opaque surface covers.
#include "render/passes/pass.h"

static const Shader shader = {"sky.frag.glsl"};

static bool draw(void *state, Drawing *drawing, Error *error) {
    (void)state;
    AssetId image = drawing->frame->environment.sky_image;
    if (!image && !drawing->frame->environment.has_gradient) return true;
    DrawCall call = {.state.depth = DEPTH_TEST};
    if (image)
        call.textures[0] = gpu_images_find(drawing->images, image, IMAGE_SKY)->uses[IMAGE_SKY];
    return drawing_open_surfaces(drawing, error) &&
           drawing_cover(drawing, &shader,
                         (image ? FEATURE_SKY_IMAGE : FEATURE_SKY_GRADIENT) |
                             (drawing->features & FEATURE_FOG),
                         call, error);
}

const RenderPass sky_pass = {.draw = draw};
