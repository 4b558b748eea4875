// Interpolation. The older Scene is listed flat, then the newer one is walked: a node whose parent
// is its partner's parent blends in that parent's space, so it follows an arc when the parent
// turns; a node that changed parents blends in the world.
#pragma once

#include "scene/frame.h"

enum { ROOT = 0 }; // the index of the Scene itself among the older Groups
#define NO_PARTNER UINT32_MAX

typedef struct Pose {
    Vector3 position;
    Quaternion rotation;
} Pose;

// A node of the older Scene.
typedef struct Older {
    int64_t id;
    Ref node;
    uint32_t parent;
    bool is_taken; // so that nodes which share an id do not all start from one place
} Older;

// One space of ids. Games mostly keep their order, so the index is built only once one does not.
typedef struct Roster {
    ARRAY(Older) nodes;
    ARRAY(uint32_t) index; // open addressing: one more than a place in `nodes`, or 0
    uint32_t expected;
} Roster;

typedef struct FramePairing {
    Roster rosters[SCENE_VARIANT_COUNT];
    ARRAY(Pose) worlds; // of the Groups
    Space space;
    double alpha;
    Arena arena; // lasts for one Frame
    Table looks;
} FramePairing;

// A Group of the newer Scene, in the world.
typedef struct Parent {
    Pose shown, actual; // in this frame; at the newer step
    uint32_t partner;
} Parent;

static const Pose origin = {.rotation = {0, 0, 0, 1}};

static inline Pose compose(const Pose *parent, Pose local) {
    Vector3 turned = quaternion_rotate(parent->rotation, local.position);
    return (Pose){vector_add(parent->position, turned),
                  quaternion_multiply(parent->rotation, local.rotation)};
}

static inline Vector3 blend_vector(Vector3 from, Vector3 to, double alpha) {
    return vector_is_finite(from) ? vector_lerp(from, to, alpha) : to;
}

static inline Pose blend_pose(Pose from, Pose to, double alpha) {
    Quaternion a = from.rotation, b = to.rotation;
    bool turns = a.x != b.x || a.y != b.y || a.z != b.z || a.w != b.w;
    return (Pose){blend_vector(from.position, to.position, alpha),
                  turns ? quaternion_blend(a, b, alpha) : b};
}

// An Attachment is paired as a Group with this id would be.
static inline int64_t attachment_id(const SceneDraw *draw, uint32_t index) {
    return draw->id ? (int64_t)hash_mix(hash_mix((uint64_t)draw->id) + index) : 0;
}

// A large Scene is not in the cache, so the Draws that are coming up are asked for early.
ALWAYS_INLINE void prefetch_node(Space space, const SceneNode *node, const SceneNode *end) {
    enum { AHEAD = 24 };
    if (end - node <= AHEAD || node[AHEAD].type != SCENE_DRAW) return;
    for (uint32_t at = 0; at < sizeof(SceneDraw) + 56; at += 64)
        __builtin_prefetch(space_at(space, node[AHEAD].data + at));
}

// Lists the older Scene, unless it is NULL.
void pairing_begin(FramePairing *pairing, const CapturedScene *previous, double alpha);
void pairing_destroy(FramePairing *pairing);
void roster_build_index(Roster *roster);

static inline uint32_t *index_slot(const Roster *roster, int64_t id) {
    for (uint64_t hash = hash_mix((uint64_t)id);; hash++) {
        uint32_t *slot = &roster->index.items[hash & (roster->index.count - 1)];
        if (!*slot || roster->nodes.items[*slot - 1].id == id) return slot;
    }
}

static inline const Older *take_partner(Roster *roster, int64_t id) {
    if (id == 0 || roster->nodes.count == 0) return NULL;
    uint32_t place = roster->expected;
    if (place >= roster->nodes.count || roster->nodes.items[place].id != id) {
        if (roster->index.count == 0) roster_build_index(roster);
        place = *index_slot(roster, id);
        if (place-- == 0) return NULL;
    }
    Older *older = &roster->nodes.items[place];
    if (older->is_taken) return NULL;
    older->is_taken = true;
    roster->expected = place + 1;
    return older;
}

// Where a node that moved from one local pose to another is in the world in this frame.
static inline Pose place_pair(const FramePairing *pairing, const Older *older, Pose from,
                              const Parent *parent, Pose to) {
    if (older->parent != parent->partner)
        return blend_pose(compose(&pairing->worlds.items[older->parent], from),
                          compose(&parent->actual, to), pairing->alpha);
    Pose local = blend_pose(from, to, pairing->alpha);
    return parent->partner == ROOT ? local : compose(&parent->shown, local);
}
