// What each event does to an Input, and which must wait.
#include "host/devices.h"

#include <math.h>

static const double stick_dead_zone = 0.2, trigger_dead_zone = 0.05;

// What is left is stretched, so that the smallest values can still be reached.
static double beyond(double size, double dead_zone) {
    return size > dead_zone ? fmin((size - dead_zone) / (1 - dead_zone), 1) : 0;
}

// The dead zone is round, so a stick keeps its direction.
static Vector2 stick_of(const float axes[2]) {
    double length = hypotf(axes[0], axes[1]), size = beyond(length, stick_dead_zone);
    return size > 0 ? (Vector2){(float)(axes[0] * size / length), (float)(axes[1] * size / length)}
                    : (Vector2){0};
}

static void apply_gamepad(Devices *self, InputGamepad *gamepad, const WindowEvent *event) {
    float *axes = self->axes[event->slot];
    if (event->kind == WINDOW_GAMEPAD_ADDED || event->kind == WINDOW_GAMEPAD_REMOVED) {
        memset(axes, 0, sizeof self->axes[0]);
        // What is down when a gamepad arrives was not pressed for the game.
        *gamepad = (InputGamepad){event->kind == WINDOW_GAMEPAD_ADDED, event->held,
                                  gamepad->pressed, gamepad->released | gamepad->held};
    } else if (event->kind == WINDOW_GAMEPAD_AXIS) {
        axes[event->axis] = event->value;
        gamepad->left_stick = stick_of(&axes[WINDOW_LEFT_X]);
        gamepad->right_stick = stick_of(&axes[WINDOW_RIGHT_X]);
        gamepad->left_trigger = (float)beyond(axes[WINDOW_LEFT_TRIGGER], trigger_dead_zone);
        gamepad->right_trigger = (float)beyond(axes[WINDOW_RIGHT_TRIGGER], trigger_dead_zone);
        input_follow_axes(gamepad);
    } else {
        input_set_button(gamepad, (InputButton)event->button, event->kind == WINDOW_GAMEPAD_DOWN);
    }
}

// The slot that follows the event's finger, or for a new one the first that is free; or else -1.
static int slot_of_finger(const Devices *self, const InputState *input, const WindowEvent *event) {
    for (int i = 0; i < INPUT_TOUCH_COUNT; i++)
        if (input->touches[i].held && self->fingers[i] == event->finger) return i;
    for (int i = 0; i < INPUT_TOUCH_COUNT && event->kind == WINDOW_TOUCH_DOWN; i++)
        if (!input->touches[i].held) return i;
    return -1;
}

static void apply(Devices *self, InputState *input, const WindowEvent *event) {
    InputMouse *mouse = &input->mouse;
    Vector2 at = {event->x, event->y};
    switch (event->kind) {
    case WINDOW_CLOSE: break;
    case WINDOW_KEY_DOWN:
    case WINDOW_KEY_UP: input_set_key(input, event->key, event->kind == WINDOW_KEY_DOWN); break;
    case WINDOW_TEXT: input_add_text(&input->text, input_text_view(&event->text)); break;
    case WINDOW_MOUSE_MOVE:
    case WINDOW_MOUSE_DOWN:
    case WINDOW_MOUSE_UP:
        mouse->delta = (Vector2){mouse->delta.x + event->dx, mouse->delta.y + event->dy};
        mouse->position = at;
        mouse->inside |= event->kind != WINDOW_MOUSE_UP;
        if (event->kind != WINDOW_MOUSE_MOVE)
            input_set_mouse_button(mouse, (InputMouseButton)event->button,
                                   event->kind == WINDOW_MOUSE_DOWN);
        break;
    case WINDOW_MOUSE_LEAVE: mouse->inside = false; break;
    case WINDOW_WHEEL:
        mouse->wheel = (Vector2){mouse->wheel.x + event->dx, mouse->wheel.y + event->dy};
        break;
    case WINDOW_TOUCH_DOWN:
    case WINDOW_TOUCH_MOVE:
    case WINDOW_TOUCH_UP: {
        int slot = slot_of_finger(self, input, event);
        if (slot < 0) break;
        self->fingers[slot] = event->finger;
        input_set_touch(&input->touches[slot], at, event->kind != WINDOW_TOUCH_UP);
        break;
    }
    case WINDOW_FOCUS_LOST:
        input_release_all(input);
        memset(self->axes, 0, sizeof self->axes);
        break;
    default: apply_gamepad(self, &input->gamepads[event->slot], event);
    }
}

