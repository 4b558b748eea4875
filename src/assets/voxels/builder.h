// What the loaders of voxel files share: reading bytes, a palette, and adding grids to a Model.
#pragma once

#include "assets/voxels/mesher.h"
#include "assets/voxels/voxels.h"

enum {
    VOXEL_MOST_SIDE = 2048,
    VOXEL_MOST_CELLS = 1 << 26,      // of one grid
    VOXEL_MOST_FILE_CELLS = 1 << 29, // of all of a file's
};

// Past the end it gives zeros and sets `is_short`.
typedef struct ByteReader {
    Text rest;
    bool is_big_endian, is_short;
} ByteReader;

Text reader_take(ByteReader *reader, uint64_t size);
uint32_t reader_number(ByteReader *reader, int bytes);

typedef struct VoxelColor {
    float linear[4];
} VoxelColor;

typedef struct VoxelBuilder {
    Source *source;
    Model *model;
    Error *error;
    ARRAY(VoxelColor) palette; // by material, less one
    ARRAY(uint16_t) cells;
    VoxelGrid grid;
    VoxelQuads quads;
    uint64_t total_cells;
    Bounds extent; // of the grids placed, empty cells included
} VoxelBuilder;

// Components are sRGB, from 0 to 1.
void builder_add_color(VoxelBuilder *builder, float red, float green, float blue);
// Makes `grid` an empty one of this size, whose cells the caller fills in; or NULL.
uint16_t *builder_begin_grid(VoxelBuilder *builder, const uint32_t size[3]);

typedef struct VoxelPiece {
    int32_t primitive; // MODEL_NONE if it is empty
    Float3 size;
} VoxelPiece;

// Meshes `grid`.
bool builder_finish_grid(VoxelBuilder *builder, VoxelPiece *piece);
bool builder_place(VoxelBuilder *builder, VoxelPiece piece, Matrix transform);
bool builder_fail_short(VoxelBuilder *builder);

bool voxels_read_vox(VoxelBuilder *builder, Text contents);
bool voxels_read_qb(VoxelBuilder *builder, Text contents);
bool voxels_read_grd(VoxelBuilder *builder, Text contents);
