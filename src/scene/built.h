// What a script builds for a Draw to show. Capturing does not copy these: each carries a version
// that stands for its contents, and crosses the Scene as the ids of the models made from it.
#pragma once

#include "base/vector.h"
#include "scene/color.h"

DECLARE_TYPE(SceneVertices, Slice);
DECLARE_TYPE(SceneIndices, Slice);
DECLARE_TYPE(SceneColors, Slice);
DECLARE_TYPE(SceneCells, Slice);
DECLARE_TYPE(SceneVersions, Slice);
// Pointers in a script. Once captured, nil or the Ref of a SceneModels.
DECLARE_TYPE(SceneGeometryRef, Ref);
DECLARE_TYPE(SceneGridRef, Ref);

typedef struct SceneModels {
    Ref ids; // of assets
    uint32_t count;
} SceneModels;

// clang-format off
#define SCENE_VERTEX_FIELDS(F, S) \
    F(S, Vector3, position, "Pos", "pos", "Pos is the position within the mesh.") \
    F(S, Vector3, normal, "Normal", "normal", "Normal points out of the surface. If it is omitted, the faces look flat.") \
    F(S, Vector2, uv, "UV", "uv", "UV is the place in a texture, from 0 to 1 from its top left.") \
    F(S, Color, color, "Color", "color", "Color multiplies the surface's; white if omitted.")
DECLARE_STRUCT(SceneVertex, SCENE_VERTEX_FIELDS);

#define SCENE_GEOMETRY_FIELDS(F, S) \
    F(S, SceneVertices, vertices, "vertices", NULL, "vertices is a copy of what it was given.") \
    F(S, SceneIndices, indices, "indices", NULL, "indices has three for each triangle.") \
    F(S, uint64_t, version, "version", NULL, "version is a hash of the two.")
DECLARE_STRUCT(SceneGeometry, SCENE_GEOMETRY_FIELDS);

#define SCENE_GRID_FIELDS(F, S) \
    F(S, SceneColors, palette, "Palette", NULL, "Palette gives the colour of material 1, then 2, and so on.") \
    F(S, SceneCells, cells, "cells", NULL, "cells runs along X, then Y, then Z.") \
    F(S, SceneVersions, versions, "versions", NULL, "versions has, for each chunk, a hash of the edits that could show in it.") \
    F(S, uint32_t, width, "width", NULL, "width is along X.") \
    F(S, uint32_t, height, "height", NULL, "height is along Y.") \
    F(S, uint32_t, depth, "depth", NULL, "depth is along Z.")
DECLARE_STRUCT(SceneGrid, SCENE_GRID_FIELDS);
// clang-format on
