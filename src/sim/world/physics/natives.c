// Package pawl/physics' natives: the step, collisions and queries.
#include <inttypes.h>
#include <stdlib.h>

#include "sim/state/path.h"
#include "sim/world/physics/mirror.h"
#include "sim/world/physics/plugin.h"

enum { MOST_DEBUG_LINES = 100000 };

PhysicsLink *mirror_link(Mirror *self, Entity entity) {
    PhysicsLink *link = physics_link(self->physics, (uint32_t)entity);
    return LIKELY(link) ? link : memset(&self->spare, 0, sizeof self->spare);
}

uint32_t mirror_body_of(Mirror *self, Entity entity) {
    if (!world_is_alive(self->world, entity)) return 0;
    const PhysicsLink *link = mirror_link(self, entity);
    return link->body ? link->body : physics_shape_settings(self->physics, link->shape)->body;
}

bool mirror_refuse(Mirror *self, Entity entity, const char *component, const char *fault) {
    Ref name = world_get(self->world, entity, self->name);
    if (!name)
        return vm_panic(self->vm, "physics: the %s of entity %" PRId64 " %s", component, entity,
                        fault);
    Text text = space_text(self->vm->space, *(const String *)space_at(self->vm->space, name));
    return vm_panic(self->vm, "physics: the %s of \"%.*s\" %s", component, (int)MIN(text.size, 100),
                    text.data, fault);
}

void mirror_free(Mirror *self) {
    if (!self) return;
    physics_free(self->physics);
    survey_free(&self->survey);
    buffer_free(&self->scratch);
    memory_free(self);
}

void physics_plugin_write_results(JsonWriter *writer, const Vm *vm) {
    Place place =
        vm ? state_field(state_variables(vm, true), TEXT("pawl/physics.results")) : (Place){0};
    Space outer = writer->space;
    if (place.type) writer->space = vm->space;
    json_value(writer, &reflect_SceneResults,
               place.type ? space_at(vm->space, place.at) : &(SceneResults){0});
    writer->space = outer;
}

static bool attach(Vm *vm, Slot *slots) {
    Binding *binding = binding_of(vm);
    Mirror *self = binding->mirror = memory_allocate(sizeof *self);
    *self = (Mirror){binding,
                     vm,
                     binding->world,
                     .collider = binding_kind(vm, slots[1]),
                     binding_kind(vm, slots[2]),
                     binding_kind(vm, slots[3]),
                     binding_kind(vm, slots[4]),
                     binding_kind(vm, slots[5]),
                     binding_kind(vm, slots[6]),
                     binding_kind(vm, slots[7]),
                     .routes =
                         ARENA_ARRAY(&binding->arena, NodeRoute, program_type_count(vm->program))};
    const char *threads = getenv("PAWL_THREADS");
    self->physics = physics_create(&(PhysicsDesc){
        vm->heap, slots[0].ref, self->word->number, binding_kind(vm, slots[8])->number,
        threads ? (uint32_t)strtoul(threads, NULL, 10) : 0});
    slots[0].bits = plugins_find(binding->game->plugins, "physics") != NULL;
    return true;
}

// NULL after a panic.
static Mirror *opened(Vm *vm) {
    Mirror *self = mirror_of(vm);
    physics_open(self->physics);
    return !physics_is_full(self->physics) || vm_out_of_memory(vm) ? self : NULL;
}

static bool has_room(const Mirror *self) {
    return !physics_is_full(self->physics) || vm_out_of_memory(self->vm);
}

static bool refresh(Vm *vm, Slot *slots) {
    (void)slots;
    Mirror *self = opened(vm);
    if (self) self->dt = 0;
    return self && mirror_bodies(self) && mirror_joints(self) && has_room(self);
}

static Vector3 vector_in(const Slot *slots) {
    return (Vector3){slots[0].real, slots[1].real, slots[2].real};
}

// func begin(dt float64, substeps int, gravity vec.V3)
static bool begin(Vm *vm, Slot *slots) {
    Vector3 gravity = vector_in(slots + 2);
    if (slots[1].integer < 1 || slots[1].integer > PHYSICS_MOST_SUBSTEPS)
        return vm_panic(vm, "physics: Substeps must be from 1 to %d", PHYSICS_MOST_SUBSTEPS);
    if (!is_bounded(gravity, 1e6))
        return vm_panic(vm, "physics: Gravity is not a number, or is over 1e6");
    Mirror *self = opened(vm);
    if (!self) return false;
    self->dt = (float)slots[0].real, self->gravity = (float)vector_length(gravity);
    if (!mirror_bodies(self) || !mirror_joints(self) || !mirror_rules(self)) return false;
    physics_begin_step(self->physics,
                       (PhysicsStep){self->dt, (uint32_t)slots[1].integer, float3_narrow(gravity)});
    return has_room(self);
}

