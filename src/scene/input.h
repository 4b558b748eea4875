// Input: all that reaches a game from outside in one step, laid out as the script's input.State.
#pragma once

#include "base/vector.h"

enum {
    INPUT_KEY_LIMIT = 256,
    INPUT_GAMEPAD_COUNT = 4,
    INPUT_TOUCH_COUNT = 8,
    INPUT_TEXT_BYTES = 32, // in one step
    INPUT_UI_MOST = 4,     // events in one step, and buttons held at once
};

// A key is a place on the keyboard, named for a US layout. Its number is its USB HID usage, which
// is also its SDL scancode. HID has no F25, so that takes the number after F24.
// clang-format off
#define INPUT_KEY_IS(ROW, name, usage, what) ROW(INPUT_KEY_##name, usage, #name, #name, #name " is " what ".")
#define INPUT_KEY(ROW, name, usage) INPUT_KEY_IS(ROW, name, usage, "the key of that name on a US keyboard")
#define INPUT_DIGIT(ROW, digit, usage) INPUT_KEY_IS(ROW, Num##digit, usage, "the " #digit " above the letters")
#define INPUT_KEYPAD(ROW, name, usage) INPUT_KEY_IS(ROW, Kp##name, usage, "the keypad's " #name)
#define INPUT_EXTRA(ROW, n, usage) INPUT_KEY_IS(ROW, World##n, usage, "a key that a US keyboard lacks")
#define INPUT_KEY_CONSTANTS(ROW) \
    INPUT_KEY(ROW, A, 4) INPUT_KEY(ROW, B, 5) INPUT_KEY(ROW, C, 6) INPUT_KEY(ROW, D, 7) \
    INPUT_KEY(ROW, E, 8) INPUT_KEY(ROW, F, 9) INPUT_KEY(ROW, G, 10) INPUT_KEY(ROW, H, 11) \
    INPUT_KEY(ROW, I, 12) INPUT_KEY(ROW, J, 13) INPUT_KEY(ROW, K, 14) INPUT_KEY(ROW, L, 15) \
    INPUT_KEY(ROW, M, 16) INPUT_KEY(ROW, N, 17) INPUT_KEY(ROW, O, 18) INPUT_KEY(ROW, P, 19) \
    INPUT_KEY(ROW, Q, 20) INPUT_KEY(ROW, R, 21) INPUT_KEY(ROW, S, 22) INPUT_KEY(ROW, T, 23) \
    INPUT_KEY(ROW, U, 24) INPUT_KEY(ROW, V, 25) INPUT_KEY(ROW, W, 26) INPUT_KEY(ROW, X, 27) \
    INPUT_KEY(ROW, Y, 28) INPUT_KEY(ROW, Z, 29) INPUT_DIGIT(ROW, 1, 30) INPUT_DIGIT(ROW, 2, 31) \
    INPUT_DIGIT(ROW, 3, 32) INPUT_DIGIT(ROW, 4, 33) INPUT_DIGIT(ROW, 5, 34) INPUT_DIGIT(ROW, 6, 35) \
    INPUT_DIGIT(ROW, 7, 36) INPUT_DIGIT(ROW, 8, 37) INPUT_DIGIT(ROW, 9, 38) INPUT_DIGIT(ROW, 0, 39) \
    INPUT_KEY(ROW, Enter, 40) INPUT_KEY(ROW, Escape, 41) INPUT_KEY(ROW, Backspace, 42) \
    INPUT_KEY(ROW, Tab, 43) INPUT_KEY(ROW, Space, 44) INPUT_KEY(ROW, Minus, 45) \
    INPUT_KEY(ROW, Equal, 46) INPUT_KEY(ROW, LeftBracket, 47) INPUT_KEY(ROW, RightBracket, 48) \
    INPUT_KEY(ROW, Backslash, 49) INPUT_KEY(ROW, Semicolon, 51) INPUT_KEY(ROW, Apostrophe, 52) \
    INPUT_KEY(ROW, GraveAccent, 53) INPUT_KEY(ROW, Comma, 54) INPUT_KEY(ROW, Period, 55) \
    INPUT_KEY(ROW, Slash, 56) INPUT_KEY(ROW, CapsLock, 57) INPUT_KEY(ROW, F1, 58) \
    INPUT_KEY(ROW, F2, 59) INPUT_KEY(ROW, F3, 60) INPUT_KEY(ROW, F4, 61) INPUT_KEY(ROW, F5, 62) \
    INPUT_KEY(ROW, F6, 63) INPUT_KEY(ROW, F7, 64) INPUT_KEY(ROW, F8, 65) INPUT_KEY(ROW, F9, 66) \
    INPUT_KEY(ROW, F10, 67) INPUT_KEY(ROW, F11, 68) INPUT_KEY(ROW, F12, 69) \
    INPUT_KEY(ROW, PrintScreen, 70) INPUT_KEY(ROW, ScrollLock, 71) INPUT_KEY(ROW, Pause, 72) \
    INPUT_KEY(ROW, Insert, 73) INPUT_KEY(ROW, Home, 74) INPUT_KEY(ROW, PageUp, 75) \
    INPUT_KEY(ROW, Delete, 76) INPUT_KEY(ROW, End, 77) INPUT_KEY(ROW, PageDown, 78) \
    INPUT_KEY(ROW, Right, 79) INPUT_KEY(ROW, Left, 80) INPUT_KEY(ROW, Down, 81) INPUT_KEY(ROW, Up, 82) \
    INPUT_KEY(ROW, NumLock, 83) INPUT_KEYPAD(ROW, Divide, 84) INPUT_KEYPAD(ROW, Multiply, 85) \
    INPUT_KEYPAD(ROW, Subtract, 86) INPUT_KEYPAD(ROW, Add, 87) INPUT_KEYPAD(ROW, Enter, 88) \
    INPUT_KEYPAD(ROW, 1, 89) INPUT_KEYPAD(ROW, 2, 90) INPUT_KEYPAD(ROW, 3, 91) \
    INPUT_KEYPAD(ROW, 4, 92) INPUT_KEYPAD(ROW, 5, 93) INPUT_KEYPAD(ROW, 6, 94) \
    INPUT_KEYPAD(ROW, 7, 95) INPUT_KEYPAD(ROW, 8, 96) INPUT_KEYPAD(ROW, 9, 97) \
    INPUT_KEYPAD(ROW, 0, 98) INPUT_KEYPAD(ROW, Decimal, 99) INPUT_EXTRA(ROW, 1, 100) \
    INPUT_KEY(ROW, Menu, 101) INPUT_KEYPAD(ROW, Equal, 103) INPUT_KEY(ROW, F13, 104) \
    INPUT_KEY(ROW, F14, 105) INPUT_KEY(ROW, F15, 106) INPUT_KEY(ROW, F16, 107) \
    INPUT_KEY(ROW, F17, 108) INPUT_KEY(ROW, F18, 109) INPUT_KEY(ROW, F19, 110) \
    INPUT_KEY(ROW, F20, 111) INPUT_KEY(ROW, F21, 112) INPUT_KEY(ROW, F22, 113) \
    INPUT_KEY(ROW, F23, 114) INPUT_KEY(ROW, F24, 115) INPUT_KEY(ROW, F25, 116) \
    INPUT_EXTRA(ROW, 2, 135) INPUT_KEY(ROW, LeftControl, 224) INPUT_KEY(ROW, LeftShift, 225) \
    INPUT_KEY(ROW, LeftAlt, 226) INPUT_KEY(ROW, LeftSuper, 227) INPUT_KEY(ROW, RightControl, 228) \
    INPUT_KEY(ROW, RightShift, 229) INPUT_KEY(ROW, RightAlt, 230) INPUT_KEY(ROW, RightSuper, 231)
