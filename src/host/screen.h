// Where a run's pictures go: its window, or when headless an offscreen context that is opened for
// the first screenshot.
#pragma once

#include "platform/offscreen.h"
#include "platform/window.h"
#include "scene/frame.h"

// Start with `assets`, `viewport` and `warn` set and the rest zero.
typedef struct Screen {
    Assets *assets;
    Viewport viewport;
    void (*warn)(void *context, const Error *fault); // of one of the game's shaders
    void *context;
    const PluginList *passes; // those that the game has chosen; NULL for the usual ones
    Window *window;           // NULL when headless
    Offscreen *offscreen;
    Renderer *renderer;
    Picture picture;
    Buffer png;
} Screen;

bool screen_open_window(Screen *screen, WindowOptions options, Error *error);
void screen_close(Screen *screen);
// Draws to the window.
bool screen_present(Screen *screen, const Frame *frame, Error *error);
// Draws at the size of `screen->viewport` into `screen->picture`.
bool screen_capture(Screen *screen, const Frame *frame, Error *error);
// The same, and then into `screen->png`.
bool screen_photograph(Screen *screen, const Frame *frame, Error *error);
// Finds what is at a point, in logical pixels.
bool screen_pick(Screen *screen, const Frame *frame, Vector2 at, InputPick *pick, Error *error);
