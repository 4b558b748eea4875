// A step request says what is held, not what changed, so it is compared with what was held before.
#include "host/bridge_input.h"

// Reads an optional list of the names of a type's constants into a set.
static bool read_names(const Json *owner, const char *field, const ReflectType *type,
                       InputKeys *set, Error *error) {
    const char *noun = strchr(type->name, '.') + 1;
    const Json *list = json_member(owner, field), *name = list ? list->first : NULL;
    *set = (InputKeys){0};
    if (!list) return true;
    for (; list->kind == JSON_ARRAY && name && name->kind == JSON_STRING; name = name->next) {
        const ReflectConstant *constant = reflect_constant_keyed(type, name->text);
        if (!constant)
            return error_set(error, "unknown %s \"%.700s\" in \"%s\"", noun, name->text.data,
                             field);
        input_keys_put(set, (InputKey)constant->value, true);
    }
    return (list->kind == JSON_ARRAY && !name) ||
           error_set(error, "\"%s\" must be a list of %s names", field, noun);
}

// An absent pair is zero.
static bool read_pair(const Json *json, Vector2 *pair) {
    *pair = (Vector2){0};
    if (!json) return true;
    const Json *x = json->first, *y = x ? x->next : NULL;
    if (json->kind != JSON_ARRAY || !y || y->next || x->kind != JSON_NUMBER ||
        y->kind != JSON_NUMBER)
        return false;
    *pair = (Vector2){x->number, y->number};
    return isfinite(pair->x) && isfinite(pair->y);
}

static bool read_stick(const Json *pad, const char *field, Vector2 *stick, Error *error) {
    if (read_pair(json_member(pad, field), stick) &&
        stick->x * stick->x + stick->y * stick->y <= 1 + 1e-6)
        return true;
    return error_set(error, "\"%s\" must be [x, y] inside the unit disc", field);
}

static bool read_trigger(const Json *pad, const char *field, double *trigger, Error *error) {
    const Json *json = json_member(pad, field);
    *trigger = json ? json->number : 0;
    if (!json || (json->kind == JSON_NUMBER && *trigger >= 0 && *trigger <= 1)) return true;
    return error_set(error, "\"%s\" must be a number from 0 to 1", field);
}

// Works on 64 keys or buttons at once. A tap of one that stays up is a press and a release.
static void change(uint64_t *held, uint64_t *pressed, uint64_t *released, uint64_t now,
                   uint64_t taps) {
    *pressed = (now & ~*held) | taps;
    *released = (*held | taps) & ~now;
    *held = now;
}

static bool read_gamepad(const Json *pad, const InputGamepads before, InputGamepads after,
                         Error *error) {
    uint64_t slot = 0;
    const Json *asked = json_member(pad, "slot");
    if (asked && (!json_whole_number(asked, &slot) || slot >= INPUT_GAMEPAD_COUNT))
        return error_set(error, "\"slot\" must be a whole number from 0 to 3");
    InputGamepad *gamepad = &after[slot];
    if (gamepad->connected) return error_set(error, "two gamepads have slot %d", (int)slot);
    InputKeys now, taps;
    if (!read_names(pad, "held", &reflect_InputButton, &now, error) ||
        !read_names(pad, "tap", &reflect_InputButton, &taps, error))
        return false;
    *gamepad = (InputGamepad){true, before[slot].held};
    if (!read_stick(pad, "left_stick", &gamepad->left_stick, error) ||
        !read_stick(pad, "right_stick", &gamepad->right_stick, error) ||
        !read_trigger(pad, "left_trigger", &gamepad->left_trigger, error) ||
        !read_trigger(pad, "right_trigger", &gamepad->right_trigger, error))
        return false;
    input_follow_axes(gamepad);
    uint64_t pushed = gamepad->held >> INPUT_BUTTON_LeftTrigger << INPUT_BUTTON_LeftTrigger;
    uint64_t held = before[slot].held, pressed, released;
    change(&held, &pressed, &released, now.words[0] | pushed, taps.words[0]);
    gamepad->held = (uint32_t)held, gamepad->pressed = (uint32_t)pressed,
    gamepad->released = (uint32_t)released;
    return true;
}

