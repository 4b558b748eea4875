// A Physics' life, and its growing arrays in the heap.
#include "physics/state.h"

Physics *physics_create(const PhysicsDesc *desc) {
    Physics *physics = memory_allocate(sizeof *physics);
    physics->desc = *desc;
    physics->space = heap_space(desc->heap);
    physics->state = space_at(physics->space, desc->state);
    physics->solver = solver_create(desc->most_lanes);
    return physics;
}

void physics_free(Physics *physics) {
    if (!physics) return;
    workers_destroy(physics->workers);
    solver_free(physics->solver);
    ARRAY_FREE(physics->tree_parts);
    ARRAY_FREE(physics->awake);
    ARRAY_FREE(physics->active);
    ARRAY_FREE(physics->islands);
    ARRAY_FREE(physics->changes);
    memory_free(physics);
}

static bool lengthen(Physics *physics, Slice *slice, uint32_t type, size_t words) {
    if (words <= slice->count) return true;
    if (words > slice->capacity) {
        size_t capacity = words + words / 2 + 16;
        Ref data = heap_allocate(physics->desc.heap, type, capacity);
        if (!data) {
            physics->is_full = true;
            return false;
        }
        memcpy(space_at(physics->space, data), space_at(physics->space, slice->data),
               (size_t)slice->count * 4);
        slice->data = data, slice->capacity = (uint32_t)capacity;
        heap_touch(physics->desc.heap, physics->desc.state, sizeof(PhysicsState));
    }
    memset((uint32_t *)space_at(physics->space, slice->data) + slice->count, 0,
           (words - slice->count) * 4);
    slice->count = (uint32_t)words;
    return true;
}

bool storage_lengthen(Physics *physics, StateArray array, size_t bytes) {
    return lengthen(physics, &physics->state->arrays[array], physics->desc.word_type,
                    (bytes + 3) / 4);
}

bool storage_hold_solid(Physics *physics, uint32_t shape, SceneSolidRef solid) {
    Slice *solids = &physics->state->solids;
    if (!lengthen(physics, solids, physics->desc.solid_type, shape + 1)) return false;
    *solid_at(physics, shape) = solid;
    heap_touch(physics->desc.heap, solids->data + shape * 4, 4);
    return true;
}

void physics_open(Physics *physics) {
    physics->is_full = false;
    if (LIKELY(physics->state->arrays[ARRAY_HEADER].count &&
               header_of(physics)->layout == STATE_LAYOUT))
        return;
    static const size_t first_sizes[] = {
        [ARRAY_HEADER] = sizeof(Header),       [ARRAY_BODIES] = sizeof(Body),
        [ARRAY_SHAPES] = sizeof(Shape),        [ARRAY_CONTACTS] = sizeof(Contact),
        [ARRAY_JOINTS] = sizeof(Joint),        [ARRAY_AWAKE] = 4,
        [ARRAY_STILL_TREE] = sizeof(TreeNode), [ARRAY_MOVING_TREE] = sizeof(TreeNode)};
    *physics->state = (PhysicsState){0};
    for (StateArray array = 0; array < COUNT_OF(first_sizes); array++)
        if (!storage_lengthen(physics, array, first_sizes[array])) return;
    header_of(physics)->layout = STATE_LAYOUT;
    body_at(physics, 0)->settings.kind = BODY_STATIC;
    body_place(body_at(physics, 0), PLACEMENT_ORIGIN);
}

bool physics_is_full(const Physics *physics) { return physics->is_full; }

PhysicsLink *physics_link(Physics *physics, uint32_t index) {
    if (UNLIKELY(index >= ITEM_COUNT(physics, PhysicsLink, ARRAY_LINKS)) &&
        !storage_lengthen(physics, ARRAY_LINKS, ((size_t)index + 1) * sizeof(PhysicsLink)))
        return NULL;
    return ITEMS(physics, PhysicsLink, ARRAY_LINKS) + index;
}

