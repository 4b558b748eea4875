// What surrounds the panels: the toolbar, the docks, the timeline, the status bar and dialogues.
#include <inttypes.h>

#include "editor/editor.h"

enum {
    TOOLBAR = 38,
    TABS = 30,
    TIMELINE = 32,
    STATUS = 24,
    SPLITTER = 4,
    LEAST_DOCK = 90,
    LEAST_VIEW = 120
};

static const double message_seconds = 6;

#define PANEL(name, ...)                                          \
    {                                                             \
        name, PLUGIN_HOST, .data = &(const Panel) { __VA_ARGS__ } \
    }

static const Plugin panel_plugins[] = {
    PANEL("world", "World", DOCK_LEFT, panel_world),
    PANEL("nodes", "Nodes", DOCK_LEFT, panel_nodes),
    PANEL("inspector", "Inspector", DOCK_RIGHT, panel_inspector),
    PANEL("settings", "Project", DOCK_RIGHT, panel_settings),
    PANEL("assets", "Assets", DOCK_BOTTOM, panel_assets),
    PANEL("console", "Console", DOCK_BOTTOM, panel_console),
    PANEL("timings", "Timings", DOCK_BOTTOM, panel_timings),
    PANEL("palette", "Palette", DOCK_BOTTOM, panel_palette),
    {"editor", PLUGIN_GROUP,
     .includes = PLUGIN_NAMES("world", "nodes", "inspector", "settings", "assets", "console",
                              "timings", "palette")},
};

PluginList chrome_choose_panels(Arena *arena) {
    PluginList known = {0}, chosen = {0};
    Error error;
    for (size_t i = 0; i < COUNT_OF(panel_plugins); i++)
        ARRAY_PUSH_IN(arena, known, &panel_plugins[i]);
    bool resolved =
        plugins_resolve(known, "the editor", PLUGIN_NAMES("editor"), arena, &chosen, &error);
    assert(resolved);
    return chosen;
}

static void show_dock(Editor *self, Dock dock) {
    Widgets *widgets = &self->widgets;
    UiSize size = SIZE_FIXED(self->dock_sizes[dock]);
    box_open(widgets, NULL,
             (UiBox){dock == DOCK_BOTTOM ? SIZE_GROW : size, dock == DOCK_BOTTOM ? size : SIZE_GROW,
                     .direction = UI_COLUMN, .background = theme.panel, .overflow = UI_CLIP});
    box_open(widgets, NULL, (UiBox){SIZE_GROW, SIZE_FIXED(TABS), .background = theme.sunken});
    ARRAY_EACH (plugin, self->panels) {
        const Panel *panel = (*plugin)->data;
        if ((*plugin)->kind != PLUGIN_HOST || panel->dock != dock) continue;
        const char *tag = widget_format(widgets, "tab.%s", (*plugin)->name);
        if (!self->tabs[dock] || widget_clicked(widgets, tag)) self->tabs[dock] = *plugin;
        bool is_open = self->tabs[dock] == *plugin;
        box_open(widgets, tag,
                 (UiBox){.height = SIZE_GROW,
                         {12, 12},
                         6,
                         .align_y = UI_CENTER,
                         .background = is_open ? theme.panel : (Color){0}});
        widget_label(widgets, is_open ? color_white : theme.muted, panel->title);
        uint32_t problems = panel->show == panel_console ? panel_count_problems(self) : 0;
        if (problems) widget_label(widgets, theme.danger, widget_format(widgets, "● %u", problems));
        box_close(widgets);
    }
    box_close(widgets);
    box_open(widgets, NULL,
             (UiBox){SIZE_GROW, SIZE_GROW, .direction = UI_COLUMN, .overflow = UI_CLIP});
    ((const Panel *)self->tabs[dock]->data)->show(self);
    box_close(widgets);
    box_close(widgets);
}

static void separate(Widgets *widgets) {
    box_open(widgets, NULL, (UiBox){.padding = {4, 4}});
    box_add(widgets, NULL, (UiBox){SIZE_FIXED(1), SIZE_FIXED(18), .background = theme.line});
    box_close(widgets);
}

static bool tool(Editor *self, const char *tag, const char *text, ButtonLook look,
                 const char *hint) {
    bool is_clicked = widget_button(&self->widgets, tag, text, look);
    widget_hint(&self->widgets, hint);
    return is_clicked;
}

