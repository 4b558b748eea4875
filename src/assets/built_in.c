// Generating the built-in meshes: flat ones from squares, round ones by turning a profile.
#include "assets/built_in.h"

enum { SLICES = 48, QUARTER_STEPS = 12 };

static const float pi = 3.14159265f;

static void add_vertex(Model *model, Float3 position, Float3 normal, float u, float v) {
    ARRAY_PUSH(model->vertices, (Vertex){position, normal, {{u, v}, {u, v}}, {1, 1, 1, 1}});
}

static void add_triangle(Model *model, uint32_t a, uint32_t b, uint32_t c) {
    ARRAY_PUSH(model->indices, a);
    ARRAY_PUSH(model->indices, b);
    ARRAY_PUSH(model->indices, c);
}

static void add_square(Model *model, Float3 normal, Float3 up, float distance) {
    Float3 right = float3_cross(up, normal), center = float3_scale(normal, distance);
    uint32_t first = model->vertices.count;
    for (int corner = 0; corner < 4; corner++) {
        float u = (float)(corner & 1), v = (float)(corner >> 1);
        Float3 offset = float3_add(float3_scale(right, u - 0.5f), float3_scale(up, 0.5f - v));
        add_vertex(model, float3_add(center, offset), normal, u, v);
    }
    add_triangle(model, first, first + 2, first + 3);
    add_triangle(model, first, first + 3, first + 1);
}

static void make_plane(Model *model) {
    add_square(model, (Float3){0, 1, 0}, (Float3){0, 0, -1}, 0);
}

static void make_cube(Model *model) {
    for (int side = -1; side <= 1; side += 2) {
        float sign = (float)side;
        add_square(model, (Float3){sign, 0, 0}, (Float3){0, 1, 0}, 0.5f);
        add_square(model, (Float3){0, sign, 0}, (Float3){0, 0, -sign}, 0.5f);
        add_square(model, (Float3){0, 0, sign}, (Float3){0, 1, 0}, 0.5f);
    }
}

// A point of a profile, which runs from the top of a shape to its bottom.
typedef struct Ring {
    float radius, y;
    float normal_out, normal_up;
    float v;
} Ring;

static void add_ring(Model *model, Ring ring) {
    for (int slice = 0; slice <= SLICES; slice++) {
        float angle = 2 * pi * (float)(slice % SLICES) / SLICES, x = -sinf(angle), z = -cosf(angle);
        add_vertex(model, (Float3){x * ring.radius, ring.y, z * ring.radius},
                   (Float3){x * ring.normal_out, ring.normal_up, z * ring.normal_out},
                   (float)slice / SLICES, ring.v);
    }
}

// Turns a smooth profile about the Y axis.
static void add_turned(Model *model, const Ring *rings, uint32_t count) {
    uint32_t first = model->vertices.count;
    for (uint32_t ring = 0; ring < count; ring++) add_ring(model, rings[ring]);
    for (uint32_t ring = 0; ring + 1 < count; ring++) {
        for (uint32_t slice = 0; slice < SLICES; slice++) {
            uint32_t above = first + ring * (SLICES + 1) + slice, below = above + SLICES + 1;
            if (rings[ring + 1].radius > 0) add_triangle(model, above, below, below + 1);
            if (rings[ring].radius > 0) add_triangle(model, above, below + 1, above + 1);
        }
    }
}

// Two half spheres, as far apart as it takes to be one metre tall.
static void add_rounded(Model *model, float radius) {
    Ring rings[2 * (QUARTER_STEPS + 1)];
    uint32_t count = 0;
    float half_length = 0.5f - radius, outline = pi * radius + 2 * half_length;
    for (int half = 0; half < 2; half++) {
        for (int step = half && half_length == 0; step <= QUARTER_STEPS; step++) {
            int along = half * QUARTER_STEPS + step;
            float angle = pi / 2 * (float)along / QUARTER_STEPS;
            float out = along == 2 * QUARTER_STEPS ? 0 : sinf(angle), up = cosf(angle);
            float y = up * radius + (half ? -half_length : half_length);
            float v = (angle * radius + (half ? 2 * half_length : 0)) / outline;
            rings[count++] = (Ring){out * radius, y, out, up, v};
        }
    }
    add_turned(model, rings, count);
}

static void make_sphere(Model *model) { add_rounded(model, 0.5f); }
static void make_capsule(Model *model) { add_rounded(model, 0.25f); }

static void make_cylinder(Model *model) {
    add_turned(model, (Ring[]){{0, 0.5f, 0, 1, 0}, {0.5f, 0.5f, 0, 1, 0}}, 2);
    add_turned(model, (Ring[]){{0.5f, 0.5f, 1, 0, 0}, {0.5f, -0.5f, 1, 0, 1}}, 2);
    add_turned(model, (Ring[]){{0.5f, -0.5f, 0, -1, 1}, {0, -0.5f, 0, -1, 1}}, 2);
}

static const struct {
    const char *name;
    void (*make)(Model *model);
} built_ins[ASSET_FIRST_LOADED] = {
    [ASSET_CUBE] = {"cube", make_cube},
    [ASSET_SPHERE] = {"sphere", make_sphere},
    [ASSET_PLANE] = {"plane", make_plane},
    [ASSET_CAPSULE] = {"capsule", make_capsule},
    [ASSET_CYLINDER] = {"cylinder", make_cylinder},
};

const char *built_in_name(AssetId id) { return built_ins[id].name; }

void built_in_make(AssetId id, Model *model) {
    built_ins[id].make(model);
    model->is_convex = true;
    ARRAY_PUSH(model->materials, material_plain(0, 0.55f));
    model_add_part(model, model_add_primitive(model, TOPOLOGY_TRIANGLES, 0, 0), MATRIX_IDENTITY);
}
