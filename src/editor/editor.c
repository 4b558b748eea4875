// The editor's life, and one turn of it.
#include "editor/editor.h"

#include <stdio.h>

#include "platform/clock.h"

static const double longest_turn = 0.1;

Vm *editor_vm(const Editor *self) {
    if (self->is_live) return self->run->timeline ? sim_vm(self->run->timeline->sim) : NULL;
    return self->stage.prefab ? sim_vm(self->stage.sim) : NULL;
}

Binding *editor_binding(const Editor *self) {
    return editor_vm(self) ? binding_of(editor_vm(self)) : NULL;
}

void editor_tell(Editor *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(self->message, sizeof self->message, format, arguments);
    va_end(arguments);
    self->is_message_bad = false;
    self->message_age = 0;
}

const char *editor_short_path(const Editor *self, const char *text) {
    const char *folder = self->run->project.folder;
    return text + (text_starts_with(text_of(text), folder) ? strlen(folder) : 0);
}

void editor_complain(Editor *self, const Error *error) {
    bool names_file = *error->file && !error->line;
    editor_tell(self, "%s%s%s", names_file ? editor_short_path(self, error->file) : "",
                names_file ? ": " : "", error->cause);
    self->is_message_bad = true;
}

// A node's key outlasts most edits. Its place outlasts the rest, such as a change of name.
static void select_again(Editor *self, const uint64_t *keys, uint32_t old_count) {
    const Stage *stage = &self->stage;
    Arena arena = {0};
    Table places = {0};
    uint32_t count = stage->prefab ? stage->prefab->nodes.count : 0, kept = 0;
    bool has_made = self->made.count;
    for (uint32_t i = 0; i < count && (has_made || self->selection.count); i++) {
        const PrefabNode *node = &stage->prefab->nodes.items[i];
        uint64_t key = has_made ? node->source->start : node->key;
        if (!has_made || stage_owns(stage, node))
            table_add(&places, &arena, TABLE_KEY(key))->number = i;
    }
    if (has_made) ARRAY_RESERVE(self->selection, self->made.count);
    for (uint32_t i = 0; i < (has_made ? self->made.count : self->selection.count); i++) {
        uint64_t key = has_made ? (uint64_t)self->made.items[i] : keys[i];
        const TableValue *place = table_find(&places, TABLE_KEY(key));
        if (place)
            self->selection.items[kept++] = stage->first + (Entity)place->number;
        else if (!has_made && count == old_count && count)
            self->selection.items[kept++] = self->selection.items[i];
    }
    self->selection.count = kept;
    self->reveals_selection |= has_made;
    self->made.count = 0;
    arena_free(&arena);
}

static void spawn(Editor *self) {
    Stage *stage = &self->stage;
    uint64_t *keys = memory_allocate((self->selection.count + 1) * sizeof *keys);
    uint32_t count = stage->prefab ? stage->prefab->nodes.count : 0;
    for (uint32_t i = 0; i < self->selection.count; i++) {
        const PrefabNode *node = stage_node(stage, self->selection.items[i]);
        keys[i] = node ? node->key : UINT64_MAX;
    }
    if (self->needs_compile) stage_compile(stage, self->run->project);
    stage_spawn(stage, self->run->project, editor_scene_path(self));
    select_again(self, keys, count);
    memory_free(keys);
    self->staged_version = self->scene->version;
    self->needs_compile = self->needs_spawn = false;
    if (self->view.grip == VIEW_GIZMO) self->view.grip = VIEW_IDLE; // what it held is gone
    self->hierarchy.stamp = 0;
}

// The first that has no match in what there was before.
static const Error *find_new_problem(const ErrorList *now, const uint64_t *before, uint32_t count) {
    ARRAY_EACH (problem, *now) {
        uint32_t i = 0;
        while (i < count && before[i] != hash_bytes(problem->cause, strlen(problem->cause))) i++;
        if (i == count) return problem;
    }
    return NULL;
}

