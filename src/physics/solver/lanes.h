// Floats side by side, LANES of them. Only what IEEE 754 defines exactly is used, in the same order
// at every width.
#pragma once

#include "physics/solver/solver.h"

#if LANES > 1 && defined(__SSE2__)
#include <immintrin.h>
#endif

typedef float Wide __attribute__((vector_size(4 * LANES)));
typedef int32_t WideMask __attribute__((vector_size(4 * LANES)));

ALWAYS_INLINE Wide splat(float value) { return value - (Wide){0}; }

ALWAYS_INLINE Wide choose(WideMask mask, Wide yes, Wide no) {
    return (Wide)(((WideMask)yes & mask) | ((WideMask)no & ~mask));
}

// Loading turns four floats of each lane's row into four Wides. Storing is the reverse.
#if LANES == 8

ALWAYS_INLINE Wide wide_max(Wide a, Wide b) { return _mm256_max_ps(a, b); }
ALWAYS_INLINE Wide wide_root(Wide a) { return _mm256_sqrt_ps(a); }

ALWAYS_INLINE void transpose(Wide v[4]) {
    Wide a = _mm256_unpacklo_ps(v[0], v[1]), b = _mm256_unpackhi_ps(v[0], v[1]);
    Wide c = _mm256_unpacklo_ps(v[2], v[3]), d = _mm256_unpackhi_ps(v[2], v[3]);
    v[0] = _mm256_shuffle_ps(a, c, 0x44), v[1] = _mm256_shuffle_ps(a, c, 0xee);
    v[2] = _mm256_shuffle_ps(b, d, 0x44), v[3] = _mm256_shuffle_ps(b, d, 0xee);
}

ALWAYS_INLINE void load_four(float *const rows[LANES], size_t at, Wide v[4]) {
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) v[i] = _mm256_loadu2_m128(rows[i + 4] + at, rows[i] + at);
    transpose(v);
}

ALWAYS_INLINE void store_four(float *const rows[LANES], size_t at, Wide v[4]) {
    transpose(v);
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) _mm256_storeu2_m128(rows[i + 4] + at, rows[i] + at, v[i]);
}

#elif LANES == 4 && defined(__SSE2__)

ALWAYS_INLINE Wide wide_max(Wide a, Wide b) { return _mm_max_ps(a, b); }
ALWAYS_INLINE Wide wide_root(Wide a) { return _mm_sqrt_ps(a); }

ALWAYS_INLINE void load_four(float *const rows[LANES], size_t at, Wide v[4]) {
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) v[i] = _mm_loadu_ps(rows[i] + at);
    _MM_TRANSPOSE4_PS(v[0], v[1], v[2], v[3]);
}

ALWAYS_INLINE void store_four(float *const rows[LANES], size_t at, Wide v[4]) {
    _MM_TRANSPOSE4_PS(v[0], v[1], v[2], v[3]);
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) _mm_storeu_ps(rows[i] + at, v[i]);
}

#else

ALWAYS_INLINE Wide wide_max(Wide a, Wide b) { return choose(a > b, a, b); }

ALWAYS_INLINE Wide wide_root(Wide a) {
    for (int lane = 0; lane < LANES; lane++) a[lane] = sqrtf(a[lane]);
    return a;
}

ALWAYS_INLINE void load_four(float *const rows[LANES], size_t at, Wide v[4]) {
    float columns[4][LANES];
    for (int i = 0; i < 4; i++)
        for (int lane = 0; lane < LANES; lane++) columns[i][lane] = rows[lane][at + i];
    memcpy(v, columns, sizeof columns);
}

ALWAYS_INLINE void store_four(float *const rows[LANES], size_t at, Wide v[4]) {
    for (int i = 0; i < 4; i++)
        for (int lane = 0; lane < LANES; lane++) rows[lane][at + i] = v[i][lane];
}

#endif

ALWAYS_INLINE Wide wide_min(Wide a, Wide b) { return -wide_max(-a, -b); }

typedef struct Wide3 {
    Wide x, y, z;
} Wide3;

// `fourth` gets the float that follows the three, and may be NULL.
ALWAYS_INLINE Wide3 wide3_load(float *const rows[LANES], size_t at, Wide *fourth) {
    Wide v[4];
    load_four(rows, at, v);
    if (fourth) *fourth = v[3];
    return (Wide3){v[0], v[1], v[2]};
}
ALWAYS_INLINE void wide3_store(float *const rows[LANES], size_t at, Wide3 v, Wide fourth) {
    store_four(rows, at, (Wide[4]){v.x, v.y, v.z, fourth});
}
ALWAYS_INLINE Wide3 wide3_add(Wide3 a, Wide3 b) { return (Wide3){a.x + b.x, a.y + b.y, a.z + b.z}; }
ALWAYS_INLINE Wide3 wide3_subtract(Wide3 a, Wide3 b) {
    return (Wide3){a.x - b.x, a.y - b.y, a.z - b.z};
}
ALWAYS_INLINE Wide3 wide3_scale(Wide3 v, Wide s) { return (Wide3){v.x * s, v.y * s, v.z * s}; }
ALWAYS_INLINE Wide3 wide3_multiply(Wide3 a, Wide3 b) {
    return (Wide3){a.x * b.x, a.y * b.y, a.z * b.z};
}
ALWAYS_INLINE Wide3 wide3_along(Wide3 from, Wide3 way, Wide t) {
    return wide3_add(from, wide3_scale(way, t));
}
ALWAYS_INLINE Wide wide3_dot(Wide3 a, Wide3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
ALWAYS_INLINE Wide3 wide3_cross(Wide3 a, Wide3 b) {
    return (Wide3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
