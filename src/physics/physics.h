// Rigid bodies, their shapes and their joints. All of the state is in the simulation heap, and a
// Physics is only a way in, so any snapshot may be restored under it.
//
// Things are numbered from 1, and a number is used again once its thing is removed. Body 0 is the
// fixed world. Callers check their input: every number given here is finite and within the limits.
#pragma once

#include "base/heap.h"
#include "physics/collision/form.h"

#define PHYSICS_FASTEST 1000.0f // metres a second

enum { PHYSICS_ARRAYS = 16, PHYSICS_MOST_SUBSTEPS = 64 };

// The layout of the script's physics.state. The arrays are []uint32 with no references in them.
typedef struct PhysicsState {
    Slice arrays[PHYSICS_ARRAYS];
    Slice solids; // a []*scene.Solid, by shape
} PhysicsState;

typedef struct PhysicsDesc {
    Heap *heap;
    Ref state;                      // one that stays alive; all zeros is an empty world
    uint32_t word_type, solid_type; // the heap's uint32 and *scene.Solid
    // Neither of these changes a result.
    uint32_t threads;    // 0 for one for each processor. They start when there is enough work
    uint32_t most_lanes; // of SIMD; 0 for the widest that this processor has
} PhysicsDesc;

typedef struct Physics Physics;

Physics *physics_create(const PhysicsDesc *desc);
void physics_free(Physics *physics);
// Call it first, and again after a restore. It empties a state that is in another release's layout.
void physics_open(Physics *physics);
// Whether something since physics_open was left undone because the heap is full.
bool physics_is_full(const Physics *physics);

typedef int64_t PhysicsOwner __attribute__((aligned(4))); // the caller's name for a thing

// What one owner has. The caller keeps these up to date.
typedef struct PhysicsLink {
    uint32_t body, shape, joint, rule;
    uint32_t body_stamp[2], shape_stamp[2]; // for it to tell that nothing has changed
} PhysicsLink;

// NULL if the heap is full. The pointer lasts until a call with a higher index.
PhysicsLink *physics_link(Physics *physics, uint32_t index);

// ---- Bodies

typedef enum BodyKind { BODY_DYNAMIC, BODY_KINEMATIC, BODY_STATIC, BODY_CHARACTER } BodyKind;

enum { BODY_LOCK_X = 1, BODY_LOCK_SPIN_X = 8 }; // Y and Z are the next two bits of each

typedef struct BodySettings {
    uint8_t kind, locks;
    bool is_bullet, never_sleeps;
    float mass; // 0 for that of its shapes
    float damping, spin_damping, gravity_scale;
} BodySettings;

typedef struct BodyState {
    Placement at;
    Float3 velocity, spin; // of the centre of mass
} BodyState;

// Each `add` returns 0 if the heap is full. Each `set` costs little when it changes nothing.
uint32_t physics_add_body(Physics *physics, int64_t owner, const BodySettings *settings,
                          Placement at);
// Its shapes and joints go too. `forget` is told of each one's owner, and may be NULL.
typedef void PhysicsForget(void *context, int64_t owner, uint32_t shape, uint32_t joint);
void physics_remove_body(Physics *physics, uint32_t body, PhysicsForget *forget, void *context);
void physics_set_body(Physics *physics, uint32_t body, const BodySettings *settings);
const BodySettings *physics_body_settings(const Physics *physics, uint32_t body);
const BodyState *physics_body_state(const Physics *physics, uint32_t body);
int64_t physics_body_owner(const Physics *physics, uint32_t body);
bool physics_is_awake(const Physics *physics, uint32_t body);
void physics_wake(Physics *physics, uint32_t body);
void physics_teleport(Physics *physics, uint32_t body, Placement at);
void physics_set_velocity(Physics *physics, uint32_t body, Float3 velocity, Float3 spin);
// Gives a kinematic body the velocity that takes it there in `dt`.
void physics_steer(Physics *physics, uint32_t body, Placement to, float dt);
// 0 if it has neither shapes nor a mass of its own.
float physics_mass(Physics *physics, uint32_t body);

// A force or an impulse, and its moment.
typedef struct Wrench {
    Float3 linear, angular;
} Wrench;

Float3 physics_center(Physics *physics, uint32_t body);
// The moments are about the centre of mass. A force lasts for the next step.
void physics_apply_impulse(Physics *physics, uint32_t body, Wrench impulse);
void physics_apply_force(Physics *physics, uint32_t body, Wrench force);

// ---- Shapes

typedef struct ShapeSettings {
    uint32_t body;
    uint8_t kind; // this and `size` are a Form's
    bool is_sensor, is_one_way, unused;
    Float3 size;
    Placement at; // within the body
    uint32_t layer, mask;
    float friction, bounce, density;
    uint32_t version; // of a grid's cells
} ShapeSettings;

// Only a body that is not dynamic may have a shape with pieces.
uint32_t physics_add_shape(Physics *physics, int64_t owner, const ShapeSettings *settings,
                           SceneSolidRef solid);
