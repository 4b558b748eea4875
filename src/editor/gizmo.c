// Each handle is traced as points in the window, which serve both to draw it and to hit it.
#include "editor/gizmo.h"

#include "base/real.h"
#include "editor/spelling.h"

enum { REACH = 88, GRASP = 8, RING_POINTS = 64 }; // the first two in pixels

static const double move_snap = 0.5, turn_snap = REAL_PI / 12, scale_snap = 0.1;
static const Color lit_color = {1, 0.82, 0.15, 1, true};

typedef struct Tracing {
    Vector2 points[RING_POINTS + 1];
    uint32_t count; // 0 for a handle that is seen too much on end to use
} Tracing;

static Vector3 axis_of(const Gizmo *gizmo, int axis) {
    return quaternion_rotate(gizmo->rotation, vector_axis(axis % 3));
}

static void trace_point(Tracing *trace, const Gizmo *gizmo, const Lens *lens, Vector3 offset) {
    Vector3 point = vector_along(gizmo->origin, offset, REACH * lens_pixel_at(lens, gizmo->origin));
    trace->count += lens_project(lens, point, &trace->points[trace->count]);
}

// Only the near half of a ring is used, unless it faces the eye.
static void trace_ring(Tracing *trace, const Gizmo *gizmo, const Lens *lens, int axis) {
    Vector3 toward = lens_toward(lens, gizmo->origin), across = axis_of(gizmo, axis + 1),
            up = axis_of(gizmo, axis + 2);
    double facing = fabs(vector_dot(toward, axis_of(gizmo, axis)));
    if (lens->is_flat && facing < 0.01) return;
    double middle = atan2(-vector_dot(toward, up), -vector_dot(toward, across)),
           span = facing > 0.9 ? 2 * REAL_PI : 1.1 * REAL_PI;
    for (int i = 0; i <= RING_POINTS; i++) {
        double angle = middle + span * ((double)i / RING_POINTS - 0.5);
        trace_point(trace, gizmo, lens,
                    vector_along(vector_scale(across, cos(angle)), up, sin(angle)));
    }
}

static Tracing trace_handle(const Gizmo *gizmo, const Lens *lens, GizmoHandle handle) {
    Tracing trace = {0};
    int axis = (int)handle % 3;
    Vector3 toward = lens_toward(lens, gizmo->origin), way = axis_of(gizmo, axis);
    double facing = fabs(vector_dot(toward, way));
    if (gizmo->tool == GIZMO_ROTATE) {
        if (handle < HANDLE_PLANE_X) trace_ring(&trace, gizmo, lens, axis);
    } else if (handle == HANDLE_CENTER) {
        trace_point(&trace, gizmo, lens, (Vector3){0});
    } else if (handle < HANDLE_PLANE_X && facing < 0.98) {
        trace_point(&trace, gizmo, lens, vector_scale(way, 0.16));
        trace_point(&trace, gizmo, lens, way);
    } else if (handle >= HANDLE_PLANE_X && gizmo->tool == GIZMO_MOVE && facing > 0.2) {
        for (int i = 0; i < 5; i++)
            trace_point(
                &trace, gizmo, lens,
                vector_along(vector_scale(axis_of(gizmo, axis + 1), i == 1 || i == 2 ? 0.48 : 0.26),
                             axis_of(gizmo, axis + 2), i == 2 || i == 3 ? 0.48 : 0.26));
    }
    return trace;
}

