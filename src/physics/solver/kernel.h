// The contact solver, written once for any number of lanes. A file defines LANES and KERNEL, and
// includes this. Each point pushes along the normal; friction acts at their middle, across the
// normal and about it.
#include "physics/solver/lanes.h"

#define FLOAT_AT(Type, member) (offsetof(Type, member) / sizeof(float))
#define FASTEST_ESCAPE 3.0f // metres a second, out of an overlap
#define SLOWEST_BOUNCE 0.5f

// What an impulse along one direction does to each body's spin, and the reverse.
typedef struct Lever {
    Wide3 arms[2], turns[2];
} Lever;

typedef struct Point {
    Lever lever;
    Wide mass, impulse, gap, radius, approach, greatest_impulse;
} Point;

typedef struct Lanes {
    float *reads[2][LANES], *writes[2][LANES]; // each body's Motion, or `spare` if it cannot move
    Wide3 normal, inverse_masses[2], tangents[2], twist_turns[2];
    Lever rubs[2];
    Wide rub_masses[3], rub_impulses[2], twist_mass, twist_impulse, friction, bounce;
    Twist spare;
    Point points[MANIFOLD_MOST_POINTS]; // a batch has room for only those that it uses
} Lanes;

typedef struct Pair {
    Wide3 linear[2], angular[2];
} Pair;

ALWAYS_INLINE Pair load_pair(const Lanes *self, size_t at) {
    return (Pair){
        {wide3_load(self->reads[0], at, NULL), wide3_load(self->reads[1], at, NULL)},
        {wide3_load(self->reads[0], at + 4, NULL), wide3_load(self->reads[1], at + 4, NULL)}};
}

ALWAYS_INLINE void store_pair(const Lanes *self, const Pair *pair) {
    wide3_store(self->writes[0], 0, pair->linear[0], splat(0));
    wide3_store(self->writes[0], 4, pair->angular[0], splat(0));
    wide3_store(self->writes[1], 0, pair->linear[1], splat(0));
    wide3_store(self->writes[1], 4, pair->angular[1], splat(0));
}

ALWAYS_INLINE Wide linear_rate(const Pair *pair, Wide3 direction) {
    return wide3_dot(wide3_subtract(pair->linear[1], pair->linear[0]), direction);
}

ALWAYS_INLINE Wide angular_rate(const Pair *pair, const Lever *lever) {
    return wide3_dot(pair->angular[1], lever->arms[1]) -
           wide3_dot(pair->angular[0], lever->arms[0]);
}

ALWAYS_INLINE void turn(Pair *pair, const Wide3 turns[2], Wide impulse) {
    pair->angular[0] = wide3_subtract(pair->angular[0], wide3_scale(turns[0], impulse));
    pair->angular[1] = wide3_along(pair->angular[1], turns[1], impulse);
}

ALWAYS_INLINE void push(const Lanes *self, Pair *pair, Wide3 impulse) {
    pair->linear[0] =
        wide3_subtract(pair->linear[0], wide3_multiply(impulse, self->inverse_masses[0]));
    pair->linear[1] = wide3_add(pair->linear[1], wide3_multiply(impulse, self->inverse_masses[1]));
}

ALWAYS_INLINE Wide3 across(const Lanes *self, Wide first, Wide second) {
    return wide3_along(wide3_scale(self->tangents[0], first), self->tangents[1], second);
}

// The inverse mass of the two bodies between two directions, leaving out their spins.
ALWAYS_INLINE Wide give(const Lanes *self, Wide3 a, Wide3 b) {
    return wide3_dot(wide3_multiply(a, b),
                     wide3_add(self->inverse_masses[0], self->inverse_masses[1]));
}

ALWAYS_INLINE Wide lever_give(const Lever *a, const Lever *b) {
    return wide3_dot(a->arms[0], b->turns[0]) + wide3_dot(a->arms[1], b->turns[1]);
}

ALWAYS_INLINE Wide inverse_above(Wide value, Wide least_value) {
    WideMask is_above = value > least_value;
    return choose(is_above, 1 / choose(is_above, value, splat(1)), splat(0));
}

typedef struct Side {
    Wide3 axis, diagonal, products, center;
    Wide w;
} Side;

ALWAYS_INLINE Wide3 side_rotate(const Side *side, Wide3 v) {
    Wide3 twice = wide3_scale(wide3_cross(side->axis, v), splat(2));
    return wide3_add(wide3_along(v, twice, side->w), wide3_cross(side->axis, twice));
}

