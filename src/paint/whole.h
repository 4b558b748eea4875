// All of a Frame that can be painted without the 3D renderer, as one PaintList: its backdrop, its
// shapes, and the boxes and text of its UI.
#pragma once

#include "layout/fonts.h"
#include "paint/list.h"

// Start with `fonts.assets` set and the rest zero.
typedef struct PaintWhole {
    PaintList list;
    Fonts fonts;
    Arena arena;
    bool lacks_images; // whether the UI had any, which are left out
} PaintWhole;

// Whether a Frame has meshes, sprites, a sky or the like, which only the renderer draws.
bool paint_needs_renderer(const Frame *frame);
// Fills `whole->list`. `scale` is the pixels to a logical one.
void paint_whole(PaintWhole *whole, const Frame *frame, int width, int height, double scale);
void paint_whole_free(PaintWhole *whole);
