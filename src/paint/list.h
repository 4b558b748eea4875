// A PaintList is what every painter takes: a Frame's shapes as polygons in the picture's pixels,
// back to front. Curves, strokes, text, transforms and clips are already worked out, so painters
// cannot disagree about them. Every point is within the picture.
#pragma once

#include "paint/ramp.h"
#include "scene/frame.h"

enum {
    PAINT_FRACTION_BITS = 8,
    PAINT_PIXEL = 1 << PAINT_FRACTION_BITS,
    // In one picture, counting those that turn out to be hidden. A painter's work and memory grow
    // with the length of edges too, so each PAINT_POINT_LENGTH pixels of them count as a point.
    PAINT_MOST_POINTS = 1 << 22,
    PAINT_POINT_LENGTH = 16,
};

typedef struct PaintPoint {
    int32_t x, y; // PAINT_PIXEL to a pixel
} PaintPoint;

// A closed ring of at least three points.
typedef struct PaintContour {
    uint32_t first, count;
} PaintContour;

typedef struct PaintBox {
    int32_t left, top, right, bottom; // whole pixels; the right and bottom are just outside
} PaintBox;

typedef struct PaintFigure {
    PaintBox box; // never empty
    uint32_t first_contour, contour_count;
    bool even_odd;   // else it is inside wherever the winding number is not zero
    float circle[3]; // x, y and radius if its contour stands for a whole circle; else zero
    PaintRamp ramp;
} PaintFigure;

// The zero value is ready for paint_list_begin, which reuses its memory.
typedef struct PaintList {
    int width, height;
    ShapeInk background; // opaque
    ARRAY(PaintFigure) figures;
    ARRAY(PaintContour) contours;
    ARRAY(PaintPoint) points;
    bool is_cut_short; // by PAINT_MOST_POINTS
    double scale;      // pixels to a logical one
    struct Outliner *outliner;
} PaintList;

// Empties the list, for a picture of a Frame.
void paint_list_begin(PaintList *list, const Frame *frame, int width, int height, double scale);
// Adds `frame->shapes` or `frame->backdrop`, placed by the Frame's Canvas.
void paint_list_add(PaintList *list, const Frame *frame, Shapes shapes);
// Adds black wherever the Canvas does not reach.
void paint_list_add_bars(PaintList *list, const Frame *frame);
void paint_list_free(PaintList *list);
