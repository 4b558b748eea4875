// One step: gathers what is awake, runs the substeps, and moves the bodies to where they ended.
#include "physics/solver/solver.h"

#define IDLE_SPEED 0.03f      // of any part of a body
#define STEPS_AHEAD 3         // that a moving shape's bounds allow for
#define MOST_TURN_A_STEP 1.0f // radians

enum { BODY_GRAIN = 512, CONTACT_GRAIN = 192 };
enum { OUTCOME_LEFT_BOUNDS = 1, OUTCOME_FAST = 2 };

Solver *solver_create(uint32_t most_lanes) {
    Solver *solver = memory_allocate(sizeof *solver);
    solver->kernel = most_lanes && most_lanes < 4 ? &kernel_1 : &kernel_4;
#if defined(PHYSICS_AVX2)
    if ((!most_lanes || most_lanes >= 8) && __builtin_cpu_supports("avx2"))
        solver->kernel = &kernel_8;
#endif
    return solver;
}

void solver_free(Solver *solver) {
    ARRAY_FREE(solver->slots);
    ARRAY_FREE(solver->motions);
    ARRAY_FREE(solver->drives);
    ARRAY_FREE(solver->outcomes);
    ARRAY_FREE(solver->contacts);
    ARRAY_FREE(solver->unsorted);
    ARRAY_FREE(solver->batches);
    ARRAY_FREE(solver->storage);
    ARRAY_FREE(solver->joints);
    memory_free(solver);
}

Softness softness_of(float hertz, float damping, float h) {
    float omega = 6.2831853f * hertz, a = 2 * damping + h * omega, b = h * omega * a;
    return (Softness){omega / a, b / (1 + b), 1 / (1 + b)};
}

static void load_bodies(void *context, uint32_t first, uint32_t end) {
    const Physics *physics = context;
    Solver *solver = physics->solver;
    float h = solver->h;
    for (uint32_t i = first; i < end; i++) {
        Body *body = body_at(physics, physics->awake.items[i]);
        const BodySettings *settings = &body->settings;
        solver->slots.items[physics->awake.items[i]] = i + 1;
        Float3 spin = limited(body->state.spin, MOST_TURN_A_STEP / solver->step.dt);
        solver->motions.items[i + 1] = (Motion){{body->state.velocity, .angular = spin}};
        Float3 force =
            along(body->force.linear, solver->step.gravity, settings->gravity_scale * body->mass);
        float time = is_dynamic(body) ? h : 0;
        solver->drives.items[i + 1] = (Drive){
            {all(1 / (1 + time * settings->damping)),
             .angular = all(1 / (1 + time * settings->spin_damping))},
            {times(stretched(force, body->inverse_mass), h),
             .angular = times(inertia_apply(&body->inverse_inertia, body->force.angular), h)}};
        body->force = (Wrench){0};
    }
}

// A character's weight is put on its ground as a force, and its contact there would pin that down.
static bool needs_solving(const Physics *physics, const Contact *contact) {
    if (!contact->count || contact->is_sensor) return false;
    for (int side = 0; side < 2; side++) {
        uint32_t body = contact->bodies[side];
        if (bit_at(physics, ARRAY_AWAKE, body) && is_dynamic(body_at(physics, body)))
            return body_at(physics, contact->bodies[!side])->ground != body;
    }
    return false;
}

static const Kernel *kernel_for(const Solver *solver, uint32_t colour) {
    return colour == LAST_COLOUR ? &kernel_1 : solver->kernel;
}

static void gather_contacts(Physics *physics) {
    enum { GROUPS = COLOURS * MANIFOLD_MOST_POINTS };
    Solver *solver = physics->solver;
    uint32_t starts[GROUPS + 1] = {0}, count = 0;
    bits_list(physics, ARRAY_ACTIVE, &physics->active);
    ARRAY_RESERVE(solver->unsorted, physics->active.count);
    ARRAY_RESERVE(solver->contacts, physics->active.count);
    solver->has_bounce = false;
    ARRAY_EACH (number, physics->active) {
        const Contact *contact = contact_at(physics, *number);
        __builtin_prefetch(contact + 16);
        if (!needs_solving(physics, contact)) continue;
        uint32_t group = contact->colour * MANIFOLD_MOST_POINTS + contact->count - 1u;
        solver->unsorted.items[count++] = *number * GROUPS + group;
        solver->has_bounce |= contact->bounce > 0;
        starts[group + 1]++;
    }
    size_t size = 0;
    solver->batches.count = 0;
    for (uint32_t group = 0; group < GROUPS; group++) {
        uint32_t colour = group / MANIFOLD_MOST_POINTS, points = group % MANIFOLD_MOST_POINTS + 1;
        const Kernel *kernel = kernel_for(solver, colour);
        uint32_t end = starts[group + 1] += starts[group];
        for (uint32_t first = starts[group]; first < end; first += kernel->lanes) {
            ARRAY_PUSH(solver->batches,
                       {first, (uint16_t)MIN(end - first, kernel->lanes), (uint16_t)points, size});
            size += (size_t)align_up(kernel->batch_size + points * kernel->point_size, 32);
        }
        solver->colour_starts[colour + 1] = solver->batches.count;
    }
    solver->contacts.count = count;
    for (const uint32_t *both = solver->unsorted.items; count > 0; count--, both++)
        solver->contacts.items[starts[*both % GROUPS]++] = *both / GROUPS;
    ARRAY_RESERVE(solver->storage, size + 64);
    solver->memory = solver->storage.items + (-(uintptr_t)solver->storage.items & 63);
}

