// Models as the GPU holds them, each uploaded when it is first drawn.
#pragma once

#include "render/gpu_material.h"
#include "render/quad_pool.h"

// One primitive of one Draw, as shaders/mesh_inputs.glsl reads it.
typedef struct Instance {
    Matrix transform;
    float tint[4], emissive[3];
    float roughness, metallic; // negative for the material's own
    float pose;                // where its rows start among the poses, if it is deformed
    float number;              // one more than its Draw's place in the Frame
} Instance;

typedef ARRAY(Instance) Instances;

typedef struct GpuPrimitive {
    const Primitive *source;
    const struct GpuModel *model;
    const GpuMaterial *material;
    Float3 center, reach;
    // Where its plain and its mirrored instances are being gathered, if `gathering` is the present
    // one.
    struct Bucket *buckets[2];
    uint64_t gathering;
} GpuPrimitive;

typedef struct GpuModel {
    const Model *source;
    bool has_transforms; // false if every part sits at the model's origin
    GpuBuffer vertices, indices;
    GpuTexture rig_rows;
    PoolRange pooled; // empty unless those buffers are the pool's
    uint64_t version; // the source's, when it was uploaded
    uint32_t material_count, texture_count;
    GpuPrimitive *primitives;
    GpuMaterial *materials;
    GpuTexture *textures;
} GpuModel;

// The zero value is empty.
typedef struct GpuModels {
    ARRAY(GpuModel *) by_id;
    QuadPool pool;
} GpuModels;

// NULL if the id is not a model's.
GpuModel *gpu_models_find(GpuModels *models, Device *device, Assets *assets, AssetId id);
void gpu_models_free(GpuModels *models, Device *device);
