// A read-only tree of files: a project's folder, files built into the program, or a pack. The
// layers below src/platform read through this and never touch the operating system.
#pragma once

#include "base/error.h"

typedef ARRAY(const char *) NameList;

// Puts those from `first` on in byte order.
void names_sort(NameList *names, uint32_t first);

// What follows a path's last slash, or all of it if it has none.
const char *path_name(const char *path);
// What comes before that slash; empty if there is none.
Text path_folder(const char *path);

// Paths are UTF-8, relative to the root, with `/` between names. The root itself is "".
typedef struct FileSystem {
    const void *context;
    // Sets `contents`, which lasts as long as `arena` and is followed by a NUL. A file larger than
    // `limit` bytes is an error.
    bool (*read)(const void *context, const char *path, size_t limit, Arena *arena, Text *contents,
                 Error *error);
    // Appends the names of the files in a folder, in byte order; none if there is no such folder.
    void (*list)(const void *context, const char *folder, Arena *arena, NameList *names);
    // Optional: the same for the folders in a folder.
    void (*list_folders)(const void *context, const char *folder, Arena *arena, NameList *names);
} FileSystem;

// Appends the paths of the files under a folder, to a depth of 16, leaving out hidden names.
void file_system_walk(FileSystem files, const char *folder, Arena *arena, NameList *paths);

// The path of a file in the letter case that its name has there, or NULL if there is none.
const char *file_system_find(FileSystem files, const char *path, Arena *arena);

// Follows `relative`, with either kind of slash and any `.` and `..`, from a folder. NULL if it
// leads above the root.
const char *file_system_follow(Arena *arena, Text folder, Text relative);

typedef struct EmbeddedFile {
    const char *path;
    Text contents; // followed by a NUL
} EmbeddedFile;

// Files in memory, in byte order of their paths. CMake's pawl_embed defines these.
typedef struct EmbeddedFolder {
    const EmbeddedFile *files;
    size_t count;
} EmbeddedFolder;

void embedded_sort(EmbeddedFile *files, size_t count);
// The contents of a file; `data` is NULL if there is none.
Text embedded_find(const EmbeddedFolder *folder, const char *path);
FileSystem embedded_file_system(const EmbeddedFolder *folder);