// func substep(isLast bool)
static bool substep(Vm *vm, Slot *slots) {
    Mirror *self = mirror_of(vm);
    if (!mirror_rules(self)) return false;
    physics_substep(self->physics);
    if (!slots[0].bits) return mirror_show_constrained(self);
    physics_end_step(self->physics);
    return mirror_results(self) && mirror_joint_results(self) && has_room(self);
}

// func forget(e world.Entity, kind any)
static bool forget(Vm *vm, Slot *slots) {
    Mirror *self = opened(vm);
    if (!self) return false;
    const ReflectType *type = binding_kind(vm, slots[1]);
    PhysicsLink *link = mirror_link(self, slots[0].integer);
    uint32_t *joint = type == self->joint ? &link->joint : &link->rule;
    if (type == self->collider) {
        mirror_drop_collider(self, slots[0].integer);
    } else if (type == self->body || type == self->character) {
        mirror_drop_body(self, slots[0].integer);
    } else if (*joint) {
        physics_remove_joint(self->physics, *joint);
        *joint = 0;
    }
    return has_room(self);
}

// Returns the scratch as a slice of a kind.
static bool give_scratch(Mirror *self, Slot *slots, Slot kind) {
    const ReflectType *type = binding_kind(self->vm, kind);
    uint32_t count = (uint32_t)(self->scratch.size / type->size);
    Ref list = count ? vm_new(self->vm, type->number, count) : 0;
    if (count && !list) return false;
    if (count) memcpy(space_at(self->vm->space, list), self->scratch.data, self->scratch.size);
    slots[0].string = (String){list, count};
    slots[1].bits = count;
    return true;
}

static void *add_zeros(Mirror *self, size_t size) {
    return memset(buffer_extend(&self->scratch, size), 0, size);
}

static void add_collision(void *context, const PhysicsTouch *touch) {
    PhysicsCollision *collision = add_zeros(context, sizeof *collision);
    collision->self = touch->owners[0], collision->other = touch->owners[1];
    collision->point = float3_widen(touch->point);
    collision->normal = vector_subtract((Vector3){0}, float3_widen(touch->normal));
    collision->speed = touch->speed, collision->sensor = touch->is_sensor;
}

// func touches(haveEnded bool, kind any) []Collision. The ended ones are asked for last.
static bool touches(Vm *vm, Slot *slots) {
    Mirror *self = mirror_of(vm);
    uint32_t count;
    const PhysicsTouch *touch = physics_touches(self->physics, &count);
    self->scratch.size = 0;
    for (; count > 0; count--, touch++)
        if (touch->has_ended == (bool)slots[0].bits) add_collision(self, touch);
    if (slots[0].bits) physics_forget_touches(self->physics);
    return give_scratch(self, slots, slots[1]);
}

// func touching(e world.Entity, kind any) []Collision
static bool touching(Vm *vm, Slot *slots) {
    Mirror *self = opened(vm);
    if (!self) return false;
    self->scratch.size = 0;
    physics_each_touch(self->physics, mirror_body_of(self, slots[0].integer), add_collision, self);
    return give_scratch(self, slots, slots[1]);
}

// func owner(e world.Entity) (body world.Entity, mass float64)
static bool owner(Vm *vm, Slot *slots) {
    Mirror *self = opened(vm);
    if (!self) return false;
    uint32_t body = mirror_body_of(self, slots[0].integer);
    slots[0].integer = physics_body_owner(self->physics, body);
    slots[1].real = physics_mass(self->physics, body);
    return true;
}

// func deliver(collisions []Collision, haveEnded bool)
static bool deliver(Vm *vm, Slot *slots) {
    Mirror *self = mirror_of(vm);
    if (!vm->program->module_count) return true;
    for (uint32_t i = 0; i < 2 * slots[0].string.size; i++) {
        PhysicsCollision c = ((const PhysicsCollision *)space_at(vm->space, slots[0].ref))[i / 2];
        if (i % 2)
            c = (PhysicsCollision){c.other, c.self,
                                   c.point, vector_subtract((Vector3){0}, c.normal),
                                   c.speed, c.sensor};
        Entity listener = c.self;
        if (!world_get(self->world, listener, self->binding->script))
            listener = physics_body_owner(self->physics, mirror_body_of(self, listener));
        Slot leaves[SCRIPT_MOST_SLOTS] = {0};
        memcpy(leaves, &c, offsetof(PhysicsCollision, sensor));
        leaves[offsetof(PhysicsCollision, sensor) / sizeof(Slot)].bits = c.sensor;
        if (!scripts_collide(vm, listener, slots[2].bits, leaves, sizeof c / sizeof(Slot)))
            return false;
    }
    return true;
}

