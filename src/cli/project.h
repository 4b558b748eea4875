// Finds the project that a command line names.
#pragma once

#include "cli/command.h"
#include "host/host.h"

// `path` is a project's folder, one source file in it, or a pack; NULL is the current folder.
// `root` becomes the folder's absolute path.
bool project_open(const char *path, Arena *arena, Project *project, const char **root,
                  Error *error);
// The key that the user has chosen for packs, or NULL.
const char *project_pack_key(void);
// Opens and compiles it. Returns NULL after adding at least one error.
Game *project_compile(const char *path, GameKind kind, Arena *arena, ErrorList *errors);
// Opens a command's operand into `project`, `root` and `title`; or prints why it cannot.
bool project_open_for_host(Arguments *arguments, HostOptions *options);

#define PROJECT_PAINTER_OPTION \
    { "--painter", "cpu|gl", "cpu needs no GL, and paints only shapes and UI" }
Status project_read_painter(const Arguments *arguments, int option, Painter *painter);
