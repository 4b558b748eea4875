// Thick lines into contours.
#pragma once

#include "paint/outline.h"

typedef struct Pen {
    PaintMap map; // to pixels, from the space in which its tip is round
    double width;
    ShapeJoin join;
    ShapeCap cap;
} Pen;

// Adds the outline of the Outliner's spine, which is in the pen's space, and empties the spine.
void stroke_spine(Outliner *outliner, const Pen *pen, bool is_closed);
