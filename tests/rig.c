// Starts games for tests and benchmarks.
#include "rig.h"

#include <stdlib.h>

#include "platform/files.h"

static _Noreturn void give_up(const Error *errors, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) error_print(&errors[i]);
    exit(1);
}

Project rig_project(Arena *arena, const char *folder) {
    const char *root = path_resolve(arena, path_join(arena, PAWL_SOURCE_DIR, folder));
    assert(root);
    return (Project){folder_file_system(root), NULL, text_format(arena, "%s/", folder)};
}

void rig_open(Rig *rig, const char *folder, bool torture) {
    ErrorList errors = {0};
    Error error;
    *rig = (Rig){0};
    rig->game = game_compile(rig_project(&rig->arena, folder), GAME_PLAYABLE, &errors);
    if (!rig->game) give_up(errors.items, errors.count);
    rig->assets = assets_create(game_asset_files(&rig->game->project));
    rig->sim = sim_create(&(SimDesc){rig->game, rig->assets, .torture = torture}, &error);
    if (!rig->sim) give_up(&error, 1);
}

void rig_close(Rig *rig) {
    sim_destroy(rig->sim);
    assets_destroy(rig->assets);
    game_free(rig->game);
    arena_free(&rig->arena);
}

void rig_step(Rig *rig, const InputState *input) {
    Error error;
    if (!sim_step(rig->sim, input, &error)) give_up(&error, 1);
}
