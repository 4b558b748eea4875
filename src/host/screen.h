// Where a run's pictures go: its window, or when headless an offscreen context that is opened for
// the first screenshot. The CPU painter needs no context.
#pragma once

#include "host/host.h"
#include "paint/raster.h"
#include "paint/whole.h"
#include "platform/offscreen.h"
#include "platform/window.h"
#include "scene/frame.h"

// Start with `assets`, `viewport` and `warn` set and the rest zero.
typedef struct Screen {
    Assets *assets;
    Viewport viewport;
    void (*warn)(void *context, const Error *fault); // of something that the picture lacks
    void *context;
    const PluginList *passes; // those that the game has chosen; NULL for the usual ones
    Window *window;           // NULL when headless
    Offscreen *offscreen;
    Renderer *renderer; // NULL until GL is needed
    Painter painter;
    bool is_movie;
    PaintWhole whole;
    Workers *workers;
    Raster *raster;
    bool has_told_of_renderer, has_told_of_limit;
    double paint_seconds; // of the window's last picture
    Picture picture;
    Buffer png;
} Screen;

bool screen_open_window(Screen *screen, WindowOptions options, Error *error);
void screen_close(Screen *screen);
// What of a Frame the CPU painter can paint, at the size of `screen->viewport`.
const PaintList *screen_list(Screen *screen, const Frame *frame);
// Draws to the window.
bool screen_present(Screen *screen, const Frame *frame, Error *error);
// Draws at the size of `screen->viewport` into `screen->picture`.
bool screen_capture(Screen *screen, const Frame *frame, Error *error);
// The same, and then into `screen->png`.
bool screen_photograph(Screen *screen, const Frame *frame, Error *error);
// Finds what is at a point, in logical pixels.
bool screen_pick(Screen *screen, const Frame *frame, Vector2 at, InputPick *pick, Error *error);
