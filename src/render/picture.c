// Encoding a Picture as PNG.
#include "render/picture.h"

#include <math.h>
#include <stb_image_write.h>

static void append_bytes(void *out, void *bytes, int size) {
    buffer_append(out, bytes, (size_t)size);
}

void picture_encode_png(const Picture *picture, Buffer *out) {
    stbi_write_png_to_func(append_bytes, out, picture->width, picture->height, 4,
                           picture->pixels.data, 4 * picture->width);
}

void picture_free(Picture *picture) {
    buffer_free(&picture->pixels);
    *picture = (Picture){0};
}

float picture_encode_srgb(float light) {
    return light <= 0.0031308f ? 12.92f * light : 1.055f * powf(light, 1 / 2.4f) - 0.055f;
}
