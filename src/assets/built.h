// Models made of what a script built: a mesh, or the chunks of a voxel grid. Each is known by its
// version, which stands for its contents, so an unchanged one costs a look-up. They share the ids
// of the asset store, and those no longer shown are dropped once they add up.
#pragma once

#include "assets/assets.h"
#include "scene/built.h"

typedef ARRAY(AssetId) AssetList;

// Each appends the models that show a value of the heap at `base`.
bool assets_build_geometry(Assets *assets, const uint8_t *base, const SceneGeometry *geometry,
                           AssetList *models, Error *error);
bool assets_build_grid(Assets *assets, const uint8_t *base, const SceneGrid *grid,
                       AssetList *models, Error *error);

// Call it after each Scene. It may drop the models that neither of the last two used.
void assets_expire_built(Assets *assets);
// How often it has. While this stays the same, every id still means what it did.
uint64_t assets_expiries(Assets *assets);
