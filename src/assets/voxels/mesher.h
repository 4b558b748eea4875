// Greedy meshing: turns a chunk of a voxel grid into as few rectangles as it quickly can.
#pragma once

#include "assets/model.h"

enum { VOXEL_CHUNK = 64 }; // cells along each side

// The cell (x, y, z) is at x + size[0] * (y + size[1] * z), and fills the unit cube from there.
// It holds a material's number, or 0 if it is empty.
typedef struct VoxelGrid {
    uint32_t size[3];
    const uint16_t *cells;
} VoxelGrid;

// Faces of one material that look the same way. With `axis` as its normal, it spans `extent` cells
// along the next two axes in turn, from `cell` within its chunk.
typedef struct VoxelQuad {
    uint8_t cell[3], extent[2];
    uint8_t axis;
    bool is_positive;
    uint16_t material;
} VoxelQuad;

typedef ARRAY(VoxelQuad) VoxelQuads;

// Replaces `quads` with the faces, of the chunk that starts at `origin`, that no cell of the grid
// covers.
void voxel_mesh_chunk(const VoxelGrid *grid, const uint32_t origin[3], VoxelQuads *quads);
// Appends its four vertices, in the grid's coordinates, and its two triangles.
void voxel_add_quad(Model *model, VoxelQuad quad, const uint32_t origin[3], const float color[4]);
