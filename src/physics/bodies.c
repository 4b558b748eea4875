// Making, changing and weighing bodies.
#include "physics/state.h"

static Inertia inertia_turned(const Inertia *m, Rotation q) {
    Basis rows = basis_of(reversed(q));
    Float3 x = inertia_apply(m, rows.axes[0]), y = inertia_apply(m, rows.axes[1]);
    return (Inertia){dot(x, rows.axes[0]),
                     dot(y, rows.axes[1]),
                     dot(inertia_apply(m, rows.axes[2]), rows.axes[2]),
                     dot(x, rows.axes[1]),
                     dot(x, rows.axes[2]),
                     dot(y, rows.axes[2])};
}

// The inverse over the axes that are free. Doubles keep the products of three moments in range.
static Inertia inertia_inverse(Inertia m, uint32_t locks) {
    bool x = !(locks & BODY_LOCK_SPIN_X), y = !(locks & BODY_LOCK_SPIN_X << 1),
         z = !(locks & BODY_LOCK_SPIN_X << 2);
    double xx = m.xx, yy = m.yy, zz = m.zz;
    double xy = x && y ? m.xy : 0, xz = x && z ? m.xz : 0, yz = y && z ? m.yz : 0;
    double a = yy * zz - yz * yz, b = xz * yz - xy * zz, c = xy * yz - xz * yy;
    double determinant = xx * a + xy * b + xz * c, d = determinant > 0 ? 1 / determinant : 0;
    return (Inertia){(float)(x * a * d),
                     (float)(y * (xx * zz - xz * xz) * d),
                     (float)(z * (xx * yy - xy * xy) * d),
                     (float)(b * d),
                     (float)(c * d),
                     (float)((xy * xz - xx * yz) * d)};
}

static void find_inverse_inertia(Body *body) {
    Inertia inertia =
        body->is_uniform ? body->inertia : inertia_turned(&body->inertia, body->rotation);
    body->inverse_inertia =
        is_dynamic(body) ? inertia_inverse(inertia, body->settings.locks) : (Inertia){0};
}

void body_place(Body *body, Placement at) {
    body->state.at = at;
    body->rotation = at.rotation;
    body->center = placed(at, body->local_center);
    if (!body->is_uniform) find_inverse_inertia(body);
}

// Adds a mass with its own inertia, at a distance from the point that the sum is about.
static void add_inertia(Inertia *sum, Inertia own, Float3 r, float mass) {
    sum->xx += mass * (own.xx + r.y * r.y + r.z * r.z), sum->xy += mass * (own.xy - r.x * r.y);
    sum->yy += mass * (own.yy + r.x * r.x + r.z * r.z), sum->xz += mass * (own.xz - r.x * r.z);
    sum->zz += mass * (own.zz + r.x * r.x + r.y * r.y), sum->yz += mass * (own.yz - r.y * r.z);
}

// In the body's space, with its mass for its volume. Sensors count only if there is nothing else.
static Bulk shape_bulk(const Physics *physics, uint32_t shape, bool has_solids) {
    const ShapeSettings *settings = &shape_at(physics, shape)->settings;
    Form form = form_of(physics, shape);
    if (form_has_pieces(&form)) return (Bulk){.thickness = INFINITY};
    Bulk bulk = form_bulk(&form);
    return (Bulk){settings->is_sensor && has_solids ? 0 : bulk.volume * settings->density,
                  placed(settings->at, bulk.center),
                  inertia_turned(&bulk.inertia, settings->at.rotation), bulk.thickness};
}

void body_weigh(Physics *physics, uint32_t number) {
    Body *body = body_at(physics, number);
    if (!body->is_unweighed) return;
    bool has_solids = false;
    EACH_SHAPE (shape, body) has_solids |= !shape_at(physics, shape)->settings.is_sensor;
    float mass = 0;
    Float3 center = {0};
    body->thickness = (float)FORM_FURTHEST, body->reach = 0;
    EACH_SHAPE (shape, body) {
        Bulk bulk = shape_bulk(physics, shape, has_solids);
        mass += bulk.volume;
        if (mass > 0) center = along(center, minus(bulk.center, center), bulk.volume / mass);
        body->thickness = MIN(body->thickness, bulk.thickness);
    }
    if (!is_dynamic(body)) center = all(0);
    body->mass = body->settings.mass > 0 ? body->settings.mass : mass;
    body->inertia = (Inertia){0};
    // With no shape it turns like a ball a metre wide.
    if (mass == 0) add_inertia(&body->inertia, (Inertia){0.1f, 0.1f, 0.1f}, all(0), body->mass);
    EACH_SHAPE (shape, body) {
        Bulk bulk = shape_bulk(physics, shape, has_solids);
        Form form = form_of(physics, shape);
        Bounds bounds = form_bounds(&form, shape_at(physics, shape)->settings.at);
        float reach = length(float3_max(minus(bounds.high, center), minus(center, bounds.low)));
        body->reach = MAX(body->reach, reach);
        if (mass > 0)
            add_inertia(&body->inertia, bulk.inertia, minus(bulk.center, center),
                        bulk.volume / mass * body->mass);
    }
    const Inertia *m = &body->inertia;
    body->is_uniform = m->xx == m->yy && m->xx == m->zz && m->xy == 0 && m->xz == 0 && m->yz == 0;
    body->inverse_mass = unlocked(all(is_dynamic(body) && body->mass > 0 ? 1 / body->mass : 0),
                                  body->settings.locks);
    body->local_center = center;
    body->is_unweighed = false;
    body_place(body, body->state.at);
    find_inverse_inertia(body);
}

