// A window with a GL context, and its events in terms that owe nothing to SDL. SDL is loaded when
// one of these functions first needs it, so a headless run neither waits for it nor requires it.
#pragma once

#include "render/render.h"
#include "scene/input.h"

typedef struct Window Window;

typedef struct WindowOptions {
    const char *title; // "Pawl" if NULL
    int width, height; // in logical pixels; 960 by 540 if 0
    bool no_vsync;
    bool no_gl; // it has no context, and is for window_show_picture
    bool is_hidden;
    struct Activity *activity; // on Android, whose window it is
} WindowOptions;

typedef enum WindowEventKind {
    WINDOW_CLOSE,    // the player asked to close the window
    WINDOW_KEY_DOWN, // never an auto-repeat
    WINDOW_KEY_UP,
    WINDOW_TEXT, // only while typing; it does repeat
    WINDOW_MOUSE_MOVE,
    WINDOW_MOUSE_DOWN,
    WINDOW_MOUSE_UP,
    WINDOW_MOUSE_LEAVE,
    WINDOW_WHEEL,
    WINDOW_TOUCH_DOWN,
    WINDOW_TOUCH_MOVE,
    WINDOW_TOUCH_UP,
    WINDOW_FOCUS_LOST, // keys and buttons that are down should be let go
    WINDOW_GAMEPAD_ADDED,
    WINDOW_GAMEPAD_REMOVED,
    WINDOW_GAMEPAD_DOWN,
    WINDOW_GAMEPAD_UP,
    WINDOW_GAMEPAD_AXIS,
} WindowEventKind;

// Sticks go from -1 to 1, with +Y up, and triggers from 0 to 1.
typedef enum WindowAxis {
    WINDOW_LEFT_X,
    WINDOW_LEFT_Y,
    WINDOW_RIGHT_X,
    WINDOW_RIGHT_Y,
    WINDOW_LEFT_TRIGGER,
    WINDOW_RIGHT_TRIGGER,
    WINDOW_AXIS_COUNT,
} WindowAxis;

typedef struct WindowEvent {
    WindowEventKind kind;
    InputKey key;    // by its place on the keyboard
    int button;      // an InputMouseButton, or a gamepad's InputButton
    float x, y;      // of the pointer or finger, in logical pixels from the top left
    float dx, dy;    // how far the mouse moved (right, down) or the wheel turned (right, away)
    uint64_t finger; // the same from when it comes down until it lifts
    InputText text;
    int slot;      // of a gamepad
    uint32_t held; // a bit for each button that is down on one that was added
    WindowAxis axis;
    float value; // with no dead zone
} WindowEvent;

// Whether this machine has a display to open a window on. Costs nothing and loads nothing.
bool window_display_exists(void);

// Opens a resizable window and makes its context current on this thread.
Window *window_open(WindowOptions options, Error *error);
// Destroy the window's Renderer first.
void window_close(Window *window);
// For renderer_create.
GraphicsLoader window_loader(Window *window);

// Takes the oldest waiting event; false if there is none.
bool window_poll(Window *window, WindowEvent *event);
// The size now: ask every frame, since the player may resize it or move it to another display.
Viewport window_viewport(Window *window);
// For a window with no GL: shows a picture of the viewport's size.
bool window_show_picture(Window *window, const Picture *picture, Error *error);
// Shows what renderer_draw drew. With vsync this waits for the display, where the driver allows.
void window_present(Window *window);
// A locked cursor is hidden and confined, and the mouse still reports movement. Cheap to repeat.
void window_set_cursor(Window *window, SceneCursor cursor);
// Whether keys also give text, through any input method or on-screen keyboard. Cheap to repeat.
void window_set_typing(Window *window, bool is_typing);
void window_rumble(Window *window, InputRumble rumble);
void window_copy(Window *window, Text text);
// Replaces the contents of `text` with the clipboard's.
void window_paste(Window *window, Buffer *text);