DECLARE_ENUM(InputKey, INPUT_KEY_CONSTANTS);

#define INPUT_BUTTON(C, name, bit, what) C(INPUT_BUTTON_##name, bit, #name, #name, #name " is " what ".")
#define INPUT_BUTTON_CONSTANTS(C) \
    INPUT_BUTTON(C, South, 0, "the lowest face button: A on an Xbox pad") \
    INPUT_BUTTON(C, East, 1, "the right face button: B on an Xbox pad") \
    INPUT_BUTTON(C, West, 2, "the left face button: X on an Xbox pad") \
    INPUT_BUTTON(C, North, 3, "the top face button: Y on an Xbox pad") \
    INPUT_BUTTON(C, LeftShoulder, 4, "above the left trigger") \
    INPUT_BUTTON(C, RightShoulder, 5, "above the right trigger") \
    INPUT_BUTTON(C, LeftStick, 6, "the left stick, pushed in") \
    INPUT_BUTTON(C, RightStick, 7, "the right stick, pushed in") \
    INPUT_BUTTON(C, Start, 8, "the small button right of the middle") \
    INPUT_BUTTON(C, Back, 9, "the small button left of the middle") \
    INPUT_BUTTON(C, DpadUp, 10, "up on the cross") \
    INPUT_BUTTON(C, DpadDown, 11, "down on the cross") \
    INPUT_BUTTON(C, DpadLeft, 12, "left on the cross") \
    INPUT_BUTTON(C, DpadRight, 13, "right on the cross") \
    INPUT_BUTTON(C, LeftTrigger, 14, "the left trigger, past half way") \
    INPUT_BUTTON(C, RightTrigger, 15, "the right trigger, past half way") \
    INPUT_BUTTON(C, LeftStickUp, 16, "the left stick, tilted up past half way") \
    INPUT_BUTTON(C, LeftStickDown, 17, "the left stick, tilted down past half way") \
    INPUT_BUTTON(C, LeftStickLeft, 18, "the left stick, tilted left past half way") \
    INPUT_BUTTON(C, LeftStickRight, 19, "the left stick, tilted right past half way") \
    INPUT_BUTTON(C, RightStickUp, 20, "the right stick, tilted up past half way") \
    INPUT_BUTTON(C, RightStickDown, 21, "the right stick, tilted down past half way") \
    INPUT_BUTTON(C, RightStickLeft, 22, "the right stick, tilted left past half way") \
    INPUT_BUTTON(C, RightStickRight, 23, "the right stick, tilted right past half way")
