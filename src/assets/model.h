// A model as loaded: geometry, materials and decoded images, ready to hand to a GPU. Its parts
// refer to one another by index.
#pragma once

#include "assets/bitmap.h"
#include "assets/rig.h"

// What one model may hold.
enum {
    MODEL_MOST_FILE_BYTES = 256 << 20, // of all its files together
    MODEL_MOST_VERTICES = 1 << 22,
    MODEL_MOST_INDICES = 3 << 23,
    MODEL_MOST_PARTS = 1 << 16,
    MODEL_MOST_JOINTS = 1 << 18, // counted once for each primitive
    MODEL_MOST_PIXELS = 1 << 28,
};

enum { MODEL_UV_SETS = 2, MODEL_NONE = -1 };

typedef struct Vertex {
    Float3 position;
    Float3 normal; // unit length, or zero for flat shading
    float uv[MODEL_UV_SETS][2];
    float color[4]; // linear
} Vertex;

typedef enum TextureWrap { WRAP_REPEAT, WRAP_CLAMP, WRAP_MIRROR } TextureWrap;

// An image, and how it is sampled.
typedef struct Texture {
    uint32_t image;
    TextureWrap wrap[2];
    bool nearest, mipmaps;
    bool is_color; // sRGB, as opposed to plain numbers
} Texture;

typedef enum MaterialSlot {
    SLOT_BASE_COLOR,
    SLOT_METALLIC_ROUGHNESS,
    SLOT_NORMAL,
    SLOT_OCCLUSION,
    SLOT_EMISSIVE,
    SLOT_COUNT,
} MaterialSlot;

typedef struct MaterialMap {
    int32_t texture; // or MODEL_NONE
    uint32_t uv_set;
    float transform[2][3]; // each row, times (u, v, 1), gives a coordinate
} MaterialMap;

typedef enum AlphaMode { ALPHA_OPAQUE, ALPHA_MASK, ALPHA_BLEND } AlphaMode;

// glTF's metallic-roughness material. Colours are linear.
typedef struct Material {
    float base_color[4], emissive[3];
    float metallic, roughness, normal_scale, occlusion_strength, alpha_cutoff;
    AlphaMode alpha;
    bool double_sided, unlit;
    MaterialMap maps[SLOT_COUNT];
} Material;

typedef enum Topology { TOPOLOGY_TRIANGLES, TOPOLOGY_LINES, TOPOLOGY_POINTS } Topology;

// A run of indices with one material. Triangles face the side they look anticlockwise from.
typedef struct Primitive {
    Topology topology;
    uint32_t first_index, index_count;
    uint32_t material;
    Bounds bounds;
    RigDeformation deformation;
} Primitive;

// A primitive at its place in the model. Several parts may share one primitive.
typedef struct ModelPart {
    uint32_t primitive;
    Matrix transform;
    uint32_t node; // in the Rig, if that has any
} ModelPart;

// The zero value is empty.
typedef struct Model {
    ARRAY(Vertex) vertices;
    ARRAY(uint32_t) indices;
    ARRAY(Primitive) primitives;
    ARRAY(ModelPart) parts;
    ARRAY(Material) materials;
    ARRAY(Texture) textures;
    ARRAY(Bitmap) images;
    Rig rig;
    Bounds bounds;
    bool is_convex; // known to be, so it casts no shadow on itself
    bool is_quads;  // every four vertices are a rectangle, with the same pattern of indices
    uint64_t voxel_count;
    uint64_t version; // of one that a script built; it changes when its id is used again
} Model;

// White and untextured.
Material material_plain(float metallic, float roughness);

// Adds a primitive made of the indices from `first_index` to the last, and returns its index.
uint32_t model_add_primitive(Model *model, Topology topology, uint32_t first_index,
                             uint32_t material);
void model_add_part(Model *model, uint32_t primitive, Matrix transform);
// Counts a shared primitive once for each of its parts.
uint64_t model_triangle_count(const Model *model);
void model_free(Model *model);