static void write_hit(const Mirror *self, PhysicsHit hit, PhysicsFound *found) {
    *found = (PhysicsFound){
        physics_shape_owner(self->physics, hit.shape), float3_widen(hit.impact.point),
        vector_add(float3_widen(hit.impact.normal), (Vector3){0}), hit.impact.distance};
}

static void add_hit(void *context, PhysicsHit hit) {
    write_hit(context, hit, add_zeros(context, sizeof(PhysicsFound)));
}

static int compare_hits(const void *a, const void *b) {
    Entity first = ((const PhysicsFound *)a)->entity, second = ((const PhysicsFound *)b)->entity;
    return (first > second) - (first < second);
}

// The layout of physics.question.
typedef struct Question {
    SceneShape shape;
    Vector3 position, direction;
    Quaternion rotation;
    double distance;
    PhysicsSieve sieve;
    PhysicsFound found;
    SceneQueryKind kind;
} Question;

// func ask(q *question, kind any) []Hit. A ray or a sweep leaves its Hit in the question.
static bool ask(Vm *vm, Slot *slots) {
    Mirror *self = opened(vm);
    if (!self) return false;
    Question *q = space_at(vm->space, slots[0].ref);
    if (!is_bounded(q->position, FORM_FURTHEST) || !vector_is_finite(q->direction) ||
        isnan(q->distance))
        return vm_panic(
            vm, "physics: a query has a position, a direction or a distance that is not a number");
    PhysicsFilter filter = {q->sieve.mask ? q->sieve.mask : ~0u,
                            mirror_body_of(self, q->sieve.skip), q->sieve.sensors};
    Sweep sweep = {.from = placement_narrow(q->position, quaternion_normalize(q->rotation)),
                   float3_narrow(vector_normalize(q->direction)),
                   (float)MIN(q->distance, 4 * FORM_FURTHEST)};
    const char *fault = q->kind == SCENE_QUERY_RAY
                            ? NULL
                            : mirror_form(self, &q->shape, (Vector3){1, 1, 1}, &sweep.form);
    if (fault || form_has_pieces(&sweep.form))
        return vm_panic(vm, "physics: a query's shape %s",
                        fault ? fault : "is a mesh or voxels; use a hull");
    self->scratch.size = 0;
    if (q->kind == SCENE_QUERY_OVERLAP)
        physics_overlap(self->physics, &sweep.form, sweep.from, filter, add_hit, self);
    else if (float3_length(sweep.direction) > 0)
        write_hit(self,
                  q->kind == SCENE_QUERY_RAY ? physics_ray(self->physics, sweep.from.position,
                                                           sweep.direction, sweep.distance, filter)
                                             : physics_sweep(self->physics, &sweep, filter),
                  &q->found);
    if (self->scratch.size)
        qsort(self->scratch.data, self->scratch.size / sizeof(PhysicsFound), sizeof(PhysicsFound),
              compare_hits);
    return give_scratch(self, slots, slots[1]);
}

// The layout of physics.line.
typedef struct DebugLine {
    Vector3 from, to;
    int64_t ink;
} DebugLine;

static void add_line(void *context, Float3 from, Float3 to, PhysicsInk ink) {
    Mirror *self = context;
    if (self->scratch.size < MOST_DEBUG_LINES * sizeof(DebugLine))
        buffer_append(&self->scratch, &(DebugLine){float3_widen(from), float3_widen(to), ink},
                      sizeof(DebugLine));
}

// func lines(kind any) []line
static bool lines(Vm *vm, Slot *slots) {
    Mirror *self = opened(vm);
    if (!self) return false;
    self->scratch.size = 0;
    physics_outline(self->physics, add_line, self);
    return give_scratch(self, slots, slots[0]);
}

#define NATIVE(name) \
    { "pawl/physics." #name, name }
const Native physics_natives[] = {NATIVE(attach),
                                  NATIVE(refresh),
                                  NATIVE(begin),
                                  NATIVE(substep),
                                  NATIVE(forget),
                                  NATIVE(touches),
                                  NATIVE(touching),
                                  NATIVE(owner),
                                  NATIVE(deliver),
                                  NATIVE(ask),
                                  NATIVE(lines),
                                  {"pawl/physics.answer", mirror_answer},
                                  {0}};
