// Reads the keys, mouse, fingers and gamepads of a Bridge `step` request.
#pragma once

#include "base/json.h"
#include "scene/input.h"

// Gathers the request into `input` as the same events from real devices would be, so a game cannot
// tell the two apart. A failure changes nothing.
bool bridge_read_input(const Json *request, InputState *input, Error *error);
