// Changing a project's pawl.ron, and leaving the rest of its text as it is.
#pragma once

#include "sim/game.h"

// Puts a name in its list of plugins, or takes it out.
bool settings_list_plugin(const Project *project, const char *name, bool is_listed, Arena *arena,
                          Error *error);
