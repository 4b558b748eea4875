// Turns a Frame's draws into as few instanced draws as there can be: culls them, groups those that
// share a primitive, sorts the groups, and uploads the instances.
#pragma once

#include "render/gpu_model.h"
#include "render/view.h"

typedef struct Batch {
    GpuPrimitive *primitive;
    bool mirrored;
    uint32_t first;        // in the instance buffer
    uint32_t seen, unseen; // how many instances; those in the picture come first
} Batch;

typedef ARRAY(Batch) BatchList;

// The zero value is empty, and building again reuses its memory.
typedef struct Batches {
    BatchList opaque;      // by shader, then nearest first
    BatchList translucent; // farthest first
    // Around the opaque instances. The largest convex one, most often the ground, is kept apart.
    Bounds largest_convex, others;
    GpuBuffer instances;
    GpuModels models;
    Instances blended; // the translucent instances, in the Frame's order
} Batches;

typedef struct BatchInput {
    Device *device;
    Assets *assets;
    Arena *arena; // lasts for the frame
    const Frame *frame;
    const View *view;
    bool keeps_unseen; // for shadows
} BatchInput;

void batches_build(Batches *batches, const BatchInput *input);
// A draw of the batch's seen instances, with the geometry and the winding filled in.
DrawCall batches_draw_call(const Batches *batches, const Batch *batch);
void batches_free(Batches *batches, Device *device);
