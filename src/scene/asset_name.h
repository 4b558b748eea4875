// The strings in a Scene that name assets.
#pragma once

#include "base/describe.h"

// An image whose name starts with this is no file, but what a View draws.
#define SCENE_VIEW_PREFIX "view:"

typedef enum SceneAssetKind {
    SCENE_ASSET_MESH,
    SCENE_ASSET_IMAGE,
    SCENE_ASSET_SHADER,
    SCENE_ASSET_SOUND,
    SCENE_ASSET_FONT,
    SCENE_ASSET_CLIP, // this and the next are names within a mesh
    SCENE_ASSET_JOINT,
    SCENE_ASSET_KINDS,
} SceneAssetKind;

// A string in a script, which the capture replaces with the asset that it names. An empty one is
// the cube if it names a mesh, and otherwise has id 0.
typedef union SceneAsset {
    String spelling;
    struct {
        Ref name;    // NUL-terminated
        uint32_t id; // in the asset store
    };
} SceneAsset;
DECLARE_TYPE(SceneMesh, SceneAsset);
DECLARE_TYPE(SceneImage, SceneAsset);
DECLARE_TYPE(SceneShader, SceneAsset);
DECLARE_TYPE(SceneFont, SceneAsset);
DECLARE_TYPE(SceneSound, SceneAsset);
DECLARE_TYPE(SceneClip, SceneAsset);
DECLARE_TYPE(SceneJoint, SceneAsset);