void physics_remove_shape(Physics *physics, uint32_t shape);
// The body stays the same.
void physics_set_shape(Physics *physics, uint32_t shape, const ShapeSettings *settings,
                       SceneSolidRef solid);
const ShapeSettings *physics_shape_settings(const Physics *physics, uint32_t shape);
int64_t physics_shape_owner(const Physics *physics, uint32_t shape);

// ---- Joints

typedef enum JointKind {
    JOINT_BALL,
    JOINT_HINGE,
    JOINT_SLIDER,
    JOINT_WELD,
    JOINT_DISTANCE,
    JOINT_RULE, // a game's own
} JointKind;

typedef struct JointSettings {
    uint32_t bodies[2];
    uint8_t kind;
    bool is_limited, collides, unused;
    Placement frames[2];          // within each body. The axis is their Z
    float low, high, cone;        // limits; a cone of 0 is none
    float speed, strength;        // of the motor
    float hertz, damping, target; // of the spring
} JointSettings;

// One equation: `error` is to be zero, or if the joint is limited, not below zero. It grows at the
// rate of each body's velocity and spin times its gradient.
typedef struct JointRule {
    Wrench gradients[2];
    float error;
} JointRule;

typedef struct JointReading {
    float value; // an angle, an offset or a length
    float force;
} JointReading;

uint32_t physics_add_joint(Physics *physics, int64_t owner, const JointSettings *settings);
void physics_remove_joint(Physics *physics, uint32_t joint);
// The bodies, the kind and `collides` stay the same.
void physics_set_joint(Physics *physics, uint32_t joint, const JointSettings *settings);
const JointSettings *physics_joint_settings(const Physics *physics, uint32_t joint);
// It may be called before each substep.
void physics_set_rule(Physics *physics, uint32_t joint, const JointRule *rule);
JointReading physics_read_joint(const Physics *physics, uint32_t joint);

// ---- Stepping

typedef struct PhysicsStep {
    float dt;
    uint32_t substeps;
    Float3 gravity;
} PhysicsStep;

// Between begin and end go that many substeps, with no changes but those to rules.
void physics_begin_step(Physics *physics, PhysicsStep step);
void physics_substep(Physics *physics);
BodyState physics_body_meanwhile(const Physics *physics, uint32_t body);
void physics_end_step(Physics *physics);

typedef struct PhysicsTouch {
    PhysicsOwner owners[2]; // of the shapes
    Float3 point, normal;   // from the first to the second
    float speed;            // at which they were closing
    bool has_ended, is_sensor, unused[2];
} PhysicsTouch;

// The pairs of shapes that began or ceased to touch, since physics_forget_touches.
const PhysicsTouch *physics_touches(const Physics *physics, uint32_t *count);
void physics_forget_touches(Physics *physics);
// What a body's shapes touch now, each pair once, with the body's own first.
typedef void PhysicsTouchVisitor(void *context, const PhysicsTouch *touch);
void physics_each_touch(Physics *physics, uint32_t body, PhysicsTouchVisitor *visit, void *context);

// ---- Queries

typedef struct PhysicsFilter {
    uint32_t mask;
    uint32_t skipped; // a body
    bool sees_sensors;
} PhysicsFilter;

typedef struct PhysicsHit {
    uint32_t shape; // 0 for a miss
    Impact impact;
} PhysicsHit;

PhysicsHit physics_ray(Physics *physics, Float3 origin, Float3 direction, float distance,
                       PhysicsFilter filter);
PhysicsHit physics_sweep(Physics *physics, const Sweep *sweep, PhysicsFilter filter);
typedef void PhysicsHitVisitor(void *context, PhysicsHit hit);
void physics_overlap(Physics *physics, const Form *form, Placement at, PhysicsFilter filter,
                     PhysicsHitVisitor *visit, void *context);

// ---- Characters

typedef struct Walker {
    uint32_t shape; // of a BODY_CHARACTER, and without pieces
    Float3 up;
    float gravity, least_upness, step_height, strength; // least_upness is a slope's cosine
    // The rest is carried from one step to the next.
    Float3 velocity; // over the ground
    Float3 drift;    // of the ground, kept while it is in the air
    uint32_t ground; // a shape, or 0
    Float3 ground_normal;
    Float3 foothold, foothold_was; // within the ground's body, and in the world
} Walker;

// Call it after each step.
void physics_walk(Physics *physics, Walker *walker, float dt);

// ---- Debugging

typedef enum PhysicsInk {
    INK_AWAKE,
    INK_ASLEEP,
    INK_FIXED,
    INK_SENSOR,
    INK_CONTACT,
    INK_JOINT,
} PhysicsInk;

typedef void PhysicsLineVisitor(void *context, Float3 from, Float3 to, PhysicsInk ink);
void physics_outline(Physics *physics, PhysicsLineVisitor *visit, void *context);