ALWAYS_INLINE Wide3 side_turn(const Side *side, Wide3 v) {
    Wide3 d = side->diagonal, p = side->products;
    return (Wide3){d.x * v.x + p.x * v.y + p.y * v.z, p.x * v.x + d.y * v.y + p.z * v.z,
                   p.y * v.x + p.z * v.y + d.z * v.z};
}

ALWAYS_INLINE Lever make_lever(const Side sides[2], const Wide3 offsets[2], Wide3 direction) {
    Wide3 a = wide3_cross(offsets[0], direction), b = wide3_cross(offsets[1], direction);
    return (Lever){{a, b}, {side_turn(&sides[0], a), side_turn(&sides[1], b)}};
}

// Lanes past the batch's count repeat its first contact, and write nothing.
static void find_rows(const Physics *physics, const Batch *batch, float *contacts[LANES]) {
    for (uint32_t lane = 0; lane < LANES; lane++)
        contacts[lane] = (float *)contact_at(
            physics,
            physics->solver->contacts.items[batch->first + (lane < batch->count ? lane : 0)]);
}

static void prepare_side(const Physics *physics, const Batch *batch, float *const contacts[LANES],
                         int side, Lanes *self, Side *out) {
    float *bodies[LANES];
    for (uint32_t lane = 0; lane < LANES; lane++) {
        uint32_t number = ((const Contact *)contacts[lane])->bodies[side];
        Body *body = body_at(physics, number);
        bodies[lane] = (float *)body;
        float *motion = (float *)&physics->solver->motions.items[solver_slot(physics, number)];
        self->reads[side][lane] = motion;
        self->writes[side][lane] =
            lane < batch->count && is_dynamic(body) ? motion : (float *)&self->spare;
    }
    out->axis = wide3_load(bodies, FLOAT_AT(Body, rotation), &out->w);
    out->diagonal = wide3_load(bodies, FLOAT_AT(Body, inverse_inertia.xx), NULL);
    out->products = wide3_load(bodies, FLOAT_AT(Body, inverse_inertia.xy), NULL);
    out->center = wide3_load(bodies, FLOAT_AT(Body, center), NULL);
    self->inverse_masses[side] = wide3_load(bodies, FLOAT_AT(Body, inverse_mass), NULL);
}

static void prepare_friction(Lanes *self, const Side sides[2], const Wide3 middle[2], Wide tiny,
                             float *const contacts[LANES]) {
    Wide3 n = self->normal;
    WideMask is_x = n.x * n.x > 0.25f;
    Wide3 t = {choose(is_x, n.y, splat(0)), choose(is_x, -n.x, n.z), choose(is_x, splat(0), -n.y)};
    self->tangents[0] = wide3_scale(t, 1 / wide_root(wide3_dot(t, t)));
    self->tangents[1] = wide3_cross(n, self->tangents[0]);
    Wide3 impulse = wide3_load(contacts, FLOAT_AT(Contact, friction_impulse), &self->twist_impulse);
    Wide k[2];
    for (int i = 0; i < 2; i++) {
        self->rubs[i] = make_lever(sides, middle, self->tangents[i]);
        self->rub_impulses[i] = wide3_dot(impulse, self->tangents[i]);
        self->twist_turns[i] = side_turn(&sides[i], n);
        // `tiny` keeps the matrix invertible when an axis is locked.
        k[i] = give(self, self->tangents[i], self->tangents[i]) +
               lever_give(&self->rubs[i], &self->rubs[i]) + tiny;
    }
    Wide both = give(self, self->tangents[0], self->tangents[1]) +
                lever_give(&self->rubs[0], &self->rubs[1]);
    Wide inverse = inverse_above(k[0] * k[1] - both * both, splat(1e-30f));
    self->rub_masses[0] = k[1] * inverse;
    self->rub_masses[1] = k[0] * inverse;
    self->rub_masses[2] = -both * inverse;
    self->twist_mass = inverse_above(
        wide3_dot(n, wide3_add(self->twist_turns[0], self->twist_turns[1])), 1e-3f * tiny + 1e-20f);
}

