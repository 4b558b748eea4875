// Mirrors Joints and Constraints.
#include "sim/world/physics/mirror.h"

typedef struct JointFrame {
    Vector3 position;
    Quaternion rotation;
} JointFrame;

// A joint whose body is gone does nothing, and that is no fault.
static bool find_bodies(Mirror *self, Entity a, Entity b, uint32_t bodies[2], const char **fault) {
    const Entity ends[] = {a, b};
    for (int side = 0; side < 2; side++) {
        if (ends[side] && !world_is_alive(self->world, ends[side])) return false;
        bodies[side] = mirror_body_of(self, ends[side]);
        if (ends[side] && !bodies[side])
            *fault = "names an entity that has no Body and no Collider";
    }
    if (!*fault && bodies[0] == bodies[1]) *fault = "needs A and B to be two different bodies";
    return !*fault;
}

// `settings` is NULL to remove it.
static bool mirror_settings(Mirror *self, Entity owner, uint32_t *joint,
                            const JointSettings *settings) {
    const JointSettings *old = physics_joint_settings(self->physics, *joint);
    if (*joint && settings && old->kind == settings->kind && old->collides == settings->collides &&
        memcmp(old->bodies, settings->bodies, sizeof old->bodies) == 0) {
        physics_set_joint(self->physics, *joint, settings);
        return true;
    }
    if (*joint) physics_remove_joint(self->physics, *joint);
    *joint = settings ? physics_add_joint(self->physics, owner, settings) : 0;
    return !settings || *joint || vm_out_of_memory(self->vm);
}

// The shortest turn that takes +Z to a unit vector.
static Quaternion facing(Vector3 axis) {
    return axis.z < -0.999999 ? (Quaternion){1}
                              : quaternion_normalize((Quaternion){-axis.y, axis.x, 0, 1 + axis.z});
}

static void place_frames(Mirror *self, Member member, const uint32_t bodies[2]) {
    PhysicsJoint *own = member.component;
    WorldGlobal space = world_locate(self->world, member.entity);
    bool is_distance = own->kind == PHYSICS_DISTANCE;
    Quaternion turn = facing(vector_normalize(own->axis));
    WorldGlobal ends[] = {
        world_compose(&space, (WorldGlobal){own->pivot, turn}),
        world_compose(&space, (WorldGlobal){is_distance ? own->end : own->pivot, turn})};
    for (int side = 0; side < 2; side++) {
        Placement at = physics_body_state(self->physics, bodies[side])->at;
        Quaternion back = {-at.rotation.v.x, -at.rotation.v.y, -at.rotation.v.z, at.rotation.w};
        ((JointFrame *)own->frames)[side] =
            (JointFrame){quaternion_rotate(
                             back, vector_subtract(ends[side].position, float3_widen(at.position))),
                         quaternion_multiply(back, ends[side].rotation)};
    }
    if (is_distance && own->target == 0)
        own->target = vector_length(vector_subtract(ends[1].position, ends[0].position));
    own->is_placed = true;
}

static const char *spring_fault(double hertz, double damping) {
    return is_within(hertz, 0, 1e6) && is_within(damping, 0, 1e6)
               ? NULL
               : "has a Hertz or a Damping that is negative or not a number";
}

static const char *joint_fault(const PhysicsJoint *own) {
    if (own->kind > PHYSICS_DISTANCE) return "is of no known Kind";
    if (!is_bounded(own->pivot, FORM_FURTHEST) || !is_bounded(own->end, FORM_FURTHEST) ||
        !vector_is_finite(own->axis) ||
        !is_bounded(((const JointFrame *)own->frames)->position, 4 * FORM_FURTHEST))
        return "has a Pivot, an End or an Axis that is not a number";
    if (!is_bounded((Vector3){own->speed, own->target, own->cone}, FORM_FURTHEST) ||
        !(own->strength >= 0))
        return "has a Speed, a Target, a Cone or a Strength that is out of range or not a number";
    if (!(own->low <= own->high)) return "has a Min that is above its Max, or not a number";
    return spring_fault(own->hertz, own->damping);
}

