// One vertex buffer for all the chunks of voxel grids, and one run of indices that they share.
// Editing a grid then writes a range of a buffer, and creates none.
#pragma once

#include "assets/model.h"
#include "render/device/device.h"

// Counted in vertices.
typedef struct PoolRange {
    uint32_t first, count;
} PoolRange;

// The zero value is empty.
typedef struct QuadPool {
    GpuBuffer vertices, indices;
    uint32_t size, index_count;
    ARRAY(PoolRange) vacant; // in order, and none touching the next
} QuadPool;

// Uploads a model that `is_quads`. Returns false if there is no room.
bool quad_pool_add(QuadPool *pool, Device *device, const Model *model, PoolRange *range);
void quad_pool_remove(QuadPool *pool, PoolRange range);
// Discards everything in it.
void quad_pool_resize(QuadPool *pool, Device *device, uint32_t vertices);
void quad_pool_free(QuadPool *pool, Device *device);
