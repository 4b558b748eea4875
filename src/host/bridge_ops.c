// The table of ops, and the small ones.
#include "host/bridge_ops.h"

#include "host/bridge_call.h"
#include "platform/files.h"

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

static bool op_editor(const Call *call) {
    const Json *open = json_member(call->request, "open");
    if (open && open->kind != JSON_BOOL)
        return error_set(call->error, "\"open\" must be true or false");
    if (open && !panels_show(call->run, open->number != 0))
        return error_set(call->error,
                         "this run has no editor; use pawl run or pawl edit on a folder");
    json_bool(json_key(call->reply, "open"), call->run->panels.is_shown);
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
    {"ask", op_reserved},          {"listen", op_reserved},     {"editor", op_editor},
};

bool bridge_perform(const Call *call, Text op) {
    for (size_t i = 0; i < COUNT_OF(ops); i++) {
        if (!text_is(op, ops[i].name)) continue;
        bool works_panels =
            call->run->panels.is_shown && (ops[i].perform == op_step || ops[i].perform == op_ui);
        if (ops[i].needs_game && !works_panels && !call->run->timeline)
            return call_fail(call, &call->run->errors);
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
