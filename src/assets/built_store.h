// The asset store's record of built models, for assets.c and built.c.
#pragma once

#include "assets/built.h"
#include "assets/voxels/mesher.h"
#include "base/table.h"

typedef struct BuiltModel {
    AssetId id;
    uint64_t version, used_at; // the version is 0 while the id is vacant
    Model *model;
} BuiltModel;

typedef struct BuiltStore {
    ARRAY(BuiltModel) models;
    ARRAY(uint32_t) vacant;
    Table by_version; // to an index in `models`
    Arena arena;      // of the table
    VoxelQuads quads;
    uint64_t scenes, expiries, added_bytes;
} BuiltStore;

BuiltStore *assets_built_store(Assets *assets);
// A new id, and its empty model, which the store frees.
Model *assets_add_model(Assets *assets, AssetId *id);
// A new id for a picture, which the store frees.
AssetId assets_add_image(Assets *assets, Bitmap image);
void built_store_free(BuiltStore *store);
