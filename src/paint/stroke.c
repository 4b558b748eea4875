// A stroke's outline runs up one side of its spine and back down the other. Where an inner corner
// has room it is cut to a point, so the outline does not overlap itself and its area is exact.
#include "paint/stroke.h"

static const double miter_limit = 4;

typedef struct Stroker {
    Outliner *outliner;
    const Pen *pen;
    double half, fine; // half the width, and the tolerance as a share of that
    Vector2 turn;      // one step of an arc
} Stroker;

typedef struct Leg {
    Vector2 side; // a unit vector to its left
    double length;
} Leg;

static Leg leg_between(Vector2 from, Vector2 to) {
    Vector2 way = vector2_subtract(to, from);
    double length = vector2_length(way), scale = 1 / length;
    return (Leg){{way.y * scale, -way.x * scale}, length};
}

static void put(const Stroker *self, Vector2 center, Vector2 spoke) {
    outline_add(self->outliner,
                paint_map_point(&self->pen->map, vector2_along(center, spoke, self->half)));
}

// Adds what lies strictly between two spokes, clockwise, at most half a turn apart.
static void put_arc(const Stroker *self, Vector2 center, Vector2 from, Vector2 to) {
    for (int i = 0; i < OUTLINE_MOST_SIDES / 2; i++) {
        from = vector2_turn(from, self->turn);
        if (!(vector2_cross(from, to) > 1e-6)) return;
        put(self, center, from);
    }
}

static void put_join(const Stroker *self, Vector2 corner, Leg in, Leg out) {
    double sine = vector2_cross(in.side, out.side), sum = 1 + vector2_dot(in.side, out.side);
    // The sides meet sqrt(2 / sum) half widths from the corner.
    bool is_inner = sine<0, is_slight = sum * (1 + self->fine)> 2;
    bool is_pointed = is_inner ? -2 * sine * self->half < sum * MIN(in.length, out.length)
                               : is_slight || (self->pen->join == SHAPE_JOIN_MITER &&
                                               sum * miter_limit * miter_limit >= 2);
    if (is_pointed && sum > 1e-9) {
        put(self, corner,
            (Vector2){(in.side.x + out.side.x) / sum, (in.side.y + out.side.y) / sum});
        return;
    }
    put(self, corner, in.side);
    if (is_inner)
        put(self, corner, (Vector2){0});
    else if (self->pen->join == SHAPE_JOIN_ROUND)
        put_arc(self, corner, in.side, out.side);
    put(self, corner, out.side);
}

static void put_cap(const Stroker *self, Vector2 end, Vector2 side) {
    Vector2 other = {-side.x, -side.y}, ahead = {-side.y, side.x};
    double beyond = self->pen->cap == SHAPE_CAP_SQUARE;
    put(self, end, vector2_along(side, ahead, beyond));
    if (self->pen->cap == SHAPE_CAP_ROUND) put_arc(self, end, side, other);
    put(self, end, vector2_along(other, ahead, beyond));
}

// Goes along the points `step` apart, with the outline on its left.
static void put_side(const Stroker *self, const Vector2 *point, uint32_t count, ptrdiff_t step,
                     bool is_closed) {
    const Vector2 *first = point;
    Leg first_leg = leg_between(point[0], point[step]), in = first_leg;
    point += step;
    for (uint32_t i = 2; i < count; i++, point += step) {
        Leg out = leg_between(point[0], point[step]);
        put_join(self, *point, in, out);
        in = out;
    }
    if (!is_closed) {
        put_cap(self, *point, in.side);
        return;
    }
    Leg home = leg_between(*point, *first);
    put_join(self, *point, in, home);
    put_join(self, *first, home, first_leg);
    outline_close(self->outliner, WINDING_ANY);
}

static bool is_same_place(Vector2 a, Vector2 b, double nearness) {
    return fabs(a.x - b.x) + fabs(a.y - b.y) <= nearness;
}

void stroke_spine(Outliner *outliner, const Pen *pen, bool is_closed) {
    Vector2 *points = outliner->spine.items;
    uint32_t given = outliner->spine.count, count = 1;
    outliner->spine.count = 0;
    if (given == 0 || !(pen->width > 0)) return;
    double stretch = paint_map_stretch(&pen->map), radius = stretch * pen->width / 2;
    double nearness = 1e-6 / stretch;
    for (uint32_t i = 1; i < given; i++)
        if (!is_same_place(points[i], points[count - 1], nearness)) points[count++] = points[i];
    while (is_closed && count > 1 && is_same_place(points[0], points[count - 1], nearness)) count--;

    Stroker self = {outliner, pen, pen->width / 2, OUTLINE_TOLERANCE / radius,
                    outline_turn(outliner, outline_sides(radius))};
    if (count > 1) {
        put_side(&self, points, count, 1, is_closed);
        put_side(&self, points + count - 1, count, -1, is_closed);
    } else if (pen->cap != SHAPE_CAP_BUTT) {
        put_cap(&self, points[0], (Vector2){0, -1});
        put_cap(&self, points[0], (Vector2){0, 1});
    }
    outline_close(outliner, WINDING_ANY);
}