DECLARE_ENUM(InputButton, INPUT_BUTTON_CONSTANTS);

#define INPUT_MOUSE_BUTTON(C, name, bit, what) C(INPUT_MOUSE_##name, bit, "Mouse" #name, #name, "Mouse" #name " is " what ".")
#define INPUT_MOUSE_BUTTON_CONSTANTS(C) \
    INPUT_MOUSE_BUTTON(C, Left, 0, "the main button") \
    INPUT_MOUSE_BUTTON(C, Right, 1, "the second button") \
    INPUT_MOUSE_BUTTON(C, Middle, 2, "the wheel, pushed in") \
    INPUT_MOUSE_BUTTON(C, Extra1, 3, "the side button that goes back") \
    INPUT_MOUSE_BUTTON(C, Extra2, 4, "the side button that goes forward")
DECLARE_ENUM(InputMouseButton, INPUT_MOUSE_BUTTON_CONSTANTS);

// A set of keys, a bit each.
typedef struct InputKeys { uint64_t words[INPUT_KEY_LIMIT / 64]; } InputKeys;
extern const ReflectType reflect_InputKeys;

#define INPUT_RAY_FIELDS(F, S) \
    F(S, Vector3, origin, "Origin", "origin", "Origin is where it starts.") \
    F(S, Vector3, direction, "Dir", "dir", "Dir is the way it goes, one unit long.")
