// A Physics in a heap of its own, with short ways to fill it, for tests and benchmarks.
#pragma once

#include "physics/algebra.h"
#include "physics/physics.h"

typedef struct Yard {
    Heap *heap;
    Physics *physics;
    PhysicsStep step;
    uint64_t dice;
    PhysicsState *state;
    ShapeSettings surface; // for the shapes that are added next
    BodySettings manner;   // likewise for dynamic bodies
    Ref solid;
} Yard;

static const ReflectType yard_word = {REFLECT_UINT, "uint32", 4, 4, .number = HEAP_FIRST_OWN_TYPE};
static const ReflectType *const yard_types[] = {&heap_byte_type, &heap_map_type, &yard_word};

static inline Ref yard_allocate(Yard *yard, const void *data, size_t size) {
    Ref ref = heap_allocate(yard->heap, yard_word.number, (size + 3) / 4);
    memcpy(space_at(heap_space(yard->heap), ref), data, size);
    heap_hold(yard->heap, ref);
    return ref;
}

// The heap never collects, so its words may hold references.
static inline Yard yard_open(uint32_t threads, uint32_t lanes) {
    Error error;
    Yard yard = {heap_create(&(HeapDesc){yard_types, COUNT_OF(yard_types)}, &error),
                 .step = {1.0f / 120, 4, {0, -9.81f}}, .dice = 1,
                 .surface = {.at = {.rotation = {.w = 1}}, 1, ~0u, 0.6f, 0, 1},
                 .manner = {.gravity_scale = 1}};
    heap_pause(yard.heap);
    Ref state = yard_allocate(&yard, &(PhysicsState){0}, sizeof(PhysicsState));
    yard.state = space_at(heap_space(yard.heap), state);
    yard.physics = physics_create(
        &(PhysicsDesc){yard.heap, state, yard_word.number, yard_word.number, threads, lanes});
    physics_open(yard.physics);
    return yard;
}

static inline void yard_close(Yard *yard) {
    physics_free(yard->physics);
    heap_destroy(yard->heap);
}

static inline float yard_random(Yard *yard, float low, float high) {
    yard->dice = yard->dice * 6364136223846793005u + 1442695040888963407u;
    return low + (high - low) * (float)(yard->dice >> 40) / (1 << 24);
}

static inline Float3 yard_point(Yard *yard, float reach) {
    float x = yard_random(yard, -reach, reach), y = yard_random(yard, -reach, reach);
    return (Float3){x, y, yard_random(yard, -reach, reach)};
}

static inline Placement yard_anywhere(Yard *yard, float reach) {
    Float3 position = yard_point(yard, reach), axis = yard_point(yard, 1);
    return (Placement){position, normalized((Rotation){axis, yard_random(yard, -1, 1)})};
}

static inline Placement at_point(float x, float y, float z) {
    return (Placement){{x, y, z}, ROTATION_NONE};
}
static inline Form box_of(float x, float y, float z) {
    return (Form){SCENE_SHAPE_BOX, {x / 2, y / 2, z / 2}};
}
static inline Form ball_of(float radius) { return (Form){SCENE_SHAPE_SPHERE, {radius}}; }
static inline Form capsule_of(float radius, float half) {
    return (Form){SCENE_SHAPE_CAPSULE, {radius, half}};
}

// Makes a hull or a mesh, which is the one that the next shapes of those kinds use.
static inline Form yard_cook(Yard *yard, SceneShapeKind kind, const Float3 *points,
                             uint32_t count) {
    Buffer cooked = {0};
    const char *fault = kind == SCENE_SHAPE_HULL ? form_cook_hull(points, count, &cooked)
                                                 : form_cook_mesh(points, count / 3, &cooked);
    assert(!fault);
    SceneSolid solid = {.cooked = {yard_allocate(yard, cooked.data, cooked.size)}};
    buffer_free(&cooked);
    yard->solid = yard_allocate(yard, &solid, sizeof solid);
    Form form = {kind, all(1)};
    form_attach(&form, heap_space(yard->heap), yard->solid);
    return form;
}

// Returns the body. While none is removed, that is its shape's number too, and it is their owner.
static inline uint32_t yard_add(Yard *yard, BodyKind kind, Form form, Placement at) {
    BodySettings manner = yard->manner;
    manner.kind = (uint8_t)kind;
    ShapeSettings settings = yard->surface;
    settings.body = physics_add_body(yard->physics, 0, &manner, at);
    settings.kind = form.kind, settings.size = form.size;
    physics_add_shape(yard->physics, settings.body, &settings, form.data ? yard->solid : 0);
    return settings.body;
}

static inline uint32_t yard_floor(Yard *yard) {
    return yard_add(yard, BODY_STATIC, box_of(400, 2, 400), at_point(0, -1, 0));
}

static inline void yard_run(Yard *yard, double seconds) {
    for (int steps = (int)(seconds / yard->step.dt + 0.5); steps > 0; steps--) {
        physics_forget_touches(yard->physics);
        physics_begin_step(yard->physics, yard->step);
        for (uint32_t substep = 0; substep < yard->step.substeps; substep++)
            physics_substep(yard->physics);
        physics_end_step(yard->physics);
    }
}

static inline BodyState yard_state(const Yard *yard, uint32_t body) {
    return *physics_body_state(yard->physics, body);
}

// One box deep. Returns the top one.
static inline uint32_t yard_pyramid(Yard *yard, int rows) {
    uint32_t top = 0;
    for (int row = 0; row < rows; row++)
        for (int i = 0; i < rows - row; i++)
            top = yard_add(
                yard, BODY_DYNAMIC, box_of(1, 1, 1),
                at_point(1.05f * ((float)i - (float)(rows - row - 1) / 2), (float)row + 0.5f, 0));
    return top;
}

static inline uint64_t yard_hash(const Yard *yard) {
    uint64_t hash = 0;
    for (const Slice *array = yard->state->arrays; array < yard->state->arrays + PHYSICS_ARRAYS;
         array++)
        hash = hash_mix(hash + hash_bytes(space_at(heap_space(yard->heap), array->data),
                                          (size_t)array->count * 4));
    return hash;
}
