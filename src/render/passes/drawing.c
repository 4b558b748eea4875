// The kinds of draw that several passes make.
#include "render/passes/pass.h"

enum { SAMPLES = 4 };

static const Shader lit = {"surface.frag.glsl", "surface.vert.glsl"};
static const Shader depth_only = {"depth.frag.glsl", "depth.vert.glsl"};
static const Shader numbered = {"depth.frag.glsl", "depth.vert.glsl", "#define NUMBERS\n"};

bool drawing_cover(const Drawing *drawing, const Shader *shader, uint32_t features, DrawCall call,
                   Error *error) {
    if (!programs_find(drawing->programs, shader, features, 0, &call.program, error)) return false;
    call.blocks[BLOCK_VIEW] = drawing->shared.blocks[BLOCK_VIEW];
    call.count = 3, call.instance_count = 1;
    device_draw(drawing->device, &call);
    return true;
}

static uint32_t features_of(const Batch *batch) {
    return batch->material->features | (batch->deformed ? FEATURE_DEFORMED : 0);
}

bool drawing_shade(const Drawing *drawing, BatchList batches, const Shader *shader,
                   uint32_t features, DrawCall call, Error *error) {
    ARRAY_EACH (batch, batches) {
        if (batch->seen == 0) continue;
        if (!programs_find(drawing->programs, shader, features | features_of(batch),
                           batch->material->shader, &call.program, error))
            return false;
        batches_fill_call(drawing->batches, batch, &call);
        call.state.cull_back = !batch->material->source->double_sided;
        device_draw(drawing->device, &call);
    }
    return true;
}

bool drawing_light(const Drawing *drawing, BatchList batches, DrawState state, Error *error) {
    DrawCall call = drawing->shared;
    call.state = state;
    // Screen occlusion is that of the opaque surface behind.
    uint32_t features = drawing->features & ~(state.blend ? (uint32_t)FEATURE_SCREEN_OCCLUSION : 0);
    return drawing_shade(drawing, batches, &lit, features, call, error);
}

// Both sides of a triangle cast a shadow, so a plane casts one whichever way it faces.
bool drawing_depth(const Drawing *drawing, BatchList batches, const Projection *projection,
                   DepthUse use, Error *error) {
    DrawCall call = {.state.depth = DEPTH_TEST_AND_WRITE};
    call.blocks[BLOCK_PASS] = STOCK_BLOCK(drawing->stock, *projection);
    call.blocks[BLOCK_VIEW] = drawing->shared.blocks[BLOCK_VIEW];
    ARRAY_EACH (batch, batches) {
        if (batch->primitive->source->topology != TOPOLOGY_TRIANGLES) continue;
        uint32_t features = features_of(batch), needed = FEATURE_DEFORMED;
        if (features & FEATURE_ALPHA_MASK) needed |= FEATURE_ALPHA_MASK | FEATURE_BASE_COLOR_MAP;
        if (!programs_find(drawing->programs, use == DEPTH_AND_NUMBERS ? &numbered : &depth_only,
                           features & needed, 0, &call.program, error))
            return false;
        batches_fill_call(drawing->batches, batch, &call);
        if (use == DEPTH_OF_CASTERS) call.instance_count += batch->unseen;
        call.state.cull_back = use != DEPTH_OF_CASTERS && !batch->material->source->double_sided;
        device_draw(drawing->device, &call);
    }
    return true;
}

bool drawing_open_surfaces(Drawing *drawing, Error *error) {
    Device *device = drawing->device;
    bool is_new = !drawing->surfaces.framebuffer;
    TargetOptions options = {drawing->viewport.width, drawing->viewport.height,
                             device_light_format(device), PIXELS_DEPTH};
    if (drawing->frame->environment.edges == SCENE_EDGES_MULTISAMPLED && !drawing->smooths_edges)
        options.samples = MIN(SAMPLES, device_limits(device).samples);
    if (is_new && !stock_target(drawing->stock, options, &drawing->surfaces, error)) return false;
    device_begin(device, &drawing->surfaces);
    if (is_new) device_clear(device, (float[4]){0});
    return true;
}

bool drawing_close_surfaces(Drawing *drawing, Error *error) {
    GpuTarget sampled = drawing->surfaces;
    if (sampled.options.samples <= 1) return true;
    TargetOptions options = {sampled.options.width, sampled.options.height, sampled.options.color};
    if (!stock_target(drawing->stock, options, &drawing->surfaces, error)) return false;
    device_resolve(drawing->device, &sampled, &drawing->surfaces);
    return true;
}

void drawing_open_output(Drawing *drawing) {
    device_begin(drawing->device, drawing->output);
    if (drawing->is_painted) return;
    float background[4] = {0, 0, 0, 1};
    for (int i = 0; i < 3; i++)
        background[i] = picture_encode_srgb(fminf(fmaxf(drawing->frame->background[i], 0), 1));
    device_clear(drawing->device, background);
    drawing->is_painted = true;
}
