// The renderer: turns one Frame (a Scene, interpolated and flattened) into a picture, on the GL
// context that is current. It knows nothing of windows or scripts.
#pragma once

#include "assets/assets.h"
#include "base/plugin.h"
#include "render/picture.h"
#include "scene/frame.h"
#include "scene/input.h"

typedef struct Renderer Renderer;

// Finds the GL functions of the current context, which is GLES 3.0 or GL 3.3 core, or newer.
typedef struct GraphicsLoader {
    void *(*find)(const char *name);
} GraphicsLoader;

enum { VIEWPORT_LIMIT = 8192 }; // physical pixels along either side

typedef struct Viewport {
    int width, height; // in physical pixels
    float scale;       // physical pixels to a logical one; 1 if 0
} Viewport;

enum { RENDER_MOST_STAGES = 20 };

// A pass that had work to do, or the batching before the passes, summed over a frame's views.
typedef struct RenderStage {
    const char *name;
    uint32_t draw_calls;
    double seconds; // 0 unless the renderer has a clock
} RenderStage;

// What the last frame took.
typedef struct RenderStatistics {
    uint32_t draw_calls, instances, triangles;
    bool has_too_many_shapes; // so the last were left out
    RenderStage stages[RENDER_MOST_STAGES];
    uint32_t stage_count;
} RenderStatistics;

// `assets` must outlive the renderer, which uploads a model when it first draws it.
Renderer *renderer_create(GraphicsLoader loader, Assets *assets, Error *error);
void renderer_destroy(Renderer *renderer);

// Appends every pass as a plugin, and the group "host", which is all of them but "deferred".
void renderer_offer_plugins(PluginList *known, Arena *arena);
// Runs only the passes in this list from now on. At first it runs those of "host".
void renderer_choose_passes(Renderer *renderer, PluginList chosen);
// While it has a clock, the renderer waits for the GPU after each pass, and times it.
void renderer_set_clock(Renderer *renderer, double (*clock)(void));

// Draws to the window. Fails only if the GPU cannot make a picture of that size.
bool renderer_draw(Renderer *renderer, const Frame *frame, Viewport viewport, Error *error);
// Draws the same picture into memory, and leaves the window alone.
bool renderer_capture(Renderer *renderer, const Frame *frame, Viewport viewport, Picture *picture,
                      Error *error);

// The answer to the Pick of the frame before the last one drawn; no hit if that asked nothing.
InputPick renderer_last_pick(const Renderer *renderer);
// Answers at once what is at a point, in logical pixels. It draws no picture.
bool renderer_pick(Renderer *renderer, const Frame *frame, Viewport viewport, Vector2 at,
                   InputPick *pick, Error *error);
// Gives, once, each fault found in a game's shaders. False if there are no more.
bool renderer_take_fault(Renderer *renderer, Error *fault);

RenderStatistics renderer_statistics(const Renderer *renderer);
// The GL driver's name and version.
const char *renderer_driver(const Renderer *renderer);
