// Input: all that reaches a game from outside in one step, laid out as the script's input.State.
#pragma once

#include "base/vector.h"

enum { INPUT_KEY_LIMIT = 256, INPUT_GAMEPAD_COUNT = 4 };

// A key is a place on the keyboard, named for a US layout. Its number is its USB HID usage, which
// is also its SDL scancode. HID has no F25, so that takes the number after F24.
// clang-format off
#define INPUT_KEY(ROW, name, usage) ROW(INPUT_KEY_##name, usage, #name, #name, NULL)
#define INPUT_KEY_CONSTANTS(ROW) \
    INPUT_KEY(ROW, A, 4) INPUT_KEY(ROW, B, 5) INPUT_KEY(ROW, C, 6) INPUT_KEY(ROW, D, 7) \
    INPUT_KEY(ROW, E, 8) INPUT_KEY(ROW, F, 9) INPUT_KEY(ROW, G, 10) INPUT_KEY(ROW, H, 11) \
    INPUT_KEY(ROW, I, 12) INPUT_KEY(ROW, J, 13) INPUT_KEY(ROW, K, 14) INPUT_KEY(ROW, L, 15) \
    INPUT_KEY(ROW, M, 16) INPUT_KEY(ROW, N, 17) INPUT_KEY(ROW, O, 18) INPUT_KEY(ROW, P, 19) \
    INPUT_KEY(ROW, Q, 20) INPUT_KEY(ROW, R, 21) INPUT_KEY(ROW, S, 22) INPUT_KEY(ROW, T, 23) \
    INPUT_KEY(ROW, U, 24) INPUT_KEY(ROW, V, 25) INPUT_KEY(ROW, W, 26) INPUT_KEY(ROW, X, 27) \
    INPUT_KEY(ROW, Y, 28) INPUT_KEY(ROW, Z, 29) INPUT_KEY(ROW, Num1, 30) INPUT_KEY(ROW, Num2, 31) \
    INPUT_KEY(ROW, Num3, 32) INPUT_KEY(ROW, Num4, 33) INPUT_KEY(ROW, Num5, 34) INPUT_KEY(ROW, Num6, 35) \
    INPUT_KEY(ROW, Num7, 36) INPUT_KEY(ROW, Num8, 37) INPUT_KEY(ROW, Num9, 38) INPUT_KEY(ROW, Num0, 39) \
    INPUT_KEY(ROW, Enter, 40) INPUT_KEY(ROW, Escape, 41) INPUT_KEY(ROW, Backspace, 42) \
    INPUT_KEY(ROW, Tab, 43) INPUT_KEY(ROW, Space, 44) INPUT_KEY(ROW, Minus, 45) INPUT_KEY(ROW, Equal, 46) \
    INPUT_KEY(ROW, LeftBracket, 47) INPUT_KEY(ROW, RightBracket, 48) INPUT_KEY(ROW, Backslash, 49) \
    INPUT_KEY(ROW, Semicolon, 51) INPUT_KEY(ROW, Apostrophe, 52) INPUT_KEY(ROW, GraveAccent, 53) \
    INPUT_KEY(ROW, Comma, 54) INPUT_KEY(ROW, Period, 55) INPUT_KEY(ROW, Slash, 56) \
    INPUT_KEY(ROW, CapsLock, 57) INPUT_KEY(ROW, F1, 58) INPUT_KEY(ROW, F2, 59) INPUT_KEY(ROW, F3, 60) \
    INPUT_KEY(ROW, F4, 61) INPUT_KEY(ROW, F5, 62) INPUT_KEY(ROW, F6, 63) INPUT_KEY(ROW, F7, 64) \
    INPUT_KEY(ROW, F8, 65) INPUT_KEY(ROW, F9, 66) INPUT_KEY(ROW, F10, 67) INPUT_KEY(ROW, F11, 68) \
    INPUT_KEY(ROW, F12, 69) INPUT_KEY(ROW, PrintScreen, 70) INPUT_KEY(ROW, ScrollLock, 71) \
    INPUT_KEY(ROW, Pause, 72) INPUT_KEY(ROW, Insert, 73) INPUT_KEY(ROW, Home, 74) \
    INPUT_KEY(ROW, PageUp, 75) INPUT_KEY(ROW, Delete, 76) INPUT_KEY(ROW, End, 77) \
    INPUT_KEY(ROW, PageDown, 78) INPUT_KEY(ROW, Right, 79) INPUT_KEY(ROW, Left, 80) \
    INPUT_KEY(ROW, Down, 81) INPUT_KEY(ROW, Up, 82) INPUT_KEY(ROW, NumLock, 83) \
    INPUT_KEY(ROW, KpDivide, 84) INPUT_KEY(ROW, KpMultiply, 85) INPUT_KEY(ROW, KpSubtract, 86) \
    INPUT_KEY(ROW, KpAdd, 87) INPUT_KEY(ROW, KpEnter, 88) INPUT_KEY(ROW, Kp1, 89) INPUT_KEY(ROW, Kp2, 90) \
    INPUT_KEY(ROW, Kp3, 91) INPUT_KEY(ROW, Kp4, 92) INPUT_KEY(ROW, Kp5, 93) INPUT_KEY(ROW, Kp6, 94) \
    INPUT_KEY(ROW, Kp7, 95) INPUT_KEY(ROW, Kp8, 96) INPUT_KEY(ROW, Kp9, 97) INPUT_KEY(ROW, Kp0, 98) \
    INPUT_KEY(ROW, KpDecimal, 99) INPUT_KEY(ROW, World1, 100) INPUT_KEY(ROW, Menu, 101) \
    INPUT_KEY(ROW, KpEqual, 103) INPUT_KEY(ROW, F13, 104) INPUT_KEY(ROW, F14, 105) \
    INPUT_KEY(ROW, F15, 106) INPUT_KEY(ROW, F16, 107) INPUT_KEY(ROW, F17, 108) INPUT_KEY(ROW, F18, 109) \
    INPUT_KEY(ROW, F19, 110) INPUT_KEY(ROW, F20, 111) INPUT_KEY(ROW, F21, 112) INPUT_KEY(ROW, F22, 113) \
    INPUT_KEY(ROW, F23, 114) INPUT_KEY(ROW, F24, 115) INPUT_KEY(ROW, F25, 116) \
    INPUT_KEY(ROW, World2, 135) INPUT_KEY(ROW, LeftControl, 224) INPUT_KEY(ROW, LeftShift, 225) \
    INPUT_KEY(ROW, LeftAlt, 226) INPUT_KEY(ROW, LeftSuper, 227) INPUT_KEY(ROW, RightControl, 228) \
    INPUT_KEY(ROW, RightShift, 229) INPUT_KEY(ROW, RightAlt, 230) INPUT_KEY(ROW, RightSuper, 231)
