// The renderer: turns one Frame (a Scene, interpolated and flattened) into a picture, on the GL
// context that is current. It knows nothing of windows or scripts.
#pragma once

#include "assets/assets.h"
#include "render/picture.h"
#include "scene/frame.h"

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

// What the last frame took.
typedef struct RenderStatistics {
    uint32_t draw_calls, instances, triangles;
} RenderStatistics;

// `assets` must outlive the renderer, which uploads a model when it first draws it.
Renderer *renderer_create(GraphicsLoader loader, Assets *assets, Error *error);
void renderer_destroy(Renderer *renderer);

// Draws to the window. Fails only if the GPU cannot make a picture of that size.
bool renderer_draw(Renderer *renderer, const Frame *frame, Viewport viewport, Error *error);
// Draws the same picture into memory, and leaves the window alone.
bool renderer_capture(Renderer *renderer, const Frame *frame, Viewport viewport, Picture *picture,
                      Error *error);

RenderStatistics renderer_statistics(const Renderer *renderer);
// The GL driver's name and version.
const char *renderer_driver(const Renderer *renderer);
