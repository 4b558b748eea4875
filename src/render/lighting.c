// Choosing and packing lights.
#include "render/lighting.h"

// No light is negative, and none is so bright that shading overflows.
static Float3 light_color(const float color[3]) {
    return float3_min(float3_max(float3_of(color), (Float3){0}), (Float3){1e9f, 1e9f, 1e9f});
}

const FrameDirectionalLight *lighting_sun(const Frame *frame) {
    ARRAY_EACH (light, frame->directional_lights)
        if (light->shadow) return light;
    return NULL;
}

static void add_directional(LightingBlock *block, const FrameDirectionalLight *light) {
    if (block->directional_count == LIGHTING_MOST_DIRECTIONAL) return;
    block->directional[block->directional_count++] = (PackedLight){
        .place = float3_scale(float3_of(light->direction), -1), .color = light_color(light->color)};
}

static float remoteness(const PackedLight *light) { return float3_dot(light->place, light->place); }

static void add_point(LightingBlock *block, PackedLight light) {
    if (block->point_count < LIGHTING_MOST_POINTS) {
        block->points[block->point_count++] = light;
        return;
    }
    PackedLight *farthest = block->points;
    for (int i = 1; i < LIGHTING_MOST_POINTS; i++)
        if (remoteness(&block->points[i]) > remoteness(farthest)) farthest = &block->points[i];
    if (remoteness(&light) < remoteness(farthest)) *farthest = light;
}

void lighting_pack(LightingBlock *block, const Frame *frame, const View *view) {
    *block = (LightingBlock){.ambient = light_color(frame->ambient)};
    memcpy(block->to_clip, view->to_clip, sizeof block->to_clip);
    const FrameDirectionalLight *sun = lighting_sun(frame);
    if (sun) add_directional(block, sun);
    ARRAY_EACH (light, frame->directional_lights)
        if (light != sun) add_directional(block, light);
    ARRAY_EACH (light, frame->point_lights) {
        Float3 place = float3_subtract(float3_of(light->position), view->eye);
        float range = fminf(fmaxf(light->range, 1e-6f), 1e9f);
        if (float3_length(place) < 1e9f && view_may_see(view, place, (Float3){range, range, range}))
            add_point(block, (PackedLight){place, range, light_color(light->color)});
    }
}
