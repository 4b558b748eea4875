// A finished picture in memory, and its PNG form.
#pragma once

#include "base/text.h"

// The zero value is empty. Filling a Picture again reuses its storage.
typedef struct Picture {
    int width, height;
    Buffer pixels; // opaque sRGB, four bytes (RGBA) a pixel, top row first
} Picture;

static inline const uint8_t *picture_at(const Picture *picture, int x, int y) {
    return (const uint8_t *)picture->pixels.data + 4 * ((size_t)y * picture->width + x);
}

// From linear light to a display's number, both from 0 to 1, as in shaders/srgb.glsl.
float picture_encode_srgb(float light);
// Appends a PNG file to `out`.
void picture_encode_png(const Picture *picture, Buffer *out);
void picture_free(Picture *picture);
