// Converting a primitive's skin and morph targets into a Rig's rows, and giving its vertices the
// rest pose from them, so that a Draw with no Pose costs no more than a rigid one.
#include "assets/gltf/loader.h"

typedef struct Bending {
    Loader *loader;
    const cgltf_node *node;
    const cgltf_primitive *primitive;
    RigDeformation *deformation;
    RigRow *rows;
    uint32_t vertex_count, stride;
} Bending;

static bool read_rows(const Bending *bending, const cgltf_accessor *accessor, size_t components,
                      uint32_t row) {
    return !accessor ||
           gltf_read_floats(bending->loader, accessor, bending->vertex_count, components,
                            bending->rows + row, bending->stride * sizeof(RigRow));
}

static bool read_all_rows(const Bending *bending) {
    const cgltf_primitive *primitive = bending->primitive;
    uint32_t row = 2;
    for (int set = 0; set < (int)bending->deformation->sets; set++, row += 2) {
        const cgltf_accessor *weights =
            gltf_attribute(primitive, cgltf_attribute_type_weights, set);
        if (!weights)
            return gltf_mesh_fault(bending->loader, bending->node, "has joints but no weights");
        if (!read_rows(bending, gltf_attribute(primitive, cgltf_attribute_type_joints, set), 4,
                       row) ||
            !read_rows(bending, weights, 4, row + 1))
            return false;
    }
    bool has_normals = gltf_attribute(primitive, cgltf_attribute_type_normal, 0);
    for (size_t i = 0; i < primitive->targets_count; i++, row += 2) {
        cgltf_primitive target = {.attributes = primitive->targets[i].attributes,
                                  .attributes_count = primitive->targets[i].attributes_count};
        if (!read_rows(bending, gltf_attribute(&target, cgltf_attribute_type_position, 0), 3,
                       row) ||
            (has_normals &&
             !read_rows(bending, gltf_attribute(&target, cgltf_attribute_type_normal, 0), 3,
                        row + 1)))
            return false;
    }
    return true;
}

static bool add_joints(const Bending *bending) {
    Loader *loader = bending->loader;
    Rig *rig = &loader->model->rig;
    const cgltf_skin *skin = bending->node->skin;
    if (skin->joints_count > (MODEL_MOST_JOINTS - rig->joints.count))
        return error_set(loader->error, "its primitives use more than the limit of %d joints",
                         MODEL_MOST_JOINTS);
    float(*inverses)[16] = arena_allocate(loader->scratch, skin->joints_count * sizeof *inverses);
    const cgltf_accessor *given = skin->inverse_bind_matrices;
    if (given &&
        !gltf_read_floats(loader, given, skin->joints_count, 16, inverses, sizeof *inverses))
        return false;
    bending->deformation->first_joint = rig->joints.count;
    bending->deformation->joint_count = (uint32_t)skin->joints_count;
    for (size_t i = 0; i < skin->joints_count; i++)
        ARRAY_PUSH(rig->joints,
                   (RigJoint){loader_node(loader, skin->joints[i]),
                              given ? gltf_matrix(inverses[i]) : MATRIX_IDENTITY, BOUNDS_EMPTY});
    return true;
}

static void morph(const Bending *bending, const RigRow *rows, Vertex *vertex) {
    const Rig *rig = &bending->loader->model->rig;
    RigDeformation *deformation = bending->deformation;
    uint32_t first = rig->nodes.items[loader_node(bending->loader, bending->node)].first_weight;
    rows += 2 + 2 * deformation->sets;
    for (uint32_t i = 0; i < deformation->targets; i++, rows += 2) {
        float weight = rig->weights.items[first + i];
        Float3 shift = float3_of(rows[0].values);
        deformation->farthest_morph = fmaxf(deformation->farthest_morph, float3_length(shift));
        vertex->position = float3_add(vertex->position, float3_scale(shift, weight));
        vertex->normal =
            float3_add(vertex->normal, float3_scale(float3_of(rows[1].values), weight));
    }
}

