// The heap, its collector and snapshots, and maps, driven from C against plain models.
#include "base/map.h"
#include "harness.h"

typedef struct Link {
    Ref next;
    uint32_t number;
} Link;

enum { TYPE_LINK = HEAP_FIRST_OWN_TYPE, TYPE_POINTER, TYPE_ENTRY };

static const ReflectType word = {.kind = REFLECT_UINT, .name = "uint32", .size = 4, .alignment = 4};
static const ReflectType pointer = {.kind = REFLECT_POINTER, .size = 4, .alignment = 4};
static const ReflectField link_fields[] = {{.name = "next", .type = &pointer},
                                           {.name = "number", .type = &word, .offset = 4}};
static const ReflectType link = {
    .kind = REFLECT_STRUCT, .size = 8, .alignment = 4, .fields = link_fields, .field_count = 2};
static const ReflectType entry = {.kind = REFLECT_STRUCT, .size = 16, .alignment = 4};
static const ReflectType word_map = {.kind = REFLECT_MAP, .key = &word, .element = &word};
static const ReflectType *const types[] = {&heap_byte_type, &heap_map_type, &link, &pointer,
                                           &entry};

static Heap *make_heap(HeapDesc desc) {
    Error error;
    desc.types = types;
    desc.type_count = COUNT_OF(types);
    return heap_create(&desc, &error);
}

static uint32_t roll(uint64_t *seed, uint32_t bound) {
    return (uint32_t)(hash_mix(hash_mix(++*seed)) % bound);
}

// Puts a new link at the head of chain `chain` of a table of pointers.
static void push_link(Heap *heap, Ref table, uint32_t chain, uint32_t number) {
    Ref ref = heap_allocate(heap, TYPE_LINK, 1), head = table + chain * 4;
    Ref *slot = space_at(heap_space(heap), head);
    *(Link *)space_at(heap_space(heap), ref) = (Link){*slot, number};
    *slot = ref;
    heap_touch(heap, head, 4);
}

static uint64_t sum_chains(Heap *heap, Ref table, uint32_t count) {
    Space space = heap_space(heap);
    uint64_t sum = 0;
    for (uint32_t i = 0; i < count; i++)
        for (Ref at = ((Ref *)space_at(space, table))[i]; at;
             at = ((Link *)space_at(space, at))->next)
            sum += ((Link *)space_at(space, at))->number;
    return sum;
}

TEST(young_objects_held_only_by_old_ones_survive) {
    Heap *heap = make_heap((HeapDesc){.torture = true});
    Ref table = heap_allocate(heap, TYPE_POINTER, 5000);
    heap_hold(heap, table);
    uint64_t seed = 1, sum = 0;
    for (uint32_t i = 0; i < 2000; i++) {
        push_link(heap, table, roll(&seed, 5000), i);
        heap_allocate(heap, HEAP_TYPE_BYTE, roll(&seed, 9000));
        sum += i;
    }
    CHECK_INT(sum_chains(heap, table, 5000), sum);
    heap_destroy(heap);
}

TEST(objects_moved_about_during_a_trace_survive_it) {
    enum { CHAINS = 3000 };
    Heap *heap = make_heap((HeapDesc){.torture = true});
    Space space = heap_space(heap);
    Ref table = heap_allocate(heap, TYPE_POINTER, CHAINS), *heads = space_at(space, table);
    heap_hold(heap, table);
    uint64_t seed = 3, sum = 0, live = 0;
    for (uint32_t i = 0; i < 20000; i++) {
        uint32_t from = roll(&seed, CHAINS), to = roll(&seed, CHAINS);
        Ref ref = heads[from];
        Link *moved = space_at(space, ref);
        if (!ref || i % 3 == 0) {
            push_link(heap, table, to, i);
            live++;
            sum += i;
            continue;
        }
        heads[from] = moved->next;
        heap_touch(heap, table + from * 4, 4);
        if (i % 3 == 1) {
            sum -= moved->number;
            live--;
            continue;
        }
        moved->next = heads[to];
        heads[to] = ref;
        heap_touch(heap, ref, 4);
        heap_touch(heap, table + to * 4, 4);
    }
    CHECK_INT(sum_chains(heap, table, CHAINS), sum);
    CHECK(heap_statistics(heap).whole_collections > 20);
    CHECK(heap_statistics(heap).surviving_bytes < 16 * (live + 500) + 16384); // few dead ones
    heap_destroy(heap);
}

