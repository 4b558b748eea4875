// Assembling a Model, whatever it is loaded from.
#include "assets/model.h"

Material material_plain(float metallic, float roughness) {
    Material material = {
        .base_color = {1, 1, 1, 1},
        .metallic = metallic,
        .roughness = roughness,
        .normal_scale = 1,
        .occlusion_strength = 1,
    };
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        material.maps[slot] = (MaterialMap){MODEL_NONE, 0, {{1, 0, 0}, {0, 1, 0}}};
    return material;
}

uint32_t model_add_primitive(Model *model, Topology topology, uint32_t first_index,
                             uint32_t material) {
    Primitive primitive = {topology, first_index, model->indices.count - first_index, material};
    primitive.bounds = primitive.index_count ? BOUNDS_EMPTY : (Bounds){0};
    for (uint32_t i = first_index; i < model->indices.count; i++) {
        Float3 position = model->vertices.items[model->indices.items[i]].position;
        primitive.bounds = bounds_join(primitive.bounds, (Bounds){position, position});
    }
    ARRAY_PUSH(model->primitives, primitive);
    return model->primitives.count - 1;
}

void model_add_part(Model *model, uint32_t primitive, Matrix transform) {
    Bounds bounds = matrix_bounds(&transform, model->primitives.items[primitive].bounds);
    model->bounds = model->parts.count ? bounds_join(model->bounds, bounds) : bounds;
    ARRAY_PUSH(model->parts, (ModelPart){primitive, transform});
}

uint64_t model_triangle_count(const Model *model) {
    uint64_t count = 0;
    ARRAY_EACH (part, model->parts) {
        const Primitive *primitive = &model->primitives.items[part->primitive];
        if (primitive->topology == TOPOLOGY_TRIANGLES) count += primitive->index_count / 3;
    }
    return count;
}

void model_free(Model *model) {
    ARRAY_EACH (image, model->images) bitmap_free(image);
    rig_free(&model->rig);
    ARRAY_FREE(model->vertices);
    ARRAY_FREE(model->indices);
    ARRAY_FREE(model->primitives);
    ARRAY_FREE(model->parts);
    ARRAY_FREE(model->materials);
    ARRAY_FREE(model->textures);
    ARRAY_FREE(model->images);
}
