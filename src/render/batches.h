// Turns a Frame's draws into as few instanced draws as there can be: culls them, groups those that
// share a primitive and a material, sorts the groups, and uploads the instances.
#pragma once

#include "render/gpu_model.h"
#include "render/posing.h"
#include "render/view.h"

typedef struct Batch {
    const GpuPrimitive *primitive;
    const GpuMaterial *material;
    bool mirrored, deformed;
    Float3 center, reach; // of a box that holds any of its instances, before their transforms
    GpuBuffer buffer;
    uint32_t first;               // in the buffer
    uint32_t seen, unseen;        // how many instances; those in the picture come first
    const Instance *instances[2]; // in memory: the seen and the unseen
} Batch;

typedef ARRAY(Batch) BatchList;

// The instances that one Batch will have, as they are gathered.
typedef struct Bucket {
    Batch batch;
    Instances seen;
    Instances unseen; // out of the picture, but they may cast a shadow into it
    float nearest;    // the square of the distance to the nearest one seen
} Bucket;

// The zero value is empty, and building again reuses its memory.
typedef struct Batches {
    BatchList opaque;      // by shader, then nearest first
    BatchList translucent; // farthest first
    // Around the opaque instances. The largest convex one, most often the ground, is kept apart.
    Bounds largest_convex, others;
    GpuModels models;
    GpuTexture poses;
    PoseRows pose_rows;
    ARRAY(Bucket *) buckets;
    uint64_t gathering; // counts the builds
} Batches;

typedef struct BatchInput {
    Stock *stock;
    GpuImages *images;
    Arena *arena; // lasts for the frame
    const Frame *frame;
    const View *view;
    bool keeps_unseen; // for shadows
} BatchInput;

void batches_build(Batches *batches, const BatchInput *input);
// The instances, seen or not, that may be on the inner side of every plane. They count as seen.
BatchList batches_select(BatchList from, const Plane *planes, int plane_count, Stock *stock,
                         Arena *arena);
// Gives a draw the batch's seen instances, with their geometry, winding and material.
void batches_fill_call(const Batches *batches, const Batch *batch, DrawCall *call);
void batches_free(Batches *batches, Device *device);
