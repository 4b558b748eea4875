// What the host draws over a game in its window: errors, the timeline, and the figures of F1.
#pragma once

#include "host/run.h"

// Adds whatever is due to the frame's UI, which then refers to `run->overlay`.
void overlay_add(Run *run, Frame *frame);