static bool read_gamepads(const Json *list, const InputGamepads before, InputGamepads after,
                          Error *error) {
    for (int slot = 0; slot < INPUT_GAMEPAD_COUNT; slot++)
        after[slot] = (InputGamepad){.released = before[slot].held};
    if (!list) return true;
    const Json *pad = list->first;
    for (; list->kind == JSON_ARRAY && pad && pad->kind == JSON_OBJECT; pad = pad->next)
        if (!read_gamepad(pad, before, after, error)) return false;
    return (list->kind == JSON_ARRAY && !pad) ||
           error_set(error, "\"gamepads\" must be a list of objects");
}

static bool read_position(const Json *object, Vector2 *position) {
    const Json *x = json_member(object, "x"), *y = json_member(object, "y");
    if (!x || !y || x->kind != JSON_NUMBER || y->kind != JSON_NUMBER) return false;
    *position = (Vector2){x->number, y->number};
    return isfinite(x->number + y->number);
}

// A finger's slot is its place in the list. One that is null or left out lifts.
static bool read_touches(const Json *list, InputTouches touches, Error *error) {
    const Json *finger = list ? list->first : NULL;
    bool is_good = !list || list->kind == JSON_ARRAY;
    for (InputTouch *touch = touches; is_good && touch < touches + INPUT_TOUCH_COUNT; touch++) {
        bool is_down = finger && finger->kind != JSON_NULL;
        Vector2 position = touch->position;
        is_good = !is_down || read_position(finger, &position);
        input_set_touch(touch, position, is_down);
        if (finger) finger = finger->next;
    }
    return (is_good && !finger) ||
           error_set(
               error,
               "\"touches\" must be a list of up to %d objects with the numbers \"x\" and \"y\"",
               INPUT_TOUCH_COUNT);
}

// With no pointer, the buttons are up and it stays where it was.
static bool read_pointer(const Json *pointer, InputMouse *mouse, Error *error) {
    InputKeys now = {0}, taps = {0};
    mouse->wheel = (Vector2){0};
    if (pointer) {
        if (!read_position(pointer, &mouse->position))
            return error_set(error,
                             "\"pointer\" must be an object with the numbers \"x\" and \"y\"");
        mouse->inside = true;
        if (!read_pair(json_member(pointer, "wheel"), &mouse->wheel))
            return error_set(error, "\"wheel\" must be [dx, dy]");
        if (!read_names(pointer, "held", &reflect_InputMouseButton, &now, error) ||
            !read_names(pointer, "tap", &reflect_InputMouseButton, &taps, error))
            return false;
    }
    uint64_t held = mouse->held, pressed, released;
    change(&held, &pressed, &released, now.words[0], taps.words[0]);
    *mouse = (InputMouse){mouse->delta,      mouse->position,    mouse->wheel, (uint32_t)held,
                          (uint32_t)pressed, (uint32_t)released, mouse->inside};
    return true;
}

bool bridge_read_input(const Json *request, InputState *input, Error *error) {
    InputState next = *input;
    InputKeys now, taps;
    if (!read_names(request, "held", &reflect_InputKey, &now, error) ||
        !read_names(request, "tap", &reflect_InputKey, &taps, error))
        return false;
    if (!read_pair(json_member(request, "mouse"), &next.mouse.delta))
        return error_set(error, "\"mouse\" must be [dx, dy]");
    if (!read_pointer(json_member(request, "pointer"), &next.mouse, error) ||
        !read_touches(json_member(request, "touches"), next.touches, error))
        return false;
    if (!read_gamepads(json_member(request, "gamepads"), input->gamepads, next.gamepads, error))
        return false;
    for (size_t i = 0; i < COUNT_OF(now.words); i++)
        change(&next.held.words[i], &next.pressed.words[i], &next.released.words[i], now.words[i],
               taps.words[i]);
    *input = next;
    return true;
}
