// Builds the host's UI after a copy of the game's Scene, in the form that capturing would give it.
#include "host/overlay.h"

#include <inttypes.h>
#include <stdio.h>

#include "platform/clock.h"

enum { MOST_ERRORS = 4, MOST_PATH_BYTES = 40, MOST_CHILDREN = 4 * MOST_ERRORS + 2 };

static const Color glass = {0.006, 0.007, 0.012, 0.86}, muted = {0.45, 0.47, 0.56, 1},
                   accent = {1, 0.62, 0.12, 1}, red = {1, 0.25, 0.2, 1},
                   green = {0.3, 0.9, 0.35, 1};

typedef struct Children {
    UiElement items[MOST_CHILDREN];
    uint32_t count;
} Children;

static Ref put(Buffer *page, const void *data, size_t size) {
    buffer_extend(page, align_up(page->size, 8) - page->size);
    Ref ref = (Ref)page->size;
    buffer_append(page, data, size);
    return ref;
}

PRINTF_LIKE(5, 6)
static void add_text(Buffer *page, Children *parent, double size, Color color, const char *format,
                     ...) {
    Ref start = (Ref)page->size;
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(page, format, arguments);
    va_end(arguments);
    UiText text = {{start, (Ref)page->size - start}, size, color};
    if (text.text.size)
        parent->items[parent->count++] = (UiElement){put(page, &text, sizeof text), SCENE_UI_TEXT};
}

static void add_box(Buffer *page, Children *parent, UiBox box, const Children *children) {
    uint32_t count = children ? children->count : 0;
    if (count)
        box.children = (Slice){put(page, children->items, count * sizeof(UiElement)), count, count};
    box.corners = (UiCorners){box.radius, box.radius, box.radius, box.radius};
    parent->items[parent->count++] = (UiElement){put(page, &box, sizeof box), SCENE_UI_BOX};
}

static const char *unindented(const char *text) { return text + strspn(text, " \t"); }

static void add_error(Buffer *page, Children *lines, const Error *error) {
    // A path cannot wrap, so a long one loses its leading folders.
    const char *file = error->file;
    while (strlen(file) > MOST_PATH_BYTES && strchr(file, '/')) file = strchr(file, '/') + 1;
    add_text(page, lines, 16, red, error->line ? "%s:%d" : "%s", file, error->line);
    add_text(page, lines, 22, color_white, "%s", error->cause);
    add_text(page, lines, 18, (Color){1, 0.75, 0.35, 1}, "%s", unindented(error->excerpt));
    add_text(page, lines, 14, muted, "%s", unindented(error->trace));
}

// A game that has stopped is covered. One that runs on under its old code gets a banner.
static void add_errors(Buffer *page, Children *root, const Run *run) {
    bool has_stopped = run->errors.count > 0;
    const ErrorList *errors = run->reload_errors.count ? &run->reload_errors : &run->errors;
    uint32_t shown = MIN(errors->count, has_stopped ? MOST_ERRORS : 1);
    Children lines = {0};
    for (uint32_t i = 0; i < shown; i++) add_error(page, &lines, &errors->items[i]);
    const char *advice =
        run->options->is_shipped ? "The game has stopped."
        : !has_stopped           ? "The old code is still running."
        : run->timeline ? "Paused at the last good step. Save a fix to go on, or F6 to go back."
                        : "Save a fix to start.";
    add_text(page, &lines, 16, muted, "%s%s",
             errors->count > shown ? "The terminal lists more errors. " : "", advice);
    UiBox box = {.width = {UI_PERCENT, 1},
                 .height.sizing = has_stopped ? UI_GROW : UI_FIT,
                 .padding = has_stopped ? (UiEdges){40, 40, 36, 36} : (UiEdges){24, 24, 14, 14},
                 .gap = has_stopped ? 10 : 4,
                 .direction = UI_COLUMN,
                 .background = {0.012, 0.004, 0.006, 0.92},
                 .anchor = UI_LEFT_TOP};
    add_box(page, root, box, &lines);
}

static void add_panel(Buffer *page, Children *root, UiBox box, const Children *lines) {
    box.padding = (UiEdges){14, 14, 10, 10};
    box.gap = 5;
    box.direction = UI_COLUMN;
    box.background = glass;
    box.radius = 8;
    add_box(page, root, box, lines);
}

static uint32_t count_shapes(Space space, Shapes shapes) {
    const Shape *items = space_at(space, shapes.data);
    uint32_t count = 0;
    for (uint32_t i = 0; i < shapes.count; i++)
        count +=
            items[i].type != SHAPE_GROUP
                ? 1
                : count_shapes(space, ((ShapeGroup *)space_at(space, items[i].data))->children);
    return count;
}

