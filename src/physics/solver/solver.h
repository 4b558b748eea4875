// The solver's working memory for one step. Each substep adds forces, applies the last impulses
// again, solves with springs that push errors out, moves the bodies, and solves once more without
// the springs so that they add no energy.
#pragma once

#include "physics/state.h"

// Eight floats, which a kernel loads whole.
typedef struct Twist {
    Float3 linear;
    float unused;
    Float3 angular;
    float unused_too;
} Twist;

typedef struct Motion {
    Twist velocity;
    Twist shift; // since the step began
} Motion;

// A stiff, damped spring in the form that a velocity constraint takes.
typedef struct Softness {
    float rate, mass_scale, impulse_scale;
} Softness;

Softness softness_of(float hertz, float damping, float h);

typedef enum Pass { PASS_PREPARE, PASS_WARM, PASS_SOLVE, PASS_RELAX, PASS_STORE, PASS_BOUNCE } Pass;

// Solves contacts of one colour, which all have the same number of points, several at once. Every
// kernel does the same sums in each lane, so all give the same bits.
typedef struct Kernel {
    uint32_t lanes, batch_size,
        point_size; // a batch takes the first size, and the second for each point
    void (*run)(const Physics *physics, Pass pass, uint32_t first, uint32_t end); // of batches
} Kernel;

extern const Kernel kernel_1, kernel_4;
#if defined(PHYSICS_AVX2)
extern const Kernel kernel_8; // needs AVX2
#endif

typedef struct Batch {
    uint32_t first; // in Solver.contacts
    uint16_t count, points;
    size_t offset; // in Solver.memory
} Batch;

// One equation between two bodies.
typedef struct Row {
    Wrench gradients[2], responses[2]; // the second is what a unit impulse does to the velocities
    float error, mass;
} Row;

typedef struct JointRows {
    Joint *joint;
    uint32_t slots[2], lock_count;
    uint32_t parts_used; // a bit each
    Row locks[JOINT_MOST_LOCKS], parts[JOINT_PARTS];
    // The locks' matrix as L D Lᵀ: L below the diagonal, and on it the inverse of D, or 0.
    float factors[JOINT_MOST_LOCKS][JOINT_MOST_LOCKS];
} JointRows;

typedef struct Drive {
    Twist keep, gain; // each substep, a velocity is multiplied by one and added to the other
} Drive;

struct Solver {
    const Kernel *kernel;
    PhysicsStep step;
    float h;
    Softness contact_softness, joint_softness;
    bool has_bounce;
    Numbers slots;         // by body, for those that are awake. Slot 0 is all that is not
    ARRAY(Motion) motions; // by slot
    ARRAY(Drive) drives;
    ARRAY(uint8_t) outcomes;
    Numbers contacts, unsorted; // by colour, then by number of points
    ARRAY(Batch) batches;
    uint32_t colour_starts[COLOURS + 1]; // in batches
    ARRAY(char) storage;
    char *memory; // the same, aligned
    ARRAY(JointRows) joints;
};

static inline uint32_t solver_slot(const Physics *physics, uint32_t body) {
    return bit_at(physics, ARRAY_AWAKE, body) ? physics->solver->slots.items[body] : 0;
}

// joint_rows.c. Writes a joint's equations for where its bodies are now.
void joint_build(const Physics *physics, JointRows *rows);

// joints.c
void joints_gather(Physics *physics);
void joints_run(Physics *physics, Pass pass);
