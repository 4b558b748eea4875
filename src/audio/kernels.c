// Resampling is done in integers, so the order of its sums does not matter.
#include "audio/kernels.h"

#include <math.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

static const float to_unit = 1.0f / (32768.0f * FILTER_UNIT);

// The samples that one place needs, and their weights.
typedef struct Taps {
    const int16_t *samples, *weights;
} Taps;

// The place is rounded to the nearest phase.
ALWAYS_INLINE Taps taps_at(const Filter *filter, size_t taps, const int16_t *samples,
                           FramePlace place) {
    place += FRAME_WHOLE / FILTER_PHASES / 2;
    size_t phase = (uint32_t)place / (uint32_t)(FRAME_WHOLE / FILTER_PHASES);
    return (Taps){samples + (place >> 32) - (taps / 2 - 1), filter->weights + phase * taps};
}

static void resample_scalar(const Filter *filter, const int16_t *samples, FramePlace place,
                            FramePlace stride, float *out, uint32_t count) {
    for (uint32_t i = 0; i < count; i++, place += stride) {
        Taps taps = taps_at(filter, filter->taps, samples, place);
        int32_t sum = 0;
        for (uint32_t j = 0; j < filter->taps; j++) sum += taps.samples[j] * taps.weights[j];
        out[i] = (float)sum * to_unit;
    }
}

static float spread_from(uint32_t first, const float *signal, const GainRamp gains[2], float *left,
                         float *right, uint32_t count) {
    float peak = 0;
    for (uint32_t i = first; i < count; i++) {
        left[i] += signal[i] * (gains[0].start + gains[0].slope * (float)i);
        right[i] += signal[i] * (gains[1].start + gains[1].slope * (float)i);
        peak = MAX(fabsf(signal[i]), peak);
    }
    return peak;
}

static float spread_scalar(const float *signal, const GainRamp gains[2], float *left, float *right,
                           uint32_t count) {
    return spread_from(0, signal, gains, left, right, count);
}

Kernels kernels_scalar(void) { return (Kernels){resample_scalar, spread_scalar}; }

#ifdef __SSE2__

// Four numbers whose sum is the signal at a place.
ALWAYS_INLINE __m128i weigh(const Filter *filter, size_t count, const int16_t *samples,
                            FramePlace place) {
    Taps taps = taps_at(filter, count, samples, place);
    __m128i sums = _mm_setzero_si128();
#pragma GCC unroll 6
    for (size_t i = 0; i < count; i += 8)
        sums = _mm_add_epi32(sums,
                             _mm_madd_epi16(_mm_loadu_si128((const __m128i *)(taps.samples + i)),
                                            _mm_loadu_si128((const __m128i *)(taps.weights + i))));
    return sums;
}

ALWAYS_INLINE void resample_fours(Filter filter, size_t taps, const int16_t *samples,
                                  FramePlace place, FramePlace stride, float *out, uint32_t count) {
    for (uint32_t i = 0; i < count; i += 4, place += 4 * stride) {
        __m128i a = weigh(&filter, taps, samples, place),
                b = weigh(&filter, taps, samples, place + stride),
                c = weigh(&filter, taps, samples, place + 2 * stride),
                d = weigh(&filter, taps, samples, place + 3 * stride);
        __m128i ab = _mm_add_epi32(_mm_unpacklo_epi32(a, b), _mm_unpackhi_epi32(a, b)),
                cd = _mm_add_epi32(_mm_unpacklo_epi32(c, d), _mm_unpackhi_epi32(c, d));
        __m128i sums = _mm_add_epi32(_mm_unpacklo_epi64(ab, cd), _mm_unpackhi_epi64(ab, cd));
        _mm_storeu_ps(out + i, _mm_mul_ps(_mm_cvtepi32_ps(sums), _mm_set1_ps(to_unit)));
    }
}

// The usual sizes of filter each get a loop of their own, unrolled.
static void resample_sse2(const Filter *filter, const int16_t *samples, FramePlace place,
                          FramePlace stride, float *out, uint32_t count) {
    uint32_t most = count & ~3u;
    switch (filter->taps) {
    case 24: resample_fours(*filter, 24, samples, place, stride, out, most); break;
    case 32: resample_fours(*filter, 32, samples, place, stride, out, most); break;
    case 40: resample_fours(*filter, 40, samples, place, stride, out, most); break;
    case 48: resample_fours(*filter, 48, samples, place, stride, out, most); break;
    default: resample_fours(*filter, filter->taps, samples, place, stride, out, most);
    }
    resample_scalar(filter, samples, place + most * stride, stride, out + most, count - most);
}

ALWAYS_INLINE void add_four(float *side, __m128 signal, GainRamp gain, __m128 frames) {
    __m128 gains = _mm_add_ps(_mm_set1_ps(gain.start), _mm_mul_ps(_mm_set1_ps(gain.slope), frames));
    _mm_storeu_ps(side, _mm_add_ps(_mm_loadu_ps(side), _mm_mul_ps(signal, gains)));
}

static float spread_sse2(const float *signal, const GainRamp gains[2], float *left, float *right,
                         uint32_t count) {
    uint32_t most = count & ~3u;
    GainRamp to_left = gains[0], to_right = gains[1];
    __m128 frames = _mm_setr_ps(0, 1, 2, 3), peaks = _mm_setzero_ps();
    for (uint32_t i = 0; i < most; i += 4, frames = _mm_add_ps(frames, _mm_set1_ps(4))) {
        __m128 four = _mm_loadu_ps(signal + i);
        add_four(left + i, four, to_left, frames);
        add_four(right + i, four, to_right, frames);
        peaks = _mm_max_ps(peaks, _mm_andnot_ps(_mm_set1_ps(-0.0f), four));
    }
    float peak = spread_from(most, signal, gains, left, right, count);
    for (int i = 0; i < 4; i++) peak = MAX(peaks[i], peak);
    return peak;
}

Kernels kernels_fastest(void) { return (Kernels){resample_sse2, spread_sse2}; }

#else

Kernels kernels_fastest(void) { return kernels_scalar(); }

#endif
