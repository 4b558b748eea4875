// Contours are cut to the window and the fences in doubles, and only then rounded. Cutting a ring
// by a half plane keeps the winding number of every point that is left, whatever the ring's form.
#include "paint/outline.h"

#include <stdlib.h>

#include "base/real.h"

enum { MOST_CURVE_STEPS = 256 };

static const double half_turn = 3.141592653589793;
static const double farthest = 1e150; // products of such numbers are still finite

void outline_begin(Outliner *self) {
    self->first_contour = self->list->contours.count;
    self->bounds = (PaintBox){INT32_MAX, INT32_MAX, 0, 0};
    self->is_spoiled = self->is_cut = false;
    self->contour.count = self->spine.count = 0;
}

void outline_add_all(Outliner *self, const PaintMap *map, const Vector2 *points, uint32_t count) {
    if (count == 0 || !outline_spend(self, count)) return;
    ARRAY_RESERVE(self->contour, self->contour.count + count);
    Vector2 *out = self->contour.items + self->contour.count;
    PaintMap local = *map;
    for (uint32_t i = 0; i < count; i++) out[i] = paint_map_point(&local, points[i]);
    self->contour.count += count;
}

// Measured from the nearer end, so that a far one costs no precision.
static Vector2 crossing(Fence fence, Vector2 a, double a_depth, Vector2 b, double b_depth) {
    Vector2 point = fabs(a_depth) < fabs(b_depth)
                        ? vector2_along(a, vector2_subtract(b, a), a_depth / (a_depth - b_depth))
                        : vector2_along(b, vector2_subtract(a, b), b_depth / (b_depth - a_depth));
    if (fence.normal.y == 0) point.x = -fence.offset / fence.normal.x;
    if (fence.normal.x == 0) point.y = -fence.offset / fence.normal.y;
    return point;
}

static void cut(Outliner *self, Fence fence) {
    Polyline in = self->contour, out = self->spare;
    if (in.count == 0) return;
    ARRAY_RESERVE(out, 2 * (size_t)in.count);
    out.count = 0;
    Vector2 from = ARRAY_LAST(in);
    double was = vector2_dot(from, fence.normal) + fence.offset;
    for (uint32_t i = 0; i < in.count; i++) {
        Vector2 to = in.items[i];
        double depth = vector2_dot(to, fence.normal) + fence.offset;
        if ((was >= 0) != (depth >= 0))
            out.items[out.count++] = crossing(fence, from, was, to, depth);
        if (depth >= 0) out.items[out.count++] = to;
        self->is_cut |= !(depth >= 0);
        from = to, was = depth;
    }
    self->contour = out;
    self->spare = in;
}

static double within(double value, double least, double most) {
    return value > least ? MIN(value, most) : least;
}

// False if nothing is left.
static bool cut_to_view(Outliner *self) {
    Vector2 low = self->contour.items[0], high = low;
    double poison = 0;
    ARRAY_EACH (point, self->contour) {
        low = (Vector2){MIN(low.x, point->x), MIN(low.y, point->y)};
        high = (Vector2){MAX(high.x, point->x), MAX(high.y, point->y)};
        poison += point->x * 0 + point->y * 0;
    }
    PaintBox window = self->window;
    self->is_spoiled |= poison != 0;
    if (self->is_spoiled || high.x <= window.left || low.x >= window.right ||
        high.y <= window.top || low.y >= window.bottom)
        return false;
    if (MAX(high.x, high.y) > farthest || MIN(low.x, low.y) < -farthest)
        ARRAY_EACH (point, self->contour)
            *point = (Vector2){within(point->x, -farthest, farthest),
                               within(point->y, -farthest, farthest)};
    if (low.x < window.left) cut(self, (Fence){{1, 0}, -window.left});
    if (high.x > window.right) cut(self, (Fence){{-1, 0}, window.right});
    if (low.y < window.top) cut(self, (Fence){{0, 1}, -window.top});
    if (high.y > window.bottom) cut(self, (Fence){{0, -1}, window.bottom});
    ARRAY_EACH (fence, self->fences) cut(self, *fence);
    return self->contour.count >= 3;
}

