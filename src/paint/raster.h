// The CPU painter. It needs no GL, and gives the same bytes with any instructions and any number of
// threads. A pixel's coverage is the area of it that lies inside a figure.
#pragma once

#include "base/workers.h"
#include "paint/list.h"

typedef enum RasterPath { RASTER_PORTABLE, RASTER_SSE2, RASTER_AVX2 } RasterPath;

typedef struct Raster Raster;

// The fastest that this processor has. It has all those before it too.
RasterPath raster_best_path(void);
// `workers` may be NULL, and must outlive the Raster.
Raster *raster_create(RasterPath path, Workers *workers);
void raster_destroy(Raster *raster);
// Fills a picture of the list's size: opaque RGBA bytes, top row first, with no padding.
void raster_paint(Raster *raster, const PaintList *list, void *pixels);
