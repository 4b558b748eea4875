// A Model Context Protocol server on standard input and output, through which an agent plays a
// game.
#pragma once

#include "host/mcp/tools.h"

// Appends the reply to one message, if it needs one.
void mcp_answer(Session *session, Text line, Arena *arena, Buffer *out);
// Serves until its input ends. `options` gives the project and the size of a picture.
void mcp_serve(const HostOptions *options);
