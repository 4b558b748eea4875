// Each kind of joint as equations. Its locks are what it holds rigid, and are solved together. Its
// parts are motors, a spring and limits, which are solved one by one.
#include "base/real.h"
#include "physics/solver/solver.h"

typedef struct Ends {
    const Body *bodies[2];
    Float3 arms[2]; // from each centre to its frame
    Basis axes[2];
    Float3 apart;
    Rotation turn; // of the second frame within the first, the short way round
} Ends;

static Ends find_ends(const Physics *physics, const JointRows *rows) {
    const JointSettings *settings = &rows->joint->settings;
    Ends ends;
    Rotation frames[2];
    Float3 shifts[2];
    for (int side = 0; side < 2; side++) {
        const Body *body = ends.bodies[side] = body_at(physics, settings->bodies[side]);
        const Twist *shift = &physics->solver->motions.items[rows->slots[side]].shift;
        Rotation rotation = turned(body->rotation, shift->angular);
        ends.arms[side] =
            rotated(rotation, minus(settings->frames[side].position, body->local_center));
        frames[side] = combined(rotation, settings->frames[side].rotation);
        ends.axes[side] = basis_of(frames[side]);
        shifts[side] = plus(shift->linear, ends.arms[side]);
    }
    ends.apart =
        plus(minus(ends.bodies[1]->center, ends.bodies[0]->center), minus(shifts[1], shifts[0]));
    ends.turn = combined(reversed(frames[0]), frames[1]);
    if (ends.turn.w < 0) ends.turn = (Rotation){negated(ends.turn.v), -ends.turn.w};
    return ends;
}

static float coupling(const Row *a, const Row *b) {
    float sum = 0;
    for (int side = 0; side < 2; side++)
        sum += dot(a->gradients[side].linear, b->responses[side].linear) +
               dot(a->gradients[side].angular, b->responses[side].angular);
    return sum;
}

static Row make_row(const Ends *ends, Wrench first, Wrench second, float error) {
    Row row = {{first, second}, .error = error};
    for (int side = 0; side < 2; side++)
        row.responses[side] = (Wrench){
            stretched(row.gradients[side].linear, ends->bodies[side]->inverse_mass),
            inertia_apply(&ends->bodies[side]->inverse_inertia, row.gradients[side].angular)};
    float give = coupling(&row, &row);
    row.mass = give > 1e-20f ? 1 / give : 0;
    return row;
}

// How far apart the frames are along a direction. `arm` is the first body's.
static Row offset_row(const Ends *ends, Float3 arm, Float3 way) {
    return make_row(ends, (Wrench){negated(way), cross(way, arm)},
                    (Wrench){way, cross(ends->arms[1], way)}, dot(ends->apart, way));
}

static Row angle_row(const Ends *ends, Float3 axis, float error) {
    return make_row(ends, (Wrench){.angular = negated(axis)}, (Wrench){.angular = axis}, error);
}

static Row opposite(Row row, float limit) {
    for (int side = 0; side < 2; side++) {
        Wrench *g = &row.gradients[side], *r = &row.responses[side];
        *g = (Wrench){negated(g->linear), negated(g->angular)};
        *r = (Wrench){negated(r->linear), negated(r->angular)};
    }
    row.error = limit - row.error;
    return row;
}

static void add_lock(JointRows *rows, Row row) { rows->locks[rows->lock_count++] = row; }

static void add_part(JointRows *rows, int part, Row row, float zero) {
    row.error -= zero;
    rows->parts[part] = row;
    rows->parts_used |= 1u << part;
}

// Gives the joint's one free movement its motor, spring and limits.
static void add_freedom(JointRows *rows, Row row) {
    const JointSettings *settings = &rows->joint->settings;
    rows->joint->reading.value = row.error;
    if (settings->strength > 0) add_part(rows, PART_MOTOR, row, 0);
    if (settings->hertz > 0) add_part(rows, PART_SPRING, row, settings->target);
    if (!settings->is_limited) return;
    add_part(rows, PART_LOW, row, settings->low);
    add_part(rows, PART_HIGH, opposite(row, settings->high), 0);
}

