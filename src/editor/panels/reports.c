// The Console and Timings panels.
#include <inttypes.h>

#include "editor/editor.h"
#include "world/storage.h"

enum { LINE = 18, GRAPH_HEIGHT = 54, LAP_STEPS = 30 };

static const ErrorList *problems_of(const Editor *self) {
    if (self->is_live)
        return self->run->errors.count ? &self->run->errors : &self->run->reload_errors;
    return self->stage.game ? &self->stage.problems : &self->stage.faults;
}

uint32_t panel_count_problems(const Editor *self) { return problems_of(self)->count; }

static void show_line(Widgets *widgets, const char *margin, Color color, const char *text) {
    box_open(widgets, NULL,
             (UiBox){SIZE_GROW, SIZE_FIXED(LINE), {10, 12}, 8, .align_y = UI_CENTER});
    widget_cell(widgets, SIZE_FIXED(46), theme.muted, margin);
    widget_cell(widgets, SIZE_GROW, color, text);
    box_close(widgets);
}

// What is wrong now comes last, under the history.
void panel_console(Editor *self) {
    Widgets *widgets = &self->widgets;
    const Log *log = &self->run->log;
    const ErrorList *problems = problems_of(self);
    uint64_t first = MAX(log_first(log), self->console_start);
    uint32_t lines = (uint32_t)(log->count - first), count = lines + problems->count;
    const LayoutRegion *list = widget_region(widgets, "console");
    bool is_at_end = !list || list->scroll.offset >= list->scroll.reach - 1;
    if (is_at_end && (!list || self->console_seen != log->count + problems->count))
        ui_state_scroll(&widgets->operator.state, input_tag(TEXT("console")), (float)count * LINE);
    self->console_seen = log->count + problems->count;
    box_open(widgets, NULL, (UiBox){SIZE_GROW, SIZE_GROW, {0, 6, 5, 3}, .overflow = UI_CLIP});
    ListSpan span = list_open(widgets, "console", count, LINE);
    for (uint32_t i = span.first; i < MIN(span.end, lines); i++) {
        const LogLine *line = log_line(log, first + i);
        Color color = strcmp(line->kind, "error") == 0  ? faded(theme.danger, 0.9)
                      : strcmp(line->kind, "note") == 0 ? theme.muted
                                                        : theme.text;
        show_line(
            widgets, widget_format(widgets, "%" PRIu64, line->step), color,
            editor_short_path(self, text_copy(&widgets->arena, (Text){line->text, line->size})));
    }
    for (uint32_t i = MAX(span.first, lines); i < span.end; i++) {
        const Error *error = &problems->items[i - lines];
        const char *file = editor_short_path(self, error->file);
        show_line(widgets, "now", theme.warning,
                  error->line ? widget_format(widgets, "%s:%d:%d: %s", file, error->line,
                                              error->column, error->cause)
                              : widget_format(widgets, "%s%s%s", file, *error->file ? ": " : "",
                                              error->cause));
    }
    if (!count)
        show_line(widgets, "", theme.muted, "What the game prints, and its errors, appear here.");
    list_close(widgets, span);
    if (widget_button(widgets, "console.clear", "Clear", BUTTON_FLAT))
        self->console_start = log->count;
    box_close(widgets);
}

static void open_column(Widgets *widgets, const char *title) {
    box_open(
        widgets, widget_format(widgets, "timings.%s", title),
        (UiBox){
            {UI_PERCENT, 0.25}, SIZE_GROW, {12, 12, 8, 6}, 2, UI_COLUMN, .overflow = UI_SCROLL});
    widget_label(widgets, color_white, title);
}

static void show_figure(Widgets *widgets, const char *name, const char *figure) {
    row_open(widgets, 6);
    widget_cell(widgets, SIZE_GROW, faded(theme.text, 0.72), name);
    widget_label(widgets, theme.text, figure);
    box_close(widgets);
}

static void show_time(Widgets *widgets, const char *name, double seconds) {
    show_figure(widgets, name,
                seconds < 1e-3 ? widget_format(widgets, "%.1f µs", seconds * 1e6)
                               : widget_format(widgets, "%.1f ms", seconds * 1e3));
}

static void show_frames(Editor *self) {
    Widgets *widgets = &self->widgets;
    double sum = 0, worst = 0;
    for (int i = 0; i < EDITOR_TIMED_FRAMES; i++)
        sum += self->frame_seconds[i], worst = fmax(worst, self->frame_seconds[i]);
    open_column(widgets, "Frames");
    box_open(widgets, NULL,
             (UiBox){SIZE_GROW, SIZE_FIXED(GRAPH_HEIGHT), .align_y = UI_END,
                     .background = theme.sunken, .radius = 3});
    for (uint64_t i = 0; i < EDITOR_TIMED_FRAMES; i++) {
        double seconds = self->frame_seconds[(self->turns + i) % EDITOR_TIMED_FRAMES];
        box_add(widgets, NULL,
                (UiBox){SIZE_GROW, SIZE_FIXED(GRAPH_HEIGHT * seconds / fmax(worst, 1 / 30.0)),
                        .background = seconds < 1 / 55.0   ? theme.good
                                      : seconds < 1 / 28.0 ? theme.warning
                                                           : theme.danger});
    }
    box_close(widgets);
    show_figure(widgets, "Per second",
                widget_format(widgets, "%.0f",
                              sum > 0 ? (double)MIN(self->turns, EDITOR_TIMED_FRAMES) / sum : 0));
    show_time(widgets, "Worst", worst);
    box_close(widgets);
}

