// Models as the GPU holds them, each uploaded when it is first drawn.
#pragma once

#include "assets/model.h"
#include "render/quad_pool.h"

// One primitive of one Draw, as shaders/mesh_inputs.glsl reads it.
typedef struct Instance {
    Matrix transform;
    float tint[4], emissive[3];
    float roughness, metallic; // negative for the material's own
} Instance;

typedef ARRAY(Instance) Instances;

// What a material's shader has to do: a bit for each MaterialSlot that has a texture, then these.
enum {
    FEATURE_ALPHA_MASK = 1 << SLOT_COUNT,
    FEATURE_UNLIT = 2 << SLOT_COUNT,
    FEATURE_COMBINATIONS = 4 << SLOT_COUNT,
};

typedef struct GpuMaterial {
    const Material *source;
    uint32_t features;
    GpuBuffer block; // shaders/material.glsl
    GpuTexture textures[SLOT_COUNT];
} GpuMaterial;

// The opaque instances of a primitive in this frame that have one winding. They are gathered here
// so that grouping them takes no search and no sort.
typedef struct Bucket {
    Instances seen;
    Instances unseen; // out of the picture, but they may cast a shadow into it
    float nearest;    // the square of the distance to the nearest one seen
} Bucket;

typedef struct GpuPrimitive {
    const Primitive *source;
    const struct GpuModel *model;
    const GpuMaterial *material;
    Float3 center, reach;
    Bucket buckets[2]; // plain, then mirrored
} GpuPrimitive;

typedef struct GpuModel {
    const Model *source;
    bool has_transforms; // false if every part sits at the model's origin
    GpuBuffer vertices, indices;
    PoolRange pooled; // empty unless those buffers are the pool's
    uint64_t version; // the source's, when it was uploaded
    uint32_t primitive_count, material_count, texture_count;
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
