// The operating system's files: a project's folder as a FileSystem, and whole-file writes.
#pragma once

#include "base/file_system.h"

typedef enum PathKind { PATH_MISSING, PATH_FILE, PATH_FOLDER } PathKind;

PathKind path_kind(const char *path);
// `path` itself if it is absolute, and otherwise `path` under `folder`.
const char *path_join(Arena *arena, const char *folder, const char *path);
// An absolute path with no links in it; NULL if nothing is there.
const char *path_resolve(Arena *arena, const char *path);

// The files under `root`, which must come from path_resolve and outlive the result. Nothing
// outside it can be read, by `..` or through a link. As on Windows, `\` separates names too, and
// a name that is not there as written matches one that differs only in ASCII letter case.
FileSystem folder_file_system(const char *root);

// Replaces a file so that a crash leaves either the old contents or the new. The error's cause is
// the system's reason alone.
bool file_write(const char *path, Text contents, Error *error);
