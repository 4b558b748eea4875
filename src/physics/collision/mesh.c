// Cooks triangles: puts them in a tree, and finds the seams that nothing should catch on.
#include "base/table.h"
#include "physics/collision/convex.h"

// The sine of the least bend that makes an edge a real one.
#define LEAST_BEND 0.03f

static Float3 normal_of(const Float3 corners[3]) {
    return unit(cross(minus(corners[1], corners[0]), minus(corners[2], corners[0])));
}

// An edge is a seam from a side if the triangle beyond it carries on, or rises toward that side.
static void mark_seam(MeshTriangle *own, uint32_t edge, Float3 far_corner) {
    Float3 from = own->corners[edge], way = unit(minus(own->corners[(edge + 1) % 3], from));
    Float3 normal = normal_of(own->corners), beyond = unit(flattened(minus(far_corner, from), way));
    float rise = dot(beyond, normal);
    bool carries_on = fabsf(rise) < LEAST_BEND && dot(beyond, cross(way, normal)) > 0;
    if (carries_on || rise >= LEAST_BEND) own->seams |= 1u << edge;
    if (carries_on || rise <= -LEAST_BEND) own->seams |= 8u << edge;
}

static void find_seams(CookedMesh *mesh) {
    Arena arena = {0};
    Table edges = {0};
    for (uint32_t i = 0; i < 3 * mesh->count; i++) {
        MeshTriangle *own = &mesh->triangles[i / 3];
        // Adding zero makes the two zeros one key.
        Float3 a = plus(own->corners[i % 3], all(0)), b = plus(own->corners[(i + 1) % 3], all(0));
        bool is_forward = memcmp(&a, &b, sizeof a) < 0;
        Bounds key = {is_forward ? a : b, is_forward ? b : a};
        TableValue *known = table_add(&edges, &arena, TABLE_KEY(key));
        if (known->number) {
            uint32_t j = (uint32_t)known->number - 1;
            MeshTriangle *other = &mesh->triangles[j / 3];
            mark_seam(own, i % 3, other->corners[(j + 2) % 3]);
            mark_seam(other, j % 3, own->corners[(i + 2) % 3]);
        }
        known->number = i + 1;
    }
    arena_free(&arena);
}

const char *form_cook_mesh(const Float3 *corners, uint32_t triangle_count, Buffer *cooked) {
    if (triangle_count > MESH_MOST_TRIANGLES) return "has more than 524,288 triangles";
    uint32_t count = 0;
    for (size_t i = 0; i < triangle_count; i++) count += squared(normal_of(corners + 3 * i)) > 0;
    if (!count) return "has no triangles";
    size_t size =
        sizeof(CookedMesh) + count * sizeof(MeshTriangle) + tree_room(count) * sizeof(TreeNode);
    cooked->size = 0;
    CookedMesh *mesh = memset(buffer_extend(cooked, size), 0, size);
    mesh->tag = form_cooked_tag(SCENE_SHAPE_MESH);
    Form form = {SCENE_SHAPE_MESH, all(1), mesh};
    TreeNodes leaves = {0};
    for (size_t i = 0; i < triangle_count; i++) {
        if (squared(normal_of(corners + 3 * i)) == 0) continue;
        memcpy(mesh->triangles[mesh->count].corners, corners + 3 * i, 3 * sizeof *corners);
        ARRAY_PUSH(leaves, tree_leaf(mesh->count, form_piece_bounds(&form, mesh->count)));
        mesh->count++;
    }
    find_seams(mesh);
    tree_build((Tree){&(TreeHeader){0}, (TreeNode *)mesh_tree(mesh), NULL, &leaves});
    ARRAY_FREE(leaves);
    return NULL;
}