DECLARE_STRUCT(InputRay, INPUT_RAY_FIELDS);

// A field with no JSON key follows from the rest (see scene/pointing.h), and is not journalled.
#define INPUT_PLACE_FIELDS(F, S) \
    F(S, Vector2, fraction, "Fraction", NULL, "Fraction is Pos as a share of the window, from 0 to 1 across and down.") \
    F(S, Vector3, world, "World", NULL, "World is the point under it where Z is 0, through the camera that shows Sprites.") \
    F(S, Vector2, canvas, "Canvas", NULL, "Canvas is Pos in the coordinates of the Scene's shapes.")

#define INPUT_MOUSE_FIELDS(F, S) \
    F(S, Vector2, delta, "Delta", "delta", "Delta is how far the mouse moved right and down since the last step.") \
    F(S, Vector2, position, "Pos", "pos", "Pos is the pointer's place in logical pixels from the window's top left.") \
    F(S, Vector2, wheel, "Wheel", "wheel", "Wheel is how far the wheel turned right and away since the last step.") \
    F(S, uint32_t, held, "held", "held", "held has a bit for each MouseButton that is down.") \
    F(S, uint32_t, pressed, "pressed", "pressed", "pressed has a bit for each MouseButton that went down.") \
    F(S, uint32_t, released, "released", "released", "released has a bit for each MouseButton that came up.") \
    F(S, Bool, inside, "Inside", "inside", "Inside is whether the pointer is over the window.") \
    INPUT_PLACE_FIELDS(F, S) \
    F(S, InputRay, ray, "Ray", NULL, "Ray runs from the camera through the pointer.")
DECLARE_STRUCT(InputMouse, INPUT_MOUSE_FIELDS);

#define INPUT_TOUCH_FIELDS(F, S) \
    F(S, Bool, held, "Held", "held", "Held is whether a finger is down.") \
    F(S, Bool, pressed, "Pressed", "pressed", "Pressed is whether it came down since the last step.") \
    F(S, Bool, released, "Released", "released", "Released is whether it lifted since the last step.") \
    F(S, Vector2, position, "Pos", "pos", "Pos is its place in logical pixels from the window's top left.") \
    INPUT_PLACE_FIELDS(F, S)
DECLARE_STRUCT(InputTouch, INPUT_TOUCH_FIELDS);

typedef InputTouch InputTouches[INPUT_TOUCH_COUNT];
extern const ReflectType reflect_InputTouches;

// Whole characters of UTF-8, and then zeros.
typedef union InputText { uint64_t words[INPUT_TEXT_BYTES / 8]; char bytes[INPUT_TEXT_BYTES]; } InputText;
extern const ReflectType reflect_InputText;

#define INPUT_DEED_CONSTANTS(C) \
    C(INPUT_NO_DEED, 0, "noDeed", "None", "noDeed ends the list of events.") \
    C(INPUT_CLICKED, 1, "clicked", "Clicked", "clicked has a value of 1 for a Toggle that is to be on.") \
    C(INPUT_SLID, 2, "slid", "Slid", "slid has the Slider's new value.") \
    C(INPUT_CHOSE, 3, "chose", "Chose", "chose has the index of the List's item.") \
    C(INPUT_EDITED, 4, "edited", "Edited", "edited is told by the UI's start, end and inserted.")
DECLARE_ENUM(InputDeed, INPUT_DEED_CONSTANTS);

#define INPUT_UI_EVENT_FIELDS(F, S) \
    F(S, uint64_t, tag, "tag", "tag", "tag is the hash of the control's Tag.") \
    F(S, InputDeed, deed, "deed", "deed", "deed is what was done to it.") \
    F(S, double, value, "value", "value", "value depends on the deed.")
DECLARE_STRUCT(InputUiEvent, INPUT_UI_EVENT_FIELDS);

