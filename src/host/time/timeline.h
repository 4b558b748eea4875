// A timeline: a running game and its past. Every change to the game goes through here and into the
// journal, so any earlier step is a keyframe and a short replay away.
//
// The present may be moved into the past. The future stays until something new happens. A past that
// older code made is replayed by that code, then migrated, so the game always runs the newest.
#pragma once

#include "host/time/journal.h"
#include "host/time/keyframes.h"
#include "sim/state/hash.h"

enum { TIMELINE_DEFAULT_BUDGET = 64 << 20, TIMELINE_FRESH_ORIGIN = 1 };

typedef struct TimelineDesc {
    SimDesc sim;
    size_t budget;    // bytes of keyframes and journal; 0 means TIMELINE_DEFAULT_BUDGET
    bool never_seeks; // so it needs only its origins, and a failed step is not undone
    bool is_checked;  // the journal gets hashes, for a replay
    Text save;        // optional: the state and the step to start from
} TimelineDesc;

typedef struct Timeline {
    TimelineDesc desc;
    Arena arena;
    Version *version;
    Sim *sim; // replaced by a reload, and by a visit to the past of older code
    Keyframes keyframes;
    InputLeaves leaves;
    Buffer journal;
    uint64_t dropped;  // the offset of the journal's first byte; the rest were over the budget
    uint64_t cursor;   // the offset of the present
    uint64_t rewrites; // counts the changes that were not additions at the end
    InputState input;  // of the last step
    uint64_t last_step;
    bool is_migrated; // the present came from other code, and has no origin yet
    bool has_failed;  // the step after the present did, given `failed_input`
    InputState failed_input;
    Hasher *hasher;
    uint64_t next_keyframe, next_hash, next_check; // steps
    Buffer scratch;
} Timeline;

// Takes over the Game, even if it fails. Returns NULL if the game does not start.
Timeline *timeline_create(Game *game, const TimelineDesc *desc, ErrorList *notes, Error *error);
void timeline_destroy(Timeline *timeline);

static inline uint64_t timeline_now(const Timeline *timeline) {
    return sim_step_count(timeline->sim);
}
static inline uint64_t timeline_first_step(const Timeline *timeline) {
    return timeline->keyframes.list.items[0].step;
}
// The bytes in use, of the budget.
size_t timeline_size(const Timeline *timeline);

// These three change the present. After a failure it is as it was.
bool timeline_step(Timeline *timeline, const InputState *input, Error *error);
// An EVENT_SET or an EVENT_ANSWER.
bool timeline_apply(Timeline *timeline, const Event *event, ErrorList *notes, Error *error);
// Takes over the Game, even if it fails.
bool timeline_reload(Timeline *timeline, Game *game, ErrorList *notes, Error *error);

// Moves the present to a step from the first to `last_step`, after any edits made at that step.
bool timeline_seek(Timeline *timeline, uint64_t step, ErrorList *notes, Error *error);
// The events after the present, which begin from `timeline->input`.
Text timeline_future(const Timeline *timeline);
// The origin that the present descends from, and the events since. NULL if it `is_migrated`.
const Keyframe *timeline_origin(const Timeline *timeline, Text *events);
// Appends an EVENT_CHECK of the present, if the timeline is checked.
void timeline_put_check(Timeline *timeline, Buffer *journal);

// A present that can be returned to, whatever has happened since. The zero value is empty.
typedef struct Moment {
    Keyframe origin, own;
    Buffer origin_snapshot, snapshot, events;
} Moment;

void timeline_keep(Timeline *timeline, Moment *moment);
// Its past becomes the timeline's, and there is no future.
bool timeline_return(Timeline *timeline, const Moment *moment, ErrorList *notes, Error *error);
void moment_free(Moment *moment);
