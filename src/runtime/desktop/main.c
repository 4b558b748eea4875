// A game on Linux, Windows or macOS.
#include "platform/files.h"
#include "platform/system.h"
#include "runtime/cargo.h"
#include "runtime/launch.h"

// The cargo follows the program, except in a macOS bundle, whose signature would not allow that.
static Text map_cargo(Arena *arena) {
    const char *program = system_program_path(arena);
    Text file;
    Error error;
    if (!program || !file_map(program, &file, &error)) return TEXT("");
    const char *slash = strrchr(program, '/');
    if (cargo_is_in(file) || !slash) return file;
    file_unmap(file);
    const char *bundled =
        text_format(arena, "%.*s/../Resources/" CARGO_FILE, (int)(slash - program), program);
    return file_map(bundled, &file, &error) ? file : TEXT("");
}

int main(int argc, char **argv) {
    (void)argc;
    Launch *launch = memory_allocate(sizeof *launch);
    Arena *arena = &launch->arena;
    char **words = system_start(arena, argv);
    LaunchStatus status =
        launch_prepare(launch, map_cargo(arena), words, system_data_folder(arena));
    if (status == LAUNCH_READY) status = launch_play(launch);
    arena_free(arena);
    memory_free(launch);
    return (int)status;
}
