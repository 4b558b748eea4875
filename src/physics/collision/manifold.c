// Where two convex pieces touch: the axis along which they are furthest apart, then one's face
// clipped to the other's.
#include "physics/collision/convex.h"

enum { MOST_CLIPPED = 2 * HULL_MOST_VERTICES };

// How much better an axis must be to be preferred to an earlier one, so that the choice is steady.
#define PREFERENCE (0.1f * FORM_SLOP)

typedef struct FaceAxis {
    float gap;
    uint32_t face;
} FaceAxis;

// The nearest approach of an edge of each.
typedef struct EdgeAxis {
    float gap;
    Float3 normal;
    Float3 from[2], way[2];
} EdgeAxis;

static void add_point(Manifold *manifold, Float3 point, float gap) {
    manifold->points[manifold->count] = point;
    manifold->gaps[manifold->count++] = gap;
}

static void set_point(Manifold *manifold, Float3 normal, Float3 point, float gap, float margin) {
    manifold->normal = normal;
    manifold->count = 0;
    if (gap <= margin) add_point(manifold, point, gap);
}

// Swaps the parts of A and B.
static void flip(Manifold *manifold) {
    for (uint32_t i = 0; i < manifold->count; i++)
        manifold->points[i] = along(manifold->points[i], manifold->normal, -manifold->gaps[i]);
    manifold->normal = negated(manifold->normal);
}

static float least_gap(const Manifold *manifold) {
    float gap = INFINITY;
    for (uint32_t i = 0; i < manifold->count; i++) gap = MIN(gap, manifold->gaps[i]);
    return gap;
}

// Keeps a deep corner, the point furthest from it, and the furthest on each side of those two.
static void keep_four(const Float3 *points, const float *gaps, uint32_t count, Manifold *manifold) {
    Float3 normal = manifold->normal, aside = cross(normal, (Float3){0.011f, 0.007f, 0.017f});
    uint32_t kept[4] = {0};
    float best[4] = {-INFINITY, 0, 0, 0};
    for (uint32_t i = 0; i < count; i++) {
        float score = dot(minus(points[i], points[0]), aside) - gaps[i];
        if (score > best[0]) best[0] = score, kept[0] = i;
    }
    for (uint32_t i = 0; i < count; i++) {
        float score = squared(minus(points[i], points[kept[0]]));
        if (score > best[1]) best[1] = score, kept[1] = i;
    }
    Float3 across = cross(normal, minus(points[kept[1]], points[kept[0]]));
    best[2] = best[3] = 0.01f * best[1];
    float narrow = best[2];
    for (uint32_t i = 0; i < count; i++) {
        float score = dot(minus(points[i], points[kept[0]]), across);
        if (score > best[2]) best[2] = score, kept[2] = i;
        if (-score > best[3]) best[3] = -score, kept[3] = i;
    }
    for (int i = 0; i < 4; i++)
        if (i < 2 || best[i] > narrow) add_point(manifold, points[kept[i]], gaps[kept[i]]);
}

static uint32_t face_toward(const Convex *convex, Float3 direction) {
    uint32_t best = 0;
    float most = -INFINITY;
    for (uint32_t face = 0; face < convex->links->face_count; face++) {
        float alignment = dot(convex->planes[face].normal, direction);
        best = alignment > most ? face : best;
        most = MAX(alignment, most);
    }
    return best;
}

// Keeps what is behind a plane, of a point, a segment or a polygon.
static uint32_t clip(const Float3 *from, uint32_t count, Float3 corner, Float3 outward,
                     Float3 *to) {
    uint32_t kept = 0;
    Float3 last = from[count - 1];
    float last_height = dot(minus(last, corner), outward);
    for (uint32_t i = 0; i < count && kept + 2 <= MOST_CLIPPED; i++) {
        float height = dot(minus(from[i], corner), outward);
        if ((height <= 0) != (last_height <= 0) && (count > 2 || i > 0))
            to[kept++] = along(last, minus(from[i], last), last_height / (last_height - height));
        if (height <= 0) to[kept++] = from[i];
        last = from[i], last_height = height;
    }
    return kept;
}

