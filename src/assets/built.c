// Turns a script's meshes and grids into Models, and keeps them by version.
#include "assets/built_store.h"

enum {
    EXPIRY_BYTES = 16 << 20, // built since the last expiry
    MODEL_OVERHEAD = 32 << 10,
};

// The model of this version, or else an empty one to fill in.
static bool find_model(Assets *assets, uint64_t version, AssetList *models, Model **model) {
    BuiltStore *store = assets_built_store(assets);
    version |= 1;
    TableValue *known = table_add(&store->by_version, &store->arena, TABLE_KEY(version));
    bool is_known = known->number;
    if (!is_known && store->vacant.count == 0) {
        BuiltModel fresh = {0};
        fresh.model = assets_add_model(assets, &fresh.id);
        ARRAY_PUSH(store->vacant, store->models.count);
        ARRAY_PUSH(store->models, fresh);
    }
    if (!is_known) known->number = store->vacant.items[--store->vacant.count] + 1;
    BuiltModel *built = &store->models.items[known->number - 1];
    built->version = built->model->version = version;
    built->used_at = store->scenes;
    *model = built->model;
    ARRAY_PUSH(*models, built->id);
    return is_known;
}

static void finish_model(Assets *assets, Model *model) {
    ARRAY_PUSH(model->materials, material_plain(0, 0.85f));
    if (model->indices.count)
        model_add_part(model, model_add_primitive(model, TOPOLOGY_TRIANGLES, 0, 0),
                       MATRIX_IDENTITY);
    assets_built_store(assets)->added_bytes +=
        model->vertices.count * sizeof(Vertex) + MODEL_OVERHEAD;
}

static float narrow(double value) { return fabs(value) < 1e18 ? (float)value : 0; }

static Float3 narrow_vector(Vector3 v) { return (Float3){narrow(v.x), narrow(v.y), narrow(v.z)}; }

static void store_color(float out[4], Color color) {
    reflect_Color.settle(&color, &color_white);
    memcpy(out, (float[]){narrow(color.r), narrow(color.g), narrow(color.b), narrow(color.a)},
           4 * sizeof *out);
}

bool assets_build_geometry(Assets *assets, const uint8_t *base, const SceneGeometry *geometry,
                           AssetList *models, Error *error) {
    const SceneVertex *vertices = (const SceneVertex *)(base + geometry->vertices.data);
    const uint32_t *indices = (const uint32_t *)(base + geometry->indices.data);
    if (geometry->vertices.count > MODEL_MOST_VERTICES ||
        geometry->indices.count > MODEL_MOST_INDICES)
        return error_set(error, "a Geometry may have %d vertices and %d indices",
                         MODEL_MOST_VERTICES, MODEL_MOST_INDICES);
    Model *model;
    if (find_model(assets, hash_mix(geometry->version), models, &model)) return true;
    for (const SceneVertex *from = vertices; from < vertices + geometry->vertices.count; from++) {
        Vertex vertex = {.position = narrow_vector(from->position),
                         .uv[0] = {narrow(from->uv.x), narrow(from->uv.y)}};
        vertex.normal = narrow_vector(vector_normalize(from->normal));
        store_color(vertex.color, from->color);
        ARRAY_PUSH(model->vertices, vertex);
    }
    for (uint32_t i = 0; i + 3 <= geometry->indices.count; i += 3)
        if (MAX(MAX(indices[i], indices[i + 1]), indices[i + 2]) < model->vertices.count)
            for (uint32_t corner = 0; corner < 3; corner++)
                ARRAY_PUSH(model->indices, indices[i + corner]);
    finish_model(assets, model);
    return true;
}

// A material that the palette lacks is magenta.
static void mesh_chunk(Assets *assets, const VoxelGrid *grid, const uint32_t origin[3],
                       const Color *palette, uint32_t colors, Model *model) {
    VoxelQuads *quads = &assets_built_store(assets)->quads;
    voxel_mesh_chunk(grid, origin, quads);
    ARRAY_EACH (quad, *quads) {
        float color[4];
        store_color(color,
                    quad->material <= colors ? palette[quad->material - 1] : (Color){1, 0, 1});
        voxel_add_quad(model, *quad, origin, color);
    }
    model->is_quads = true;
    finish_model(assets, model);
}

bool assets_build_grid(Assets *assets, const uint8_t *base, const SceneGrid *grid,
                       AssetList *models, Error *error) {
    VoxelGrid cells = {{grid->width, grid->height, grid->depth},
                       (const uint16_t *)(base + grid->cells.data)};
    uint32_t chunks[3];
    for (int axis = 0; axis < 3; axis++)
        chunks[axis] = (uint32_t)(((uint64_t)cells.size[axis] + VOXEL_CHUNK - 1) / VOXEL_CHUNK);
    if ((double)grid->width * grid->height * grid->depth != grid->cells.count ||
        chunks[0] * chunks[1] * chunks[2] != grid->versions.count)
        return error_set(error, "a Grid must come from scene.NewGrid");
    const Color *palette = (const Color *)(base + grid->palette.data);
    const uint64_t *versions = (const uint64_t *)(base + grid->versions.data);
    uint64_t shared = hash_bytes(palette, grid->palette.count * sizeof *palette) +
                      hash_bytes(cells.size, sizeof cells.size);
    for (uint32_t i = 0; i < grid->versions.count; i++) {
        if (!versions[i]) continue; // nothing was ever put there
        uint32_t origin[3] = {i % chunks[0] * VOXEL_CHUNK, i / chunks[0] % chunks[1] * VOXEL_CHUNK,
                              i / chunks[0] / chunks[1] * VOXEL_CHUNK};
        Model *model;
        if (!find_model(assets, hash_mix(hash_mix(shared + i) + versions[i]), models, &model))
            mesh_chunk(assets, &cells, origin, palette, grid->palette.count, model);
    }
    return true;
}

uint64_t assets_expiries(Assets *assets) { return assets_built_store(assets)->expiries; }

void assets_expire_built(Assets *assets) {
    BuiltStore *store = assets_built_store(assets);
    store->scenes++;
    if (store->added_bytes < EXPIRY_BYTES) return;
    store->added_bytes = 0;
    store->by_version = (Table){0};
    arena_reset(&store->arena);
    ARRAY_EACH (built, store->models) {
        uint32_t index = (uint32_t)(built - store->models.items);
        if (!built->version) continue;
        if (built->used_at + 2 >= store->scenes) {
            table_add(&store->by_version, &store->arena, TABLE_KEY(built->version))->number =
                index + 1;
            continue;
        }
        model_free(built->model);
        *built->model = (Model){0};
        built->version = 0;
        ARRAY_PUSH(store->vacant, index);
    }
    store->expiries++;
}

void built_store_free(BuiltStore *store) {
    ARRAY_FREE(store->models);
    ARRAY_FREE(store->vacant);
    ARRAY_FREE(store->quads);
    arena_free(&store->arena);
}