DECLARE_ENUM(InputKey, INPUT_KEY_CONSTANTS);

#define INPUT_BUTTON(C, name, bit) C(INPUT_BUTTON_##name, bit, #name, #name, NULL)
#define INPUT_BUTTON_CONSTANTS(C) \
    INPUT_BUTTON(C, South, 0) INPUT_BUTTON(C, East, 1) INPUT_BUTTON(C, West, 2) \
    INPUT_BUTTON(C, North, 3) INPUT_BUTTON(C, LeftShoulder, 4) INPUT_BUTTON(C, RightShoulder, 5) \
    INPUT_BUTTON(C, LeftStick, 6) INPUT_BUTTON(C, RightStick, 7) INPUT_BUTTON(C, Start, 8) \
    INPUT_BUTTON(C, Back, 9) INPUT_BUTTON(C, DpadUp, 10) INPUT_BUTTON(C, DpadDown, 11) \
    INPUT_BUTTON(C, DpadLeft, 12) INPUT_BUTTON(C, DpadRight, 13)
DECLARE_ENUM(InputButton, INPUT_BUTTON_CONSTANTS);

#define INPUT_MOUSE_BUTTON(C, name, bit) C(INPUT_MOUSE_##name, bit, "Mouse" #name, #name, NULL)
#define INPUT_MOUSE_BUTTON_CONSTANTS(C) \
    INPUT_MOUSE_BUTTON(C, Left, 0) INPUT_MOUSE_BUTTON(C, Right, 1) INPUT_MOUSE_BUTTON(C, Middle, 2)
DECLARE_ENUM(InputMouseButton, INPUT_MOUSE_BUTTON_CONSTANTS);

// A set of keys, a bit each.
typedef struct InputKeys { uint64_t words[INPUT_KEY_LIMIT / 64]; } InputKeys;
extern const ReflectType reflect_InputKeys;

#define INPUT_MOUSE_FIELDS(F, S) \
    F(S, Vector2, delta, "Delta", "delta", "Delta is how far the mouse moved right and down since the last step.") \
    F(S, Vector2, position, "Pos", "pos", "Pos is the pointer's place in logical pixels from the window's top left.") \
    F(S, Vector2, wheel, "Wheel", "wheel", "Wheel is how far the wheel turned right and away since the last step.") \
    F(S, uint32_t, held, "held", "held", "held has a bit for each MouseButton that is down.") \
    F(S, uint32_t, pressed, "pressed", "pressed", "pressed has a bit for each MouseButton that went down.") \
    F(S, uint32_t, released, "released", "released", "released has a bit for each MouseButton that came up.")
DECLARE_STRUCT(InputMouse, INPUT_MOUSE_FIELDS);