// The manifold of B against one face of A.
static void meet_face(const Convex *a, uint32_t face, const Convex *b, float margin,
                      Manifold *manifold) {
    Float3 buffers[2][MOST_CLIPPED], *points = buffers[0], *spare = buffers[1];
    Plane plane = a->planes[face];
    uint32_t count = 0;
    if (b->links) {
        const uint16_t *start = b->links->starts + face_toward(b, negated(plane.normal));
        for (uint32_t i = start[0]; i < start[1]; i++)
            points[count++] = b->vertices[b->links->corners[i]];
    } else {
        for (; count < b->vertex_count; count++) points[count] = b->vertices[count];
    }
    const uint16_t *start = a->links->starts + face;
    Float3 last = a->vertices[a->links->corners[start[1] - 1]];
    for (uint32_t i = start[0]; i < start[1] && count; i++) {
        Float3 corner = a->vertices[a->links->corners[i]], *clipped = spare;
        count = clip(points, count, corner, cross(minus(corner, last), plane.normal), clipped);
        spare = points, points = clipped, last = corner;
    }
    float gaps[MOST_CLIPPED];
    uint32_t near = 0;
    for (uint32_t i = 0; i < count; i++) {
        gaps[near] = plane_height(plane, points[i]) - b->radius;
        points[near] = along(points[i], plane.normal, -b->radius);
        near += gaps[near] <= margin;
    }
    manifold->normal = plane.normal;
    manifold->count = 0;
    if (near > MANIFOLD_MOST_POINTS)
        keep_four(points, gaps, near, manifold);
    else
        for (uint32_t i = 0; i < near; i++) add_point(manifold, points[i], gaps[i]);
}

// Stops early at a gap over the margin. `skipped` has a bit for each of the first faces to ignore.
static FaceAxis best_face(const Convex *a, const Convex *b, float margin, uint32_t skipped) {
    FaceAxis best = {-INFINITY};
    for (uint32_t face = 0; face < a->links->face_count && best.gap <= margin;
         face++, skipped >>= 1) {
        if (skipped & 1) continue;
        float gap = INFINITY;
        for (uint32_t i = 0; i < b->vertex_count; i++) {
            float height = plane_height(a->planes[face], b->vertices[i]);
            gap = MIN(gap, height);
        }
        if (gap - b->radius > best.gap) best = (FaceAxis){gap - b->radius, face};
    }
    return best;
}

// Tries one edge of A with each of B, which has volume. Two edges make an axis only if it lies
// between the normals of the faces of each. `beyond` points off each of A's two faces.
static void try_edge(Float3 from, Float3 way, const Float3 beyond[2], const Convex *b,
                     EdgeAxis *best) {
    float slopes[HULL_MOST_FACES], parallel = 1e-4f * length(way);
    for (uint32_t i = 0; i < b->links->face_count; i++) slopes[i] = dot(b->planes[i].normal, way);
    for (const HullEdge *edge = b->links->edges; edge < b->links->edges + b->links->edge_count;
         edge++) {
        float p = slopes[edge->faces[0]], q = slopes[edge->faces[1]];
        if (p * q >= 0 || fabsf(p - q) < parallel) continue;
        Float3 axis = along(times(b->planes[edge->faces[0]].normal, -fabsf(q)),
                            b->planes[edge->faces[1]].normal, -fabsf(p));
        if (dot(axis, beyond[0]) < 0 || dot(axis, beyond[1]) < 0) continue;
        axis = unit(axis);
        Float3 other = b->vertices[edge->from];
        float gap = dot(minus(other, from), axis);
        if (gap > best->gap)
            *best =
                (EdgeAxis){gap, axis, {from, other}, {way, minus(b->vertices[edge->to], other)}};
    }
}

static EdgeAxis best_edges(const Convex *a, const Convex *b, float margin) {
    EdgeAxis best = {-INFINITY};
    for (const HullEdge *edge = a->links->edges;
         edge < a->links->edges + a->links->edge_count && best.gap <= margin; edge++) {
        Float3 from = a->vertices[edge->from], way = minus(a->vertices[edge->to], from);
        Float3 beyond[2] = {cross(way, a->planes[edge->faces[0]].normal),
                            cross(a->planes[edge->faces[1]].normal, way)};
        try_edge(from, way, beyond, b, &best);
    }
    return best;
}

// The nearest points of two segments, either of which may be a point.
static void nearest_on_segments(const Float3 from[2], const Float3 way[2], Float3 nearest[2]) {
    Float3 apart = minus(from[0], from[1]);
    float aa = squared(way[0]), bb = squared(way[1]), ab = dot(way[0], way[1]);
    float a = dot(way[0], apart), b = dot(way[1], apart), determinant = aa * bb - ab * ab;
    float s = determinant > 1e-6f * aa * bb ? clamped((ab * b - a * bb) / determinant, 0, 1) : 0;
    float t = bb > 0 ? clamped((ab * s + b) / bb, 0, 1) : 0;
    s = aa > 0 ? clamped((ab * t - a) / aa, 0, 1) : 0;
    nearest[0] = along(from[0], way[0], s);
    nearest[1] = along(from[1], way[1], t);
}

