// Stamps let the plugin pass over what the game has not changed, at the cost of a few
// multiplications.
#pragma once

#include "sim/world/physics/components.h"

// A hash of what the game may have changed. It is state, so it reads no padding and no reference.
typedef struct Stamp {
    uint64_t hash, factor;
} Stamp;

ALWAYS_INLINE void stamp_word(Stamp *stamp, uint64_t word) {
    stamp->factor = stamp->factor * 6364136223846793005u + 1442695040888963408u;
    stamp->hash += (word ^ word >> 32) * stamp->factor;
}

ALWAYS_INLINE void stamp_doubles(Stamp *stamp, const void *first, size_t count) {
#pragma GCC unroll 16
    for (size_t i = 0; i < count; i++) stamp_word(stamp, ((const uint64_t *)first)[i]);
}

ALWAYS_INLINE Stamp stamp_of(const WorldTransform *transform) {
    Stamp stamp = {1, 1};
    stamp_doubles(&stamp, transform, offsetof(WorldTransform, scale.set) / sizeof(double));
    stamp_word(&stamp, transform->scale.set);
    return stamp;
}

// Keeps the new one, which is 0 if there is no telling.
static inline bool stamp_is_same(uint32_t kept[2], uint64_t hash) {
    if (memcmp(kept, &hash, sizeof hash) == 0) return hash;
    memcpy(kept, &hash, sizeof hash);
    return false;
}

static inline uint64_t body_stamp(const PhysicsBody *own, const WorldTransform *transform) {
    Stamp stamp = stamp_of(transform);
    stamp_doubles(&stamp, &own->velocity, 10);
    stamp_word(&stamp, own->kind | own->lock << 8 | own->bullet << 16 | own->never_sleeps << 17 |
                           own->gravity_scale.set << 18);
    return stamp.hash;
}

static inline uint64_t collider_stamp(const PhysicsCollider *own, const WorldTransform *transform) {
    Stamp stamp = stamp_of(transform);
    stamp_doubles(&stamp, &own->shape.size, 11); // to its mask
    stamp_doubles(&stamp, &own->friction, 1);
    stamp_doubles(&stamp, &own->bounce, 2);
    stamp_word(&stamp,
               own->shape.kind | own->sensor << 8 | own->one_way << 9 | own->friction.set << 10);
    return stamp.hash;
}
