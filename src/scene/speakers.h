// The Speakers of a run of Scenes, and how far each has played. This depends only on the Scenes, so
// it is kept with a game's snapshots, and going back in time finds each Speaker where it then was.
#pragma once

#include "scene/capture.h"

typedef struct Speaking {
    int64_t id;
    uint64_t sound;  // a hash of its file's name, or of its Synth
    uint64_t serial; // new each time it starts
    SoundCue cue;    // placed in the world
    double offset;   // seconds into the sound, at the latest Scene
    double seconds;  // the length of the sound
    bool loops, is_finished;
} Speaking;

typedef ARRAY(Speaking) SpeakingList;

// The zero value has none.
typedef struct Speakers {
    SpeakingList list; // in the Scene's order, without duplicates
    uint64_t serials;  // given so far
    // Kept only for their memory.
    SpeakingList older;
    ARRAY(uint32_t) index;
} Speakers;

// The length of a cue's sound in seconds.
typedef double SoundMeasure(void *context, const SoundCue *cue);

// Moves on to a Scene that comes `dt` seconds after the last.
void speakers_follow(Speakers *speakers, const CapturedScene *scene, double dt,
                     SoundMeasure *measure, void *context);
void speakers_assign(Speakers *speakers, const void *items, uint32_t count, uint64_t serials);
void speakers_free(Speakers *speakers);
