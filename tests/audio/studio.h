// A mixer with a tape, sounds made to order, and ways to measure what was taped.
#pragma once

#include <math.h>

#include "audio/mixer.h"
#include "base/real.h"
#include "harness.h"

enum { RATE = MIXER_USUAL_RATE, TAPE_FRAMES = 2 * RATE, LEFT = 0, RIGHT = 1 };

typedef struct Studio {
    Mixer *mixer;
    Arena arena;
    uint32_t frames;                // rendered so far
    float (*output)[2], (*tape)[2]; // the tape leaves out the mixer's delay
} Studio;

static inline Studio studio_open(MixerDesc desc) {
    Studio studio = {mixer_create(desc)};
    studio.output =
        arena_allocate(&studio.arena, sizeof *studio.output * (TAPE_FRAMES + MIXER_DELAY));
    studio.tape = studio.output + MIXER_DELAY;
    return studio;
}

static inline void studio_close(Studio *studio) {
    mixer_destroy(studio->mixer);
    arena_free(&studio->arena);
}

static inline void studio_run(Studio *studio, uint32_t frames) {
    CHECK(studio->frames + frames <= TAPE_FRAMES);
    mixer_publish(studio->mixer);
    mixer_render(studio->mixer, studio->output[studio->frames], frames);
    studio->frames += frames;
}

// A cosine of amplitude 0.5, so with no Hz it is a constant.
static inline Sound studio_tone(Studio *studio, double hz, uint32_t rate, uint32_t frames) {
    int16_t *samples = ARENA_ARRAY(&studio->arena, int16_t, frames);
    for (uint32_t i = 0; i < frames; i++)
        samples[i] = (int16_t)lround(16384 * cos(2 * REAL_PI * hz * i / rate));
    return (Sound){.rate = rate, .channels = 1, .frames = frames, .samples = samples};
}

static inline double peak_of(const Studio *studio, int side, uint32_t first, uint32_t end) {
    double peak = 0;
    for (uint32_t i = first; i < end; i++) peak = fmax(peak, fabsf(studio->tape[i][side]));
    return peak;
}

// The greatest difference between neighbours on the left.
static inline double jump_of(const Studio *studio, uint32_t first, uint32_t end) {
    double jump = 0;
    for (uint32_t i = first + 1; i < end; i++)
        jump = fmax(jump, fabsf(studio->tape[i][LEFT] - studio->tape[i - 1][LEFT]));
    return jump;
}

typedef struct Partial {
    double amplitude;
    double rest; // all else, in decibels against a sine of amplitude 0.5
} Partial;

// On the left, over a tenth of a second, so `hz` is a multiple of 10.
static inline Partial partial_of(const Studio *studio, double hz, uint32_t first) {
    enum { COUNT = RATE / 10 };
    double turn = 2 * REAL_PI * hz / RATE, a = 0, b = 0, rest = 0;
    for (uint32_t i = 0; i < COUNT; i++) {
        a += studio->tape[first + i][LEFT] * cos(turn * i) * 2 / COUNT;
        b += studio->tape[first + i][LEFT] * sin(turn * i) * 2 / COUNT;
    }
    for (uint32_t i = 0; i < COUNT; i++)
        rest += pow(studio->tape[first + i][LEFT] - a * cos(turn * i) - b * sin(turn * i), 2);
    return (Partial){hypot(a, b), 10 * log10(rest / COUNT / 0.125)};
}
