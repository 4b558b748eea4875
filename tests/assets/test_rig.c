// Sampling and mixing clips.
#include "assets/rig.h"
#include "harness.h"

// Where one node is along X, under a clip whose two keys are at 1 and 3 seconds.
static float sample(RigCurve curve, FramePose pose) {
    float numbers[20] = {1, 3};
    if (curve == RIG_CUBIC)
        numbers[5] = 2, numbers[8] = 4,
        numbers[14] = 10; // a value, its way out, and the next value
    else
        numbers[2] = 2, numbers[5] = 10;
    Rig rig = {
        .nodes = {&(RigNode){"", RIG_NONE, true, {{-6, 0, 0}, {1, 1, 1}, {0, 0, 0, 1}}}, 1},
        .clips = {&(RigClip){"go", 0, 1, 3}, 1},
        .channels = {&(RigChannel){0, RIG_POSITION, curve, 2, 3, 0, 2}, 1},
        .numbers = {numbers, COUNT_OF(numbers)},
    };
    Arena arena = {0};
    float x = rig_pose(&rig, &pose, &arena).nodes[0].origin.x;
    arena_free(&arena);
    return x;
}

TEST(each_curve_joins_its_keys_as_gltf_says) {
    FramePose middle = {{"go"}, {2}};
    CHECK_NEAR(sample(RIG_STEP, middle), 2, 0);
    CHECK_NEAR(sample(RIG_LINEAR, middle), 6, 1e-5);
    CHECK_NEAR(sample(RIG_CUBIC, middle), 7, 1e-5);
}

TEST(a_clip_holds_its_ends_unless_it_loops) {
    CHECK_NEAR(sample(RIG_LINEAR, (FramePose){{"go"}, {-5}}), 2, 0);
    CHECK_NEAR(sample(RIG_CUBIC, (FramePose){{"go"}, {5}}), 10, 0);
    CHECK_NEAR(sample(RIG_LINEAR, (FramePose){{"go"}, {5}, .loops = true}), 6, 1e-5);
}

TEST(an_unknown_clip_is_the_rest_pose_and_can_be_faded_to) {
    CHECK_NEAR(sample(RIG_LINEAR, (FramePose){{"go", "other"}, {3}, 0.25f}), 6, 1e-5);
}
