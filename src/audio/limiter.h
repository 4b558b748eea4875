// Turns the mix down just before a peak that would clip, and slowly up again. Below its ceiling it
// only delays the sound.
#pragma once

#include <stdint.h>

enum { LIMITER_CHUNK = 32, LIMITER_DELAY = 2 * LIMITER_CHUNK }; // frames
#define LIMITER_CEILING 0.98f

typedef struct Limiter {
    float delayed[LIMITER_DELAY][2];
    uint32_t next;     // in `delayed`
    uint32_t hold;     // chunks until the gain may rise
    float peaks[2];    // of the last whole chunk, and of the one coming in
    float start, gain; // at the two ends of the chunk going out
} Limiter;

#define LIMITER_START ((Limiter){.start = 1, .gain = 1})

// `out` has the two sides in turn.
void limiter_run(Limiter *limiter, const float *left, const float *right, float *out,
                 uint32_t frames);
