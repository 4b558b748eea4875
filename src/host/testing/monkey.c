// A run is a list of gestures. Shrinking drops gestures and cuts out stretches of time for as long
// as the game still fails at the same line.
#include "host/testing/monkey.h"

#include <ctype.h>

#include "host/host.h"
#include "host/time/replay.h"
#include "host/time/saves.h"
#include "layout/operator.h"

enum { MOST_SHRINKING_STEPS = 2 * 1000 * 1000, MOST_QUITS = 32 };

typedef enum Device { KEY, BUTTON, MOUSE, CLICK, WHEEL, STICKS } Device;

typedef struct Control {
    Device device;
    uint8_t code;
} Control;

typedef struct Gesture {
    Control control;
    uint32_t start, length; // in steps
    Vector2 direction;
    Vector2 place; // of the pointer
} Gesture;

typedef struct Script {
    ARRAY(Gesture) gestures; // in order of start
    uint32_t steps;
} Script;

typedef struct Monkey {
    Timeline *timeline;
    Moment start;
    UiOperator operator;
    Vector2 window;
    ErrorList notes;
    uint64_t random, steps_taken;
    ARRAY(Control) controls;
    Script script, trial;
    Error failure;
} Monkey;

static uint32_t draw(Monkey *self, uint32_t end) {
    self->random += 0x9e3779b97f4a7c15u;
    uint64_t bits = (self->random ^ self->random >> 30) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebu;
    return (uint32_t)((bits >> 32) * end >> 32);
}

static bool mentions(const Program *program, const char *prefix, const char *name) {
    size_t size = strlen(name);
    ARRAY_EACH (file, program->files)
        for (const char *at = file->text.data; !file->is_library && (at = strstr(at, prefix));) {
            at += strlen(prefix);
            if (strncmp(at, name, size) == 0 && !isalnum((uint8_t)at[size])) return true;
        }
    return false;
}

static void add_controls(Monkey *self, const Program *program, Device device,
                         const ReflectType *type) {
    for (uint32_t i = 0; i < type->constant_count; i++)
        if (!program || mentions(program, "input.", type->constants[i].name))
            ARRAY_PUSH(self->controls, {device, (uint8_t)type->constants[i].value});
}

static void add_actions(Monkey *self, const InputActions *actions) {
    static const Device devices[] = {
        [CONTROL_KEY] = KEY, [CONTROL_MOUSE] = CLICK, [CONTROL_GAMEPAD] = BUTTON};
    ARRAY_EACH (action, *actions)
        ARRAY_EACH (control, action->controls)
            ARRAY_PUSH(self->controls, {devices[control->kind], control->code});
}

// Those that the source or its actions name, since pressing the rest would teach nothing.
static void choose_controls(Monkey *self, const Game *game) {
    static const Control for_menus[] = {{KEY, INPUT_KEY_Tab},   {KEY, INPUT_KEY_Down},
                                        {KEY, INPUT_KEY_Left},  {KEY, INPUT_KEY_Right},
                                        {KEY, INPUT_KEY_Enter}, {CLICK, INPUT_MOUSE_Left}};
    const Program *program = game->program;
    add_controls(self, program, KEY, &reflect_InputKey);
    add_actions(self, &game->actions);
    for (size_t i = 0; i < COUNT_OF(for_menus) && mentions(program, ".", "UI"); i++)
        ARRAY_PUSH(self->controls, for_menus[i]);
    if (self->controls.count == 0) add_controls(self, NULL, KEY, &reflect_InputKey);
    add_controls(self, program, BUTTON, &reflect_InputButton);
    if (mentions(program, ".", "Mouse")) ARRAY_PUSH(self->controls, {MOUSE});
    add_controls(self, program, CLICK, &reflect_InputMouseButton);
    if (mentions(program, ".", "Wheel")) ARRAY_PUSH(self->controls, {WHEEL});
    if (mentions(program, ".", "Gamepads")) ARRAY_PUSH(self->controls, {STICKS});
}

