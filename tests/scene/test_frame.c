// Frames between two steps.
#include "harness.h"
#include "scene/frame.h"
#include "staging.h"

static const Quaternion quarter_turn = {0, M_SQRT1_2, 0, M_SQRT1_2}; // about +Y

static Frame blend(Stage *stage, Scene from, Scene to, double alpha) {
    CapturedScene previous = {0}, current = {0};
    Frame frame = {0};
    CHECK(stage_capture(stage, from, &previous) && stage_capture(stage, to, &current));
    frame_build(&frame, &previous, &current, alpha);
    captured_free(&previous);
    captured_free(&current);
    stage_destroy(stage);
    return frame;
}

static Frame blend_nodes(Stage *stage, Slice from, Slice to, double alpha) {
    return blend(stage, (Scene){.nodes = from}, (Scene){.nodes = to}, alpha);
}

TEST(draws_pair_by_id_in_any_order_and_others_appear_in_place) {
    Stage *stage = stage_create();
    Frame frame = blend_nodes(
        stage, LIST(DRAW(.id = 1), DRAW(.id = 2, .position.x = 10), DRAW(.position.x = 50)),
        LIST(DRAW(.id = 2, .position.x = 14, .scale.x = 5), DRAW(.id = 1, .position.x = 4),
             DRAW(.id = 3, .position.x = 7), DRAW(.position.x = 60),
             DRAW(.id = 1, .position.x = 8)),
        0.25);
    const double want[] = {11, 1, 7, 60, 8};
    CHECK_INT(frame.draws.count, 5);
    for (int i = 0; i < 5; i++) CHECK_NEAR(frame.draws.items[i].position[0], want[i], 0);
    CHECK_NEAR(frame.draws.items[0].scale[0], 2, 0);
    frame_free(&frame);
}

TEST(what_a_turning_group_holds_follows_an_arc) {
    Stage *stage = stage_create();
    Slice held = LIST(
        DRAW(.id = 1, .position.x = 2),
        stage_node(stage, SCENE_POINT_LIGHT, &(ScenePointLight){.position.x = 2, .range = 1}),
        stage_node(stage, SCENE_DIRECTIONAL_LIGHT, &(SceneDirectionalLight){.direction.x = 5}));
    Frame frame =
        blend_nodes(stage, LIST(GROUP(.id = 1, .children = held)),
                    LIST(GROUP(.id = 1, .rotation = quarter_turn, .children = held)), 1.0 / 3);
    CHECK_NEAR(frame.draws.items[0].position[0], 2 * cos(M_PI / 6), 1e-3);
    CHECK_NEAR(frame.draws.items[0].position[2], -2 * sin(M_PI / 6), 1e-3);
    CHECK_NEAR(frame.point_lights.items[0].position[2], -1, 1e-3);
    CHECK_NEAR(frame.directional_lights.items[0].direction[2], -0.5, 1e-3);
    frame_free(&frame);
}

TEST(a_draw_that_changes_parent_blends_in_the_world) {
    Stage *stage = stage_create();
    Frame frame = blend_nodes(
        stage,
        LIST(GROUP(.id = 1, .position.x = 10, .children = LIST(DRAW(.id = 1, .position.x = 2))),
             GROUP(.id = 2)),
        LIST(GROUP(.id = 2, .position.x = 20, .children = LIST(DRAW(.id = 1)))), 0.5);
    CHECK_NEAR(frame.draws.items[0].position[0], 16, 0);
    frame_free(&frame);
}

TEST(rotations_blend_the_short_way_round) {
    Quaternion same = {0, -M_SQRT1_2, 0, -M_SQRT1_2};
    Quaternion half = quaternion_blend(QUATERNION_IDENTITY, same, 0.5);
    CHECK_NEAR(half.y, sin(M_PI / 8), 1e-9);
    CHECK_NEAR(half.w, cos(M_PI / 8), 1e-9);
}

TEST(the_camera_blends_but_its_lens_does_not) {
    Frame frame = blend(stage_create(), (Scene){.camera = {.eye.y = 2, .fov_y = 1}},
                        (Scene){.camera = {.eye.y = 4, .fov_y = 2}}, 0.5);
    CHECK_NEAR(frame.camera.eye[1], 3, 0);
    CHECK_NEAR(frame.camera.fov_y, 2, 0);
    CHECK_NEAR(frame.camera.up[2], -1, 0); // it looks straight down
    frame_free(&frame);
}

TEST(numbers_that_are_not_finite_never_reach_a_frame) {
    Stage *stage = stage_create();
    Scene to = {.camera = {.eye.x = NAN, .up.y = INFINITY, .fov_y = NAN},
                .nodes =
                    LIST(DRAW(.position.x = NAN), DRAW(.scale.x = 1e300),
                         DRAW(.id = 1, .position.x = 3, .rotation.x = NAN, .tint.r = NAN),
                         stage_node(stage, SCENE_POINT_LIGHT, &(ScenePointLight){.range = NAN}),
                         stage_node(stage, SCENE_DIRECTIONAL_LIGHT,
                                    &(SceneDirectionalLight){.shadow = true}))};
    Frame frame =
        blend(stage, (Scene){.nodes = LIST(DRAW(.id = 1, .position.x = INFINITY))}, to, 0.5);
    CHECK_INT(frame.draws.count, 1);
    const FrameDraw *draw = frame.draws.items;
    CHECK(draw->position[0] == 3 && draw->rotation[3] == 1 && draw->tint[0] == 0);
    CHECK_INT(frame.point_lights.count + frame.directional_lights.count, 0);
    CHECK(frame.camera.eye[0] == 0 && frame.camera.up[1] == 1 && frame.camera.fov_y > 1);
    frame_free(&frame);
}
