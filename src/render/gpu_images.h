// Image assets as textures, each uploaded when it is first used in a given way.
#pragma once

#include "render/device/device.h"

typedef enum ImageUse {
    IMAGE_SPRITE,           // sRGB numbers as they are, multiplied by alpha
    IMAGE_SPRITE_PIXELATED, // the same, unfiltered
    IMAGE_COLOR,            // sampled as linear light, and repeating
    IMAGE_COLOR_PIXELATED,
    IMAGE_NUMBERS, // a normal map, say
    IMAGE_SKY,     // linear light of any brightness
    IMAGE_USES,
} ImageUse;

typedef struct GpuImage {
    int width, height;
    GpuTexture uses[IMAGE_USES];
    GpuTarget drawn[2]; // a View's picture, as sRGB numbers and as linear light
} GpuImage;

// Start with `device` and `assets` set and the rest zero.
typedef struct GpuImages {
    Device *device;
    Assets *assets;
    ARRAY(GpuImage) by_id;
} GpuImages;

// Id 0 is one white pixel, and any other that is no image's is a magenta check. The result has
// the texture for this use, and lasts until the next call.
const GpuImage *gpu_images_find(GpuImages *images, AssetId id, ImageUse use);
// Makes an image the picture of a View. The caller is to fill both targets of the result.
const GpuImage *gpu_images_claim(GpuImages *images, AssetId id, int width, int height,
                                 Error *error);
void gpu_images_free(GpuImages *images);
