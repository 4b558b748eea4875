// What the files of the glTF loader share. cgltf parses the JSON and checks that every index is in
// range; every size and offset is checked here, before any byte is read.
#pragma once

#include <cgltf.h>

#include "assets/gltf/gltf.h"
#include "base/table.h"

typedef struct Loader {
    Source *source;
    Arena *scratch;
    Error *error;
    Model *model;
    cgltf_options options;
    size_t parser_allowance; // how many more bytes cgltf may allocate
    cgltf_data *data;
    Text binary_chunk;
    Text *buffers;             // by glTF index; `data` is NULL until one is first needed
    uint32_t *node_places;     // by glTF index, in the model's Rig
    Matrix *node_transforms;   // by place in the Rig, from the node's space to the model's
    Table converted;           // see loader_converted
    uint64_t pixels, elements; // decoded and read so far
} Loader;

// Where the loader notes what a cgltf object became in the model: its index plus 1, or 0 if it has
// not been converted yet. `variant` tells apart several conversions of one object.
static inline uint32_t *loader_converted(Loader *loader, const void *object, uintptr_t variant) {
    uintptr_t key[] = {(uintptr_t)object, variant};
    TableValue *value = table_add(&loader->converted, loader->scratch, TABLE_KEY(key));
    if (!value->pointer) value->pointer = ARENA_NEW(loader->scratch, uint32_t);
    return value->pointer;
}

static inline uint32_t loader_node(const Loader *loader, const cgltf_node *node) {
    return loader->node_places[node - loader->data->nodes];
}

// animation.c
// Its parent must have been added.
bool gltf_add_node(Loader *loader, const cgltf_node *node, Matrix local);
bool gltf_add_clips(Loader *loader);

// deformation.c
// Reads what bends the vertices from `first_vertex` to the model's last, and puts them at rest.
bool gltf_add_deformation(Loader *loader, const cgltf_node *node, const cgltf_primitive *primitive,
                          uint32_t first_vertex, RigDeformation *deformation);

// document.c
bool gltf_parse(Loader *loader, Text contents);
// The bytes of a data URI, or of the file that a URI names. Decodes `uri` in place.
bool gltf_read_uri(Loader *loader, char *uri, Text *bytes);
bool gltf_read_view(Loader *loader, const cgltf_buffer_view *view, Text *bytes);

// accessor.c
// Writes the first `components` numbers of each of `count` elements, `stride` bytes apart. It is
// an error for the accessor to have fewer elements or components.
bool gltf_read_floats(Loader *loader, const cgltf_accessor *accessor, size_t count,
                      size_t components, void *out, size_t stride);
// Writes every element of a list of indices.
bool gltf_read_indices(Loader *loader, const cgltf_accessor *accessor, uint32_t *out);

// material.c
// Finds or adds the model's form of a material, which is NULL for glTF's default.
bool gltf_add_material(Loader *loader, const cgltf_material *material, bool unlit, uint32_t *index);

// mesh.c
// NULL if the primitive has no such attribute.
const cgltf_accessor *gltf_attribute(const cgltf_primitive *primitive, cgltf_attribute_type type,
                                     int set);
bool gltf_mesh_fault(Loader *loader, const cgltf_node *node, const char *cause);
// Adds a part for each primitive of the node's mesh.
bool gltf_add_mesh(Loader *loader, const cgltf_node *node);
// From glTF's sixteen numbers, column by column.
Matrix gltf_matrix(const float values[16]);