static void meet_edges(const EdgeAxis *edges, float margin, Manifold *manifold) {
    Float3 nearest[2];
    nearest_on_segments(edges->from, edges->way, nearest);
    set_point(manifold, edges->normal, nearest[1], edges->gap, margin);
}

// A face gives more points, so edges are used only when they are clearly better.
static void meet_on_best(const Convex *a, const Convex *b, FaceAxis of_a, FaceAxis of_b,
                         const EdgeAxis *edges, float margin, Manifold *manifold) {
    bool is_b = of_b.gap > of_a.gap + PREFERENCE;
    Float3 normal = is_b ? negated(b->planes[of_b.face].normal) : a->planes[of_a.face].normal;
    float lead = edges->gap - MAX(of_a.gap, of_b.gap);
    if (lead <= PREFERENCE || dot(edges->normal, normal) > 0.995f) {
        meet_face(is_b ? b : a, is_b ? of_b.face : of_a.face, is_b ? a : b, margin, manifold);
        if (is_b) flip(manifold);
        if (lead <= PREFERENCE || fabsf(least_gap(manifold) - edges->gap) < FORM_SLOP) return;
    }
    meet_edges(edges, margin, manifold);
}

static void meet_polytopes(const Convex *a, const Convex *b, float margin, Manifold *manifold) {
    FaceAxis of_a = best_face(a, b, margin, 0);
    if (of_a.gap > margin) return;
    FaceAxis of_b = best_face(b, a, margin, 0);
    if (of_b.gap > margin) return;
    EdgeAxis edges = best_edges(a, b, margin);
    if (edges.gap <= margin) meet_on_best(a, b, of_a, of_b, &edges, margin, manifold);
}

static FaceAxis box_face(Float3 gaps, Float3 toward) {
    int axis = greatest_axis(gaps);
    return (FaceAxis){greatest(gaps), 2u * (uint32_t)axis + (on_axis(toward, axis) < 0)};
}

static const Basis unturned = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

// The edge of a box along an axis that is furthest in a direction, both in its own space.
static Float3 box_edge_start(Float3 half, int axis, Float3 direction) {
    return (Float3){axis != 0 && direction.x > 0 ? half.x : -half.x,
                    axis != 1 && direction.y > 0 ? half.y : -half.y,
                    axis != 2 && direction.z > 0 ? half.z : -half.z};
}

static EdgeAxis box_edges(Float3 a, Float3 b, Float3 center, const Basis *basis) {
    EdgeAxis best = {-INFINITY};
    int best_i = 0, best_j = 0;
    for (int j = 0; j < 3; j++) {
        Float3 way = basis->axes[j], u = basis->axes[(j + 1) % 3], v = basis->axes[(j + 2) % 3];
        Float3 reach_b = along(times(absolute(v), on_axis(b, (j + 1) % 3)), absolute(u),
                               on_axis(b, (j + 2) % 3));
        Float3 w = absolute(way);
        Float3 reach_a = {a.y * w.z + a.z * w.y, a.x * w.z + a.z * w.x, a.x * w.y + a.y * w.x};
        Float3 gaps = minus(absolute(cross(way, center)), plus(reach_a, reach_b));
        Float3 squares = minus(all(1), stretched(way, way));
        for (int i = 0; i < 3; i++) {
            if (on_axis(squares, i) < 1e-3f) continue;
            float gap = on_axis(gaps, i) / sqrtf(on_axis(squares, i));
            if (gap > best.gap) best.gap = gap, best_i = i, best_j = j;
        }
    }
    Float3 normal = unit(cross(axis_vector(best_i, 1), basis->axes[best_j]));
    best.normal = dot(normal, center) < 0 ? negated(normal) : normal;
    best.from[0] = box_edge_start(a, best_i, best.normal);
    best.from[1] = plus(
        center,
        basis_apply(basis, box_edge_start(b, best_j, negated(basis_undo(basis, best.normal)))));
    best.way[0] = axis_vector(best_i, 2 * on_axis(a, best_i));
    best.way[1] = times(basis->axes[best_j], 2 * on_axis(b, best_j));
    return best;
}