#define INPUT_GAMEPAD_FIELDS(F, S) \
    F(S, Bool, connected, "Connected", "connected", "Connected is false for an empty slot, which reads as idle.") \
    F(S, uint32_t, held, "held", "held", "held has a bit for each Button that is down.") \
    F(S, uint32_t, pressed, "pressed", "pressed", "pressed has a bit for each Button that went down.") \
    F(S, uint32_t, released, "released", "released", "released has a bit for each Button that came up.") \
    F(S, Vector2, left_stick, "LeftStick", "left_stick", "LeftStick is within the unit disc, with +Y up.") \
    F(S, Vector2, right_stick, "RightStick", "right_stick", "RightStick is within the unit disc, with +Y up.") \
    F(S, double, left_trigger, "LeftTrigger", "left_trigger", "LeftTrigger is from 0 to 1.") \
    F(S, double, right_trigger, "RightTrigger", "right_trigger", "RightTrigger is from 0 to 1.")
DECLARE_STRUCT(InputGamepad, INPUT_GAMEPAD_FIELDS);

typedef InputGamepad InputGamepads[INPUT_GAMEPAD_COUNT];
extern const ReflectType reflect_InputGamepads;

#define INPUT_ANSWER_CONSTANTS(C) \
    C(INPUT_NO_ANSWER, 0, "NoAnswer", "NoAnswer", "NoAnswer means that the last step neither saved nor loaded.") \
    C(INPUT_SAVED, 1, "Saved", "Saved", "Saved means that the save is safely on disk.") \
    C(INPUT_LOADED, 2, "Loaded", "Loaded", "Loaded means that the state is now the save's.") \
    C(INPUT_SAVE_MISSING, 3, "SaveMissing", "SaveMissing", "SaveMissing means that there is no save of that name.") \
    C(INPUT_SAVE_REFUSED, 4, "SaveRefused", "SaveRefused", "SaveRefused means that the save is damaged or unreadable. Nothing was loaded.") \
    C(INPUT_SAVE_FAILED, 5, "SaveFailed", "SaveFailed", "SaveFailed means that the save could not be written. The old one is still there.")
DECLARE_ENUM(InputAnswer, INPUT_ANSWER_CONSTANTS);

#define INPUT_PICK_FIELDS(F, S) \
    F(S, Bool, hit, "Hit", "hit", "Hit is whether anything is there.") \
    F(S, int64_t, id, "ID", "id", "ID is that of the Draw or Sprite. An entity's is its own number, negated.") \
    F(S, Vector3, position, "Pos", "pos", "Pos is the point in the world.") \
    F(S, Vector3, normal, "Normal", "normal", "Normal is the way that the surface faces there.")
DECLARE_STRUCT(InputPick, INPUT_PICK_FIELDS);

#define INPUT_STATE_FIELDS(F, S) \
    F(S, double, dt, "Dt", "dt", "Dt is the length of a step in seconds. It never changes.") \
    F(S, InputKeys, held, "held", "held", "held has a bit for each Key that is down.") \
    F(S, InputKeys, pressed, "pressed", "pressed", "pressed has a bit for each Key that went down.") \
    F(S, InputKeys, released, "released", "released", "released has a bit for each Key that came up.") \
    F(S, InputMouse, mouse, "Mouse", "mouse", "Mouse is what the mouse did.") \
    F(S, InputGamepads, gamepads, "Gamepads", "gamepads", "Gamepads are the four slots.") \
    F(S, InputAnswer, answer, "Answer", "answer", "Answer is how the last step's scene.Save or scene.Load went.") \
    F(S, InputPick, pick, "Pick", "pick", "Pick is the newest answer to the Scene's Pick.")
DECLARE_STRUCT(InputState, INPUT_STATE_FIELDS);
// clang-format on

static inline bool input_keys_has(const InputKeys *keys, InputKey key) {
    return keys->words[key / 64] >> key % 64 & 1;
}

static inline void input_keys_put(InputKeys *keys, InputKey key, bool present) {
    uint64_t bit = (uint64_t)1 << key % 64;
    keys->words[key / 64] = present ? keys->words[key / 64] | bit : keys->words[key / 64] & ~bit;
}

// These gather what happens between two steps into the next step's state. A press or a release
// stays there until input_advance, so one shorter than a step is still seen, and seen once.
void input_set_key(InputState *state, InputKey key, bool down);
void input_set_button(InputGamepad *gamepad, InputButton button, bool down);
void input_set_mouse_button(InputMouse *mouse, InputMouseButton button, bool down);
// Lets go of every key and button and centres the axes, as when the window loses focus.
void input_release_all(InputState *state);
// Forgets the presses, releases and movement that a step has now seen.
void input_advance(InputState *state);
