// Packs the pose of one bending part into rows, for shaders/mesh_inputs.glsl.
#pragma once

#include "assets/model.h"

typedef ARRAY(RigRow) PoseRows;

// Appends the rows, and returns a box around the posed vertices.
Bounds posing_pack(PoseRows *rows, const Model *model, const ModelPart *part, RigPose pose);