// The same as meet_polytopes, with the fifteen axes worked out directly.
static void meet_boxes(Float3 half_a, Float3 half_b, Placement at, float margin,
                       Manifold *manifold) {
    Basis basis = basis_of(at.rotation), spread;
    for (int i = 0; i < 3; i++) spread.axes[i] = absolute(basis.axes[i]);
    Float3 back = negated(basis_undo(&basis, at.position));
    FaceAxis of_a = box_face(
        minus(absolute(at.position), plus(half_a, basis_apply(&spread, half_b))), at.position);
    FaceAxis of_b =
        box_face(minus(absolute(back), plus(half_b, basis_undo(&spread, half_a))), back);
    if (of_a.gap > margin || of_b.gap > margin) return;
    EdgeAxis edges = box_edges(half_a, half_b, at.position, &basis);
    if (edges.gap > margin) return;
    Convex a, b;
    convex_make_box(&a, all(0), &unturned, half_a);
    convex_make_box(&b, at.position, &basis, half_b);
    meet_on_best(&a, &b, of_a, of_b, &edges, margin, manifold);
}

static void meet_box_and_sphere(Float3 half, Float3 center, float radius, float margin,
                                Manifold *manifold) {
    Float3 away = minus(center, float3_min(float3_max(center, negated(half)), half));
    float distance = length(away);
    if (distance - radius > margin) return;
    if (distance > 1e-6f) {
        away = times(away, 1 / distance);
    } else {
        FaceAxis face = box_face(minus(absolute(center), half), center);
        away = axis_vector((int)face.face / 2, face.face % 2 ? -1 : 1), distance = face.gap;
    }
    set_point(manifold, away, along(center, away, -radius), distance - radius, margin);
}

// A capsule whose very core is inside a polytope.
static void meet_sunken(const Convex *a, const Convex *b, float margin, Manifold *manifold) {
    FaceAxis face = best_face(a, b, INFINITY, 0);
    EdgeAxis edges = {-INFINITY};
    if (b->vertex_count == 2 && a->links->face_count > 2)
        try_edge(b->vertices[0], minus(b->vertices[1], b->vertices[0]), (Float3[2]){{0}}, a,
                 &edges);
    edges.gap -= b->radius;
    if (edges.gap > face.gap + PREFERENCE) {
        meet_edges(&edges, margin, manifold);
        flip(manifold);
        return;
    }
    Float3 normal = a->planes[face.face].normal;
    meet_face(a, face.face, b, margin, manifold);
    if (!manifold->count)
        set_point(manifold, normal,
                  along(b->vertices[convex_furthest(b, negated(normal))], normal, -b->radius),
                  face.gap, margin);
}

static void meet_polytope_and_round(const Convex *a, const Convex *b, float margin,
                                    Manifold *manifold) {
    Nearest nearest = convex_nearest(a, b, all(0));
    float gap = nearest.distance - b->radius;
    if (gap > margin) return;
    if (nearest.distance < 1e-4f) {
        meet_sunken(a, b, margin, manifold);
        return;
    }
    uint32_t face = face_toward(a, nearest.normal);
    if (b->vertex_count == 2 && dot(a->planes[face].normal, nearest.normal) > 0.998f) {
        meet_face(a, face, b, margin, manifold);
        if (manifold->count == 2 && least_gap(manifold) < gap + FORM_SLOP) return;
    }
    set_point(manifold, nearest.normal, along(nearest.point, nearest.normal, gap), gap, margin);
}

// A lies along Y. Capsules that lie side by side get a point at each end of what they share.
static void meet_rounds(Float3 a, Float3 b, Placement at, float margin, Manifold *manifold) {
    Float3 nearest[2] = {{0}, at.position}, half = {0};
    if (b.y > 0) half = rotated(at.rotation, (Float3){0, b.y});
    Float3 from[2] = {{0, -a.y}, minus(at.position, half)}, way[2] = {{0, 2 * a.y}, times(half, 2)};
    if (a.y > 0 || b.y > 0) nearest_on_segments(from, way, nearest);
    Float3 apart = minus(nearest[1], nearest[0]);
    float distance = length(apart), radii = a.x + b.x;
    if (distance - radii > margin) return;
    Float3 normal = distance > 1e-6f ? times(apart, 1 / distance) : unit(cross(way[0], way[1]));
    if (squared(normal) == 0) normal = a.y > 0 ? (Float3){1} : perpendicular(unit(half));
    if (squared(normal) == 0) normal = (Float3){0, 1};
    set_point(manifold, normal, along(nearest[1], normal, -b.x), distance - radii, margin);
    if (a.y == 0 || fabsf(half.y) <= 0.995f * b.y || fabsf(normal.y) > 0.1f) return;
    float ends[2] = {MAX(at.position.y - fabsf(half.y), -a.y),
                     MIN(at.position.y + fabsf(half.y), a.y)};
    if (ends[1] - ends[0] < FORM_MARGIN) return;
    Manifold pair = {normal};
    for (int i = 0; i < 2; i++) {
        Float3 core = along(at.position, half, (ends[i] - at.position.y) / half.y);
        add_point(&pair, along(core, normal, -b.x),
                  dot(minus(core, (Float3){0, ends[i]}), normal) - radii);
    }
    if (MAX(pair.gaps[0], pair.gaps[1]) <= margin) *manifold = pair;
}

