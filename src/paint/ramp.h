// The one definition of the brushes' arithmetic. Each of the six becomes a ramp: a few colour stops
// along a line or around a centre. Painters know ramps, and nothing of brushes.
//
// A pixel's centre is taken into the ramp's own space, and its place on the ramp is its X there, or
// its distance from the origin. Between stops, the four sRGB bytes are mixed as they are, with
// straight alpha. The ends hold.
#pragma once

#include "paint/map.h"
#include "scene/shape.h"

// These numbers are in the word stream.
typedef enum PaintForm { PAINT_FLAT, PAINT_ALONG, PAINT_AROUND } PaintForm;

typedef struct PaintRamp {
    uint8_t form;       // a PaintForm
    uint8_t stop_count; // 1 if flat, else 2 or 3
    ShapeInk inks[3];
    float stops[3];     // they never fall, and lie from 0 to 1
    float to_pixels[6]; // from the ramp's space, as a PaintMap
} PaintRamp;

// What the Groups around a shape do to its colours: each byte becomes byte * keep + add.
typedef struct PaintTint {
    float keep, add[3], opacity;
} PaintTint;

#define PAINT_NO_TINT ((PaintTint){1, {0, 0, 0}, 1})

PaintTint paint_tint_within(const PaintTint *outer, const ShapeGroup *group);
// A brush that has no extent, or is not finite, is all its last colour.
PaintRamp paint_ramp(const ShapeBrush *brush, const PaintMap *to_pixels, const PaintTint *tint);
static inline PaintRamp paint_flat_ramp(ShapeInk ink) { return (PaintRamp){PAINT_FLAT, 1, {ink}}; }

// A ramp as a painter of single pixels wants it. At a place p, the share of the way from ink i to
// ink i + 1 is (p - starts[i]) * gains[i], kept from 0 to 1. The second pair is for p > starts[1].
typedef struct PaintSampler {
    float u[3], v[3]; // the ramp's X and Y, as factors of a pixel's x, y and 1
    float starts[2], gains[2];
} PaintSampler;

PaintSampler paint_sampler(const PaintRamp *ramp);