// The times are those of the last LAP_STEPS steps, so that they can be read.
static void show_systems(Editor *self) {
    Widgets *widgets = &self->widgets;
    Binding *binding = self->is_live ? editor_binding(self) : NULL;
    uint64_t now = run_now(self->run);
    open_column(widgets, "Step");
    if (binding && self->lap_turn + 1 < self->turns)
        self->laps.list.count = 0, self->lap_start = now;
    if (binding && now != self->lap_start &&
        (now - self->lap_start >= LAP_STEPS || self->run->player.is_paused)) {
        if (now > self->lap_start && self->laps.list.count) self->system_times.count = 0;
        for (uint32_t i = 0; now > self->lap_start && i < self->laps.list.count; i++) {
            ARRAY_PUSH(self->system_times, self->laps.list.items[i]);
            ARRAY_LAST(self->system_times).nanoseconds /= now - self->lap_start;
        }
        self->laps.list.count = 0, self->lap_start = now;
    }
    if (binding) binding->laps = &self->laps, self->lap_turn = self->turns;
    if (self->is_live && self->run->timeline) {
        SimCost cost = sim_cost(self->run->timeline->sim);
        show_time(widgets, "In all", cost.step_seconds);
        show_time(widgets, "View", cost.view_seconds);
    } else {
        widget_label(widgets, theme.muted, "Play to time it");
    }
    for (uint32_t i = 0; binding && i < self->system_times.count; i++)
        show_time(widgets, self->system_times.items[i].system,
                  (double)self->system_times.items[i].nanoseconds / 1e9);
    box_close(widgets);
}

static void show_drawing(Editor *self) {
    Widgets *widgets = &self->widgets;
    const Screen *screen = &self->run->screen;
    RenderStatistics drawn =
        screen->renderer ? renderer_statistics(screen->renderer) : (RenderStatistics){0};
    open_column(widgets, "Drawing");
    show_time(widgets, "Picture", screen->paint_seconds);
    show_figure(widgets, "Draw calls", widget_format(widgets, "%u", drawn.draw_calls));
    show_figure(widgets, "Instances", widget_format(widgets, "%u", drawn.instances));
    show_figure(widgets, "Triangles", widget_format(widgets, "%u", drawn.triangles));
    for (uint32_t i = 0; i < drawn.stage_count; i++)
        if (drawn.stages[i].seconds > 0)
            show_time(widgets, drawn.stages[i].name, drawn.stages[i].seconds);
    box_close(widgets);
    self->run->panels.times_passes = true;
}

static void show_storage(Editor *self) {
    Widgets *widgets = &self->widgets;
    const World *world = editor_binding(self) ? editor_binding(self)->world : NULL;
    open_column(widgets, "Storage");
    if (editor_vm(self))
        show_figure(
            widgets, "Heap",
            widget_format(widgets, "%.1f MB",
                          (double)heap_statistics(editor_vm(self)->heap).page_bytes / (1 << 20)));
    if (world) {
        show_figure(widgets, "Entities", widget_format(widgets, "%u", world->state->count));
        show_figure(widgets, "Relation types",
                    widget_format(widgets, "%u", world->state->relations.count));
        show_figure(widgets, "Resources",
                    widget_format(widgets, "%u", world->state->resources.count));
        show_figure(widgets, "Tables", widget_format(widgets, "%u", world->state->tables.count));
    }
    for (uint32_t i = 0, shown = 0; world && i < world->state->tables.count && shown < 100; i++) {
        const WorldTable *table = table_at(world, WORLD_FIRST_TABLE + i);
        const char *names = "";
        for (uint32_t k = 0; table->count && k < table->columns.count; k++) {
            const ReflectType *type =
                column_type(world, WORLD_ITEMS(world, Interface, table->columns)[k]);
            if (type != world->desc.transform && type != world->desc.global &&
                strcmp(type->name, "world.origin") != 0)
                names = widget_format(widgets, "%s %s", names, ron_type_name(type));
        }
        if (table->count)
            show_figure(widgets, *names ? names : " Transform",
                        widget_format(widgets, "%u", table->count)),
                shown++;
    }
    box_close(widgets);
}

void panel_timings(Editor *self) {
    box_open(&self->widgets, NULL, (UiBox){SIZE_GROW, SIZE_GROW, .overflow = UI_CLIP});
    show_frames(self);
    show_systems(self);
    show_drawing(self);
    show_storage(self);
    box_close(&self->widgets);
}
