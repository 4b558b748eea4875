// The character controller. Each test is run upright, and in a world that has been turned over.
#include "harness.h"
#include "yard.h"

typedef struct Course {
    Yard yard;
    Placement frame;
    Walker walker;
} Course;

static uint32_t add_block(Course *course, BodyKind kind, Float3 size, Float3 center, float tilt) {
    Placement at = {center, {{0, 0, sinf(tilt / 2)}, cosf(tilt / 2)}};
    return yard_add(&course->yard, kind, box_of(size.x, size.y, size.z),
                    placement_within(course->frame, at));
}

static Course open_course(bool is_turned) {
    Course course = {
        yard_open(1, 0),
        {.rotation = is_turned ? normalized((Rotation){{0.8f, 0.1f, 0.5f}, 0.3f}) : ROTATION_NONE}};
    Float3 up = rotated(course.frame.rotation, (Float3){0, 1});
    course.yard.step.gravity = times(up, -9.81f);
    uint32_t shape = yard_add(&course.yard, BODY_CHARACTER, capsule_of(0.4f, 0.5f),
                              placement_within(course.frame, at_point(0, 1.5f, 0)));
    course.walker = (Walker){shape, up, 9.81f, cosf(0.8f), 0.3f, 20};
    add_block(&course, BODY_STATIC, (Float3){60, 1, 60}, (Float3){0, -0.5f}, 0);
    return course;
}

// Returns where its feet end up. `airborne` counts the steps that it ends off the ground.
static Float3 walk(Course *course, Float3 velocity, double seconds, int *airborne) {
    Walker *walker = &course->walker;
    for (int steps = (int)(seconds * 120); steps > 0; steps--) {
        walker->velocity = along(rotated(course->frame.rotation, velocity), walker->up,
                                 dot(walker->velocity, walker->up));
        yard_run(&course->yard, course->yard.step.dt);
        physics_walk(course->yard.physics, walker, course->yard.step.dt);
        if (airborne) *airborne += !walker->ground;
    }
    return minus(unplaced(course->frame, yard_state(&course->yard, 1).at.position),
                 (Float3){0, 0.91f});
}

#define CHECK_AT(point, ...) CHECK_NEAR(length(minus(point, (Float3){__VA_ARGS__})), 0, 0.06)

TEST(a_character_climbs_stairs_and_slides_along_a_taller_step) {
    for (int is_turned = 0; is_turned < 2; is_turned++) {
        Course course = open_course(is_turned);
        for (int i = 0; i < 4; i++)
            add_block(&course, BODY_STATIC, (Float3){9, 0.25f, 20},
                      (Float3){5.5f + 0.4f * (float)i, 0.125f + 0.25f * (float)i}, 0);
        add_block(&course, BODY_STATIC, (Float3){2, 0.36f, 20}, (Float3){6, 1.18f}, 0);
        int airborne = 0;
        CHECK_AT(walk(&course, all(0), 1, NULL), 0, 0, 0);
        CHECK_AT(walk(&course, (Float3){3, 0, 1}, 3, &airborne), 4.6f, 1, 3);
        CHECK_AT(walk(&course, (Float3){-3}, 2, &airborne), -1.4f, 0, 3);
        CHECK_INT(airborne, 0);
        yard_close(&course.yard);
    }
}

TEST(a_character_stands_on_gentle_slopes_and_cannot_climb_steep_ones) {
    for (int is_turned = 0; is_turned < 2; is_turned++) {
        Course course = open_course(is_turned);
        add_block(&course, BODY_STATIC, (Float3){20, 0.002f, 4}, (Float3){2}, 0.7f);
        add_block(&course, BODY_STATIC, (Float3){20, 0.002f, 4}, (Float3){-2}, -0.9f);
        int airborne = 0;
        walk(&course, all(0), 1, NULL);
        Float3 high = walk(&course, (Float3){3}, 2, &airborne);
        CHECK_AT(high, 6, 4 * tanf(0.7f) + 0.41f * (1 / cosf(0.7f) - 1), 0);
        CHECK_NEAR(length(minus(walk(&course, all(0), 1, &airborne), high)), 0, 1e-3);
        CHECK_AT(walk(&course, (Float3){-6}, 3, &airborne), -1.8f, 0, 0);
        CHECK_INT(airborne, 0);
        yard_close(&course.yard);
    }
}

TEST(a_character_rides_a_platform_and_jumps_with_it) {
    for (int is_turned = 0; is_turned < 2; is_turned++) {
        Course course = open_course(is_turned);
        uint32_t lift =
            add_block(&course, BODY_KINEMATIC, (Float3){2, 0.2f, 2}, (Float3){0, 0.3f}, 0);
        int airborne = 0;
        walk(&course, all(0), 1, NULL);
        physics_set_velocity(course.yard.physics, lift,
                             rotated(course.frame.rotation, (Float3){2, 1}), all(0));
        CHECK_AT(walk(&course, all(0), 2, &airborne), 4, 2.4f, 0);
        CHECK_INT(airborne, 0);
        course.walker.velocity = times(course.walker.up, 4.905f);
        CHECK_AT(walk(&course, all(0), 2, &airborne), 8, 4.4f, 0);
        CHECK_NEAR(airborne, 120, 3);
        yard_close(&course.yard);
    }
}