// Whether the manifold is against an edge of a triangle that only joins it to the next.
static bool is_on_seam(const Convex *triangle, uint32_t side, const Manifold *manifold) {
    if (dot(manifold->normal, triangle->planes[side].normal) > 0.9995f) return false;
    for (uint32_t edge = 0; edge < 3; edge++) {
        if (triangle->seams >> (3 * side + edge) & 1) continue;
        Float3 from = triangle->vertices[edge];
        Float3 outward = unit(
            cross(minus(triangle->vertices[(edge + 1) % 3], from), triangle->planes[0].normal));
        for (uint32_t i = 0; i < manifold->count && dot(outward, manifold->normal) > 0.01f; i++) {
            Float3 point = along(manifold->points[i], manifold->normal, -manifold->gaps[i]);
            if (dot(minus(point, from), outward) > -FORM_SLOP) return false;
        }
    }
    return true;
}

// What slides over a flat run of pieces must meet only their faces.
static void smooth_seams(const Convex *a, const Convex *b, Float3 center, float margin,
                         Manifold *manifold) {
    if (a->vertex_count == 3) {
        uint32_t side = plane_height(a->planes[0], center) < 0;
        if (is_on_seam(a, side, manifold)) meet_face(a, side, b, margin, manifold);
        return;
    }
    bool is_covered = false;
    for (uint32_t face = 0; face < 6; face++)
        is_covered |= a->seams >> face & 1 && dot(a->planes[face].normal, manifold->normal) > 0.02f;
    if (!is_covered) return;
    // A cell with no open face leads upward, so that what is buried comes out.
    uint32_t skipped = a->seams == 63 ? ~4u : a->seams;
    meet_face(a, best_face(a, b, INFINITY, skipped).face, b, margin, manifold);
}

static bool is_round(const Form *form) {
    return form->kind == SCENE_SHAPE_SPHERE || form->kind == SCENE_SHAPE_CAPSULE;
}

void form_collide(const Form *a, uint32_t piece, const Form *b, Placement b_at, float margin,
                  Manifold *manifold) {
    manifold->count = 0;
    if (is_round(a) && is_round(b)) {
        meet_rounds(a->size, b->size, b_at, margin, manifold);
    } else if (is_round(a)) {
        form_collide(b, 0, a, placement_from(b_at, PLACEMENT_ORIGIN), margin, manifold);
        if (!manifold->count) return;
        flip(manifold);
        manifold->normal = rotated(b_at.rotation, manifold->normal);
        for (uint32_t i = 0; i < manifold->count; i++)
            manifold->points[i] = placed(b_at, manifold->points[i]);
    } else if (a->kind == SCENE_SHAPE_BOX && b->kind == SCENE_SHAPE_BOX) {
        meet_boxes(a->size, b->size, b_at, margin, manifold);
    } else if (a->kind == SCENE_SHAPE_BOX && b->kind == SCENE_SHAPE_SPHERE) {
        meet_box_and_sphere(a->size, b_at.position, b->size.x, margin, manifold);
    } else {
        Convex first, second;
        convex_make(&first, a, piece, PLACEMENT_ORIGIN);
        if (!first.vertex_count) return;
        convex_make(&second, b, 0, b_at);
        if (second.links)
            meet_polytopes(&first, &second, margin, manifold);
        else if (best_face(&first, &second, margin, 0).gap <= margin)
            meet_polytope_and_round(&first, &second, margin, manifold);
        if (manifold->count && first.seams)
            smooth_seams(&first, &second, bounds_center(form_bounds(b, b_at)), margin, manifold);
    }
}
