// Resampling is done in integers, so the order of its sums does not matter.
#include "audio/kernels.h"

#include <math.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

// On Windows, gcc does not align the stack for AVX.
#if defined(__SSE2__) && defined(__x86_64__) && !defined(_WIN32)
#include <immintrin.h>
#define WITH_AVX2 __attribute__((target("avx2")))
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

ALWAYS_INLINE __m128i weigh_eight(Taps taps, size_t first) {
    return _mm_madd_epi16(_mm_loadu_si128((const __m128i *)(taps.samples + first)),
                          _mm_loadu_si128((const __m128i *)(taps.weights + first)));
}

ALWAYS_INLINE void store_four(float *out, __m128i sums) {
    _mm_storeu_ps(out, _mm_mul_ps(_mm_cvtepi32_ps(sums), _mm_set1_ps(to_unit)));
}

// Four numbers whose sum is the signal at a place.
ALWAYS_INLINE __m128i weigh(const Filter *filter, size_t count, const int16_t *samples,
                            FramePlace place) {
    Taps taps = taps_at(filter, count, samples, place);
    __m128i sums = _mm_setzero_si128();
#pragma GCC unroll 6
    for (size_t i = 0; i < count; i += 8) sums = _mm_add_epi32(sums, weigh_eight(taps, i));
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
        store_four(out + i, sums);
    }
}

// The body of a resampler. The usual sizes of filter each get a loop of their own, unrolled.
#define RESAMPLE_WITH(fours)                                                  \
    uint32_t most = count & ~3u;                                              \
    switch (filter->taps) {                                                   \
    case 24: fours(*filter, 24, samples, place, stride, out, most); break;    \
    case 32: fours(*filter, 32, samples, place, stride, out, most); break;    \
    case 40: fours(*filter, 40, samples, place, stride, out, most); break;    \
    case 48: fours(*filter, 48, samples, place, stride, out, most); break;    \
    default: fours(*filter, filter->taps, samples, place, stride, out, most); \
    }                                                                         \
    resample_scalar(filter, samples, place + most * stride, stride, out + most, count - most)

static void resample_sse2(const Filter *filter, const int16_t *samples, FramePlace place,
                          FramePlace stride, float *out, uint32_t count) {
    RESAMPLE_WITH(resample_fours);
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

Kernels kernels_baseline(void) { return (Kernels){resample_sse2, spread_sse2}; }

#else

Kernels kernels_baseline(void) { return kernels_scalar(); }

#endif

#ifdef WITH_AVX2

// Eight numbers whose sum is the signal at a place.
WITH_AVX2 ALWAYS_INLINE __m256i weigh_wide(const Filter *filter, size_t count,
                                           const int16_t *samples, FramePlace place) {
    Taps taps = taps_at(filter, count, samples, place);
    __m256i sums =
        count % 16 ? _mm256_zextsi128_si256(weigh_eight(taps, count - 8)) : _mm256_setzero_si256();
#pragma GCC unroll 3
    for (size_t i = 0; i + 16 <= count; i += 16)
        sums = _mm256_add_epi32(
            sums, _mm256_madd_epi16(_mm256_loadu_si256((const __m256i *)(taps.samples + i)),
                                    _mm256_loadu_si256((const __m256i *)(taps.weights + i))));
    return sums;
}

WITH_AVX2 ALWAYS_INLINE void resample_fours_wide(Filter filter, size_t taps, const int16_t *samples,
                                                 FramePlace place, FramePlace stride, float *out,
                                                 uint32_t count) {
    for (uint32_t i = 0; i < count; i += 4, place += 4 * stride) {
        __m256i a = weigh_wide(&filter, taps, samples, place),
                b = weigh_wide(&filter, taps, samples, place + stride),
                c = weigh_wide(&filter, taps, samples, place + 2 * stride),
                d = weigh_wide(&filter, taps, samples, place + 3 * stride);
        __m256i ab = _mm256_add_epi32(_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b)),
                cd = _mm256_add_epi32(_mm256_unpacklo_epi32(c, d), _mm256_unpackhi_epi32(c, d));
        __m256i halves =
            _mm256_add_epi32(_mm256_unpacklo_epi64(ab, cd), _mm256_unpackhi_epi64(ab, cd));
        store_four(out + i, _mm_add_epi32(_mm256_castsi256_si128(halves),
                                          _mm256_extracti128_si256(halves, 1)));
    }
    _mm256_zeroupper(); // gcc 12 leaves it out, which slows the SSE2 code that follows
}

WITH_AVX2 static void resample_avx2(const Filter *filter, const int16_t *samples, FramePlace place,
                                    FramePlace stride, float *out, uint32_t count) {
    RESAMPLE_WITH(resample_fours_wide);
}

Kernels kernels_fastest(void) {
    return __builtin_cpu_supports("avx2") ? (Kernels){resample_avx2, spread_sse2}
                                          : kernels_baseline();
}

#else

Kernels kernels_fastest(void) { return kernels_baseline(); }

#endif
