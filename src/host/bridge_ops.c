// One function for each op. An op checks all of its request before it changes anything.
#include "host/bridge_ops.h"

#include <stdio.h>

#include "base/number.h"
#include "host/bridge_input.h"
#include "platform/files.h"

typedef struct Call {
    Run *run;
    const Json *request;
    JsonWriter *reply; // an open object, after "ok":true
    Arena *arena;
    Error *error;
} Call;

static int64_t step_count(const Run *run) {
    return run->sim ? (int64_t)sim_step_count(run->sim) : 0;
}

static bool fail_as_game(const Call *call) {
    const Error *first = &call->run->errors.items[0];
    return error_set(call->error, "%s:%d:%d: %s", first->file, first->line, first->column,
                     first->cause);
}

static bool op_hello(const Call *call) {
    json_integer(json_key(call->reply, "protocol"), BRIDGE_PROTOCOL);
    json_integer(json_key(call->reply, "step_hz"), SIM_STEP_RATE);
    json_integer(json_key(call->reply, "steps"), step_count(call->run));
    json_bool(json_key(call->reply, "headless"), call->run->options->headless);
    return true;
}

// The heap keeps no count of its objects, so the protocol's counts are in KiB of its pages.
static void write_cost(JsonWriter *reply, const Run *run) {
    SimCost cost = sim_cost(run->sim);
    int64_t live = (int64_t)cost.heap_after / 1024,
            growth = live - (int64_t)cost.heap_before / 1024;
    json_open(reply, '{');
    json_integer(json_key(reply, "step"), step_count(run));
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

static bool op_step(const Call *call) {
    Run *run = call->run;
    uint64_t count = 1;
    const Json *asked = json_member(call->request, "n");
    if (asked && (!json_whole_number(asked, &count) || count == 0))
        return error_set(call->error, "\"n\" must be a whole number of 1 or more");
    if (!bridge_read_input(call->request, &run->input, call->error)) return false;

    CommandList issued = {0};
    for (; count > 0 && run_can_step(run) && run_step(run); count--) {
        const CommandList *commands = sim_commands(run->sim);
        for (uint32_t i = 0; i < commands->count; i++)
            ARRAY_PUSH_IN(call->arena, issued, commands->items[i]);
        run_count_frame(run);
        run_refresh(run);
    }
    fflush(stdout); // what the game printed comes before the reply
    if (run->errors.count) return fail_as_game(call);

    json_integer(json_key(call->reply, "steps"), step_count(run));
    json_open(json_key(call->reply, "commands"), '[');
    ARRAY_EACH (command, issued) json_value(call->reply, &reflect_SceneCommand, command);
    json_close(call->reply, ']');
    write_cost(json_key(call->reply, "alloc"), run);
    return true;
}

static bool op_scene(const Call *call) {
    if (!call->run->sim) return fail_as_game(call);
    const CapturedScene *scene = sim_scene(call->run->sim);
    call->reply->space = captured_space(scene);
    json_integer(json_key(call->reply, "steps"), step_count(call->run));
    json_value(json_key(call->reply, "scene"), &reflect_Scene, captured_scene(scene));
    // A Scene has no way to ask a query, so there is never an answer to one.
    json_raw(json_key(call->reply, "results"),
             TEXT("{\"contacts\":[],\"rays\":[],\"overlaps\":[]}"));
    return true;
}

static void write_size(JsonWriter *reply, Viewport viewport, double scale) {
    json_open(reply, '[');
    json_integer(reply, llround(viewport.width / scale));
    json_integer(reply, llround(viewport.height / scale));
    json_close(reply, ']');
}

static bool op_screenshot(const Call *call) {
    Run *run = call->run;
    const Json *path = json_member(call->request, "path");
    if (!path || path->kind != JSON_STRING || path->text.size == 0 ||
        strlen(path->text.data) != path->text.size)
        return error_set(call->error, "\"path\" must be a file path");
    if (!run_screenshot(run, path_join(call->arena, run->options->root, path->text.data),
                        call->error))
        return error_set(call->error, "the host cannot write \"%.700s\": %s", path->text.data,
                         call->error->cause);
    Viewport viewport = run->screen.viewport;
    json_string(json_key(call->reply, "path"), path->text);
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
} ops[] = {
    {"hello", op_hello}, {"step", op_step},     {"scene", op_scene},  {"screenshot", op_screenshot},
    {"quit", op_quit},   {"tell", op_reserved}, {"ask", op_reserved}, {"listen", op_reserved},
};

static bool perform(const Call *call) {
    if (!call->request)
        return error_set(call->error, "the request is not JSON: %s", call->error->cause);
    if (call->request->kind != JSON_OBJECT)
        return error_set(call->error, "the request is not a JSON object");
    const Json *op = json_member(call->request, "op");
    if (!op || op->kind != JSON_STRING)
        return error_set(call->error, "the request has no \"op\" string");
    for (size_t i = 0; i < COUNT_OF(ops); i++)
        if (text_is(op->text, ops[i].name)) return ops[i].perform(call);
    return error_set(call->error, "unknown op \"%.700s\"", op->text.data);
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