void editor_refresh(Editor *self) {
    if (self->needs_listing) editor_list_files(self);
    if (self->is_live ||
        !(self->needs_compile || self->needs_spawn || self->staged_version != self->scene->version))
        return;
    const ErrorList *problems = &self->stage.problems;
    uint64_t known[STAGE_MOST_PROBLEMS];
    uint32_t count = MIN(problems->count, COUNT_OF(known));
    for (uint32_t i = 0; i < count; i++)
        known[i] = hash_bytes(problems->items[i].cause, strlen(problems->items[i].cause));
    spawn(self);
    const Error *problem = self->is_on_trial && problems->count > count
                               ? find_new_problem(problems, known, count)
                               : NULL;
    self->is_on_trial = false;
    if (!problem || !self->scene->is_mid_gesture) return;
    editor_complain(self, problem);
    document_cancel_gesture(self->scene);
    spawn(self);
}

static void change_mode(Editor *self, bool is_live) {
    Run *run = self->run;
    self->is_live = is_live;
    run->panels.stage = is_live ? NULL : &self->stage.scene;
    run->player.is_paused = !is_live;
    self->selection.count = 0;
    self->subject = SUBJECT_ENTITIES;
    self->hierarchy.stamp = 0;
    self->view.grip = VIEW_IDLE;
    self->view.is_free = false;
    self->needs_spawn = true;
    live_forget(&self->live);
}

void editor_play(Editor *self) {
    self->console_start = self->run->log.count;
    change_mode(self, true);
    run_restart(self->run);
    self->run->panels.passed = (InputState){0};
}

// With no scene to go back to, it waits at the game's start.
void editor_stop(Editor *self) {
    if (self->scene) {
        change_mode(self, false);
    } else {
        editor_play(self);
        self->run->player.is_paused = true;
    }
}

static void show(Editor *self, bool listens) {
    widgets_begin(&self->widgets, listens);
    self->carried = NULL;
    chrome_show(self);
    widgets_end(&self->widgets);
    live_perform(self);
    editor_refresh(self);
}

static void end_gestures(Editor *self) {
    ARRAY_EACH (document, self->documents) (*document)->is_mid_gesture = false;
    self->live.is_mid_gesture = false;
}

// The game has the keys while it is shown, and the mouse while that is over it.
static void pass_input(Editor *self) {
    const InputState *rest = &self->widgets.rest, *devices = &self->widgets.devices;
    InputState *passed = &self->run->panels.passed;
    bool is_played = self->is_live && !viewport_is_free(self);
    bool has_keys = is_played && !self->widgets.operator.is_typing;
    for (int key = 0; key < INPUT_KEY_LIMIT; key++) {
        if (has_keys && input_keys_has(&rest->pressed, (InputKey)key))
            input_set_key(passed, (InputKey)key, true);
        bool is_held = has_keys && input_keys_has(&rest->held, (InputKey)key);
        if (is_held != input_keys_has(&passed->held, (InputKey)key))
            input_set_key(passed, (InputKey)key, is_held);
    }
    if (has_keys) input_add_text(&passed->text, input_text_view(&rest->text));
    for (int slot = 0; slot < INPUT_GAMEPAD_COUNT; slot++) {
        InputGamepad gamepad = devices->gamepads[slot];
        gamepad.pressed |= passed->gamepads[slot].pressed,
            gamepad.released |= passed->gamepads[slot].released;
        passed->gamepads[slot] = gamepad;
    }
    const LayoutRect *area = &self->run->panels.area;
    InputMouse from = devices->mouse, *to = &passed->mouse;
    to->inside = is_played && !self->run->player.is_paused &&
                 (self->view.grip == VIEW_GAME || (widget_has_pointer(&self->widgets, "viewport") &&
                                                   !self->widgets.operator.grips[0].kind));
    if (!to->inside) from = (InputMouse){.released = to->held};
    if (to->inside)
        to->position =
            (Vector2){from.position.x - area->at[ACROSS], from.position.y - area->at[DOWN]};
    to->delta = (Vector2){to->delta.x + from.delta.x, to->delta.y + from.delta.y};
    to->wheel = (Vector2){to->wheel.x + from.wheel.x, to->wheel.y + from.wheel.y};
    to->held = from.held, to->pressed |= from.pressed, to->released |= from.released;
}

