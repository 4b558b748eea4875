// Keyframes: snapshots along a timeline, in one block of a fixed size. When it fills, the older
// ones are thinned, so the recent past stays quick to reach and the distant past stays reachable.
#pragma once

#include "sim/sim.h"

// One compiled state of the project's source, kept for as long as anything was made under it.
typedef struct Version {
    Game *game;
    uint32_t users;
} Version;

// Takes over the Game.
Version *version_create(Game *game);
Version *version_retain(Version *version);
void version_release(Version *version);

typedef struct Keyframe {
    uint64_t step;
    uint64_t offset;  // in the journal, of the first event after it
    InputState input; // of the step before it
    Version *version;
    // An origin is a state that the journal does not lead to: the start, or a reload. Each has its
    // own number, and other keyframes have 0.
    uint64_t origin;
    size_t at, size; // in the block
} Keyframe;

enum { KEYFRAMES_MOST = 128, KEYFRAMES_MOST_ORIGINS = 32 };

// Start with `budget` set and the rest zero.
typedef struct Keyframes {
    size_t budget; // bytes; it gives way if it holds fewer than three snapshots
    char *block;
    size_t used, space;
    ARRAY(Keyframe) list; // oldest first; the first is always an origin
    uint64_t origins;     // numbered so far
} Keyframes;

void keyframes_add(Keyframes *keyframes, Keyframe keyframe, Text snapshot);
// Keeps the first `count`.
void keyframes_truncate(Keyframes *keyframes, uint32_t count);
void keyframes_drop_oldest(Keyframes *keyframes, uint32_t count);
void keyframes_free(Keyframes *keyframes);

static inline Text keyframes_snapshot(const Keyframes *keyframes, const Keyframe *keyframe) {
    return (Text){keyframes->block + keyframe->at, keyframe->size};
}
