// Shapes as collision detection sees them, and every question that can be asked of one or two.
// A mesh or a grid is made of convex pieces, its triangles or cells; any other form is one piece.
#pragma once

#include "physics/collision/tree.h"
#include "scene/collider.h"

// In metres. Contacts begin at the margin, so that the solver can stop things before they overlap.
#define FORM_SLOP 0.005f
#define FORM_MARGIN 0.02f
#define FORM_SMALLEST 1e-3 // side
#define FORM_FURTHEST 1e6  // side or coordinate

enum { MANIFOLD_MOST_POINTS = 4, MESH_MOST_TRIANGLES = 1 << 19 };

typedef struct Form {
    SceneShapeKind kind; // never SCENE_SHAPE_CUBE
    // A box's half sides; a sphere's or capsule's radius, and half its segment; or else a scale.
    Float3 size;
    const void *data;      // the cooked hull or mesh, or the SceneGrid
    const uint16_t *cells; // the grid's
} Form;

// Gives the size of a scaled Shape. Returns what is wrong with it, or NULL.
const char *form_measure(const SceneShape *shape, Vector3 scale, Form *form);
// Gives a Form the data of its Solid, which has been cooked.
void form_attach(Form *form, Space space, SceneSolidRef solid);

// These replace `cooked` with words that hold no pointers, or return what is wrong.
const char *form_cook_hull(const Float3 *points, uint32_t count, Buffer *cooked);
const char *form_cook_mesh(const Float3 *corners, uint32_t triangle_count, Buffer *cooked);
// The first of the words. A change to their layout changes it.
static inline uint32_t form_cooked_tag(SceneShapeKind kind) { return 0x100u + kind; }

static inline bool form_has_pieces(const Form *form) { return form->kind >= SCENE_SHAPE_MESH; }
Bounds form_bounds(const Form *form, Placement at);
// These two are in the form's own space.
Bounds form_piece_bounds(const Form *form, uint32_t piece);
void form_each_piece(const Form *form, Bounds bounds, TreeVisitor *visit, void *context);

// A symmetric matrix.
typedef struct Inertia {
    float xx, yy, zz, xy, xz, yz;
} Inertia;

typedef struct Bulk {
    float volume;
    Float3 center;
    Inertia inertia; // about the centre, for a mass of 1
    float thickness; // the radius of a ball about the centre that fits inside
} Bulk;

// Of a form without pieces.
Bulk form_bulk(const Form *form);

typedef struct Manifold {
    Float3 normal; // from A to B
    uint32_t count;
    Float3 points[MANIFOLD_MOST_POINTS]; // on B
    float gaps[MANIFOLD_MOST_POINTS];    // negative where they overlap
} Manifold;

// Where a piece of A and all of B, which has no pieces, are within a margin. It is in A's space.
void form_collide(const Form *a, uint32_t piece, const Form *b, Placement b_at, float margin,
                  Manifold *manifold);

typedef struct Impact {
    Float3 point, normal; // on the form that was met, and out of it
    float distance;       // travelled; for form_overlap, the depth
} Impact;

// These three are in the world. Directions have unit length.
// The deepest place where B comes within a margin of A. Two forms with pieces never do.
bool form_overlap(const Form *a, Placement a_at, const Form *b, Placement b_at, float margin,
                  Impact *impact);
// A ray that starts inside hits there.
bool form_ray(const Form *form, Placement at, Float3 origin, Float3 direction, float distance,
              Impact *impact);

typedef struct Sweep {
    Form form; // without pieces
    Placement from;
    Float3 direction;
    float distance;
    float skin; // it stops this far short
} Sweep;

// A sweep that starts within the skin hits only if it is getting closer.
bool form_sweep(const Form *form, Placement at, const Sweep *sweep, Impact *impact);

typedef void LineVisitor(void *context, Float3 from, Float3 to);
void form_outline(const Form *form, Placement at, LineVisitor *visit, void *context);
