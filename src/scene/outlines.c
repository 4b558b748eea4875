// The strokes of each Outline.
#include "scene/outlines.h"

static const double turn = 6.283185307179586, head_length = 0.2, head_width = 0.07;

// Two unit vectors at right angles to `direction` and each other. The first lies in the XY plane.
static void find_sides(Vector3 direction, Vector3 sides[2]) {
    bool is_along_z = direction.x == 0 && direction.y == 0;
    sides[0] =
        is_along_z ? (Vector3){1, 0, 0} : vector_normalize((Vector3){-direction.y, direction.x, 0});
    sides[1] = vector_cross(vector_normalize(direction), sides[0]);
}

static int trace_arrow(const SceneGizmo *gizmo, Stroke *strokes) {
    Vector3 tip = vector_add(gizmo->position, gizmo->direction), sides[2];
    strokes[0] = (Stroke){gizmo->position, tip};
    if (gizmo->outline == SCENE_OUTLINE_LINE) return 1;
    find_sides(gizmo->direction, sides);
    Vector3 neck = vector_subtract(tip, vector_scale(gizmo->direction, head_length));
    double width = head_width * vector_length(gizmo->direction);
    for (int i = 0; i < 4; i++)
        strokes[1 + i] =
            (Stroke){tip, vector_add(neck, vector_scale(sides[i / 2], i % 2 ? width : -width))};
    return 5;
}

static int trace_box(Vector3 center, const Vector3 axes[3], Stroke *strokes) {
    for (int edge = 0; edge < 12; edge++) {
        int along = edge / 4;
        Vector3 offset = vector_add(vector_scale(axes[(along + 1) % 3], edge & 1 ? 1 : -1),
                                    vector_scale(axes[(along + 2) % 3], edge & 2 ? 1 : -1));
        Vector3 middle = vector_add(center, offset);
        strokes[edge] =
            (Stroke){vector_subtract(middle, axes[along]), vector_add(middle, axes[along])};
    }
    return 12;
}

static int trace_ring(Vector3 center, Vector3 across, Vector3 up, Stroke *strokes) {
    for (int i = 0; i < OUTLINE_RING_STROKES; i++) {
        double angle = turn * i / OUTLINE_RING_STROKES;
        Vector3 offset = vector_add(vector_scale(across, cos(angle)), vector_scale(up, sin(angle)));
        strokes[i].from = strokes[(i + 1) % OUTLINE_RING_STROKES].to = vector_add(center, offset);
    }
    return OUTLINE_RING_STROKES;
}

int outline_trace(const SceneGizmo *gizmo, Stroke strokes[OUTLINE_MOST_STROKES]) {
    if (gizmo->outline == SCENE_OUTLINE_LINE || gizmo->outline == SCENE_OUTLINE_ARROW)
        return trace_arrow(gizmo, strokes);
    Vector3 axes[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    for (int i = 0; i < 3; i++) axes[i] = quaternion_rotate(gizmo->rotation, axes[i]);
    if (gizmo->outline == SCENE_OUTLINE_RING && vector_length(gizmo->direction) > 0)
        find_sides(gizmo->direction, axes);
    const double sizes[3] = {gizmo->scale.x, gizmo->scale.y, gizmo->scale.z};
    for (int i = 0; i < 3; i++) axes[i] = vector_scale(axes[i], sizes[i] / 2);
    if (gizmo->outline == SCENE_OUTLINE_BOX) return trace_box(gizmo->position, axes, strokes);
    int count = 0;
    for (int i = 0; i < (gizmo->outline == SCENE_OUTLINE_SPHERE ? 3 : 1); i++)
        count += trace_ring(gizmo->position, axes[i], axes[(i + 1) % 3], strokes + count);
    return count;
}
