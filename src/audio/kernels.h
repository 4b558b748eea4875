// The two loops in which mixing spends its time, with SIMD and without. Both give the same bits.
#pragma once

#include "audio/filter.h"

// A place in a run of frames, or a distance: whole frames above bit 32, and a fraction below.
typedef uint64_t FramePlace;
#define FRAME_WHOLE ((FramePlace)1 << 32)

// A gain at the first frame, and what each frame adds to it.
typedef struct GainRamp {
    float start, slope;
} GainRamp;

typedef struct Kernels {
    // Gives the signal at `count` places, scaled to lie within 1. It reads up to filter_reach
    // frames on either side of each.
    void (*resample)(const Filter *filter, const int16_t *samples, FramePlace place,
                     FramePlace stride, float *out, uint32_t count);
    // Adds a signal to the left and right sides, and returns its peak before the gains.
    float (*spread)(const float *signal, const GainRamp gains[2], float *left, float *right,
                    uint32_t count);
} Kernels;

Kernels kernels_scalar(void);
// These two give the best that the processor has, up to SSE2 and up to AVX2. Elsewhere than on x86
// that is the scalar code, which a compiler may vectorise.
Kernels kernels_baseline(void);
Kernels kernels_fastest(void);
