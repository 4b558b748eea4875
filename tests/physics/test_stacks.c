// Many bodies together: standing, sleeping, and giving the same bits.
#include "harness.h"
#include "yard.h"

static void check_stands(Yard *yard, uint32_t top, double most_drift) {
    Float3 start = yard_state(yard, top).at.position;
    yard_run(yard, 60);
    CHECK_NEAR(length(minus(yard_state(yard, top).at.position, start)), 0, most_drift);
    CHECK_NEAR(length(yard_state(yard, top).velocity), 0, 0.01);
    yard_close(yard);
}

TEST(a_tower_of_twenty_stands_awake_for_a_minute) {
    Yard yard = yard_open(1, 0);
    yard.manner.never_sleeps = true;
    uint32_t top = yard_floor(&yard);
    for (int i = 0; i < 20; i++) {
        Float3 error = yard_point(&yard, 0.02f);
        top = yard_add(&yard, BODY_DYNAMIC, box_of(1, 1, 1),
                       (Placement){{error.x, (float)i + 0.5f, error.z},
                                   turned(ROTATION_NONE, (Float3){0, error.y})});
    }
    check_stands(&yard, top, 0.03);
}

TEST(a_pyramid_of_twenty_rows_stands_awake_for_a_minute) {
    Yard yard = yard_open(1, 0);
    yard.manner.never_sleeps = true;
    yard_floor(&yard);
    check_stands(&yard, yard_pyramid(&yard, 20), 0.01);
}

TEST(islands_sleep_and_wake_on_their_own) {
    Yard yard = yard_open(1, 0);
    yard_floor(&yard);
    uint32_t top = yard_pyramid(&yard, 4),
             apart = yard_add(&yard, BODY_DYNAMIC, box_of(1, 1, 1), at_point(9, 0.5f, 0));
    uint32_t rider = yard_add(&yard, BODY_DYNAMIC, ball_of(0.5f), at_point(9, 1.5f, 0));
    yard_run(&yard, 1.5);
    for (uint32_t body = 2; body <= rider; body++) CHECK(!physics_is_awake(yard.physics, body));
    physics_apply_impulse(yard.physics, top, (Wrench){{0.1f}});
    CHECK(physics_is_awake(yard.physics, 2) && !physics_is_awake(yard.physics, apart));
    physics_remove_body(yard.physics, apart, NULL, NULL);
    yard_run(&yard, 2);
    CHECK_NEAR(yard_state(&yard, rider).at.position.y, 0.5, 0.005);
    CHECK(!physics_is_awake(yard.physics, top));
    yard_close(&yard);
}

static void fill_heap(Yard *yard, int count) {
    Float3 points[12];
    for (size_t i = 0; i < COUNT_OF(points); i++) points[i] = yard_point(yard, 0.5f);
    const Form forms[] = {box_of(0.9f, 0.5f, 0.7f), ball_of(0.4f), capsule_of(0.25f, 0.25f),
                          yard_cook(yard, SCENE_SHAPE_HULL, points, COUNT_OF(points))};
    for (int i = 0; i < count; i++) {
        Placement at = yard_anywhere(yard, 0.05f);
        int column = i % 30, row = i / 30 % 30, level = i / 900;
        at.position = plus(at.position, (Float3){(float)column * 0.95f, 0.7f + (float)level,
                                                 (float)row * 0.95f + 2});
        yard->surface.bounce = i % 7 ? 0 : 0.4f;
        yard_add(yard, BODY_DYNAMIC, forms[(i + level) % 4], at);
    }
}

static uint64_t hash_of_collapse(uint32_t threads, uint32_t lanes, bool is_restored) {
    Yard yard = yard_open(threads, lanes);
    yard_floor(&yard);
    yard_pyramid(&yard, 10);
    fill_heap(&yard, 1800);
    // This touches more bodies than there are colours.
    yard_add(&yard, BODY_DYNAMIC, box_of(12, 0.2f, 12), at_point(12, 2.2f, 12));
    physics_set_velocity(yard.physics,
                         yard_add(&yard, BODY_DYNAMIC, ball_of(1.5f), at_point(0, 2, -4)),
                         (Float3){0, 0, 40}, all(0));
    yard_run(&yard, 0.2);
    if (is_restored) {
        Buffer snapshot = {0};
        heap_snapshot(yard.heap, &snapshot);
        physics_remove_body(yard.physics, 7, NULL, NULL);
        yard_run(&yard, 0.1);
        CHECK(heap_restore(yard.heap, buffer_view(&snapshot), &(Error){0}));
        buffer_free(&snapshot);
    }
    yard_run(&yard, 0.3);
    uint64_t hash = yard_hash(&yard);
    yard_close(&yard);
    return hash;
}

TEST(a_collapse_has_one_hash_with_any_threads_lanes_or_restore) {
    uint64_t hash = hash_of_collapse(1, 1, false);
    CHECK(hash_of_collapse(2, 4, true) == hash);
    CHECK(hash_of_collapse(5, 8, true) == hash);
    CHECK_INT(hash, -2801216424239702245); // on every target
}

