// Where a Scene is heard from, and how loud that makes a place in each ear.
#pragma once

#include "scene/capture.h"

typedef struct Listener {
    Vector3 position, right;
    double half_width; // of a flat view, across which sounds pan evenly; 0 for a perspective one
} Listener;

Listener listener_of(const CapturedScene *scene);
// The left and right gains of a cue, leaving out its own gain.
void listener_hear(const Listener *listener, const SoundCue *cue, double gains[2]);
