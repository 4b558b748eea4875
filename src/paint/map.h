// Affine maps of the plane.
#pragma once

#include "base/vector.h"

typedef struct PaintMap {
    Vector2 across, down, origin; // where a unit of X and of Y lead, and where the origin goes
} PaintMap;

static inline Vector2 vector2_along(Vector2 from, Vector2 way, double times) {
    return (Vector2){from.x + way.x * times, from.y + way.y * times};
}
static inline Vector2 vector2_subtract(Vector2 a, Vector2 b) { return vector2_along(a, b, -1); }
static inline double vector2_dot(Vector2 a, Vector2 b) { return a.x * b.x + a.y * b.y; }
static inline double vector2_cross(Vector2 a, Vector2 b) { return a.x * b.y - a.y * b.x; }
static inline double vector2_length(Vector2 v) { return sqrt(vector2_dot(v, v)); }
// By the angle whose cosine and sine are in `turn`.
static inline Vector2 vector2_turn(Vector2 v, Vector2 turn) {
    return (Vector2){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

static inline Vector2 paint_map_direction(const PaintMap *map, Vector2 v) {
    return (Vector2){map->across.x * v.x + map->down.x * v.y,
                     map->across.y * v.x + map->down.y * v.y};
}
static inline Vector2 paint_map_point(const PaintMap *map, Vector2 point) {
    return vector2_along(map->origin, paint_map_direction(map, point), 1);
}
// Applies `inner`, then `outer`.
static inline PaintMap paint_map_within(const PaintMap *outer, PaintMap inner) {
    return (PaintMap){paint_map_direction(outer, inner.across),
                      paint_map_direction(outer, inner.down), paint_map_point(outer, inner.origin)};
}
// Not finite if the map flattens the plane.
static inline PaintMap paint_map_invert(const PaintMap *map) {
    double scale = 1 / vector2_cross(map->across, map->down);
    PaintMap inverse = {{map->down.y * scale, -map->across.y * scale},
                        {-map->down.x * scale, map->across.x * scale}};
    inverse.origin = paint_map_direction(&inverse, (Vector2){-map->origin.x, -map->origin.y});
    return inverse;
}
// About the most by which it lengthens anything.
static inline double paint_map_stretch(const PaintMap *map) {
    return sqrt(MAX(vector2_dot(map->across, map->across), vector2_dot(map->down, map->down)));
}