static Vector2 middle_of(const Tracing *trace, GizmoHandle handle) {
    if (trace->count > 5) return trace->points[trace->count * 2 / 5];
    Vector2 a = trace->points[0], b = trace->points[MIN(2, trace->count - 1)];
    return handle < HANDLE_PLANE_X ? b : (Vector2){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

static double distance_to(const Tracing *trace, Vector2 at) {
    double least = point_distance(trace->points[0], at);
    for (uint32_t i = 1; i < trace->count; i++) {
        Vector2 a = trace->points[i - 1],
                way = {trace->points[i].x - a.x, trace->points[i].y - a.y};
        double share = ((at.x - a.x) * way.x + (at.y - a.y) * way.y) /
                       fmax(way.x * way.x + way.y * way.y, 1e-9);
        share = fmin(fmax(share, 0), 1);
        least =
            fmin(least, point_distance((Vector2){a.x + way.x * share, a.y + way.y * share}, at));
    }
    return least;
}

GizmoHandle gizmo_handle_at(const Gizmo *gizmo, const Lens *lens, Vector2 at) {
    GizmoHandle best = HANDLE_NONE;
    double least = GRASP;
    for (GizmoHandle handle = 0; handle < HANDLE_NONE; handle++) {
        Tracing trace = trace_handle(gizmo, lens, handle);
        if (!trace.count) continue;
        // The solid part of a handle has more reach than a line.
        double distance =
            fmin(distance_to(&trace, at),
                 trace.count > 5 ? INFINITY : point_distance(middle_of(&trace, handle), at) - 5);
        if (distance < least) best = handle, least = distance;
    }
    return best;
}

static void draw_tip(const Gizmo *gizmo, const Tracing *trace, Color color, Widgets *widgets) {
    Vector2 from = trace->points[0], tip = trace->points[trace->count - 1];
    double length = fmax(point_distance(from, tip), 1e-6), x = (tip.x - from.x) / length,
           y = (tip.y - from.y) / length;
    const Vector2 arrow[] = {{tip.x + 9 * x, tip.y + 9 * y},
                             {tip.x - 7 * x - 6 * y, tip.y - 7 * y + 6 * x},
                             {tip.x - 7 * x + 6 * y, tip.y - 7 * y - 6 * x}},
                  square[] = {{tip.x - 5, tip.y - 5},
                              {tip.x + 5, tip.y - 5},
                              {tip.x + 5, tip.y + 5},
                              {tip.x - 5, tip.y + 5}};
    shape_polygon(widgets, gizmo->tool == GIZMO_MOVE ? arrow : square,
                  gizmo->tool == GIZMO_MOVE ? 3 : 4, color);
}

void gizmo_draw(const Gizmo *gizmo, const Lens *lens, GizmoHandle lit, Widgets *widgets) {
    static const char *const tags[] = {"gizmo.x",  "gizmo.y",  "gizmo.z",     "gizmo.yz",
                                       "gizmo.xz", "gizmo.xy", "gizmo.center"};
    const Color shadow = {0, 0, 0, 0.35, true};
    Vector2 center;
    if (!lens_project(lens, gizmo->origin, &center)) return;
    if (gizmo->tool == GIZMO_ROTATE) shape_disc(widgets, center, REACH, faded(color_white, 0.06));
    for (GizmoHandle handle = 0; handle < HANDLE_NONE; handle++) {
        Tracing trace = trace_handle(gizmo, lens, handle);
        if (!trace.count) continue;
        Color color = handle == lit             ? lit_color
                      : handle == HANDLE_CENTER ? color_white
                                                : theme.axes[handle % 3];
        if (handle == HANDLE_CENTER) {
            shape_disc(widgets, center, 6.5, shadow);
            shape_disc(widgets, center, 5, color);
        } else if (handle >= HANDLE_PLANE_X) {
            shape_polygon(widgets, trace.points, trace.count, faded(color, 0.4));
            shape_line(widgets, trace.points, trace.count, 1.25, color);
        } else {
            shape_line(widgets, trace.points, trace.count, 4.5, shadow);
            shape_line(widgets, trace.points, trace.count, 2.5, color);
            if (gizmo->tool != GIZMO_ROTATE) draw_tip(gizmo, &trace, color, widgets);
        }
        box_add(widgets, tags[handle],
                (UiBox){.anchor = UI_LEFT_TOP,
                        .offset = middle_of(&trace, handle),
                        .overflow = UI_SCROLL});
    }
}

GizmoDrag gizmo_grab(const Gizmo *gizmo, GizmoHandle handle, Vector2 at) {
    return (GizmoDrag){*gizmo, handle, at, at, .stretch = {1, 1, 1}};
}

static double snapped(double value, double step, bool snaps) {
    return snaps ? round(value / step) * step : value;
}

// How far the pointer has gone in the plane of the handle. That of an axis is turned to the eye.
static bool find_travel(const GizmoDrag *drag, const Lens *lens, Vector2 at, Vector3 *travel) {
    Vector3 origin = drag->gizmo.origin, normal = axis_of(&drag->gizmo, (int)drag->handle), from,
            to;
    if (drag->handle == HANDLE_CENTER)
        normal = lens->forward;
    else if (drag->handle < HANDLE_PLANE_X)
        normal =
            vector_normalize(vector_cross(normal, vector_cross(lens_toward(lens, origin), normal)));
    if (!lens_meet_plane(lens, drag->start, origin, normal, &from) ||
        !lens_meet_plane(lens, at, origin, normal, &to))
        return false;
    *travel = vector_subtract(to, from);
    return true;
}

static void drag_move(GizmoDrag *drag, Vector3 travel, bool snaps) {
    drag->shift = (Vector3){0};
    for (int axis = 0; axis < 3; axis++) {
        bool is_free = drag->handle == HANDLE_CENTER ||
                       (drag->handle < HANDLE_PLANE_X) == ((int)drag->handle % 3 == axis);
        Vector3 way = axis_of(&drag->gizmo, axis);
        if (is_free)
            drag->shift =
                vector_along(drag->shift, way,
                             number_rounded(snapped(vector_dot(travel, way), move_snap, snaps), 3));
    }
}

// A ring that is seen on edge turns as a wheel would, by the pointer's way along it.
static double find_turn(const GizmoDrag *drag, const Lens *lens, Vector2 at) {
    Vector3 origin = drag->gizmo.origin, axis = axis_of(&drag->gizmo, (int)drag->handle),
            toward = lens_toward(lens, origin), from, to;
    if (fabs(vector_dot(axis, toward)) < 0.25) {
        Vector3 way = vector_normalize(vector_cross(toward, axis));
        return ((at.x - drag->last.x) * vector_dot(way, lens->right) -
                (at.y - drag->last.y) * vector_dot(way, lens->up)) /
               REACH;
    }
    if (!lens_meet_plane(lens, drag->last, origin, axis, &from) ||
        !lens_meet_plane(lens, at, origin, axis, &to))
        return 0;
    from = vector_subtract(from, origin), to = vector_subtract(to, origin);
    return atan2(vector_dot(axis, vector_cross(from, to)), vector_dot(from, to));
}

void gizmo_drag(GizmoDrag *drag, const Lens *lens, Vector2 at, bool snaps) {
    Vector3 travel;
    if (drag->gizmo.tool == GIZMO_ROTATE) {
        drag->turned += find_turn(drag, lens, at);
        drag->angle = snapped(drag->turned, snaps ? turn_snap : turn_snap / 150, true);
    } else if (drag->gizmo.tool == GIZMO_SCALE && drag->handle == HANDLE_CENTER) {
        double factor = exp2((at.x - drag->start.x + drag->start.y - at.y) / REACH);
        factor = fmax(snapped(factor, snaps ? scale_snap : 0.01, true), 0.01);
        drag->stretch = (Vector3){factor, factor, factor};
    } else if (find_travel(drag, lens, at, &travel)) {
        if (drag->gizmo.tool == GIZMO_MOVE) {
            drag_move(drag, travel, snaps);
        } else {
            double more = vector_dot(travel, axis_of(&drag->gizmo, (int)drag->handle)) /
                          (REACH * lens_pixel_at(lens, drag->gizmo.origin));
            more = fmax(snapped(more, snaps ? scale_snap : 0.01, true), -0.99);
            drag->stretch = vector_along((Vector3){1, 1, 1}, vector_axis((int)drag->handle), more);
        }
    }
    drag->last = at;
}

WorldGlobal gizmo_apply(const GizmoDrag *drag, WorldGlobal pose) {
    const Gizmo *gizmo = &drag->gizmo;
    Vector3 half = vector_scale(axis_of(gizmo, (int)drag->handle), sin(drag->angle / 2)),
            by = drag->stretch;
    Quaternion turn = {half.x, half.y, half.z, cos(drag->angle / 2)};
    Vector3 offset = vector_subtract(pose.position, gizmo->origin), stretched = {0};
    const double factors[] = {by.x, by.y, by.z};
    for (int axis = 0; axis < 3; axis++)
        stretched = vector_along(stretched, axis_of(gizmo, axis),
                                 vector_dot(offset, axis_of(gizmo, axis)) * factors[axis]);
    return (WorldGlobal){
        vector_add(vector_add(gizmo->origin, drag->shift), quaternion_rotate(turn, stretched)),
        quaternion_multiply(turn, pose.rotation),
        {pose.scale.x * by.x, pose.scale.y * by.y, pose.scale.z * by.z}};
}

void gizmo_draw_drag(const GizmoDrag *drag, const Lens *lens, Widgets *widgets) {
    Vector2 ends[2];
    bool is_move = drag->gizmo.tool == GIZMO_MOVE;
    if (lens_project(lens, drag->gizmo.origin, &ends[0]) &&
        lens_project(lens, vector_add(drag->gizmo.origin, drag->shift), &ends[1])) {
        if (!is_move) ends[1] = drag->last;
        shape_line(widgets, ends, 2, 1, faded(color_white, 0.7));
    }
    const char *amount =
        is_move ? widget_format(widgets, "%.2f", vector_length(drag->shift))
        : drag->gizmo.tool == GIZMO_ROTATE
            ? widget_format(widgets, "%.1f°", drag->angle * 180 / REAL_PI)
            : widget_format(widgets, "× %.2f",
                            vector_dot(drag->stretch, vector_axis((int)drag->handle % 3)));
    box_open(widgets, NULL,
             (UiBox){.padding = {7, 7, 3, 3},
                     .background = faded(theme.ground, 0.85),
                     .radius = 4,
                     .anchor = UI_LEFT_TOP,
                     .offset = {drag->last.x + 16, drag->last.y + 14}});
    widget_label(widgets, theme.text, amount);
    box_close(widgets);
}
