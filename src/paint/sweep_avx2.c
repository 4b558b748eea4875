// The sweep for processors with AVX2.
#include "paint/sweep.h"

#ifdef SWEEP_HAS_AVX2
#include <immintrin.h>

#define LANES 8
#define SWEEP sweep_avx2
#define TARGET __attribute__((target("avx2")))
#include "paint/sweep_lanes.h"

TARGET ALWAYS_INLINE Words running_sum(Words v) {
    v += (Words)_mm256_slli_si256((__m256i)v, 4);
    v += (Words)_mm256_slli_si256((__m256i)v, 8);
    __m256i ends = _mm256_shuffle_epi32((__m256i)v, 0xff);
    return v + (Words)_mm256_permute2x128_si256(ends, ends, 0x08);
}
TARGET ALWAYS_INLINE Words spread_last(Words v) {
    return (Words)_mm256_permutevar8x32_epi32((__m256i)v, _mm256_set1_epi32(7));
}
TARGET ALWAYS_INLINE Floats least(Floats a, Floats b) { return _mm256_min_ps(a, b); }
TARGET ALWAYS_INLINE Floats greatest(Floats a, Floats b) { return _mm256_max_ps(a, b); }
TARGET ALWAYS_INLINE Floats root(Floats v) { return _mm256_sqrt_ps(v); }

#include "paint/sweep.inc"
#endif
