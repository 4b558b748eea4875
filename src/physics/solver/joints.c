// Keeping joints, and solving their equations.
#include "physics/solver/solver.h"

static void wake_ends(Physics *physics, const JointSettings *settings) {
    for (int side = 0; side < 2; side++) physics_wake(physics, settings->bodies[side]);
}

uint32_t physics_add_joint(Physics *physics, int64_t owner, const JointSettings *settings) {
    assert(settings->bodies[0] != settings->bodies[1]);
    uint32_t number = pool_take(physics, ARRAY_JOINTS, sizeof(Joint));
    if (!number) return 0;
    *joint_at(physics, number) = (Joint){*settings, .owner = owner};
    links_insert(physics, ARRAY_JOINTS, number, settings->bodies);
    wake_ends(physics, settings);
    EACH_LINK (link, body_at(physics, settings->bodies[1])->first_contact, contact_at)
        if (!settings->collides &&
            contact_at(physics, link / 2)->bodies[!(link % 2)] == settings->bodies[0])
            pairs_remove(physics, link / 2);
    return number;
}

void physics_remove_joint(Physics *physics, uint32_t number) {
    const JointSettings *settings = &joint_at(physics, number)->settings;
    wake_ends(physics, settings);
    links_remove(physics, ARRAY_JOINTS, number, settings->bodies);
    EACH_SHAPE (shape, body_at(physics, settings->bodies[1])) shape_announce(physics, shape);
    pool_give(physics, ARRAY_JOINTS, sizeof(Joint), number);
}

void physics_set_joint(Physics *physics, uint32_t number, const JointSettings *settings) {
    JointSettings *own = &joint_at(physics, number)->settings;
    if (memcmp(own, settings, sizeof *own) == 0) return;
    *own = *settings;
    wake_ends(physics, settings);
}

const JointSettings *physics_joint_settings(const Physics *physics, uint32_t joint) {
    return &joint_at(physics, joint)->settings;
}

void physics_set_rule(Physics *physics, uint32_t joint, const JointRule *rule) {
    joint_at(physics, joint)->rule = *rule;
}

JointReading physics_read_joint(const Physics *physics, uint32_t joint) {
    return joint_at(physics, joint)->reading;
}

void joints_gather(Physics *physics) {
    Solver *solver = physics->solver;
    solver->joints.count = 0;
    ARRAY_EACH (number, physics->awake) {
        EACH_LINK (link, body_at(physics, *number)->first_joint, joint_at) {
            Joint *joint = joint_at(physics, link / 2);
            const uint32_t *bodies = joint->settings.bodies;
            if (link % 2 && physics_is_awake(physics, bodies[0])) continue;
            ARRAY_RESERVE(solver->joints, solver->joints.count + 1);
            JointRows *rows = &solver->joints.items[solver->joints.count++];
            rows->joint = joint;
            for (int side = 0; side < 2; side++)
                rows->slots[side] = solver_slot(physics, bodies[side]);
        }
    }
}

static float rate_of(const Row *row, const Twist velocities[2]) {
    float rate = 0;
    for (int side = 0; side < 2; side++)
        rate += dot(row->gradients[side].linear, velocities[side].linear) +
                dot(row->gradients[side].angular, velocities[side].angular);
    return rate;
}

static void apply(const Row *row, Twist velocities[2], float impulse) {
    for (int side = 0; side < 2; side++) {
        Twist *v = &velocities[side];
        v->linear = along(v->linear, row->responses[side].linear, impulse);
        v->angular = along(v->angular, row->responses[side].angular, impulse);
    }
}

static void warm(const JointRows *rows, Twist velocities[2]) {
    Joint *joint = rows->joint;
    for (uint32_t i = 0; i < JOINT_MOST_LOCKS; i++) {
        if (i >= rows->lock_count || rows->factors[i][i] == 0) joint->lock_impulses[i] = 0;
        if (i < rows->lock_count) apply(&rows->locks[i], velocities, joint->lock_impulses[i]);
    }
    for (int part = 0; part < JOINT_PARTS; part++) {
        if (rows->parts_used >> part & 1)
            apply(&rows->parts[part], velocities, joint->part_impulses[part]);
        else
            joint->part_impulses[part] = 0;
    }
}

