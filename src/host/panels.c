// Showing, hiding and working the editor's panels.
#include "host/run.h"

bool panels_show(Run *run, bool is_shown) {
    RunPanels *panels = &run->panels;
    if (!run->options->panels) return false;
    if (is_shown == panels->is_shown || (!is_shown && panels->stage)) return true;
    if (is_shown) {
        panels->passed = run->input;
        if (!panels->state) panels->state = run->options->panels->open(run);
    } else {
        // The game must see the release of whatever it was last told is held.
        for (size_t i = 0; i < COUNT_OF(run->input.held.words); i++)
            run->input.released.words[i] |=
                panels->passed.held.words[i] & ~run->input.held.words[i];
    }
    panels->is_shown = is_shown;
    return true;
}

void panels_work(Run *run, double dt) {
    run->options->panels->work(run->panels.state, dt);
    run->devices.is_typing = run_is_typing(run);
    devices_advance(&run->devices, &run->input);
    run_use_clipboard(run, run->panels.operator);
    if (run->player.is_paused) input_advance(&run->panels.passed);
}
