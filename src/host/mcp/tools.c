// Each tool fills in a JSON object, which becomes the text of its result.
#include "host/mcp/tools.h"

#include "platform/files.h"

extern const EmbeddedFolder mcp_files;

enum { MOST_LOG_LINES = 50, MOST_SOUNDS = 20, MOST_RESULT_BYTES = 60 << 10 };

typedef struct Use {
    Session *session;
    Call call;
    Text picture; // a PNG to go with the result
} Use;

void session_close(Session *session) {
    if (session->is_open) run_close(&session->run);
    session->is_open = false;
    session->next_log_line = 0;
    buffer_free(&session->replay);
}

static bool fail_with_all(const Use *use, const ErrorList *errors) {
    Buffer text = {0};
    ARRAY_EACH (error, *errors) error_write(error, &text);
    json_string(json_key(use->call.reply, "errors"), buffer_view(&text));
    buffer_free(&text);
    return call_fail(&use->call, errors);
}

static bool check(Use *use) {
    ErrorList errors = {0};
    Game *game = game_compile(use->session->options.project, GAME_PLAYABLE, &errors);
    if (game) game_check_sounds(game, &errors);
    game_free(game);
    json_bool(json_key(use->call.reply, "ok"), errors.count == 0);
    bool succeeded = errors.count == 0 || fail_with_all(use, &errors);
    ARRAY_FREE(errors);
    return succeeded;
}

static bool open_run(Use *use, uint64_t seed, Text replay) {
    Session *session = use->session;
    Run *run = &session->run;
    session_close(session);
    if (replay.size)
        buffer_string(&session->replay,
                      path_join(use->call.arena, session->options.root, replay.data));
    session->options.seed = seed;
    session->options.replay = session->replay.data;
    run_open(run, &session->options);
    session->is_open = true;
    while (run_can_step(run) && playback_is_active(&run->playback)) run_step(run);
    if (run->timeline) return true;
    fail_with_all(use, &run->errors);
    session_close(session);
    return false;
}

// Carries out an op with a request of our own making, and returns its reply.
static const Json *ask(const Use *use, const char *op, const Json *request) {
    Buffer text = {0};
    JsonWriter reply = {.out = &text, .single_precision = true};
    Call call = use->call;
    call.request = request;
    call.reply = &reply;
    json_open(&reply, '{');
    bool succeeded = bridge_perform(&call, text_of(op));
    json_close(&reply, '}');
    Text kept = {text_copy(call.arena, buffer_view(&text)), text.size};
    buffer_free(&text);
    return succeeded ? json_parse(kept, call.arena, call.error) : NULL;
}

static const Json *ask_state(const Use *use, const Json *path, const Json *depth) {
    Json members[] = {depth ? *depth : (Json){JSON_NUMBER, 4, TEXT("4")}, path ? *path : (Json){0}};
    members[0].key = TEXT("depth");
    members[0].next = path ? &members[1] : NULL;
    members[1].key = TEXT("path");
    members[1].next = NULL;
    const Json *reply = ask(use, "state", &(Json){JSON_OBJECT, .first = members});
    return reply ? json_member(reply, "value") : NULL;
}

static bool state(Use *use) {
    const Call *call = &use->call;
    const Json *value =
        ask_state(use, json_member(call->request, "path"), json_member(call->request, "depth"));
    call_write_steps(call);
    size_t before = call->reply->out->size;
    if (value) json_copy(json_key(call->reply, "value"), value);
    if (call->reply->out->size < MOST_RESULT_BYTES) return value;
    call->reply->out->size = before;
    return error_set(call->error,
                     "the value is too long to show; give a longer path or a lesser depth");
}

static bool start(Use *use) {
    uint64_t seed = 0;
    Text replay = {0};
    if (!call_read_number(&use->call, "seed", 0, &seed) ||
        !call_read_text(&use->call, "replay", &replay) || !open_run(use, seed, replay))
        return false;
    const Json *value = ask_state(use, NULL, &(Json){JSON_NUMBER, 2, TEXT("2")});
    call_write_steps(&use->call);
    if (value) json_copy(json_key(use->call.reply, "state"), value);
    return true;
}

typedef ARRAY(const Json *) JsonList;

static void gather_plays(const Use *use, const Json *reply, JsonList *plays) {
    for (const Json *command = json_member(reply, "commands")->first; command;
         command = command->next)
        if (command->kind == JSON_OBJECT && json_member(command, "Play"))
            ARRAY_PUSH_IN(use->call.arena, *plays, json_member(command, "Play"));
}

