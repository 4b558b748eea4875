// The narrowest filter cuts at half the sound's rate, so at a stride of 1 it changes nothing. A
// filter with n times the taps cuts n times lower.
#include "audio/filter.h"

#include <math.h>

#include "base/real.h"

static const uint32_t tap_counts[FILTER_SIZES] = {24, 32,  40,  48,  64,
                                                  96, 128, 192, 256, FILTER_MOST_TAPS};
static const double kaiser_beta = 7; // about 72 dB of rejection
static const double leeway = 1.02;   // a stride may be this much too long for its filter

// The Bessel function I0, of the square root of `square`.
static double bessel(double square) {
    double sum = 1;
    for (int k = 16; k > 0; k--) sum = 1 + sum * square * (0.25 / (k * k));
    return sum;
}

static double weight_at(double distance, uint32_t taps) {
    double across = 2 * distance / taps, angle = REAL_PI * distance * tap_counts[0] / taps;
    return (angle == 0 ? 1 : real_sin(angle) / angle) *
           bessel(kaiser_beta * kaiser_beta * (1 - across * across));
}

// The running total is what is rounded, so that each phase has exactly the same gain.
static void fill_phase(int16_t *weights, uint32_t taps, double fraction) {
    double totals[FILTER_MOST_TAPS], total = 0, given = 0;
    for (uint32_t i = 0; i < taps; i++)
        totals[i] = total += weight_at(i + 1 - 0.5 * taps - fraction, taps);
    for (uint32_t i = 0; i < taps; i++) {
        double due = floor(totals[i] / total * FILTER_UNIT + 0.5);
        weights[i] = (int16_t)(due - given);
        given = due;
    }
}

// The later phases are the earlier ones reversed.
static Filter make_filter(uint32_t taps) {
    int16_t *weights = memory_allocate(sizeof *weights * taps * FILTER_PHASES);
    for (size_t phase = 0; phase <= FILTER_PHASES / 2; phase++)
        fill_phase(weights + phase * taps, taps, (double)phase / FILTER_PHASES);
    for (size_t phase = FILTER_PHASES / 2 + 1; phase < FILTER_PHASES; phase++)
        for (size_t i = 0; i < taps; i++)
            weights[phase * taps + i] = weights[(FILTER_PHASES - phase + 1) * taps - 1 - i];
    return (Filter){taps, weights};
}

const Filter *filters_choose(Filters *filters, double stride) {
    int size = 0;
    while (size + 1 < FILTER_SIZES && stride * tap_counts[0] > tap_counts[size] * leeway) size++;
    if (!filters->sizes[size].taps) filters->sizes[size] = make_filter(tap_counts[size]);
    return &filters->sizes[size];
}

void filters_free(Filters *filters) {
    for (int size = 0; size < FILTER_SIZES; size++) memory_free(filters->sizes[size].weights);
    *filters = (Filters){0};
}