static bool has_unsaved(const Editor *self) {
    ARRAY_EACH (document, self->documents)
        if (document_is_dirty(*document)) return true;
    return false;
}

static void ask_name(Editor *self) {
    self->asks_name = true;
    self->new_name.size = 0;
    widget_focus(&self->widgets, "new.name");
}

static void show_file_tools(Editor *self) {
    Widgets *widgets = &self->widgets;
    const char *path = self->scene ? editor_scene_path(self) : "Open", *name = path_name(path);
    tool(self, "open",
         widget_format(widgets, "%.28s%s  ▼", name,
                       self->scene && document_is_dirty(self->scene) ? " •" : ""),
         BUTTON_PLAIN, "Open a scene or a prefab. Unsaved work on this one is kept");
    if (menu_open(widgets, "open", 340, "Find a scene or a prefab")) {
        ARRAY_EACH (file, self->files) {
            const char *note = NULL;
            ARRAY_EACH (document, self->documents)
                if (text_ends_with(text_of((*document)->path), *file) &&
                    document_is_dirty(*document))
                    note = "unsaved";
            if (self->scene && prefabs_is_file(*file) && menu_item(widgets, *file, note))
                editor_open_scene(self, *file);
        }
        menu_close(widgets);
    }
    if (tool(self, "new", "New", BUTTON_FLAT, "Make a scene or a prefab (Ctrl+N)")) ask_name(self);
    if (tool(self, "save", "Save", has_unsaved(self) ? BUTTON_ON : BUTTON_FLAT,
             "Save all files (Ctrl+S)"))
        editor_save(self);
    separate(widgets);
    if (tool(self, "undo", "Undo", BUTTON_FLAT, "Ctrl+Z")) editor_undo(self, false);
    if (tool(self, "redo", "Redo", BUTTON_FLAT, "Ctrl+Shift+Z, or Ctrl+Y")) editor_undo(self, true);
}

static void show_gizmo_tools(Editor *self) {
    static const char *const tools[][3] = {
        {"move", "Move", "W"}, {"rotate", "Rotate", "E"}, {"scale", "Scale", "R"}};
    SceneWindow *view = &self->view;
    for (GizmoTool each = 0; each < COUNT_OF(tools); each++)
        if (tool(self, tools[each][0], tools[each][1], view->tool == each ? BUTTON_ON : BUTTON_FLAT,
                 tools[each][2]))
            view->tool = each;
    separate(&self->widgets);
    view->is_local ^= tool(self, "local", "Local", view->is_local ? BUTTON_ON : BUTTON_FLAT,
                           "Use the entity's own axes, not the world's (X)");
    view->snaps ^= tool(self, "snap", "Snap", view->snaps ? BUTTON_ON : BUTTON_FLAT,
                        "By 0.5, 15° and 10%. Holding Ctrl does the opposite");
}

static void play_or_pause(Editor *self) {
    Run *run = self->run;
    if (!self->is_live || !run->timeline)
        editor_play(self);
    else
        run->player.is_paused = !run->player.is_paused;
}

static void seek(Editor *self, uint64_t step) {
    Error error;
    self->run->player.is_paused = true;
    if (step != run_now(self->run) && !run_seek(self->run, step, &error))
        editor_complain(self, &error);
}

static void step_once(Editor *self) {
    Run *run = self->run;
    if (!self->is_live) editor_play(self);
    run->player.is_paused = true;
    if (run->timeline && run_now(run) < run->timeline->last_step)
        seek(self, run_now(run) + 1);
    else if (run_can_step(run))
        run_step(run);
}

static void show_play_tools(Editor *self) {
    bool is_running = self->is_live && !self->run->player.is_paused;
    if (tool(self, "play", is_running ? "Pause" : "▶  Play", is_running ? BUTTON_ON : BUTTON_PLAIN,
             "Play, with the unsaved work, or pause (F5)"))
        play_or_pause(self);
    if (tool(self, "step", "Step", BUTTON_PLAIN, "Take one step (F7)")) step_once(self);
    if (tool(self, "stop", "■  Stop", self->is_live ? BUTTON_PLAIN : BUTTON_DISABLED,
             "Go back to the scene as it was edited (F4)"))
        editor_stop(self);
}

