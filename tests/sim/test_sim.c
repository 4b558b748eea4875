// Whole games in the simulation: snapshots, collection and independence.
#include "base/json.h"
#include "harness.h"
#include "rig.h"

// Plays with keys that depend only on the step's number, and hashes every Scene's JSON.
static uint64_t play(Rig *rig, int steps) {
    Buffer json = {0};
    uint64_t hash = 0;
    for (int i = 0; i <= steps; i++) {
        InputState input = {0};
        input_set_key(&input, sim_step_count(rig->sim) / 70 % 2 ? INPUT_KEY_W : INPUT_KEY_S, true);
        if (i > 0) rig_step(rig, &input);
        const CapturedScene *scene = sim_scene(rig->sim);
        json.size = 0;
        json_value(&(JsonWriter){&json, captured_space(scene)}, &reflect_Scene,
                   captured_scene(scene));
        hash = hash_mix(hash + hash_bytes(json.data, json.size));
    }
    buffer_free(&json);
    return hash;
}

TEST(a_snapshot_taken_mid_pong_plays_on_the_same_every_time) {
    Rig rig;
    Buffer snapshot = {0};
    Error error;
    rig_open(&rig, "examples/pong", false);
    play(&rig, 290);
    sim_snapshot(rig.sim, &snapshot);
    uint64_t first = play(&rig, 400);
    CHECK(play(&rig, 400) != first);
    for (int i = 0; i < 2; i++) {
        CHECK(sim_restore(rig.sim, buffer_view(&snapshot), &error));
        CHECK_INT(sim_step_count(rig.sim), 290);
        CHECK(play(&rig, 400) == first);
    }
    buffer_free(&snapshot);
    rig_close(&rig);
}

TEST(a_snapshot_of_something_else_is_refused_and_changes_nothing) {
    Rig pong, other;
    Buffer snapshot = {0};
    Error error;
    rig_open(&pong, "examples/pong", false);
    rig_open(&other, "tests/e2e/games/first", false);
    sim_snapshot(other.sim, &snapshot);
    uint64_t before = play(&pong, 0);
    CHECK(!sim_restore(pong.sim, buffer_view(&snapshot), &error));
    CHECK(!sim_restore(pong.sim, TEXT("these bytes are not a snapshot of anything"), &error));
    CHECK(!sim_restore(pong.sim, TEXT(""), &error));
    CHECK(play(&pong, 0) == before);
    buffer_free(&snapshot);
    rig_close(&pong);
    rig_close(&other);
}

TEST(collecting_at_every_allocation_changes_no_scene) {
    Rig plain, tortured;
    rig_open(&plain, "examples/pong", false);
    rig_open(&tortured, "examples/pong", true);
    CHECK(play(&plain, 330) == play(&tortured, 330));
    rig_close(&plain);
    rig_close(&tortured);
}

TEST(collecting_at_every_allocation_spoils_no_prefab) {
    const char *const folders[] = {"examples/flappy", "tests/e2e/games/groot_yard"};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        uint64_t hashes[2];
        for (int torture = 0; torture < 2; torture++) {
            Rig rig;
            InputState input = {0};
            input_set_key(&input, INPUT_KEY_Space, true);
            rig_open(&rig, folders[i], torture);
            rig_step(&rig, &input);
            hashes[torture] = play(&rig, 6);
            rig_close(&rig);
        }
        CHECK(hashes[0] == hashes[1]);
    }
}
