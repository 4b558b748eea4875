// Each version of a plugin is built or copied into the cache under the hash of its sources, since a
// library cannot be loaded twice from one path.
#include "platform/native_plugin.h"

#include <dlfcn.h>
#include <errno.h>
#include <inttypes.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "platform/code_cache.h"
#include "platform/files.h"

enum { MOST_BYTES = 256 << 20 };

extern const EmbeddedFolder public_headers;
extern char **environ;

static uint64_t add_to_hash(uint64_t hash, Text text) {
    return hash_mix(hash) + hash_bytes(text.data, text.size);
}

// A .c file may include any of the project's other C files, and our headers.
static uint64_t hash_sources(FileSystem files, Arena *arena) {
    uint64_t hash = 0;
    NameList paths = {0};
    file_system_walk(files, "", arena, &paths);
    ARRAY_EACH (path, paths) {
        Text name = text_of(*path), source;
        Error unreadable;
        if ((text_ends_with(name, ".c") || text_ends_with(name, ".h")) &&
            files.read(files.context, *path, MOST_BYTES, arena, &source, &unreadable))
            hash = add_to_hash(add_to_hash(hash, name), source);
    }
    for (size_t i = 0; i < public_headers.count; i++)
        hash = add_to_hash(hash, public_headers.files[i].contents);
    return hash;
}

// The compiler's own messages go to the terminal.
static bool compile(const char *source, const char *folder, const char *library, Arena *arena,
                    Error *error) {
    if (!folder_create(text_format(arena, "%s/pawl", folder), error)) return false;
    for (const EmbeddedFile *header = public_headers.files;
         header < public_headers.files + public_headers.count; header++)
        if (!file_write(path_join(arena, folder, header->path), header->contents, error))
            return false;
    const char *compiler = code_compiler(),
               *partial = text_format(arena, "%s.%d", library, getpid());
    const char *command[] = {compiler, "-std=c17", "-O2", "-g",   "-ffp-contract=off",
                             "-fPIC",  "-shared",  "-I",  folder, "-o",
                             partial,  source,     "-lm", NULL};
    pid_t child;
    int status = posix_spawnp(&child, compiler, NULL, NULL, (char *const *)command, environ);
    if (status)
        return error_set(error,
                         "cannot run the C compiler \"%s\": %s; install one, or name it in CC",
                         compiler, strerror(status));
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
    if (status)
        return error_set(error,
                         "the C compiler refused this file; its messages are on standard error");
    return rename(partial, library) == 0 ||
           error_set(error, "cannot write %s: %s", library, strerror(errno));
}

static const char *build(const char *root, const char *path, Arena *arena, Error *error) {
    FileSystem files = folder_file_system(root);
    bool is_source = text_ends_with(text_of(path), ".c");
    const char *cache = code_cache_folder("plugins", arena, error);
    Text contents;
    if (!cache || !files.read(files.context, path, MOST_BYTES, arena, &contents, error))
        return NULL;
    const char *folder =
        text_format(arena, "%s/%016" PRIx64, cache,
                    add_to_hash(is_source ? hash_sources(files, arena) : 0, contents));
    const char *library = path_join(arena, folder, "plugin.so");
    if (path_kind(library) == PATH_FILE) return library;
    bool is_built = is_source
                        ? compile(folder_locate(arena, root, path), folder, library, arena, error)
                        : folder_create(folder, error) && file_write(library, contents, error);
    if (!is_built && error->file[0])
        error_set(error, "cannot write %s: %s", error->file, error->cause);
    return is_built ? library : NULL;
}

const void *native_plugin_load(const char *root, const char *path, Error *error) {
    Arena arena = {0};
    const char *library = build(root, path, &arena, error);
    void *handle = library ? dlopen(library, RTLD_NOW | RTLD_LOCAL) : NULL;
    const void *entry = handle ? dlsym(handle, "pawl_plugin_entry") : NULL;
    if (library && !handle) error_set(error, "cannot load the plugin: %s", dlerror());
    if (handle && !entry)
        error_set(error, "this is no plugin: it must define `const pawl_plugin pawl_plugin_entry`");
    arena_free(&arena);
    return entry;
}