static void show_toolbar(Editor *self) {
    Widgets *widgets = &self->widgets;
    box_open(widgets, NULL,
             (UiBox){SIZE_GROW,
                     SIZE_FIXED(TOOLBAR),
                     {8, 8},
                     3,
                     .align_y = UI_CENTER,
                     .background = theme.ground,
                     .overflow = UI_CLIP});
    row_open(widgets, 3);
    show_file_tools(self);
    box_close(widgets);
    show_play_tools(self);
    row_open(widgets, 3);
    widget_spring(widgets);
    show_gizmo_tools(self);
    box_close(widgets);
    box_close(widgets);
}

static void show_timeline(Editor *self) {
    static const double speeds[] = {0.1, 0.25, 0.5, 1, 2, 5};
    Widgets *widgets = &self->widgets;
    Run *run = self->run;
    uint64_t first = run->timeline ? timeline_first_step(run->timeline) : 0,
             last = run->timeline ? run->timeline->last_step : 0;
    double step = (double)run_now(run);
    box_open(widgets, NULL,
             (UiBox){SIZE_GROW,
                     SIZE_FIXED(TIMELINE),
                     {6, 6},
                     6,
                     .align_y = UI_CENTER,
                     .background = theme.panel,
                     .overflow = UI_CLIP});
    if (tool(self, "back", "◀", BUTTON_FLAT, "Go back one step (F6)") && run_now(run) > first)
        seek(self, run_now(run) - 1);
    if (widget_slider(widgets, "timeline", SIZE_GROW, &step, (double)first, (double)last, 1) &&
        run->timeline)
        seek(self, MIN((uint64_t)step, last));
    widget_hint(widgets, "Drag to scrub. Playing on from the past drops what came after");
    widget_cell(widgets, SIZE_FIXED(130), theme.muted,
                widget_format(widgets, "%.2f s   step %" PRIu64,
                              (double)run_now(run) / run_rate(run), run_now(run)));
    tool(self, "speed", widget_format(widgets, "%g×", player_speed(&run->player)), BUTTON_PLAIN,
         "The game's speed");
    if (menu_open(widgets, "speed", 90, NULL)) {
        for (size_t i = 0; i < COUNT_OF(speeds); i++)
            if (menu_item(widgets, widget_format(widgets, "%g×", speeds[i]), NULL))
                run->player.slowness = 0, run->player.speed_change = speeds[i] - 1;
        menu_close(widgets);
    }
    viewport_show_camera_switch(self);
    box_close(widgets);
}

static void show_status(Editor *self) {
    Widgets *widgets = &self->widgets;
    bool has_message =
        self->message_age < message_seconds && (self->message_age < 2 || !widgets->hint);
    const char *idle =
        !viewport_is_free(self)
            ? "F2 hides the panels.  Pause, or take the free camera, to select and move things"
        : self->view.orbit.is_flat ? "Right drag pans.  The wheel zooms.  F looks at the selection"
                                   : "Middle or Alt drag orbits, and with Shift pans.  Right drag "
                                     "and WASD fly.  F looks at the selection";
    box_open(widgets, NULL,
             (UiBox){SIZE_GROW,
                     SIZE_FIXED(STATUS),
                     {10, 10},
                     16,
                     .align_y = UI_CENTER,
                     .background = self->is_live ? theme.chosen : theme.ground});
    widget_cell(widgets, SIZE_GROW,
                has_message ? (self->is_message_bad ? theme.warning : color_white)
                : widgets->hint || self->is_live ? theme.text
                                                 : theme.muted,
                has_message     ? self->message
                : widgets->hint ? widgets->hint
                                : idle);
    if (self->is_unsafe)
        widget_label(widgets, theme.danger, "Unsaved work is in memory alone");
    else if (self->is_live)
        widget_label(widgets, theme.text, "Edits now change the game, and not its files");
    box_close(widgets);
}

static void open_dialogue(Widgets *widgets, const char *title, const char *text) {
    box_open(widgets, NULL,
             (UiBox){SIZE_GROW, SIZE_GROW, .align_x = UI_CENTER, .align_y = UI_CENTER,
                     .background = {0, 0, 0, 0.55}, .anchor = UI_LEFT_TOP});
    box_open(widgets, NULL,
             (UiBox){SIZE_FIXED(420), .padding = {20, 20, 18, 18}, 12, UI_COLUMN,
                     .background = theme.panel, .radius = 10, .border = {1, theme.line}});
    widget_text(widgets, 16, color_white, UI_WRAP_WORDS, title);
    widget_text(widgets, WIDGET_TEXT, theme.text, UI_WRAP_WORDS, text);
}

