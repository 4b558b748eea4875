// A list that is emptied at each frame, so it never has to wrap.
#include "platform/event_queue.h"

enum { MOST_EVENTS = 1 << 14 }; // while no frames are drawn

void event_queue_push(EventQueue *queue, WindowEvent event) {
    if (queue->events.count < MOST_EVENTS) ARRAY_PUSH(queue->events, event);
}

void event_queue_push_text(EventQueue *queue, Text text) {
    for (size_t size; text.size > 0; text = text_after(text, size)) {
        WindowEvent event = {WINDOW_TEXT};
        size = input_add_text(&event.text, text);
        if (size == 0) return;
        event_queue_push(queue, event);
    }
}

void event_queue_set_gamepad(EventQueue *queue, int slot, GamepadState state) {
    GamepadState old = queue->gamepads[slot];
    queue->gamepads[slot] = state.is_connected ? state : (GamepadState){0};
    if (state.is_connected != old.is_connected) {
        WindowEventKind kind = state.is_connected ? WINDOW_GAMEPAD_ADDED : WINDOW_GAMEPAD_REMOVED;
        event_queue_push(queue, (WindowEvent){kind, .slot = slot});
    }
    if (!state.is_connected) return;
    for (uint32_t changed = state.held ^ old.held; changed; changed &= changed - 1) {
        int button = __builtin_ctz(changed);
        WindowEventKind kind = state.held >> button & 1 ? WINDOW_GAMEPAD_DOWN : WINDOW_GAMEPAD_UP;
        event_queue_push(queue, (WindowEvent){kind, .button = button, .slot = slot});
    }
    for (WindowAxis axis = 0; axis < WINDOW_AXIS_COUNT; axis++)
        if (state.axes[axis] != old.axes[axis])
            event_queue_push(queue, (WindowEvent){WINDOW_GAMEPAD_AXIS, .slot = slot, .axis = axis,
                                                  .value = state.axes[axis]});
}

bool event_queue_take(EventQueue *queue, WindowEvent *event) {
    if (queue->first == queue->events.count) {
        queue->first = queue->events.count = 0;
        return false;
    }
    *event = queue->events.items[queue->first++];
    return true;
}

void event_queue_free(EventQueue *queue) { ARRAY_FREE(queue->events); }