typedef struct Stage {
    const Physics *physics;
    Pass pass;
    uint32_t start;
} Stage;

static void run_batches(void *context, uint32_t first, uint32_t end) {
    const Stage *stage = context;
    stage->physics->solver->kernel->run(stage->physics, stage->pass, stage->start + first,
                                        stage->start + end);
}

static void run_pass(Physics *physics, Pass pass) {
    const Solver *solver = physics->solver;
    const uint32_t *starts = solver->colour_starts;
    joints_run(physics, pass);
    // These two change no velocity, so every colour can go at once.
    uint32_t stride = pass == PASS_PREPARE || pass == PASS_STORE ? LAST_COLOUR : 1;
    for (uint32_t colour = 0; colour < LAST_COLOUR; colour += stride)
        if (starts[colour + stride] > starts[colour])
            share_out(physics, starts[colour + stride] - starts[colour],
                      CONTACT_GRAIN / solver->kernel->lanes, run_batches,
                      &(Stage){physics, pass, starts[colour]});
    if (starts[COLOURS] > starts[LAST_COLOUR])
        kernel_1.run(physics, pass, starts[LAST_COLOUR], starts[COLOURS]);
}

static void notice_gravity(Physics *physics, Float3 gravity) {
    if (squared(minus(gravity, header_of(physics)->gravity)) == 0) return;
    header_of(physics)->gravity = gravity;
    for (uint32_t body = 1; body < ITEM_COUNT(physics, Body, ARRAY_BODIES); body++)
        if (body_at(physics, body)->next_asleep) physics_wake(physics, body);
}

// A kinematic body is in no island, so while it moves it must wake what it drags or carries.
static void wake_passengers(Physics *physics) {
    ARRAY_EACH (number, physics->awake) {
        const Body *body = body_at(physics, *number);
        if (!is_dynamic(body) && body->idle_time == 0) body_disturb(physics, *number);
    }
}

void physics_begin_step(Physics *physics, PhysicsStep step) {
    Solver *solver = physics->solver;
    solver->step = step;
    solver->h = step.dt / (float)step.substeps;
    // Softer lets a tall tower buckle. Stiffer, or more damped, makes a large pile tremble.
    solver->contact_softness = softness_of(0.22f / solver->h, 2.5f, solver->h);
    solver->joint_softness = softness_of(0.25f / solver->h, 2, solver->h);
    notice_gravity(physics, step.gravity);
    bits_list(physics, ARRAY_AWAKE, &physics->awake);
    ARRAY_EACH (body, physics->awake) body_weigh(physics, *body);
    wake_passengers(physics);
    pairs_find(physics);
    contacts_update(physics);

    bits_list(physics, ARRAY_AWAKE, &physics->awake);
    uint32_t count = physics->awake.count;
    ARRAY_RESERVE(solver->slots, ITEM_COUNT(physics, Body, ARRAY_BODIES));
    ARRAY_RESERVE(solver->motions, count + 1);
    ARRAY_RESERVE(solver->drives, count + 1);
    ARRAY_RESERVE(solver->outcomes, count);
    solver->motions.items[0] = (Motion){0};
    share_out(physics, count, BODY_GRAIN, load_bodies, physics);
    gather_contacts(physics);
    joints_gather(physics);
    run_pass(physics, PASS_PREPARE);
}

typedef float Four __attribute__((vector_size(16), aligned(4)));

static void accelerate(void *context, uint32_t first, uint32_t end) {
    const Solver *solver = context;
    for (uint32_t slot = first + 1; slot <= end; slot++) {
        Four *velocity = (Four *)&solver->motions.items[slot];
        const Four *drive = (const Four *)&solver->drives.items[slot];
        velocity[0] = velocity[0] * drive[0] + drive[2];
        velocity[1] = velocity[1] * drive[1] + drive[3];
    }
}

static void advance(void *context, uint32_t first, uint32_t end) {
    const Solver *solver = context;
    float h = solver->h;
    for (uint32_t slot = first + 1; slot <= end; slot++) {
        Four *motion = (Four *)&solver->motions.items[slot];
        motion[2] += motion[0] * h;
        motion[3] += motion[1] * h;
    }
}

