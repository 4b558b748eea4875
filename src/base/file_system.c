// Files in memory as a FileSystem.
#include "base/file_system.h"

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

static void list_embedded(const void *context, const char *path, Arena *arena, NameList *names) {
    const EmbeddedFolder *folder = context;
    size_t size = strlen(path);
    for (size_t i = 0; i < folder->count; i++) {
        const char *name = folder->files[i].path;
        if (size && (strncmp(name, path, size) != 0 || name[size] != '/')) continue;
        if (size) name += size + 1;
        if (!strchr(name, '/')) ARRAY_PUSH_IN(arena, *names, name);
    }
}

FileSystem embedded_file_system(const EmbeddedFolder *folder) {
    return (FileSystem){folder, read_embedded, list_embedded};
}
