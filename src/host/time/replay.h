// Replay files. One is "PAWLPLAY" and a version of four bytes, then chunks: a size, four bytes of
// XXH3, and the contents. The first chunk is the header and the rest join up into a journal, so a
// file that a kill cut short is good up to its last whole chunk.
//
// The header has the seed, the step rate, the hash of the code, the names of the Input's leaves and
// of the state's parts, each asset's name and hash, and a save to start from, which may be empty.
#pragma once

#include "host/time/timeline.h"

enum { REPLAY_VERSION = 1, REPLAY_MOST_BYTES = 1 << 30 };

typedef struct ReplayAsset {
    const char *name;
    uint64_t hash;
} ReplayAsset;

typedef struct Replay {
    const char *path;
    uint64_t seed, rate, code_hash;
    InputLeaves leaves;
    StateParts parts;
    ARRAY(ReplayAsset) assets;
    Text save, journal;
    uint64_t first_step, last_step;
    uint64_t counts[EVENT_END + 1]; // by kind; with no EVENT_END the run was cut short
} Replay;

bool replay_is_one(Text file);
// The result refers to `file` and `arena`.
bool replay_parse(Text file, Arena *arena, Replay *replay, Error *error);
bool replay_read(const char *path, Arena *arena, Replay *replay, Error *error);

// Writes what leads to the present, and the step that failed if one has. A run that was reloaded
// starts from its state at the last reload, since the code before that is gone. Without
// `keeps_hashes` the replay still plays to the end once the game has been mended.
bool replay_write(Timeline *timeline, const char *path, bool keeps_hashes, Error *error);

// Keeps a file up to date with a timeline. Start with `path` set and the rest zero.
typedef struct Recorder {
    const char *path;
    uint64_t rewrites, written; // as the timeline had them
    Buffer chunk;
} Recorder;

bool recorder_flush(Recorder *recorder, Timeline *timeline, Error *error);
// Ends the file, and frees the Recorder.
bool recorder_finish(Recorder *recorder, Timeline *timeline, Error *error);
