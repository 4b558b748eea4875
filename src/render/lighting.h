// Chooses the lights that a picture uses, and packs them with the camera for the shaders.
#pragma once

#include "render/view.h"

// These match the arrays in shaders/lighting_block.glsl.
enum { LIGHTING_MOST_DIRECTIONAL = 4, LIGHTING_MOST_POINTS = 64 };

typedef struct PackedLight {
    Float3 place; // a point light's position, or the way toward a directional one
    float range;
    Float3 color;
    float unused;
} PackedLight;

// The Lighting block of shaders/lighting_block.glsl.
typedef struct LightingBlock {
    float to_clip[16];
    Float3 ambient;
    float point_size; // of a mesh's points, in pixels
    int32_t directional_count, point_count, unused[2];
    PackedLight directional[LIGHTING_MOST_DIRECTIONAL], points[LIGHTING_MOST_POINTS];
} LightingBlock;

// The first directional light that asks for a shadow, or NULL.
const FrameDirectionalLight *lighting_sun(const Frame *frame);
// The sun comes first. Of the point lights that reach into the picture, the nearest are kept.
void lighting_pack(LightingBlock *block, const Frame *frame, const View *view);
