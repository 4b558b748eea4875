// The physics plugin. The components are the truth: before each step they are checked and mirrored
// into a Physics, and after it what moved is written back.
#pragma once

#include "physics/physics.h"
#include "physics/survey.h"
#include "sim/world/binding.h"
#include "sim/world/physics/components.h"

// Which kind of node a type is, and where it keeps that.
typedef struct NodeRoute {
    uint32_t offset;
    SceneVariant variant; // SCENE_NIL until it is first met
} NodeRoute;

typedef struct Mirror {
    Binding *binding;
    Vm *vm;
    World *world;
    Physics *physics;
    const ReflectType *collider, *body, *character, *joint, *constraint, *name, *word;
    float dt, gravity; // of the step under way, or 0
    PhysicsLink spare;
    Buffer scratch;
    Survey survey;
    NodeRoute *routes; // by type
} Mirror;

static inline Mirror *mirror_of(const Vm *vm) { return binding_of(vm)->mirror; }

static inline double amount_or(PhysicsAmount amount, double fallback) {
    return amount.set || amount.value != 0 ? amount.value : fallback;
}
// These two are false for a NaN.
static inline bool is_within(double value, double low, double high) {
    return value >= low && value <= high;
}
static inline bool is_bounded(Vector3 v, double most) {
    return fabs(v.x) <= most && fabs(v.y) <= most && fabs(v.z) <= most;
}

// A link with zeros if the heap is full.
PhysicsLink *mirror_link(Mirror *self, Entity entity);
// The body of the entity or of its Collider; 0 if there is none.
uint32_t mirror_body_of(Mirror *self, Entity entity);
// Panics with the entity's name, as in "the Body of "crate" has no mass". Returns false.
bool mirror_refuse(Mirror *self, Entity entity, const char *component, const char *fault);

// One entity of a query, with its component.
typedef struct Member {
    Entity entity;
    void *component;
    WorldTransform *transform; // may be NULL
} Member;

typedef bool MemberVisitor(Mirror *self, Member member);

ALWAYS_INLINE bool mirror_each(Mirror *self, const ReflectType *type, MemberVisitor *visit) {
    Space space = self->vm->space;
    WorldTerm terms[] = {{WORLD_WITH, type}, {WORLD_OPTIONAL, self->binding->transform}};
    uint32_t query = world_open(self->world, terms, COUNT_OF(terms));
    for (const WorldBatch *batch; (batch = world_next(self->world, query));) {
        const uint32_t *rows = space_at(space, batch->rows), count = batch->count;
        uint8_t *components = space_at(space, batch->columns[0]);
        WorldTransform *transforms = batch->columns[1] ? space_at(space, batch->columns[1]) : NULL;
        for (uint32_t row = 0; row < count; row++)
            if (!visit(self, (Member){world_entity_at(self->world, rows[row]),
                                      components + (size_t)row * type->size,
                                      transforms ? transforms + row : NULL}))
                return false;
    }
    return binding_check(self->binding, world_close(self->world, query));
}

// bodies.c
bool mirror_bodies(Mirror *self);
bool mirror_results(Mirror *self);
void mirror_write_body(Mirror *self, Member member, const BodyState *state);
void mirror_drop_body(Mirror *self, Entity entity);
void mirror_drop_collider(Mirror *self, Entity entity);

// joints.c
bool mirror_joints(Mirror *self);
// Around the game's systems in a substep.
bool mirror_show_constrained(Mirror *self);
bool mirror_rules(Mirror *self);
bool mirror_joint_results(Mirror *self);

// solids.c. These return what is wrong, or NULL. The text lasts until the next call.
const char *mirror_cook(Mirror *self, const SceneShape *shape);
const char *mirror_form(Mirror *self, const SceneShape *shape, Vector3 scale, Form *form);

// scene.c
NativeFunction mirror_answer;
