// The clusters pass: cuts the view into cells, and lists for each the lights that reach it, so
// that a pixel pays only for those. With the pass off there is one cell, which has every light.
#include "render/passes/pass.h"

// A cell is one number: where its list starts, then its length. This matches shaders/lights.glsl.
enum { LENGTH_BITS = 13, MOST_ENTRIES = 1 << (32 - LENGTH_BITS), FEW_LIGHTS = 32 };

// The Clusters block. A depth, or its logarithm in perspective, times `scale` plus `offset` is a
// slice.
typedef struct Grid {
    int32_t cells[3], unused;
    float scale, offset, unused_too[2];
} Grid;

// The cells of one slice that one light reaches.
typedef struct Patch {
    uint32_t light;
    int slice, low[2], high[2];
} Patch;

typedef ARRAY(Patch) Patches;

static float warp(const View *view, float depth) {
    return view->is_orthographic ? depth : log2f(fmaxf(depth, VIEW_NEAREST));
}

static int cell_at(float place, int cells) { return (int)fminf(fmaxf(place, 0), (float)cells - 1); }

static float slice_start(const View *view, const Grid *grid, int slice) {
    float warped = ((float)slice - grid->offset) / grid->scale;
    return view->is_orthographic ? warped : exp2f(warped);
}

// Spreads the slices over the depths that lights reach.
static void fit_slices(const Drawing *drawing, Grid *grid) {
    const View *view = &drawing->view;
    float near = INFINITY, far = -INFINITY;
    for (uint32_t i = 0; i < drawing->lights.count; i++) {
        const LocalLight *light = &drawing->lights.items[i];
        float depth = float3_dot(light->position, view->forward);
        near = fminf(near, depth - light->range), far = fmaxf(far, depth + light->range);
    }
    if (!view->is_orthographic) near = fmaxf(near, far / 200);
    grid->scale = (float)grid->cells[2] / fmaxf(warp(view, far) - warp(view, near), 1e-3f);
    grid->offset = -warp(view, near) * grid->scale;
}

static void add_patches(const Drawing *drawing, const Grid *grid, uint32_t index,
                        Patches *patches) {
    const View *view = &drawing->view;
    const LocalLight *light = &drawing->lights.items[index];
    float center[2] = {float3_dot(light->position, view->right),
                       float3_dot(light->position, view->up)};
    float halves[2] = {view->half_width, view->half_height};
    float depth = float3_dot(light->position, view->forward), range = light->range;
    int first = cell_at(warp(view, depth - range) * grid->scale + grid->offset, grid->cells[2]);
    int last = cell_at(warp(view, depth + range) * grid->scale + grid->offset, grid->cells[2]);
    for (int slice = first; slice <= last; slice++) {
        float near = slice == first ? depth - range : slice_start(view, grid, slice);
        float far = slice == last ? depth + range : slice_start(view, grid, slice + 1);
        float gap = fmaxf(fmaxf(near - depth, depth - far), 0),
              radius = sqrtf(fmaxf(range * range - gap * gap, 0));
        near = view->is_orthographic ? 1 : fmaxf(near, VIEW_NEAREST);
        far = view->is_orthographic ? 1 : fmaxf(far, VIEW_NEAREST);
        Patch patch = {index, slice};
        for (int i = 0; i < 2; i++) {
            float low = center[i] - radius, high = center[i] + radius,
                  half = (float)grid->cells[i] / 2;
            patch.low[i] =
                cell_at(half + half * low / (halves[i] * (low < 0 ? near : far)), grid->cells[i]);
            patch.high[i] =
                cell_at(half + half * high / (halves[i] * (high > 0 ? near : far)), grid->cells[i]);
        }
        ARRAY_PUSH_IN(drawing->arena, *patches, patch);
    }
}

// Counts each cell's lights; or, once the cells say where their lists start, fills those in.
static void enter_patches(const Grid *grid, Patches patches, uint32_t *table, bool fills) {
    ARRAY_EACH (patch, patches) {
        for (int y = patch->low[1]; y <= patch->high[1]; y++) {
            uint32_t *row = table + (patch->slice * grid->cells[1] + y) * grid->cells[0];
            for (uint32_t *cell = row + patch->low[0]; cell <= row + patch->high[0]; ++*cell++)
                if (fills)
                    table[(*cell >> LENGTH_BITS) + *cell % (1 << LENGTH_BITS)] = patch->light;
        }
    }
}

// Returns false if the lists would be too long.
static bool build(Drawing *drawing, Grid grid) {
    fit_slices(drawing, &grid);
    Patches patches = {0};
    for (uint32_t i = 0; i < drawing->lights.count; i++) add_patches(drawing, &grid, i, &patches);
    uint32_t cells = (uint32_t)(grid.cells[0] * grid.cells[1] * grid.cells[2]), total = cells;
    ARRAY_EACH (patch, patches)
        total +=
            (uint32_t)((patch->high[0] - patch->low[0] + 1) * (patch->high[1] - patch->low[1] + 1));
    if (total >= MOST_ENTRIES) return false;

    uint32_t *table = ARENA_ARRAY(drawing->arena, uint32_t, total);
    enter_patches(&grid, patches, table, false);
    for (uint32_t i = 0, start = cells; i < cells; i++) {
        uint32_t length = table[i];
        table[i] = start << LENGTH_BITS;
        start += length;
    }
    enter_patches(&grid, patches, table, true);
    drawing->features |= FEATURE_LIGHTS;
    for (uint32_t i = 0; i < drawing->lights.count; i++)
        if (drawing->lights.sources[i]->is_spot) drawing->features |= FEATURE_SPOTS;
    drawing->shared.blocks[BLOCK_CLUSTERS] = STOCK_BLOCK(drawing->stock, grid);
    drawing->shared.textures[TEXTURE_CLUSTERS] =
        stock_table(drawing->stock, PIXELS_R32UI, table, total);
    drawing->shared.textures[TEXTURE_LIGHTS] = stock_table(
        drawing->stock, PIXELS_RGBA32F, drawing->lights.items, 3 * drawing->lights.count);
    return true;
}

void clusters_ensure_lights(Drawing *drawing) {
    if (drawing->lights.count && !(drawing->features & FEATURE_LIGHTS))
        build(drawing, (Grid){{1, 1, 1}});
}

static bool draw(void *state, Drawing *drawing, Error *error) {
    (void)state, (void)error;
    if (drawing->lights.count == 0) return true;
    Grid grid = drawing->lights.count <= FEW_LIGHTS ? (Grid){{32, 18, 8}} : (Grid){{80, 48, 24}};
    while (!build(drawing, grid))
        for (int i = 0; i < 3; i++) grid.cells[i] = (grid.cells[i] + 1) / 2;
    return true;
}

const RenderPass clusters_pass = {.draw = draw};