static void write_plays(JsonWriter *reply, JsonList plays) {
    uint32_t first = plays.count - MIN(plays.count, MOST_SOUNDS);
    if (first) json_integer(json_key(reply, "sounds_left_out"), first);
    json_open(json_key(reply, "sounds"), '[');
    for (uint32_t i = first; i < plays.count; i++) {
        const Json *synth = json_member(plays.items[i], "synth");
        if (synth)
            buffer_format(json_begin_value(reply), "\"%s %g Hz\"",
                          json_member(synth, "wave")->text.data, json_member(synth, "hz")->number);
        else
            json_copy(reply, json_member(plays.items[i], "sound_name"));
    }
    json_close(reply, ']');
}

static bool play_inputs(const Use *use) {
    const Call *call = &use->call;
    const Json *inputs = json_member(call->request, "inputs");
    if (!inputs || inputs->kind != JSON_ARRAY)
        return error_set(call->error, "\"inputs\" must be a list");
    const Json *unmet = NULL;
    JsonList plays = {0};
    for (const Json *input = inputs->first; input && !unmet && !call->run->is_over;
         input = input->next) {
        if (input->kind != JSON_OBJECT)
            return error_set(call->error, "each input must be an object");
        const Json *reply = ask(use, "step", input),
                   *met = reply ? json_member(reply, "met") : NULL;
        if (!reply) return false;
        gather_plays(use, reply, &plays);
        if (met && met->number == 0) unmet = json_member(input, "until");
    }
    if (plays.count) write_plays(call->reply, plays);
    if (unmet) json_copy(json_key(call->reply, "stopped_without_meeting"), unmet);
    return true;
}

static bool play(Use *use) {
    const Call *call = &use->call;
    const Json *paths = json_member(call->request, "read");
    bool succeeded = play_inputs(use);
    call_write_steps(call);
    if (call->run->is_over) json_bool(json_key(call->reply, "quit"), true);
    if (!succeeded || !paths) return succeeded;
    json_open(json_key(call->reply, "values"), '{');
    for (const Json *path = paths->first; path && succeeded; path = path->next) {
        const Json *value = ask_state(use, path, NULL);
        if (value) json_copy(json_text_key(call->reply, path->text), value);
        succeeded = value;
    }
    json_close(call->reply, '}');
    return succeeded;
}

static bool look(Use *use) {
    Run *run = use->call.run;
    const Json *ui = ask(use, "ui", use->call.request);
    if (!ui || !screen_photograph(&run->screen, run_frame(run), use->call.error)) return false;
    call_write_steps(&use->call);
    json_copy(json_key(use->call.reply, "texts"), json_member(ui, "texts"));
    use->picture = buffer_view(&run->screen.png);
    return true;
}

static bool sound(Use *use) {
    const Json *reply = ask(use, "sound", use->call.request);
    for (const Json *member = reply ? reply->first : NULL; member; member = member->next)
        json_copy(json_text_key(use->call.reply, member->key), member);
    return reply;
}

static bool set(Use *use) { return op_set(&use->call); }

static bool rewind_game(Use *use) {
    if (!op_rewind(&use->call)) return false;
    use->call.run->is_over = false; // even a game that has quit
    return true;
}

