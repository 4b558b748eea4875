// Each file of the cache appears whole, and two processes that make the same one make it alike.
#include "platform/code_cache.h"

#include <dlfcn.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "platform/file_chores.h"
#include "platform/files.h"
#include "platform/process.h"
#include "platform/system.h"

enum { MOST_BYTES = 1 << 30, KEPT_SECONDS = 30 * 24 * 60 * 60 };

const char *code_compiler(void) {
    const char *named = getenv("CC");
    return named && *named ? named : "cc";
}

const char *code_cache_folder(const char *kind, Arena *arena, Error *error) {
    const char *cache = system_cache_folder(arena);
    if (cache) return text_format(arena, "%s/pawl/%s", cache, kind);
    error_set(error, "compiled C needs a cache folder: set HOME or XDG_CACHE_HOME");
    return NULL;
}

static void remove_old_files(const char *folder, Arena *arena) {
    FileSystem files = folder_file_system(folder);
    NameList names = {0};
    files.list(files.context, "", arena, &names);
    ARRAY_EACH (name, names) {
        const char *path = path_join(arena, folder, *name);
        double written = file_written_at(path);
        if (written && written < (double)time(NULL) - KEPT_SECONDS) remove(path);
    }
}

static bool run_compiler(const char *const *words, const char *source, const char *product,
                         Arena *arena, Error *error) {
    NameList command = {0};
    for (const char *const *word = words; *word; word++) ARRAY_PUSH_IN(arena, command, *word);
    const char *const ending[] = {source, "-o", product, NULL};
    for (size_t i = 0; i < COUNT_OF(ending); i++) ARRAY_PUSH_IN(arena, command, ending[i]);
    Buffer output = {0};
    bool succeeded = tool_run(command.items, &output, error);
    buffer_free(&output);
    if (succeeded) return true;
    if (text_starts_with(text_of(error->cause), "cannot run"))
        return error_set(error,
                         "cannot run the C compiler \"%s\"; install one (sudo apt install gcc), or "
                         "name it in CC",
                         words[0]);
    return error_set(error, "the C compiler \"%s\" failed on %s; its messages are above", words[0],
                     source);
}

static bool make(Text source, const char *const *words, const char *path, Arena *arena,
                 Error *error) {
    const char *source_path = text_format(arena, "%s.c", path),
               *partial = text_format(arena, "%s.%d", path, (int)getpid());
    Text product;
    bool succeeded = file_write(source_path, source, error) &&
                     run_compiler(words, source_path, partial, arena, error) &&
                     file_read(partial, MOST_BYTES, arena, &product, error) &&
                     file_write(path, product, error);
    remove(partial);
    return succeeded;
}

const char *code_cache_compile(Text source, const char *const *words, Arena *arena, Error *error) {
    const char *folder = code_cache_folder("native", arena, error);
    if (!folder) return NULL;
    uint64_t recipe = 0;
    for (const char *const *word = words; *word; word++)
        recipe = hash_mix(recipe) + hash_bytes(*word, strlen(*word));
    const char *path = text_format(arena, "%s/%016" PRIx64 "%016" PRIx64, folder,
                                   hash_bytes(source.data, source.size), recipe);
    if (path_kind(path) == PATH_FILE) return path;
    if (!folder_create(folder, error)) return NULL;
    const char *resolved = path_resolve(arena, folder);
    if (resolved) remove_old_files(resolved, arena);
    return make(source, words, path, arena, error) ? path : NULL;
}

const void *code_cache_load(const char *path, const char *symbol, Error *error) {
    void *handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    const void *found = handle ? dlsym(handle, symbol) : NULL;
    if (found) return found;
    error_set(error, "cannot load the compiled code (%s); it has been removed, so try again",
              dlerror());
    remove(path);
    return NULL;
}