static void keep_contour(Outliner *self, bool is_reversed) {
    PaintList *list = self->list;
    uint32_t count = self->contour.count;
    ARRAY_PUSH(list->contours, (PaintContour){list->points.count, count});
    ARRAY_RESERVE(list->points, list->points.count + count);
    PaintPoint *out = list->points.items + list->points.count;
    list->points.count += count;
    PaintBox bounds = self->bounds;
    double width = list->width, height = list->height;
    for (uint32_t i = 0; i < count; i++) {
        Vector2 exact = self->contour.items[is_reversed ? count - 1 - i : i];
        PaintPoint point = out[i] =
            (PaintPoint){(int32_t)(within(exact.x, 0, width) * PAINT_PIXEL + 0.5),
                         (int32_t)(within(exact.y, 0, height) * PAINT_PIXEL + 0.5)};
        bounds = (PaintBox){MIN(bounds.left, point.x), MIN(bounds.top, point.y),
                            MAX(bounds.right, point.x), MAX(bounds.bottom, point.y)};
    }
    self->bounds = bounds;
    uint64_t length = 0;
    for (uint32_t i = 1; i < count; i++)
        length += (uint32_t)(abs(out[i].x - out[i - 1].x) + abs(out[i].y - out[i - 1].y));
    outline_spend(self, (uint32_t)MIN(length / PAINT_PIXEL / PAINT_POINT_LENGTH, UINT32_MAX));
}

void outline_close(Outliner *self, Winding winding) {
    if (self->contour.count >= 3 && cut_to_view(self)) {
        const Vector2 *points = self->contour.items;
        double area = 0;
        for (uint32_t i = 2; winding != WINDING_ANY && i < self->contour.count; i++)
            area += vector2_cross(vector2_subtract(points[i - 1], points[0]),
                                  vector2_subtract(points[i], points[0]));
        keep_contour(self, winding == WINDING_COUNTER ? area > 0 : area < 0);
    }
    self->contour.count = 0;
}

PaintFigure *outline_finish(Outliner *self) {
    PaintList *list = self->list;
    PaintBox bounds = self->bounds;
    uint32_t first = self->first_contour, count = list->contours.count - first;
    if (count == 0) return NULL;
    if (self->is_spoiled || list->is_cut_short || bounds.left == bounds.right ||
        bounds.top == bounds.bottom) {
        list->points.count = list->contours.items[first].first;
        list->contours.count = first;
        return NULL;
    }
    PaintBox box = {bounds.left / PAINT_PIXEL, bounds.top / PAINT_PIXEL,
                    (bounds.right - 1) / PAINT_PIXEL + 1, (bounds.bottom - 1) / PAINT_PIXEL + 1};
    ARRAY_PUSH(list->figures, (PaintFigure){box, first, count});
    return &ARRAY_LAST(list->figures);
}

bool outline_fence(Outliner *self, const PaintMap *map, Vector2 corner, Vector2 size) {
    if (!(size.x > 0 && size.y > 0)) return false;
    PaintMap inverse = paint_map_invert(map);
    Vector2 x = {inverse.across.x, inverse.down.x}, y = {inverse.across.y, inverse.down.y};
    const Fence fences[4] = {{x, inverse.origin.x - corner.x},
                             {{-x.x, -x.y}, corner.x + size.x - inverse.origin.x},
                             {y, inverse.origin.y - corner.y},
                             {{-y.x, -y.y}, corner.y + size.y - inverse.origin.y}};
    for (int i = 0; i < 4; i++) ARRAY_PUSH(self->fences, fences[i]);
    return true;
}

bool outline_may_show(const Outliner *self, Vector2 point, double reach) {
    return point.x + reach > self->window.left && point.x - reach < self->window.right &&
           point.y + reach > self->window.top && point.y - reach < self->window.bottom;
}

uint32_t outline_sides(double radius) {
    double sides = half_turn * sqrt(radius / (2 * OUTLINE_TOLERANCE));
    return ((uint32_t)within(sides, 4, OUTLINE_MOST_SIDES - 1) / 4 + 1) * 4;
}

