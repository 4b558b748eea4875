// Stand-ins for the functions that ship/trim.c finds a game does not use. The linker's --wrap puts
// one in place.
#include "runtime/web/without.h"

#include "assets/bitmap.h"
#include "assets/built.h"
#include "assets/font_file.h"
#include "assets/gltf/gltf.h"
#include "assets/pack/groot.h"
#include "assets/sound/format.h"
#include "assets/voxels/voxels.h"
#include "script/natives/natives.h"
#include "sim/data/prefabs.h"
#include "sim/groot/groot.h"
#include "sim/input_natives.h"
#include "sim/native/native.h"
#include "sim/world/physics/components.h"
#include "sim/world/physics/plugin.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"

// Declares without_NAME, of the type that NAME has, under the name that --wrap looks for.
#define STAND_IN(name) extern __typeof__(name) without_##name __asm__("__wrap_" #name);

static bool lack(Error *error) {
    return error_set(error,
                     "this needs a part of the engine that was left out; build with --whole");
}

// A weak use would not bring a table out of the library, so here is a strong one.
#define X(name) &(name),
const void *const without_tables[] = {WITHOUT_TABLES(X)};
#undef X

// NOLINTBEGIN(misc-unused-parameters)
STAND_IN(gltf_load)
bool without_gltf_load(Source *source, Text contents, Model *model, Error *error) {
    return lack(error);
}

STAND_IN(voxels_load)
bool without_voxels_load(Source *source, Text contents, Model *model, Error *error) {
    return lack(error);
}

STAND_IN(bitmap_decode)
bool without_bitmap_decode(Text file, Bitmap *image, Error *error) { return lack(error); }

STAND_IN(font_file_check)
bool without_font_file_check(Text file, Error *error) { return lack(error); }

STAND_IN(sound_load)
bool without_sound_load(Text file, Sound *sound, Error *error) { return lack(error); }

STAND_IN(assets_build_geometry)
bool without_assets_build_geometry(Assets *assets, const uint8_t *base,
                                   const SceneGeometry *geometry, AssetList *models, Error *error) {
    return lack(error);
}

STAND_IN(assets_build_grid)
bool without_assets_build_grid(Assets *assets, const uint8_t *base, const SceneGrid *grid,
                               AssetList *models, Error *error) {
    return lack(error);
}

STAND_IN(groot_pack_open)
bool without_groot_pack_open(Text file, const char *key, Arena *arena, Pack *pack, Error *error) {
    return lack(error);
}

STAND_IN(groot_translate)
bool without_groot_translate(Game *game, Error *error) { return true; }

STAND_IN(groot_settings_files)
FileSystem without_groot_settings_files(FileSystem files, Arena *arena) { return files; }

STAND_IN(groot_asset_files)
FileSystem without_groot_asset_files(const FileSystem *files) { return *files; }

STAND_IN(native_load)
const Plugin *without_native_load(Game *game, const char *path, Error *error) {
    return lack(error), NULL;
}

STAND_IN(mirror_free)
void without_mirror_free(struct Mirror *mirror) {}
// NOLINTEND(misc-unused-parameters)
