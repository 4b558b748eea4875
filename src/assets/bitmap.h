// Decoding PNG, JPEG and Radiance HDR files.
#pragma once

#include "base/error.h"

enum { BITMAP_MOST_SIDE = 8192 };

typedef struct Bitmap {
    int width, height;
    uint8_t *pixels; // RGBA, top row first
    float *light;    // the same as linear numbers, for an HDR file; otherwise NULL
} Bitmap;

bool bitmap_has_extension(const char *file);
// An error's cause has no subject: "is damaged or cut off".
bool bitmap_decode(Text file, Bitmap *image, Error *error);
void bitmap_free(Bitmap *image);
