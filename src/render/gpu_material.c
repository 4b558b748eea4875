// Packing materials for the shaders.
#include "render/gpu_material.h"

static_assert((int)FRAME_LOOK_IMAGES == SLOT_COUNT, "a look has an image for each slot");

// The Material block of shaders/material.glsl.
typedef struct MaterialBlock {
    float base_color[4];
    float emissive[3], alpha_cutoff;
    float metallic, roughness, normal_scale, occlusion_strength;
    float blends, maps_glow, unused[2];
    float maps[SLOT_COUNT][2][4]; // two rows of the transform, each followed by the UV set
    float params[4];
} MaterialBlock;

static MaterialBlock pack(const Material *source, uint32_t *features) {
    MaterialBlock block = {
        .alpha_cutoff = source->alpha_cutoff,
        .metallic = source->metallic,
        .roughness = source->roughness,
        .normal_scale = source->normal_scale,
        .occlusion_strength = source->occlusion_strength,
        .blends = source->alpha == ALPHA_BLEND,
    };
    memcpy(block.base_color, source->base_color, sizeof block.base_color);
    memcpy(block.emissive, source->emissive, sizeof block.emissive);
    *features = (source->alpha == ALPHA_MASK ? FEATURE_ALPHA_MASK : 0) |
                (source->unlit ? FEATURE_UNLIT : 0);
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const MaterialMap *map = &source->maps[slot];
        if (map->texture != MODEL_NONE) *features |= 1u << slot;
        for (int row = 0; row < 2; row++) {
            memcpy(block.maps[slot][row], map->transform[row], sizeof map->transform[row]);
            block.maps[slot][row][3] = (float)map->uv_set;
        }
    }
    return block;
}

GpuMaterial gpu_material_upload(Device *device, const Material *source,
                                const GpuTexture *textures) {
    GpuMaterial material = {.source = source};
    MaterialBlock block = pack(source, &material.features);
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (material.features >> slot & 1)
            material.textures[slot] = textures[source->maps[slot].texture];
    device_fill_buffer(device, &material.block, BUFFER_UNIFORMS, &block, sizeof block);
    return material;
}

static Material apply_look(Material material, const FrameLook *look) {
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        MaterialMap *map = &material.maps[slot];
        if (look->images[slot]) *map = (MaterialMap){0, 0, {{1, 0, 0}, {0, 1, 0}}};
        for (int row = 0; row < 2; row++) {
            for (int i = 0; i < 3 && look->tiling[row] != 0; i++)
                map->transform[row][i] *= look->tiling[row];
            map->transform[row][2] += look->offset[row];
        }
    }
    if (look->images[SLOT_METALLIC_ROUGHNESS]) material.metallic = material.roughness = 1;
    if (look->cutoff > 0) material.alpha = ALPHA_MASK, material.alpha_cutoff = look->cutoff;
    if (look->blend) material.alpha = ALPHA_BLEND;
    material.unlit |= look->unlit;
    material.double_sided |= look->double_sided;
    return material;
}

const GpuMaterial *gpu_material_change(const GpuMaterial *own, const FrameLook *look,
                                       GpuImages *images, Stock *stock, Arena *arena) {
    GpuMaterial *material = arena_copy(arena, own, sizeof *own);
    Material changed = apply_look(*own->source, look);
    material->source = arena_copy(arena, &changed, sizeof changed);
    material->shader = look->shader;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        bool is_color = slot == SLOT_BASE_COLOR || slot == SLOT_EMISSIVE;
        ImageUse use = !is_color         ? IMAGE_NUMBERS
                       : look->pixelated ? IMAGE_COLOR_PIXELATED
                                         : IMAGE_COLOR;
        if (look->images[slot])
            material->textures[slot] = gpu_images_find(images, look->images[slot], use)->uses[use];
    }
    MaterialBlock block = pack(&changed, &material->features);
    block.maps_glow = look->images[SLOT_EMISSIVE] != 0;
    memcpy(block.params, look->params, sizeof block.params);
    material->block = STOCK_BLOCK(stock, block);
    return material;
}
