// The inside of a Physics, for this module's files. What is kept in the heap has no padding and no
// pointers, so its words are the same on every target.
#pragma once

#include "base/workers.h"
#include "physics/algebra.h"
#include "physics/physics.h"

// Saves hold these structs as words. Any change to one of them needs a new number here.
enum { STATE_LAYOUT = 1 };

// No two contacts of a colour share a dynamic body. The last colour is for those left over.
enum { COLOURS = 32, LAST_COLOUR = COLOURS - 1 };

// Contacts and joints are in a list for each of their two bodies. A link is twice the number of
// one, plus the side that the body is on.
typedef struct Links {
    uint32_t next[2], previous[2];
} Links;

typedef struct Body {
    // The solver loads these three rows of eight floats whole.
    Rotation rotation;
    Float3 inverse_mass;
    float reach; // of its shapes from the centre
    Inertia inverse_inertia;
    float thickness, mass;
    Float3 center;
    float idle_time;
    uint32_t first_shape, first_contact, first_joint, colours;

    BodyState state;
    BodySettings settings;
    Wrench force;
    Float3 local_center;
    Inertia inertia;      // in its own space
    uint32_t next_asleep; // round its sleeping island
    uint32_t ground;      // the body under a character
    PhysicsOwner owner;
    bool is_unweighed, is_in_moving_tree, is_uniform, unused;
} Body;

typedef struct Shape {
    uint32_t next; // of its body
    ShapeSettings settings;
    Placement at;
    Bounds bounds; // with room to move
    PhysicsOwner owner;
} Shape;

typedef struct ContactPoint {
    Float3 anchors[2]; // from each body's centre, in its own space
} ContactPoint;

typedef struct Contact {
    uint32_t shapes[2], piece, bodies[2]; // only the first shape may have pieces
    uint8_t count, colour;
    bool is_measured, is_sensor;
    Placement measured_at; // the second shape, seen from the first
    // The solver loads these in rows of eight floats.
    float impulses[MANIFOLD_MOST_POINTS];
    Float3 friction_impulse;
    float twist_impulse;
    ContactPoint points[MANIFOLD_MOST_POINTS];
    Float3 normal; // in the first body's space
    float friction, bounce;
    Links links;
} Contact;

enum { JOINT_MOST_LOCKS = 6 };
enum { PART_MOTOR, PART_SPRING = 3, PART_LOW, PART_HIGH, PART_CONE, JOINT_PARTS };

typedef struct Joint {
    JointSettings settings;
    JointRule rule;
    float lock_impulses[JOINT_MOST_LOCKS], part_impulses[JOINT_PARTS];
    JointReading reading;
    Links links;
    PhysicsOwner owner;
} Joint;

typedef struct PairKey {
    uint32_t shapes[2], piece;
} PairKey;

typedef enum StateArray {
    ARRAY_HEADER,
    ARRAY_BODIES, // this and the next three are pools, whose item 0 is never given out
    ARRAY_SHAPES,
    ARRAY_CONTACTS,
    ARRAY_JOINTS,
    ARRAY_AWAKE,  // a bit for each body
    ARRAY_ACTIVE, // a bit for each contact that is to be looked at
    ARRAY_PAIRS,  // the contacts' keys, hashed
    ARRAY_STILL_TREE,
    ARRAY_MOVING_TREE,
    ARRAY_LEAVES,
    ARRAY_TOUCHES,
    ARRAY_LINKS,
} StateArray;

typedef struct Header {
    uint32_t layout, steps, pair_count;
    uint32_t unused[ARRAY_JOINTS + 1]; // the first free item of each pool, which names the next
    TreeHeader trees[2];
    Float3 gravity;
} Header;

typedef ARRAY(uint32_t) Numbers;
typedef struct Solver Solver;

struct Physics {
    PhysicsDesc desc;
    Space space;
    PhysicsState *state;
    bool is_full, has_workers;
    Workers *workers;
    // Scratch, which no step reads from the last.
    TreeNodes tree_parts;
    Numbers awake, active, islands;
    ARRAY(uint8_t) changes; // by place in `active`
    Solver *solver;
};

#define ITEMS(physics, Type, array) \
    ((Type *)((physics)->space.base + (physics)->state->arrays[array].data))
#define ITEM_COUNT(physics, Type, array) \
    ((physics)->state->arrays[array].count / (uint32_t)(sizeof(Type) / 4))

static inline Header *header_of(const Physics *physics) {
    return ITEMS(physics, Header, ARRAY_HEADER);
}
static inline Body *body_at(const Physics *physics, uint32_t body) {
    return ITEMS(physics, Body, ARRAY_BODIES) + body;
}
static inline Shape *shape_at(const Physics *physics, uint32_t shape) {
    return ITEMS(physics, Shape, ARRAY_SHAPES) + shape;
}
static inline Contact *contact_at(const Physics *physics, uint32_t contact) {
    return ITEMS(physics, Contact, ARRAY_CONTACTS) + contact;
}
static inline Joint *joint_at(const Physics *physics, uint32_t joint) {
    return ITEMS(physics, Joint, ARRAY_JOINTS) + joint;
}
static inline SceneSolidRef *solid_at(const Physics *physics, uint32_t shape) {
    return (SceneSolidRef *)space_at(physics->space, physics->state->solids.data) + shape;
}