TEST(a_character_pushes_light_boxes_and_jumps_up_through_one_way_floors) {
    Course course = open_course(false);
    uint32_t light = add_block(&course, BODY_DYNAMIC, all(1), (Float3){2, 0.5f}, 0);
    uint32_t heavy = add_block(&course, BODY_DYNAMIC, all(2), (Float3){-3, 1}, 0);
    course.yard.surface.is_one_way = true;
    add_block(&course, BODY_STATIC, (Float3){2, 0.2f, 2}, (Float3){-2, 2.9f}, 0);
    walk(&course, (Float3){2}, 2, NULL);
    CHECK(yard_state(&course.yard, light).at.position.x > 4.3f);
    CHECK_AT(walk(&course, (Float3){-3}, 3, NULL), -1.6f, 0, 0);
    CHECK_NEAR(yard_state(&course.yard, heavy).at.position.x, -3, 0.02);
    course.walker.velocity.y = 8.5f;
    CHECK_AT(walk(&course, all(0), 2, NULL), -1.6f, 3, 0);
    yard_close(&course.yard);
}

static void reshape_walker(Course *course, Form form) {
    ShapeSettings settings = *physics_shape_settings(course->yard.physics, 1);
    settings.kind = form.kind, settings.size = form.size;
    physics_set_shape(course->yard.physics, 1, &settings, 0);
}

TEST(a_character_keeps_its_pace_over_tiles_and_falls_freely_beside_a_wall) {
    for (int is_box = 0; is_box < 2; is_box++) {
        Course course = open_course(false);
        if (is_box) reshape_walker(&course, box_of(0.8f, 1.8f, 0.8f));
        for (int i = 0; i < 20; i++) {
            add_block(&course, BODY_STATIC, (Float3){1, 0.5f, 1}, (Float3){(float)i, 0.25f}, 0);
            add_block(&course, BODY_STATIC, all(1), (Float3){20, 0.5f + (float)i}, 0);
        }
        int airborne = 0;
        walk(&course, all(0), 1, NULL);
        CHECK_AT(walk(&course, (Float3){7}, 2, &airborne), 14, 0.5f, 0);
        CHECK_AT(walk(&course, (Float3){7}, 1, &airborne), 19.09f, 0.5f, 0);
        CHECK_INT(airborne, 0);
        course.walker.velocity.y = 9.81f;
        CHECK_AT(walk(&course, (Float3){7}, 1, &airborne), 19.09f, 0.5f + 4.905f, 0);
        CHECK_AT(walk(&course, (Float3){7}, 1.5, &airborne), 19.09f, 0.5f, 0);
        CHECK_NEAR(airborne, 240, 2);
        yard_close(&course.yard);
    }
}

static void note_depth(void *deepest, PhysicsHit hit) {
    *(float *)deepest = MAX(*(float *)deepest, hit.impact.distance);
}

TEST(a_character_that_runs_and_jumps_through_rubble_is_never_inside_it_or_left_hanging) {
    for (int trial = 0; trial < 4; trial++) {
        Course course = open_course(false);
        Yard *yard = &course.yard;
        Form own = trial % 2 ? box_of(0.8f, 1.8f, 0.8f) : capsule_of(0.4f, 0.5f);
        reshape_walker(&course, own);
        yard->dice += (uint64_t)trial;
        for (int i = 0; i < 90; i++) {
            Placement at = yard_anywhere(yard, 9);
            at.position.y = yard_random(yard, -0.5f, 2);
            if (length(at.position) > 3)
                yard_add(yard, BODY_STATIC, i % 3 ? box_of(2, 0.3f, 1.5f) : ball_of(0.8f), at);
        }
        float deepest = 0, travelled = 0;
        for (int turn = 0; turn < 100; turn++) {
            Float3 from = yard_state(yard, 1).at.position;
            Float3 way =
                times(unit(flattened(minus(yard_point(yard, 14), from), course.walker.up)), 8);
            if (course.walker.ground && turn % 2) course.walker.velocity.y = 6;
            for (int step = 0; step < 30; step++) {
                walk(&course, way, 0.017, NULL);
                physics_overlap(yard->physics, &own, yard_state(yard, 1).at, (PhysicsFilter){1, 1},
                                note_depth, &deepest);
            }
            travelled += length(minus(yard_state(yard, 1).at.position, from));
            if (turn % 5) continue;
            walk(&course, all(0), 3, NULL);
            CHECK(course.walker.ground);
        }
        CHECK_NEAR(deepest, 0, 0.01);
        CHECK(travelled > 100);
        yard_close(yard);
    }
}
