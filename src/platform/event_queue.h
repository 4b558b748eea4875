// The events of a window whose system calls us, and is not polled: a page or an Android activity.
#pragma once

#include "platform/window.h"

typedef struct GamepadState {
    bool is_connected;
    uint32_t held; // a bit for each InputButton
    float axes[WINDOW_AXIS_COUNT];
} GamepadState;

// The zero value is empty.
typedef struct EventQueue {
    ARRAY(WindowEvent) events;
    uint32_t first;
    GamepadState gamepads[INPUT_GAMEPAD_COUNT];
} EventQueue;

void event_queue_push(EventQueue *queue, WindowEvent event);
// Pushes as many WINDOW_TEXT events as the text needs.
void event_queue_push_text(EventQueue *queue, Text text);
// Pushes an event for each way in which a gamepad has changed.
void event_queue_set_gamepad(EventQueue *queue, int slot, GamepadState state);
bool event_queue_take(EventQueue *queue, WindowEvent *event);
void event_queue_free(EventQueue *queue);
