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
} WindowOptions;

typedef enum WindowEventKind {
    WINDOW_CLOSE,    // the player asked to close the window
    WINDOW_KEY_DOWN, // never an auto-repeat
    WINDOW_KEY_UP,
    WINDOW_MOUSE_MOVE,
    WINDOW_MOUSE_DOWN,
    WINDOW_MOUSE_UP,
    WINDOW_WHEEL,
    WINDOW_FOCUS_LOST, // keys and buttons that are down should be let go
} WindowEventKind;

typedef struct WindowEvent {
    WindowEventKind kind;
    InputKey key; // by its place on the keyboard
    int button;   // 0 left, 1 right, 2 middle
    float x, y;   // of the pointer, in logical pixels from the top left
    float dx, dy; // how far the mouse moved (right, down) or the wheel turned (right, away)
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
// Shows what renderer_draw drew. With vsync this waits for the display, where the driver allows.
void window_present(Window *window);
// A locked cursor is hidden and confined, and the mouse still reports movement. Cheap to repeat.
void window_lock_cursor(Window *window, bool locked);