// Runs differ in temper: some mash, and some hold one key for seconds.
static void invent(Monkey *self, uint32_t steps) {
    Settings settings = sim_desc(self->timeline->sim)->game->settings;
    HostOptions window = host_default_options();
    uint32_t width = (uint32_t)(settings.width ? settings.width : window.width),
             height = (uint32_t)(settings.width ? settings.height : window.height);
    self->window = (Vector2){width, height};
    uint32_t longest_gap = 4u << draw(self, 6);
    self->script.steps = steps;
    for (uint32_t at = draw(self, longest_gap); at < steps; at += draw(self, longest_gap)) {
        Gesture gesture = {self->controls.items[draw(self, self->controls.count)], at};
        gesture.length = 1 + draw(self, 1u << draw(self, 10));
        gesture.direction.x = (draw(self, 181) - 90.0) / 128;
        gesture.direction.y = (draw(self, 181) - 90.0) / 128;
        if (gesture.control.device == MOUSE || gesture.control.device == CLICK) {
            gesture.place.x = draw(self, width);
            gesture.place.y = draw(self, height);
        }
        ARRAY_PUSH(self->script.gestures, gesture);
    }
}

static void perform(InputState *input, const Gesture *gesture, bool is_down) {
    InputGamepad *pad = &input->gamepads[0];
    Vector2 direction = is_down ? gesture->direction : (Vector2){0};
    switch (gesture->control.device) {
    case KEY: input_set_key(input, gesture->control.code, is_down); return;
    case MOUSE:
        input->mouse.delta = (Vector2){direction.x * 32, direction.y * 32};
        input->mouse.position = gesture->place;
        input->mouse.inside = true;
        return;
    case CLICK:
        input_set_mouse_button(&input->mouse, gesture->control.code, is_down);
        input->mouse.position = gesture->place;
        input->mouse.inside = true;
        return;
    case WHEEL: input->mouse.wheel = (Vector2){direction.x * 4, direction.y * 4}; return;
    case BUTTON: input_set_button(pad, gesture->control.code, is_down); break;
    case STICKS:
        pad->left_stick = direction;
        pad->right_stick = (Vector2){direction.y, -direction.x};
        pad->left_trigger = MAX(direction.x, 0);
        pad->right_trigger = MAX(direction.y, 0);
    }
    pad->connected = true;
}

typedef enum Ending { SURVIVED, QUIT, FAILED } Ending;

// `steps` becomes the number taken, the last one included.
static Ending play(Monkey *self, const Script *script, uint32_t *steps, Error *error) {
    InputState input = {0};
    const Gesture *gestures = script->gestures.items;
    uint32_t first = 0, count = script->gestures.count;
    *steps = 0;
    operator_reset(&self->operator);
    if (!timeline_return(self->timeline, &self->start, &self->notes, error)) return FAILED;
    for (uint32_t step = 0; step < script->steps; step++) {
        while (first < count && gestures[first].start + gestures[first].length < step) first++;
        for (uint32_t i = first; i < count && gestures[i].start <= step; i++)
            if (step <= gestures[i].start + gestures[i].length)
                perform(&input, &gestures[i], step < gestures[i].start + gestures[i].length);
        self->steps_taken++;
        *steps = step + 1;
        InputState given = input;
        const Sim *sim = self->timeline->sim;
        operator_work_scene(&self->operator, sim_scene(sim), self->window, 1.0 / sim_rate(sim),
                            &given);
        if (!timeline_step(self->timeline, &given, error)) return FAILED;
        ARRAY_EACH (command, *sim_commands(self->timeline->sim))
            if (*command == SCENE_COMMAND_QUIT) return QUIT;
        saves_answer(NULL, self->timeline, &self->notes);
        input_advance(&input);
    }
    return SURVIVED;
}

// Drops every use of the controls that went down in a step that quit. False if there were none.
static bool avoid_quitting(Script *script, uint32_t step) {
    bool is_banned[STICKS + 1][256] = {0};
    ARRAY_EACH (each, script->gestures)
        is_banned[each->control.device][each->control.code] |= each->start == step;
    uint32_t count = 0, before = script->gestures.count;
    ARRAY_EACH (each, script->gestures)
        if (!is_banned[each->control.device][each->control.code])
            script->gestures.items[count++] = *each;
    script->gestures.count = count;
    return count < before;
}

