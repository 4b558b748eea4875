// Uploading images.
#include "render/gpu_images.h"

static GpuTexture upload(Device *device, const Bitmap *image, ImageUse use, bool nearest) {
    TextureOptions options = {image->width, image->height, PIXELS_RGBA8, image->pixels,
                              .nearest = nearest};
    options.is_never_slanted = use == IMAGE_SPRITE || use == IMAGE_SKY;
    if (use != IMAGE_SPRITE && use != IMAGE_SPRITE_PIXELATED) {
        if (use != IMAGE_NUMBERS) options.format = PIXELS_SRGBA8;
        options.edges[0] = options.edges[1] = EDGE_REPEAT;
        options.mipmaps = true;
        if (use == IMAGE_SKY) options.edges[1] = EDGE_CLAMP;
        if (use == IMAGE_SKY && image->light) {
            options.format = PIXELS_RGBA16F, options.pixels = image->light,
            options.from_floats = true;
            options.mipmaps = device_limits(device).draws_to_half_floats;
        }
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

static GpuImage *entry_of(GpuImages *images, AssetId id) {
    AssetId place = id < assets_end(images->assets) ? id : ASSET_CUBE;
    while (images->by_id.count <= place) ARRAY_PUSH(images->by_id, (GpuImage){0});
    return &images->by_id.items[place];
}

static void free_image(Device *device, GpuImage *image) {
    for (int use = 0; use < IMAGE_USES && !image->drawn[1].framebuffer; use++)
        device_free_texture(device, &image->uses[use]);
    for (int i = 0; i < 2; i++) device_free_target(device, &image->drawn[i]);
    *image = (GpuImage){0};
}

const GpuImage *gpu_images_claim(GpuImages *images, AssetId id, int width, int height,
                                 Error *error) {
    GpuImage *image = entry_of(images, id);
    if (image->drawn[1].framebuffer && image->width == width && image->height == height)
        return image;
    free_image(images->device, image);
    for (int i = 0; i < 2; i++) {
        TargetOptions options = {width, height,
                                 i ? device_light_format(images->device) : PIXELS_RGBA8};
        if (!device_fit_target(images->device, &image->drawn[i], options, error)) return NULL;
        device_begin(images->device, &image->drawn[i]);
        device_clear(images->device, (float[4]){0, 0, 0, 1});
    }
    image->width = width, image->height = height;
    for (int use = 0; use < IMAGE_USES; use++)
        image->uses[use] = image->drawn[use >= IMAGE_COLOR].colors[0];
    return image;
}

const GpuImage *gpu_images_find(GpuImages *images, AssetId id, ImageUse use) {
    GpuImage *found = entry_of(images, id);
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
    ARRAY_EACH (image, images->by_id) free_image(images->device, image);
    ARRAY_FREE(images->by_id);
}