void physics_substep(Physics *physics) {
    share_out(physics, physics->awake.count, 8 * BODY_GRAIN, accelerate, physics->solver);
    run_pass(physics, PASS_WARM);
    run_pass(physics, PASS_SOLVE);
    share_out(physics, physics->awake.count, 8 * BODY_GRAIN, advance, physics->solver);
    run_pass(physics, PASS_RELAX);
}

static BodyState state_after(const Body *body, const Motion *motion) {
    Rotation rotation = body->rotation;
    if (squared(motion->shift.angular) > 0) rotation = turned(rotation, motion->shift.angular);
    Float3 swing =
        minus(rotated(body->rotation, body->local_center), rotated(rotation, body->local_center));
    return (BodyState){{plus(body->state.at.position, plus(motion->shift.linear, swing)), rotation},
                       motion->velocity.linear,
                       motion->velocity.angular};
}

BodyState physics_body_meanwhile(const Physics *physics, uint32_t number) {
    const Body *body = body_at(physics, number);
    uint32_t slot = solver_slot(physics, number);
    return slot ? state_after(body, &physics->solver->motions.items[slot]) : body->state;
}

// A body that has turned keeps its angular momentum, but is not allowed to gain energy by it.
static Float3 precess(const Body *body, Rotation was, Float3 spin) {
    Float3 momentum = rotated(was, inertia_apply(&body->inertia, unrotated(was, spin)));
    Float3 next = inertia_apply(&body->inverse_inertia, momentum);
    float before = dot(spin, momentum), after = dot(next, momentum);
    return after > before && before > 0 ? times(next, sqrtf(before / after)) : next;
}

static uint8_t move_body(Physics *physics, uint32_t number, Motion *motion) {
    float dt = physics->solver->step.dt;
    Body *body = body_at(physics, number);
    // Whatever forces could do this, the body stops where it was, and nothing else learns of it.
    if (!(squared(motion->shift.linear) + squared(motion->shift.angular) +
              squared(motion->velocity.linear) + squared(motion->velocity.angular) <
          1e30f))
        *motion = (Motion){0};
    motion->shift.linear = limited(motion->shift.linear, PHYSICS_FASTEST * dt);
    motion->shift.angular = limited(motion->shift.angular, 2 * MOST_TURN_A_STEP);
    BodyState next = state_after(body, motion);
    Rotation was = body->rotation;
    body_place(body, next.at);
    if (!body->is_uniform && is_dynamic(body) && body->settings.locks < BODY_LOCK_SPIN_X)
        next.spin = precess(body, was, next.spin);
    body->state.velocity = limited(next.velocity, PHYSICS_FASTEST);
    body->state.spin = limited(next.spin, PHYSICS_FASTEST);

    float travel = length(motion->shift.linear);
    float speed = MAX(length(next.velocity) + length(next.spin) * body->reach, 0.5f * travel / dt);
    bool is_idle = is_dynamic(body) ? speed < IDLE_SPEED : speed + squared(next.spin) == 0;
    body->idle_time = is_idle && !body->settings.never_sleeps ? body->idle_time + dt : 0;
    uint8_t outcome = is_dynamic(body) && travel > 0.5f * body->thickness ? OUTCOME_FAST : 0;
    Float3 ahead = limited(times(motion->shift.linear, STEPS_AHEAD), MAX(body->reach, 0.5f));
    EACH_SHAPE (shape, body)
        if (shape_follow(physics, shape, ahead)) outcome |= OUTCOME_LEFT_BOUNDS;
    return outcome;
}

static void move_bodies(void *context, uint32_t first, uint32_t end) {
    Physics *physics = context;
    for (uint32_t i = first; i < end; i++)
        physics->solver->outcomes.items[i] =
            move_body(physics, physics->awake.items[i], &physics->solver->motions.items[i + 1]);
}

void physics_end_step(Physics *physics) {
    const Solver *solver = physics->solver;
    const uint32_t *awake = physics->awake.items, count = physics->awake.count;
    run_pass(physics, PASS_STORE);
    if (solver->has_bounce) run_pass(physics, PASS_BOUNCE);
    share_out(physics, count, BODY_GRAIN, move_bodies, physics);
    for (uint32_t i = 0; i < count; i++)
        if (solver->outcomes.items[i] & OUTCOME_LEFT_BOUNDS)
            EACH_SHAPE (shape, body_at(physics, awake[i])) shape_announce(physics, shape);
    tree_refresh(tree_of(physics, true));
    for (uint32_t i = 0; i < count; i++)
        if (solver->outcomes.items[i] & OUTCOME_FAST)
            fast_body_sweep(physics, awake[i], solver->motions.items[i + 1].shift.linear);
    header_of(physics)->steps++;
    islands_sleep(physics);
}