static float twist_of(const Ends *ends) {
    return 2 * (float)real_atan2(ends->turn.v.z, ends->turn.w);
}

// A ball's motor has three axes, which makes it friction.
static void add_swing(JointRows *rows, const Ends *ends) {
    const JointSettings *settings = &rows->joint->settings;
    Float3 a = ends->axes[0].axes[2], b = ends->axes[1].axes[2], across = cross(a, b);
    if (settings->is_limited || settings->strength > 0 || settings->hertz > 0)
        add_freedom(
            rows, angle_row(ends, times(plus(a, b), 1 / MAX(1 + dot(a, b), 0.1f)), twist_of(ends)));
    for (int axis = 0; axis < 2 && settings->strength > 0; axis++)
        add_part(rows, PART_MOTOR + 1 + axis, angle_row(ends, ends->axes[0].axes[axis], 0), 0);
    if (settings->cone > 0)
        add_part(rows, PART_CONE,
                 angle_row(ends, negated(unit(across)),
                           settings->cone - (float)real_atan2(length(across), dot(a, b))),
                 0);
}

// A lock that the others or a body's locked axes already hold has no pivot, and is left out.
static void factorise(JointRows *rows) {
    float pivots[JOINT_MOST_LOCKS], largest = 0;
    for (uint32_t i = 0; i < rows->lock_count; i++) {
        float *factors = rows->factors[i], own = coupling(&rows->locks[i], &rows->locks[i]);
        pivots[i] = own;
        for (uint32_t j = 0; j < i; j++) {
            float sum = coupling(&rows->locks[i], &rows->locks[j]);
            for (uint32_t k = 0; k < j; k++) sum -= factors[k] * rows->factors[j][k] * pivots[k];
            factors[j] = sum * rows->factors[j][j];
            pivots[i] -= factors[j] * sum;
        }
        largest = MAX(largest, own);
        factors[i] = pivots[i] > 1e-5f * own + 1e-9f * largest + 1e-20f ? 1 / pivots[i] : 0;
    }
}

void joint_build(const Physics *physics, JointRows *rows) {
    const Joint *joint = rows->joint;
    JointKind kind = joint->settings.kind;
    Ends ends = find_ends(physics, rows);
    const Float3 *axes = ends.axes[0].axes;
    rows->lock_count = rows->parts_used = 0;
    if (kind == JOINT_RULE || kind == JOINT_DISTANCE) {
        Float3 way = squared(ends.apart) > 1e-12f ? unit(ends.apart) : axes[2];
        Row row = kind == JOINT_DISTANCE ? offset_row(&ends, ends.arms[0], way)
                                         : make_row(&ends, joint->rule.gradients[0],
                                                    joint->rule.gradients[1], joint->rule.error);
        add_freedom(rows, row);
        if (kind == JOINT_RULE) rows->parts_used &= ~(1u << PART_HIGH);
        row.error -= joint->settings.target;
        if (!rows->parts_used) add_lock(rows, row);
    }
    for (int i = 0; i < 3 && (kind == JOINT_BALL || kind == JOINT_HINGE || kind == JOINT_WELD); i++)
        add_lock(rows, offset_row(&ends, ends.arms[0], axis_vector(i, 1)));
    for (int i = 0; i < 3 && (kind == JOINT_SLIDER || kind == JOINT_WELD); i++)
        add_lock(rows, angle_row(&ends, axes[i], 2 * on_axis(ends.turn.v, i)));
    if (kind == JOINT_SLIDER) {
        Float3 arm = plus(ends.arms[0], ends.apart);
        for (int i = 0; i < 2; i++) add_lock(rows, offset_row(&ends, arm, axes[i]));
        add_freedom(rows, offset_row(&ends, arm, axes[2]));
    }
    if (kind == JOINT_HINGE) {
        Float3 pin = ends.axes[1].axes[2];
        for (int i = 0; i < 2; i++)
            add_lock(rows, angle_row(&ends, cross(pin, axes[i]), dot(pin, axes[i])));
        add_freedom(rows, angle_row(&ends, axes[2], twist_of(&ends)));
    }
    if (kind == JOINT_BALL) add_swing(rows, &ends);
    factorise(rows);
}
