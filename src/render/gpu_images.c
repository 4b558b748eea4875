// Uploading images.
#include "render/gpu_images.h"

static GpuTexture upload(Device *device, const Bitmap *image, ImageUse use, bool nearest) {
    TextureOptions options = {image->width, image->height, PIXELS_RGBA8, image->pixels,
                              .nearest = nearest};
    if (use != IMAGE_SPRITE && use != IMAGE_SPRITE_PIXELATED) {
        if (use != IMAGE_NUMBERS) options.format = PIXELS_SRGBA8;
        options.edges[0] = options.edges[1] = EDGE_REPEAT;
        options.mipmaps = true;
        return device_make_texture(device, options);
    }
    // Premultiplied, so that the colour of clear pixels does not bleed into their neighbours.
    size_t size = 4 * (size_t)image->width * (size_t)image->height;
    uint8_t *pixels = memory_allocate(size);
    for (size_t i = 0; i < size; i++)
        pixels[i] = i % 4 == 3 ? image->pixels[i]
                               : (uint8_t)((image->pixels[i] * image->pixels[i | 3] + 127) / 255);
    options.pixels = pixels;
    // A small image is seldom shrunk, and is drawn sooner with no mipmaps.
    options.mipmaps = !nearest && MAX(image->width, image->height) > 64;
    GpuTexture texture = device_make_texture(device, options);
    memory_free(pixels);
    return texture;
}

const GpuImage *gpu_images_find(GpuImages *images, AssetId id, ImageUse use) {
    AssetId place = id < assets_end(images->assets) ? id : ASSET_CUBE;
    while (images->by_id.count <= place) ARRAY_PUSH(images->by_id, (GpuImage){0});
    GpuImage *found = &images->by_id.items[place];
    if (found->uses[use].handle) return found;

    uint8_t white[] = {255, 255, 255, 255};
    uint8_t check[] = {255, 0, 255, 255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 0, 255, 255};
    const Bitmap *loaded = assets_image(images->assets, id);
    Bitmap image = loaded ? *loaded : id ? (Bitmap){2, 2, check} : (Bitmap){1, 1, white};
    bool nearest = !loaded || use == IMAGE_SPRITE_PIXELATED || use == IMAGE_COLOR_PIXELATED;
    found->width = image.width;
    found->height = image.height;
    found->uses[use] = upload(images->device, &image, use, nearest);
    return found;
}

void gpu_images_free(GpuImages *images) {
    ARRAY_EACH (image, images->by_id)
        for (int use = 0; use < IMAGE_USES; use++)
            device_free_texture(images->device, &image->uses[use]);
    ARRAY_FREE(images->by_id);
}