// The page is built once to hear the player, and again to show what came of that.
static void work(void *state, double dt) {
    Editor *self = state;
    Run *run = self->run;
    self->frame_seconds[self->turns++ % EDITOR_TIMED_FRAMES] = (float)dt;
    self->dt = MIN(dt, longest_turn);
    self->message_age += dt;
    self->draft_wait -= dt;
    run->panels.times_passes = false;
    editor_attend_files(self);
    editor_refresh(self);
    if (self->is_live && editor_binding(self)) editor_binding(self)->laps = NULL;
    if (widgets_operate(&self->widgets, &run->input, run_window_size(run), self->dt)) {
        show(self, false);
        end_gestures(self);
    }
    show(self, true);
    thumbnails_work(&self->thumbnails, run->project, run->screen.assets);
    pass_input(self);
    if (!run->input.mouse.held) end_gestures(self);
    editor_attend_files(self);
    editor_refresh(self);
    show(self, false);
}

static void dress(void *state, Frame *frame) {
    Editor *self = state;
    const Scene *page = captured_scene(&self->widgets.page);
    const LayoutRect *area = &self->run->panels.area;
    self->frame = (Frame){.shapes = page->shapes,
                          .space = captured_space(&self->widgets.page),
                          .ui = page->ui,
                          .ui_state = &self->widgets.operator.state };
    frame->panels = &self->frame;
    memcpy(frame->inset, area->at, sizeof area->at);
    memcpy(frame->inset + 2, area->size, sizeof area->size);
    viewport_dress(self, frame);
}

static void notice_game(void *state, Game *game) {
    Editor *self = state;
    self->needs_compile = self->needs_listing = true;
    thumbnails_outdate(&self->thumbnails);
    self->hierarchy.stamp = 0;
    if (game) editor_choose_start(self, game);
}

static void *open_editor(Run *run) {
    Editor *self = memory_allocate(sizeof *self);
    *self = (Editor){run,
                     .disk = run->project.files,
                     .stage = {run->screen.assets},
                     .is_live = true,
                     .needs_compile = true,
                     .needs_listing = true,
                     .message_age = INFINITY,
                     .view = {.orbit = {{0, 0.5, 0}, 0.6, 0.45, 10}, .lit = HANDLE_NONE},
                     .dock_sizes = {236, 320, 168},
                     .laps = {clock_nanoseconds}};
    self->widgets.operator.fonts.assets = run->screen.assets;
    self->shelf = shelf_take(run->options->root, &self->arena);
    self->panels = chrome_choose_panels(&self->arena);
    self->engine_types = packages_types(&self->arena);
    run->project.files = editor_file_system(self);
    run->panels.page = &self->widgets.page;
    run->panels.operator= & self->widgets.operator;
    editor_open_first_scene(self);
    if (run->options->is_edited && self->scene) change_mode(self, false);
    if (run->options->is_edited) run->player.is_paused = true;
    self->widgets.window = run_window_size(run);
    editor_refresh(self);
    show(self, false);
    return self;
}

static void keep_drafts_now(Editor *self) {
    end_gestures(self);
    self->draft_wait = 0;
    editor_attend_files(self);
}

// Unsaved work is taken up at the next start, so only that which has no draft stands in the way.
static bool may_close(void *state) {
    Editor *self = state;
    Error error;
    keep_drafts_now(self);
    if (!self->is_unsafe || self->has_refused_to_close) return true;
    self->has_refused_to_close = true;
    error_set(&error,
              "unsaved work cannot be written. Make room and save, or close again to lose it");
    editor_complain(self, &error);
    panels_show(self->run, true);
    return false;
}

static void close_editor(void *state) {
    Editor *self = state;
    keep_drafts_now(self);
    if (self->is_live && editor_binding(self)) editor_binding(self)->laps = NULL;
    self->run->project.files = self->disk;
    ARRAY_EACH (document, self->documents) document_close(*document);
    ARRAY_FREE(self->documents);
    shelf_release(&self->shelf);
    stage_free(&self->stage);
    thumbnails_free(&self->thumbnails);
    live_forget(&self->live);
    hierarchy_free(&self->hierarchy);
    widgets_free(&self->widgets);
    ARRAY_FREE(self->selection);
    ARRAY_FREE(self->made);
    ARRAY_FREE(self->nodes);
    ARRAY_FREE(self->view.grabbed);
    arena_free(&self->view.arena);
    ARRAY_FREE(self->laps.list);
    ARRAY_FREE(self->system_times);
    buffer_free(&self->asset_search);
    buffer_free(&self->new_name);
    arena_free(&self->files_arena);
    arena_free(&self->arena);
    memory_free(self);
}

const PanelHooks editor_hooks = {open_editor, may_close, close_editor, notice_game, work, dress};
