// The nearest points of two convex pieces, by the method of Gilbert, Johnson and Keerthi. The
// simplex is in doubles, so that the normal is good even a hair away from a large face.
#include "physics/collision/convex.h"

enum { MOST_ROUNDS = 32 };

typedef struct Corner {
    Vector3 at; // B's vertex less A's
    uint32_t a, b;
    double weight;
} Corner;

typedef struct Simplex {
    Corner corners[4];
    int count;
} Simplex;

// These keep the corners that the point nearest the origin is a blend of, and return that point.

ALWAYS_INLINE Vector3 on_segment(Simplex *simplex, Corner p, Corner q) {
    Vector3 way = vector_subtract(q.at, p.at);
    double reach = -vector_dot(p.at, way), whole = vector_dot(way, way);
    if (reach <= 0 || reach >= whole) {
        simplex->count = 1;
        simplex->corners[0] = reach <= 0 ? p : q;
        simplex->corners[0].weight = 1;
        return simplex->corners[0].at;
    }
    q.weight = reach / whole, p.weight = 1 - q.weight;
    simplex->corners[0] = p, simplex->corners[1] = q, simplex->count = 2;
    return vector_add(p.at, vector_scale(way, q.weight));
}

// `r` is the newest corner, which the answer must use.
static Vector3 on_triangle(Simplex *simplex, Corner p, Corner q, Corner r) {
    Vector3 normal = vector_cross(vector_subtract(q.at, p.at), vector_subtract(r.at, p.at));
    p.weight = vector_dot(vector_cross(q.at, r.at), normal);
    q.weight = vector_dot(vector_cross(r.at, p.at), normal);
    r.weight = vector_dot(vector_cross(p.at, q.at), normal);
    if (p.weight > 0 && q.weight > 0 && r.weight > 0) {
        double inverse = 1 / (p.weight + q.weight + r.weight);
        p.weight *= inverse, q.weight *= inverse, r.weight *= inverse;
        simplex->corners[0] = p, simplex->corners[1] = q, simplex->corners[2] = r;
        simplex->count = 3;
        return vector_scale(normal, vector_dot(p.at, normal) * inverse);
    }
    if (p.weight > 0 && q.weight <= 0) return on_segment(simplex, p, r);
    if (q.weight > 0 && p.weight <= 0) return on_segment(simplex, q, r);
    Simplex other = {0};
    Vector3 first = on_segment(simplex, p, r), second = on_segment(&other, q, r);
    if (vector_dot(first, first) <= vector_dot(second, second)) return first;
    *simplex = other;
    return second;
}

static Vector3 on_tetrahedron(Simplex *simplex) {
    const Simplex whole = *simplex;
    const Corner *newest = &whole.corners[3];
    Vector3 best = {0};
    double nearest = INFINITY;
    for (int i = 0; i < 3; i++) {
        const Corner *p = &whole.corners[i], *q = &whole.corners[(i + 1) % 3];
        Vector3 normal =
            vector_cross(vector_subtract(p->at, newest->at), vector_subtract(q->at, newest->at));
        Vector3 inward = vector_subtract(whole.corners[(i + 2) % 3].at, newest->at);
        if (vector_dot(normal, inward) * vector_dot(normal, newest->at) < 0) continue;
        Simplex face = {0};
        Vector3 point = on_triangle(&face, *p, *q, *newest);
        if (vector_dot(point, point) >= nearest) continue;
        nearest = vector_dot(point, point), best = point, *simplex = face;
    }
    return best;
}

Nearest convex_nearest(const Convex *a, const Convex *b, Float3 shift) {
    Simplex simplex = {0};
    Vector3 gap = float3_widen(minus(plus(b->vertices[0], shift), a->vertices[0]));
    double square = INFINITY;
    for (int round = 0; round < MOST_ROUNDS && square > 1e-12; round++) {
        Float3 way = float3_narrow(gap);
        Corner next = {.a = convex_furthest(a, way), .b = convex_furthest(b, negated(way)), 1};
        next.at =
            vector_subtract(vector_add(float3_widen(b->vertices[next.b]), float3_widen(shift)),
                            float3_widen(a->vertices[next.a]));
        if (round > 0 && square - vector_dot(gap, next.at) <= 1e-6 * square) break;
        Simplex grown = simplex;
        Corner *c = grown.corners;
        c[grown.count++] = next;
        Vector3 nearer = grown.count == 1   ? next.at
                         : grown.count == 2 ? on_segment(&grown, c[0], c[1])
                         : grown.count == 3 ? on_triangle(&grown, c[0], c[1], c[2])
                                            : on_tetrahedron(&grown);
        if (!(vector_dot(nearer, nearer) < square)) break;
        gap = nearer, square = vector_dot(gap, gap);
        if (grown.count < 4) simplex = grown;
    }
    Nearest nearest = {0};
    for (const Corner *corner = simplex.corners; corner < simplex.corners + simplex.count; corner++)
        nearest.point = along(nearest.point, a->vertices[corner->a], (float)corner->weight);
    if (square <= 1e-12) return nearest;
    nearest.distance = (float)sqrt(square);
    nearest.normal = float3_narrow(vector_scale(gap, 1 / sqrt(square)));
    return nearest;
}
