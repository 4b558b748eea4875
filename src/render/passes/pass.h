// A picture is drawn by passes, in order, each in a file of its own. A pass keeps what it needs
// between frames in its state, makes nothing until it has work, and leaves its results in the
// Drawing for the passes after it.
#pragma once

#include "render/batches.h"
#include "render/gpu_images.h"

typedef struct SunShadow {
    const FrameDirectionalLight *light; // NULL if this frame has no shadow
    GpuTexture map;
    GpuBuffer block; // shaders/shadow_block.glsl
} SunShadow;

// One frame, on its way to being a picture.
typedef struct Drawing {
    Device *device;
    Arena *arena; // emptied before each frame
    const Frame *frame;
    Viewport viewport;
    View view, flat_view; // of meshes; of Sprites and Texts
    GpuImages *images;
    const Batches *batches;
    const FrameDirectionalLight *sun; // the light that casts shadows, or NULL
    const GpuTarget *output;          // holds sRGB

    SunShadow shadow;    // from the shadow pass
    GpuTexture surfaces; // from the surface pass (see shaders/range.glsl); none if nothing is seen
} Drawing;

typedef struct RenderPass {
    size_t state_size; // the state starts zeroed
    bool (*draw)(void *state, Drawing *drawing, Error *error);
    void (*release)(void *state, Device *device);
} RenderPass;

extern const RenderPass shadow_pass, surface_pass, tone_pass, sprites_pass, gizmos_pass, ui_pass;
