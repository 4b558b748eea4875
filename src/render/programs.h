// The programs of the 3D passes, each built when a combination of features is first drawn. They
// all use the same slots for the same things.
#pragma once

#include "assets/model.h"
#include "render/device/device.h"

// Each is a #define in the shaders. The first five are a bit for each MaterialSlot with a texture.
// clang-format off
#define FEATURES(F) \
    F(BASE_COLOR_MAP) F(METALLIC_ROUGHNESS_MAP) F(NORMAL_MAP) F(OCCLUSION_MAP) F(EMISSIVE_MAP) \
    F(ALPHA_MASK) F(UNLIT) F(DEFORMED) F(CUSTOM) F(SUN_SHADOW) F(LIGHTS) F(LIGHT_SHADOWS) \
    F(SKY_GRADIENT) F(SKY_IMAGE) F(SCREEN_OCCLUSION) F(FOG) F(BLOOM) F(CASCADES) F(SPOTS) \
    F(BACKDROP)
#define FEATURE_PLACE(name) FEATURE_PLACE_##name,
#define FEATURE_BIT(name) FEATURE_##name = 1 << FEATURE_PLACE_##name,
enum { FEATURES(FEATURE_PLACE) };
enum { FEATURES(FEATURE_BIT) };
// clang-format on

enum { BLOCK_VIEW, BLOCK_MATERIAL, BLOCK_SUN, BLOCK_CLUSTERS, BLOCK_TILES, BLOCK_PASS };

// A pass that draws no mesh has its inputs in the material's slots, as input0 and so on.
enum {
    TEXTURE_RIG = SLOT_COUNT,
    TEXTURE_POSES,
    TEXTURE_SUN,
    TEXTURE_LIGHTS,
    TEXTURE_CLUSTERS,
    TEXTURE_TILES,
    TEXTURE_SKY,
    TEXTURE_OCCLUSION,
};

// A pair of files under render/shaders. With no `vertex`, the program covers its target.
typedef struct Shader {
    const char *fragment, *vertex;
    const char *defines;
} Shader;

// Start with `device` and `assets` set and the rest zero.
typedef struct Programs {
    Device *device;
    Assets *assets;
    Arena arena;
    Table by_key;
    ARRAY(GpuProgram) all;
    ErrorList faults; // in games' shaders, and not yet reported
} Programs;

// `shader` is known by its address. `custom` is a game's shader, or 0; if that does not compile,
// the fault is noted and the program paints magenta.
bool programs_find(Programs *programs, const Shader *shader, uint32_t features, AssetId custom,
                   GpuProgram *program, Error *error);
void programs_free(Programs *programs);
