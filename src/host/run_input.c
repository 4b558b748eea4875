// From what the devices have done to what one step is given, and back to the window.
#include "host/run.h"

Vector2 run_window_size(const Run *run) {
    Viewport viewport = run->screen.viewport;
    double scale = viewport.scale > 0 ? viewport.scale : 1;
    return (Vector2){round(viewport.width / scale), round(viewport.height / scale)};
}

bool run_is_typing(const Run *run) {
    return run->operator.is_typing || captured_scene(run_scene(run))->typing;
}

// Only a person's run touches the system's clipboard. Any other pastes what it copied.
static void use_clipboard(Run *run) {
    UiOperator *operator= & run->operator;
    Window *window = run->options->is_driven ? NULL : run->screen.window;
    if (window && operator->has_copied) window_copy(window, buffer_view(&operator->clipboard));
    if (window && operator->wants_paste) window_paste(window, &operator->clipboard);
    if (operator->wants_paste)
        devices_type(&run->devices, &run->input, buffer_view(&operator->clipboard));
    operator->has_copied = operator->wants_paste = false;
}

void run_operate(Run *run, InputState *given) {
    *given = run->input;
    operator_work_scene(&run->operator, run_scene(run), run_window_size(run), 1.0 / run_rate(run),
                        given);
    run->input.window = given->window;
}

void run_follow_input(Run *run) {
    operator_follow_scene(&run->operator, run_scene(run), run_window_size(run),
                          &run->timeline->input.ui);
}

void run_advance_input(Run *run) {
    run->devices.is_typing = run_is_typing(run);
    devices_advance(&run->devices, &run->input);
    use_clipboard(run);
}