// Ends the row of buttons, and the dialogue. Returns whether it was cancelled.
static bool close_dialogue(Widgets *widgets) {
    bool is_cancelled =
        widget_button(widgets, "cancel", "Cancel", BUTTON_PLAIN) ||
        (widgets->is_listening && input_keys_has(&widgets->devices.pressed, INPUT_KEY_Escape));
    for (int i = 0; i < 3; i++) box_close(widgets);
    return is_cancelled;
}

static void show_name_dialogue(Editor *self) {
    Widgets *widgets = &self->widgets;
    open_dialogue(widgets, "New scene",
                  "Give a name, or a path under assets/ such as prefabs/tree.prefab.ron.");
    widget_search(widgets, "new.name", "forest", SIZE_GROW, &self->new_name);
    row_open(widgets, 6);
    widget_spring(widgets);
    if (widget_button(widgets, "new.create", "Create", BUTTON_ON) ||
        widget_clicked(widgets, "new.name"))
        self->asks_name = !editor_new_scene(self, buffer_view(&self->new_name));
    if (close_dialogue(widgets)) self->asks_name = false;
}

static void show_conflict_dialogue(Editor *self) {
    Widgets *widgets = &self->widgets;
    Document *document = self->conflict;
    Error error;
    open_dialogue(widgets, "The file has changed on disk",
                  widget_format(widgets,
                                "Something else wrote %s after you began to edit it. If you load "
                                "that, Undo brings your work back.",
                                document->path));
    row_open(widgets, 6);
    widget_spring(widgets);
    bool overwrites = widget_button(widgets, "conflict.overwrite", "Overwrite it", BUTTON_PLAIN);
    bool loads = widget_button(widgets, "conflict.load", "Load it", BUTTON_PLAIN);
    if (close_dialogue(widgets) || overwrites || loads) self->conflict = NULL;
    if (!overwrites && !loads) return;
    if (overwrites ? document_save(document, true, &error) : document_revert(document, &error))
        editor_tell(self, "%s %s", overwrites ? "Saved" : "Loaded", document->path);
    else
        editor_complain(self, &error);
}

// What stops the game or the stage is shown over it.
static void show_fault(Editor *self) {
    const ErrorList *errors = self->is_live      ? &self->run->errors
                              : self->stage.game ? &self->stage.problems
                                                 : &self->stage.faults;
    if (!errors->count || (!self->is_live && self->stage.prefab)) return;
    const Error *error = &errors->items[0];
    const LayoutRect *area = &self->run->panels.area;
    Widgets *widgets = &self->widgets;
    box_open(widgets, NULL,
             (UiBox){SIZE_FIXED(area->size[ACROSS] - 32), .padding = {16, 16, 12, 12}, 5, UI_COLUMN,
                     .background = {0.03, 0.005, 0.006, 0.95}, .radius = 8, .anchor = UI_LEFT_TOP,
                     .offset = {area->at[ACROSS] + 16, area->at[DOWN] + 48},
                     .border = {1, faded(theme.danger, 0.6)}, .overflow = UI_CLIP});
    widget_label(widgets, theme.danger,
                 widget_format(widgets, error->line ? "%s:%d" : "%s",
                               editor_short_path(self, error->file), error->line));
    widget_text(widgets, 15, color_white, UI_WRAP_WORDS, error->cause);
    widget_label(widgets, theme.warning, error->excerpt + strspn(error->excerpt, " \t"));
    box_close(widgets);
}

