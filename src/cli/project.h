// Finds the project that a command line names.
#pragma once

#include "sim/game.h"

// `path` is a project's folder, or one source file in it; NULL is the current folder. `root`
// becomes the folder's absolute path.
bool project_open(const char *path, Arena *arena, Project *project, const char **root,
                  Error *error);
// Opens and compiles it. Returns NULL after adding at least one error.
Game *project_compile(const char *path, GameKind kind, Arena *arena, ErrorList *errors);
