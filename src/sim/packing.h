// Packs a project for shipping.
#pragma once

#include "assets/pack/pack.h"

// The files that a game needs: all but hidden ones, tests, replays, packs and earlier builds.
NameList packing_choose(FileSystem files, Arena *arena);
// Packs these files, with scripts minified. Two paths that differ only in letter case are an error,
// since Windows and macOS cannot hold both. A name in a script or data file that is spelled in
// another case than its file is a warning. Errors put `folder` before a path.
bool packing_write(FileSystem files, const char *folder, NameList paths, const char *key,
                   Buffer *out, ErrorList *warnings, Error *error);
