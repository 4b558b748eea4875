// The table of ops, and those of protocol 1.
#include "host/bridge_ops.h"

#include <stdio.h>

#include "base/number.h"
#include "host/bridge_call.h"
#include "host/bridge_input.h"
#include "platform/files.h"
#include "sim/state/json.h"

enum { LONGEST_WAIT = 60 }; // seconds, for a condition, if the request gives no "n"

bool call_fail(const Call *call, const ErrorList *errors) {
    const Error *first = &errors->items[0];
    if (!first->line)
        return error_set(call->error, "%s%s%s", first->file, *first->file ? ": " : "",
                         first->cause);
    return error_set(call->error, "%s:%d:%d: %s", first->file, first->line, first->column,
                     first->cause);
}

bool call_read_number(const Call *call, const char *field, uint64_t least, uint64_t *number) {
    const Json *json = json_member(call->request, field);
    return !json || (json_whole_number(json, number) && *number >= least) ||
           error_set(call->error, "\"%s\" must be a whole number of %d or more", field, (int)least);
}

bool call_read_text(const Call *call, const char *field, Text *text) {
    const Json *json = json_member(call->request, field);
    if (json) *text = json->text;
    return !json || json->kind == JSON_STRING ||
           error_set(call->error, "\"%s\" must be a string", field);
}

bool call_read_file(const Call *call, Text *typed, const char **path) {
    *typed = TEXT("");
    if (!call_read_text(call, "path", typed) || typed->size == 0 ||
        strlen(typed->data) != typed->size)
        return error_set(call->error, "\"path\" must be a file path");
    *path = path_join(call->arena, call->run->options->root, typed->data);
    return true;
}

void call_write_steps(const Call *call) {
    json_integer(json_key(call->reply, "steps"), (int64_t)run_now(call->run));
}

static bool op_hello(const Call *call) {
    json_integer(json_key(call->reply, "protocol"), BRIDGE_PROTOCOL);
    json_integer(json_key(call->reply, "step_hz"), run_rate(call->run));
    call_write_steps(call);
    json_bool(json_key(call->reply, "headless"), call->run->options->headless);
    return true;
}

// The heap keeps no count of its objects, so the protocol's counts are in KiB of its pages.
static void write_cost(JsonWriter *reply, const Run *run) {
    SimCost cost = sim_cost(run->timeline->sim);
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
    return call_read_text(call, "until", &text) &&
           (!text.data ||
            (condition_parse(text, call->arena, until, call->error) &&
             condition_test(until, state_of(call->run->timeline->sim), &holds, call->error)));
}

static bool op_step(const Call *call) {
    Run *run = call->run;
    Condition until;
    if (!read_condition(call, &until)) return false;
    uint64_t count = until.value ? (uint64_t)run_rate(call->run) * LONGEST_WAIT : 1;
    if (!call_read_number(call, "n", 1, &count) ||
        !bridge_read_input(call->request, &run->input, call->error))
        return false;

    CommandList issued = {0};
    CueList plays = {0};
    bool is_met = false;
    for (; count > 0 && !is_met && run_can_step(run) && run_step(run); count--) {
        const CommandList *commands = sim_commands(run->timeline->sim);
        for (uint32_t i = 0; i < commands->count; i++)
            ARRAY_PUSH_IN(call->arena, issued, commands->items[i]);
        ARRAY_EACH (cue, *sim_plays(run->timeline->sim)) ARRAY_PUSH_IN(call->arena, plays, *cue);
        if (until.value) condition_test(&until, state_of(run->timeline->sim), &is_met, call->error);
        run_count_frame(run);
        run_refresh(run);
    }
    fflush(stdout); // what the game printed comes before the reply
    if (run->errors.count) return call_fail(call, &run->errors);

    call_write_steps(call);
    if (until.value) json_bool(json_key(call->reply, "met"), is_met);
    json_open(json_key(call->reply, "commands"), '[');
    const SoundCue *cue = plays.items;
    ARRAY_EACH (command, issued) {
        if (*command == SCENE_COMMAND_PLAY)
            call_write_play(call, cue++);
        else
            json_value(call->reply, &reflect_SceneCommand, command);
    }
    json_close(call->reply, ']');
    write_cost(json_key(call->reply, "alloc"), run);
    return true;
}

