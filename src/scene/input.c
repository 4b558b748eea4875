// The description of Input, and how events gather into it.
#include "scene/input.h"

DESCRIBE_ENUM(InputKey, INPUT_KEY_CONSTANTS, "input.Key",
              "A Key is a place on the keyboard, named for what a US layout has there.");
DESCRIBE_ENUM(InputButton, INPUT_BUTTON_CONSTANTS, "input.Button",
              "A Button is a gamepad's button, named for its position.");
DESCRIBE_ENUM(InputAnswer, INPUT_ANSWER_CONSTANTS, "input.Answer",
              "An Answer is the outcome of a save or a load.");
DESCRIBE_ENUM(InputMouseButton, INPUT_MOUSE_BUTTON_CONSTANTS, "input.MouseButton",
              "A MouseButton is one of the mouse's five.");
DESCRIBE_TYPE(InputKeys, REFLECT_ARRAY, "[4]uint64", .element = &reflect_uint64_t,
              .length = INPUT_KEY_LIMIT / 64);
DESCRIBE_STRUCT(InputRay, INPUT_RAY_FIELDS, "input.Ray", "A Ray is half a line in the world.");
DESCRIBE_STRUCT(InputTouch, INPUT_TOUCH_FIELDS, "input.Touch",
                "A Touch is one finger in one step.");
DESCRIBE_TYPE(InputTouches, REFLECT_ARRAY, "[8]input.Touch", .element = &reflect_InputTouch,
              .length = INPUT_TOUCH_COUNT);
DESCRIBE_TYPE(InputText, REFLECT_ARRAY, "[4]uint64", .element = &reflect_uint64_t,
              .length = INPUT_TEXT_BYTES / 8);
DESCRIBE_ENUM(InputDeed, INPUT_DEED_CONSTANTS, "input.deed", "A deed is a kind of event.");
DESCRIBE_STRUCT(InputUiEvent, INPUT_UI_EVENT_FIELDS, "input.event",
                "An event is one thing done to a control.");
DESCRIBE_TYPE(InputUiEvents, REFLECT_ARRAY, "[4]input.event", .element = &reflect_InputUiEvent,
              .length = INPUT_UI_MOST);
DESCRIBE_TYPE(InputTags, REFLECT_ARRAY, "[4]uint64", .element = &reflect_uint64_t,
              .length = INPUT_UI_MOST);
DESCRIBE_STRUCT(InputUi, INPUT_UI_FIELDS, "input.UI",
                "UI is what the player did to the Scene's controls in one step, by their Tags.");
DESCRIBE_STRUCT(InputMouse, INPUT_MOUSE_FIELDS, "input.Mouse", "Mouse is the mouse in one step.");
DESCRIBE_STRUCT(InputGamepad, INPUT_GAMEPAD_FIELDS, "input.Gamepad",
                "A Gamepad is one controller in one step.");
DESCRIBE_TYPE(InputGamepads, REFLECT_ARRAY, "[4]input.Gamepad", .element = &reflect_InputGamepad,
              .length = INPUT_GAMEPAD_COUNT);
DESCRIBE_STRUCT(InputPick, INPUT_PICK_FIELDS, "input.Pick",
                "A Pick is what was found at a point of the window.");
DESCRIBE_STRUCT(InputState, INPUT_STATE_FIELDS, "input.State",
                "State is all that reaches a game from outside in one step.");

DESCRIBE_STRUCT(InputRumble, INPUT_RUMBLE_FIELDS, "input.rumble", "A rumble shakes a gamepad.");

uint64_t input_tag(Text tag) {
    uint64_t hash = 0xcbf29ce484222325u;
    for (size_t i = 0; i < tag.size; i++) hash = (hash ^ (uint8_t)tag.data[i]) * 0x100000001b3u;
    return tag.size ? hash : 0;
}

bool input_add_event(InputUi *ui, InputUiEvent event) {
    for (InputUiEvent *slot = ui->events; slot < ui->events + INPUT_UI_MOST; slot++) {
        if (slot->deed) continue;
        *slot = event;
        return true;
    }
    return false;
}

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

void input_set_touch(InputTouch *touch, Vector2 position, bool down) {
    touch->position = position;
    if (touch->held != down) *(down ? &touch->pressed : &touch->released) = true;
    touch->held = down;
}

// A Button comes up at less than it goes down, so that a trembling thumb presses it once.
void input_follow_axes(InputGamepad *gamepad) {
    Vector2 left = gamepad->left_stick, right = gamepad->right_stick;
    const double values[] = {gamepad->left_trigger,
                             gamepad->right_trigger,
                             left.y,
                             -left.y,
                             -left.x,
                             left.x,
                             right.y,
                             -right.y,
                             -right.x,
                             right.x};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        InputButton button = (InputButton)(INPUT_BUTTON_LeftTrigger + i);
        input_set_button(gamepad, button, values[i] > (gamepad->held >> button & 1 ? 0.4 : 0.5));
    }
}

size_t input_add_text(InputText *text, Text more) {
    size_t used = input_text_view(text).size, size = MIN(more.size, INPUT_TEXT_BYTES - used);
    while (size > 0 && size < more.size && (more.data[size] & 0xC0) == 0x80) size--;
    if (size) memcpy(text->bytes + used, more.data, size);
    return size;
}

void input_release_all(InputState *state) {
    for (InputTouch *touch = state->touches; touch < state->touches + INPUT_TOUCH_COUNT; touch++)
        input_set_touch(touch, touch->position, false);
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
    state->mouse.delta = state->mouse.wheel = (Vector2){0};
    state->mouse.pressed = state->mouse.released = 0;
    for (InputTouch *touch = state->touches; touch < state->touches + INPUT_TOUCH_COUNT; touch++) {
        if (touch->released && !touch->held) *touch = (InputTouch){0};
        touch->pressed = touch->released = false;
    }
    state->text = (InputText){0};
    state->ui = (InputUi){0};
    for (int slot = 0; slot < INPUT_GAMEPAD_COUNT; slot++)
        state->gamepads[slot].pressed = state->gamepads[slot].released = 0;
}
