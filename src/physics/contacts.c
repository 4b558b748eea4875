// The narrow phase: measures each active contact, and tells when shapes begin and cease to touch.
// Threads only measure. What follows from that is done in the order of the contacts.
#include "physics/state.h"

// A manifold is kept until its shapes have shifted this far against each other.
#define STALE_SHIFT 0.001f
// A new point this near an old one carries on with its impulse.
#define SAME_POINT 0.04f

enum { LOOK_AHEAD = 4 }; // contacts, whose memory is asked for early

// The low bits are a count of points that is waiting to be put in the contact.
enum { CHANGE_NONE, CHANGE_BEGAN = 8, CHANGE_CEASED = 16, CHANGE_PARTED = 32, CHANGE_RESTS = 64 };

static bool are_near(const Physics *physics, const Contact *contact, const Shape *a,
                     const Shape *b) {
    if (a->settings.kind < SCENE_SHAPE_MESH) return bounds_meet(&a->bounds, &b->bounds);
    Form form = form_of(physics, contact->shapes[0]);
    Bounds piece =
        bounds_grown(bounds_placed(a->at, form_piece_bounds(&form, contact->piece)), FORM_MARGIN);
    return bounds_meet(&piece, &b->bounds);
}

static bool is_fresh(const Physics *physics, const Contact *contact, Placement at) {
    Placement was = contact->measured_at;
    float shift = squared(minus(at.position, was.position));
    if (!contact->is_measured || shift > STALE_SHIFT * STALE_SHIFT) return false;
    float reach = body_at(physics, contact->bodies[1])->reach, w = at.rotation.w - was.rotation.w;
    float turn = 4 * (squared(minus(at.rotation.v, was.rotation.v)) + w * w);
    return shift + turn * reach * reach <= STALE_SHIFT * STALE_SHIFT;
}

// A one-way shape holds up what comes down onto its top, and lets all else through.
static bool passes_through(const Physics *physics, const Contact *contact,
                           const Manifold *manifold) {
    for (int side = 0; side < 2; side++) {
        const Shape *shape = shape_at(physics, contact->shapes[side]);
        if (!shape->settings.is_one_way) continue;
        Float3 up = side ? rotated(contact->measured_at.rotation, (Float3){0, -1}) : (Float3){0, 1};
        if (dot(up, manifold->normal) < 0.7f) return true;
        Float3 closing = minus(body_at(physics, contact->bodies[!side])->state.velocity,
                               body_at(physics, contact->bodies[side])->state.velocity);
        float rising = dot(closing, rotated(shape->at.rotation, (Float3){0, 1}));
        if (!contact->count && rising > -0.5f && manifold->gaps[0] < -FORM_MARGIN) return true;
    }
    return false;
}

static void keep_manifold(const Physics *physics, Contact *contact, const Manifold *manifold) {
    const Shape *a = shape_at(physics, contact->shapes[0]),
                *b = shape_at(physics, contact->shapes[1]);
    Placement frames[2] = {
        a->settings.at,
        placement_within(b->settings.at, placement_from(contact->measured_at, PLACEMENT_ORIGIN))};
    Basis bases[2];
    for (int side = 0; side < 2; side++) {
        bases[side] = basis_of(frames[side].rotation);
        frames[side].position =
            minus(frames[side].position, body_at(physics, contact->bodies[side])->local_center);
    }
    ContactPoint points[MANIFOLD_MOST_POINTS] = {0};
    float impulses[MANIFOLD_MOST_POINTS] = {0};
    for (uint32_t i = 0; i < manifold->count; i++) {
        Float3 on_a = along(manifold->points[i], manifold->normal, -manifold->gaps[i]);
        points[i] =
            (ContactPoint){{plus(frames[0].position, basis_apply(&bases[0], on_a)),
                            plus(frames[1].position, basis_apply(&bases[1], manifold->points[i]))}};
        float nearest = manifold->count * contact->count == 1 ? INFINITY : SAME_POINT * SAME_POINT;
        int match = -1;
        for (int j = 0; j < contact->count; j++) {
            const Float3 *old = contact->points[j].anchors, *new = points[i].anchors;
            float apart = MIN(squared(minus(old[0], new[0])), squared(minus(old[1], new[1])));
            if (apart < nearest) nearest = apart, match = j;
        }
        if (match >= 0) impulses[i] = contact->impulses[match], contact->impulses[match] = 0;
    }
    // The load of the points that are gone is shared among those that are left.
    float spare = 0;
    for (int j = 0; j < contact->count; j++) spare += contact->impulses[j];
    for (uint32_t i = 0; i < manifold->count; i++) impulses[i] += spare / (float)manifold->count;
    memcpy(contact->points, points, sizeof points);
    memcpy(contact->impulses, impulses, sizeof impulses);
    contact->normal = basis_apply(&bases[0], manifold->normal);
    contact->friction = sqrtf(a->settings.friction * b->settings.friction);
    contact->bounce = MAX(a->settings.bounce, b->settings.bounce);
}

