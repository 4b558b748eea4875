// Builds a convex hull by adding the point furthest outside it until none is left or it is full,
// then merges the triangles that share a plane.
#include "physics/collision/convex.h"

typedef struct Facet {
    uint8_t corners[3], face;
    Vector3 normal;
    double offset;
} Facet;

typedef struct Builder {
    Vector3 vertices[HULL_MOST_VERTICES];
    Facet facets[HULL_MOST_FACES];
    uint32_t vertex_count, facet_count;
    ARRAY(Vector3) outside;
    double tolerance;
    uint8_t owners[HULL_MOST_VERTICES][HULL_MOST_VERTICES]; // the facet of each directed edge
} Builder;

static double height_over(const Facet *facet, Vector3 point) {
    return vector_dot(facet->normal, point) - facet->offset;
}

static Facet make_facet(const Builder *self, uint32_t a, uint32_t b, uint32_t c) {
    const Vector3 *v = self->vertices;
    Vector3 normal =
        vector_normalize(vector_cross(vector_subtract(v[b], v[a]), vector_subtract(v[c], v[a])));
    return (Facet){{(uint8_t)a, (uint8_t)b, (uint8_t)c}, 0, normal, vector_dot(normal, v[a])};
}

static void set_facets(Builder *self, const Facet *facets, uint32_t count) {
    self->facet_count = count;
    for (uint32_t i = 0; i < count; i++) {
        self->facets[i] = facets[i];
        for (int j = 0; j < 3; j++)
            self->owners[facets[i].corners[j]][facets[i].corners[(j + 1) % 3]] = (uint8_t)i;
    }
}

static uint32_t neighbour(const Builder *self, uint32_t facet, int edge) {
    const uint8_t *corners = self->facets[facet].corners;
    return self->owners[corners[(edge + 1) % 3]][corners[edge]];
}

// Each vertex is the point furthest from the point, line or plane of those before it.
static bool start(Builder *self) {
    Vector3 *v = self->vertices, axes[3], base = self->outside.items[0];
    for (int i = 0; i < 4; i++) {
        double most = -1;
        ARRAY_EACH (point, self->outside) {
            Vector3 away = vector_subtract(*point, base);
            for (int j = 1; j < i; j++)
                away = vector_subtract(away, vector_scale(axes[j], vector_dot(away, axes[j])));
            if (vector_length(away) <= most) continue;
            most = vector_length(away), v[i] = *point;
            if (i < 3) axes[i] = vector_normalize(away);
        }
        if (i == 0) base = v[0], self->tolerance = most * 1e-4;
        if (most <= self->tolerance) return false;
    }
    Facet first = make_facet(self, 0, 1, 2);
    uint32_t b = height_over(&first, v[3]) < 0 ? 1 : 2, c = 3 - b;
    self->vertex_count = 4;
    set_facets(self,
               (Facet[]){make_facet(self, 0, b, c), make_facet(self, b, 0, 3),
                         make_facet(self, c, b, 3), make_facet(self, 0, c, 3)},
               4);
    return true;
}

// Also drops the points that are now inside.
static bool take_furthest(Builder *self, Vector3 *furthest) {
    uint32_t kept = 0, best = 0;
    double most = 0;
    ARRAY_EACH (point, self->outside) {
        double height = 0;
        for (uint32_t i = 0; i < self->facet_count; i++)
            height = MAX(height, height_over(&self->facets[i], *point));
        if (height <= self->tolerance) continue;
        if (height > most) most = height, best = kept;
        self->outside.items[kept++] = *point;
    }
    if (!kept) return false;
    *furthest = self->outside.items[best];
    self->outside.items[best] = self->outside.items[self->outside.count = kept - 1];
    return true;
}

