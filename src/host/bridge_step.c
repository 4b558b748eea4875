// The Bridge's `step`: gives the game input, lets time pass, and reports what it asked for.
#include <stdio.h>

#include "base/number.h"
#include "host/bridge_call.h"
#include "host/bridge_input.h"
#include "sim/state/json.h"

enum { LONGEST_WAIT = 60 }; // seconds, for a condition, if the request gives no "n"
enum { MOST_TEXT_BYTES = 1 << 16 };

// The heap keeps no count of its objects, so the protocol's counts are in KiB of its pages.
static void write_cost(JsonWriter *reply, const Run *run) {
    SimCost cost = run->timeline ? sim_cost(run->timeline->sim) : (SimCost){0};
    int64_t live = (int64_t)cost.heap_after / 1024,
            growth = live - (int64_t)cost.heap_before / 1024;
    json_open(reply, '{');
    json_integer(json_key(reply, "step"), (int64_t)run_now(run));
    json_integer(json_key(reply, "allocs"), MAX(growth, 0));
    json_integer(json_key(reply, "deallocs"), MAX(-growth, 0));
    json_integer(json_key(reply, "reallocs"), 0); // the heap never moves
    json_integer(json_key(reply, "live"), live);
    // With a point even when whole, since clients know these two as floats.
    number_format(json_begin_value(json_key(reply, "step_us")), cost.step_seconds * 1e6, 'f', 3,
                  64);
    number_format(json_begin_value(json_key(reply, "view_us")), cost.view_seconds * 1e6, 'f', 3,
                  64);
    json_close(reply, '}');
}

// A path that leads nowhere is a mistake at the start. Later on, it just does not meet the
// condition.
static bool read_condition(const Call *call, Condition *until) {
    Text text = {0};
    bool holds;
    *until = (Condition){0};
    if (!call_read_text(call, "until", &text)) return false;
    if (text.data && !call->run->timeline) return call_fail(call, &call->run->errors);
    return !text.data ||
           (condition_parse(text, call->arena, until, call->error) &&
            condition_test(until, state_of(call->run->timeline->sim), &holds, call->error));
}

static bool read_input(const Call *call) {
    Run *run = call->run;
    InputState input = run->input;
    Text typed = {0}, clicked = {0};
    if (!bridge_read_input(call->request, &input, call->error) ||
        !call_read_text(call, "text", &typed) || !call_read_text(call, "click", &clicked))
        return false;
    if (typed.size > MOST_TEXT_BYTES)
        return error_set(call->error, "\"text\" may have at most %d bytes", MOST_TEXT_BYTES);
    if (clicked.data) {
        if (!call_find_click(call, clicked, &input.mouse.position)) return false;
        input.mouse.inside = true;
        input_set_mouse_button(&input.mouse, INPUT_MOUSE_Left, true);
        input_set_mouse_button(&input.mouse, INPUT_MOUSE_Left, false);
    }
    run->input = input;
    devices_type(&run->devices, &run->input, typed);
    return true;
}

static void write_commands(const Call *call) {
    const Sim *sim = call->run->timeline->sim;
    const SoundCue *cue = sim_plays(sim)->items;
    const InputRumble *rumble = sim_rumbles(sim)->items;
    ARRAY_EACH (command, *sim_commands(sim)) {
        if (*command == SCENE_COMMAND_PLAY) {
            call_write_play(call, cue++);
        } else if (*command == SCENE_COMMAND_RUMBLE) {
            json_open(call->reply, '{');
            json_value(json_key(call->reply, "Rumble"), &reflect_InputRumble, rumble++);
            json_close(call->reply, '}');
        } else {
            json_value(call->reply, &reflect_SceneCommand, command);
        }
    }
}

bool op_step(const Call *call) {
    Run *run = call->run;
    Condition until;
    if (!read_condition(call, &until)) return false;
    uint64_t count = until.value ? (uint64_t)run_rate(call->run) * LONGEST_WAIT : 1;
    if (!call_read_number(call, "n", 1, &count) || !read_input(call)) return false;

    run->issued.size = 0;
    Call listing = *call;
    listing.reply = &(JsonWriter){&run->issued, .single_precision = true};
    bool is_met = false;
    // Text that is too long for the steps asked for takes more.
    for (uint64_t taken = 0; (taken < count || run->input.text.bytes[0]) && !is_met; taken++) {
        // The editor goes on while the game stands still, or has failed.
        bool has_panels = run->panels.is_shown;
        if (has_panels) panels_work(run, 1.0 / run_rate(run));
        if (!(has_panels && run->player.is_paused) && run_can_step(run) && run_step(run))
            write_commands(&listing);
        else if (!has_panels || run->is_over)
            break;
        if (until.value && run->timeline)
            condition_test(&until, state_of(run->timeline->sim), &is_met, call->error);
        run_count_frame(run);
        run_refresh(run);
    }
    devices_discard(&run->devices, &run->input);
    fflush(stdout); // what the game printed comes before the reply
    if (run->errors.count && !run->panels.is_shown) return call_fail(call, &run->errors);

    call_write_steps(call);
    if (until.value) json_bool(json_key(call->reply, "met"), is_met);
    json_open(json_key(call->reply, "commands"), '[');
    json_raw(call->reply, buffer_view(&run->issued));
    json_close(call->reply, ']');
    write_cost(json_key(call->reply, "alloc"), run);
    return true;
}
