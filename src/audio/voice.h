// One sound being played. Whether it is decoded, streamed or synthesised, its frames pass through a
// short window from which the resampler reads, so the resampler never meets a loop's seam or an
// end.
#pragma once

#include "assets/sound/sound.h"
#include "audio/kernels.h"
#include "audio/synth.h"

enum { VOICE_WINDOW = 1536, VOICE_MOST_BLOCK = 512, VOICE_MOST_STRIDE = 256 };

typedef enum VoiceMode {
    VOICE_PLAYING,
    VOICE_HELD,     // fades out, and waits where it is
    VOICE_STOPPING, // fades out, and ends
} VoiceMode;

// How a voice should sound now.
typedef struct VoiceOrder {
    float gains[2][2]; // from each of the sound's channels to each side
    const Filter *filter;
    FramePlace stride;
    VoiceMode mode;
    bool loops;
} VoiceOrder;

typedef struct Voice {
    const Sound *sound;  // NULL for the Synth
    SoundReader *reader; // if the sound streams
    Synth synth;
    uint32_t rate, channels;
    uint64_t frames, next; // the sound's length, and its first frame not yet in the window

    FramePlace place; // in the window
    uint32_t filled;  // frames of the window
    uint32_t padding; // how many of those are silence after the sound's end

    float gains[2][2], goals[2][2];
    uint32_t ramp_left; // frames until the gains reach their goals
    bool skips_ramp;    // it starts at the sound's start, whose attack must stay sharp
    int16_t window[2][VOICE_WINDOW];
} Voice;

// What voices are mixed into.
typedef struct VoiceBlock {
    Kernels kernels;
    uint32_t ramp_frames; // that a change of gain takes
    uint32_t frames;
    float left[VOICE_MOST_BLOCK], right[VOICE_MOST_BLOCK];
} VoiceBlock;

// These two may allocate and free. `synth` is played if `sound` is NULL.
void voice_open(Voice *voice, const Sound *sound, const SoundSynth *synth, double seconds);
void voice_close(Voice *voice);

// Adds to the block, and raises `level` to the peak of what it added. False once it has ended.
bool voice_mix(Voice *voice, const VoiceOrder *order, VoiceBlock *block, float *level);
// Asks the cache for the samples that the next `frames` of output need.
void voice_prefetch(const Voice *voice, const VoiceOrder *order, uint32_t frames);
// How far into the sound it is.
double voice_seconds(const Voice *voice);