// Keeps the trial in place of the script if it fails in the same way.
static bool try_trial(Monkey *self) {
    Error error;
    uint32_t steps;
    if (self->steps_taken > MOST_SHRINKING_STEPS ||
        play(self, &self->trial, &steps, &error) != FAILED || error.line != self->failure.line ||
        strcmp(error.file, self->failure.file) != 0)
        return false;
    Script kept = self->trial;
    self->trial = self->script;
    self->script = kept;
    self->script.steps = steps;
    while (self->script.gestures.count && ARRAY_LAST(self->script.gestures).start >= steps)
        self->script.gestures.count--;
    return true;
}

static bool try_dropping(Monkey *self, uint32_t first, uint32_t count) {
    self->trial.steps = self->script.steps;
    self->trial.gestures.count = 0;
    for (uint32_t i = 0; i < self->script.gestures.count; i++)
        if (i < first || i - first >= count)
            ARRAY_PUSH(self->trial.gestures, self->script.gestures.items[i]);
    return try_trial(self);
}

static uint32_t after_cut(uint32_t step, uint32_t first, uint32_t count) {
    return step <= first ? step : step - MIN(count, step - first);
}

static bool try_cutting(Monkey *self, uint32_t first, uint32_t count) {
    self->trial.steps = after_cut(self->script.steps, first, count);
    self->trial.gestures.count = 0;
    ARRAY_EACH (each, self->script.gestures) {
        Gesture gesture = *each;
        gesture.start = after_cut(each->start, first, count);
        gesture.length = after_cut(each->start + each->length, first, count) - gesture.start;
        if (gesture.length) ARRAY_PUSH(self->trial.gestures, gesture);
    }
    return try_trial(self);
}

static bool sweep(Monkey *self, const uint32_t *total,
                  bool (*attempt)(Monkey *, uint32_t, uint32_t)) {
    bool has_shrunk = false;
    for (uint32_t count = *total; count > 0; count /= 2) {
        for (uint32_t first = 0; first < *total;) {
            bool succeeded = attempt(self, first, count);
            has_shrunk |= succeeded;
            if (!succeeded) first += count;
        }
    }
    return has_shrunk;
}

static bool shrink_and_write(Monkey *self, MonkeyRun *run, Error *error) {
    self->failure = *error;
    self->script.steps = run->steps;
    self->steps_taken = 0;
    for (bool has_shrunk = true; has_shrunk;) {
        has_shrunk = sweep(self, &self->script.gestures.count, try_dropping);
        has_shrunk |= sweep(self, &self->script.steps, try_cutting);
    }
    play(self, &self->script, &run->steps, error);
    Error unwritten;
    if (!replay_write(self->timeline, run->replay, false, &unwritten)) error_print(&unwritten);
    return false;
}

static bool explore(Monkey *self, MonkeyRun *run, Error *error) {
    saves_answer(NULL, self->timeline, &self->notes);
    timeline_keep(self->timeline, &self->start);
    choose_controls(self, sim_game(self->timeline->sim));
    invent(self, run->steps);
    Ending ending = play(self, &self->script, &run->steps, error);
    for (int i = 0;
         ending == QUIT && i < MOST_QUITS && avoid_quitting(&self->script, run->steps - 1); i++)
        ending = play(self, &self->script, &run->steps, error);
    return ending != FAILED || (run->replay && shrink_and_write(self, run, error));
}

static void print_nothing(void *context, Text text) { (void)context, (void)text; }

bool monkey_play(MonkeyRun *run, Error *error) {
    Monkey self = {.random = run->seed};
    Assets *assets = assets_create(game_asset_files(&run->project));
    self.operator.fonts.assets = assets;
    Game *game = game_compile(run->project, GAME_PLAYABLE, &self.notes);
    TimelineDesc desc = {{.assets = assets, .seed = run->seed, .print = print_nothing},
                         .never_seeks = true};
    if (game)
        self.timeline = timeline_create(game, &desc, &self.notes, error);
    else
        *error = self.notes.items[0];
    if (!self.timeline) run->steps = 0;
    bool succeeded = self.timeline && explore(&self, run, error);
    moment_free(&self.start);
    operator_free(&self.operator);
    timeline_destroy(self.timeline);
    assets_destroy(assets);
    ARRAY_FREE(self.notes);
    ARRAY_FREE(self.controls);
    ARRAY_FREE(self.script.gestures);
    ARRAY_FREE(self.trial.gestures);
    return succeeded;
}