static Form add_terrain(Yard *yard, bool is_voxels) {
    enum { SIDE = 24 };
    if (!is_voxels) {
        static const int corners[6][2] = {{0, 0}, {0, 1}, {1, 0}, {1, 0}, {0, 1}, {1, 1}};
        Float3 points[6 * SIDE * SIDE];
        for (int i = 0; i < 6 * SIDE * SIDE; i++) {
            int x = i / 6 % SIDE + corners[i % 6][0], z = i / 6 / SIDE + corners[i % 6][1];
            points[i] = (Float3){(float)x, 1, (float)z};
        }
        return yard_cook(yard, SCENE_SHAPE_MESH, points, COUNT_OF(points));
    }
    uint16_t cells[SIDE * SIDE];
    memset(cells, 1, sizeof cells);
    SceneGrid grid = {.cells = {yard_allocate(yard, cells, sizeof cells)}, .width = SIDE, 1, SIDE};
    yard->solid = yard_allocate(
        yard, &(SceneSolid){.voxels = yard_allocate(yard, &grid, sizeof grid)}, sizeof(SceneSolid));
    Form form = {SCENE_SHAPE_VOXELS, all(1)};
    form_attach(&form, heap_space(yard->heap), yard->solid);
    return form;
}

TEST(nothing_catches_on_the_seams_of_a_mesh_or_of_voxels) {
    const Form forms[] = {box_of(0.8f, 0.6f, 1.3f), ball_of(0.3f), capsule_of(0.3f, 0.01f)};
    for (int i = 0; i < 6; i++) {
        Yard yard = yard_open(1, 0);
        yard.surface.friction = 0;
        yard_add(&yard, BODY_STATIC, add_terrain(&yard, i % 2), PLACEMENT_ORIGIN);
        uint32_t body = yard_add(&yard, BODY_DYNAMIC, forms[i / 2], at_point(2, 1.31f, 2)),
                 touches = 0, count;
        physics_set_velocity(yard.physics, body, (Float3){8, 0, 3}, all(0));
        for (int step = 0; step < 240; step++, touches += count) {
            yard_run(&yard, yard.step.dt);
            physics_touches(yard.physics, &count);
        }
        CHECK_NEAR(length(minus(yard_state(&yard, body).at.position, (Float3){18, 1.3f, 8})), 0,
                   0.02);
        CHECK_INT(touches, 1);
        yard_close(&yard);
    }
}

TEST(every_kind_of_shape_comes_to_rest_on_every_kind_of_ground) {
    for (int ground = 0; ground < 3; ground++) {
        Yard yard = yard_open(1, 0);
        if (ground < 2)
            yard_add(&yard, BODY_STATIC, add_terrain(&yard, ground), at_point(-12, -1, -12));
        if (ground == 2) yard_floor(&yard);
        Float3 points[40];
        for (size_t i = 0; i < COUNT_OF(points); i++) points[i] = yard_point(&yard, 0.4f);
        const Form forms[] = {box_of(0.9f, 0.5f, 0.7f), ball_of(0.4f), capsule_of(0.25f, 0.25f),
                              yard_cook(&yard, SCENE_SHAPE_HULL, points, COUNT_OF(points))};
        yard.manner.spin_damping = 3, yard.manner.damping = 1;
        for (int i = 0; i < 40; i++) {
            Placement at = yard_anywhere(&yard, 0.6f);
            at.position.y = 1 + 0.3f * (float)i, at.position.x += (float)(i % 5) * 1.5f;
            yard_add(&yard, BODY_DYNAMIC, forms[i % 4], at);
        }
        yard_run(&yard, 40);
        for (uint32_t body = 2; body < 42; body++) {
            CHECK(yard_state(&yard, body).at.position.y > 0.2);
            CHECK(!physics_is_awake(yard.physics, body));
        }
        yard_close(&yard);
    }
}

TEST(a_fast_body_loses_no_ground_to_seams) {
    for (int i = 0; i < 4; i++) {
        Yard yard = yard_open(1, 0);
        yard.surface.friction = 0;
        yard_add(&yard, BODY_STATIC, add_terrain(&yard, i % 2), PLACEMENT_ORIGIN);
        uint32_t body =
            yard_add(&yard, BODY_DYNAMIC, i < 2 ? ball_of(0.2f) : box_of(0.4f, 0.4f, 0.4f),
                     at_point(2, 1.2f, 2.3f));
        physics_set_velocity(yard.physics, body, (Float3){40, 0, 12}, all(0));
        yard_run(&yard, 0.5);
        CHECK_NEAR(length(minus(yard_state(&yard, body).at.position, (Float3){22, 1.2f, 8.3f})), 0,
                   0.02);
        yard_close(&yard);
    }
}

TEST(a_body_goes_up_through_a_one_way_floor_and_lands_on_it) {
    for (int speed = 8; speed <= 64; speed *= 8) {
        Yard yard = yard_open(1, 0);
        uint32_t body = yard_add(&yard, BODY_DYNAMIC, box_of(0.5f, 0.5f, 0.5f), PLACEMENT_ORIGIN);
        yard.surface.is_one_way = true;
        yard_add(&yard, BODY_STATIC, box_of(9, 0.2f, 9), at_point(0, 2, 0));
        physics_set_velocity(yard.physics, body, (Float3){0, (float)speed}, all(0));
        yard_run(&yard, speed / 9.81);
        CHECK_NEAR(yard_state(&yard, body).at.position.y, speed * speed / (2 * 9.81), 0.1);
        yard_run(&yard, 9);
        CHECK_NEAR(yard_state(&yard, body).at.position.y, 2.35, 0.005);
        yard_close(&yard);
    }
}
