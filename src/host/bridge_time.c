// The Bridge's ops on state and time.
#include <inttypes.h>

#include "host/bridge_call.h"
#include "sim/state/json.h"

enum { MOST_SNAPSHOT_BYTES = 1 << 30 };

static Moment *find_moment(const Call *call) {
    uint64_t id = 0;
    if (!call_read_number(call, "id", 1, &id)) return NULL;
    if (id > 0 && id <= call->run->moments.count) return &call->run->moments.items[id - 1];
    error_set(call->error, "\"id\" must be one that \"snapshot\" returned");
    return NULL;
}

static Moment *add_moment(const Call *call) {
    size_t size = 0;
    ARRAY_EACH (moment, call->run->moments)
        size += moment->snapshot.size + moment->origin_snapshot.size + moment->events.size;
    if (size > MOST_SNAPSHOT_BYTES) {
        error_set(call->error, "snapshots already take 1 GiB; give the \"id\" of one to replace");
        return NULL;
    }
    ARRAY_PUSH(call->run->moments, {0});
    return &ARRAY_LAST(call->run->moments);
}

bool op_snapshot(const Call *call) {
    Moment *moment = json_member(call->request, "id") ? find_moment(call) : add_moment(call);
    if (!moment) return false;
    timeline_keep(call->run->timeline, moment);
    json_integer(json_key(call->reply, "id"), moment - call->run->moments.items + 1);
    call_write_steps(call);
    return true;
}

bool op_restore(const Call *call) {
    const Moment *moment = find_moment(call);
    if (!moment || !run_return(call->run, moment, call->error)) return false;
    call_write_steps(call);
    return true;
}

bool op_rewind(const Call *call) {
    uint64_t count = 1, now = run_now(call->run);
    uint64_t most = now - timeline_first_step(call->run->timeline);
    if (!call_read_number(call, "n", 0, &count)) return false;
    if (count > most)
        return error_set(call->error,
                         "cannot rewind %" PRIu64 " steps: the timeline goes back %" PRIu64, count,
                         most);
    if (!run_seek(call->run, now - count, call->error)) return false;
    call_write_steps(call);
    return true;
}

bool op_hash(const Call *call) {
    const Timeline *timeline = call->run->timeline;
    uint64_t hash = hasher_whole(timeline->hasher, state_of(timeline->sim));
    json_string(json_key(call->reply, "hash"),
                text_of(text_format(call->arena, "%016" PRIx64, hash)));
    call_write_steps(call);
    return true;
}

bool op_state(const Call *call) {
    State state = state_of(call->run->timeline->sim);
    Text path = TEXT("");
    uint64_t depth = STATE_MOST_DEPTH;
    Place place;
    if (!call_read_text(call, "path", &path) || !call_read_number(call, "depth", 1, &depth) ||
        !state_find(state, path, false, &place, call->error))
        return false;
    call_write_steps(call);
    json_string(json_key(call->reply, "type"), text_of(state_follow(state.vm, place).type->name));
    return state_write_json(json_key(call->reply, "value"), state.vm, place,
                            (int)MIN(depth, STATE_MOST_DEPTH), call->error);
}

bool op_set(const Call *call) {
    Text path = {0};
    const Json *value = json_member(call->request, "value");
    if (!call_read_text(call, "path", &path)) return false;
    if (!path.data || !value)
        return error_set(call->error, "\"set\" needs a \"path\" and a \"value\"");
    Buffer text = {0};
    json_copy(&(JsonWriter){.out = &text}, value);
    bool succeeded = run_set(call->run, path, buffer_view(&text), call->error);
    buffer_free(&text);
    call_write_steps(call);
    return succeeded;
}

bool op_record(const Call *call) {
    Text typed;
    const char *path;
    if (!call_read_file(call, &typed, &path) ||
        !replay_write(call->run->timeline, path, true, call->error))
        return false;
    json_string(json_key(call->reply, "path"), typed);
    call_write_steps(call);
    return true;
}

bool op_logs(const Call *call) {
    const Log *log = &call->run->log;
    uint64_t since = 0;
    if (!call_read_number(call, "since", 0, &since)) return false;
    json_open(json_key(call->reply, "lines"), '[');
    for (uint64_t i = MAX(since, log_first(log)); i < log->count; i++) {
        const LogLine *line = log_line(log, i);
        json_open(call->reply, '{');
        json_integer(json_key(call->reply, "step"), (int64_t)line->step);
        json_string(json_key(call->reply, "kind"), text_of(line->kind));
        json_string(json_key(call->reply, "text"), (Text){line->text, line->size});
        json_close(call->reply, '}');
    }
    json_close(call->reply, ']');
    json_integer(json_key(call->reply, "next"), (int64_t)log->count);
    return true;
}

bool op_reload(const Call *call) {
    const Log *log = &call->run->log;
    uint64_t before = log->count;
    if (!run_reload(call->run)) return call_fail(call, &call->run->reload_errors);
    call_write_steps(call);
    json_open(json_key(call->reply, "notes"), '[');
    // The last line only says that it reloaded.
    for (uint64_t i = MAX(before, log_first(log)); i + 1 < log->count; i++)
        json_string(call->reply, (Text){log_line(log, i)->text, log_line(log, i)->size});
    json_close(call->reply, ']');
    return true;
}
