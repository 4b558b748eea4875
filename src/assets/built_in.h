// The meshes that need no file. Each is centred on the origin and one metre along its longest side.
#pragma once

#include "assets/assets.h"
#include "assets/model.h"

// `id` is from ASSET_CUBE to ASSET_CYLINDER.
const char *built_in_name(AssetId id);
void built_in_make(AssetId id, Model *model);
