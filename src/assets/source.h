// The files that one asset is made from: finding them under assets/, and hashing what is read.
#pragma once

#include "base/file_system.h"

#define ASSET_FOLDER "assets"

enum { ASSET_MOST_PATH_BYTES = 400 };

typedef struct Source {
    FileSystem files;
    Arena *scratch;   // holds what is read
    const char *path; // of the asset's main file, from the project's root
    size_t allowance; // how many more bytes may be read
    uint64_t hash;    // of all that has been read, in order
    NameList paths;   // of all that has been read
} Source;

// Follows `relative` from `folder`, a path that starts with ASSET_FOLDER. Either kind of slash
// separates names. Returns NULL for a path that is absolute or leads out of ASSET_FOLDER.
const char *source_resolve(Arena *arena, Text folder, Text relative);
// The names of the files in the same folder as `path`.
NameList source_neighbours(const Source *source, const char *path);

bool source_read(Source *source, const char *path, Text *contents, Error *error);
// Reads a file that the main one refers to. Exporters often get its letter case wrong, so a file
// that differs only in that will do.
bool source_read_linked(Source *source, Text relative, Text *contents, Error *error);
