// First fit, from a sorted list of vacant ranges.
#include "render/quad_pool.h"

static void forget(QuadPool *pool, uint32_t index) {
    PoolRange *range = &pool->vacant.items[index];
    memmove(range, range + 1, (--pool->vacant.count - index) * sizeof *range);
}

bool quad_pool_add(QuadPool *pool, Device *device, const Model *model, PoolRange *range) {
    uint32_t count = model->vertices.count, index = 0;
    while (index < pool->vacant.count && pool->vacant.items[index].count < count) index++;
    if (index == pool->vacant.count) return false;
    PoolRange *vacant = &pool->vacant.items[index];
    *range = (PoolRange){vacant->first, count};
    *vacant = (PoolRange){vacant->first + count, vacant->count - count};
    if (vacant->count == 0) forget(pool, index);

    device_write_buffer(device, pool->vertices, range->first * sizeof(Vertex),
                        model->vertices.items, count * sizeof(Vertex));
    if (model->indices.count > pool->index_count) { // every such model's indices start alike
        pool->index_count = model->indices.count;
        device_fill_buffer(device, &pool->indices, BUFFER_INDICES, model->indices.items,
                           pool->index_count * sizeof(uint32_t));
    }
    return true;
}

static void join_next(QuadPool *pool, uint32_t index) {
    PoolRange *range = &pool->vacant.items[index];
    if (index + 1 == pool->vacant.count || range->first + range->count != range[1].first) return;
    range->count += range[1].count;
    forget(pool, index + 1);
}

void quad_pool_remove(QuadPool *pool, PoolRange range) {
    uint32_t index = pool->vacant.count;
    ARRAY_PUSH(pool->vacant, range);
    PoolRange *ranges = pool->vacant.items;
    for (; index > 0 && ranges[index - 1].first > range.first; index--)
        ranges[index] = ranges[index - 1];
    ranges[index] = range;
    join_next(pool, index);
    if (index > 0) join_next(pool, index - 1);
}

void quad_pool_resize(QuadPool *pool, Device *device, uint32_t vertices) {
    pool->size = vertices;
    pool->vacant.count = 0;
    ARRAY_PUSH(pool->vacant, {0, vertices});
    device_fill_buffer(device, &pool->vertices, BUFFER_VERTICES, NULL, vertices * sizeof(Vertex));
}

void quad_pool_free(QuadPool *pool, Device *device) {
    device_free_buffer(device, &pool->vertices);
    device_free_buffer(device, &pool->indices);
    ARRAY_FREE(pool->vacant);
}
