// A view is drawn by passes, in order, each a host plugin in a file of its own. A pass makes
// nothing until it has work, and leaves its results in the Drawing for the passes after it.
#pragma once

#include "render/batches.h"
#include "render/lighting.h"

// A question of what is at one pixel. A second one may be asked before the first is answered.
typedef struct PickQuestion {
    bool is_open;
    View view;
    float x, y; // from -1 to 1
    InputPick sprite;
    bool has_pixel;
    GpuBuffer pixel;
    ARRAY(struct PickCandidate {
        uint32_t number;
        int64_t id;
    })
    candidates;
} PickQuestion;

// One view of one frame, on its way to being a picture.
typedef struct Drawing {
    Device *device;
    Arena *arena; // emptied before each frame
    Stock *stock;
    Programs *programs;
    GpuImages *images;
    const Frame *frame;
    Viewport viewport;
    View view, flat_view; // of meshes; of Sprites and Texts
    const Batches *batches;
    LocalLights lights;
    const GpuTarget *output; // holds sRGB
    PickQuestion *pick;      // NULL if nothing is asked of this view

    // What the passes so far have given the shaders that light a surface.
    uint32_t features;
    DrawCall shared;
    GpuTarget surfaces; // see shaders/range.glsl; there is none until something is drawn
    GpuTexture bloom, backdrop;
    bool smooths_edges; // whether the anti-aliasing pass is to run
    GpuTexture toned;   // what it is to smooth
    bool is_painted;    // whether all of the output has been
} Drawing;

typedef struct RenderPass {
    size_t state_size; // the state starts zeroed
    bool (*draw)(void *state, Drawing *drawing, Error *error);
    void (*release)(void *state, Device *device); // optional
} RenderPass;

extern const RenderPass sun_shadows_pass, light_shadows_pass, clusters_pass, sky_light_pass,
    occlusion_pass, forward_pass, deferred_pass, sky_pass, translucent_pass, bloom_pass, tone_pass,
    anti_aliasing_pass, sprites_pass, gizmos_pass, picking_pass, backdrop_pass, shapes_pass,
    ui_pass;

// drawing.c: what several passes do.
// Covers the current target. `call` holds the inputs and the state.
bool drawing_cover(const Drawing *drawing, const Shader *shader, uint32_t features, DrawCall call,
                   Error *error);
// Draws seen instances with their materials. `call` holds all else.
bool drawing_shade(const Drawing *drawing, BatchList batches, const Shader *shader,
                   uint32_t features, DrawCall call, Error *error);
// Lights the batches, into the current target.
bool drawing_light(const Drawing *drawing, BatchList batches, DrawState state, Error *error);

typedef enum DepthUse { DEPTH_OF_CASTERS, DEPTH_OF_SEEN, DEPTH_AND_NUMBERS } DepthUse;

// Draws only the shapes of the batches, into the current target.
bool drawing_depth(const Drawing *drawing, BatchList batches, const Projection *projection,
                   DepthUse use, Error *error);
// Begins `surfaces`, making and clearing it if there is none.
bool drawing_open_surfaces(Drawing *drawing, Error *error);
// Makes `surfaces` readable. Nothing more can be drawn into it with depth.
bool drawing_close_surfaces(Drawing *drawing, Error *error);
// Begins the output, filling it with the background if nothing has been painted.
void drawing_open_output(Drawing *drawing);

// clusters.c: gives the shaders every light in one list, if nothing has given them lights yet.
void clusters_ensure_lights(Drawing *drawing);
// picking.c: closes a question, waiting for its pixel if need be.
InputPick picking_answer(PickQuestion *question, Device *device);
// sprites.c: the top Sprite with an ID that shows at x and y, each from -1 to 1.
InputPick sprites_pick(const Drawing *drawing, float x, float y);
