// Converting glTF meshes: gathering attributes into vertices, posing them, and turning every
// primitive mode into a plain list.
#include "assets/gltf/loader.h"

// One primitive on its way into the model.
typedef struct Conversion {
    Loader *loader;
    const cgltf_node *node;
    const cgltf_primitive *primitive;
    Vertex *vertices;
    uint32_t first_vertex, vertex_count;
    Arena *temporary;
} Conversion;

Matrix gltf_matrix(const float values[16]) {
    return (Matrix){float3_of(values), float3_of(values + 4), float3_of(values + 8),
                    float3_of(values + 12)};
}

const cgltf_accessor *gltf_attribute(const cgltf_primitive *primitive, cgltf_attribute_type type,
                                     int set) {
    for (size_t i = 0; i < primitive->attributes_count; i++) {
        const cgltf_attribute *attribute = &primitive->attributes[i];
        if (attribute->type == type && attribute->index == set) return attribute->data;
    }
    return NULL;
}

bool gltf_mesh_fault(Loader *loader, const cgltf_node *node, const char *cause) {
    return error_set(loader->error, "mesh %td %s", node->mesh - loader->data->meshes, cause);
}

static bool mesh_fault(const Conversion *conversion, const char *cause) {
    return gltf_mesh_fault(conversion->loader, conversion->node, cause);
}

static bool read_attribute(Conversion *conversion, cgltf_attribute_type type, int set,
                           size_t components, void *first) {
    const cgltf_accessor *accessor = gltf_attribute(conversion->primitive, type, set);
    if (!accessor) return true;
    if (type == cgltf_attribute_type_color && accessor->type == cgltf_type_vec3) components = 3;
    return gltf_read_floats(conversion->loader, accessor, conversion->vertex_count, components,
                            first, sizeof(Vertex));
}

static bool read_vertices(Conversion *conversion) {
    Vertex *first = conversion->vertices;
    for (uint32_t i = 0; i < conversion->vertex_count; i++)
        first[i] = (Vertex){.color = {1, 1, 1, 1}};
    return read_attribute(conversion, cgltf_attribute_type_position, 0, 3, &first->position) &&
           read_attribute(conversion, cgltf_attribute_type_normal, 0, 3, &first->normal) &&
           read_attribute(conversion, cgltf_attribute_type_texcoord, 0, 2, first->uv[0]) &&
           read_attribute(conversion, cgltf_attribute_type_texcoord, 1, 2, first->uv[1]) &&
           read_attribute(conversion, cgltf_attribute_type_color, 0, 4, first->color);
}

static bool finish_vertices(Conversion *conversion) {
    for (uint32_t i = 0; i < conversion->vertex_count; i++) {
        Vertex *vertex = &conversion->vertices[i];
        if (!isfinite(vertex->position.x + vertex->position.y + vertex->position.z))
            return mesh_fault(conversion, "has a position that is not a finite number");
        vertex->normal = float3_normalize(vertex->normal);
    }
    return true;
}

static Topology topology_of(cgltf_primitive_type mode) {
    switch (mode) {
    case cgltf_primitive_type_points: return TOPOLOGY_POINTS;
    case cgltf_primitive_type_lines:
    case cgltf_primitive_type_line_loop:
    case cgltf_primitive_type_line_strip: return TOPOLOGY_LINES;
    default: return TOPOLOGY_TRIANGLES;
    }
}

// How long a plain list is that draws what `count` indices draw in this mode; -1 for no such mode.
static int64_t list_length(cgltf_primitive_type mode, int64_t count) {
    switch (mode) {
    case cgltf_primitive_type_points: return count;
    case cgltf_primitive_type_lines: return count - count % 2;
    case cgltf_primitive_type_line_loop: return count < 2 ? 0 : 2 * count;
    case cgltf_primitive_type_line_strip: return count < 2 ? 0 : 2 * (count - 1);
    case cgltf_primitive_type_triangles: return count - count % 3;
    case cgltf_primitive_type_triangle_strip:
    case cgltf_primitive_type_triangle_fan: return count < 3 ? 0 : 3 * (count - 2);
    default: return -1;
    }
}

// Which of those `count` indices stands at place `i` of the plain list.
static uint32_t list_source(cgltf_primitive_type mode, uint32_t count, uint32_t i) {
    uint32_t triangle = i / 3, corner = i % 3;
    switch (mode) {
    case cgltf_primitive_type_line_loop:
    case cgltf_primitive_type_line_strip: return (i + 1) / 2 % count;
    case cgltf_primitive_type_triangle_strip:
        return triangle + (triangle % 2 && corner ? 3 - corner : corner);
    case cgltf_primitive_type_triangle_fan: return corner ? triangle + corner : 0;
    default: return i;
    }
}

