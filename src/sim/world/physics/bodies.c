// Mirrors Bodies, Characters and Colliders.
#include "base/real.h"
#include "sim/world/physics/mirror.h"
#include "sim/world/physics/stamp.h"

#define MOST_MASS 1e12
#define LEAST_MASS 1e-9
#define FASTEST_STEERING 200.0 // metres a second. A kinematic body that is moved further jumps

static Quaternion unit_rotation(Quaternion q) {
    if (q.x == 0 && q.y == 0 && q.z == 0) return QUATERNION_IDENTITY;
    // A NaN stays one, to be refused.
    return fabs(quaternion_dot(q, q) - 1) > 1e-6 ? quaternion_normalize(q) : q;
}

static WorldGlobal local_pose(const WorldTransform *transform) {
    if (!transform) return (WorldGlobal){.rotation.w = 1, .scale = {1, 1, 1}};
    SceneScaling scale = transform->scale;
    reflect_SceneScaling.settle(&scale, NULL);
    return (WorldGlobal){
        transform->position, unit_rotation(transform->rotation), {scale.x, scale.y, scale.z}};
}

static void *component_of(const Mirror *self, Entity entity, const ReflectType *type) {
    Ref ref = world_get(self->world, entity, type);
    return ref ? space_at(self->vm->space, ref) : NULL;
}

static WorldGlobal pose_of(const Mirror *self, Member member, Entity parent) {
    WorldGlobal local = local_pose(member.transform);
    if (!parent) return local;
    WorldGlobal above = world_locate(self->world, parent);
    return world_compose(&above, local);
}

static bool is_sound(Vector3 position, Quaternion rotation) {
    return is_bounded(position, FORM_FURTHEST) && isfinite(quaternion_dot(rotation, rotation));
}

// Whether the game has left it where the last step put it, but for rounding.
static bool is_at(const WorldGlobal *pose, Placement at) {
    Placement own = placement_narrow(pose->position, pose->rotation);
    Float3 shift = float3_subtract(own.position, at.position);
    float sign =
        float3_dot(own.rotation.v, at.rotation.v) + own.rotation.w * at.rotation.w < 0 ? -1 : 1;
    Float3 turn = float3_subtract(float3_scale(own.rotation.v, sign), at.rotation.v);
    float w = own.rotation.w * sign - at.rotation.w;
    return float3_dot(shift, shift) <= 1e-11f + 1e-13f * float3_dot(at.position, at.position) &&
           float3_dot(turn, turn) + w * w < 1e-11f;
}

// Makes or moves the entity's body, and returns it; 0 after a panic.
static uint32_t place(Mirror *self, Member member, const WorldGlobal *pose,
                      const BodySettings *settings, bool *is_steered) {
    uint32_t body = mirror_link(self, member.entity)->body;
    if (body) physics_set_body(self->physics, body, settings);
    const BodyState *state = physics_body_state(self->physics, body);
    if (LIKELY(body && is_at(pose, state->at))) return body;
    if (!is_sound(pose->position, pose->rotation))
        return mirror_refuse(self, member.entity, "Transform",
                             "is not a number, or is over 1e6 away");
    Placement at = placement_narrow(pose->position, quaternion_normalize(pose->rotation));
    if (!body) {
        body = physics_add_body(self->physics, member.entity, settings, at);
        return (mirror_link(self, member.entity)->body = body) ? body : vm_out_of_memory(self->vm);
    }
    float distance = float3_length(float3_subtract(at.position, state->at.position));
    if (is_steered && self->dt == 0) return body;
    if (is_steered && (*is_steered = distance <= FASTEST_STEERING * self->dt))
        physics_steer(self->physics, body, at, self->dt);
    else
        physics_teleport(self->physics, body, at);
    return body;
}

