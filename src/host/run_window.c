// What happens to a run in one frame: its window's events, and its picture.
#include "host/overlay.h"
#include "host/run.h"
#include "platform/clock.h"
#include "platform/files.h"

static const double refresh_period = 1.0 / 60;

void run_poll(Run *run, bool is_played) {
    Window *window = run->screen.window;
    for (WindowEvent event; window_poll(window, &event);) {
        if (event.kind == WINDOW_CLOSE)
            run->is_over |=
                !run->panels.state || run->options->panels->may_close(run->panels.state);
        if (is_played && !player_take(run, &event))
            devices_take(&run->devices, &run->input, &event);
    }
    bool is_live = is_played && run_can_step(run) && !run->player.is_paused;
    bool has_panels = is_played && run->panels.is_shown;
    window_set_cursor(window, is_live && !has_panels ? captured_scene(run_scene(run))->cursor
                                                     : SCENE_CURSOR_FREE);
    window_set_typing(window, (is_live || has_panels) && run_is_typing(run));
}

static Frame *build_frame(Run *run, double alpha, bool has_overlay) {
    if (!run->timeline && !run->blank.size) captured_clear(&run->blank);
    run->frame.ui_state = &run->operator.state;
    run->frame.joints = assets_joint_finder(run->screen.assets);
    run->screen.passes = run->timeline ? &sim_game(run->timeline->sim)->plugins : NULL;
    bool blends = run->timeline && !run->panels.stage;
    frame_build(&run->frame, blends ? sim_previous_scene(run->timeline->sim) : NULL, run_scene(run),
                alpha);
    if (run->options->is_movie && run->timeline && !(run->frame.canvas.size.x > 0)) {
        const Settings *settings = &sim_game(run->timeline->sim)->settings;
        HostOptions usual = host_default_options();
        run->frame.canvas.size = settings->width ? (Vector2){settings->width, settings->height}
                                                 : (Vector2){usual.width, usual.height};
    }
    run->frame.panels = NULL;
    if (run->panels.is_shown)
        run->options->panels->dress(run->panels.state, &run->frame);
    else if (has_overlay)
        overlay_add(run, &run->frame);
    return &run->frame;
}

const Frame *run_blend(Run *run, double alpha) { return build_frame(run, alpha, false); }

const Frame *run_frame(Run *run) {
    return build_frame(run, 1, run->screen.window && run->errors.count);
}

// Someone playing gets the answer that an earlier frame read back. Any other run waits for an exact
// one, so that its steps do not depend on when pictures were drawn.
bool run_answer_pick(Run *run, Error *error) {
    ScenePick asked = captured_scene(run_scene(run))->pick;
    InputPick *answer = &run_game_input(run)->pick;
    *answer = (InputPick){0};
    if (!asked.set) return true;
    if (run->panels.is_shown)
        asked.at = (Vector2){asked.at.x + run->panels.area.at[ACROSS],
                             asked.at.y + run->panels.area.at[DOWN]};
    if (!run->screen.window || !run->screen.renderer || run->options->is_driven)
        return screen_pick(&run->screen, build_frame(run, 1, false), asked.at, answer, error);
    *answer = renderer_last_pick(run->screen.renderer);
    return true;
}

void run_show(Run *run, double alpha) {
    Error error;
    bool is_timed = run->panels.is_shown ? run->panels.times_passes : run->player.shows_figures;
    if (run->screen.renderer)
        renderer_set_clock(run->screen.renderer, is_timed ? clock_seconds : NULL);
    if (!screen_present(&run->screen, build_frame(run, alpha, true), &error)) {
        run_fail(run, &error);
        run->is_over = true;
    }
    run->shown_at = clock_seconds();
}

static double refresh_delay(const Run *run) {
    double delay = run->shown_at + refresh_period - clock_seconds();
    return MAX(delay, 0);
}

double run_delay(const Run *run) {
    double delay = run->watch ? watch_delay(run->watch) : -1;
    if (!run->screen.window) return delay;
    return delay < 0 ? refresh_delay(run) : MIN(delay, refresh_delay(run));
}

bool run_refresh(Run *run) {
    if (!run->screen.window || refresh_delay(run) > 0) return false;
    run_poll(run, false);
    run_show(run, 1);
    return true;
}

bool run_screenshot(Run *run, const char *path, Error *error) {
    return screen_photograph(&run->screen, run_frame(run), error) &&
           file_write_as(path, ".png", buffer_view(&run->screen.png), error);
}
