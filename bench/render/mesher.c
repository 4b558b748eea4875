// Times the greedy mesher on one 64³ chunk.
#include <stdio.h>

#include "assets/voxels/mesher.h"
#include "mesher.h"
#include "platform/clock.h"

enum { SIDE = VOXEL_CHUNK };

static uint16_t hills(float x, float y, float z) {
    float height = 32 + 12 * sinf(x / 9) * cosf(z / 11) + 4 * sinf(x / 4 + z / 5);
    return y > height ? 0 : y > height - 1 ? 1 : y > height - 4 ? 2 : 3;
}

static uint16_t caves(float x, float y, float z) {
    return sinf(x / 5) + sinf(y / 4 + z / 9) + sinf(z / 6 + x / 13) > 0.8f ? 0 : hills(x, y, z);
}

static uint16_t solid(float x, float y, float z) { return x + y + z >= 0; }

static uint16_t chequers(float x, float y, float z) { return (int)(x + y + z) % 2; }

static void time_mesher(const char *name, uint16_t (*material_at)(float x, float y, float z)) {
    static uint16_t cells[SIDE][SIDE][SIDE];
    for (int z = 0; z < SIDE; z++)
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++)
                cells[z][y][x] = material_at((float)x, (float)y, (float)z);
    VoxelQuads quads = {0};
    Model model = {0};
    double best[2] = {INFINITY, INFINITY};
    for (int run = 0; run < 30; run++) {
        double start = clock_seconds();
        voxel_mesh_chunk(&(VoxelGrid){{SIDE, SIDE, SIDE}, cells[0][0]}, (uint32_t[3]){0}, &quads);
        best[0] = fmin(best[0], clock_seconds() - start);
        model.vertices.count = model.indices.count = 0;
        ARRAY_EACH (quad, quads)
            voxel_add_quad(&model, *quad, (uint32_t[3]){0}, (float[]){1, 1, 1, 1});
        best[1] = fmin(best[1], clock_seconds() - start);
    }
    printf("mesh 64³ of %-9s %7u quads  %6.3f ms, %6.3f ms with vertices\n", name, quads.count,
           best[0] * 1e3, best[1] * 1e3);
    model_free(&model);
    ARRAY_FREE(quads);
}

void measure_mesher(void) {
    time_mesher("solid", solid);
    time_mesher("hills", hills);
    time_mesher("caves", caves);
    time_mesher("chequers", chequers);
}
