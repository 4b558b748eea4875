// The description of Input, and how events gather into it.
#include "scene/input.h"

DESCRIBE_ENUM(InputKey, INPUT_KEY_CONSTANTS, "input.Key",
              "A Key is a place on the keyboard, named for what a US layout has there.");
DESCRIBE_ENUM(InputButton, INPUT_BUTTON_CONSTANTS, "input.Button",
              "A Button is a gamepad's button, named for its position.");
DESCRIBE_ENUM(InputAnswer, INPUT_ANSWER_CONSTANTS, "input.Answer",
              "An Answer is the outcome of a save or a load.");
DESCRIBE_ENUM(InputMouseButton, INPUT_MOUSE_BUTTON_CONSTANTS, "input.MouseButton",
              "A MouseButton is one of the mouse's three.");
DESCRIBE_TYPE(InputKeys, REFLECT_ARRAY, "[4]uint64", .element = &reflect_uint64_t,
              .length = INPUT_KEY_LIMIT / 64);
DESCRIBE_STRUCT(InputMouse, INPUT_MOUSE_FIELDS, "input.Mouse", "Mouse is the mouse in one step.");
DESCRIBE_STRUCT(InputGamepad, INPUT_GAMEPAD_FIELDS, "input.Gamepad",
                "A Gamepad is one controller in one step.");
DESCRIBE_TYPE(InputGamepads, REFLECT_ARRAY, "[4]input.Gamepad", .element = &reflect_InputGamepad,
              .length = INPUT_GAMEPAD_COUNT);
DESCRIBE_STRUCT(InputPick, INPUT_PICK_FIELDS, "input.Pick",
                "A Pick is what was found at a point of the window.");
DESCRIBE_STRUCT(InputState, INPUT_STATE_FIELDS, "input.State",
                "State is all that reaches a game from outside in one step.");

void input_set_key(InputState *state, InputKey key, bool down) {
    if (input_keys_has(&state->held, key) == down) return;
    input_keys_put(&state->held, key, down);
    input_keys_put(down ? &state->pressed : &state->released, key, true);
}

void input_set_button(InputGamepad *gamepad, InputButton button, bool down) {
    uint32_t bit = (uint32_t)1 << button;
    if (((gamepad->held & bit) != 0) == down) return;
    gamepad->held ^= bit;
    *(down ? &gamepad->pressed : &gamepad->released) |= bit;
}

void input_set_mouse_button(InputMouse *mouse, InputMouseButton button, bool down) {
    uint32_t bit = (uint32_t)1 << button;
    if (((mouse->held & bit) != 0) == down) return;
    mouse->held ^= bit;
    *(down ? &mouse->pressed : &mouse->released) |= bit;
}

void input_release_all(InputState *state) {
    state->mouse.released |= state->mouse.held;
    state->mouse.held = 0;
    for (size_t i = 0; i < COUNT_OF(state->held.words); i++)
        state->released.words[i] |= state->held.words[i];
    state->held = (InputKeys){0};
    for (int slot = 0; slot < INPUT_GAMEPAD_COUNT; slot++) {
        InputGamepad *gamepad = &state->gamepads[slot];
        gamepad->released |= gamepad->held;
        gamepad->held = 0;
        gamepad->left_stick = gamepad->right_stick = (Vector2){0};
        gamepad->left_trigger = gamepad->right_trigger = 0;
    }
}

void input_advance(InputState *state) {
    state->pressed = state->released = (InputKeys){0};
    state->mouse = (InputMouse){.position = state->mouse.position, .held = state->mouse.held};
    for (int slot = 0; slot < INPUT_GAMEPAD_COUNT; slot++)
        state->gamepads[slot].pressed = state->gamepads[slot].released = 0;
}
