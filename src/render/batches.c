// Culling, grouping and sorting a Frame's draws.
#include "render/batches.h"

#include "render/order.h"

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
                                              {4, offsetof(Instance, roughness)}}};

// A translucent instance, before sorting.
typedef struct Blended {
    const Bucket *bucket;
    uint32_t place; // among the bucket's
} Blended;

typedef struct Gathering {
    Batches *batches;
    const BatchInput *input;
    View view;
    Table by_key;
    uint32_t bucket_count, number;
    ARRAY(Blended) blended;
    ARRAY(Ranked) blended_order;
    Bounds others;
    float largest_convex_size;
} Gathering;

// One part of one Draw, placed.
typedef struct Piece {
    GpuPrimitive *primitive;
    Matrix transform;
    Float3 center, reach;
    bool deformed;
    float pose;
} Piece;

ALWAYS_INLINE void note_bounds(Gathering *gathering, const Model *model, Float3 center,
                               Float3 reach) {
    Bounds bounds = bounds_around(center, reach);
    float size = reach.x + reach.y + reach.z;
    if (UNLIKELY(size > gathering->largest_convex_size) && model->is_convex) {
        Bounds displaced = gathering->batches->largest_convex;
        gathering->batches->largest_convex = bounds;
        gathering->largest_convex_size = size;
        bounds = displaced;
    }
    gathering->others = bounds_join(gathering->others, bounds);
}

static Bucket *open_bucket(Gathering *gathering, const FrameDraw *draw,
                           const GpuPrimitive *primitive, bool mirrored, bool deformed) {
    const BatchInput *input = gathering->input;
    Batches *batches = gathering->batches;
    bool is_faded = draw->tint[3] < 1;
    uintptr_t key[] = {(uintptr_t)primitive, draw->look,
                       (unsigned)mirrored | (unsigned)deformed << 1 | (unsigned)is_faded << 2};
    TableValue *known = table_add(&gathering->by_key, input->arena, TABLE_KEY(key));
    if (known->pointer) return known->pointer;
    if (gathering->bucket_count == batches->buckets.count)
        ARRAY_PUSH(batches->buckets, memory_allocate(sizeof(Bucket)));
    Bucket *bucket = known->pointer = batches->buckets.items[gathering->bucket_count++];
    const GpuMaterial *material = primitive->material;
    if (draw->look)
        material = gpu_material_change(material, &input->frame->looks.items[draw->look - 1],
                                       input->images, input->stock, input->arena);
    bucket->batch =
        (Batch){primitive, material, mirrored, deformed, primitive->center, primitive->reach};
    bucket->seen.count = bucket->unseen.count = 0;
    bucket->nearest = INFINITY;
    return bucket;
}

// Most Draws are plain, and find their bucket on the primitive with no search.
ALWAYS_INLINE Bucket *find_bucket(Gathering *gathering, const FrameDraw *draw, const Piece *piece) {
    GpuPrimitive *primitive = piece->primitive;
    bool mirrored = matrix_mirrors(&piece->transform);
    if (UNLIKELY(draw->look || piece->deformed || draw->tint[3] < 1))
        return open_bucket(gathering, draw, primitive, mirrored, piece->deformed);
    if (UNLIKELY(primitive->gathering != gathering->batches->gathering)) {
        primitive->gathering = gathering->batches->gathering;
        primitive->buckets[0] = primitive->buckets[1] = NULL;
    }
    if (UNLIKELY(!primitive->buckets[mirrored]))
        primitive->buckets[mirrored] = open_bucket(gathering, draw, primitive, mirrored, false);
    return primitive->buckets[mirrored];
}

static void widen(Batch *batch, Bounds bounds) {
    bounds = bounds_join(bounds, bounds_around(batch->center, batch->reach));
    batch->center = bounds_center(bounds);
    batch->reach = bounds_reach(bounds);
}

ALWAYS_INLINE void gather_piece(Gathering *gathering, const FrameDraw *draw, const Piece *piece) {
    Float3 center = matrix_point(&piece->transform, piece->center);
    Float3 reach = matrix_reach(&piece->transform, piece->reach);
    float distance = float3_dot(center, center);
    if (!(distance + float3_dot(reach, reach) < most_distance * most_distance)) return;
    bool seen = view_may_see(&gathering->view, center, reach);
    if (!seen && !gathering->input->keeps_unseen) return;

    Bucket *bucket = find_bucket(gathering, draw, piece);
    if (UNLIKELY(draw->tint[3] < 1 || bucket->batch.material->source->alpha == ALPHA_BLEND)) {
        if (!seen) return;
        Arena *arena = gathering->input->arena;
        ARRAY_PUSH_IN(arena, gathering->blended_order,
                      (Ranked){~order_distance_key(view_remoteness(&gathering->view, center)),
                               gathering->blended.count});
        ARRAY_PUSH_IN(arena, gathering->blended, (Blended){bucket, bucket->seen.count});
        bucket->nearest = -1;
    } else {
        if (seen) bucket->nearest = MIN(bucket->nearest, distance);
        note_bounds(gathering, piece->primitive->model->source, center, reach);
    }
    if (piece->deformed) widen(&bucket->batch, bounds_around(piece->center, piece->reach));
    Instances *list = seen ? &bucket->seen : &bucket->unseen;
    ARRAY_RESERVE(*list, (size_t)list->count + 1);
    Instance *instance = &list->items[list->count++];
    instance->transform = piece->transform;
    memcpy(instance->tint, draw->tint, sizeof instance->tint);
    memcpy(instance->emissive, draw->emissive, sizeof instance->emissive);
    instance->roughness = draw->roughness, instance->metallic = draw->metallic;
    instance->pose = piece->pose, instance->number = (float)gathering->number;
}

