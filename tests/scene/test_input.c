// Gathering events into a step's Input.
#include "harness.h"
#include "scene/input.h"

TEST(a_tap_between_steps_is_pressed_once_and_never_held) {
    InputState state = {0};
    input_set_key(&state, INPUT_KEY_Space, true);
    input_set_key(&state, INPUT_KEY_Space, false);
    CHECK(input_keys_has(&state.pressed, INPUT_KEY_Space));
    CHECK(!input_keys_has(&state.held, INPUT_KEY_Space));
    input_advance(&state);
    CHECK(!input_keys_has(&state.pressed, INPUT_KEY_Space));
}

TEST(losing_focus_releases_what_was_held) {
    InputState state = {.gamepads[2].left_stick.x = 1};
    input_set_key(&state, INPUT_KEY_RightSuper, true);
    input_set_button(&state.gamepads[2], INPUT_BUTTON_Start, true);
    input_advance(&state);
    input_release_all(&state);
    CHECK(input_keys_has(&state.released, INPUT_KEY_RightSuper));
    CHECK(!input_keys_has(&state.held, INPUT_KEY_RightSuper));
    CHECK_INT(state.gamepads[2].released, 1 << INPUT_BUTTON_Start);
    CHECK_NEAR(state.gamepads[2].left_stick.x, 0, 0);
}
