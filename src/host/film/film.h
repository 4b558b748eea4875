// Films a run. Frame k shows the game k / fps seconds after step 0, whatever range is filmed, so
// ranges that meet give the same frames as one that covers them.
#pragma once

#include "host/host.h"

typedef enum FilmKind {
    FILM_GIF,
    FILM_MP4,
    FILM_WAV,
    FILM_FRAMES,
    FILM_SVG,
    FILM_SVG_FRAMES
} FilmKind;

typedef struct FilmOptions {
    HostOptions host; // the project, the replay, the seed and the size
    FilmKind kind;
    const char *path; // a file, or the folder for frames
    const char *stem; // what comes before a frame's number in its name
    uint64_t from,
        to;         // steps: the first is filmed and the second is not; HOST_NO_LIMIT for the end
    uint64_t steps; // the length of a run with no replay; 0 for the usual
    uint64_t fps;
    double scale; // pixels in the film to one of the window's
} FilmOptions;

// Returns false if anything failed, having printed why.
bool film_make(const FilmOptions *options);
