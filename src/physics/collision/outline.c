// A form as lines, for debugging.
#include "base/real.h"
#include "physics/collision/convex.h"

enum { RING_LINES = 24 };

typedef struct Pen {
    const Form *form;
    Placement at;
    LineVisitor *visit;
    void *context;
} Pen;

static void draw(const Pen *pen, Float3 from, Float3 to) {
    pen->visit(pen->context, placed(pen->at, from), placed(pen->at, to));
}

// The half of it toward `second` is moved by `shift`, and the other half against it.
static void draw_ring(const Pen *pen, Float3 center, Float3 first, Float3 second, Float3 shift) {
    float sine = (float)real_sin(2 * REAL_PI / RING_LINES);
    float cosine = (float)real_cos(2 * REAL_PI / RING_LINES);
    for (int i = 0; i < RING_LINES / 2; i++) {
        Float3 next = along(times(first, cosine), second, sine);
        draw(pen, plus(center, plus(first, shift)), plus(center, plus(next, shift)));
        draw(pen, minus(center, plus(first, shift)), minus(center, plus(next, shift)));
        second = along(times(second, cosine), first, -sine), first = next;
    }
}

static void draw_round(const Pen *pen, float radius, Float3 half) {
    for (int axis = 0; axis <= 2; axis += 2) {
        Float3 side = axis_vector(axis, radius);
        draw_ring(pen, all(0), side, (Float3){0, radius}, half);
        if (axis == 0 || half.y > 0)
            draw_ring(pen, axis ? half : negated(half), (Float3){radius}, (Float3){0, 0, radius},
                      all(0));
        if (half.y == 0) continue;
        draw(pen, minus(side, half), plus(side, half));
        draw(pen, minus(negated(side), half), plus(negated(side), half));
    }
}

// Of a cell, it draws the edges between two open faces.
static bool draw_piece(void *context, uint32_t piece) {
    const Pen *pen = context;
    Convex convex;
    convex_make(&convex, pen->form, piece, PLACEMENT_ORIGIN);
    uint32_t covered = pen->form->kind == SCENE_SHAPE_VOXELS ? convex.seams : 0;
    for (uint32_t i = 0; i < convex.links->edge_count; i++) {
        const HullEdge *edge = &convex.links->edges[i];
        if (!covered || !((covered >> edge->faces[0] | covered >> edge->faces[1]) & 1))
            draw(pen, convex.vertices[edge->from], convex.vertices[edge->to]);
    }
    return true;
}

void form_outline(const Form *form, Placement at, LineVisitor *visit, void *context) {
    Pen pen = {form, at, visit, context};
    if (form->kind == SCENE_SHAPE_SPHERE || form->kind == SCENE_SHAPE_CAPSULE)
        draw_round(&pen, form->size.x, (Float3){0, form->size.y});
    else
        form_each_piece(form, bounds_grown(form_bounds(form, PLACEMENT_ORIGIN), 1), draw_piece,
                        &pen);
}
