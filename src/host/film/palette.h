// Chooses 255 colours for a film, and maps pixels to them. A pixel's index depends only on its
// colour and its place, so what stands still stays the same from frame to frame.
#pragma once

#include "render/picture.h"

enum { PALETTE_SIZE = 256, PALETTE_CLEAR = 0 }; // no pixel maps to the clear index

// The zero value has seen no pictures.
typedef struct Palette {
    uint8_t colors[PALETTE_SIZE][3];
    int count;
    uint32_t *census; // by 24-bit colour: first its count in the samples, then how it is drawn
} Palette;

void palette_sample(Palette *palette, const Picture *picture);
// After the last sample.
void palette_choose(Palette *palette);
// Writes a byte for each pixel.
void palette_map(Palette *palette, const Picture *picture, uint8_t *indices);
void palette_free(Palette *palette);
