// The host: runs a game in a window, headless, or driven through the Bridge.
#pragma once

#include "sim/game.h"

#define HOST_NO_LIMIT UINT64_MAX

typedef struct HostOptions {
    Project project;
    const char *root; // the project's folder on disk
    const char *title;
    bool headless;
    int width, height; // in logical pixels
    uint64_t seed;
    int bridge_port;                  // 0 for no Bridge
    uint64_t step_limit, frame_limit; // the run ends at either
    const char *screenshot;           // optional: where the last Scene is saved as a PNG
} HostOptions;

// Plays to the end. Returns false if anything failed, having printed why.
bool host_play(const HostOptions *options);
