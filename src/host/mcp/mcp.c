// The protocol: JSON-RPC 2.0, one message on each line.
#include "host/mcp/mcp.h"

#include <stdio.h>

#include "host/bridge.h"

enum {
    PARSE_ERROR = -32700,
    INVALID_REQUEST = -32600,
    NO_METHOD = -32601,
    INVALID_PARAMETERS = -32602
};

static const Json no_members = {JSON_OBJECT};

static const Json *object_in(const Json *owner, const char *key) {
    const Json *member = json_member(owner, key);
    return member && member->kind == JSON_OBJECT ? member : &no_members;
}

static Text text_in(const Json *owner, const char *key) {
    const Json *member = json_member(owner, key);
    return member && member->kind == JSON_STRING ? member->text : TEXT("");
}

// A client whose version is not one of these is offered the first.
static void initialise(const Json *parameters, JsonWriter *result) {
    static const char *const versions[] = {"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"};
    const char *version = versions[0];
    for (size_t i = 0; i < COUNT_OF(versions); i++)
        if (text_is(text_in(parameters, "protocolVersion"), versions[i])) version = versions[i];
    json_string(json_key(result, "protocolVersion"), text_of(version));
    json_raw(json_key(result, "capabilities"), TEXT("{\"tools\":{}}"));
    json_raw(json_key(result, "serverInfo"),
             TEXT("{\"name\":\"pawl\",\"version\":\"" PAWL_VERSION "\"}"));
    json_string(
        json_key(result, "instructions"),
        TEXT("Plays one Pawl game, whose Go source is in the server's folder. The same inputs "
             "always give the same result, and time passes only in play."));
}

// Returns 0, or the code of an error.
static int perform(Session *session, const Json *message, Arena *arena, JsonWriter *result) {
    Text method = text_in(message, "method");
    const Json *parameters = object_in(message, "params");
    if (text_is(method, "initialize")) {
        initialise(parameters, result);
    } else if (text_is(method, "tools/list")) {
        json_copy(json_key(result, "tools"), session_tools(arena));
    } else if (text_is(method, "tools/call")) {
        if (!session_call(session, text_in(parameters, "name"), object_in(parameters, "arguments"),
                          arena, result))
            return INVALID_PARAMETERS;
    } else if (!text_is(method, "ping")) {
        return method.size ? NO_METHOD : INVALID_REQUEST;
    }
    return 0;
}

static const char *describe(int code) {
    switch (code) {
    case PARSE_ERROR: return "the message is not JSON of at most 1 MiB";
    case NO_METHOD: return "no such method";
    case INVALID_PARAMETERS: return "no such tool";
    default: return "the message is not a request";
    }
}

void mcp_answer(Session *session, Text line, Arena *arena, Buffer *out) {
    Error error;
    const Json *message =
        line.size <= BRIDGE_MOST_REQUEST_BYTES ? json_parse(line, arena, &error) : NULL;
    bool is_object = message && message->kind == JSON_OBJECT;
    const Json *id = is_object ? json_member(message, "id") : NULL;
    if (is_object && (!id || json_member(message, "result") || json_member(message, "error")))
        return;
    JsonWriter writer = {.out = out};
    json_open(&writer, '{');
    json_string(json_key(&writer, "jsonrpc"), TEXT("2.0"));
    json_copy(json_key(&writer, "id"), id ? id : &(Json){JSON_NULL});
    size_t start = out->size;
    json_open(json_key(&writer, "result"), '{');
    int code = is_object ? perform(session, message, arena, &writer)
               : message ? INVALID_REQUEST
                         : PARSE_ERROR;
    if (code) {
        out->size = start;
        buffer_format(out, ",\"error\":{\"code\":%d,\"message\":\"%s\"", code, describe(code));
    }
    buffer_string(out, "}}\n");
}

// Keeps one byte more than the limit of a line that is too long.
static bool read_line(Buffer *line) {
    line->size = 0;
    int byte;
    while ((byte = getchar()) != EOF && byte != '\n')
        if (byte != '\r' && line->size <= BRIDGE_MOST_REQUEST_BYTES) buffer_byte(line, (char)byte);
    return byte != EOF || line->size > 0;
}

void mcp_serve(const HostOptions *options) {
    Session session = {*options};
    Buffer line = {0}, out = {0};
    Arena arena = {0};
    while (read_line(&line)) {
        out.size = 0;
        arena_reset(&arena);
        if (line.size) mcp_answer(&session, buffer_view(&line), &arena, &out);
        fwrite(buffer_view(&out).data, 1, out.size, stdout);
        fflush(stdout);
    }
    session_close(&session);
    buffer_free(&line);
    buffer_free(&out);
    arena_free(&arena);
}