static void gather_posed(Gathering *gathering, const FrameDraw *draw, GpuModel *model,
                         const Matrix *place) {
    const BatchInput *input = gathering->input;
    PoseRows *rows = &gathering->batches->pose_rows;
    RigPose pose =
        rig_pose(&model->source->rig, &input->frame->poses.items[draw->pose - 1], input->arena);
    ARRAY_EACH (part, model->source->parts) {
        GpuPrimitive *primitive = &model->primitives[part->primitive];
        const RigDeformation *deformation = &primitive->source->deformation;
        // A skinned mesh is placed by its joints alone.
        Piece piece = {primitive,
                       deformation->sets ? *place : matrix_multiply(place, &pose.nodes[part->node]),
                       primitive->center, primitive->reach};
        if (deformation->sets + deformation->targets && rows->count < RIG_MOST_ROWS / 2) {
            piece.deformed = true, piece.pose = (float)rows->count;
            Bounds bounds = posing_pack(rows, model->source, part, pose);
            piece.center = bounds_center(bounds), piece.reach = bounds_reach(bounds);
        }
        gather_piece(gathering, draw, &piece);
    }
}

ALWAYS_INLINE void gather_draw(Gathering *gathering, const FrameDraw *draw, GpuModel *model) {
    if (!(draw->tint[3] > 0)) return;
    Float3 position = float3_subtract(float3_of(draw->position), gathering->view.eye);
    Matrix place = matrix_from_pose(position, draw->rotation, float3_of(draw->scale));
    if (UNLIKELY(draw->pose) && model->source->rig.clips.count) {
        gather_posed(gathering, draw, model, &(Matrix){place.x, place.y, place.z, place.origin});
        return;
    }
    ARRAY_EACH (part, model->source->parts) {
        GpuPrimitive *primitive = &model->primitives[part->primitive];
        Matrix transform =
            model->has_transforms ? matrix_multiply(&place, &part->transform) : place;
        gather_piece(gathering, draw,
                     &(Piece){primitive, transform, primitive->center, primitive->reach});
    }
}

static GpuModel *find_model(const Gathering *gathering, AssetId id) {
    const BatchInput *input = gathering->input;
    return gpu_models_find(&gathering->batches->models, input->stock->device, input->images->assets,
                           id);
}

static void gather(Gathering *gathering) {
    AssetId id = 0;
    GpuModel *model = NULL;
    ARRAY_EACH (draw, gathering->input->frame->draws) {
        gathering->number++;
        if (draw->mesh != id) model = find_model(gathering, id = draw->mesh);
        FrameDraw placeholder;
        if (UNLIKELY(!model)) { // a magenta cube stands for a mesh that is not there
            placeholder = *draw;
            memcpy(placeholder.tint, (float[]){1, 0, 1, 1}, sizeof placeholder.tint);
            memcpy(placeholder.emissive, (float[]){0.5f, 0, 0.5f}, sizeof placeholder.emissive);
        }
        gather_draw(gathering, model ? draw : &placeholder,
                    model ? model : find_model(gathering, ASSET_CUBE));
    }
}

// Puts the instances of all the batches in one buffer.
static void upload(BatchList list, Stock *stock) {
    size_t total = 0, used = 0;
    ARRAY_EACH (batch, list) total += batch->seen + batch->unseen;
    if (total == 0) return;
    GpuBuffer buffer = stock_buffer(stock, BUFFER_VERTICES, NULL, total * sizeof(Instance));
    ARRAY_EACH (batch, list) {
        batch->buffer = buffer, batch->first = (uint32_t)used;
        for (int i = 0; i < 2; i++) {
            size_t count = i ? batch->unseen : batch->seen;
            if (count)
                device_write_buffer(stock->device, buffer, used * sizeof(Instance),
                                    batch->instances[i], count * sizeof(Instance));
            used += count;
        }
    }
}

