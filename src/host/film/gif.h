// Writes a looping GIF89a with one palette, in which each frame holds only what has changed.
#pragma once

#include "host/film/palette.h"

// Start with the zero value, and sample and choose its palette.
typedef struct Gif {
    Palette palette;
    Buffer file;
    Buffer shown, next; // palette indices
} Gif;

void gif_add(Gif *gif, const Picture *picture, int hundredths);
// After at least one frame.
Text gif_finish(Gif *gif);
void gif_free(Gif *gif);
