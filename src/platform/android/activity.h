// An Android activity as the engine sees it. All of it runs on the activity's own thread, so a
// surface is never in use when Android takes its window away.
#pragma once

#include <android/native_activity.h>

#include "platform/event_queue.h"

typedef struct Activity {
    ANativeActivity *native;
    ANativeWindow *native_window; // NULL while it has none
    float density;                // physical pixels to a logical one
    EventQueue queue;
    int32_t gamepads[INPUT_GAMEPAD_COUNT]; // the device in each slot that is connected
    bool is_typing;
} Activity;

// Returns false for an event that is the system's, such as a volume key.
bool activity_take_input(Activity *activity, const AInputEvent *event);

// Call it when the activity's native window has come or gone, and before each frame. It makes or
// drops the surface, and says whether there is one. `is_renewed` is set if the context had been
// lost, and so everything that was in it.
bool window_follow_activity(Window *window, bool *is_renewed);
