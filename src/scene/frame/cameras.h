// A Frame's cameras and Views.
#pragma once

#include "scene/frame.h"

// The Frame's pairing must have begun. `older` is `scene` when nothing is blended.
void frame_blend_cameras(Frame *frame, const Scene *older, const Scene *scene, double alpha);