static bool apply_pushes(Mirror *self, Member member) {
    PhysicsBody *own = member.component;
    if (LIKELY(!own->is_pushed)) return true;
    uint32_t body = mirror_link(self, member.entity)->body;
    Vector3 center = float3_widen(physics_center(self->physics, body));
    for (PhysicsPush *push = &own->force; push <= &own->impulse; push++) {
        Vector3 linear = vector_add(push->central, push->aside);
        Vector3 angular = vector_subtract(push->moment, vector_cross(center, push->aside));
        if (!is_bounded(linear, 1e15) || !is_bounded(angular, 1e15))
            return mirror_refuse(
                self, member.entity, "Body",
                "was given a force or an impulse that is not a number, or is over 1e15");
        if (vector_length(linear) + vector_length(angular) > 0)
            (push == &own->force ? physics_apply_force : physics_apply_impulse)(
                self->physics, body, (Wrench){float3_narrow(linear), float3_narrow(angular)});
        *push = (PhysicsPush){0};
    }
    own->is_pushed = false;
    return true;
}

static bool is_mass(double mass) { return mass == 0 || is_within(mass, LEAST_MASS, MOST_MASS); }

static const char bad_mass[] = "has a Mass that is not from 1e-9 to 1e12";

static const char *body_fault(const PhysicsBody *own) {
    if (own->kind > PHYSICS_STATIC) return "is of no known Kind";
    if (!is_mass(own->mass)) return bad_mass;
    if (!is_within(own->damping, 0, 1e6) || !is_within(own->spin_damping, 0, 1e6))
        return "has a damping that is not from 0 to 1e6";
    if (!is_within(own->gravity_scale.value, -1e6, 1e6))
        return "has a GravityScale that is not a number";
    if (!is_bounded(own->velocity, 1e15) || !is_bounded(own->spin, 1e15))
        return "has a Velocity or a Spin that is not a number";
    return NULL;
}

static bool mirror_body(Mirror *self, Member member) {
    PhysicsBody *own = member.component;
    Entity parent = world_parent(self->world, member.entity);
    PhysicsLink *link = mirror_link(self, member.entity);
    bool is_still = own->asleep && link->body && member.transform && !parent && !own->is_steered &&
                    self->dt > 0;
    if (stamp_is_same(link->body_stamp, is_still ? body_stamp(own, member.transform) : 0))
        return true;
    if (!link->body || physics_body_settings(self->physics, link->body)->kind != own->kind)
        memset(link->shape_stamp, 0, sizeof link->shape_stamp);
    const char *fault = member.transform ? body_fault(own) : "has lost its Transform";
    if (UNLIKELY(fault)) return mirror_refuse(self, member.entity, "Body", fault);
    BodySettings settings = {own->kind,
                             own->lock & 63,
                             own->bullet,
                             own->never_sleeps,
                             (float)own->mass,
                             (float)own->damping,
                             (float)own->spin_damping,
                             (float)amount_or(own->gravity_scale, 1)};
    WorldGlobal pose = pose_of(self, member, parent);
    bool is_steered = false;
    uint32_t body =
        place(self, member, &pose, &settings, own->kind == PHYSICS_KINEMATIC ? &is_steered : NULL);
    if (!body) return false;
    if (own->is_steered != is_steered) own->is_steered = is_steered;
    Float3 motion[2] = {float3_narrow(own->velocity), float3_narrow(own->spin)};
    if (!is_steered &&
        memcmp(motion, &physics_body_state(self->physics, body)->velocity, sizeof motion) != 0)
        physics_set_velocity(self->physics, body, motion[0], motion[1]);
    return true;
}

static bool mirror_character(Mirror *self, Member member) {
    const PhysicsCharacter *own = member.component;
    const char *fault = NULL;
    if (!is_bounded(own->velocity, 1e15) || !is_bounded(own->up, 1e15) ||
        !is_within(own->gravity_scale.value, -1e6, 1e6))
        fault = "has a Velocity, an Up or a GravityScale that is not a number";
    if (!is_within(own->max_slope, 0, 1.55))
        fault = "has a MaxSlope that is not from 0 to 1.55 radians";
    if (!is_within(own->step_height.value, 0, 1e3) || !is_within(own->strength.value, 0, 1e15))
        fault = "has a StepHeight or a Strength that is negative or not a number";
    if (!is_mass(own->mass)) fault = bad_mass;
    if (!member.transform || !world_get(self->world, member.entity, self->collider) ||
        world_get(self->world, member.entity, self->body))
        fault = "needs a Transform and a Collider, and no Body";
    if (fault) return mirror_refuse(self, member.entity, "Character", fault);
    WorldGlobal pose = pose_of(self, member, world_parent(self->world, member.entity));
    return place(self, member, &pose,
                 &(BodySettings){BODY_CHARACTER, own->lock & 7, .mass = (float)own->mass}, NULL);
}

