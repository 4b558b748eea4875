// A form's size, bounds, pieces and mass.
#include "physics/collision/convex.h"

// Bit n of a corner's number is set on the positive side of axis n.
static const HullLinks box_links = {
    6,
    12,
    {0, 4, 8, 12, 16, 20, 24},
    {1, 3, 7, 5, 0, 4, 6, 2, 2, 6, 7, 3, 0, 1, 5, 4, 4, 5, 7, 6, 0, 2, 3, 1},
    {{1, 3, {0, 5}},
     {3, 7, {0, 2}},
     {7, 5, {0, 4}},
     {5, 1, {0, 3}},
     {0, 4, {1, 3}},
     {4, 6, {1, 4}},
     {6, 2, {1, 2}},
     {2, 0, {1, 5}},
     {6, 7, {2, 4}},
     {3, 2, {2, 5}},
     {0, 1, {3, 5}},
     {5, 4, {3, 4}}}};

static const HullLinks triangle_links = {
    2, 3, {0, 3, 6}, {0, 1, 2, 2, 1, 0}, {{0, 1, {0, 1}}, {1, 2, {0, 1}}, {2, 0, {0, 1}}}};

const char *form_measure(const SceneShape *shape, Vector3 scale, Form *form) {
    Vector3 size = shape->size;
    bool has_solid = shape->kind >= SCENE_SHAPE_HULL;
    if (shape->kind > SCENE_SHAPE_VOXELS) return "is of no known Kind";
    if (has_solid && !shape->solid) return "has no Solid";
    if (shape->kind == SCENE_SHAPE_CUBE || (has_solid && vector_length(size) == 0))
        size = (Vector3){1, 1, 1};
    size = (Vector3){size.x * fabs(scale.x), size.y * fabs(scale.y), size.z * fabs(scale.z)};
    if (!vector_is_finite(size)) return "has a size that is not a number";
    Float3 sides = float3_narrow(size), half = times(sides, 0.5f);
    float radius = MAX(half.x, half.z);
    if (shape->kind == SCENE_SHAPE_SPHERE) sides = all(greatest(sides));
    if (shape->kind == SCENE_SHAPE_CAPSULE) sides.x = sides.z = 2 * radius;
    if (least(sides) < FORM_SMALLEST * (has_solid ? 0.1 : 0.999))
        return "has no size: each side must be at least 0.001";
    if (greatest(sides) > FORM_FURTHEST) return "is too large: no side may be over 1e6";
    *form = (Form){MAX(shape->kind, SCENE_SHAPE_BOX), has_solid ? sides : half};
    if (shape->kind == SCENE_SHAPE_SPHERE) form->size = (Float3){greatest(half)};
    if (shape->kind == SCENE_SHAPE_CAPSULE) form->size = (Float3){radius, MAX(half.y - radius, 0)};
    if (shape->kind == SCENE_SHAPE_CAPSULE && form->size.y < 1e-4f)
        *form = (Form){SCENE_SHAPE_SPHERE, {radius}};
    return NULL;
}

void form_attach(Form *form, Space space, SceneSolidRef solid) {
    const SceneSolid *source = space_at(space, solid);
    if (form->kind == SCENE_SHAPE_VOXELS) {
        const SceneGrid *grid = form->data = space_at(space, source->voxels);
        form->cells = space_at(space, grid->cells.data);
    } else if (form->kind >= SCENE_SHAPE_HULL) {
        form->data = space_at(space, source->cooked.data);
    }
}

static Bounds bounds_stretched(Bounds bounds, Float3 by) {
    return (Bounds){stretched(bounds.low, by), stretched(bounds.high, by)};
}

