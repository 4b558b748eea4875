// Builds a PaintList's figures: points make a contour, and contours make a figure. Points come in
// pixels and may be anything. A figure with one that is not finite is left out.
#pragma once

#include "paint/list.h"

// How far, in pixels, a curve's polygon may stray from it.
#define OUTLINE_TOLERANCE 0.06

enum { OUTLINE_MOST_SIDES = 4096, OUTLINE_KNOWN_TURNS = 32 };

// A point is kept if its dot product with `normal`, plus `offset`, is not negative.
typedef struct Fence {
    Vector2 normal;
    double offset;
} Fence;

typedef ARRAY(Vector2) Polyline;

typedef struct Outliner {
    PaintList *list;
    PaintBox window;     // all is cut to this
    ARRAY(Fence) fences; // and to these
    Polyline contour, spare;
    Polyline spine;                     // for the caller, to gather a line before it is stroked
    uint32_t spent;                     // points so far
    uint32_t first_contour;             // of the figure in progress
    PaintBox bounds;                    // of the same, in PaintPoint's units
    bool is_spoiled, is_cut;            // likewise
    Vector2 turns[OUTLINE_KNOWN_TURNS]; // remembered answers of outline_turn
} Outliner;

typedef enum Winding { WINDING_ANY, WINDING_CLOCKWISE, WINDING_COUNTER } Winding;

// Counts points against the limit. False once it is passed.
static inline bool outline_spend(Outliner *self, uint32_t count) {
    self->list->is_cut_short |= count > PAINT_MOST_POINTS - self->spent;
    if (self->list->is_cut_short) return false;
    self->spent += count;
    return true;
}

static inline void outline_add(Outliner *self, Vector2 point) {
    if (outline_spend(self, 1)) ARRAY_PUSH(self->contour, point);
}

void outline_begin(Outliner *self);
void outline_add_all(Outliner *self, const PaintMap *map, const Vector2 *points, uint32_t count);
// Ends a contour, turning it to go the given way round.
void outline_close(Outliner *self, Winding winding);
// Ends the figure, and returns it for the caller to give a ramp; NULL if nothing of it shows.
PaintFigure *outline_finish(Outliner *self);
// Adds the fences of a rectangle under a map; none, and false, if it has no area.
bool outline_fence(Outliner *self, const PaintMap *map, Vector2 corner, Vector2 size);
// False only if nothing within `reach` of the point can show.
bool outline_may_show(const Outliner *self, Vector2 point, double reach);

// The sides, a multiple of four, that a circle of this many pixels needs.
uint32_t outline_sides(double radius);
// The cosine and sine of one side's share of a turn.
Vector2 outline_turn(Outliner *self, uint32_t sides);
// Adds a whole contour: the unit circle under a map, as a polygon with the same area.
void outline_ellipse(Outliner *self, const PaintMap *map);
// Adds a whole contour. `radii` go clockwise from the top left, each at most half a side.
void outline_box(Outliner *self, const PaintMap *map, Vector2 corner, Vector2 size,
                 const double radii[4], Winding winding);
// Adds a cubic curve from the spine's last point. `stretch` is the pixels to one of its units.
void outline_curve(Outliner *self, Vector2 first, Vector2 second, Vector2 to, double stretch);
// The same for a quadratic curve.
void outline_bend(Outliner *self, Vector2 control, Vector2 to, double stretch);
void outline_free(Outliner *self);
