// The broad phase: a contact for each pair of convex pieces whose bounds overlap.
#include "physics/state.h"

typedef struct PairTable {
    PairKey *keys; // by linear probing; a free one is zero
    uint32_t mask;
} PairTable;

static PairTable table_of(const Physics *physics) {
    return (PairTable){ITEMS(physics, PairKey, ARRAY_PAIRS),
                       ITEM_COUNT(physics, PairKey, ARRAY_PAIRS) - 1};
}

static uint32_t home_of(PairTable table, PairKey key) {
    uint32_t hash =
        key.shapes[0] * 0x9e3779b1u + key.shapes[1] * 0x85ebca6bu + key.piece * 0xc2b2ae35u;
    return (hash ^ hash >> 15) * 0x2c1b3c6du >> 7 & table.mask;
}

// Where the key is, or would go.
static PairKey *find(PairTable table, PairKey key) {
    uint32_t at = home_of(table, key);
    while (table.keys[at].shapes[0] && memcmp(&table.keys[at], &key, sizeof key) != 0)
        at = (at + 1) & table.mask;
    return &table.keys[at];
}

static void erase(PairTable table, PairKey key) {
    uint32_t hole = (uint32_t)(find(table, key) - table.keys);
    for (uint32_t at = hole; table.keys[at = (at + 1) & table.mask].shapes[0];) {
        if (((at - home_of(table, table.keys[at])) & table.mask) < ((at - hole) & table.mask))
            continue;
        table.keys[hole] = table.keys[at];
        hole = at;
    }
    table.keys[hole] = (PairKey){0};
}

static PairKey key_of(const Contact *contact) {
    return (PairKey){{contact->shapes[0], contact->shapes[1]}, contact->piece};
}

static bool make_room(Physics *physics) {
    uint32_t room = ITEM_COUNT(physics, PairKey, ARRAY_PAIRS);
    if (LIKELY(header_of(physics)->pair_count < room / 2)) return true;
    size_t bytes = MAX(2 * (size_t)room, 64) * sizeof(PairKey);
    if (!storage_lengthen(physics, ARRAY_PAIRS, bytes)) return false;
    PairTable table = table_of(physics);
    memset(table.keys, 0, bytes);
    for (uint32_t i = 1; i < ITEM_COUNT(physics, Contact, ARRAY_CONTACTS); i++) {
        PairKey key = key_of(contact_at(physics, i));
        if (key.shapes[0]) *find(table, key) = key;
    }
    return true;
}

bool bodies_may_touch(const Physics *physics, uint32_t a, uint32_t b) {
    if (!body_at(physics, b)->first_joint) return a != b;
    EACH_LINK (link, body_at(physics, a)->first_joint, joint_at) {
        const JointSettings *joint = &joint_at(physics, link / 2)->settings;
        if (joint->bodies[!(link % 2)] == b && !joint->collides) return false;
    }
    return a != b;
}

static bool shapes_may_touch(const Physics *physics, const ShapeSettings *a,
                             const ShapeSettings *b) {
    uint32_t kinds = 1u << body_at(physics, a->body)->settings.kind |
                     1u << body_at(physics, b->body)->settings.kind;
    return (kinds & (1 << BODY_DYNAMIC | 1 << BODY_CHARACTER) || a->is_sensor || b->is_sensor) &&
           bodies_may_touch(physics, a->body, b->body);
}

typedef struct Pairing {
    Physics *physics;
    uint32_t a, b;
} Pairing;

static bool add_contact(void *context, uint32_t piece) {
    const Pairing *self = context;
    Physics *physics = self->physics;
    if (!make_room(physics)) return false;
    PairKey key = {{self->a, self->b}, piece}, *place = find(table_of(physics), key);
    if (place->shapes[0]) return true;
    const ShapeSettings *a = &shape_at(physics, self->a)->settings;
    const ShapeSettings *b = &shape_at(physics, self->b)->settings;
    size_t bits = (size_t)ITEM_COUNT(physics, Contact, ARRAY_CONTACTS) + 1;
    if (!shapes_may_touch(physics, a, b) ||
        !storage_lengthen(physics, ARRAY_ACTIVE, (bits + 7) / 8))
        return false;
    uint32_t number = pool_take(physics, ARRAY_CONTACTS, sizeof(Contact));
    if (!number) return false;
    Contact *contact = contact_at(physics, number);
    *contact = (Contact){
        {self->a, self->b}, piece, {a->body, b->body}, .is_sensor = a->is_sensor || b->is_sensor};
    *place = key;
    for (int side = 0; side < 2; side++) body_weigh(physics, contact->bodies[side]);
    header_of(physics)->pair_count++;
    links_insert(physics, ARRAY_CONTACTS, number, contact->bodies);
    bit_put(physics, ARRAY_ACTIVE, number, true);
    return true;
}

// The order within a pair suits form_collide, which has less to do with a polytope first.
static uint32_t rank_of(const Physics *physics, uint32_t shape) {
    uint32_t kind = shape_at(physics, shape)->settings.kind;
    bool is_round = kind == SCENE_SHAPE_SPHERE || kind == SCENE_SHAPE_CAPSULE;
    return (is_round ? 0 : kind) * TREE_MOST_ITEMS + (TREE_MOST_ITEMS - 1 - shape);
}

static void consider(void *context, uint32_t a, uint32_t b) {
    Physics *physics = context;
    Pairing pair = rank_of(physics, a) > rank_of(physics, b) ? (Pairing){physics, a, b}
                                                             : (Pairing){physics, b, a};
    const Shape *first = shape_at(physics, pair.a), *second = shape_at(physics, pair.b);
    if (!layers_meet(&first->settings, &second->settings)) return;
    if (first->settings.kind < SCENE_SHAPE_MESH) {
        add_contact(&pair, 0);
    } else if (second->settings.kind < SCENE_SHAPE_MESH) {
        Form form = form_of(physics, pair.a);
        Bounds near = bounds_placed(placement_from(first->at, PLACEMENT_ORIGIN), second->bounds);
        form_each_piece(&form, bounds_grown(near, FORM_MARGIN / 2), add_contact, &pair);
    }
}

void pairs_find(Physics *physics) {
    tree_refresh(tree_of(physics, false));
    tree_refresh(tree_of(physics, true));
    tree_new_pairs(tree_of(physics, true).nodes, tree_of(physics, false).nodes, consider, physics);
}

void pairs_remove(Physics *physics, uint32_t number) {
    Contact *contact = contact_at(physics, number);
    if (contact->count) contact_cease(physics, number);
    erase(table_of(physics), key_of(contact));
    header_of(physics)->pair_count--;
    links_remove(physics, ARRAY_CONTACTS, number, contact->bodies);
    bit_put(physics, ARRAY_ACTIVE, number, false);
    pool_give(physics, ARRAY_CONTACTS, sizeof(Contact), number);
}

void pairs_remove_all(Physics *physics, uint32_t body, uint32_t shape) {
    EACH_LINK (link, body_at(physics, body)->first_contact, contact_at)
        if (!shape || contact_at(physics, link / 2)->shapes[link % 2] == shape)
            pairs_remove(physics, link / 2);
}
