// Loading a glTF file: walks its tree of nodes and adds the meshes of its scene to a Model.

#include "assets/gltf/loader.h"

typedef ARRAY(const cgltf_node *) NodeList;

bool gltf_has_extension(const char *file) {
    Text name = text_of(file);
    return text_ends_with_any_case(name, ".gltf") || text_ends_with_any_case(name, ".glb");
}

// Appends all that descend from the nodes in the list, parents before their children. The walk
// ends because the nodes are roots and cgltf refuses a node with two parents.
static void add_descendants(Loader *loader, NodeList *nodes) {
    for (uint32_t i = 0; i < nodes->count; i++) {
        const cgltf_node *node = nodes->items[i];
        for (size_t child = 0; child < node->children_count; child++)
            ARRAY_PUSH_IN(loader->scratch, *nodes, node->children[child]);
    }
}

static NodeList all_nodes(Loader *loader) {
    const cgltf_data *data = loader->data;
    NodeList nodes = {0};
    for (size_t i = 0; i < data->nodes_count; i++)
        if (!data->nodes[i].parent) ARRAY_PUSH_IN(loader->scratch, nodes, &data->nodes[i]);
    add_descendants(loader, &nodes);
    return nodes;
}

static NodeList scene_nodes(Loader *loader, const cgltf_scene *scene) {
    NodeList nodes = {0};
    bool *is_listed = ARENA_ARRAY(loader->scratch, bool, loader->data->nodes_count);
    for (size_t i = 0; i < scene->nodes_count; i++) {
        bool *listed = &is_listed[scene->nodes[i] - loader->data->nodes];
        if (!*listed) ARRAY_PUSH_IN(loader->scratch, nodes, scene->nodes[i]);
        *listed = true;
    }
    add_descendants(loader, &nodes);
    return nodes;
}

static bool place_nodes(Loader *loader, NodeList nodes) {
    const cgltf_data *data = loader->data;
    if (nodes.count < data->nodes_count)
        return error_set(loader->error, "a node is its own ancestor");
    Matrix *transforms = ARENA_ARRAY(loader->scratch, Matrix, nodes.count);
    loader->node_transforms = transforms;
    loader->node_places = ARENA_ARRAY(loader->scratch, uint32_t, nodes.count);
    ARRAY_EACH (node, nodes) {
        float values[16];
        cgltf_node_transform_local(*node, values);
        Matrix local = gltf_matrix(values);
        const cgltf_node *parent = (*node)->parent;
        if (!gltf_add_node(loader, *node, local)) return false;
        Matrix *placed = &transforms[loader_node(loader, *node)];
        *placed =
            parent ? matrix_multiply(&transforms[loader_node(loader, parent)], &local) : local;
        Float3 probe = matrix_point(placed, (Float3){1, 1, 1});
        if (!isfinite(probe.x + probe.y + probe.z))
            return error_set(loader->error, "node %td has a transform that is not finite",
                             *node - data->nodes);
    }
    return true;
}

bool gltf_load(Source *source, Text contents, Model *model, Error *error) {
    Loader loader = {.source = source, .scratch = source->scratch, .error = error, .model = model};
    if (!gltf_parse(&loader, contents)) return false;
    NodeList nodes = all_nodes(&loader);
    if (!place_nodes(&loader, nodes) || !gltf_add_clips(&loader)) return false;
    const cgltf_data *data = loader.data;
    if (data->scenes_count) nodes = scene_nodes(&loader, data->scene ? data->scene : data->scenes);
    ARRAY_EACH (node, nodes)
        if ((*node)->mesh && !gltf_add_mesh(&loader, *node)) return false;
    return model->parts.count > 0 || error_set(error, "its scene has no mesh to draw");
}