static void prepare(const Physics *physics, const Batch *batch, Lanes *self) {
    float *contacts[LANES];
    Side sides[2];
    const Numbers *all_contacts = &physics->solver->contacts;
    for (uint32_t i = batch->first + LANES; i < MIN(batch->first + 2 * LANES, all_contacts->count);
         i++)
        prefetch(contact_at(physics, all_contacts->items[i]), offsetof(Contact, links));
    find_rows(physics, batch, contacts);
    for (int side = 0; side < 2; side++)
        prepare_side(physics, batch, contacts, side, self, &sides[side]);
    Wide3 n = self->normal =
        side_rotate(&sides[0], wide3_load(contacts, FLOAT_AT(Contact, normal), &self->friction));
    wide3_load(contacts, FLOAT_AT(Contact, normal) + 1, &self->bounce);
    Wide impulses[4], ones = splat(1), weights = splat(0), straight = give(self, n, n);
    Wide tiny = 3e-5f * give(self, (Wide3){ones, ones, ones}, (Wide3){ones, ones, ones});
    load_four(contacts, FLOAT_AT(Contact, impulses), impulses);
    Pair velocities = load_pair(self, 0);
    Wide3 apart = wide3_subtract(sides[1].center, sides[0].center), middle[2] = {0};
    Wide3 places[MANIFOLD_MOST_POINTS];
    for (uint32_t i = 0; i < batch->points; i++) {
        Point *point = &self->points[i];
        size_t at = FLOAT_AT(Contact, points) + 6 * (size_t)i;
        Wide3 offsets[2] = {side_rotate(&sides[0], wide3_load(contacts, at, NULL)),
                            side_rotate(&sides[1], wide3_load(contacts, at + 3, NULL))};
        point->gap = wide3_dot(wide3_add(apart, wide3_subtract(offsets[1], offsets[0])), n);
        // Both are pushed at one point, so that no angular momentum is made.
        offsets[1] = wide3_subtract(offsets[0], apart);
        point->lever = make_lever(sides, offsets, n);
        point->mass =
            inverse_above(straight + lever_give(&point->lever, &point->lever), tiny + 1e-20f);
        point->impulse = choose(point->mass > 0, impulses[i], splat(0));
        point->approach = linear_rate(&velocities, n) + angular_rate(&velocities, &point->lever);
        point->greatest_impulse = splat(0);
        Wide weight =
            wide_max(1 - wide_max(point->gap, splat(0)) * (0.5f / FORM_SLOP), splat(0.01f));
        middle[0] = wide3_along(middle[0], offsets[0], weight);
        weights += weight;
        places[i] = offsets[0];
    }
    middle[0] = wide3_scale(middle[0], 1 / weights);
    middle[1] = wide3_subtract(middle[0], apart);
    for (uint32_t i = 0; i < batch->points; i++) {
        Wide3 out = wide3_subtract(places[i], middle[0]);
        self->points[i].radius = wide_root(wide3_dot(out, out));
    }
    prepare_friction(self, sides, middle, tiny, contacts);
    if (batch->points == 1) self->twist_impulse = splat(0);
}

ALWAYS_INLINE void warm(Lanes *self, uint32_t count) {
    Pair pair = load_pair(self, 0);
    Wide total = splat(0);
    for (const Point *point = self->points; point < self->points + count; point++) {
        turn(&pair, point->lever.turns, point->impulse);
        total += point->impulse;
    }
    turn(&pair, self->rubs[0].turns, self->rub_impulses[0]);
    turn(&pair, self->rubs[1].turns, self->rub_impulses[1]);
    if (count > 1) turn(&pair, self->twist_turns, self->twist_impulse);
    push(self, &pair,
         wide3_along(across(self, self->rub_impulses[0], self->rub_impulses[1]), self->normal,
                     total));
    store_pair(self, &pair);
}

ALWAYS_INLINE void rub(Lanes *self, Pair *pair, uint32_t count, Wide load, Wide twist_load) {
    if (count > 1) {
        Wide most = self->friction * twist_load;
        Wide rate = wide3_dot(wide3_subtract(pair->angular[1], pair->angular[0]), self->normal);
        Wide impulse =
            wide_max(wide_min(self->twist_impulse - self->twist_mass * rate, most), -most);
        turn(pair, self->twist_turns, impulse - self->twist_impulse);
        self->twist_impulse = impulse;
    }
    Wide u = linear_rate(pair, self->tangents[0]) + angular_rate(pair, &self->rubs[0]);
    Wide v = linear_rate(pair, self->tangents[1]) + angular_rate(pair, &self->rubs[1]);
    Wide first = self->rub_impulses[0] - (self->rub_masses[0] * u + self->rub_masses[2] * v);
    Wide second = self->rub_impulses[1] - (self->rub_masses[2] * u + self->rub_masses[1] * v);
    Wide most = self->friction * load, size = wide_root(first * first + second * second);
    Wide share = most / wide_max(wide_max(size, most), splat(1e-30f));
    first *= share, second *= share;
    Wide more[2] = {first - self->rub_impulses[0], second - self->rub_impulses[1]};
    self->rub_impulses[0] = first, self->rub_impulses[1] = second;
    turn(pair, self->rubs[0].turns, more[0]);
    turn(pair, self->rubs[1].turns, more[1]);
    push(self, pair, across(self, more[0], more[1]));
}

