// The host: runs a game in a window, headless, or driven through the Bridge.
#pragma once

#include "sim/game.h"

#define HOST_NO_LIMIT UINT64_MAX
#define HOST_OWN_FOLDER ".pawl" // in a project: what Pawl writes there

// Unless one is asked for, a movie's pictures are the CPU's when there is no window and no 3D.
typedef enum Painter { PAINTER_ANY, PAINTER_CPU, PAINTER_GL } Painter;

typedef struct HostOptions {
    Project project;
    const char *root; // the project's folder on disk
    const char *title;
    uint64_t rate; // steps a second, as pawl.ron had it at the start
    bool is_movie; // likewise
    bool headless;
    int width, height; // in logical pixels
    Painter painter;
    uint64_t seed;
    int bridge_port;                  // 0 for no Bridge
    uint64_t step_limit, frame_limit; // the run ends at either
    const char *screenshot;           // optional: where the last Scene is saved as a PNG
    const char *replay, *record;      // optional: files to play and to write
    const char *saves;         // the folder of the game's saves; with none, they are forgotten
    size_t timeline_budget;    // bytes; 0 for the default
    bool is_driven;            // through the Bridge's ops, by a socket or by MCP
    bool is_shipped;           // to players: it cannot be rewound unless it is a movie
    struct Activity *activity; // on Android
    bool is_watched;           // saving a file reloads the game
    bool is_profiled, prints_hash;
    bool keeps_sound;     // a headless run renders it even with no Bridge
    bool is_silent;       // what the game prints does not reach standard output
    bool reports_nothing; // nor do errors and notes reach standard error
    bool survives_errors; // a headless run outlasts them, as a window does

    const struct PanelHooks *panels; // optional: the editor
    bool is_edited;                  // it starts open, and outlasts a game that quits
    int scale;                       // of a headless picture, in pixels to a logical one; 1 if 0
} HostOptions;

static inline HostOptions host_default_options(void) {
    return (HostOptions){.width = 960,
                         .height = 540,
                         .rate = SETTINGS_DEFAULT_RATE,
                         .step_limit = HOST_NO_LIMIT,
                         .frame_limit = HOST_NO_LIMIT};
}

// Plays to the end. Returns false if anything failed, having printed why.
bool host_play(const HostOptions *options);

// The parts of that, for a system that owns the loop. After run_open, call the first for each frame
// of the window until the run is over. The second closes the run, and returns as host_play does.
struct Run;
void host_frame(struct Run *run);
bool host_finish(struct Run *run);
