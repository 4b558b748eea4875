// The sky-light pass: lets the sky light surfaces and show in them. A panorama is blurred once for
// each of a few roughnesses, into bands of one texture; a gradient is worked out where it is used.
#include "render/passes/pass.h"

enum { BAND_WIDTH = 256, BAND_HEIGHT = 128, BANDS = 6 }; // as in shaders/sky.glsl

typedef struct SkyLightPass {
    GpuTarget bands;
    AssetId image; // that they were made from
} SkyLightPass;

static const Shader blur = {"sky_blur.frag.glsl"};

static bool draw(void *state, Drawing *drawing, Error *error) {
    SkyLightPass *pass = state;
    AssetId image = drawing->frame->environment.sky_image;
    if (!image) {
        if (drawing->frame->environment.has_gradient) drawing->features |= FEATURE_SKY_GRADIENT;
        return true;
    }
    if (image != pass->image) {
        TargetOptions options = {BAND_WIDTH, BANDS * BAND_HEIGHT,
                                 device_light_format(drawing->device)};
        DrawCall call = {
            .textures = {gpu_images_find(drawing->images, image, IMAGE_SKY)->uses[IMAGE_SKY]}};
        if (!device_fit_target(drawing->device, &pass->bands, options, error)) return false;
        device_begin(drawing->device, &pass->bands);
        if (!drawing_cover(drawing, &blur, 0, call, error)) return false;
        pass->image = image;
    }
    drawing->features |= FEATURE_SKY_IMAGE;
    drawing->shared.textures[TEXTURE_SKY] = pass->bands.colors[0];
    return true;
}

static void release(void *state, Device *device) {
    device_free_target(device, &((SkyLightPass *)state)->bands);
}

const RenderPass sky_light_pass = {sizeof(SkyLightPass), draw, release};
