// The second half of the CPU painter: adds up a figure's cells along each row, and lays its colour
// on. It is written once, in sweep.inc, and compiled for each kind of processor.
#pragma once

#include "paint/ramp.h"

enum {
    SWEEP_CHUNK = 8,      // cells to a mark; rows of cells and of pixels have room for whole chunks
    SWEEP_FULL = 1 << 16, // the sum of cells at a pixel that is wholly covered
};

// A sweep leaves the cells and the marks zero.
typedef struct Sweep {
    uint32_t *pixels, *cells; // a cell is the change in coverage from the pixel on its left
    uint64_t *marks;          // a bit for each chunk that may have a cell that is not zero
    size_t pixel_stride, cell_stride, mark_stride;
    int left, top, rows; // where in the picture the first cell is
    bool even_odd;
    const PaintRamp *ramp;
} Sweep;

void sweep_portable(const Sweep *sweep);
#ifdef __x86_64__
void sweep_sse2(const Sweep *sweep);
// GCC cannot align the stack for 32-byte vectors on Windows.
#if !defined(_WIN32) || defined(__clang__)
#define SWEEP_HAS_AVX2
void sweep_avx2(const Sweep *sweep);
#endif
#endif
