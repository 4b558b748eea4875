// One convex piece, laid out on the stack in the space where it is to be tested.
#pragma once

#include "physics/algebra.h"
#include "physics/collision/form.h"

enum {
    HULL_MOST_VERTICES = 64,
    HULL_MOST_FACES = 2 * HULL_MOST_VERTICES - 4,
    HULL_MOST_EDGES = 3 * HULL_MOST_VERTICES - 6,
};

typedef struct Plane {
    Float3 normal;
    float offset;
} Plane;

// It runs anticlockwise round its first face.
typedef struct HullEdge {
    uint8_t from, to, faces[2];
} HullEdge;

typedef struct HullLinks {
    uint16_t face_count, edge_count;
    uint16_t starts[HULL_MOST_FACES + 2]; // of each face's corners
    uint8_t corners[2 * HULL_MOST_EDGES];
    HullEdge edges[HULL_MOST_EDGES];
} HullLinks;

typedef struct Hull {
    uint32_t tag, vertex_count;
    Bounds bounds;
    Float3 vertices[HULL_MOST_VERTICES];
    Plane planes[HULL_MOST_FACES];
    HullLinks links;
} Hull;

typedef struct MeshTriangle {
    Float3 corners[3];
    uint32_t seams; // a bit for each edge, from that corner, that cannot be met from the front;
                    // and three more for the back
} MeshTriangle;

// Its tree's nodes follow the triangles.
typedef struct CookedMesh {
    uint32_t tag, count;
    MeshTriangle triangles[];
} CookedMesh;

static inline const TreeNode *mesh_tree(const CookedMesh *mesh) {
    return (const TreeNode *)(mesh->triangles + mesh->count);
}

// A point or a segment with a radius, or a polytope without one. A triangle has two faces.
typedef struct Convex {
    uint32_t vertex_count; // 0 for an empty cell
    float radius;
    const HullLinks *links; // NULL if it is round
    uint32_t seams;         // a triangle's, or a bit for each face of a cell that another covers
    Float3 vertices[HULL_MOST_VERTICES];
    Plane planes[HULL_MOST_FACES];
} Convex;

void convex_make(Convex *convex, const Form *form, uint32_t piece, Placement at);
// Face 2 * axis looks along that axis, and the next one against it.
void convex_make_box(Convex *convex, Float3 center, const Basis *basis, Float3 half);

ALWAYS_INLINE float plane_height(Plane plane, Float3 point) {
    return dot(plane.normal, point) - plane.offset;
}

ALWAYS_INLINE uint32_t convex_furthest(const Convex *convex, Float3 direction) {
    uint32_t best = 0;
    float most = dot(convex->vertices[0], direction);
    for (uint32_t i = 1; i < convex->vertex_count; i++) {
        float reach = dot(convex->vertices[i], direction);
        best = reach > most ? i : best;
        most = MAX(reach, most);
    }
    return best;
}

// Between two pieces without their radii. If they overlap, the distance and the normal are zero.
typedef struct Nearest {
    Float3 point;  // on A
    Float3 normal; // from A to B
    float distance;
} Nearest;

// B is first moved by `shift`.
Nearest convex_nearest(const Convex *a, const Convex *b, Float3 shift);

// grid.c. A cell's piece is its index.
Bounds grid_cell_bounds(const Form *form, uint32_t piece);
void grid_each_cell(const Form *form, Bounds bounds, TreeVisitor *visit, void *context);
uint32_t grid_covered_faces(const Form *form, uint32_t piece);
// The ray is in cells, and `impact` gets its distance and normal.
bool grid_ray(const Form *form, Float3 origin, Float3 way, float limit, Impact *impact);