// A free item is zero but for its last word.
static uint32_t *last_word(const Physics *physics, StateArray pool, size_t size, uint32_t item) {
    return ITEMS(physics, uint32_t, pool) + (item + 1) * (size / 4) - 1;
}

uint32_t pool_take(Physics *physics, StateArray pool, size_t size) {
    uint32_t item = header_of(physics)->unused[pool];
    if (item) {
        header_of(physics)->unused[pool] = *last_word(physics, pool, size, item);
        *last_word(physics, pool, size, item) = 0;
        return item;
    }
    item = physics->state->arrays[pool].count / (uint32_t)(size / 4);
    return storage_lengthen(physics, pool, (item + 1) * size) ? item : 0;
}

void pool_give(Physics *physics, StateArray pool, size_t size, uint32_t item) {
    memset(ITEMS(physics, char, pool) + item * size, 0, size);
    *last_word(physics, pool, size, item) = header_of(physics)->unused[pool];
    header_of(physics)->unused[pool] = item;
}

void bits_list(const Physics *physics, StateArray array, Numbers *list) {
    uint32_t words = physics->state->arrays[array].count;
    ARRAY_RESERVE(*list, (size_t)words * 32);
    list->count = 0;
    for (uint32_t i = 0; i < words; i++)
        for (uint32_t bits = ITEMS(physics, uint32_t, array)[i]; bits; bits &= bits - 1)
            list->items[list->count++] = i * 32 + (uint32_t)__builtin_ctz(bits);
}

static Links *links_of(const Physics *physics, StateArray pool, uint32_t item) {
    return pool == ARRAY_JOINTS ? &joint_at(physics, item)->links
                                : &contact_at(physics, item)->links;
}

static uint32_t *first_link(const Physics *physics, StateArray pool, uint32_t body) {
    return pool == ARRAY_JOINTS ? &body_at(physics, body)->first_joint
                                : &body_at(physics, body)->first_contact;
}

void links_insert(Physics *physics, StateArray pool, uint32_t item, const uint32_t bodies[2]) {
    for (uint32_t side = 0; side < 2; side++) {
        uint32_t *first = first_link(physics, pool, bodies[side]);
        links_of(physics, pool, item)->next[side] = *first;
        if (*first) links_of(physics, pool, *first / 2)->previous[*first % 2] = 2 * item + side;
        *first = 2 * item + side;
    }
}

void links_remove(Physics *physics, StateArray pool, uint32_t item, const uint32_t bodies[2]) {
    const Links *links = links_of(physics, pool, item);
    for (uint32_t side = 0; side < 2; side++) {
        uint32_t next = links->next[side], previous = links->previous[side];
        if (next) links_of(physics, pool, next / 2)->previous[next % 2] = previous;
        if (previous)
            links_of(physics, pool, previous / 2)->next[previous % 2] = next;
        else
            *first_link(physics, pool, bodies[side]) = next;
    }
}

typedef struct Share {
    RangeJob *job;
    void *context;
    uint32_t count, grain;
} Share;

static void do_share(void *context, uint32_t item, uint32_t worker) {
    (void)worker;
    const Share *share = context;
    share->job(share->context, item * share->grain, MIN((item + 1) * share->grain, share->count));
}

void share_out(Physics *physics, uint32_t count, uint32_t grain, RangeJob *job, void *context) {
    bool is_worth_it = count >= 3 * grain;
    if (is_worth_it && !physics->has_workers) {
        // More than this only wait for memory.
        uint32_t threads = physics->desc.threads;
        physics->workers = workers_create(threads ? threads : MIN(workers_available(), 8));
        physics->has_workers = true;
    }
    if (is_worth_it && physics->workers)
        workers_run(physics->workers, (count + grain - 1) / grain, do_share,
                    &(Share){job, context, count, grain});
    else if (count)
        job(context, 0, count);
}
