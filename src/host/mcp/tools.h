// The MCP server's tools, which tools.json describes. Each is a few of the Bridge's ops.
#pragma once

#include "host/bridge_call.h"

// Start with `options` set and the rest zero.
typedef struct Session {
    HostOptions options;
    Run run;
    bool is_open;
    uint64_t next_log_line;
    Buffer replay; // the path that `options` refers to
} Session;

// Writes the members of the result of a call. Returns false if there is no such tool.
bool session_call(Session *session, Text tool, const Json *arguments, Arena *arena,
                  JsonWriter *result);
void session_close(Session *session);
// The list that `tools/list` returns.
const Json *session_tools(Arena *arena);
