// GPU objects that passes borrow for one view: targets, buffers and tables. What was borrowed in
// one frame is there to borrow in the next, and targets that go unused for long are freed.
#pragma once

#include "render/device/device.h"

enum { STOCK_TABLE_WIDTH = 2048 }; // as in shaders/table.glsl

typedef struct StockedTarget {
    GpuTarget target;
    uint64_t last_view; // in which it was borrowed
} StockedTarget;

typedef struct StockedTable {
    GpuTexture texture;
    PixelFormat format;
    int rows;
} StockedTable;

// Start with `device` set and the rest zero.
typedef struct Stock {
    Device *device;
    uint64_t view;
    ARRAY(StockedTarget) targets;
    ARRAY(GpuBuffer) buffers[BUFFER_READBACK];
    ARRAY(StockedTable) tables;
    uint32_t buffers_used[BUFFER_READBACK], tables_used;
} Stock;

// Takes back buffers and tables, at the start of a frame.
void stock_begin_frame(Stock *stock);
// Takes back targets.
void stock_begin_view(Stock *stock);
bool stock_target(Stock *stock, TargetOptions options, GpuTarget *target, Error *error);
GpuBuffer stock_buffer(Stock *stock, BufferKind kind, const void *data, size_t size);
// A texture that shaders read as an array. The format is PIXELS_RGBA32F or PIXELS_R32UI.
GpuTexture stock_table(Stock *stock, PixelFormat format, const void *items, uint32_t count);
// The same, for the caller to keep and free.
GpuTexture stock_lasting_table(Device *device, PixelFormat format, const void *items,
                               uint32_t count);
void stock_free(Stock *stock);

#define STOCK_BLOCK(stock, block) stock_buffer(stock, BUFFER_UNIFORMS, &(block), sizeof(block))