static void write_size(JsonWriter *reply, Viewport viewport, double scale) {
    json_open(reply, '[');
    json_integer(reply, llround(viewport.width / scale));
    json_integer(reply, llround(viewport.height / scale));
    json_close(reply, ']');
}

static bool op_pick(const Call *call) {
    const Json *x = json_member(call->request, "x"), *y = json_member(call->request, "y");
    if (!x || !y || x->kind != JSON_NUMBER || y->kind != JSON_NUMBER)
        return error_set(
            call->error,
            "pick needs the numbers \"x\" and \"y\", in logical pixels from the top left");
    InputPick pick;
    if (!screen_pick(&call->run->screen, run_frame(call->run), (Vector2){x->number, y->number},
                     &pick, call->error))
        return false;
    json_fields(call->reply, &reflect_InputPick, &pick);
    return true;
}

static bool op_screenshot(const Call *call) {
    Run *run = call->run;
    Text typed;
    const char *path;
    if (!call_read_file(call, &typed, &path)) return false;
    if (!run_screenshot(run, path, call->error))
        return error_set(call->error, "the host cannot write \"%.700s\": %s", typed.data,
                         call->error->cause);
    Viewport viewport = run->screen.viewport;
    json_string(json_key(call->reply, "path"), typed);
    write_size(json_key(call->reply, "physical"), viewport, 1);
    write_size(json_key(call->reply, "logical"), viewport, viewport.scale > 0 ? viewport.scale : 1);
    return true;
}

static bool op_quit(const Call *call) {
    call->run->is_over = true;
    return true;
}

static bool op_reserved(const Call *call) { return error_set(call->error, "not yet"); }

static const struct {
    const char *name;
    bool (*perform)(const Call *call);
    bool needs_game;
} ops[] = {
    {"hello", op_hello},           {"step", op_step, true},     {"scene", op_scene, true},
    {"screenshot", op_screenshot}, {"quit", op_quit},           {"snapshot", op_snapshot, true},
    {"restore", op_restore, true}, {"rewind", op_rewind, true}, {"hash", op_hash, true},
    {"state", op_state, true},     {"set", op_set, true},       {"ui", op_ui, true},
    {"record", op_record, true},   {"logs", op_logs},           {"reload", op_reload},
    {"pick", op_pick, true},       {"sound", op_sound, true},   {"tell", op_reserved},
    {"ask", op_reserved},          {"listen", op_reserved},
};

bool bridge_perform(const Call *call, Text op) {
    for (size_t i = 0; i < COUNT_OF(ops); i++) {
        if (!text_is(op, ops[i].name)) continue;
        if (ops[i].needs_game && !call->run->timeline) return call_fail(call, &call->run->errors);
        bool succeeded = ops[i].perform(call);
        run_flush(call->run); // so that a kill loses nothing that was acknowledged
        return succeeded;
    }
    return error_set(call->error, "unknown op \"%.700s\"", op.data);
}

static bool perform(const Call *call) {
    if (!call->request)
        return error_set(call->error, "the request is not JSON: %s", call->error->cause);
    if (call->request->kind != JSON_OBJECT)
        return error_set(call->error, "the request is not a JSON object");
    const Json *op = json_member(call->request, "op");
    if (!op || op->kind != JSON_STRING)
        return error_set(call->error, "the request has no \"op\" string");
    return bridge_perform(call, op->text);
}

static JsonWriter begin_reply(Buffer *reply, bool ok) {
    JsonWriter writer = {.out = reply, .single_precision = true};
    reply->size = 0;
    json_open(&writer, '{');
    json_bool(json_key(&writer, "ok"), ok);
    return writer;
}

void bridge_refuse(const char *reason, Buffer *reply) {
    JsonWriter writer = begin_reply(reply, false);
    json_string(json_key(&writer, "error"), text_of(reason));
    buffer_string(reply, "}\n");
}

void bridge_answer(Run *run, Text line, Arena *arena, Buffer *reply) {
    Error error;
    JsonWriter writer = begin_reply(reply, true);
    if (perform(&(Call){run, json_parse(line, arena, &error), &writer, arena, &error}))
        buffer_string(reply, "}\n");
    else
        bridge_refuse(error.cause, reply);
}