Bounds form_bounds(const Form *form, Placement at) {
    Float3 size = form->size;
    const SceneGrid *grid = form->data;
    Bounds local;
    switch (form->kind) {
    case SCENE_SHAPE_SPHERE: return bounds_around(at.position, all(size.x));
    case SCENE_SHAPE_CAPSULE:
        return bounds_around(
            at.position, plus(absolute(rotated(at.rotation, (Float3){0, size.y})), all(size.x)));
    case SCENE_SHAPE_BOX: local = (Bounds){all(-1), all(1)}; break;
    case SCENE_SHAPE_HULL: local = ((const Hull *)form->data)->bounds; break;
    case SCENE_SHAPE_MESH: local = mesh_tree(form->data)->bounds; break;
    default: local = (Bounds){{0}, {(float)grid->width, (float)grid->height, (float)grid->depth}};
    }
    return bounds_placed(at, bounds_stretched(local, size));
}

Bounds form_piece_bounds(const Form *form, uint32_t piece) {
    if (form->kind == SCENE_SHAPE_VOXELS) return grid_cell_bounds(form, piece);
    const Float3 *corners = ((const CookedMesh *)form->data)->triangles[piece].corners;
    return bounds_stretched((Bounds){float3_min(float3_min(corners[0], corners[1]), corners[2]),
                                     float3_max(float3_max(corners[0], corners[1]), corners[2])},
                            form->size);
}

void form_each_piece(const Form *form, Bounds bounds, TreeVisitor *visit, void *context) {
    if (!form_has_pieces(form)) {
        visit(context, 0);
        return;
    }
    bounds = bounds_stretched(bounds, shrunk(all(1), form->size));
    if (form->kind == SCENE_SHAPE_MESH)
        tree_search(mesh_tree(form->data), bounds, visit, context);
    else
        grid_each_cell(form, bounds, visit, context);
}

static void begin(Convex *convex, uint32_t vertex_count, float radius, const HullLinks *links) {
    convex->vertex_count = vertex_count;
    convex->radius = radius;
    convex->links = links;
    convex->seams = 0;
}

void convex_make_box(Convex *convex, Float3 center, const Basis *basis, Float3 half) {
    begin(convex, 8, 0, &box_links);
    convex->vertices[0] = center;
    for (int axis = 0; axis < 3; axis++) {
        Float3 normal = basis->axes[axis], reach = times(normal, on_axis(half, axis));
        for (int i = 0; i < 1 << axis; i++) {
            convex->vertices[i + (1 << axis)] = plus(convex->vertices[i], reach);
            convex->vertices[i] = minus(convex->vertices[i], reach);
        }
        float middle = dot(normal, center);
        convex->planes[2 * axis] = (Plane){normal, on_axis(half, axis) + middle};
        convex->planes[2 * axis + 1] = (Plane){negated(normal), on_axis(half, axis) - middle};
    }
}

static void make_hull(Convex *convex, const Form *form, Float3 position, const Basis *basis) {
    const Hull *hull = form->data;
    Float3 scale = form->size;
    bool is_uniform = scale.x == scale.y && scale.x == scale.z;
    begin(convex, hull->vertex_count, 0, &hull->links);
    for (uint32_t i = 0; i < hull->vertex_count; i++)
        convex->vertices[i] =
            plus(position, basis_apply(basis, stretched(hull->vertices[i], scale)));
    for (uint32_t i = 0; i < hull->links.face_count; i++) {
        Float3 normal = hull->planes[i].normal;
        float factor = is_uniform ? scale.x : 1 / length(shrunk(normal, scale));
        normal = basis_apply(basis, is_uniform ? normal : times(shrunk(normal, scale), factor));
        convex->planes[i] =
            (Plane){normal, hull->planes[i].offset * factor + dot(normal, position)};
    }
}

static void make_triangle(Convex *convex, const Form *form, uint32_t piece, Placement at) {
    const MeshTriangle *triangle = &((const CookedMesh *)form->data)->triangles[piece];
    Float3 *corners = convex->vertices;
    begin(convex, 3, 0, &triangle_links);
    for (int i = 0; i < 3; i++)
        corners[i] = placed(at, stretched(triangle->corners[i], form->size));
    Float3 normal = unit(cross(minus(corners[1], corners[0]), minus(corners[2], corners[0])));
    convex->planes[0] = (Plane){normal, dot(normal, corners[0])};
    convex->planes[1] = (Plane){negated(normal), -convex->planes[0].offset};
    convex->seams = triangle->seams;
    if (squared(normal) == 0) convex->vertex_count = 0;
}

