// Opens the project that is in a game's cargo.
#pragma once

#include "runtime/cargo.h"
#include "sim/game.h"

// The results refer to `file` and `arena`. The Project offers none of the host's plugins.
bool shipped_open(Text file, Arena *arena, Cargo *cargo, Project *project, Error *error);
