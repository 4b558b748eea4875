// Materials as the GPU holds them: a model's own, and those changed by a Draw's look.
#pragma once

#include "render/gpu_images.h"
#include "render/programs.h"
#include "render/stock.h"

typedef struct GpuMaterial {
    const Material *source;
    uint32_t features;
    AssetId shader;  // a game's own, or 0
    GpuBuffer block; // shaders/material.glsl
    GpuTexture textures[SLOT_COUNT];
} GpuMaterial;

// `textures` are those of its model. The caller frees the block.
GpuMaterial gpu_material_upload(Device *device, const Material *source, const GpuTexture *textures);
// The result lasts for the frame.
const GpuMaterial *gpu_material_change(const GpuMaterial *own, const FrameLook *look,
                                       GpuImages *images, Stock *stock, Arena *arena);
