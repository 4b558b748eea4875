// Chooses the lights that a view uses, and packs what every shader needs to know of the view.
#pragma once

#include "render/programs.h"
#include "render/view.h"

enum { LIGHTING_MOST_DIRECTIONAL = 8, LIGHTING_MOST_LOCAL = 4096 };

// A vec3 and a float, which share sixteen bytes of a block.
typedef struct Packed {
    Float3 vector;
    float number;
} Packed;

// The View block of shaders/view.glsl.
typedef struct ViewBlock {
    Projection to_clip;
    Packed eye, right, up, forward, ambient, sheen, fog, sky[3];
    float size[2];
    int32_t directional_count, has_fog_color;
    struct {
        Packed toward, color;
    } directional[LIGHTING_MOST_DIRECTIONAL];
} ViewBlock;

// A point or spot light, as three rows of the table in shaders/lights.glsl.
typedef struct LocalLight {
    Float3 position; // from the eye
    float range;
    Float3 color;
    float first_tile; // of its shadow, or negative
    Float3 cone;      // dotted with the way from the light, plus `cone_offset`, gives its strength
    float cone_offset;
} LocalLight;

// Nearest first.
typedef struct LocalLights {
    LocalLight *items;
    const FramePointLight **sources;
    uint32_t count;
} LocalLights;

// The first directional light that asks for a shadow, or NULL. It comes first in the block.
const FrameDirectionalLight *lighting_sun(const Frame *frame);
ViewBlock lighting_pack_view(const Frame *frame, const View *view, Viewport viewport);
// Of the lights that reach into the picture, the nearest are kept.
LocalLights lighting_choose(const Frame *frame, const View *view, Arena *arena);
