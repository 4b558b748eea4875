// Culling, grouping and sorting a Frame's draws.
#include "render/batches.h"

// Whatever reaches farther from the eye than this is dropped, before its arithmetic overflows.
static const float most_distance = 1e9f;

// Locations and order match shaders/mesh_inputs.glsl.
static const StreamFormat vertex_format = {sizeof(Vertex),
                                           0,
                                           {{3, offsetof(Vertex, position)},
                                            {3, offsetof(Vertex, normal)},
                                            {4, offsetof(Vertex, uv)},
                                            {4, offsetof(Vertex, color)}}};
static const StreamFormat instance_format = {sizeof(Instance),
                                             4,
                                             {{3, offsetof(Instance, transform.x)},
                                              {3, offsetof(Instance, transform.y)},
                                              {3, offsetof(Instance, transform.z)},
                                              {3, offsetof(Instance, transform.origin)},
                                              {4, offsetof(Instance, tint)},
                                              {3, offsetof(Instance, emissive)},
                                              {2, offsetof(Instance, roughness)}}};

typedef struct Sortable {
    uint32_t key;
    Batch batch;
} Sortable;

typedef ARRAY(Sortable) Sortables;

typedef struct Gathering {
    Batches *batches;
    const BatchInput *input;
    Sortables opaque, translucent;
    float largest_convex_size;
} Gathering;

// A stable radix sort, since qsort may call malloc.
static void sort_by_key(Sortables list, Arena *arena) {
    if (list.count < 2) return;
    Sortable *from = list.items, *to = ARENA_ARRAY(arena, Sortable, list.count);
    for (int shift = 0; shift < 32; shift += 8) {
        uint32_t starts[257] = {0};
        for (uint32_t i = 0; i < list.count; i++) starts[(from[i].key >> shift & 255) + 1]++;
        for (int digit = 0; digit < 256; digit++) starts[digit + 1] += starts[digit];
        for (uint32_t i = 0; i < list.count; i++)
            to[starts[from[i].key >> shift & 255]++] = from[i];
        Sortable *sorted = to;
        to = from;
        from = sorted;
    }
}

// The bits of a float that is not negative sort as its value does.
static uint32_t distance_key(float distance) {
    uint32_t bits;
    memcpy(&bits, &distance, sizeof bits);
    return bits;
}

static inline void note_bounds(Gathering *gathering, const Model *model, Float3 center,
                               Float3 reach) {
    Batches *batches = gathering->batches;
    Bounds bounds = bounds_around(center, reach);
    float size = reach.x + reach.y + reach.z;
    if (UNLIKELY(size > gathering->largest_convex_size) && model->is_convex) {
        Bounds displaced = batches->largest_convex;
        batches->largest_convex = bounds;
        gathering->largest_convex_size = size;
        bounds = displaced;
    }
    batches->others = bounds_join(batches->others, bounds);
}

static inline void append_instance(Instances *list, const FrameDraw *draw,
                                   const Matrix *transform) {
    ARRAY_RESERVE(*list, (size_t)list->count + 1);
    Instance *instance = &list->items[list->count++];
    instance->transform = *transform;
    memcpy(instance->tint, draw->tint, sizeof instance->tint);
    memcpy(instance->emissive, draw->emissive, sizeof instance->emissive);
    instance->roughness = draw->roughness;
    instance->metallic = draw->metallic;
}

static inline void gather_part(Gathering *gathering, const FrameDraw *draw, GpuPrimitive *primitive,
                               const Matrix *transform) {
    const BatchInput *input = gathering->input;
    Float3 center = matrix_point(transform, primitive->center);
    Float3 reach = matrix_reach(transform, primitive->reach);
    float distance = float3_dot(center, center);
    if (!(distance + float3_dot(reach, reach) < most_distance * most_distance)) return;
    bool seen = view_may_see(input->view, center, reach), mirrored = matrix_mirrors(transform);

    if (draw->tint[3] < 1 || primitive->material->source->alpha == ALPHA_BLEND) {
        if (!seen) return;
        Instances *blended = &gathering->batches->blended;
        ARRAY_PUSH_IN(
            input->arena, gathering->translucent,
            (Sortable){~distance_key(distance), {primitive, mirrored, blended->count, 1}});
        append_instance(blended, draw, transform);
        return;
    }
    if (!seen && !input->keeps_unseen) return;
    Bucket *bucket = &primitive->buckets[mirrored];
    if (UNLIKELY(bucket->seen.count + bucket->unseen.count == 0)) {
        ARRAY_PUSH_IN(input->arena, gathering->opaque, (Sortable){0, {primitive, mirrored}});
        bucket->nearest = INFINITY;
    }
    if (seen) bucket->nearest = MIN(bucket->nearest, distance);
    append_instance(seen ? &bucket->seen : &bucket->unseen, draw, transform);
    note_bounds(gathering, primitive->model->source, center, reach);
}

static inline void gather_draw(Gathering *gathering, const FrameDraw *draw, GpuModel *model) {
    if (!(draw->tint[3] > 0)) return;
    Float3 position = float3_subtract(float3_of(draw->position), gathering->input->view->eye);
    Matrix pose = matrix_from_pose(position, draw->rotation, float3_of(draw->scale));
    ARRAY_EACH (part, model->source->parts) {
        Matrix transform = model->has_transforms ? matrix_multiply(&pose, &part->transform) : pose;
        gather_part(gathering, draw, &model->primitives[part->primitive], &transform);
    }
}

