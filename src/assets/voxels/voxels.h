// Voxel files as Models: MagicaVoxel's .vox, Qubicle's .qb, and Cubos's .grd with its .pal. A voxel
// is one unit across, and the model stands centred on its origin with Y up.
#pragma once

#include "assets/model.h"
#include "assets/source.h"

bool voxels_has_extension(const char *path);
bool voxels_load(Source *source, Text contents, Model *model, Error *error);
