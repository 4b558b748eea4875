// The sweep for every x86-64 processor.
#include "paint/sweep.h"

#ifdef __x86_64__
#include <emmintrin.h>

#define LANES 4
#define SWEEP sweep_sse2
#define TARGET
#include "paint/sweep_lanes.h"

ALWAYS_INLINE Words running_sum(Words v) {
    v += (Words)_mm_slli_si128((__m128i)v, 4);
    return v + (Words)_mm_slli_si128((__m128i)v, 8);
}
ALWAYS_INLINE Words spread_last(Words v) { return (Words)_mm_shuffle_epi32((__m128i)v, 0xff); }
ALWAYS_INLINE Floats least(Floats a, Floats b) { return _mm_min_ps(a, b); }
ALWAYS_INLINE Floats greatest(Floats a, Floats b) { return _mm_max_ps(a, b); }
ALWAYS_INLINE Floats root(Floats v) { return _mm_sqrt_ps(v); }

#include "paint/sweep.inc"
#endif
