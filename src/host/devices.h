// Gathers the events of every device into the next step's Input. An event that one step could not
// tell apart from an earlier one, such as a second press of a key, waits for the step after.
#pragma once

#include "platform/window.h"

enum { DEVICES_MOST_WAITING = 1 << 14 }; // events; beyond that they share steps

// The zero value is ready.
typedef struct Devices {
    ARRAY(WindowEvent) waiting;
    uint32_t first_waiting;
    uint64_t fingers[INPUT_TOUCH_COUNT];                // which one each slot follows
    float axes[INPUT_GAMEPAD_COUNT][WINDOW_AXIS_COUNT]; // before their dead zones
    bool is_typing; // the order of all keys matters, so a step gets one
} Devices;

void devices_take(Devices *devices, InputState *input, const WindowEvent *event);
// Takes text of any length as typed. Line ends and tabs become spaces, and other controls go.
void devices_type(Devices *devices, InputState *input, Text text);
// Forgets what a step has now seen, and gathers what was waiting for the next.
void devices_advance(Devices *devices, InputState *input);
// The same for a game that stands still: keeps what is held, and drops all else.
void devices_discard(Devices *devices, InputState *input);
void devices_free(Devices *devices);
