// What `pawl inspect` says of a model or a voxel file.
#pragma once

#include "assets/assets.h"
#include "base/json.h"

// Writes the members of an object.
bool inspect_model(const char *path, Arena *arena, JsonWriter *out, Error *error);
