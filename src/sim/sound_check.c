// A damaged sound is only a silence while a game plays, so checking looks for them.
#include "assets/assets.h"
#include "assets/source.h"
#include "sim/game.h"

void game_check_sounds(const Game *game, ErrorList *errors) {
    Arena arena = {0};
    NameList paths = {0};
    file_system_walk(game->project.files, ASSET_FOLDER, &arena, &paths);
    ARRAY_EACH (path, paths) {
        if (!sound_has_extension(*path)) continue;
        Assets *assets = assets_create(game_asset_files(&game->project));
        Error error;
        if (!assets_load(assets, SCENE_ASSET_SOUND, text_of(*path + strlen(ASSET_FOLDER "/")),
                         &error)) {
            error_in_file(&error, text_format(&arena, "%s%s", game->project.folder, *path));
            ARRAY_PUSH(*errors, error);
        }
        assets_destroy(assets);
    }
    arena_free(&arena);
}
