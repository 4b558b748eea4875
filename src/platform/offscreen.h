// A GL context with no display, for pictures of a headless run. EGL is loaded by offscreen_open,
// which takes some tens of milliseconds: call it only when a picture is asked for.
#pragma once

#include "render/render.h"

typedef struct Offscreen Offscreen;

// Makes the new context current on this thread. It has no screen: use renderer_capture.
Offscreen *offscreen_open(Error *error);
// Destroy the context's Renderer first.
void offscreen_close(Offscreen *offscreen);
// For renderer_create.
GraphicsLoader offscreen_loader(Offscreen *offscreen);
