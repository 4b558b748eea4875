// Loading glTF 2.0, as text or as binary. Skins and morph targets are applied in their rest pose.
#pragma once

#include "assets/model.h"
#include "assets/source.h"

// Whether a file's name ends in .gltf or .glb, in any letter case.
bool gltf_has_extension(const char *file);
// `contents` is the source's main file. After a failure `model` still needs freeing, and the
// caller names the file in the error.
bool gltf_load(Source *source, Text contents, Model *model, Error *error);
