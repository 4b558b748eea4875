// The asset store: loads a file the first time it is named and knows it by a small id from then
// on. A loaded asset never changes. Nothing here needs a GPU.
#pragma once

#include "assets/bitmap.h"
#include "assets/sound/sound.h"
#include "base/file_system.h"
#include "scene/frame.h"

// Ids count up in order of first use. 0 is no asset.
typedef uint32_t AssetId;

enum {
    ASSET_CUBE = 1,
    ASSET_SPHERE,
    ASSET_PLANE,
    ASSET_CAPSULE,
    ASSET_CYLINDER,
    ASSET_FIRST_LOADED,
};

typedef struct Assets Assets;
typedef struct Model Model; // see assets/model.h

// `files` is the project's root: the asset "Fox/Fox.gltf" is its file "assets/Fox/Fox.gltf".
Assets *assets_create(FileSystem files);
void assets_destroy(Assets *assets);

// By its extension.
bool assets_is_model_file(const char *file);

// The id of a built-in mesh or of a file, or 0 with an error that names the file. Asking again
// costs one hash lookup and gives the same answer, a failure included. A clip or joint of a loaded
// model has an id of another series, and the picture of a View is an image with no pixels.
AssetId assets_load(Assets *assets, SceneAssetKind kind, Text name, Error *error);
static inline AssetId assets_load_model(Assets *assets, Text name, Error *error) {
    return assets_load(assets, SCENE_ASSET_MESH, name, error);
}

// Whether loading failed because of what is in a file, and not because there is none.
bool assets_is_broken(const Assets *assets, SceneAssetKind kind, Text name);

// Says that a file of the project has changed. What was made from it, and whatever failed to load,
// is read again when next named, and gets a new id. The old ids stay good.
void assets_forget(Assets *assets, const char *path);

// NULL for an id that is not a model's.
const Model *assets_model(Assets *assets, AssetId id);
// For Frame.joints.
JointFinder assets_joint_finder(Assets *assets);
// NULL for an id that is not an image file's.
const Bitmap *assets_image(const Assets *assets, AssetId id);
// NULL for an id that is not a sound's. It stays where it is for as long as the store does.
const Sound *assets_sound(const Assets *assets, AssetId id);
// The length of a cue's file or Synth, at a pitch of 1.
double assets_cue_seconds(const Assets *assets, const SoundCue *cue);
// The source of a shader; `data` is NULL for an id that is not one's.
Text assets_shader(const Assets *assets, AssetId id);
// The file of a font, likewise.
Text assets_font(const Assets *assets, AssetId id);
// "" for an unknown id.
const char *assets_name(const Assets *assets, AssetId id);
// XXH3 of every file the asset was made from, the same on every machine. A built-in has no file,
// and gives its id. 0 for an unknown id.
uint64_t assets_content_hash(const Assets *assets, AssetId id);
// One more than the highest id.
AssetId assets_end(const Assets *assets);