static uint8_t measure(const Physics *physics, Contact *contact) {
    const Shape *a = shape_at(physics, contact->shapes[0]),
                *b = shape_at(physics, contact->shapes[1]);
    if (!are_near(physics, contact, a, b)) return CHANGE_PARTED;
    uint8_t rests = bit_at(physics, ARRAY_AWAKE, contact->bodies[0]) ||
                            bit_at(physics, ARRAY_AWAKE, contact->bodies[1])
                        ? CHANGE_NONE
                        : CHANGE_RESTS;
    Placement at = placement_from(a->at, b->at);
    if (is_fresh(physics, contact, at)) return rests;
    contact->is_measured = true;
    contact->measured_at = at;
    Form first = form_of(physics, contact->shapes[0]),
         second = form_of(physics, contact->shapes[1]);
    Manifold manifold;
    form_collide(&first, contact->piece, &second, at, contact->is_sensor ? 0 : FORM_MARGIN,
                 &manifold);
    if (!manifold.count || (!contact->is_sensor && passes_through(physics, contact, &manifold)))
        return rests | (contact->count ? CHANGE_CEASED : CHANGE_NONE);
    keep_manifold(physics, contact, &manifold);
    if (!contact->count) return (uint8_t)(rests | CHANGE_BEGAN | manifold.count);
    contact->count = (uint8_t)manifold.count;
    return rests;
}

static void measure_range(void *context, uint32_t first, uint32_t end) {
    const Physics *physics = context;
    const uint32_t *active = physics->active.items;
    for (uint32_t i = first; i < end; i++) {
        if (i + 2 * LOOK_AHEAD < end) {
            const Contact *soon = contact_at(physics, active[i + LOOK_AHEAD]);
            prefetch(contact_at(physics, active[i + 2 * LOOK_AHEAD]), sizeof(Contact));
            for (int side = 0; side < 2; side++) {
                prefetch(shape_at(physics, soon->shapes[side]), sizeof(Shape));
                __builtin_prefetch(&body_at(physics, soon->bodies[side])->local_center);
            }
        }
        physics->changes.items[i] = measure(physics, contact_at(physics, active[i]));
    }
}

static PhysicsTouch touch_of(const Physics *physics, const Contact *contact) {
    const Body *a = body_at(physics, contact->bodies[0]), *b = body_at(physics, contact->bodies[1]);
    Float3 anchor = {0}, normal = rotated(a->rotation, contact->normal);
    for (int i = 0; i < contact->count; i++)
        anchor = along(anchor, contact->points[i].anchors[0], 1.0f / (float)contact->count);
    Float3 point = plus(a->center, rotated(a->rotation, anchor));
    return (PhysicsTouch){{shape_at(physics, contact->shapes[0])->owner,
                           shape_at(physics, contact->shapes[1])->owner},
                          point,
                          normal,
                          dot(minus(velocity_at(a, point), velocity_at(b, point)), normal),
                          .is_sensor = contact->is_sensor};
}

// The first contact in the second body's list by which these two shapes touch, other than one.
static const Contact *first_touching(const Physics *physics, const Contact *contact,
                                     const Contact *skipped) {
    if (shape_at(physics, contact->shapes[0])->settings.kind < SCENE_SHAPE_MESH)
        return skipped ? NULL : contact;
    EACH_LINK (link, body_at(physics, contact->bodies[1])->first_contact, contact_at) {
        const Contact *other = contact_at(physics, link / 2);
        if (other != skipped && other->count && other->shapes[0] == contact->shapes[0] &&
            other->shapes[1] == contact->shapes[1])
            return other;
    }
    return NULL;
}