// Makes the weights add up to 1. A vertex with none follows the first joint.
static void balance(RigRow *rows, uint32_t sets) {
    float total = 0;
    for (uint32_t i = 0; i < 4 * sets; i++) total += rows[3 + i / 4 * 2].values[i % 4];
    for (uint32_t i = 0; i < 4 * sets; i++) {
        float *weight = &rows[3 + i / 4 * 2].values[i % 4];
        *weight = total > 0 ? *weight / total : (float)(i == 0);
        if (*weight == 0 || !(total > 0)) rows[2 + i / 4 * 2].values[i % 4] = 0;
    }
}

static bool skin(const Bending *bending, RigRow *rows, Vertex *vertex) {
    Loader *loader = bending->loader;
    const RigDeformation *deformation = bending->deformation;
    Float3 bound = float3_of(rows[0].values), position = {0}, normal = {0};
    balance(rows, deformation->sets);
    for (uint32_t i = 0; i < 4 * deformation->sets; i++) {
        float number = rows[2 + i / 4 * 2].values[i % 4],
              weight = rows[3 + i / 4 * 2].values[i % 4];
        if (weight == 0) continue;
        if (!(number >= 0 && number < (float)deformation->joint_count))
            return gltf_mesh_fault(loader, bending->node,
                                   "uses a joint that its skin does not have");
        RigJoint *joint =
            &loader->model->rig.joints.items[deformation->first_joint + (uint32_t)number];
        joint->bounds = bounds_join(joint->bounds, (Bounds){bound, bound});
        Matrix pose = matrix_multiply(&loader->node_transforms[joint->node], &joint->inverse_bind);
        position =
            float3_add(position, float3_scale(matrix_point(&pose, vertex->position), weight));
        normal = float3_add(normal, float3_scale(matrix_direction(&pose, vertex->normal), weight));
    }
    vertex->position = position;
    vertex->normal = normal;
    return true;
}

bool gltf_add_deformation(Loader *loader, const cgltf_node *node, const cgltf_primitive *primitive,
                          uint32_t first_vertex, RigDeformation *deformation) {
    Model *model = loader->model;
    Rig *rig = &model->rig;
    *deformation = (RigDeformation){0, (uint32_t)primitive->targets_count, rig->rows.count,
                                    first_vertex, .bounds = BOUNDS_EMPTY};
    while (node->skin &&
           gltf_attribute(primitive, cgltf_attribute_type_joints, (int)deformation->sets))
        deformation->sets++;
    if (deformation->sets + deformation->targets == 0) return true;

    Bending bending = {loader,
                       node,
                       primitive,
                       deformation,
                       NULL,
                       model->vertices.count - first_vertex,
                       rig_vertex_rows(deformation)};
    uint64_t count = (uint64_t)bending.vertex_count * bending.stride;
    if (count > RIG_MOST_ROWS - rig->rows.count)
        return error_set(loader->error,
                         "its skins and morph targets take more than the limit of %zu MiB",
                         RIG_MOST_ROWS * sizeof(RigRow) >> 20);
    ARRAY_RESERVE(rig->rows, rig->rows.count + count);
    bending.rows = memset(rig->rows.items + rig->rows.count, 0, count * sizeof(RigRow));
    if (!read_all_rows(&bending) || (deformation->sets && !add_joints(&bending))) return false;
    for (uint32_t i = 0; i < bending.vertex_count; i++) {
        RigRow *rows = bending.rows + (size_t)i * bending.stride;
        Vertex *vertex = &model->vertices.items[first_vertex + i];
        memcpy(&rows[0], &vertex->position, sizeof(Float3));
        memcpy(&rows[1], &vertex->normal, sizeof(Float3));
        deformation->bounds =
            bounds_join(deformation->bounds, (Bounds){vertex->position, vertex->position});
        morph(&bending, rows, vertex);
        if (deformation->sets && !skin(&bending, rows, vertex)) return false;
    }
    if (rig->clips.count) rig->rows.count += (uint32_t)count; // with no clip, nothing reads them
    return true;
}
