// A Pack as a FileSystem.
#include <stdlib.h>
#include <strings.h>

#include "assets/pack/pack.h"

// What a project's path is within the pack; NULL if it lies outside.
static const char *within(const Pack *pack, const char *path, Arena *arena) {
    const char *plain =
        strspn(path, "/\\") ? NULL : file_system_follow(arena, TEXT(""), text_of(path));
    size_t size = strlen(pack->mount);
    if (!plain || size == 0) return plain;
    if (strncasecmp(plain, pack->mount, size - 1) != 0) return NULL;
    return plain[size - 1] == '/' ? plain + size : plain[size - 1] ? NULL : "";
}

static int compare_path(const void *path, const void *entry) {
    return strcmp(path, ((const PackEntry *)entry)->path);
}

static const PackEntry *find_entry(const Pack *pack, const char *path) {
    if (!path || !pack->entries.count) return NULL;
    const PackEntry *exact =
        bsearch(path, pack->entries.items, pack->entries.count, sizeof(PackEntry), compare_path);
    if (exact) return exact;
    ARRAY_EACH (entry, pack->entries)
        if (strcasecmp(entry->path, path) == 0) return entry;
    return NULL;
}

static bool read_file(const void *context, const char *path, size_t limit, Arena *arena,
                      Text *contents, Error *error) {
    const PackEntry *entry = find_entry(context, within(context, path, arena));
    if (!entry)
        error_set(error, "no such file");
    else if (entry->size > limit)
        error_set(error, "the file is larger than the limit of %zu bytes", limit);
    else if (pack_read(context, entry, arena, contents, error))
        return true;
    return error_in_file(error, path);
}

static void list_names(const Pack *pack, const char *folder, bool wants_folders, Arena *arena,
                       NameList *names) {
    const char *inner = within(pack, folder, arena);
    size_t size = inner ? strlen(inner) : 0;
    uint32_t first = names->count;
    if (!inner && wants_folders && !*folder) ARRAY_PUSH_IN(arena, *names, "assets");
    for (uint32_t i = 0; inner && i < pack->entries.count; i++) {
        const char *path = pack->entries.items[i].path;
        if (size && (strncasecmp(path, inner, size) != 0 || path[size] != '/')) continue;
        Text name = {path + size + (size > 0)};
        name.size = strcspn(name.data, "/");
        bool is_repeat = names->count > first && text_is(name, ARRAY_LAST(*names));
        if ((name.data[name.size] == '/') == wants_folders && !is_repeat)
            ARRAY_PUSH_IN(arena, *names, text_copy(arena, name));
    }
    names_sort(names, first);
}

static void list_files(const void *pack, const char *folder, Arena *arena, NameList *names) {
    list_names(pack, folder, false, arena, names);
}

static void list_folders(const void *pack, const char *folder, Arena *arena, NameList *names) {
    list_names(pack, folder, true, arena, names);
}

FileSystem pack_file_system(const Pack *pack) {
    return (FileSystem){pack, read_file, list_files, list_folders};
}
