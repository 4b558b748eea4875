// What the commands and the editor do to files, and a shipped game never does.
#pragma once

#include "base/error.h"

// Makes the folders that a file at `path` would be in.
bool folder_create_above(const char *path, Error *error);
// Makes a file, and any folders above it, whole or not at all. One that exists is an error.
bool file_write_new(const char *path, Text contents, Error *error);
// Makes an empty folder among the system's temporary files, and returns its absolute path.
const char *folder_create_temporary(Arena *arena, Error *error);
// Removes the half-written files that file_write leaves in a folder when it is killed.
void folder_remove_drafts(const char *path, Arena *arena);
// When a file was last written, in seconds; 0 if it is not there.
double file_written_at(const char *path);
// Removes a file, or a folder and all that it holds. Links are not followed.
bool path_remove(const char *path, Error *error);
