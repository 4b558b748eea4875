// The picture is painted in strips, each of which stays in the cache while all its figures are laid
// on, and is one thread's job. Each edge adds its signed area to the cells it crosses, in whole
// numbers, so that edges cancel exactly. A sweep (paint/sweep.h) then turns cells into pixels.
#include "paint/raster.h"

#include "paint/sweep.h"

enum { STRIP_ROWS = 32, MARKED_CELLS = 64 * SWEEP_CHUNK };

// One thread's. Its cells and marks are zero between figures.
typedef struct Scratch {
    uint32_t *pixels, *cells;
    uint64_t *marks;
} Scratch;

typedef ARRAY(uint32_t) FigureNumbers;

struct Raster {
    void (*sweep)(const Sweep *sweep);
    Workers *workers;
    size_t stride; // that the scratch has room for
    Scratch scratch[WORKERS_MOST];
    ARRAY(FigureNumbers) strips;
    const PaintList *list;
    char *pixels;
};

RasterPath raster_best_path(void) {
#if defined(SWEEP_HAS_AVX2)
    return __builtin_cpu_supports("avx2") ? RASTER_AVX2 : RASTER_SSE2;
#elif defined(__x86_64__)
    return RASTER_SSE2;
#else
    return RASTER_PORTABLE;
#endif
}

Raster *raster_create(RasterPath path, Workers *workers) {
    assert(path <= raster_best_path());
    Raster *raster = memory_allocate(sizeof *raster);
    *raster = (Raster){sweep_portable, workers};
#ifdef __x86_64__
    if (path == RASTER_SSE2) raster->sweep = sweep_sse2;
#endif
#ifdef SWEEP_HAS_AVX2
    if (path == RASTER_AVX2) raster->sweep = sweep_avx2;
#endif
    return raster;
}

static void free_scratch(Scratch *scratch) {
    memory_free(scratch->pixels);
    memory_free(scratch->cells);
    memory_free(scratch->marks);
}

void raster_destroy(Raster *raster) {
    if (!raster) return;
    for (int i = 0; i < WORKERS_MOST; i++) free_scratch(&raster->scratch[i]);
    ARRAY_EACH (strip, raster->strips) ARRAY_FREE(*strip);
    ARRAY_FREE(raster->strips);
    memory_free(raster);
}

// An edge's cells reach two past the last pixel it touches.
static size_t stride_for(int width) { return (size_t)align_up((uint64_t)width + 2, SWEEP_CHUNK); }

ALWAYS_INLINE void mark(uint64_t *marks, uint32_t cell) {
    marks[cell / MARKED_CELLS] |= (uint64_t)1 << (cell / SWEEP_CHUNK % 64);
}

// The part of an edge within one row, from x `low` to `high`, in PaintPoint's units. `rise` is its
// signed height.
ALWAYS_INLINE void add_crossing(uint32_t *cells, uint64_t *marks, uint32_t low, uint32_t high,
                                int32_t rise) {
    uint32_t first = low / PAINT_PIXEL, last = high / PAINT_PIXEL;
    int32_t whole = rise * PAINT_PIXEL;
    mark(marks, first);
    mark(marks, last + 1);
    if (first == last) {
        int32_t beyond = rise * (int32_t)(low % PAINT_PIXEL + high % PAINT_PIXEL) / 2;
        cells[first] += (uint32_t)(whole - beyond);
        cells[first + 1] += (uint32_t)beyond;
        return;
    }
    // The coverage climbs by `slope` a unit, with a parabola at each end.
    float slope = (float)whole / (float)(high - low);
    float head = (float)(PAINT_PIXEL - low % PAINT_PIXEL), tail = (float)(high % PAINT_PIXEL);
    int32_t covered = (int32_t)(slope * head * head * (0.5f / PAINT_PIXEL));
    cells[first] += (uint32_t)covered;
    float middle = head + PAINT_PIXEL / 2.0f;
    for (uint32_t cell = first + 1; cell < last; cell++) {
        int32_t next = (int32_t)(slope * middle);
        cells[cell] += (uint32_t)(next - covered);
        covered = next;
        middle += PAINT_PIXEL;
    }
    for (uint32_t cell = first + SWEEP_CHUNK; cell <= last; cell += SWEEP_CHUNK) mark(marks, cell);
    int32_t beyond = (int32_t)(slope * tail * tail * (0.5f / PAINT_PIXEL));
    cells[last] += (uint32_t)(whole - beyond - covered);
    cells[last + 1] += (uint32_t)beyond;
}

