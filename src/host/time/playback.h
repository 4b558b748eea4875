// Feeds recorded events to a timeline in place of the player, and notices where the game departs
// from their hashes.
#pragma once

#include "host/time/replay.h"

// The zero value is idle.
typedef struct Playback {
    JournalReader reader;
    const Replay *replay; // NULL when the events are the timeline's own
    Buffer events;
    Hasher *hasher; // NULL once there is nothing more to compare
    bool has_brief_parts, has_all_parts;
    uint64_t last_agreed;    // the last step whose hash matched
    uint64_t last_checked;   // the same, for a check of the whole state
    uint64_t first_differed; // the step whose brief hash did not; 0 if none yet
    bool has_diverged;       // `divergence` says how, until the caller clears this
    Error divergence;
} Playback;

// `replay` must outlast the playback.
void playback_start(Playback *playback, const Replay *replay, const Timeline *timeline,
                    ErrorList *notes);
// Takes the timeline's future, to be lived again by the code of today.
void playback_repeat(Playback *playback, const Timeline *timeline);
// Drops the events that are left, and says all that is known of a divergence.
void playback_stop(Playback *playback, const Timeline *timeline);

static inline bool playback_is_active(const Playback *playback) {
    return playback->reader.bytes.rest.size > 0;
}

// Applies the events that come before the next step.
void playback_settle(Playback *playback, Timeline *timeline, ErrorList *notes);
// Takes the next step, if there is one. Fails as timeline_step does.
bool playback_step(Playback *playback, Timeline *timeline, Error *error);