static float part_impulse(const Solver *solver, const JointRows *rows, int part, float rate,
                          Softness soft) {
    const JointSettings *settings = &rows->joint->settings;
    const Row *row = &rows->parts[part];
    float impulse = rows->joint->part_impulses[part], most = settings->strength * solver->h;
    if (part < PART_SPRING)
        return clamped(impulse - row->mass * (rate - (part == PART_MOTOR ? settings->speed : 0)),
                       -most, most);
    if (part == PART_SPRING) soft = softness_of(settings->hertz, settings->damping, solver->h);
    if (part > PART_SPRING && row->error > 0) soft = (Softness){1 / solver->h, 1, 0};
    impulse -= row->mass * soft.mass_scale * (rate + soft.rate * row->error) +
               soft.impulse_scale * impulse;
    return part == PART_SPRING ? impulse : MAX(impulse, 0);
}

static void solve(const Solver *solver, const JointRows *rows, Twist velocities[2], bool is_soft) {
    Joint *joint = rows->joint;
    Softness soft = is_soft ? solver->joint_softness : (Softness){0, 1, 0};
    for (int part = 0; part < JOINT_PARTS; part++) {
        // A spring is meant to move things, so relaxing leaves it be.
        if (!(rows->parts_used >> part & 1) || (part == PART_SPRING && !is_soft)) continue;
        float impulse =
            part_impulse(solver, rows, part, rate_of(&rows->parts[part], velocities), soft);
        apply(&rows->parts[part], velocities, impulse - joint->part_impulses[part]);
        joint->part_impulses[part] = impulse;
    }
    float x[JOINT_MOST_LOCKS];
    int count = (int)rows->lock_count;
    for (int i = 0; i < count; i++) {
        x[i] = rate_of(&rows->locks[i], velocities) + soft.rate * rows->locks[i].error;
        for (int j = 0; j < i; j++) x[i] -= rows->factors[i][j] * x[j];
    }
    for (int i = count - 1; i >= 0; i--) {
        x[i] *= rows->factors[i][i];
        for (int j = i + 1; j < count; j++) x[i] -= rows->factors[j][i] * x[j];
        float more = -soft.mass_scale * x[i] - soft.impulse_scale * joint->lock_impulses[i];
        joint->lock_impulses[i] += more;
        apply(&rows->locks[i], velocities, more);
    }
}

static void read_force(const Solver *solver, const JointRows *rows) {
    Joint *joint = rows->joint;
    Twist total[2] = {0};
    JointRows pulls = *rows;
    for (uint32_t i = 0; i < rows->lock_count; i++)
        memcpy(pulls.locks[i].responses, rows->locks[i].gradients, sizeof(Wrench[2]));
    for (int part = 0; part < JOINT_PARTS; part++)
        memcpy(pulls.parts[part].responses, rows->parts[part].gradients, sizeof(Wrench[2]));
    warm(&pulls, total);
    joint->reading.force = MAX(length(total[0].linear), length(total[1].linear)) / solver->h;
    if (isfinite(joint->reading.force + squared(total[1].angular) + joint->reading.value)) return;
    memset(joint->lock_impulses, 0, sizeof joint->lock_impulses);
    memset(joint->part_impulses, 0, sizeof joint->part_impulses);
    joint->reading = (JointReading){0};
}

void joints_run(Physics *physics, Pass pass) {
    Solver *solver = physics->solver;
    if (pass == PASS_BOUNCE) return;
    ARRAY_EACH (rows, solver->joints) {
        Motion *motions[2] = {&solver->motions.items[rows->slots[0]],
                              &solver->motions.items[rows->slots[1]]};
        Twist velocities[2] = {motions[0]->velocity, motions[1]->velocity};
        bool is_rule = rows->joint->settings.kind == JOINT_RULE;
        // A rule's error follows the bodies until the game gives it anew.
        if (is_rule && pass == PASS_RELAX)
            rows->joint->rule.error +=
                solver->h *
                rate_of(&(Row){{rows->joint->rule.gradients[0], rows->joint->rule.gradients[1]}},
                        velocities);
        if (pass == PASS_PREPARE || pass == PASS_RELAX || (is_rule && pass == PASS_WARM))
            joint_build(physics, rows);
        if (pass == PASS_WARM) warm(rows, velocities);
        if (pass == PASS_SOLVE || pass == PASS_RELAX)
            solve(solver, rows, velocities, pass == PASS_SOLVE);
        if (pass == PASS_STORE) read_force(solver, rows);
        for (int side = 0; side < 2; side++)
            if (rows->slots[side]) motions[side]->velocity = velocities[side];
    }
}