void convex_make(Convex *convex, const Form *form, uint32_t piece, Placement at) {
    Basis basis = basis_of(at.rotation);
    switch (form->kind) {
    case SCENE_SHAPE_BOX: convex_make_box(convex, at.position, &basis, form->size); break;
    case SCENE_SHAPE_HULL: make_hull(convex, form, at.position, &basis); break;
    case SCENE_SHAPE_MESH: make_triangle(convex, form, piece, at); break;
    case SCENE_SHAPE_VOXELS:
        convex_make_box(convex, placed(at, bounds_center(grid_cell_bounds(form, piece))), &basis,
                        times(form->size, 0.5f));
        convex->seams = grid_covered_faces(form, piece);
        if (!form->cells[piece]) convex->vertex_count = 0;
        break;
    default:
        begin(convex, form->kind == SCENE_SHAPE_CAPSULE ? 2 : 1, form->size.x, NULL);
        convex->vertices[0] = along(at.position, basis.axes[1], -form->size.y);
        convex->vertices[1] = along(at.position, basis.axes[1], form->size.y);
    }
}

// Sums the tetrahedra between its first vertex and each face.
static Bulk hull_bulk(const Form *form) {
    Convex hull;
    convex_make(&hull, form, 0, PLACEMENT_ORIGIN);
    const HullLinks *links = hull.links;
    Float3 apex = hull.vertices[0], moment = {0}, squares = {0}, products = {0};
    Bulk bulk = {.thickness = INFINITY};
    for (uint32_t face = 0; face < links->face_count; face++) {
        for (uint32_t i = links->starts[face] + 2u; i < links->starts[face + 1]; i++) {
            Float3 v[4] = {minus(hull.vertices[links->corners[links->starts[face]]], apex),
                           minus(hull.vertices[links->corners[i - 1]], apex),
                           minus(hull.vertices[links->corners[i]], apex)};
            v[3] = plus(plus(v[0], v[1]), v[2]);
            float volume = dot(v[0], cross(v[1], v[2])) / 6;
            bulk.volume += volume;
            moment = along(moment, v[3], volume / 4);
            for (Float3 *p = v; p < v + 4; p++) {
                squares = along(squares, stretched(*p, *p), volume / 20);
                products =
                    along(products, (Float3){p->x * p->y, p->x * p->z, p->y * p->z}, volume / 20);
            }
        }
    }
    Float3 c = times(moment, 1 / bulk.volume);
    Float3 s = minus(times(squares, 1 / bulk.volume), stretched(c, c));
    Float3 p = minus((Float3){c.x * c.y, c.x * c.z, c.y * c.z}, times(products, 1 / bulk.volume));
    bulk.inertia = (Inertia){s.y + s.z, s.x + s.z, s.x + s.y, p.x, p.y, p.z};
    bulk.center = plus(apex, c);
    for (uint32_t face = 0; face < links->face_count; face++)
        bulk.thickness = MIN(bulk.thickness, -plane_height(hull.planes[face], bulk.center));
    return bulk;
}

Bulk form_bulk(const Form *form) {
    if (form->kind == SCENE_SHAPE_HULL) return hull_bulk(form);
    Float3 size = form->size;
    if (form->kind == SCENE_SHAPE_BOX) {
        Float3 s = times(stretched(size, size), 1.0f / 3);
        return (Bulk){
            8 * size.x * size.y * size.z, {0}, {s.y + s.z, s.x + s.z, s.x + s.y}, least(size)};
    }
    // A cylinder between two halves of a ball.
    float r = size.x, h = size.y, area = 3.14159265f * r * r;
    float ball = area * r * 4 / 3, volume = ball + area * 2 * h, share = ball / volume;
    float upright = (0.4f * share + 0.5f * (1 - share)) * r * r;
    float across =
        share * (0.4f * r * r + h * h + 0.75f * h * r) + (1 - share) * (0.25f * r * r + h * h / 3);
    return (Bulk){volume, {0}, {across, upright, across}, r};
}