// A press waits behind an earlier press or release of the same thing. Movement waits behind a
// click, so that the click is where it was made. Keys wait behind text, to stay in order with it.
static bool must_wait(const Devices *self, const InputState *input, const WindowEvent *event) {
    const InputMouse *mouse = &input->mouse;
    switch (event->kind) {
    case WINDOW_KEY_DOWN:
        return input_keys_has(&input->pressed, event->key) ||
               input_keys_has(&input->released, event->key) || input->text.bytes[0] ||
               (self->is_typing &&
                !bytes_are_zero((const uint8_t *)&input->pressed, sizeof(InputKeys)));
    case WINDOW_KEY_UP: // Control must still be down in the step that sees the V
        return self->is_typing && event->key >= INPUT_KEY_LeftControl &&
               !bytes_are_zero((const uint8_t *)&input->pressed, sizeof(InputKeys));
    case WINDOW_TEXT:
        return input_text_view(&input->text).size + input_text_view(&event->text).size >
               INPUT_TEXT_BYTES;
    case WINDOW_MOUSE_DOWN: return (mouse->pressed | mouse->released) >> event->button & 1;
    case WINDOW_MOUSE_MOVE:
    case WINDOW_MOUSE_LEAVE: return mouse->pressed | mouse->released;
    case WINDOW_TOUCH_DOWN:
    case WINDOW_TOUCH_MOVE: {
        int slot = slot_of_finger(self, input, event);
        return slot >= 0 && (input->touches[slot].pressed || input->touches[slot].released);
    }
    case WINDOW_GAMEPAD_DOWN: {
        const InputGamepad *gamepad = &input->gamepads[event->slot];
        return (gamepad->pressed | gamepad->released) >> event->button & 1;
    }
    default: return false;
    }
}

static void gather(Devices *self, InputState *input, uint32_t forced) {
    for (; self->first_waiting < self->waiting.count; self->first_waiting++) {
        const WindowEvent *event = &self->waiting.items[self->first_waiting];
        if (self->first_waiting >= forced && must_wait(self, input, event)) return;
        apply(self, input, event);
    }
    self->first_waiting = self->waiting.count = 0;
}

void devices_take(Devices *self, InputState *input, const WindowEvent *event) {
    ARRAY_PUSH(self->waiting, *event);
    gather(self, input, self->waiting.count > DEVICES_MOST_WAITING ? self->waiting.count : 0);
}

void devices_type(Devices *self, InputState *input, Text text) {
    WindowEvent event = {WINDOW_TEXT};
    for (size_t at = 0; at < text.size && self->waiting.count < DEVICES_MOST_WAITING / 2;) {
        uint32_t character;
        char bytes[4];
        at += (size_t)utf8_decode(text_after(text, at), &character);
        if (character == '\n' || character == '\t') character = ' ';
        if (character < ' ' || character == 0x7F) continue;
        Text encoded = {bytes, (size_t)utf8_encode(character, bytes)};
        if (input_add_text(&event.text, encoded)) continue;
        devices_take(self, input, &event);
        event.text = (InputText){0};
        input_add_text(&event.text, encoded);
    }
    if (event.text.bytes[0]) devices_take(self, input, &event);
}

void devices_advance(Devices *self, InputState *input) {
    input_advance(input);
    if (self->waiting.count) gather(self, input, 0);
}

void devices_discard(Devices *self, InputState *input) {
    gather(self, input, self->waiting.count);
    input_advance(input);
}

void devices_free(Devices *self) { ARRAY_FREE(self->waiting); }