// Leaves the point out if rounding makes the rim of what it sees more than one loop.
static void add_vertex(Builder *self, Vector3 point) {
    Facet facets[4 * HULL_MOST_FACES];
    bool sees[HULL_MOST_FACES], is_on_rim[HULL_MOST_VERTICES] = {0};
    uint32_t count = 0, apex = self->vertex_count;
    self->vertices[apex] = point;
    for (uint32_t i = 0; i < self->facet_count; i++)
        sees[i] = height_over(&self->facets[i], point) > -0.01 * self->tolerance;
    for (uint32_t i = 0; i < self->facet_count; i++) {
        const uint8_t *corners = self->facets[i].corners;
        if (!sees[i]) facets[count++] = self->facets[i];
        for (int edge = 0; sees[i] && edge < 3; edge++) {
            if (sees[neighbour(self, i, edge)]) continue;
            if (is_on_rim[corners[edge]]) return;
            is_on_rim[corners[edge]] = true;
            facets[count++] = make_facet(self, corners[edge], corners[(edge + 1) % 3], apex);
        }
    }
    if (count < 4 || count > self->facet_count + 2) return;
    self->vertex_count++;
    set_facets(self, facets, count);
}

static void spread_face(Builder *self, uint32_t facet, const Facet *seed, uint8_t face) {
    Facet *own = &self->facets[facet];
    if (own->face || (own != seed && vector_dot(own->normal, seed->normal) < 0.99999)) return;
    own->face = face;
    for (int edge = 0; edge < 3; edge++)
        spread_face(self, neighbour(self, facet, edge), seed, face);
}

// Faces are numbered from 1 in the facets. `numbers` has each vertex's place in the hull, plus 1.
static void write_face(const Builder *self, const Facet *seed, uint8_t *numbers, Hull *hull) {
    HullLinks *links = &hull->links;
    uint8_t next[HULL_MOST_VERTICES] = {0}, first = 0, face = seed->face - 1;
    uint32_t sides = 0, end = links->starts[face];
    for (uint32_t i = 0; i < self->facet_count; i++) {
        for (int edge = 0; self->facets[i].face == seed->face && edge < 3; edge++) {
            uint8_t other = self->facets[neighbour(self, i, edge)].face - 1, ends[2];
            if (other == face) continue;
            for (int j = 0; j < 2; j++) {
                uint8_t vertex = self->facets[i].corners[(edge + j) % 3];
                if (!numbers[vertex]) numbers[vertex] = (uint8_t)++hull->vertex_count;
                ends[j] = numbers[vertex] - 1;
                hull->vertices[ends[j]] = float3_narrow(self->vertices[vertex]);
            }
            next[first = ends[0]] = ends[1];
            sides++;
            if (other > face)
                links->edges[links->edge_count++] = (HullEdge){ends[0], ends[1], {face, other}};
        }
    }
    for (uint8_t at = first; sides > 0; sides--, at = next[at]) links->corners[end++] = at;
    links->starts[face + 1] = (uint16_t)end;
    hull->planes[face] = (Plane){float3_narrow(seed->normal), (float)seed->offset};
}

static void write_hull(Builder *self, Hull *hull) {
    uint8_t seeds[HULL_MOST_FACES], numbers[HULL_MOST_VERTICES] = {0};
    memset(hull, 0, sizeof *hull);
    hull->tag = form_cooked_tag(SCENE_SHAPE_HULL);
    for (uint32_t i = 0; i < self->facet_count; i++) {
        if (self->facets[i].face) continue;
        seeds[hull->links.face_count++] = (uint8_t)i;
        spread_face(self, i, &self->facets[i], (uint8_t)hull->links.face_count);
    }
    for (uint32_t i = 0; i < hull->links.face_count; i++)
        write_face(self, &self->facets[seeds[i]], numbers, hull);
    hull->bounds = BOUNDS_EMPTY;
    for (uint32_t i = 0; i < hull->vertex_count; i++)
        hull->bounds = bounds_join(hull->bounds, (Bounds){hull->vertices[i], hull->vertices[i]});
}

const char *form_cook_hull(const Float3 *points, uint32_t count, Buffer *cooked) {
    Builder self = {0};
    for (uint32_t i = 0; i < count; i++) ARRAY_PUSH(self.outside, float3_widen(points[i]));
    bool is_solid = count >= 4 && start(&self);
    Vector3 point;
    while (is_solid && self.vertex_count < HULL_MOST_VERTICES && take_furthest(&self, &point))
        add_vertex(&self, point);
    ARRAY_FREE(self.outside);
    if (!is_solid) return "has no volume: a hull needs four points that are not in one plane";
    cooked->size = 0;
    write_hull(&self, (Hull *)buffer_extend(cooked, sizeof(Hull)));
    return NULL;
}
