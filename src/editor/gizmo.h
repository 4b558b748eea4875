// The transform gizmo: handles of one size on the screen that move, turn and scale poses.
#pragma once

#include "editor/lens.h"
#include "editor/widgets.h"
#include "world/state.h"

typedef enum GizmoTool { GIZMO_MOVE, GIZMO_ROTATE, GIZMO_SCALE } GizmoTool;

// A plane is known by the axis that it lacks.
typedef enum GizmoHandle {
    HANDLE_X,
    HANDLE_PLANE_X = 3,
    HANDLE_CENTER = 6,
    HANDLE_NONE,
} GizmoHandle;

typedef struct Gizmo {
    GizmoTool tool;
    Vector3 origin;
    Quaternion rotation; // of its axes
} Gizmo;

// What a drag has come to so far, about the gizmo as it was at the start.
typedef struct GizmoDrag {
    Gizmo gizmo;
    GizmoHandle handle;
    Vector2 start, last;
    double turned; // in radians, before snapping; it goes on past a whole turn
    Vector3 shift, stretch;
    double angle;
} GizmoDrag;

GizmoHandle gizmo_handle_at(const Gizmo *gizmo, const Lens *lens, Vector2 at);
// Also names a point on each handle, as "gizmo.x" or "gizmo.xy", for a program to find.
void gizmo_draw(const Gizmo *gizmo, const Lens *lens, GizmoHandle lit, Widgets *widgets);

GizmoDrag gizmo_grab(const Gizmo *gizmo, GizmoHandle handle, Vector2 at);
// Snapping is to half units, 15 degrees and tenths of the size.
void gizmo_drag(GizmoDrag *drag, const Lens *lens, Vector2 at, bool snaps);
// Where the drag puts what had this pose at its start.
WorldGlobal gizmo_apply(const GizmoDrag *drag, WorldGlobal pose);
// Shows how far it has gone.
void gizmo_draw_drag(const GizmoDrag *drag, const Lens *lens, Widgets *widgets);
