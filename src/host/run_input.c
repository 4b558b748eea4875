// From what the devices have done to what one step is given, and back to the window.
#include "host/run.h"

Vector2 run_window_size(const Run *run) {
    Viewport viewport = run->screen.viewport;
    double scale = viewport.scale > 0 ? viewport.scale : 1;
    return (Vector2){round(viewport.width / scale), round(viewport.height / scale)};
}

// The window as the game knows it: the part that the panels leave.
static Vector2 game_size(const Run *run) {
    const float *size = run->panels.area.size;
    return run->panels.is_shown ? (Vector2){size[ACROSS], size[DOWN]} : run_window_size(run);
}

bool run_is_typing(const Run *run) {
    if (run->panels.is_shown && run->panels.operator->is_typing) return true;
    if (!run->timeline) return false;
    return run->operator.is_typing || captured_scene(run_scene(run))->typing;
}

// Only a person's run touches the system's clipboard. Any other pastes what it copied.
void run_use_clipboard(Run *run, UiOperator *operator) {
    Window *window = run->options->is_driven ? NULL : run->screen.window;
    if (window && operator->has_copied) window_copy(window, buffer_view(&operator->clipboard));
    if (window && operator->wants_paste) window_paste(window, &operator->clipboard);
    if (operator->wants_paste)
        devices_type(&run->devices, &run->input, buffer_view(&operator->clipboard));
    operator->has_copied = operator->wants_paste = false;
}

void run_operate(Run *run, InputState *given) {
    *given = *run_game_input(run);
    operator_work_scene(&run->operator, run_scene(run), game_size(run), 1.0 / run_rate(run), given);
    run_game_input(run)->window = given->window;
}

void run_follow_input(Run *run) {
    operator_follow_scene(&run->operator, run_scene(run), game_size(run), &run->timeline->input.ui);
}

void run_advance_input(Run *run) {
    run->devices.is_typing = run_is_typing(run);
    if (run->panels.is_shown)
        input_advance(&run->panels.passed);
    else
        devices_advance(&run->devices, &run->input);
    run_use_clipboard(run, &run->operator);
}
