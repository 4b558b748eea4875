// Choosing and packing lights.
#include "render/lighting.h"

#include "render/order.h"

static const float point_size = 3;
// With no Sky, metals reflect one that is this bright, for each unit of directional light.
static const float sheen_share = 0.16f;

// No light is negative, and none is so bright that shading overflows.
static Float3 light_color(const float color[3]) {
    return float3_min(float3_max(float3_of(color), (Float3){0}), (Float3){1e9f, 1e9f, 1e9f});
}

const FrameDirectionalLight *lighting_sun(const Frame *frame) {
    ARRAY_EACH (light, frame->directional_lights)
        if (light->shadow) return light;
    return NULL;
}

static void add_directional(ViewBlock *block, const FrameDirectionalLight *light) {
    if (block->directional_count == LIGHTING_MOST_DIRECTIONAL) return;
    int index = block->directional_count++;
    block->directional[index].toward.vector = float3_scale(float3_of(light->direction), -1);
    block->directional[index].color.vector = light_color(light->color);
    block->sheen.vector =
        float3_add(block->sheen.vector, float3_scale(light_color(light->color), sheen_share));
}

ViewBlock lighting_pack_view(const Frame *frame, const View *view, Viewport viewport) {
    const FrameEnvironment *environment = &frame->environment;
    ViewBlock block = {
        .to_clip = view->to_clip,
        .eye = {view->eye, point_size * viewport.scale},
        .right = {view->right, view->half_width},
        .up = {view->up, view->half_height},
        .forward = {view->forward, view->depth_reach},
        .ambient = {light_color(frame->ambient), exp2f(environment->exposure)},
        .sheen.number = environment->fog_start,
        .fog = {float3_of(environment->fog_color), environment->fog_density},
        .size = {(float)viewport.width, (float)viewport.height},
        .has_fog_color = environment->has_fog_color,
    };
    for (int i = 0; i < 3; i++)
        block.sky[i] = (Packed){float3_of(environment->sky[i]), environment->sky_intensity};
    const FrameDirectionalLight *sun = lighting_sun(frame);
    if (sun) add_directional(&block, sun);
    ARRAY_EACH (light, frame->directional_lights)
        if (light != sun) add_directional(&block, light);
    return block;
}

static LocalLight pack_local(const FramePointLight *light, const View *view) {
    LocalLight packed = {float3_subtract(float3_of(light->position), view->eye),
                         fminf(fmaxf(light->range, 1e-6f), 1e9f), light_color(light->color), -1,
                         .cone_offset = 1};
    if (!light->is_spot) return packed;
    float sharpness = 1 / fmaxf(cosf(light->inner) - cosf(light->outer), 1e-3f);
    packed.cone = float3_scale(float3_of(light->direction), sharpness);
    packed.cone_offset = -cosf(light->outer) * sharpness;
    return packed;
}

LocalLights lighting_choose(const Frame *frame, const View *view, Arena *arena) {
    Ranked *order = ARENA_ARRAY(arena, Ranked, frame->point_lights.count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < frame->point_lights.count; i++) {
        LocalLight light = pack_local(&frame->point_lights.items[i], view);
        float distance = float3_length(light.position);
        if (distance < 1e9f &&
            view_may_see(view, light.position, (Float3){light.range, light.range, light.range}))
            order[count++] = (Ranked){order_distance_key(distance), i};
    }
    order_by_key(order, count, arena);
    count = MIN(count, LIGHTING_MOST_LOCAL);
    LocalLights lights = {ARENA_ARRAY(arena, LocalLight, count),
                          ARENA_ARRAY(arena, const FramePointLight *, count), count};
    for (uint32_t i = 0; i < count; i++) {
        lights.sources[i] = &frame->point_lights.items[order[i].index];
        lights.items[i] = pack_local(lights.sources[i], view);
    }
    return lights;
}