float physics_mass(Physics *physics, uint32_t body) {
    body_weigh(physics, body);
    return body_at(physics, body)->mass;
}

Float3 physics_center(Physics *physics, uint32_t body) {
    body_weigh(physics, body);
    return body_at(physics, body)->center;
}

uint32_t physics_add_body(Physics *physics, int64_t owner, const BodySettings *settings,
                          Placement at) {
    size_t bits = (size_t)ITEM_COUNT(physics, Body, ARRAY_BODIES) + 1;
    if (!storage_lengthen(physics, ARRAY_AWAKE, (bits + 7) / 8)) return 0;
    uint32_t number = pool_take(physics, ARRAY_BODIES, sizeof(Body));
    if (!number) return 0;
    Body *body = body_at(physics, number);
    body->settings = *settings;
    body->owner = owner;
    body->is_unweighed = true;
    body->is_in_moving_tree = settings->kind != BODY_STATIC;
    body_place(body, at);
    physics_wake(physics, number);
    return number;
}

void physics_remove_body(Physics *physics, uint32_t number, PhysicsForget *forget, void *context) {
    const Body *body = body_at(physics, number);
    physics_wake(physics, number);
    for (uint32_t shape; (shape = body->first_shape); physics_remove_shape(physics, shape))
        if (forget) forget(context, shape_at(physics, shape)->owner, shape, 0);
    for (uint32_t joint; (joint = body->first_joint / 2); physics_remove_joint(physics, joint))
        if (forget) forget(context, joint_at(physics, joint)->owner, 0, joint);
    bit_put(physics, ARRAY_AWAKE, number, false);
    pool_give(physics, ARRAY_BODIES, sizeof(Body), number);
}

void body_disturb(Physics *physics, uint32_t number) {
    physics_wake(physics, number);
    EACH_LINK (link, body_at(physics, number)->first_contact, contact_at) {
        Contact *contact = contact_at(physics, link / 2);
        contact->is_measured = false;
        bit_put(physics, ARRAY_ACTIVE, link / 2, true);
        if (contact->count && !contact->is_sensor)
            physics_wake(physics, contact->bodies[!(link % 2)]);
    }
    EACH_LINK (link, body_at(physics, number)->first_joint, joint_at)
        physics_wake(physics, joint_at(physics, link / 2)->settings.bodies[!(link % 2)]);
}

void physics_set_body(Physics *physics, uint32_t number, const BodySettings *settings) {
    Body *body = body_at(physics, number);
    if (LIKELY(memcmp(&body->settings, settings, sizeof *settings) == 0)) return;
    body_disturb(physics, number);
    if (settings->kind != body->settings.kind) {
        shapes_reconsider(physics, number);
        if (settings->kind != BODY_STATIC) shapes_set_moving(physics, number);
        bit_put(physics, ARRAY_AWAKE, number, settings->kind <= BODY_KINEMATIC);
    }
    body->settings = *settings;
    body->is_unweighed = true;
    body_weigh(physics, number);
    physics_set_velocity(physics, number, body->state.velocity, body->state.spin);
}

const BodySettings *physics_body_settings(const Physics *physics, uint32_t body) {
    return &body_at(physics, body)->settings;
}

const BodyState *physics_body_state(const Physics *physics, uint32_t body) {
    return &body_at(physics, body)->state;
}

int64_t physics_body_owner(const Physics *physics, uint32_t body) {
    return body_at(physics, body)->owner;
}

void physics_teleport(Physics *physics, uint32_t number, Placement at) {
    Body *body = body_at(physics, number);
    body_place(body, at);
    body_disturb(physics, number);
    shapes_set_moving(physics, number);
    EACH_SHAPE (shape, body)
        if (shape_follow(physics, shape, all(0))) shape_announce(physics, shape);
}

void physics_set_velocity(Physics *physics, uint32_t number, Float3 velocity, Float3 spin) {
    Body *body = body_at(physics, number);
    uint32_t locks = body->settings.kind > BODY_KINEMATIC ? ~0u : body->settings.locks;
    velocity = limited(unlocked(velocity, locks), PHYSICS_FASTEST);
    spin = limited(unlocked(spin, locks / BODY_LOCK_SPIN_X), PHYSICS_FASTEST);
    if (squared(velocity) + squared(spin) > 0) physics_wake(physics, number);
    body->state.velocity = velocity, body->state.spin = spin;
}

void physics_steer(Physics *physics, uint32_t number, Placement to, float dt) {
    const Body *body = body_at(physics, number);
    Rotation turn = combined(to.rotation, reversed(body->rotation));
    // Twice the half angle's sine, corrected by the next term of the arcsine.
    float factor = (turn.w < 0 ? -2 : 2) * (1 + squared(turn.v) / 6) / dt;
    physics_set_velocity(physics, number,
                         times(minus(to.position, body->state.at.position), 1 / dt),
                         times(turn.v, factor));
}

void physics_apply_impulse(Physics *physics, uint32_t number, Wrench impulse) {
    body_weigh(physics, number);
    const Body *body = body_at(physics, number);
    if (is_dynamic(body))
        physics_set_velocity(
            physics, number,
            plus(body->state.velocity, stretched(impulse.linear, body->inverse_mass)),
            plus(body->state.spin, inertia_apply(&body->inverse_inertia, impulse.angular)));
}

void physics_apply_force(Physics *physics, uint32_t number, Wrench force) {
    Body *body = body_at(physics, number);
    if (!is_dynamic(body)) return;
    physics_wake(physics, number);
    body->force =
        (Wrench){plus(body->force.linear, force.linear), plus(body->force.angular, force.angular)};
}