// The body that a Body or a Character gives the entity, or 0.
static uint32_t declared_body(Mirror *self, Entity entity) {
    uint32_t body = mirror_link(self, entity)->body;
    return body && (physics_body_settings(self->physics, body)->kind != BODY_STATIC ||
                    world_get(self->world, entity, self->body))
               ? body
               : 0;
}

// Finds the body that carries a Collider, and its entity's pose within that, with its whole scale.
static uint32_t find_carrier(Mirror *self, Member member, WorldGlobal *within) {
    Entity parent = world_parent(self->world, member.entity), carrier = member.entity;
    uint32_t body = declared_body(self, carrier);
    for (Entity above = parent; !body && above; above = world_parent(self->world, above))
        body = declared_body(self, carrier = above);
    if (!body || carrier == member.entity) {
        WorldGlobal pose = pose_of(self, member, parent);
        *within = (WorldGlobal){.rotation.w = 1, .scale = pose.scale};
        return body ? body : place(self, member, &pose, &(BodySettings){BODY_STATIC}, NULL);
    }
    if (mirror_link(self, member.entity)->body) mirror_drop_body(self, member.entity);
    *within = local_pose(member.transform);
    for (Entity above = parent; above != carrier; above = world_parent(self->world, above)) {
        WorldGlobal local = local_pose(component_of(self, above, self->binding->transform));
        *within = world_compose(&local, *within);
    }
    WorldGlobal scaling = {.rotation.w = 1, .scale = world_locate(self->world, carrier).scale};
    *within = world_compose(&scaling, *within);
    return body;
}

static uint32_t version_of(const Mirror *self, const Form *form) {
    if (form->kind != SCENE_SHAPE_VOXELS) return 0;
    Slice versions = ((const SceneGrid *)form->data)->versions;
    const uint64_t *each = space_at(self->vm->space, versions.data);
    uint64_t version = 0;
    for (uint32_t i = 0; i < versions.count; i++) version = hash_mix(version + each[i]);
    return (uint32_t)version;
}

static const char *collider_fault(const PhysicsCollider *own, Placement at) {
    if (!is_within(own->friction.value, 0, 1e3)) return "has a Friction that is not from 0 to 1000";
    if (!is_within(own->bounce, 0, 1)) return "has a Bounce that is not from 0 to 1";
    if (own->density != 0 && !is_within(own->density, 1e-6, 1e6))
        return "has a Density that is not from 1e-6 to 1e6";
    if (!is_sound(float3_widen(at.position), rotation_widen(at.rotation)))
        return "has a Pos or a Rot that is not a number, or is over 1e6 away";
    return NULL;
}

