// Android's touches, keys and gamepads as a window's events.
#include "platform/android/activity.h"

typedef struct KeyRange {
    int32_t first_code, count;
    InputKey first_key;
    const char *plain, *shifted; // what each types, on a US keyboard
} KeyRange;

static const KeyRange key_ranges[] = {
    {AKEYCODE_A, 26, INPUT_KEY_A, "abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
    {AKEYCODE_0, 1, INPUT_KEY_Num0, "0", ")"},
    {AKEYCODE_1, 9, INPUT_KEY_Num1, "123456789", "!@#$%^&*("},
    {AKEYCODE_SPACE, 1, INPUT_KEY_Space, " ", " "},
    {AKEYCODE_MINUS, 5, INPUT_KEY_Minus, "-=[]\\", "_+{}|"},
    {AKEYCODE_SEMICOLON, 2, INPUT_KEY_Semicolon, ";'", ":\""},
    {AKEYCODE_GRAVE, 1, INPUT_KEY_GraveAccent, "`", "~"},
    {AKEYCODE_COMMA, 2, INPUT_KEY_Comma, ",.", "<>"},
    {AKEYCODE_SLASH, 1, INPUT_KEY_Slash, "/", "?"},
    {AKEYCODE_F1, 12, INPUT_KEY_F1},
    {AKEYCODE_BACK, 1, INPUT_KEY_Escape},
    {AKEYCODE_ESCAPE, 1, INPUT_KEY_Escape},
    {AKEYCODE_ENTER, 1, INPUT_KEY_Enter},
    {AKEYCODE_DPAD_CENTER, 1, INPUT_KEY_Enter},
    {AKEYCODE_DEL, 1, INPUT_KEY_Backspace},
    {AKEYCODE_FORWARD_DEL, 1, INPUT_KEY_Delete},
    {AKEYCODE_TAB, 1, INPUT_KEY_Tab},
    {AKEYCODE_DPAD_UP, 1, INPUT_KEY_Up},
    {AKEYCODE_DPAD_DOWN, 1, INPUT_KEY_Down},
    {AKEYCODE_DPAD_LEFT, 1, INPUT_KEY_Left},
    {AKEYCODE_DPAD_RIGHT, 1, INPUT_KEY_Right},
    {AKEYCODE_MOVE_HOME, 1, INPUT_KEY_Home},
    {AKEYCODE_MOVE_END, 1, INPUT_KEY_End},
    {AKEYCODE_PAGE_UP, 1, INPUT_KEY_PageUp},
    {AKEYCODE_PAGE_DOWN, 1, INPUT_KEY_PageDown},
    {AKEYCODE_SHIFT_LEFT, 1, INPUT_KEY_LeftShift},
    {AKEYCODE_SHIFT_RIGHT, 1, INPUT_KEY_RightShift},
    {AKEYCODE_CTRL_LEFT, 1, INPUT_KEY_LeftControl},
    {AKEYCODE_CTRL_RIGHT, 1, INPUT_KEY_RightControl},
    {AKEYCODE_ALT_LEFT, 1, INPUT_KEY_LeftAlt},
    {AKEYCODE_ALT_RIGHT, 1, INPUT_KEY_RightAlt},
};

// By InputButton.
static const int32_t button_codes[] = {
    AKEYCODE_BUTTON_A,     AKEYCODE_BUTTON_B,      AKEYCODE_BUTTON_X,      AKEYCODE_BUTTON_Y,
    AKEYCODE_BUTTON_L1,    AKEYCODE_BUTTON_R1,     AKEYCODE_BUTTON_THUMBL, AKEYCODE_BUTTON_THUMBR,
    AKEYCODE_BUTTON_START, AKEYCODE_BUTTON_SELECT, AKEYCODE_DPAD_UP,       AKEYCODE_DPAD_DOWN,
    AKEYCODE_DPAD_LEFT,    AKEYCODE_DPAD_RIGHT};

static bool comes_from(const AInputEvent *event, int32_t source) {
    return (AInputEvent_getSource(event) & source) == source;
}

// A gamepad is known from its first event. Returns -1 if there is no room for it.
static int find_slot(Activity *activity, const AInputEvent *event) {
    int32_t device = AInputEvent_getDeviceId(event);
    for (int slot = 0; slot < INPUT_GAMEPAD_COUNT; slot++) {
        if (!activity->queue.gamepads[slot].is_connected) activity->gamepads[slot] = device;
        if (activity->gamepads[slot] == device) return slot;
    }
    return -1;
}

static void put_button(GamepadState *state, size_t button, bool is_down) {
    state->is_connected = true;
    state->held = (state->held & ~(1u << button)) | (uint32_t)is_down << button;
}

static bool take_button(Activity *activity, const AInputEvent *event, bool is_down) {
    int slot = find_slot(activity, event);
    for (size_t button = 0; slot >= 0 && button < COUNT_OF(button_codes); button++) {
        if (button_codes[button] != AKeyEvent_getKeyCode(event)) continue;
        GamepadState state = activity->queue.gamepads[slot];
        put_button(&state, button, is_down);
        event_queue_set_gamepad(&activity->queue, slot, state);
        return true;
    }
    return false;
}

static bool take_key(Activity *activity, const AInputEvent *event) {
    bool is_down = AKeyEvent_getAction(event) == AKEY_EVENT_ACTION_DOWN;
    if (comes_from(event, AINPUT_SOURCE_GAMEPAD) && take_button(activity, event, is_down))
        return true;
    for (const KeyRange *range = key_ranges; range < key_ranges + COUNT_OF(key_ranges); range++) {
        int32_t index = AKeyEvent_getKeyCode(event) - range->first_code,
                meta = AKeyEvent_getMetaState(event);
        if (index < 0 || index >= range->count) continue;
        if (!is_down || AKeyEvent_getRepeatCount(event) == 0)
            event_queue_push(
                &activity->queue,
                (WindowEvent){is_down ? WINDOW_KEY_DOWN : WINDOW_KEY_UP, range->first_key + index});
        const char *typed = meta & AMETA_SHIFT_ON ? range->shifted : range->plain;
        if (is_down && typed && activity->is_typing && !(meta & AMETA_CTRL_ON))
            event_queue_push_text(&activity->queue, (Text){typed + index, 1});
        return true;
    }
    return false;
}

static float axis(const AInputEvent *event, int32_t which) {
    return AMotionEvent_getAxisValue(event, which, 0);
}

static void take_sticks(Activity *activity, const AInputEvent *event) {
    int slot = find_slot(activity, event);
    if (slot < 0) return;
    GamepadState state = {
        true,
        activity->queue.gamepads[slot].held,
        {axis(event, AMOTION_EVENT_AXIS_X), -axis(event, AMOTION_EVENT_AXIS_Y),
         axis(event, AMOTION_EVENT_AXIS_Z), -axis(event, AMOTION_EVENT_AXIS_RZ),
         MAX(axis(event, AMOTION_EVENT_AXIS_LTRIGGER), axis(event, AMOTION_EVENT_AXIS_BRAKE)),
         MAX(axis(event, AMOTION_EVENT_AXIS_RTRIGGER), axis(event, AMOTION_EVENT_AXIS_GAS))}};
    put_button(&state, INPUT_BUTTON_DpadLeft, axis(event, AMOTION_EVENT_AXIS_HAT_X) < -0.5f);
    put_button(&state, INPUT_BUTTON_DpadRight, axis(event, AMOTION_EVENT_AXIS_HAT_X) > 0.5f);
    put_button(&state, INPUT_BUTTON_DpadUp, axis(event, AMOTION_EVENT_AXIS_HAT_Y) < -0.5f);
    put_button(&state, INPUT_BUTTON_DpadDown, axis(event, AMOTION_EVENT_AXIS_HAT_Y) > 0.5f);
    event_queue_set_gamepad(&activity->queue, slot, state);
}

// A mouse counts as a finger.
static void take_touches(Activity *activity, const AInputEvent *event) {
    int32_t action = AMotionEvent_getAction(event);
    size_t first = (size_t)(action & AMOTION_EVENT_ACTION_POINTER_INDEX_MASK) >>
                   AMOTION_EVENT_ACTION_POINTER_INDEX_SHIFT,
           end = first + 1;
    WindowEventKind kind = WINDOW_TOUCH_UP;
    switch (action & AMOTION_EVENT_ACTION_MASK) {
    case AMOTION_EVENT_ACTION_DOWN:
    case AMOTION_EVENT_ACTION_POINTER_DOWN: kind = WINDOW_TOUCH_DOWN; break;
    case AMOTION_EVENT_ACTION_UP:
    case AMOTION_EVENT_ACTION_POINTER_UP: break;
    case AMOTION_EVENT_ACTION_MOVE:
        kind = WINDOW_TOUCH_MOVE, end = AMotionEvent_getPointerCount(event);
        break;
    case AMOTION_EVENT_ACTION_CANCEL: end = AMotionEvent_getPointerCount(event); break;
    default: return;
    }
    for (size_t i = first; i < end; i++)
        event_queue_push(&activity->queue,
                         (WindowEvent){kind, .x = AMotionEvent_getX(event, i) / activity->density,
                                       .y = AMotionEvent_getY(event, i) / activity->density,
                                       .finger = (uint64_t)AMotionEvent_getPointerId(event, i)});
}

bool activity_take_input(Activity *activity, const AInputEvent *event) {
    if (AInputEvent_getType(event) == AINPUT_EVENT_TYPE_KEY) return take_key(activity, event);
    if (comes_from(event, AINPUT_SOURCE_JOYSTICK))
        take_sticks(activity, event);
    else if (comes_from(event, AINPUT_SOURCE_CLASS_POINTER))
        take_touches(activity, event);
    else
        return false;
    return true;
}
