// Sleep. Dynamic bodies that touch or are joined form an island, which sleeps and wakes as one.
#include "physics/solver/solver.h"

#define SLEEP_AFTER 0.5f // seconds of being idle

enum { STEPS_BETWEEN_LOOKS = 8 };

bool physics_is_awake(const Physics *physics, uint32_t body) {
    return bit_at(physics, ARRAY_AWAKE, body);
}

void physics_wake(Physics *physics, uint32_t first) {
    Body *body = body_at(physics, first);
    body->idle_time = 0;
    if (body->settings.kind > BODY_KINEMATIC) return;
    for (uint32_t number = first; number && !physics_is_awake(physics, number);) {
        bit_put(physics, ARRAY_AWAKE, number, true);
        body = body_at(physics, number);
        EACH_LINK (link, body->first_contact, contact_at)
            bit_put(physics, ARRAY_ACTIVE, link / 2, true);
        number = body->next_asleep;
        body->next_asleep = 0, body->idle_time = 0;
    }
}

// Islands are sets of the solver's slots. Slot 0 stands for whatever must stay awake.
static uint32_t root_of(uint32_t *parents, uint32_t slot) {
    while (parents[slot] != slot) slot = parents[slot] = parents[parents[slot]];
    return slot;
}

static void unite(uint32_t *parents, uint32_t a, uint32_t b) {
    a = root_of(parents, a), b = root_of(parents, b);
    parents[MAX(a, b)] = MIN(a, b);
}

static void unite_bodies(Physics *physics, const uint32_t bodies[2]) {
    uint32_t a = solver_slot(physics, bodies[0]), b = solver_slot(physics, bodies[1]);
    if (a && b) unite(physics->islands.items, a, b);
}

void islands_sleep(Physics *physics) {
    if (header_of(physics)->steps % STEPS_BETWEEN_LOOKS) return;
    const uint32_t *awake = physics->awake.items, count = physics->awake.count;
    ARRAY_RESERVE(physics->islands, count + 1);
    uint32_t *parents = physics->islands.items, idle = 0;
    parents[0] = 0;
    for (uint32_t slot = 1; slot <= count; slot++) {
        parents[slot] = body_at(physics, awake[slot - 1])->idle_time >= SLEEP_AFTER ? slot : 0;
        idle |= parents[slot];
    }
    if (!idle) return;
    ARRAY_EACH (contact, physics->solver->contacts)
        unite_bodies(physics, contact_at(physics, *contact)->bodies);
    ARRAY_EACH (joint, physics->solver->joints)
        unite_bodies(physics, joint->joint->settings.bodies);
    for (uint32_t slot = 1; slot <= count; slot++) {
        uint32_t root = root_of(parents, slot), number = awake[slot - 1];
        if (!root) continue;
        // A root is the lowest slot of its set, so it has begun its ring already.
        Body *body = body_at(physics, number), *first = body_at(physics, awake[root - 1]);
        body->next_asleep = root == slot ? number : first->next_asleep;
        first->next_asleep = number;
        body->state.velocity = body->state.spin = all(0);
        bit_put(physics, ARRAY_AWAKE, number, false);
    }
}
