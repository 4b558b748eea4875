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

// Where that FileSystem finds a file, or where one would be if there is none.
const char *folder_locate(Arena *arena, const char *root, const char *path);
// Appends the folders inside one, in byte order. Links are left out.
void folder_list_folders(const char *path, Arena *arena, NameList *names);
// Makes a folder, and any above it that are missing.
bool folder_create(const char *path, Error *error);

// A number that changes whenever a file is written or replaced, or a folder's names change.
typedef struct FileStamp {
    uint64_t mark; // 0 if nothing is there
    bool is_empty;
} FileStamp;

FileStamp file_stamp(const char *path);
// Reads a file that the user named. `contents` is followed by a NUL.
bool file_read(const char *path, size_t limit, Arena *arena, Text *contents, Error *error);
// Shows a file's bytes without reading them all. No NUL follows them.
bool file_map(const char *path, Text *contents, Error *error);
void file_unmap(Text contents);
// Adds to the end of a file that exists.
bool file_append(const char *path, Text contents, Error *error);
// Replaces a file so that a crash leaves either the old contents or the new. The error's cause is
// the system's reason alone.
bool file_write(const char *path, Text contents, Error *error);
// The same, for a file that is to be run.
bool file_write_program(const char *path, Text contents, Error *error);
// For a path that the user typed. A file that holds something else is refused: one that neither has
// the `extension` nor starts as `contents` does.
bool file_write_as(const char *path, const char *extension, Text contents, Error *error);
