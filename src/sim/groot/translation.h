// What the parts of the translator share. Groot's files are checked here, so that an error names
// the user's own line; what is written from them has no faults of its own.
#pragma once

#include "base/ron.h"
#include "sim/groot/groot.h"

typedef enum GrootKind { GROOT_OTHER, GROOT_PREFAB, GROOT_SCENE, GROOT_SCRIPT } GrootKind;

typedef struct GrootFile {
    const char *path; // from the project's root
    GrootKind kind;
    bool is_used;     // the first scene leads to it
    bool is_left_out; // it is unused, and has a fault
} GrootFile;

typedef struct Groot {
    FileSystem files; // the project's own
    const char *folder;
    Arena *arena;
    ErrorList *warnings;
    ARRAY(GrootFile) all;
    const Ron *config;
    double width, height; // of the window
    bool is_pixels;       // the 2D layer is measured in them, as in the earlier engine
    bool is_quiet;        // the file in hand is unused, so it is not worth a warning
    int64_t next_id;      // of a scene's entity that gives none
    Buffer out;
    Error *error;
} Groot;

// A path as Groot's files write it; NULL if there is no such file, or it was left out.
const GrootFile *groot_find(const Groot *groot, const char *path);
void groot_warn(Groot *groot, const Ron *at, const char *cause);
static inline const char *groot_asset_name(const GrootFile *file) {
    return file->path + strlen("assets/");
}

// formats.c. Each appends to groot->out.
bool groot_write_settings(Groot *groot, const GrootFile *scene);
bool groot_write_prefab(Groot *groot, const Ron *prefab);
bool groot_write_scene(Groot *groot, const Ron *scene);
// Whether a scene has the earlier engine's bare Orthographic2D.
bool groot_scene_is_in_pixels(const Ron *scene);

extern const Native groot_natives[];
