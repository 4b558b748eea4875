// The synthesiser: turns a SoundSynth into samples as they are needed.
#pragma once

#include "scene/sound.h"

enum { SYNTH_RATE = 48000 };

typedef struct Synth {
    SoundSynth recipe; // settled
    uint32_t notes, note_frames;
    uint32_t next; // frame, counted from the first note
    double sweep;  // what each frame multiplies `hz` by
    double hz, phase;
    double rumble[2]; // the two values that the Noise wave is between
    uint64_t random;
} Synth;

// Returns the length in frames.
uint64_t synth_open(Synth *synth, const SoundSynth *given);
// The wave goes on from where it was, so that a loop has no seam.
void synth_seek(Synth *synth, uint64_t frame);
// Must not pass the end. `loops` says that the first note will follow the last.
void synth_read(Synth *synth, int16_t *samples, uint32_t frames, bool loops);