static inline bool bit_at(const Physics *physics, StateArray array, uint32_t bit) {
    return ITEMS(physics, uint32_t, array)[bit / 32] >> bit % 32 & 1;
}
static inline void bit_put(const Physics *physics, StateArray array, uint32_t bit, bool value) {
    uint32_t *word = &ITEMS(physics, uint32_t, array)[bit / 32];
    *word = (*word & ~(1u << bit % 32)) | (uint32_t)value << bit % 32;
}

static inline Form form_of(const Physics *physics, uint32_t shape) {
    const ShapeSettings *settings = &shape_at(physics, shape)->settings;
    Form form = {settings->kind, settings->size};
    if (form.kind >= SCENE_SHAPE_HULL)
        form_attach(&form, physics->space, *solid_at(physics, shape));
    return form;
}

static inline Tree tree_of(Physics *physics, bool is_moving) {
    return (Tree){&header_of(physics)->trees[is_moving],
                  ITEMS(physics, TreeNode, ARRAY_STILL_TREE + is_moving),
                  ITEMS(physics, uint32_t, ARRAY_LEAVES), &physics->tree_parts};
}

ALWAYS_INLINE void prefetch(const void *memory, size_t size) {
    for (size_t at = 0; at < size + 63; at += 64) __builtin_prefetch((const char *)memory + at);
}

static inline Float3 unlocked(Float3 v, uint32_t locks) {
    return (Float3){locks & 1 ? 0 : v.x, locks & 2 ? 0 : v.y, locks & 4 ? 0 : v.z};
}

static inline bool is_dynamic(const Body *body) { return body->settings.kind == BODY_DYNAMIC; }

static inline bool layers_meet(const ShapeSettings *a, const ShapeSettings *b) {
    return a->layer & b->mask && b->layer & a->mask;
}

ALWAYS_INLINE Float3 inertia_apply(const Inertia *m, Float3 v) {
    return (Float3){m->xx * v.x + m->xy * v.y + m->xz * v.z,
                    m->xy * v.x + m->yy * v.y + m->yz * v.z,
                    m->xz * v.x + m->yz * v.y + m->zz * v.z};
}

static inline Float3 velocity_at(const Body *body, Float3 point) {
    return plus(body->state.velocity, cross(body->state.spin, minus(point, body->center)));
}

#define EACH_SHAPE(shape, body) \
    for (uint32_t shape = (body)->first_shape; shape; shape = shape_at(physics, shape)->next)

// The loop may remove the item that it is at.
#define EACH_LINK(link, first, item_at)                                                  \
    for (uint32_t link = (first), link##_next;                                           \
         link && (link##_next = item_at(physics, link / 2)->links.next[link % 2], true); \
         link = link##_next)

// storage.c. Growing an array moves its items.
// Makes an array at least this long, with zeros.
bool storage_lengthen(Physics *physics, StateArray array, size_t bytes);
bool storage_hold_solid(Physics *physics, uint32_t shape, SceneSolidRef solid);
// Returns a zeroed item, or 0.
uint32_t pool_take(Physics *physics, StateArray pool, size_t size);
void pool_give(Physics *physics, StateArray pool, size_t size, uint32_t item);
void bits_list(const Physics *physics, StateArray array, Numbers *list);
// `pool` is that of the contacts or of the joints.
void links_insert(Physics *physics, StateArray pool, uint32_t item, const uint32_t bodies[2]);
void links_remove(Physics *physics, StateArray pool, uint32_t item, const uint32_t bodies[2]);
// Calls `job` for runs of about `grain` items, on several threads if there are enough.
typedef void RangeJob(void *context, uint32_t first, uint32_t end);
void share_out(Physics *physics, uint32_t count, uint32_t grain, RangeJob *job, void *context);

// bodies.c
void body_weigh(Physics *physics, uint32_t body);
// Sets its placement, and what follows from that but its shapes'.
void body_place(Body *body, Placement at);
// Wakes what it touches or is joined to, and has its contacts measured again.
void body_disturb(Physics *physics, uint32_t body);

// shapes.c
// Brings a shape's placement up to date. Returns true, with new bounds, if it has left its own.
bool shape_follow(Physics *physics, uint32_t shape, Float3 ahead);
// Tells the tree that the shape has new bounds, or may have new pairs.
void shape_announce(Physics *physics, uint32_t shape);
void shapes_reconsider(Physics *physics, uint32_t body);
// Moves its shapes to the other tree.
void shapes_set_moving(Physics *physics, uint32_t body);

// pairs.c
void pairs_find(Physics *physics);
void pairs_remove(Physics *physics, uint32_t contact);
// Those of one shape, or of all the body's if that is 0.
void pairs_remove_all(Physics *physics, uint32_t body, uint32_t shape);
bool bodies_may_touch(const Physics *physics, uint32_t a, uint32_t b);

// contacts.c
void contacts_update(Physics *physics);
void contact_cease(Physics *physics, uint32_t contact);

// islands.c
void islands_sleep(Physics *physics);

// queries.c
// Which shapes a sweep may meet, and whether an impact on one counts; `impact` is NULL at first.
typedef bool SweepJudge(void *context, uint32_t shape, const Impact *impact);
PhysicsHit sweep_shapes(Physics *physics, const Sweep *sweep, SweepJudge *judge, void *context);

// fast.c
void fast_body_sweep(Physics *physics, uint32_t body, Float3 travel);

// solver/solver.c
Solver *solver_create(uint32_t most_lanes);
void solver_free(Solver *solver);
