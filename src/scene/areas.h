// Where in its target each View goes.
#pragma once

#include "scene/frame.h"

// In pixels from the top left. It may be empty.
typedef struct Area {
    int left, top, width, height;
} Area;

// Fills in `areas`, which is in step with `views`, for those that draw to `image`. Views that give
// no area split the target: its longer side is halved, again and again.
void areas_lay_out(const FrameView *views, uint32_t count, uint32_t image, Area target,
                   Area *areas);
