// A row of a chunk is one word with a bit for each cell, so finding the exposed faces takes a few
// operations a row, and only those faces are ever looked at one by one.
#include "assets/voxels/mesher.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { SIDE = VOXEL_CHUNK };

typedef struct Chunk {
    const uint16_t *first;
    size_t strides[3];
    uint32_t size[3];
    VoxelQuads *quads;
    // By z and y, each with the neighbouring chunk's row on either side.
    uint64_t solid[SIDE + 2][SIDE + 2];
} Chunk;

static uint64_t solid_cells(const uint16_t *row, uint32_t count) {
    uint64_t empty = 0;
    uint32_t x = 0;
#ifdef __SSE2__
    for (const __m128i zero = _mm_setzero_si128(); x + 16 <= count; x += 16) {
        __m128i low = _mm_cmpeq_epi16(_mm_loadu_si128((const __m128i *)(row + x)), zero);
        __m128i high = _mm_cmpeq_epi16(_mm_loadu_si128((const __m128i *)(row + x + 8)), zero);
        empty |= (uint64_t)_mm_movemask_epi8(_mm_packs_epi16(low, high)) << x;
    }
#endif
    for (; x < count; x++) empty |= (uint64_t)(row[x] == 0) << x;
    return ~empty & UINT64_MAX >> (SIDE - count);
}

// Swaps ever smaller blocks across the diagonal.
static void transpose(uint64_t rows[SIDE]) {
    uint64_t mask = UINT32_MAX;
    for (int width = SIDE / 2; width; width /= 2, mask ^= mask << width) {
        for (int i = 0; i < SIDE; i = (i + width + 1) & ~width) {
            uint64_t swapped = (rows[i] >> width ^ rows[i + width]) & mask;
            rows[i] ^= swapped << width;
            rows[i + width] ^= swapped;
        }
    }
}

static bool is_all(const uint16_t *cell, size_t stride, int count, uint16_t material) {
    for (int i = 0; i < count; i++, cell += stride)
        if (*cell != material) return false;
    return true;
}

// One layer's exposed faces: bits run along axis `across`, and rows along axis `down`.
static void merge_layer(Chunk *chunk, VoxelQuad quad, int across, int down, uint64_t rows[SIDE]) {
    const size_t step = chunk->strides[across], line = chunk->strides[down];
    const uint16_t *layer = chunk->first + quad.cell[quad.axis] * chunk->strides[quad.axis];
    const bool is_turned = across != (quad.axis + 1) % 3;
    for (int row = 0; row < SIDE; row++) {
        while (rows[row]) {
            int start = __builtin_ctzll(rows[row]), width = 1, height = 1;
            const uint16_t *cell = layer + (size_t)start * step + (size_t)row * line;
            while (start + width < SIDE && rows[row] >> (start + width) & 1 &&
                   cell[(size_t)width * step] == *cell)
                width++;
            uint64_t run = UINT64_MAX >> (SIDE - width) << start;
            for (; row + height < SIDE && (rows[row + height] & run) == run &&
                   is_all(cell + (size_t)height * line, step, width, *cell);
                 height++)
                rows[row + height] &= ~run;
            rows[row] &= ~run;
            quad.cell[across] = (uint8_t)start;
            quad.cell[down] = (uint8_t)row;
            quad.extent[is_turned] = (uint8_t)width;
            quad.extent[!is_turned] = (uint8_t)height;
            quad.material = *cell;
            ARRAY_PUSH(*chunk->quads, quad);
        }
    }
}

static void mesh_along_y_and_z(Chunk *chunk, bool is_positive) {
    int toward = is_positive ? 1 : -1;
    for (int layer = 1; layer <= SIDE; layer++) {
        uint64_t rows[SIDE] = {0};
        for (uint32_t z = 1; (uint32_t)layer <= chunk->size[1] && z <= chunk->size[2]; z++)
            rows[z - 1] = chunk->solid[z][layer] & ~chunk->solid[z][layer + toward];
        merge_layer(chunk, (VoxelQuad){.cell[1] = (uint8_t)(layer - 1), .axis = 1, is_positive}, 0,
                    2, rows);
        for (uint32_t y = 1; (uint32_t)layer <= chunk->size[2] && y <= chunk->size[1]; y++)
            rows[y - 1] = chunk->solid[layer][y] & ~chunk->solid[layer + toward][y];
        merge_layer(chunk, (VoxelQuad){.cell[2] = (uint8_t)(layer - 1), .axis = 2, is_positive}, 0,
                    1, rows);
    }
}