static void finish_opaque(Gathering *gathering) {
    Batches *batches = gathering->batches;
    Ranked *order = ARENA_ARRAY(gathering->input->arena, Ranked, gathering->bucket_count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < gathering->bucket_count; i++) {
        const Bucket *bucket = batches->buckets.items[i];
        if (bucket->nearest >= 0 && bucket->seen.count + bucket->unseen.count)
            order[count++] = (Ranked){bucket->batch.material->features << 24 |
                                          order_distance_key(bucket->nearest) >> 8,
                                      i};
    }
    order_by_key(order, count, gathering->input->arena);
    for (uint32_t i = 0; i < count; i++) {
        const Bucket *bucket = batches->buckets.items[order[i].index];
        Batch batch = bucket->batch;
        batch.seen = bucket->seen.count, batch.unseen = bucket->unseen.count;
        batch.instances[0] = bucket->seen.items, batch.instances[1] = bucket->unseen.items;
        ARRAY_PUSH(batches->opaque, batch);
    }
}

// Only neighbours in the sorted order can share a draw.
static void finish_translucent(Gathering *gathering) {
    BatchList *list = &gathering->batches->translucent;
    Arena *arena = gathering->input->arena;
    order_by_key(gathering->blended_order.items, gathering->blended_order.count, arena);
    Instance *sorted = ARENA_ARRAY(arena, Instance, gathering->blended.count);
    const Bucket *last = NULL;
    ARRAY_EACH (rank, gathering->blended_order) {
        Blended item = gathering->blended.items[rank->index];
        if (item.bucket != last) {
            ARRAY_PUSH(*list, item.bucket->batch);
            ARRAY_LAST(*list).instances[0] = sorted;
        }
        last = item.bucket;
        ARRAY_LAST(*list).seen++;
        *sorted++ = item.bucket->seen.items[item.place];
    }
}

void batches_build(Batches *batches, const BatchInput *input) {
    batches->opaque.count = batches->translucent.count = batches->pose_rows.count = 0;
    batches->largest_convex = BOUNDS_EMPTY;
    batches->gathering++;
    Gathering gathering = {batches, input, *input->view, .others = BOUNDS_EMPTY};
    gather(&gathering);
    batches->others = gathering.others;
    finish_opaque(&gathering);
    finish_translucent(&gathering);
    upload(batches->opaque, input->stock);
    upload(batches->translucent, input->stock);
    if (batches->pose_rows.count)
        batches->poses = stock_table(input->stock, PIXELS_RGBA32F, batches->pose_rows.items,
                                     batches->pose_rows.count);
}

static inline bool is_within(const Batch *batch, const Matrix *transform, const Plane *planes,
                             int plane_count) {
    Float3 center = matrix_point(transform, batch->center);
    for (const Plane *plane = planes; plane < planes + plane_count; plane++)
        if (float3_dot(plane->normal, center) + plane->offset <
            -matrix_reach_along(transform, batch->reach, plane->normal))
            return false;
    return true;
}

BatchList batches_select(BatchList from, const Plane *planes, int plane_count, Stock *stock,
                         Arena *arena) {
    BatchList list = {0};
    ARRAY_EACH (batch, from) {
        Instances kept = {0};
        for (uint32_t i = 0; i < batch->seen + batch->unseen; i++) {
            const Instance *instance =
                i < batch->seen ? &batch->instances[0][i] : &batch->instances[1][i - batch->seen];
            if (is_within(batch, &instance->transform, planes, plane_count))
                ARRAY_PUSH_IN(arena, kept, *instance);
        }
        Batch part = *batch;
        part.seen = kept.count, part.unseen = 0, part.instances[0] = kept.items;
        if (kept.count) ARRAY_PUSH_IN(arena, list, part);
    }
    upload(list, stock);
    return list;
}

void batches_fill_call(const Batches *batches, const Batch *batch, DrawCall *call) {
    static const DrawShape shapes[] = {[TOPOLOGY_TRIANGLES] = DRAW_TRIANGLES,
                                       [TOPOLOGY_LINES] = DRAW_LINES,
                                       [TOPOLOGY_POINTS] = DRAW_POINTS};
    const GpuPrimitive *primitive = batch->primitive;
    call->state.clockwise = batch->mirrored;
    call->blocks[BLOCK_MATERIAL] = batch->material->block;
    memcpy(call->textures, batch->material->textures, sizeof batch->material->textures);
    call->textures[TEXTURE_RIG] = primitive->model->rig_rows;
    call->textures[TEXTURE_POSES] = batch->deformed ? batches->poses : (GpuTexture){0};
    call->vertices =
        (Stream){&vertex_format, primitive->model->vertices, primitive->model->pooled.first};
    call->instances = (Stream){&instance_format, batch->buffer, batch->first};
    call->indices = primitive->model->indices;
    call->shape = shapes[primitive->source->topology];
    call->first = primitive->source->first_index;
    call->count = primitive->source->index_count;
    call->instance_count = batch->seen;
}

void batches_free(Batches *batches, Device *device) {
    gpu_models_free(&batches->models, device);
    ARRAY_EACH (bucket, batches->buckets) {
        ARRAY_FREE((*bucket)->seen);
        ARRAY_FREE((*bucket)->unseen);
        memory_free(*bucket);
    }
    ARRAY_FREE(batches->buckets);
    ARRAY_FREE(batches->opaque);
    ARRAY_FREE(batches->translucent);
    ARRAY_FREE(batches->pose_rows);
}