static void take_keys(Editor *self) {
    Widgets *widgets = &self->widgets;
    SceneWindow *view = &self->view;
    if (self->asks_name || self->conflict || view->grip != VIEW_IDLE) return;
    // In a window, the player takes these first unless the stage is shown.
    if (key_pressed(widgets, INPUT_KEY_F5)) play_or_pause(self);
    if (key_pressed(widgets, INPUT_KEY_F7)) step_once(self);
    if (key_pressed(widgets, INPUT_KEY_F4) && self->is_live) editor_stop(self);
    if (control_held(widgets)) {
        if (key_pressed(widgets, INPUT_KEY_S)) editor_save(self);
        if (key_pressed(widgets, INPUT_KEY_Z)) editor_undo(self, shift_held(widgets));
        if (key_pressed(widgets, INPUT_KEY_Y)) editor_undo(self, true);
        if (key_pressed(widgets, INPUT_KEY_D)) editor_duplicate(self);
        if (key_pressed(widgets, INPUT_KEY_N)) ask_name(self);
        if (key_pressed(widgets, INPUT_KEY_F)) widget_focus(widgets, "search");
    } else if ((viewport_is_free(self) || self->run->player.is_paused) &&
               !widgets->operator.is_typing) {
        if (key_pressed(widgets, INPUT_KEY_W)) view->tool = GIZMO_MOVE;
        if (key_pressed(widgets, INPUT_KEY_E)) view->tool = GIZMO_ROTATE;
        if (key_pressed(widgets, INPUT_KEY_R)) view->tool = GIZMO_SCALE;
        view->is_local ^= key_pressed(widgets, INPUT_KEY_X);
        if (key_pressed(widgets, INPUT_KEY_F)) viewport_focus(self);
        if (key_pressed(widgets, INPUT_KEY_Delete)) editor_delete(self);
        if (key_pressed(widgets, INPUT_KEY_Escape)) editor_select(self, 0, false);
    }
}

// The docks give way before the viewport does.
static void measure(Editor *self) {
    Vector2 window = self->widgets.window;
    double *sizes = self->dock_sizes, timeline = self->is_live ? TIMELINE : 0;
    double across = window.x - 2 * SPLITTER,
           down = window.y - TOOLBAR - STATUS - SPLITTER - timeline;
    sizes[DOCK_RIGHT] =
        MAX(MIN(sizes[DOCK_RIGHT], floor((across - LEAST_VIEW) * 0.55)), LEAST_DOCK);
    sizes[DOCK_LEFT] =
        MAX(MIN(sizes[DOCK_LEFT], across - LEAST_VIEW - sizes[DOCK_RIGHT]), LEAST_DOCK);
    sizes[DOCK_BOTTOM] = MAX(MIN(sizes[DOCK_BOTTOM], down - LEAST_VIEW), TABS);
    self->run->panels.area =
        (LayoutRect){{(float)sizes[DOCK_LEFT] + SPLITTER, TOOLBAR},
                     {(float)MAX(across - sizes[DOCK_LEFT] - sizes[DOCK_RIGHT], 1),
                      (float)MAX(down - sizes[DOCK_BOTTOM], 1)}};
}

static void forget_the_dead(Editor *self) {
    const Binding *binding = editor_binding(self);
    uint32_t kept = 0;
    ARRAY_EACH (entity, self->selection)
        if (binding && world_is_alive(binding->world, *entity))
            self->selection.items[kept++] = *entity;
    self->selection.count = kept;
}

void chrome_show(Editor *self) {
    Widgets *widgets = &self->widgets;
    measure(self);
    take_keys(self);
    show_toolbar(self);
    editor_refresh(self);
    forget_the_dead(self);
    box_open(widgets, NULL, (UiBox){SIZE_GROW, SIZE_GROW, .overflow = UI_CLIP});
    show_dock(self, DOCK_LEFT);
    widget_splitter(widgets, "split.left", ACROSS, 1, &self->dock_sizes[DOCK_LEFT]);
    box_open(widgets, NULL,
             (UiBox){SIZE_GROW, SIZE_GROW, .direction = UI_COLUMN, .overflow = UI_CLIP});
    viewport_show(self);
    show_fault(self);
    if (self->is_live) show_timeline(self);
    forget_the_dead(self);
    widget_splitter(widgets, "split.bottom", DOWN, -1, &self->dock_sizes[DOCK_BOTTOM]);
    show_dock(self, DOCK_BOTTOM);
    box_close(widgets);
    widget_splitter(widgets, "split.right", ACROSS, -1, &self->dock_sizes[DOCK_RIGHT]);
    show_dock(self, DOCK_RIGHT);
    box_close(widgets);
    show_status(self);
    if (self->carried) {
        Vector2 at = widgets->devices.mouse.position;
        box_open(widgets, NULL,
                 (UiBox){.padding = {8, 8, 4, 4},
                         .background = theme.accent,
                         .radius = 4,
                         .anchor = UI_LEFT_TOP,
                         .offset = {at.x + 14, at.y + 12}});
        widget_label(widgets, color_white, self->carried);
        box_close(widgets);
    }
    if (self->asks_name) show_name_dialogue(self);
    if (self->conflict) show_conflict_dialogue(self);
}
