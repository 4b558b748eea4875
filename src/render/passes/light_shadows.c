// The light-shadows pass: draws depth as point and spot lights see it, into tiles of one map. A
// spot takes one tile and a point six, and the lights nearest the eye are served first.
#include "render/passes/pass.h"

// These match shaders/lights.glsl.
enum { TILE_SIDE = 512, TILE_COLUMNS = 4, MOST_TILES = 32, CUBE_FACES = 6 };

// A tile sees a little more than it must, so that the filter stays inside it.
static const float widening = 1.03f, widest_spot = 1.3f;

typedef struct TilesBlock {
    Projection tiles[MOST_TILES];
} TilesBlock;

static Projection look_from(const LocalLight *light, Float3 forward, float slope) {
    Float3 helper = fabsf(forward.y) < 0.9f ? (Float3){0, 1, 0} : (Float3){0, 0, 1};
    Float3 right = float3_normalize(float3_cross(forward, helper)),
           up = float3_cross(right, forward);
    float far = light->range, near = fminf(0.05f, far / 2), squeeze = 1 / (slope * widening);
    Projection projection = {
        {{float3_scale(right, squeeze)},
         {float3_scale(up, squeeze)},
         {float3_scale(forward, (far + near) / (far - near)), -2 * far * near / (far - near)},
         {forward}}};
    for (int i = 0; i < 4; i++)
        projection.rows[i].offset -= float3_dot(projection.rows[i].normal, light->position);
    return projection;
}

// The faces of a cube are +X, -X, +Y and so on.
static Float3 face_direction(int face) {
    float axes[3] = {0};
    axes[face / 2] = face % 2 ? -1 : 1;
    return float3_of(axes);
}

static int tiles_of(const FramePointLight *light) {
    return light->is_spot && light->outer <= widest_spot ? 1 : CUBE_FACES;
}

static bool draw_light(const Drawing *drawing, uint32_t index, const GpuTarget *map,
                       TilesBlock *block, Error *error) {
    const LocalLight *light = &drawing->lights.items[index];
    const FramePointLight *source = drawing->lights.sources[index];
    Plane box[CUBE_FACES];
    for (int i = 0; i < CUBE_FACES; i++)
        box[i] = (Plane){face_direction(i),
                         light->range - float3_dot(face_direction(i), light->position)};
    BatchList near =
        batches_select(drawing->batches->opaque, box, CUBE_FACES, drawing->stock, drawing->arena);
    for (int face = 0; face < tiles_of(source); face++) {
        int tile = (int)light->first_tile + face;
        Projection *projection = &block->tiles[tile];
        *projection = tiles_of(source) == 1 ? look_from(light, float3_of(source->direction),
                                                        tanf(fmaxf(source->outer, 0.01f)))
                                            : look_from(light, face_direction(face), 1);
        Plane sides[VIEW_SIDES];
        view_find_sides(projection, sides);
        BatchList casters = batches_select(near, sides, VIEW_SIDES, drawing->stock, drawing->arena);
        GpuTarget part = device_part(*map, tile % TILE_COLUMNS * TILE_SIDE,
                                     tile / TILE_COLUMNS * TILE_SIDE, TILE_SIDE, TILE_SIDE);
        device_begin(drawing->device, &part);
        if (!drawing_depth(drawing, casters, projection, DEPTH_OF_CASTERS, error)) return false;
    }
    return true;
}

// A light with six tiles is marked by a half added to the number of its first.
static int share_tiles(const Drawing *drawing) {
    int most_rows = device_limits(drawing->device).texture_size / TILE_SIDE;
    int budget = MIN(MOST_TILES, most_rows * TILE_COLUMNS), used = 0;
    for (uint32_t i = 0; i < drawing->lights.count; i++) {
        int needed = tiles_of(drawing->lights.sources[i]);
        if (!drawing->lights.sources[i]->shadow || used + needed > budget) continue;
        drawing->lights.items[i].first_tile = (float)used + (needed > 1 ? 0.5f : 0);
        used += needed;
    }
    return used;
}

static bool draw(void *state, Drawing *drawing, Error *error) {
    (void)state;
    int used = drawing->batches->opaque.count ? share_tiles(drawing) : 0;
    if (used == 0) return true;
    int rows = (int)align_up((uint64_t)used, 2 * TILE_COLUMNS) / TILE_COLUMNS;
    TargetOptions options = {TILE_COLUMNS * TILE_SIDE, rows * TILE_SIDE, .depth = PIXELS_DEPTH};
    GpuTarget map;
    if (!stock_target(drawing->stock, options, &map, error)) return false;
    device_begin(drawing->device, &map);
    device_clear(drawing->device, (float[4]){0});
    TilesBlock block = {0};
    for (uint32_t i = 0; i < drawing->lights.count; i++)
        if (drawing->lights.items[i].first_tile >= 0 &&
            !draw_light(drawing, i, &map, &block, error))
            return false;
    drawing->features |= FEATURE_LIGHT_SHADOWS;
    drawing->shared.blocks[BLOCK_TILES] = STOCK_BLOCK(drawing->stock, block);
    drawing->shared.textures[TEXTURE_TILES] = map.depth;
    return true;
}

const RenderPass light_shadows_pass = {.draw = draw};