static void announce(Physics *physics, const Contact *contact, bool has_ended) {
    if (!contact->is_sensor)
        for (int side = 0; side < 2; side++)
            if (is_dynamic(body_at(physics, contact->bodies[side])) &&
                !bit_at(physics, ARRAY_AWAKE, contact->bodies[side]))
                physics_wake(physics, contact->bodies[side]);
    uint32_t count = ITEM_COUNT(physics, PhysicsTouch, ARRAY_TOUCHES);
    if (first_touching(physics, contact, contact) ||
        !storage_lengthen(physics, ARRAY_TOUCHES, ((size_t)count + 1) * sizeof(PhysicsTouch)))
        return;
    PhysicsTouch *touch = ITEMS(physics, PhysicsTouch, ARRAY_TOUCHES) + count;
    *touch = touch_of(physics, contact);
    touch->has_ended = has_ended;
}

// Contacts with what cannot move take colours from the far end, so that they have the last word.
static void begin(Physics *physics, Contact *contact, uint8_t count) {
    Body *a = body_at(physics, contact->bodies[0]), *b = body_at(physics, contact->bodies[1]);
    contact->count = count;
    contact->colour = LAST_COLOUR;
    announce(physics, contact, false);
    uint32_t free = ~(a->colours | b->colours | 1u << LAST_COLOUR);
    if (contact->is_sensor || !free) return;
    contact->colour =
        (uint8_t)(is_dynamic(a) && is_dynamic(b) ? __builtin_ctz(free) : 31 - __builtin_clz(free));
    if (is_dynamic(a)) a->colours |= 1u << contact->colour;
    if (is_dynamic(b)) b->colours |= 1u << contact->colour;
}

void contact_cease(Physics *physics, uint32_t number) {
    Contact *contact = contact_at(physics, number);
    announce(physics, contact, true);
    for (int side = 0; side < 2; side++)
        body_at(physics, contact->bodies[side])->colours &= ~(1u << contact->colour);
    contact->count = 0;
    contact->friction_impulse = all(0), contact->twist_impulse = 0;
}

void contacts_update(Physics *physics) {
    bits_list(physics, ARRAY_ACTIVE, &physics->active);
    const uint32_t *active = physics->active.items, count = physics->active.count;
    ARRAY_RESERVE(physics->changes, count);
    share_out(physics, count, 256, measure_range, physics);
    const uint8_t *changes = physics->changes.items;
    // Beginnings go first, so that what passes from one piece to the next never stops touching.
    for (uint32_t i = 0; i < count; i++)
        if (changes[i] & CHANGE_RESTS) bit_put(physics, ARRAY_ACTIVE, active[i], false);
    for (uint32_t i = 0; i < count; i++)
        if (changes[i] & CHANGE_BEGAN)
            begin(physics, contact_at(physics, active[i]), changes[i] % CHANGE_BEGAN);
    for (uint32_t i = 0; i < count; i++) {
        if (changes[i] & CHANGE_CEASED) contact_cease(physics, active[i]);
        if (changes[i] & CHANGE_PARTED) pairs_remove(physics, active[i]);
    }
}

const PhysicsTouch *physics_touches(const Physics *physics, uint32_t *count) {
    *count = ITEM_COUNT(physics, PhysicsTouch, ARRAY_TOUCHES);
    return ITEMS(physics, PhysicsTouch, ARRAY_TOUCHES);
}

void physics_forget_touches(Physics *physics) { physics->state->arrays[ARRAY_TOUCHES].count = 0; }

void physics_each_touch(Physics *physics, uint32_t body, PhysicsTouchVisitor *visit,
                        void *context) {
    EACH_LINK (link, body_at(physics, body)->first_contact, contact_at) {
        const Contact *contact = contact_at(physics, link / 2);
        if (!contact->count || first_touching(physics, contact, NULL) != contact) continue;
        PhysicsTouch touch = touch_of(physics, contact), turned_round = touch;
        turned_round.owners[0] = touch.owners[1], turned_round.owners[1] = touch.owners[0];
        turned_round.normal = negated(touch.normal);
        visit(context, link % 2 ? &turned_round : &touch);
    }
}