static void mesh_along_x(Chunk *chunk, bool is_positive, bool has_neighbour) {
    uint64_t faces[SIDE][SIDE] = {0}; // by z and y, then by z and x
    for (uint32_t z = 0; z < chunk->size[2]; z++) {
        uint64_t any = 0;
        for (uint32_t y = 0; y < chunk->size[1]; y++) {
            const uint16_t *row = chunk->first + y * chunk->strides[1] + z * chunk->strides[2];
            uint64_t solid = chunk->solid[z + 1][y + 1],
                     beyond = has_neighbour && solid && row[is_positive ? SIDE : -1];
            any |= faces[z][y] =
                solid & ~(is_positive ? solid >> 1 | beyond << (SIDE - 1) : solid << 1 | beyond);
        }
        if (any) transpose(faces[z]);
    }
    for (uint32_t x = 0; x < chunk->size[0]; x++) {
        uint64_t rows[SIDE];
        for (int z = 0; z < SIDE; z++) rows[z] = faces[z][x];
        merge_layer(chunk, (VoxelQuad){.cell[0] = (uint8_t)x, .axis = 0, is_positive}, 1, 2, rows);
    }
}

void voxel_mesh_chunk(const VoxelGrid *grid, const uint32_t origin[3], VoxelQuads *quads) {
    Chunk chunk = {
        grid->cells, {1, grid->size[0], (size_t)grid->size[0] * grid->size[1]}, .quads = quads};
    int low[3], high[3]; // of the cells to read
    for (int axis = 0; axis < 3; axis++) {
        chunk.first += origin[axis] * chunk.strides[axis];
        chunk.size[axis] = MIN(grid->size[axis] - origin[axis], SIDE);
        low[axis] = origin[axis] ? -1 : 0;
        high[axis] = (int)MIN(grid->size[axis] - origin[axis], SIDE + 1);
    }
    for (int z = low[2]; z < high[2]; z++)
        for (int y = low[1]; y < high[1]; y++)
            chunk.solid[z + 1][y + 1] = solid_cells(chunk.first + y * (ptrdiff_t)chunk.strides[1] +
                                                        z * (ptrdiff_t)chunk.strides[2],
                                                    chunk.size[0]);
    quads->count = 0;
    for (int is_positive = 0; is_positive < 2; is_positive++) {
        mesh_along_x(&chunk, is_positive, is_positive ? high[0] > SIDE : low[0] < 0);
        mesh_along_y_and_z(&chunk, is_positive);
    }
}

void voxel_add_quad(Model *model, VoxelQuad quad, const uint32_t origin[3], const float color[4]) {
    static const uint8_t pattern[] = {0, 1, 2, 0, 2, 3};
    for (size_t i = 0; i < COUNT_OF(pattern); i++)
        ARRAY_PUSH(model->indices, model->vertices.count + pattern[i]);
    float start[3], normal[3] = {0};
    for (int axis = 0; axis < 3; axis++) start[axis] = (float)(origin[axis] + quad.cell[axis]);
    start[quad.axis] += quad.is_positive;
    normal[quad.axis] = quad.is_positive ? 1 : -1;
    for (int i = 0; i < 4; i++) {
        int turn = quad.is_positive ? i : 3 - i;
        float position[3] = {start[0], start[1], start[2]};
        if (turn == 1 || turn == 2) position[(quad.axis + 1) % 3] += quad.extent[0];
        if (turn >= 2) position[(quad.axis + 2) % 3] += quad.extent[1];
        Vertex corner = {.position = float3_of(position), .normal = float3_of(normal)};
        memcpy(corner.color, color, sizeof corner.color);
        ARRAY_PUSH(model->vertices, corner);
    }
}
