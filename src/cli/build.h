// What `pawl run --target` takes from `pawl build`.
#pragma once

#include "cli/command.h"
#include "ship/targets.h"

// Reads an option as a target's name; the desktop if it was omitted.
Status build_read_target(const Arguments *arguments, int option, const Target **target);
// Builds the operand, and plays it: through wine, from a local web server, or on `device`.
Status build_and_play(Arguments *arguments, const Target *target, const char *device);
