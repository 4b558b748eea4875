// Owns a run's GL context and renderer.
#include "host/screen.h"

bool screen_open_window(Screen *screen, WindowOptions options, Error *error) {
    if (!window_display_exists())
        return error_set(error, "there is no display to open a window on; try --headless");
    screen->window = window_open(options, error);
    if (!screen->window) return false;
    screen->renderer = renderer_create(window_loader(screen->window), screen->assets, error);
    return screen->renderer;
}

void screen_close(Screen *screen) {
    if (screen->renderer) renderer_destroy(screen->renderer);
    if (screen->window) window_close(screen->window);
    if (screen->offscreen) offscreen_close(screen->offscreen);
    picture_free(&screen->picture);
    buffer_free(&screen->png);
}

static bool open_offscreen(Screen *screen, Error *error) {
    if (!screen->offscreen) screen->offscreen = offscreen_open(error);
    if (!screen->offscreen) return false;
    screen->renderer = renderer_create(offscreen_loader(screen->offscreen), screen->assets, error);
    return screen->renderer;
}

// Opens a renderer if there is none, and brings it up to date with the window and the game.
static bool prepare(Screen *screen, Error *error) {
    if (screen->window) screen->viewport = window_viewport(screen->window);
    if (!screen->renderer && !open_offscreen(screen, error)) return false;
    if (screen->passes) renderer_choose_passes(screen->renderer, *screen->passes);
    return true;
}

// A shader that does not compile leaves a placeholder in the picture, and the game goes on.
static void report_faults(Screen *screen) {
    for (Error fault; renderer_take_fault(screen->renderer, &fault);)
        screen->warn(screen->context, &fault);
}

bool screen_present(Screen *screen, const Frame *frame, Error *error) {
    if (!prepare(screen, error) || !renderer_draw(screen->renderer, frame, screen->viewport, error))
        return false;
    report_faults(screen);
    window_present(screen->window);
    return true;
}

bool screen_capture(Screen *screen, const Frame *frame, Error *error) {
    if (!prepare(screen, error) ||
        !renderer_capture(screen->renderer, frame, screen->viewport, &screen->picture, error))
        return false;
    report_faults(screen);
    return true;
}

bool screen_photograph(Screen *screen, const Frame *frame, Error *error) {
    if (!screen_capture(screen, frame, error)) return false;
    screen->png.size = 0;
    picture_encode_png(&screen->picture, &screen->png);
    return true;
}

bool screen_pick(Screen *screen, const Frame *frame, Vector2 at, InputPick *pick, Error *error) {
    return prepare(screen, error) &&
           renderer_pick(screen->renderer, frame, screen->viewport, at, pick, error);
}
