// Owns a run's GL context and renderer, and its CPU painter.
#include "host/screen.h"

#include "platform/clock.h"

enum { MOST_PAINTERS = 8 }; // threads

bool screen_open_window(Screen *screen, WindowOptions options, Error *error) {
    if (!window_display_exists())
        return error_set(error, "there is no display to open a window on; try --headless");
    options.no_gl = screen->painter == PAINTER_CPU;
    screen->window = window_open(options, error);
    if (!screen->window || options.no_gl) return screen->window;
    screen->renderer = renderer_create(window_loader(screen->window), screen->assets, error);
    return screen->renderer;
}

void screen_close(Screen *screen) {
    if (screen->renderer) renderer_destroy(screen->renderer);
    if (screen->window) window_close(screen->window);
    if (screen->offscreen) offscreen_close(screen->offscreen);
    raster_destroy(screen->raster);
    workers_destroy(screen->workers);
    paint_whole_free(&screen->whole);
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

static void tell_once(Screen *screen, bool *has_told, const char *cause) {
    if (*has_told) return;
    *has_told = true;
    Error fault;
    error_set(&fault, "%s", cause);
    screen->warn(screen->context, &fault);
}

static void tell_of_limit(Screen *screen) {
    _Static_assert(PAINT_MOST_POINTS == 4194304, "the message gives the limit");
    tell_once(screen, &screen->has_told_of_limit,
              "the shapes have more than 4194304 points in one picture, counting long edges as "
              "many, so the last are left out; "
              "show fewer");
}

const PaintList *screen_list(Screen *screen, const Frame *frame) {
    if (screen->window) screen->viewport = window_viewport(screen->window);
    PaintWhole *whole = &screen->whole;
    whole->fonts.assets = screen->assets;
    paint_whole(whole, frame, MIN(screen->viewport.width, VIEWPORT_LIMIT),
                MIN(screen->viewport.height, VIEWPORT_LIMIT), screen->viewport.scale);
    if (whole->list.is_cut_short) tell_of_limit(screen);
    if (whole->lacks_images || paint_needs_renderer(frame))
        tell_once(screen, &screen->has_told_of_renderer,
                  "the CPU painter and SVG show only shapes and the UI's boxes and text; for the "
                  "rest of this Scene, use --painter gl and a picture that is not SVG");
    return &whole->list;
}

static void paint(Screen *screen, const Frame *frame) {
    const PaintList *list = screen_list(screen, frame);
    if (!screen->raster) {
        screen->workers = workers_create(MIN(workers_available(), MOST_PAINTERS));
        screen->raster = raster_create(raster_best_path(), screen->workers);
    }
    Picture *picture = &screen->picture;
    picture->width = list->width;
    picture->height = list->height;
    picture->pixels.size = 0;
    raster_paint(screen->raster, list,
                 buffer_extend(&picture->pixels, 4 * (size_t)list->width * (size_t)list->height));
}

static bool uses_cpu(const Screen *screen, const Frame *frame) {
    if (screen->painter != PAINTER_ANY) return screen->painter == PAINTER_CPU;
    return screen->is_movie && !screen->window && !frame->panels && !paint_needs_renderer(frame) &&
           frame->ui.type == SCENE_NIL;
}

// A shader that does not compile leaves a placeholder in the picture, and the game goes on.
static void report_faults(Screen *screen) {
    for (Error fault; renderer_take_fault(screen->renderer, &fault);)
        screen->warn(screen->context, &fault);
    if (renderer_statistics(screen->renderer).has_too_many_shapes) tell_of_limit(screen);
}

bool screen_present(Screen *screen, const Frame *frame, Error *error) {
    double start = clock_seconds();
    if (uses_cpu(screen, frame)) {
        paint(screen, frame);
        screen->paint_seconds = clock_seconds() - start;
        return window_show_picture(screen->window, &screen->picture, error);
    }
    if (!prepare(screen, error) || !renderer_draw(screen->renderer, frame, screen->viewport, error))
        return false;
    report_faults(screen);
    screen->paint_seconds = clock_seconds() - start;
    window_present(screen->window);
    return true;
}

bool screen_capture(Screen *screen, const Frame *frame, Error *error) {
    if (uses_cpu(screen, frame)) {
        paint(screen, frame);
        return true;
    }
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
    if (screen->painter == PAINTER_CPU) return true; // it shows nothing that can be picked
    return prepare(screen, error) &&
           renderer_pick(screen->renderer, frame, screen->viewport, at, pick, error);
}
