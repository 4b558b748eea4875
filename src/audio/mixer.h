// Mixes voices into stereo. It has two sides, which may be on two threads: one starts and steers
// voices, and one renders. Neither ever waits for the other, and rendering never allocates.
#pragma once

#include "assets/sound/sound.h"
#include "audio/kernels.h"
#include "audio/limiter.h"
#include "scene/sound.h"

enum {
    MIXER_USUAL_RATE = 48000,
    MIXER_DELAY = LIMITER_DELAY,         // frames by which the output is late
    MIXER_SLOTS = 2 * SOUND_MOST_VOICES, // leaves room for those that are fading out
};

typedef struct Mixer Mixer;

typedef struct MixerDesc {
    uint32_t rate;            // frames a second; MIXER_USUAL_RATE if 0
    Kernels (*kernels)(void); // kernels_fastest if NULL
} MixerDesc;

Mixer *mixer_create(MixerDesc desc);
// Rendering must have stopped.
void mixer_destroy(Mixer *mixer);

// The rendering side. `out` gets the left and right sample of each frame in turn.
void mixer_render(Mixer *mixer, float *out, uint32_t frames);

// The steering side. Changes are heard together, after mixer_publish.

typedef struct Steering {
    float gains[2];  // of the left and right sides
    bool is_a_point; // a stereo sound is folded into one channel first
    double pitch;
    bool loops, is_held;
} Steering;

// Returns a slot, or -1 if there is none. `synth`, which must not be silent, is played if `sound`
// is NULL. A sound must outlive the mixer.
int mixer_start(Mixer *mixer, const Sound *sound, const SoundSynth *synth, double seconds,
                const Steering *steering);
void mixer_steer(Mixer *mixer, int slot, const Steering *steering);
// Fades the voice out, and gives up its slot. Every voice must be stopped, even one that has ended.
void mixer_stop(Mixer *mixer, int slot);
void mixer_publish(Mixer *mixer);

// What the latest call of mixer_render did.
typedef struct VoiceReading {
    double seconds; // into the sound
    float peak;
    bool has_ended;
} VoiceReading;

typedef struct MixerReading {
    float peaks[2], rms[2];
    float limiter; // its gain
} MixerReading;

VoiceReading mixer_read_voice(const Mixer *mixer, int slot);
MixerReading mixer_read(const Mixer *mixer);