static bool save_replay(Use *use) {
    const Call *call = &use->call;
    static const char letters[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
    Text name = TEXT("");
    if (!call_read_text(call, "name", &name) || name.size == 0 ||
        strspn(name.data, letters) != name.size)
        return error_set(call->error, "\"name\" must be letters, digits, - and _");
    const char *root = call->run->options->root,
               *path = text_format(call->arena, "replays/%s.replay", name.data);
    // The hashes of a run that panicked would hold the mended game to the broken one's states.
    if (!folder_create(path_join(call->arena, root, "replays"), call->error) ||
        !replay_write(call->run->timeline, path_join(call->arena, root, path),
                      !call->run->timeline->has_failed, call->error))
        return false;
    json_string(json_key(call->reply, "path"), text_of(path));
    call_write_steps(call);
    return true;
}

static void write_log(const Use *use) {
    Session *session = use->session;
    const Log *log = &session->run.log;
    if (!session->is_open || session->next_log_line == log->count) return;
    uint64_t first = MAX(session->next_log_line, log->count - MIN(log->count, MOST_LOG_LINES));
    JsonWriter *reply = use->call.reply;
    if (first > session->next_log_line)
        json_integer(json_key(reply, "log_lines_left_out"),
                     (int64_t)(first - session->next_log_line));
    json_open(json_key(reply, "log"), '[');
    for (uint64_t i = first; i < log->count; i++)
        json_string(reply, (Text){log_line(log, i)->text, log_line(log, i)->size});
    json_close(reply, ']');
    session->next_log_line = log->count;
}

static void write_base64(Buffer *out, Text bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    buffer_byte(out, '"');
    for (size_t at = 0; at < bytes.size; at += 3) {
        size_t size = MIN(bytes.size - at, 3);
        uint32_t group = 0;
        for (size_t i = 0; i < size; i++)
            group |= (uint32_t)(uint8_t)bytes.data[at + i] << (16 - 8 * i);
        for (size_t i = 0; i < 4; i++)
            buffer_byte(out, i <= size ? digits[group >> (18 - 6 * i) & 63] : '=');
    }
    buffer_byte(out, '"');
}

static void write_content(JsonWriter *result, Text text, Text picture) {
    json_open(json_key(result, "content"), '[');
    if (picture.size) {
        json_open(result, '{');
        json_raw(result, TEXT("\"type\":\"image\",\"mimeType\":\"image/png\""));
        write_base64(json_begin_value(json_key(result, "data")), picture);
        json_close(result, '}');
    }
    json_open(result, '{');
    json_string(json_key(result, "type"), TEXT("text"));
    json_string(json_key(result, "text"), text);
    json_close(result, '}');
    json_close(result, ']');
}

static bool ready_game(Use *use) {
    Run *run = use->call.run;
    if (!use->session->is_open) return open_run(use, 0, (Text){0});
    run_reload_if_saved(run);
    if (run->reload_errors.count)
        json_string(json_key(use->call.reply, "warning"),
                    TEXT("the newest source does not load, so older code is running; use check"));
    return true;
}

static const struct {
    const char *name;
    bool (*perform)(Use *use);
    bool needs_game;
} tools[] = {
    {"check", check},
    {"start", start},
    {"play", play, true},
    {"look", look, true},
    {"sound", sound, true},
    {"state", state, true},
    {"set", set, true},
    {"rewind", rewind_game, true},
    {"save_replay", save_replay, true},
};

const Json *session_tools(Arena *arena) {
    Error never;
    return json_parse(embedded_find(&mcp_files, "tools.json"), arena, &never);
}

static bool refuse_name(Text name, const Json *known, Error *error) {
    error_set(error, "there is no argument \"%.*s\"", TEXT_ARGUMENTS(name));
    for (const Json *each = known->first; each; each = each->next)
        error_set(error, "%s%s%.*s", error->cause, each == known->first ? "; there are " : ", ",
                  TEXT_ARGUMENTS(each->key));
    return false;
}

// A guessed name would be ignored and the call would seem to work, so names and lists are held to
// the schema. Each tool checks its own values.
static bool fits_schema(const Json *value, const Json *schema, Error *error) {
    const Json *known = json_member(schema, "properties"), *items = json_member(schema, "items");
    if (items && value->kind != JSON_ARRAY)
        return error_set(error, "\"%.*s\" must be a list", TEXT_ARGUMENTS(value->key));
    if (!items && !(known && value->kind == JSON_OBJECT)) return true;
    for (const Json *part = value->first; part; part = part->next) {
        const Json *rule = items ? items : known->first;
        while (!items && rule && !text_equal(rule->key, part->key)) rule = rule->next;
        if (!rule) return refuse_name(part->key, known, error);
        if (!fits_schema(part, rule, error)) return false;
    }
    return true;
}

static bool fits_tool(const Call *call, Text name) {
    const Json *tool = session_tools(call->arena)->first;
    while (!text_equal(json_member(tool, "name")->text, name)) tool = tool->next;
    return fits_schema(call->request, json_member(tool, "inputSchema"), call->error);
}

bool session_call(Session *session, Text tool, const Json *arguments, Arena *arena,
                  JsonWriter *result) {
    size_t i = 0;
    while (i < COUNT_OF(tools) && !text_is(tool, tools[i].name)) i++;
    if (i == COUNT_OF(tools)) return false;
    Buffer text = {0};
    JsonWriter reply = {.out = &text};
    Error error;
    Use use = {session, {&session->run, arguments, &reply, arena, &error}};
    json_open(&reply, '{');
    bool succeeded = fits_tool(&use.call, tool) && (!tools[i].needs_game || ready_game(&use)) &&
                     tools[i].perform(&use);
    if (!succeeded) json_string(json_key(&reply, "error"), text_of(error.cause));
    write_log(&use);
    json_close(&reply, '}');
    write_content(result, buffer_view(&text), use.picture);
    json_bool(json_key(result, "isError"), !succeeded);
    buffer_free(&text);
    return true;
}
