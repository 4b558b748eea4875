// Turns a Gizmo into straight strokes, in its parent's space.
#pragma once

#include "scene/scene.h"

enum { OUTLINE_RING_STROKES = 48, OUTLINE_MOST_STROKES = 3 * OUTLINE_RING_STROKES };

typedef struct Stroke {
    Vector3 from, to;
} Stroke;

// Returns how many strokes it wrote.
int outline_trace(const SceneGizmo *gizmo, Stroke strokes[OUTLINE_MOST_STROKES]);