// A point that is still apart may close its gap in this substep, and no more. The two passes take
// the points in opposite orders, and friction waits for the second; either way round, stacks would
// rock.
ALWAYS_INLINE void solve(const Solver *solver, Lanes *self, uint32_t count, bool is_soft) {
    Pair shifts = load_pair(self, FLOAT_AT(Motion, shift));
    Wide gaps[MANIFOLD_MOST_POINTS], shift = linear_rate(&shifts, self->normal);
    for (uint32_t i = 0; i < count; i++)
        gaps[i] = self->points[i].gap + shift + angular_rate(&shifts, &self->points[i].lever);
    Pair pair = load_pair(self, 0);
    Softness soft = solver->contact_softness;
    Wide rate = linear_rate(&pair, self->normal), straight = give(self, self->normal, self->normal);
    Wide added = splat(0), load = splat(0), twist_load = splat(0);
    for (uint32_t n = 0; n < count; n++) {
        uint32_t i = is_soft ? n : count - 1 - n;
        Point *point = &self->points[i];
        Wide mass = point->mass, kept = point->impulse;
        Wide bias = wide_max(gaps[i], splat(0)) * (1 / solver->h);
        if (is_soft) {
            WideMask is_apart = gaps[i] > 0;
            bias = choose(is_apart, bias, wide_max(gaps[i] * soft.rate, splat(-FASTEST_ESCAPE)));
            mass = choose(is_apart, mass, mass * soft.mass_scale);
            kept = choose(is_apart, kept, kept * (1 - soft.impulse_scale));
        }
        Wide impulse =
            wide_max(kept - mass * (rate + bias + angular_rate(&pair, &point->lever)), splat(0));
        Wide more = impulse - point->impulse;
        point->impulse = impulse;
        if (is_soft) point->greatest_impulse = wide_max(point->greatest_impulse, impulse);
        turn(&pair, point->lever.turns, more);
        rate += straight * more, added += more;
        load += impulse, twist_load += impulse * point->radius;
    }
    push(self, &pair, wide3_scale(self->normal, added));
    if (!is_soft) rub(self, &pair, count, load, twist_load);
    store_pair(self, &pair);
}

// Each point that struck leaves at its share of the speed at which it came.
static void bounce(Lanes *self, uint32_t count) {
    Pair pair = load_pair(self, 0);
    for (uint32_t round = 0; round < 2 * count - 1; round++) {
        for (Point *point = self->points; point < self->points + count; point++) {
            WideMask has_struck = (point->approach < -SLOWEST_BOUNCE) & (self->bounce > 0) &
                                  (point->greatest_impulse + point->impulse > 0);
            Wide rate = linear_rate(&pair, self->normal) + angular_rate(&pair, &point->lever);
            Wide more =
                wide_max(-point->mass * (rate + self->bounce * point->approach), -point->impulse);
            more = choose(has_struck, more, splat(0));
            point->impulse += more;
            turn(&pair, point->lever.turns, more);
            push(self, &pair, wide3_scale(self->normal, more));
        }
    }
    store_pair(self, &pair);
}

static void store(const Physics *physics, const Batch *batch, const Lanes *self) {
    float *contacts[LANES];
    Contact spare;
    find_rows(physics, batch, contacts);
    for (uint32_t lane = batch->count; lane < LANES; lane++) contacts[lane] = (float *)&spare;
    Wide impulses[4] = {0};
    for (uint32_t i = 0; i < batch->points; i++) impulses[i] = self->points[i].impulse;
    store_four(contacts, FLOAT_AT(Contact, impulses), impulses);
    wide3_store(contacts, FLOAT_AT(Contact, friction_impulse),
                across(self, self->rub_impulses[0], self->rub_impulses[1]), self->twist_impulse);
}

static void run(const Physics *physics, Pass pass, uint32_t first, uint32_t end) {
    const Solver *solver = physics->solver;
    for (const Batch *batch = solver->batches.items + first; first < end; batch++, first++) {
        Lanes *self = (Lanes *)(solver->memory + batch->offset);
        switch (pass) {
        case PASS_PREPARE: prepare(physics, batch, self); break;
        case PASS_WARM: warm(self, batch->points); break;
        case PASS_SOLVE: solve(solver, self, batch->points, true); break;
        case PASS_RELAX: solve(solver, self, batch->points, false); break;
        case PASS_STORE: store(physics, batch, self); break;
        case PASS_BOUNCE: bounce(self, batch->points); break;
        }
    }
}

const Kernel KERNEL = {LANES, offsetof(Lanes, points), sizeof(Point), run};
