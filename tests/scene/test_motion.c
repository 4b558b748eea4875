// Sprites, Texts and Poses between two steps.
#include "harness.h"
#include "scene/frame.h"
#include "staging.h"

#define SPRITE(...) stage_node(stage, SCENE_SPRITE, &(SceneSprite){__VA_ARGS__})
#define LABEL(...) stage_node(stage, SCENE_TEXT, &(SceneText){__VA_ARGS__})
#define POSE(...) stage_put(stage, &(ScenePose){__VA_ARGS__}, sizeof(ScenePose))

static const Quaternion quarter_roll = {0, 0, M_SQRT1_2, M_SQRT1_2};

// The Frame outlives its Scenes, so only its numbers may be read.
static Frame blend(Stage *stage, Slice from, Slice to, double alpha) {
    CapturedScene previous = {0}, current = {0};
    Frame frame = {0};
    CHECK(stage_capture(stage, (Scene){.nodes = from}, &previous));
    CHECK(stage_capture(stage, (Scene){.nodes = to}, &current));
    frame_build(&frame, &previous, &current, alpha);
    captured_free(&previous);
    captured_free(&current);
    stage_destroy(stage);
    return frame;
}

TEST(sprites_and_texts_pair_by_id_within_their_kind) {
    for (int quarters = 0; quarters <= 4; quarters++) {
        Stage *stage = stage_create();
        Frame frame =
            blend(stage,
                  LIST(DRAW(.id = 1, .position.x = 99), LABEL(.id = 1, .position.x = 20),
                       SPRITE(.id = 2, .position.x = 10), SPRITE(.id = 1), SPRITE(.id = 0)),
                  LIST(SPRITE(.id = 1, .position.x = 4), SPRITE(.id = 2, .position.x = 2),
                       SPRITE(.position.x = 7), SPRITE(.id = 3, .position.x = 8),
                       LABEL(.id = 1, .position.x = 24)),
                  quarters / 4.0);
        const double want[] = {quarters, 10 - 2 * quarters, 7, 8};
        CHECK_INT(frame.sprites.count, 4);
        for (int i = 0; i < 4; i++) CHECK_NEAR(frame.sprites.items[i].plane.origin[0], want[i], 0);
        CHECK_NEAR(frame.texts.items[0].plane.origin[0], 20 + quarters, 0);
        frame_free(&frame);
    }
}

TEST(a_sprite_turns_and_grows_smoothly_but_flips_and_changes_frame_at_once) {
    Stage *stage = stage_create();
    Frame frame = blend(stage, LIST(SPRITE(.id = 1)),
                        LIST(SPRITE(.id = 1, .rotation = quarter_roll, .scale.x = 3, .flip_x = true,
                                    .frame.x = 16, .layer = 4)),
                        0.5);
    const FrameSprite *sprite = frame.sprites.items;
    for (int i = 0; i < 2; i++) CHECK_NEAR(sprite->plane.across[i], -2 * M_SQRT1_2, 1e-5);
    CHECK_NEAR(sprite->plane.up[0], -M_SQRT1_2, 1e-5);
    CHECK_NEAR(sprite->frame[0], 16, 0);
    CHECK_INT(sprite->plane.layer, 4);
    frame_free(&frame);
}

TEST(sprites_follow_the_arc_of_their_group) {
    Stage *stage = stage_create();
    Slice held = LIST(SPRITE(.id = 1, .position.x = 2), SPRITE(.position.x = 2));
    Frame frame = blend(stage, LIST(GROUP(.id = 1, .children = held)),
                        LIST(GROUP(.id = 1, .rotation = quarter_roll, .children = held)), 0.5);
    CHECK_INT(frame.sprites.count, 2);
    ARRAY_EACH (sprite, frame.sprites)
        for (int i = 0; i < 2; i++) CHECK_NEAR(sprite->plane.origin[i], M_SQRT2, 1e-5);
    frame_free(&frame);
}

TEST(a_pose_blends_while_its_clips_stay_and_run_forward) {
    Stage *stage = stage_create();
    SceneClip walk = {stage_string(stage, "Walk")}, run = {stage_string(stage, "Run")};
    Ref was = POSE(.clip = walk, .time = 1, .fade_clip = run, .fade_time = 2, .fade = 0.5);
    Ref next = POSE(.clip = walk, .time = 5, .fade_clip = run, .fade_time = 4, .fade = 1);
    Ref rewound = POSE(.clip = walk, .time = 0.5, .fade_clip = run, .fade_time = NAN, .fade = 0.5);
    Ref swapped = POSE(.clip = run, .time = 5, .fade_clip = walk, .fade_time = 4, .fade = 1);
    Frame frame = blend(stage,
                        LIST(DRAW(.id = 1, .pose = was), DRAW(.id = 2, .pose = was),
                             DRAW(.id = 3, .pose = was), DRAW(.id = 4)),
                        LIST(DRAW(.id = 1, .pose = next), DRAW(.id = 2, .pose = rewound),
                             DRAW(.id = 3, .pose = swapped), DRAW(.id = 4, .pose = next)),
                        0.25);
    const double want[][3] = {{2, 2.5, 0.625}, {0.5, 0, 0.5}, {5, 4, 1}, {5, 4, 1}};
    CHECK_INT(frame.poses.count, 4);
    for (int i = 0; i < 4; i++) {
        const FramePose *pose = &frame.poses.items[frame.draws.items[i].pose - 1];
        CHECK_NEAR(pose->times[0], want[i][0], 0);
        CHECK_NEAR(pose->times[1], want[i][1], 0);
        CHECK_NEAR(pose->fade, want[i][2], 0);
    }
    frame_free(&frame);
}