static bool mirror_collider(Mirror *self, Member member) {
    const PhysicsCollider *own = member.component;
    PhysicsLink *link = mirror_link(self, member.entity);
    bool is_plain = link->shape && link->body && member.transform && !own->shape.solid &&
                    !world_parent(self->world, member.entity);
    if (stamp_is_same(link->shape_stamp, is_plain ? collider_stamp(own, member.transform) : 0))
        return true;
    WorldGlobal within;
    Form form;
    uint32_t body = find_carrier(self, member, &within);
    if (!body) return false;
    Placement at = placement_narrow(within.position, within.rotation);
    if (!is_bounded(own->position, 0) ||
        !is_bounded((Vector3){own->rotation.x, own->rotation.y, own->rotation.z}, 0)) {
        WorldGlobal moved =
            world_compose(&within, (WorldGlobal){own->position, unit_rotation(own->rotation)});
        at = placement_narrow(moved.position, moved.rotation);
    }
    const char *fault = mirror_form(self, &own->shape, within.scale, &form);
    if (!fault) fault = collider_fault(own, at);
    if (!fault && form_has_pieces(&form) &&
        physics_body_settings(self->physics, body)->kind != BODY_STATIC &&
        physics_body_settings(self->physics, body)->kind != BODY_KINEMATIC)
        fault = "is a mesh or voxels, which only a static or kinematic body may have; use a hull";
    if (UNLIKELY(fault)) return mirror_refuse(self, member.entity, "Collider", fault);
    ShapeSettings settings = {body,
                              form.kind,
                              own->sensor,
                              own->one_way,
                              .size = form.size,
                              at,
                              own->layer ? own->layer : 1,
                              own->mask ? own->mask : ~0u,
                              (float)amount_or(own->friction, 0.6),
                              (float)own->bounce,
                              own->density > 0 ? (float)own->density : 1,
                              version_of(self, &form)};
    SceneSolidRef solid = form.kind >= SCENE_SHAPE_HULL ? own->shape.solid : 0;
    link = mirror_link(self, member.entity);
    if (LIKELY(link->shape && physics_shape_settings(self->physics, link->shape)->body == body)) {
        physics_set_shape(self->physics, link->shape, &settings, solid);
        return true;
    }
    if (link->shape) physics_remove_shape(self->physics, link->shape);
    link->shape = physics_add_shape(self->physics, member.entity, &settings, solid);
    return link->shape || vm_out_of_memory(self->vm);
}

// A body is weighed, and pushed, once all its shapes are there.
static bool finish_body(Mirror *self, Member member) {
    const PhysicsBody *own = member.component;
    uint32_t body = mirror_link(self, member.entity)->body;
    if (own->kind == PHYSICS_DYNAMIC && physics_is_awake(self->physics, body)) {
        float mass = physics_mass(self->physics, body);
        if (mass == 0)
            return mirror_refuse(self, member.entity, "Body",
                                 "has no mass: give it a Collider or a Mass");
        if (!is_within(mass, LEAST_MASS / 2, MOST_MASS * 2))
            return mirror_refuse(self, member.entity, "Body", bad_mass);
    }
    return apply_pushes(self, member);
}

bool mirror_bodies(Mirror *self) {
    return mirror_each(self, self->body, mirror_body) &&
           mirror_each(self, self->character, mirror_character) &&
           mirror_each(self, self->collider, mirror_collider) &&
           (self->dt == 0 || mirror_each(self, self->body, finish_body));
}

// Where an entity will be once every body has been written back. Says if a body is moving it.
static WorldGlobal pose_after(Mirror *self, Entity entity, bool *is_carried) {
    WorldGlobal pose = world_locate(self->world, entity);
    for (Entity above = entity; above; above = world_parent(self->world, above)) {
        uint32_t body = declared_body(self, above);
        if (!body || physics_body_settings(self->physics, body)->kind == BODY_STATIC) continue;
        WorldGlobal was = world_locate(self->world, above);
        Placement now = physics_body_state(self->physics, body)->at;
        Quaternion back = {-was.rotation.x, -was.rotation.y, -was.rotation.z, was.rotation.w};
        Quaternion turn =
            quaternion_multiply(quaternion_normalize(rotation_widen(now.rotation)), back);
        pose.position =
            vector_add(float3_widen(now.position),
                       quaternion_rotate(turn, vector_subtract(pose.position, was.position)));
        pose.rotation = quaternion_multiply(turn, pose.rotation);
        *is_carried = true;
        break;
    }
    return pose;
}