static bool add_indices(Conversion *conversion) {
    Model *model = conversion->loader->model;
    const cgltf_accessor *accessor = conversion->primitive->indices;
    cgltf_primitive_type mode = conversion->primitive->type;
    size_t count = accessor ? accessor->count : conversion->vertex_count;
    int64_t length = list_length(mode, (int64_t)MIN(count, UINT32_MAX));
    if (length < 0) return mesh_fault(conversion, "has an unknown primitive mode");
    if (length > MODEL_MOST_INDICES - model->indices.count)
        return error_set(conversion->loader->error, "it has more than the limit of %d indices",
                         MODEL_MOST_INDICES);
    uint32_t *given = accessor ? ARENA_ARRAY(conversion->temporary, uint32_t, count) : NULL;
    if (accessor && !gltf_read_indices(conversion->loader, accessor, given)) return false;
    ARRAY_RESERVE(model->indices, model->indices.count + length);
    for (uint32_t i = 0; i < length; i++) {
        uint32_t index = list_source(mode, (uint32_t)count, i);
        if (given) index = given[index];
        if (index >= conversion->vertex_count)
            return mesh_fault(conversion, "has an index past its last vertex");
        model->indices.items[model->indices.count++] = conversion->first_vertex + index;
    }
    return true;
}

static bool add_primitive(Loader *loader, const cgltf_node *node, const cgltf_primitive *primitive,
                          size_t vertex_count) {
    Model *model = loader->model;
    uint32_t first_vertex = model->vertices.count, first_index = model->indices.count, material;
    if (vertex_count > MODEL_MOST_VERTICES - first_vertex)
        return error_set(loader->error, "it has more than the limit of %d vertices",
                         MODEL_MOST_VERTICES);
    ARRAY_RESERVE(model->vertices, first_vertex + vertex_count);
    model->vertices.count += (uint32_t)vertex_count;

    Arena temporary = {0};
    Conversion conversion = {loader,       node,
                             primitive,    model->vertices.items + first_vertex,
                             first_vertex, (uint32_t)vertex_count,
                             &temporary};
    RigDeformation deformation;
    bool converted = read_vertices(&conversion) &&
                     gltf_add_deformation(loader, node, primitive, first_vertex, &deformation) &&
                     finish_vertices(&conversion) && add_indices(&conversion);
    arena_free(&temporary);

    // A line or a point has no face to take a normal from.
    Topology topology = topology_of(primitive->type);
    bool unlit = topology != TOPOLOGY_TRIANGLES &&
                 !gltf_attribute(primitive, cgltf_attribute_type_normal, 0);
    if (!converted || !gltf_add_material(loader, primitive->material, unlit, &material))
        return false;
    model_add_primitive(model, topology, first_index, material);
    ARRAY_LAST(model->primitives).deformation = deformation;
    return true;
}

bool gltf_add_mesh(Loader *loader, const cgltf_node *node) {
    Model *model = loader->model;
    for (size_t i = 0; i < node->mesh->primitives_count; i++) {
        const cgltf_primitive *primitive = &node->mesh->primitives[i];
        const cgltf_accessor *positions =
            gltf_attribute(primitive, cgltf_attribute_type_position, 0);
        if (!positions || positions->count == 0) continue;
        if (model->parts.count == MODEL_MOST_PARTS)
            return error_set(loader->error, "it has more than the limit of %d parts",
                             MODEL_MOST_PARTS);
        // Nodes share a primitive unless they pose it.
        bool skinned = node->skin && gltf_attribute(primitive, cgltf_attribute_type_joints, 0);
        bool is_posed = skinned || node->weights_count;
        uint32_t *converted = loader_converted(loader, primitive, is_posed ? (uintptr_t)node : 0);
        if (!*converted) {
            if (!add_primitive(loader, node, primitive, positions->count)) return false;
            *converted = model->primitives.count;
        }
        Matrix transform = loader->node_transforms[loader_node(loader, node)];
        model_add_part(model, *converted - 1, skinned ? MATRIX_IDENTITY : transform);
        ARRAY_LAST(model->parts).node = loader_node(loader, node);
    }
    return true;
}
