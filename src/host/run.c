// What happens to a run in one step, and in one frame.
#include "host/run.h"

#include "host/notice.h"
#include "platform/clock.h"
#include "platform/files.h"

static const double refresh_period = 1.0 / 60;

static void show_errors(Run *run) {
    if (run->screen.window)
        notice_build(&run->errors, &run->notice);
    else
        run->is_over = true;
}

void run_fail(Run *run, const Error *error) {
    error_print(error);
    ARRAY_PUSH(run->errors, *error);
    show_errors(run);
}

static void obey(Run *run) {
    const CommandList *commands = sim_commands(run->sim);
    for (uint32_t i = 0; i < commands->count; i++)
        if (commands->items[i] == SCENE_COMMAND_QUIT) run->is_over = true;
    if (sim_step_count(run->sim) >= run->options->step_limit) run->is_over = true;
}

static void start_game(Run *run) {
    const HostOptions *options = run->options;
    Error error;
    run->game = game_compile(options->project, GAME_PLAYABLE, &run->errors);
    if (run->game) {
        SimDesc desc = {run->game, run->screen.assets, options->seed, clock_seconds};
        run->sim = sim_create(&desc, &error);
        if (!run->sim) ARRAY_PUSH(run->errors, error);
    }
    ARRAY_EACH (each, run->errors) error_print(each);
}

void run_open(Run *run, const HostOptions *options) {
    *run = (Run){
        .options = options,
        .screen = {assets_create(options->project.files), {options->width, options->height, 1}}};
    start_game(run);
    // The Bridge sets the pace of a driven run, so the display must not.
    WindowOptions window = {options->title, options->width, options->height,
                            options->bridge_port != 0};
    Error error;
    if (!options->headless && !screen_open_window(&run->screen, window, &error)) {
        run_fail(run, &error);
        run->is_over = true;
    } else if (run->sim) {
        obey(run);
    } else {
        show_errors(run);
    }
}

void run_close(Run *run) {
    screen_close(&run->screen);
    sim_destroy(run->sim);
    game_free(run->game);
    assets_destroy(run->screen.assets);
    frame_free(&run->frame);
    captured_free(&run->notice);
    ARRAY_FREE(run->errors);
}

bool run_step(Run *run) {
    Error error;
    if (!sim_step(run->sim, &run->input, &error)) {
        run_fail(run, &error);
        return false;
    }
    input_advance(&run->input);
    obey(run);
    return true;
}

void run_count_frame(Run *run) {
    if (++run->frames >= run->options->frame_limit) run->is_over = true;
}

static void gather(InputState *input, const WindowEvent *event) {
    switch (event->kind) {
    case WINDOW_KEY_DOWN:
    case WINDOW_KEY_UP: input_set_key(input, event->key, event->kind == WINDOW_KEY_DOWN); break;
    case WINDOW_MOUSE_MOVE:
        input->mouse.delta.x += event->dx;
        input->mouse.delta.y += event->dy;
        break;
    case WINDOW_FOCUS_LOST: input_release_all(input); break;
    default: break;
    }
}

void run_poll(Run *run, bool is_played) {
    for (WindowEvent event; window_poll(run->screen.window, &event);) {
        if (event.kind == WINDOW_CLOSE) run->is_over = true;
        if (is_played) gather(&run->input, &event);
    }
    bool is_locked = is_played && run_can_step(run) &&
                     captured_scene(sim_scene(run->sim))->cursor == SCENE_CURSOR_LOCKED;
    window_lock_cursor(run->screen.window, is_locked);
}

static const Frame *build_frame(Run *run, double alpha) {
    if (run->sim)
        frame_build(&run->frame, sim_previous_scene(run->sim), sim_scene(run->sim), alpha);
    else
        frame_build(&run->frame, NULL, &run->notice, 1);
    if (run->notice.size) {
        run->frame.space = captured_space(&run->notice);
        run->frame.ui = captured_scene(&run->notice)->ui;
    }
    return &run->frame;
}

void run_show(Run *run, double alpha) {
    Error error;
    if (!screen_present(&run->screen, build_frame(run, alpha), &error)) {
        run_fail(run, &error);
        run->is_over = true;
    }
    run->shown_at = clock_seconds();
}

double run_refresh_delay(const Run *run) {
    if (!run->screen.window) return -1;
    double delay = run->shown_at + refresh_period - clock_seconds();
    return MAX(delay, 0);
}

bool run_refresh(Run *run) {
    if (run_refresh_delay(run) != 0) return false;
    run_poll(run, false);
    run_show(run, 1);
    return true;
}

bool run_screenshot(Run *run, const char *path, Error *error) {
    return screen_photograph(&run->screen, build_frame(run, 1), error) &&
           file_write(path, buffer_view(&run->screen.png), error);
}