static void write_pose(Mirror *self, Member member, Placement at, bool has_moved) {
    Entity parent = world_parent(self->world, member.entity);
    Vector3 position = float3_widen(at.position);
    Quaternion rotation = rotation_widen(at.rotation);
    if (parent) {
        WorldGlobal above = pose_after(self, parent, &has_moved);
        Quaternion back = {-above.rotation.x, -above.rotation.y, -above.rotation.z,
                           above.rotation.w};
        Vector3 offset = quaternion_rotate(back, vector_subtract(position, above.position));
        position =
            (Vector3){offset.x / above.scale.x, offset.y / above.scale.y, offset.z / above.scale.z};
        rotation = quaternion_multiply(back, rotation);
    }
    if (has_moved) member.transform->position = position, member.transform->rotation = rotation;
}

void mirror_write_body(Mirror *self, Member member, const BodyState *state) {
    PhysicsBody *own = member.component;
    if (own->kind == PHYSICS_STATIC || own->is_steered) return;
    if (own->kind == PHYSICS_DYNAMIC || !own->asleep)
        write_pose(self, member, state->at, !own->asleep);
    if (!own->asleep)
        own->velocity = float3_widen(state->velocity), own->spin = float3_widen(state->spin);
}

static bool write_result(Mirror *self, Member member) {
    PhysicsBody *own = member.component;
    uint32_t body = mirror_link(self, member.entity)->body;
    bool is_awake = physics_is_awake(self->physics, body);
    if (!body || !member.transform ||
        (!is_awake && own->asleep && !world_parent(self->world, member.entity)))
        return true;
    if (is_awake) own->asleep = false;
    mirror_write_body(self, member, physics_body_state(self->physics, body));
    if (!is_awake && !own->asleep) own->asleep = true;
    return true;
}

static bool walk(Mirror *self, Member member) {
    PhysicsCharacter *own = member.component;
    PhysicsLink link = *mirror_link(self, member.entity);
    if (!link.shape || !member.transform) return true;
    Walker walker = {
        link.shape,
        float3_narrow(vector_length(own->up) > 0 ? vector_normalize(own->up) : (Vector3){0, 1}),
        self->gravity * (float)amount_or(own->gravity_scale, 1),
        (float)real_cos(own->max_slope > 0 ? own->max_slope : REAL_PI * 50 / 180),
        (float)amount_or(own->step_height, 0.3),
        (float)amount_or(own->strength, 30 * physics_mass(self->physics, link.body)),
        float3_narrow(own->velocity),
        float3_narrow(own->drift),
        world_is_alive(self->world, own->ground) ? mirror_link(self, own->ground)->shape : 0,
        .foothold = float3_narrow(own->foothold),
        float3_narrow(own->foothold_was)};
    physics_walk(self->physics, &walker, self->dt);
    own->velocity = float3_widen(walker.velocity), own->drift = float3_widen(walker.drift);
    own->grounded = walker.ground;
    own->ground = walker.ground ? physics_shape_owner(self->physics, walker.ground) : 0;
    own->ground_normal = float3_widen(walker.ground_normal);
    own->foothold = float3_widen(walker.foothold),
    own->foothold_was = float3_widen(walker.foothold_was);
    write_pose(self, member, physics_body_state(self->physics, link.body)->at, true);
    return true;
}

bool mirror_results(Mirror *self) {
    return mirror_each(self, self->character, walk) && mirror_each(self, self->body, write_result);
}

static void forget(void *context, int64_t owner, uint32_t shape, uint32_t joint) {
    PhysicsLink *link = mirror_link(context, owner);
    if (shape) link->shape = 0;
    if (joint) *(link->joint == joint ? &link->joint : &link->rule) = 0;
}

void mirror_drop_body(Mirror *self, Entity entity) {
    uint32_t body = mirror_link(self, entity)->body;
    if (body) physics_remove_body(self->physics, body, forget, self);
    mirror_link(self, entity)->body = 0;
}

void mirror_drop_collider(Mirror *self, Entity entity) {
    PhysicsLink *link = mirror_link(self, entity);
    if (link->shape) physics_remove_shape(self->physics, link->shape);
    link->shape = 0;
    if (!declared_body(self, entity)) mirror_drop_body(self, entity);
}