Vector2 outline_turn(Outliner *self, uint32_t sides) {
    Vector2 spare = {0}, *turn = sides / 4 < OUTLINE_KNOWN_TURNS ? &self->turns[sides / 4] : &spare;
    if (turn->y == 0)
        *turn = (Vector2){real_cos(2 * half_turn / sides), real_sin(2 * half_turn / sides)};
    return *turn;
}

void outline_ellipse(Outliner *self, const PaintMap *map) {
    uint32_t sides = outline_sides(paint_map_stretch(map)), quarter = sides / 4;
    if (!outline_spend(self, sides)) return;
    ARRAY_RESERVE(self->contour, sides);
    Vector2 turn = outline_turn(self, sides), *out = self->contour.items;
    Vector2 spoke = {sqrt(2 * half_turn / (sides * turn.y)), 0};
    for (uint32_t i = 0; i < quarter; i++, spoke = vector2_turn(spoke, turn)) {
        Vector2 first = paint_map_direction(map, spoke);
        Vector2 second = paint_map_direction(map, (Vector2){-spoke.y, spoke.x});
        out[i] = vector2_along(map->origin, first, 1);
        out[i + quarter] = vector2_along(map->origin, second, 1);
        out[i + 2 * quarter] = vector2_subtract(map->origin, first);
        out[i + 3 * quarter] = vector2_subtract(map->origin, second);
    }
    self->contour.count = sides;
    outline_close(self, WINDING_ANY);
}

void outline_box(Outliner *self, const PaintMap *map, Vector2 corner, Vector2 size,
                 const double radii[4], Winding winding) {
    static const Vector2 spokes[4] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
    for (int i = 0; i < 4; i++) {
        double radius = radii[i];
        Vector2 center = {corner.x + (i == 1 || i == 2 ? size.x - radius : radius),
                          corner.y + (i >= 2 ? size.y - radius : radius)};
        uint32_t sides = radius > 0 ? outline_sides(2 * radius * paint_map_stretch(map)) : 0;
        Vector2 turn = sides ? outline_turn(self, sides) : (Vector2){0}, spoke = spokes[i];
        for (uint32_t step = 0; step <= sides / 4; step++, spoke = vector2_turn(spoke, turn))
            outline_add(self, paint_map_point(map, vector2_along(center, spoke, radius)));
    }
    outline_close(self, winding);
}

static double bend(Vector2 a, Vector2 b, Vector2 c) {
    return vector2_length(vector2_along(vector2_along(a, c, 1), b, -2));
}

void outline_curve(Outliner *self, Vector2 first, Vector2 second, Vector2 to, double stretch) {
    Vector2 from = ARRAY_LAST(self->spine);
    double most_bend = stretch * MAX(bend(from, first, second), bend(first, second, to));
    uint32_t steps =
        1 + (uint32_t)within(sqrt(0.75 * most_bend / OUTLINE_TOLERANCE), 1, MOST_CURVE_STEPS - 1);
    if (!outline_spend(self, steps)) return;
    for (uint32_t i = 1; i < steps; i++) {
        double t = (double)i / steps, s = 1 - t;
        Vector2 point = {from.x * s * s * s, from.y * s * s * s};
        point = vector2_along(vector2_along(point, first, 3 * s * s * t), second, 3 * s * t * t);
        ARRAY_PUSH(self->spine, vector2_along(point, to, t * t * t));
    }
    ARRAY_PUSH(self->spine, to);
}

void outline_bend(Outliner *self, Vector2 control, Vector2 to, double stretch) {
    Vector2 from = ARRAY_LAST(self->spine);
    outline_curve(self, vector2_along(control, vector2_subtract(from, control), 1.0 / 3),
                  vector2_along(control, vector2_subtract(to, control), 1.0 / 3), to, stretch);
}

void outline_free(Outliner *self) {
    ARRAY_FREE(self->fences);
    ARRAY_FREE(self->contour);
    ARRAY_FREE(self->spare);
    ARRAY_FREE(self->spine);
}