typedef InputUiEvent InputUiEvents[INPUT_UI_MOST];
typedef uint64_t InputTags[INPUT_UI_MOST];
extern const ReflectType reflect_InputUiEvents, reflect_InputTags;

#define INPUT_UI_FIELDS(F, S) \
    F(S, uint64_t, hovered, "hovered", "hovered", "hovered is the hash of the Tag under the pointer, or 0.") \
    F(S, uint64_t, focused, "focused", "focused", "focused is that of the control with the focus.") \
    F(S, InputTags, held, "held", "held", "held are those of the buttons that are down, and then zeros.") \
    F(S, InputUiEvents, events, "events", "events", "events are what the player did.") \
    F(S, uint32_t, start, "start", "start", "start is the first byte of a Field's text that an edit replaces.") \
    F(S, uint32_t, end, "end", "end", "end is the byte after the last.") \
    F(S, InputText, inserted, "inserted", "inserted", "inserted takes their place.")
DECLARE_STRUCT(InputUi, INPUT_UI_FIELDS);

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
    F(S, Vector3, point, "Point", "point", "Point is in the world.") \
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
    F(S, InputPick, pick, "Pick", "pick", "Pick is the newest answer to the Scene's Pick.") \
    F(S, InputTouches, touches, "Touches", "touches", "Touches are the fingers. Each keeps its slot until it lifts, and the first also works the Mouse.") \
    F(S, InputUi, ui, "UI", "ui", "UI is what the player did to the controls.") \
    F(S, InputText, text, "text", "text", "text is what was typed.") \
    F(S, Vector2, window, "window", "window", "window is its size in logical pixels, or zero if nothing has pointed at it.")
DECLARE_STRUCT(InputState, INPUT_STATE_FIELDS);

// What a Rumble command asks for.
#define INPUT_RUMBLE_FIELDS(F, S) \
    F(S, int64_t, slot, "Slot", "slot", "Slot is the gamepad's.") \
    F(S, double, low, "Low", "low", "Low is the strength of its heavy motor, from 0 to 1.") \
    F(S, double, high, "High", "high", "High is that of its light one.") \
    F(S, double, seconds, "Seconds", "seconds", "Seconds is how long it lasts.")
DECLARE_STRUCT(InputRumble, INPUT_RUMBLE_FIELDS);
// clang-format on

static inline bool input_keys_has(const InputKeys *keys, InputKey key) {
    return keys->words[key / 64] >> key % 64 & 1;
}

static inline void input_keys_put(InputKeys *keys, InputKey key, bool present) {
    uint64_t bit = (uint64_t)1 << key % 64;
    keys->words[key / 64] = present ? keys->words[key / 64] | bit : keys->words[key / 64] & ~bit;
}

static inline Text input_text_view(const InputText *text) {
    return (Text){text->bytes, strnlen(text->bytes, INPUT_TEXT_BYTES)};
}

// How a Tag is known in an InputUi: 64-bit FNV-1a, or 0 for the empty one. Replays store it.
uint64_t input_tag(Text tag);
// False if the step has no room for it.
bool input_add_event(InputUi *ui, InputUiEvent event);

// These gather what happens between two steps into the next step's state. A press or a release
// stays there until input_advance, so one shorter than a step is still seen, and seen once.
void input_set_key(InputState *state, InputKey key, bool down);
void input_set_button(InputGamepad *gamepad, InputButton button, bool down);
void input_set_mouse_button(InputMouse *mouse, InputMouseButton button, bool down);
void input_set_touch(InputTouch *touch, Vector2 position, bool down);
// Sets the Buttons that stand for a stick's directions and the triggers, from where those are.
void input_follow_axes(InputGamepad *gamepad);
// Adds as many whole characters as fit, and returns their size in bytes.
size_t input_add_text(InputText *text, Text more);
// Lets go of every key and button and centres the axes, as when the window loses focus.
void input_release_all(InputState *state);
// Forgets the presses, releases and movement that a step has now seen.
void input_advance(InputState *state);