// The points are relative to the sweep's first cell, and `upper` is above `lower`.
ALWAYS_INLINE void add_edge(const Sweep *sweep, PaintPoint upper, PaintPoint lower, int32_t sign) {
    int32_t y = MAX(upper.y, 0), end = MIN(lower.y, sweep->rows * PAINT_PIXEL);
    if (y >= end) return;
    // In 32.32, and too shallow by too little to matter, so that x never passes the lower point.
    int64_t slope = (int64_t)((double)(lower.x - upper.x) * 0x1p32 / (lower.y - upper.y));
    int64_t exact = ((int64_t)upper.x << 32) + INT32_MAX + slope * (y - upper.y);
    uint32_t x = (uint32_t)(exact >> 32), row = (uint32_t)y / PAINT_PIXEL;
    uint32_t *cells = sweep->cells + row * sweep->cell_stride;
    uint64_t *marks = sweep->marks + row * sweep->mark_stride;
    for (; y < end; cells += sweep->cell_stride, marks += sweep->mark_stride) {
        int32_t height = MIN((y | (PAINT_PIXEL - 1)) + 1, end) - y;
        exact += slope * height;
        uint32_t next = (uint32_t)(exact >> 32);
        add_crossing(cells, marks, MIN(x, next), MAX(x, next), height * sign);
        x = next;
        y += height;
    }
}

static void add_contour(Sweep sweep, const PaintPoint *points, uint32_t count) {
    int32_t left = sweep.left * PAINT_PIXEL, top = sweep.top * PAINT_PIXEL;
    PaintPoint from = {points[count - 1].x - left, points[count - 1].y - top};
    for (uint32_t i = 0; i < count; i++) {
        PaintPoint to = {points[i].x - left, points[i].y - top};
        bool falls = from.y < to.y;
        add_edge(&sweep, falls ? from : to, falls ? to : from, falls ? 1 : -1);
        from = to;
    }
}

static void paint_strip(void *context, uint32_t strip, uint32_t worker) {
    const Raster *raster = context;
    const PaintList *list = raster->list;
    const Scratch *scratch = &raster->scratch[worker];
    int top = (int)strip * STRIP_ROWS, bottom = MIN(top + STRIP_ROWS, list->height);
    size_t stride = stride_for(list->width) + SWEEP_CHUNK, row_size = 4 * (size_t)list->width;
    for (int x = 0; x < list->width; x++) scratch->pixels[x] = list->background;
    for (int row = 1; row < bottom - top; row++)
        memcpy(scratch->pixels + row * stride, scratch->pixels, row_size);

    ARRAY_EACH (number, raster->strips.items[strip]) {
        const PaintFigure *figure = &list->figures.items[*number];
        int first_row = MAX(figure->box.top, top);
        size_t cells = stride_for(figure->box.right - figure->box.left);
        Sweep sweep = {scratch->pixels + (first_row - top) * stride + figure->box.left,
                       scratch->cells,
                       scratch->marks,
                       stride,
                       cells,
                       (cells - 1) / MARKED_CELLS + 1,
                       figure->box.left,
                       first_row,
                       MIN(figure->box.bottom, bottom) - first_row,
                       figure->even_odd,
                       &figure->ramp};
        const PaintContour *contours = list->contours.items + figure->first_contour;
        for (uint32_t i = 0; i < figure->contour_count; i++)
            add_contour(sweep, list->points.items + contours[i].first, contours[i].count);
        raster->sweep(&sweep);
    }
    for (int row = top; row < bottom; row++)
        memcpy(raster->pixels + row * row_size, scratch->pixels + (row - top) * stride, row_size);
}

static void fit_scratch(Raster *raster, int width) {
    size_t stride = stride_for(width) + SWEEP_CHUNK;
    if (stride <= raster->stride) return;
    raster->stride = stride;
    for (uint32_t i = 0; i < workers_count(raster->workers); i++) {
        free_scratch(&raster->scratch[i]);
        raster->scratch[i] =
            (Scratch){memory_allocate(STRIP_ROWS * stride * sizeof(uint32_t)),
                      memory_allocate(STRIP_ROWS * stride * sizeof(uint32_t)),
                      memory_allocate(STRIP_ROWS * (stride / MARKED_CELLS + 1) * sizeof(uint64_t))};
    }
}

void raster_paint(Raster *raster, const PaintList *list, void *pixels) {
    raster->list = list;
    raster->pixels = pixels;
    fit_scratch(raster, list->width);
    uint32_t strips = (uint32_t)(list->height + STRIP_ROWS - 1) / STRIP_ROWS;
    while (raster->strips.count < strips) ARRAY_PUSH(raster->strips, (FigureNumbers){0});
    ARRAY_EACH (strip, raster->strips) strip->count = 0;
    for (uint32_t i = 0; i < list->figures.count; i++) {
        PaintBox box = list->figures.items[i].box;
        for (int strip = box.top / STRIP_ROWS; strip * STRIP_ROWS < box.bottom; strip++)
            ARRAY_PUSH(raster->strips.items[strip], i);
    }
    workers_run(raster->workers, strips, paint_strip, raster);
}
