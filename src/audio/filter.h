// The resampler's low-pass filters: windowed sincs, tabulated for each fraction of a frame. A sound
// that is read faster than the output needs a wider one, to remove what would alias.
#pragma once

#include "base/memory.h"

enum {
    FILTER_PHASES = 1024,
    FILTER_UNIT = 1 << 14, // what the weights of a phase add up to
    FILTER_SIZES = 10,
    FILTER_MOST_TAPS = 384,
    FILTER_MOST_REACH = FILTER_MOST_TAPS / 2 + 1,
};

typedef struct Filter {
    uint32_t taps;    // a multiple of 8
    int16_t *weights; // `taps` for each phase
} Filter;

// The zero value is ready. Each filter is made when it is first needed.
typedef struct Filters {
    Filter sizes[FILTER_SIZES];
} Filters;

// For reading `stride` frames of a sound to each frame of output.
const Filter *filters_choose(Filters *filters, double stride);
void filters_free(Filters *filters);

static inline uint32_t filter_reach(const Filter *filter) { return filter->taps / 2 + 1; }