static GpuModel *find_model(const Gathering *gathering, AssetId id) {
    const BatchInput *input = gathering->input;
    return gpu_models_find(&gathering->batches->models, input->device, input->assets, id);
}

static void gather(Gathering *gathering) {
    AssetId id = 0;
    GpuModel *model = NULL;
    ARRAY_EACH (draw, gathering->input->frame->draws) {
        if (draw->mesh != id) model = find_model(gathering, id = draw->mesh);
        FrameDraw placeholder;
        if (UNLIKELY(!model)) { // a magenta cube stands for a mesh that is not there
            placeholder = *draw;
            memcpy(placeholder.tint, (float[]){1, 0, 1, 1}, sizeof placeholder.tint);
        }
        gather_draw(gathering, model ? draw : &placeholder,
                    model ? model : find_model(gathering, ASSET_CUBE));
    }
}

// Appends to the instance buffer, of which `*used` instances are taken, and empties the list.
static uint32_t upload(const Gathering *gathering, Instances *list, uint32_t *used) {
    uint32_t count = list->count;
    if (count)
        device_write_buffer(gathering->input->device, gathering->batches->instances,
                            *used * sizeof(Instance), list->items, count * sizeof(Instance));
    *used += count;
    list->count = 0;
    return count;
}

static Bucket *bucket_of(const Batch *batch) { return &batch->primitive->buckets[batch->mirrored]; }

static void finish_opaque(Gathering *gathering, uint32_t *used) {
    ARRAY_EACH (item, gathering->opaque)
        item->key = item->batch.primitive->material->features << 24 |
                    distance_key(bucket_of(&item->batch)->nearest) >> 8;
    sort_by_key(gathering->opaque, gathering->input->arena);
    ARRAY_EACH (item, gathering->opaque) {
        Batch batch = item->batch;
        batch.first = *used;
        batch.seen = upload(gathering, &bucket_of(&batch)->seen, used);
        batch.unseen = upload(gathering, &bucket_of(&batch)->unseen, used);
        ARRAY_PUSH(gathering->batches->opaque, batch);
    }
}

// Only neighbours in the sorted order can share a draw.
static void finish_translucent(Gathering *gathering, uint32_t *used) {
    Batches *batches = gathering->batches;
    Arena *arena = gathering->input->arena;
    sort_by_key(gathering->translucent, arena);
    Instances sorted = {0};
    ARRAY_RESERVE_IN(arena, sorted, batches->blended.count);
    ARRAY_EACH (item, gathering->translucent) {
        Batch batch = item->batch;
        Batch *last = batches->translucent.count ? &ARRAY_LAST(batches->translucent) : NULL;
        if (last && last->primitive == batch.primitive && last->mirrored == batch.mirrored)
            last->seen++;
        else
            ARRAY_PUSH(batches->translucent,
                       (Batch){batch.primitive, batch.mirrored, *used + sorted.count, 1});
        sorted.items[sorted.count++] = batches->blended.items[batch.first];
    }
    upload(gathering, &sorted, used);
}

void batches_build(Batches *batches, const BatchInput *input) {
    batches->opaque.count = batches->translucent.count = batches->blended.count = 0;
    batches->largest_convex = batches->others = BOUNDS_EMPTY;
    Gathering gathering = {batches, input};
    gather(&gathering);

    size_t total = batches->blended.count;
    ARRAY_EACH (item, gathering.opaque)
        total += bucket_of(&item->batch)->seen.count + bucket_of(&item->batch)->unseen.count;
    if (total == 0) return;
    device_fill_buffer(input->device, &batches->instances, BUFFER_VERTICES, NULL,
                       total * sizeof(Instance));
    uint32_t used = 0;
    finish_opaque(&gathering, &used);
    finish_translucent(&gathering, &used);
}

DrawCall batches_draw_call(const Batches *batches, const Batch *batch) {
    static const DrawShape shapes[] = {[TOPOLOGY_TRIANGLES] = DRAW_TRIANGLES,
                                       [TOPOLOGY_LINES] = DRAW_LINES,
                                       [TOPOLOGY_POINTS] = DRAW_POINTS};
    const GpuPrimitive *primitive = batch->primitive;
    return (DrawCall){
        .state = {.clockwise = batch->mirrored},
        .vertices = {&vertex_format, primitive->model->vertices, primitive->model->pooled.first},
        .instances = {&instance_format, batches->instances, batch->first},
        .indices = primitive->model->indices,
        .shape = shapes[primitive->source->topology],
        .first = primitive->source->first_index,
        .count = primitive->source->index_count,
        .instance_count = batch->seen,
    };
}

void batches_free(Batches *batches, Device *device) {
    gpu_models_free(&batches->models, device);
    device_free_buffer(device, &batches->instances);
    ARRAY_FREE(batches->opaque);
    ARRAY_FREE(batches->translucent);
    ARRAY_FREE(batches->blended);
}