static bool mirror_joint(Mirror *self, Member member) {
    const PhysicsJoint *own = member.component;
    const char *fault = NULL;
    JointSettings settings = {.kind = own->kind, own->limited, own->collide};
    bool is_alive = find_bodies(self, own->a, own->b, settings.bodies, &fault);
    if (own->is_placed) fault = NULL; // it was sound once, and waits until it is again
    if (is_alive && !own->is_placed) place_frames(self, member, settings.bodies);
    if (fault || (fault = joint_fault(own)))
        return mirror_refuse(self, member.entity, "Joint", fault);
    const JointFrame *frames = (const JointFrame *)own->frames;
    for (int side = 0; side < 2; side++)
        settings.frames[side] = placement_narrow(frames[side].position, frames[side].rotation);
    settings.low = (float)MIN(MAX(own->low, -FORM_FURTHEST), FORM_FURTHEST);
    settings.high = (float)MAX(MIN(own->high, FORM_FURTHEST), -FORM_FURTHEST);
    settings.cone = (float)own->cone, settings.target = (float)own->target;
    settings.speed = (float)own->speed, settings.strength = (float)MIN(own->strength, 1e20);
    settings.hertz = (float)own->hertz, settings.damping = (float)own->damping;
    return mirror_settings(self, member.entity, &mirror_link(self, member.entity)->joint,
                           is_alive ? &settings : NULL);
}

static bool mirror_constraint(Mirror *self, Member member) {
    const PhysicsConstraint *own = member.component;
    const char *fault = spring_fault(own->hertz, own->damping);
    JointSettings settings = {.kind = JOINT_RULE,
                              own->one_sided,
                              true,
                              .frames = {PLACEMENT_ORIGIN, PLACEMENT_ORIGIN},
                              .hertz = (float)own->hertz,
                              (float)own->damping};
    bool is_alive = find_bodies(self, own->a, own->b, settings.bodies, &fault);
    if (fault) return mirror_refuse(self, member.entity, "Constraint", fault);
    // What the game's equation will ask for next is not known, so its bodies stay awake.
    for (int side = 0; side < 2 && is_alive; side++)
        physics_wake(self->physics, settings.bodies[side]);
    return mirror_settings(self, member.entity, &mirror_link(self, member.entity)->rule,
                           is_alive ? &settings : NULL);
}

bool mirror_joints(Mirror *self) {
    return mirror_each(self, self->joint, mirror_joint) &&
           mirror_each(self, self->constraint, mirror_constraint);
}

static bool show_ends(Mirror *self, Member member) {
    uint32_t rule = mirror_link(self, member.entity)->rule;
    for (int side = 0; side < 2 && rule; side++) {
        uint32_t body = physics_joint_settings(self->physics, rule)->bodies[side];
        Entity entity = physics_body_owner(self->physics, body);
        Ref own = world_get(self->world, entity, self->body);
        Ref transform = world_get(self->world, entity, self->binding->transform);
        BodyState state = physics_body_meanwhile(self->physics, body);
        if (own && transform)
            mirror_write_body(self,
                              (Member){entity, space_at(self->vm->space, own),
                                       space_at(self->vm->space, transform)},
                              &state);
    }
    return true;
}

bool mirror_show_constrained(Mirror *self) {
    return mirror_each(self, self->constraint, show_ends);
}

static bool mirror_rule(Mirror *self, Member member) {
    const PhysicsConstraint *own = member.component;
    uint32_t rule = mirror_link(self, member.entity)->rule;
    bool is_sound = is_within(own->error, -FORM_FURTHEST, FORM_FURTHEST);
    for (const Vector3 *gradient = &own->linear_a; gradient <= &own->angular_b; gradient++)
        is_sound &= is_bounded(*gradient, FORM_FURTHEST);
    if (!is_sound)
        return mirror_refuse(self, member.entity, "Constraint",
                             "has an Error or a gradient that is not a number, or is over 1e6");
    if (rule)
        physics_set_rule(
            self->physics, rule,
            &(JointRule){{{float3_narrow(own->linear_a), float3_narrow(own->angular_a)},
                          {float3_narrow(own->linear_b), float3_narrow(own->angular_b)}},
                         (float)own->error});
    return true;
}

bool mirror_rules(Mirror *self) { return mirror_each(self, self->constraint, mirror_rule); }

static bool read_joint(Mirror *self, Member member) {
    PhysicsJoint *own = member.component;
    JointReading reading =
        physics_read_joint(self->physics, mirror_link(self, member.entity)->joint);
    own->value = reading.value, own->force = reading.force;
    return true;
}

static bool read_constraint(Mirror *self, Member member) {
    ((PhysicsConstraint *)member.component)->force =
        physics_read_joint(self->physics, mirror_link(self, member.entity)->rule).force;
    return true;
}

bool mirror_joint_results(Mirror *self) {
    return mirror_each(self, self->joint, read_joint) &&
           mirror_each(self, self->constraint, read_constraint);
}