TEST(a_reference_inside_or_just_past_an_object_keeps_it) {
    Heap *heap = make_heap((HeapDesc){.torture = true});
    for (uint32_t size = 1; size < 20000; size += size < 300 ? 1 : 61) {
        Ref ref = heap_allocate(heap, HEAP_TYPE_BYTE, size);
        memset(space_at(heap_space(heap), ref), 7, size);
        Handle handle = heap_hold(heap, ref + size);
        heap_collect(heap, true);
        CHECK_INT(heap_object(heap, ref + size).start, ref);
        CHECK_INT(*(uint8_t *)space_at(heap_space(heap), ref + size - 1), 7);
        heap_release(heap, handle);
    }
    heap_destroy(heap);
}

TEST(garbage_is_reused_and_live_data_meets_the_limit) {
    Heap *heap = make_heap((HeapDesc){.limit = 1 << 20});
    for (int i = 0; i < 10000; i++) CHECK(heap_allocate(heap, HEAP_TYPE_BYTE, 3000));
    uint32_t held = 0;
    for (Ref ref; (ref = heap_allocate(heap, HEAP_TYPE_BYTE, 1000)); held++) heap_hold(heap, ref);
    CHECK(held > 900 && held < 1049);
    CHECK(!heap_allocate(heap, TYPE_LINK, UINT64_MAX / 8 + 2));
    heap_destroy(heap);
}

TEST(a_restore_brings_back_objects_and_handles) {
    Heap *heap = make_heap((HeapDesc){.identity = 1}),
         *other = make_heap((HeapDesc){.identity = 2});
    Ref table = heap_allocate(heap, TYPE_POINTER, 100);
    Handle handle = heap_hold(heap, table);
    for (uint32_t i = 0; i < 1000; i++) push_link(heap, table, i % 100, 1);
    Buffer snapshot = {0};
    Error error;
    heap_snapshot(heap, &snapshot);
    for (int round = 0; round < 3; round++) {
        for (uint32_t i = 0; i < 400000; i++) push_link(heap, table, i % 100, 1);
        CHECK_INT(sum_chains(heap, table, 100), 401000);
        heap_release(heap, handle);
        heap_collect(heap, round == 1);
        CHECK(heap_restore(heap, buffer_view(&snapshot), &error));
        CHECK_INT(sum_chains(heap, heap_held(heap, handle), 100), 1000);
    }
    CHECK(!heap_restore(other, buffer_view(&snapshot), &error));
    CHECK_CONTAINS(error.cause, "another version");
    CHECK(!heap_restore(heap, (Text){snapshot.data, snapshot.size - 1}, &error));
    buffer_free(&snapshot);
    heap_destroy(heap);
    heap_destroy(other);
}

TEST(a_map_iterates_in_insertion_order_while_it_changes) {
    enum { KEYS = 300 };
    Heap *heap = make_heap((HeapDesc){0});
    Space space = heap_space(heap);
    MapShape shape = map_shape(&word_map);
    shape.entry_type = TYPE_ENTRY;
    Ref map = map_create(heap, &shape, 0);
    heap_hold(heap, map);
    uint32_t added_at[KEYS] = {0}, clock = 0, seen = 0, end = 0;
    MapCursor cursor = {0};
    ValueFault fault = {0};
    uint64_t seed = 2;
    for (int step = 0; step < 200000; step++) {
        uint32_t key = roll(&seed, KEYS), action = roll(&seed, 20);
        Ref found = map_find(space, &shape, map, &key, &fault);
        CHECK_INT(found ? *(uint32_t *)space_at(space, found) : 0, added_at[key]);
        if (action < 9) {
            if (!added_at[key]) added_at[key] = ++clock;
            *(uint32_t *)space_at(space, map_insert(heap, &shape, map, &key, &fault)) =
                added_at[key];
        } else if (action < 19) {
            map_remove(space, &shape, map, &key, &fault);
            added_at[key] = 0;
        } else {
            uint32_t want = 0;
            for (int i = 0; i < KEYS; i++)
                if (added_at[i] > seen && added_at[i] <= end && (!want || added_at[i] < want))
                    want = added_at[i];
            Ref next = map_next(space, &shape, map, &cursor, end);
            seen = next ? *(uint32_t *)space_at(space, next + shape.value_offset) : 0;
            CHECK_INT(seen, want);
            if (!next) cursor = (MapCursor){0};
            if (!next) end = ((Map *)space_at(space, map))->inserted;
        }
    }
    CHECK(((Map *)space_at(space, map))->capacity <= 1024);
    heap_destroy(heap);
}
