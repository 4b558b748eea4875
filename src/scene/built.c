// The descriptions of built meshes and grids.
#include "scene/built.h"

DESCRIBE_STRUCT(SceneVertex, SCENE_VERTEX_FIELDS, "scene.Vertex",
                "A Vertex is a corner of a Geometry's triangles.");
DESCRIBE_TYPE(SceneVertices, REFLECT_SLICE, "[]scene.Vertex", .element = &reflect_SceneVertex);
DESCRIBE_TYPE(SceneIndices, REFLECT_SLICE, "[]uint32", .element = &reflect_uint32_t);
DESCRIBE_TYPE(SceneColors, REFLECT_SLICE, "[]color.Color", .element = &reflect_Color);
DESCRIBE_TYPE(SceneCells, REFLECT_SLICE, "[]uint16", .element = &reflect_uint16_t);
DESCRIBE_TYPE(SceneVersions, REFLECT_SLICE, "[]uint64", .element = &reflect_uint64_t);
DESCRIBE_STRUCT(SceneGeometry, SCENE_GEOMETRY_FIELDS, "scene.Geometry",
                "A Geometry is a mesh made by NewGeometry. It never changes.");
DESCRIBE_STRUCT(SceneGrid, SCENE_GRID_FIELDS, "scene.Grid",
                "A Grid, made by NewGrid, is a block of voxels that a game can edit.");
DESCRIBE_TYPE(SceneGeometryRef, REFLECT_POINTER, "*scene.Geometry",
              .element = &reflect_SceneGeometry);
DESCRIBE_TYPE(SceneGridRef, REFLECT_POINTER, "*scene.Grid", .element = &reflect_SceneGrid);
