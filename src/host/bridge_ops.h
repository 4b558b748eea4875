// The Bridge's ops, apart from how their lines travel.
#pragma once

#include "host/run.h"

enum { BRIDGE_PROTOCOL = 1 };

// Carries out one request, and replaces `reply` with the line that answers it.
void bridge_answer(Run *run, Text line, Arena *arena, Buffer *reply);
// Replaces `reply` with the line for a failure.
void bridge_refuse(const char *reason, Buffer *reply);