static void add_movie_figures(Buffer *page, Children *root, const Run *run) {
    const Player *player = &run->player;
    const Scene *scene = captured_scene(run_scene(run));
    Space space = captured_space(run_scene(run));
    double worst = 0, period = 1.0 / run_rate(run);
    int late = 0;
    for (int i = 0; i < PLAYER_TIMED_FRAMES; i++) {
        worst = MAX(worst, player->work_seconds[i]);
        late += player->work_seconds[i] > period;
    }
    Children lines = {0};
    add_text(page, &lines, 16, color_white, "Clock %.2f   scene %" PRIu64 " of %" PRId64,
             player_movie_clock(run), (uint64_t)scene->movie.scene + 1,
             MAX(scene->movie.scenes, 1));
    add_text(page, &lines, 13, color_white, "%u shapes   build %.1f ms   paint %.1f ms (%s)",
             count_shapes(space, scene->shapes) + count_shapes(space, scene->backdrop),
             (player->step_seconds + player->view_seconds) * 1e3, player->paint_seconds * 1e3,
             run->screen.renderer ? "GL" : "CPU");
    add_text(page, &lines, 13,
             late == 0                         ? green
             : late * 5 <= PLAYER_TIMED_FRAMES ? accent
                                               : red,
             "Worst %.1f ms   %d of %d over %.1f ms", worst * 1e3, late, PLAYER_TIMED_FRAMES,
             period * 1e3);
    add_text(page, &lines, 13, muted,
             "Space pause   Up forward   Down back\nJ skip   P screenshot   D hide   Esc quit");
    add_panel(page, root, (UiBox){.anchor = UI_LEFT_TOP, .offset = {12, 12}}, &lines);
}

static void add_figures(Buffer *page, Children *root, const Run *run) {
    const Timeline *timeline = run->timeline;
    const Player *player = &run->player;
    Children lines = {0};
    add_text(page, &lines, 16, color_white, "Step %" PRIu64, timeline_now(timeline));
    add_text(page, &lines, 13, color_white,
             "Step %.0f µs   View %.0f µs   frame %.1f ms\n"
             "Heap %.1f MB   timeline %.1f of %zu MB",
             player->step_seconds * 1e6, player->view_seconds * 1e6, player->frame_seconds * 1e3,
             (double)heap_statistics(vm_heap(sim_vm(timeline->sim))).page_bytes / (1 << 20),
             (double)timeline_size(timeline) / (1 << 20), timeline->desc.budget >> 20);
    RenderStatistics drawn =
        run->screen.renderer ? renderer_statistics(run->screen.renderer) : (RenderStatistics){0};
    add_text(page, &lines, 13, color_white, "%u draw calls   %u instances   %u triangles",
             drawn.draw_calls, drawn.instances, drawn.triangles);
    for (const RenderStage *stage = drawn.stages; stage < drawn.stages + drawn.stage_count; stage++)
        add_text(page, &lines, 12, muted, "%s   %.2f ms   %u calls", stage->name,
                 stage->seconds * 1e3, stage->draw_calls);
    add_text(page, &lines, 13, muted,
             "F5 pause   F6 back   F7 forward   F8 slow\nF9 replay 5 s   F12 screenshot   F1 hide");
    add_panel(page, root, (UiBox){.anchor = UI_LEFT_TOP, .offset = {12, 12}}, &lines);
}

static void add_timeline(Buffer *page, Children *root, const Run *run, const char *mode) {
    const Timeline *timeline = run->timeline;
    uint64_t first = timeline_first_step(timeline), now = timeline_now(timeline);
    uint64_t last = MAX(timeline->last_step, run->player.repeats_until);
    if (playback_is_active(&run->playback) && run->playback.replay)
        last = run->playback.replay->last_step;
    double share = last > first ? (double)(now - first) / (double)(last - first) : 1;
    Children lines = {0}, filled = {0};
    add_text(page, &lines, 14, color_white, "%s   %.2f of %.2f s   step %" PRIu64, mode,
             (double)now / run_rate(run), (double)last / run_rate(run), now);
    UiBox bar = {
        .width = {UI_PERCENT, share}, .height = {UI_FIXED, 6}, .background = accent, .radius = 3};
    add_box(page, &filled, bar, NULL);
    bar.width = (UiSize){UI_GROW};
    bar.background = (Color){0.07, 0.075, 0.1, 1};
    add_box(page, &lines, bar, &filled);
    add_panel(page, root,
              (UiBox){.width = {UI_PERCENT, 0.6}, .anchor = UI_CENTER_BOTTOM, .offset = {0, -12}},
              &lines);
}

static void add_message(Buffer *page, Children *root, const char *message) {
    Children lines = {0};
    add_text(page, &lines, 14, accent, "%s", message);
    add_panel(page, root, (UiBox){.anchor = UI_RIGHT_TOP, .offset = {-12, 12}}, &lines);
}

void overlay_add(Run *run, Frame *frame) {
    const Player *player = &run->player;
    const char *mode = run->timeline && !run->errors.count ? player_mode(run) : NULL;
    bool has_errors = run->errors.count || run->reload_errors.count;
    bool has_message = player->message_until > clock_seconds();
    if (!mode && !has_errors && !has_message && !player->shows_figures) return;

    Buffer *page = &run->overlay;
    const CapturedScene *scene = run_scene(run);
    page->size = 0;
    buffer_append(page, scene->bytes, scene->size);
    Children children = {{frame->ui}, frame->ui.type != SCENE_NIL}, root = {0};
    if (mode) add_timeline(page, &children, run, mode);
    if (player->shows_figures && run->timeline)
        (run->options->is_movie ? add_movie_figures : add_figures)(page, &children, run);
    if (has_message) add_message(page, &children, player->message);
    if (has_errors) add_errors(page, &children, run);
    add_box(page, &root, (UiBox){.width.sizing = UI_GROW, .height.sizing = UI_GROW}, &children);
    frame->space.base = (uint8_t *)page->data;
    frame->ui = root.items[0];
}
