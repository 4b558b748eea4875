// Uploading a model's geometry, textures and materials.
#include "render/gpu_model.h"

static GpuTexture upload_texture(Device *device, const Model *model, const Texture *texture) {
    static const EdgeMode edges[] = {
        [WRAP_REPEAT] = EDGE_REPEAT, [WRAP_CLAMP] = EDGE_CLAMP, [WRAP_MIRROR] = EDGE_MIRROR};
    const Bitmap *image = &model->images.items[texture->image];
    TextureOptions options = {
        .width = image->width,
        .height = image->height,
        .format = texture->is_color ? PIXELS_SRGBA8 : PIXELS_RGBA8,
        .pixels = image->pixels,
        .edges = {edges[texture->wrap[0]], edges[texture->wrap[1]]},
        .nearest = texture->nearest,
        .mipmaps = texture->mipmaps,
    };
    return device_make_texture(device, options);
}

static GpuModel *upload_model(Device *device, const Model *source) {
    GpuModel *model = memory_allocate(sizeof *model);
    *model = (GpuModel){.source = source,
                        .version = source->version,
                        .material_count = source->materials.count,
                        .texture_count = source->textures.count};
    if (source->rig.rows.count)
        model->rig_rows = stock_lasting_table(device, PIXELS_RGBA32F, source->rig.rows.items,
                                              source->rig.rows.count);
    model->textures = memory_allocate(source->textures.count * sizeof *model->textures);
    for (uint32_t i = 0; i < source->textures.count; i++)
        model->textures[i] = upload_texture(device, source, &source->textures.items[i]);
    model->materials = memory_allocate(source->materials.count * sizeof *model->materials);
    for (uint32_t i = 0; i < source->materials.count; i++)
        model->materials[i] =
            gpu_material_upload(device, &source->materials.items[i], model->textures);
    model->primitives = memory_allocate(source->primitives.count * sizeof *model->primitives);
    for (uint32_t i = 0; i < source->primitives.count; i++) {
        const Primitive *primitive = &source->primitives.items[i];
        model->primitives[i] =
            (GpuPrimitive){primitive, model, &model->materials[primitive->material],
                           bounds_center(primitive->bounds), bounds_reach(primitive->bounds)};
    }
    ARRAY_EACH (part, source->parts)
        model->has_transforms |= memcmp(&part->transform, &MATRIX_IDENTITY, sizeof(Matrix)) != 0;
    return model;
}

static void free_model(Device *device, GpuModel *model) {
    for (uint32_t i = 0; i < model->texture_count; i++)
        device_free_texture(device, &model->textures[i]);
    for (uint32_t i = 0; i < model->material_count; i++)
        device_free_buffer(device, &model->materials[i].block);
    device_free_texture(device, &model->rig_rows);
    if (!model->pooled.count) {
        device_free_buffer(device, &model->vertices);
        device_free_buffer(device, &model->indices);
    }
    memory_free(model->textures);
    memory_free(model->materials);
    memory_free(model->primitives);
    memory_free(model);
}

static bool is_stale(const GpuModel *model) { return model->version != model->source->version; }

// Drops the models whose sources have gone, and lays out the rest afresh with room to spare.
static void repack_pool(GpuModels *models, Device *device, uint32_t extra) {
    uint64_t needed = extra;
    ARRAY_EACH (model, models->by_id) {
        if (*model && is_stale(*model)) {
            free_model(device, *model);
            *model = NULL;
        }
        if (*model) needed += (*model)->pooled.count;
    }
    quad_pool_resize(&models->pool, device, (uint32_t)MIN(needed * 2, UINT32_MAX));
    ARRAY_EACH (model, models->by_id)
        if (*model && (*model)->pooled.count)
            quad_pool_add(&models->pool, device, (*model)->source, &(*model)->pooled);
}

static void upload_geometry(GpuModels *models, Device *device, GpuModel *model) {
    const Model *source = model->source;
    if (source->is_quads && source->vertices.count) {
        while (!quad_pool_add(&models->pool, device, source, &model->pooled))
            repack_pool(models, device, source->vertices.count);
        model->vertices = models->pool.vertices;
        model->indices = models->pool.indices;
        return;
    }
    device_fill_buffer(device, &model->vertices, BUFFER_VERTICES, source->vertices.items,
                       source->vertices.count * sizeof(Vertex));
    device_fill_buffer(device, &model->indices, BUFFER_INDICES, source->indices.items,
                       source->indices.count * sizeof(uint32_t));
}

GpuModel *gpu_models_find(GpuModels *models, Device *device, Assets *assets, AssetId id) {
    GpuModel *model = id < models->by_id.count ? models->by_id.items[id] : NULL;
    if (model && !is_stale(model)) return model;
    const Model *source = assets_model(assets, id);
    if (!source) return NULL;
    while (models->by_id.count <= id) ARRAY_PUSH(models->by_id, NULL);
    if (model && model->pooled.count) quad_pool_remove(&models->pool, model->pooled);
    if (model) free_model(device, model);
    models->by_id.items[id] = NULL;
    model = upload_model(device, source);
    upload_geometry(models, device, model);
    return models->by_id.items[id] = model;
}

void gpu_models_free(GpuModels *models, Device *device) {
    ARRAY_EACH (model, models->by_id)
        if (*model) free_model(device, *model);
    ARRAY_FREE(models->by_id);
    quad_pool_free(&models->pool, device);
}
