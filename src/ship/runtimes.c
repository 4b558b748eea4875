// In a build folder, runtimes are built there and kept up to date with the source. An installed
// pawl uses those installed with it, and builds any other from its installed source into the user's
// cache.
#include "ship/runtimes.h"

#include <inttypes.h>

#include "platform/files.h"
#include "platform/process.h"
#include "platform/system.h"

enum { LONGEST_PATH = 4096 };

static const char *beside_program(Arena *arena, const char *path) {
    const char *program = system_program_path(arena),
               *slash = program ? strrchr(program, '/') : NULL;
    return slash ? text_format(arena, "%.*s/%s", (int)(slash - program), program, path) : "";
}

static const char *installed_folder(const Target *target, Arena *arena) {
    const char *folder = beside_program(arena, text_format(arena, "../lib/pawl/%s", target->name));
    return path_kind(path_join(arena, folder, "game")) == PATH_FILE ? path_resolve(arena, folder)
                                                                    : NULL;
}

bool target_has_installed_runtime(const Target *target, Arena *arena) {
    return installed_folder(target, arena);
}

static const char *build(const Target *target, const char *engine, const char *folder, Arena *arena,
                         Error *error) {
    // A folder that has built one has shown that it has what it needs, wherever that is.
    bool is_proven = path_kind(path_join(arena, folder, "CMakeCache.txt")) == PATH_FILE &&
                     (target->kind == TARGET_DESKTOP ||
                      path_kind(path_join(arena, folder, "runtime/game")) == PATH_FILE);
    if (!is_proven && !target_require(target, NEED_FOR_RUNTIME | NEED_FOR_GAME, arena, error))
        return NULL;
    Buffer output = {0};
    bool succeeded = tool_run(TOOL_WORDS("cmake", text_format(arena, "-DTARGET=%s", target->name),
                                         text_format(arena, "-DFOLDER=%s", folder), "-P",
                                         path_join(arena, engine, "cmake/BuildRuntime.cmake")),
                              &output, error);
    buffer_free(&output);
    return succeeded ? path_join(arena, folder, "runtime") : NULL;
}

const char *runtime_obtain(const Target *target, Arena *arena, Error *error) {
    Text source;
    if (file_read(beside_program(arena, "engine.txt"), LONGEST_PATH, arena, &source, error)) {
        const char *place =
            target->kind == TARGET_DESKTOP ? "." : text_format(arena, "targets/%s", target->name);
        return build(target, source.data, beside_program(arena, place), arena, error);
    }
    const char *installed = installed_folder(target, arena);
    if (installed) return installed;
    const char *engine = path_resolve(arena, beside_program(arena, "../share/pawl/engine"));
    const char *cache = system_cache_folder(arena);
    if (!engine)
        error_set(error,
                  "this copy of pawl has no runtimes beside it; use one that was installed "
                  "whole, from the package or by cmake --install, or the one in a build folder");
    else if (!cache)
        error_set(error, "building a runtime needs a cache folder: set HOME or XDG_CACHE_HOME");
    if (!engine || !cache) return NULL;
    // A package's files are dated before they were installed, so each installation starts afresh.
    return build(target, engine,
                 text_format(arena, "%s/pawl/runtimes/" PAWL_VERSION "-%016" PRIx64 "/%s", cache,
                             file_stamp(system_program_path(arena)).mark, target->name),
                 arena, error);
}
