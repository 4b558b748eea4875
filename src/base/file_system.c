// Paths, walking a FileSystem, and files in memory as one.
#include "base/file_system.h"

#include <stdlib.h>
#include <strings.h>

enum { DEEPEST_WALK = 16 };

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void names_sort(NameList *names, uint32_t first) {
    if (names->count > first)
        qsort((void *)(names->items + first), names->count - first, sizeof(char *), compare_names);
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

Text path_folder(const char *path) {
    const char *slash = strrchr(path, '/');
    return (Text){path, slash ? (size_t)(slash - path) : 0};
}

static void walk(FileSystem files, const char *folder, int depth, Arena *arena, NameList *paths) {
    NameList names = {0};
    files.list(files.context, folder, arena, &names);
    uint32_t file_count = names.count;
    if (files.list_folders && depth < DEEPEST_WALK)
        files.list_folders(files.context, folder, arena, &names);
    for (uint32_t i = 0; i < names.count; i++) {
        if (names.items[i][0] == '.') continue;
        const char *path = text_format(arena, "%s%s%s", folder, *folder ? "/" : "", names.items[i]);
        if (i < file_count)
            ARRAY_PUSH_IN(arena, *paths, path);
        else
            walk(files, path, depth + 1, arena, paths);
    }
}

void file_system_walk(FileSystem files, const char *folder, Arena *arena, NameList *paths) {
    walk(files, folder, 0, arena, paths);
}

const char *file_system_find(FileSystem files, const char *path, Arena *arena) {
    const char *name = path_name(path);
    NameList names = {0};
    files.list(files.context, text_copy(arena, path_folder(path)), arena, &names);
    ARRAY_EACH (each, names)
        if (strcasecmp(*each, name) == 0)
            return text_format(arena, "%.*s%s", (int)(name - path), path, *each);
    return NULL;
}

const char *file_system_follow(Arena *arena, Text folder, Text relative) {
    char *path = text_format(arena, "%.*s/%.*s", TEXT_ARGUMENTS(folder), TEXT_ARGUMENTS(relative));
    size_t size = 0;
    for (const char *at = path; *at;) {
        Text name = {at, strcspn(at, "/\\")};
        at += name.size + (at[name.size] != 0);
        if (text_is(name, "..")) {
            if (!size) return NULL;
            while (size && path[--size] != '/') continue;
        } else if (name.size && !text_is(name, ".")) {
            if (size) path[size++] = '/';
            memmove(path + size, name.data, name.size);
            size += name.size;
        }
    }
    path[size] = 0;
    return path;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(((const EmbeddedFile *)a)->path, ((const EmbeddedFile *)b)->path);
}

void embedded_sort(EmbeddedFile *files, size_t count) {
    qsort(files, count, sizeof *files, compare_paths);
}

Text embedded_find(const EmbeddedFolder *folder, const char *path) {
    for (size_t i = 0; i < folder->count; i++)
        if (strcmp(folder->files[i].path, path) == 0) return folder->files[i].contents;
    return (Text){0};
}

static bool read_embedded(const void *context, const char *path, size_t limit, Arena *arena,
                          Text *contents, Error *error) {
    (void)arena;
    *contents = embedded_find(context, path);
    if (contents->data && contents->size <= limit) return true;
    if (contents->data)
        error_set(error, "the file is larger than the limit of %zu bytes", limit);
    else
        error_set(error, "no such file");
    return error_in_file(error, path);
}

static void list_entries(const EmbeddedFolder *folder, const char *path, bool wants_folders,
                         Arena *arena, NameList *names) {
    size_t size = strlen(path);
    Text previous = {0};
    for (size_t i = 0; i < folder->count; i++) {
        const char *name = folder->files[i].path;
        if (size && (strncmp(name, path, size) != 0 || name[size] != '/')) continue;
        if (size) name += size + 1;
        Text first = {name, strcspn(name, "/")};
        if (wants_folders != (name[first.size] == '/') || text_equal(first, previous)) continue;
        ARRAY_PUSH_IN(arena, *names, wants_folders ? text_copy(arena, previous = first) : name);
    }
}

static void list_files(const void *folder, const char *path, Arena *arena, NameList *names) {
    list_entries(folder, path, false, arena, names);
}

static void list_folders(const void *folder, const char *path, Arena *arena, NameList *names) {
    list_entries(folder, path, true, arena, names);
}

FileSystem embedded_file_system(const EmbeddedFolder *folder) {
    return (FileSystem){folder, read_embedded, list_files, list_folders};
}
