// The conventions of Linux and macOS.
#include "platform/system.h"

#include <stdlib.h>

#include "platform/files.h"

#ifdef __APPLE__
#include <mach-o/dyld.h>
#define DATA_FOLDER "Library/Application Support"
#else
#define DATA_FOLDER ".local/share"
#endif

char **system_start(Arena *arena, char **argv) {
    (void)arena;
    return argv + (argv[0] != NULL);
}

const char *system_program_path(Arena *arena) {
#ifdef __APPLE__
    char path[4096];
    uint32_t size = sizeof path;
    return _NSGetExecutablePath(path, &size) == 0 ? path_resolve(arena, path) : NULL;
#else
    return path_resolve(arena, "/proc/self/exe");
#endif
}

static const char *users_folder(Arena *arena, const char *variable, const char *under_home) {
    const char *chosen = getenv(variable), *home = getenv("HOME");
    if (chosen && chosen[0] == '/') return chosen;
    return home && *home ? path_join(arena, home, under_home) : NULL;
}

const char *system_data_folder(Arena *arena) {
    return users_folder(arena, "XDG_DATA_HOME", DATA_FOLDER);
}

const char *system_cache_folder(Arena *arena) {
    return users_folder(arena, "XDG_CACHE_HOME", ".cache");
}

// The desktop's own log has it.
void system_alert(const char *title, const Error *error) { (void)title, (void)error; }
