// A run's sound. With a device, the device's thread renders it. Otherwise each step renders its own
// share, so that a Bridge can measure it and a film can keep it.
#pragma once

#include "audio/conductor.h"
#include "platform/audio.h"

typedef struct Run Run;

// Nothing is set up until the game first makes a sound.
typedef struct Hearing {
    Conductor *conductor;
    AudioOut *out; // NULL when headless
    double speed;  // at the last beat
    ARRAY(float) samples;
} Hearing;

// Takes up the Speakers and Plays of the step that has just been made.
void hearing_step(Run *run);
// After the present has moved.
void hearing_jump(Run *run);
// Follows pauses, and devices that come and go.
void hearing_attend(Run *run);
void hearing_close(Hearing *hearing);

// The frame of the output at which a step's sound starts.
static inline uint64_t hearing_frame_of(uint64_t step, uint64_t rate) {
    return step * MIXER_USUAL_RATE / rate;
}
