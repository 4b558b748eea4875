// Rays, sweeps and overlaps against one form.
#include "physics/collision/convex.h"

enum { MOST_ADVANCES = 24 };

typedef struct Ray {
    Float3 origin, way;
    float limit;
} Ray;

static bool ray_on_ball(Ray ray, Float3 center, float radius, Impact *impact) {
    Float3 from = minus(ray.origin, center);
    float closest = -dot(from, ray.way);
    float spare = radius * radius - squared(along(from, ray.way, closest));
    if (spare < 0 || closest < 0 || closest - sqrtf(spare) > ray.limit) return false;
    impact->distance = MAX(closest - sqrtf(spare), 0);
    impact->normal = along(from, ray.way, impact->distance);
    return true;
}

static bool ray_on_round(Ray ray, float radius, float half, Impact *impact) {
    Float3 core = {0, clamped(ray.origin.y, -half, half)};
    if (squared(minus(ray.origin, core)) < radius * radius) {
        *impact = (Impact){.normal = negated(ray.way)};
        return true;
    }
    // Seen from above it is a circle. Where the ray meets that tells which part it can hit.
    Float3 from = {ray.origin.x, 0, ray.origin.z}, way = {ray.way.x, 0, ray.way.z};
    float speed = length(way);
    if (half > 0 && squared(from) > radius * radius) {
        if (speed < 1e-9f || !ray_on_ball((Ray){from, times(way, 1 / speed), ray.limit * speed},
                                          all(0), radius, impact))
            return false;
        impact->distance /= speed;
        float height = ray.origin.y + ray.way.y * impact->distance;
        if (fabsf(height) <= half) return true;
        core.y = clamped(height, -half, half);
    }
    return ray_on_ball(ray, core, radius, impact);
}

static bool ray_on_planes(Ray ray, const Plane *planes, uint32_t count, Impact *impact) {
    *impact = (Impact){.normal = negated(ray.way)};
    for (const Plane *plane = planes; plane < planes + count; plane++) {
        float height = plane_height(*plane, ray.origin), speed = dot(plane->normal, ray.way);
        if (speed >= 0 && height > 0) return false;
        if (speed > 0) ray.limit = MIN(ray.limit, -height / speed);
        if (speed < 0 && height >= -speed * impact->distance)
            *impact = (Impact){.normal = plane->normal, .distance = -height / speed};
    }
    return impact->distance <= ray.limit;
}

static bool ray_on_box(Ray ray, Impact *impact) {
    static const Plane sides[] = {{{1}, 1},     {{-1}, 1},      {{0, 1}, 1},
                                  {{0, -1}, 1}, {{0, 0, 1}, 1}, {{0, 0, -1}, 1}};
    return ray_on_planes(ray, sides, COUNT_OF(sides), impact);
}

typedef struct MeshRay {
    const CookedMesh *mesh;
    Ray ray;
    Impact *impact;
    bool has_hit;
} MeshRay;

// The triangle is a hair larger than it is, so that no ray slips between two.
static float ray_on_triangle(void *context, uint32_t piece, float limit) {
    MeshRay *self = context;
    const Float3 *corners = self->mesh->triangles[piece].corners;
    Float3 first = minus(corners[1], corners[0]), second = minus(corners[2], corners[0]);
    Float3 normal = cross(first, second), from = minus(self->ray.origin, corners[0]);
    float speed = dot(normal, self->ray.way);
    if (speed == 0) return limit;
    Float3 turn = cross(self->ray.way, from);
    float u = dot(second, turn) / speed, v = -dot(first, turn) / speed;
    float distance = -dot(normal, from) / speed;
    if (!(u >= -1e-5f && v >= -1e-5f && u + v <= 1.00001f && distance >= 0 && distance <= limit))
        return limit;
    *self->impact = (Impact){.normal = speed < 0 ? normal : negated(normal), .distance = distance};
    self->has_hit = true;
    return distance;
}

// Of a form whose size is a scale, which the ray has been shrunk by.
static bool ray_on_unscaled(const Form *form, Ray ray, Impact *impact) {
    const Hull *hull = form->data;
    MeshRay search = {form->data, ray, impact};
    switch (form->kind) {
    case SCENE_SHAPE_BOX: return ray_on_box(ray, impact);
    case SCENE_SHAPE_HULL: return ray_on_planes(ray, hull->planes, hull->links.face_count, impact);
    case SCENE_SHAPE_VOXELS: return grid_ray(form, ray.origin, ray.way, ray.limit, impact);
    default:
        tree_sweep(mesh_tree(search.mesh), (TreeSweep){ray.origin, ray.way, .limit = ray.limit},
                   ray_on_triangle, &search);
        return search.has_hit;
    }
}

bool form_ray(const Form *form, Placement at, Float3 origin, Float3 direction, float distance,
              Impact *impact) {
    if (form->kind == SCENE_SHAPE_SPHERE) at.rotation = ROTATION_NONE;
    Ray ray = {unplaced(at, origin), unrotated(at.rotation, direction), distance};
    Impact hit;
    if (form->kind == SCENE_SHAPE_SPHERE || form->kind == SCENE_SHAPE_CAPSULE) {
        if (!ray_on_round(ray, form->size.x, form->size.y, &hit)) return false;
    } else {
        ray = (Ray){shrunk(ray.origin, form->size), shrunk(ray.way, form->size), distance};
        if (!ray_on_unscaled(form, ray, &hit)) return false;
        hit.normal = shrunk(hit.normal, form->size);
    }
    *impact = (Impact){along(origin, direction, hit.distance),
                       unit(rotated(at.rotation, hit.normal)), hit.distance};
    return true;
}

// In the space of the form that is being met.
typedef struct Approach {
    const Form *form;
    Convex mover;
    Float3 way;
    float skin, limit;
    Impact impact;
    bool has_hit;
} Approach;

// Each advance goes as far as the plane between the nearest points allows.
static bool sweep_piece(void *context, uint32_t piece) {
    Approach *self = context;
    Convex still;
    convex_make(&still, self->form, piece, PLACEMENT_ORIGIN);
    float travelled = 0, radii = still.radius + self->mover.radius;
    Float3 normal = negated(self->way);
    for (int advance = 0; still.vertex_count; advance++) {
        Nearest nearest = convex_nearest(&still, &self->mover, times(self->way, travelled));
        if (nearest.distance > 0) normal = nearest.normal;
        float gap = nearest.distance - radii - self->skin, closing = -dot(normal, self->way);
        if (closing < 1e-3f && (gap <= 1e-4f || closing <= 0)) break;
        if (gap <= 1e-4f || advance == MOST_ADVANCES) {
            // Of pieces met at once, the one that is faced most squarely is the real surface.
            bool is_better = !self->has_hit || travelled < self->impact.distance - 1e-4f ||
                             closing > -dot(self->impact.normal, self->way);
            if (is_better)
                self->impact =
                    (Impact){along(nearest.point, normal, still.radius), normal, travelled};
            self->has_hit = true;
            self->limit = MIN(self->limit, travelled + 1e-4f);
            break;
        }
        travelled += (gap - 0.5e-4f) / closing;
        if (travelled > self->limit) break;
    }
    return true;
}

bool form_sweep(const Form *form, Placement at, const Sweep *sweep, Impact *impact) {
    Placement from = placement_from(at, sweep->from);
    Approach self;
    self.form = form, self.way = unrotated(at.rotation, sweep->direction);
    self.skin = sweep->skin, self.limit = sweep->distance, self.has_hit = false;
    convex_make(&self.mover, &sweep->form, 0, from);
    Bounds start = bounds_grown(form_bounds(&sweep->form, from), sweep->skin + FORM_SLOP);
    // A long way is taken in stretches, so that few pieces are near each.
    float stretch = MAX(4 * length(bounds_reach(start)), sweep->distance / 256);
    for (int done = 0; (float)done * stretch <= self.limit; done++) {
        Float3 shift = times(self.way, (float)done * stretch);
        Bounds here = {plus(start.low, shift), plus(start.high, shift)};
        float ahead = MIN(stretch, self.limit - (float)done * stretch);
        form_each_piece(form, bounds_swept(here, times(self.way, ahead)), sweep_piece, &self);
        if (!form_has_pieces(form)) break;
    }
    if (self.has_hit)
        *impact = (Impact){placed(at, self.impact.point), rotated(at.rotation, self.impact.normal),
                           self.impact.distance};
    return self.has_hit;
}

typedef struct Overlap {
    const Form *a, *b;
    Placement b_at;
    float margin;
    Impact deepest;
} Overlap;

static bool overlap_piece(void *context, uint32_t piece) {
    Overlap *self = context;
    Manifold manifold;
    form_collide(self->a, piece, self->b, self->b_at, self->margin, &manifold);
    for (uint32_t i = 0; i < manifold.count; i++)
        if (-manifold.gaps[i] > self->deepest.distance)
            self->deepest = (Impact){along(manifold.points[i], manifold.normal, -manifold.gaps[i]),
                                     manifold.normal, -manifold.gaps[i]};
    return true;
}

bool form_overlap(const Form *a, Placement a_at, const Form *b, Placement b_at, float margin,
                  Impact *impact) {
    if (form_has_pieces(b)) {
        if (form_has_pieces(a) || !form_overlap(b, b_at, a, a_at, margin, impact)) return false;
        impact->point = along(impact->point, impact->normal, -impact->distance);
        impact->normal = negated(impact->normal);
        return true;
    }
    Overlap self = {a, b, placement_from(a_at, b_at), margin, {.distance = -margin}};
    form_each_piece(a, bounds_grown(form_bounds(b, self.b_at), MAX(margin, 0)), overlap_piece,
                    &self);
    if (self.deepest.distance <= -margin) return false;
    *impact = (Impact){placed(a_at, self.deepest.point),
                       rotated(a_at.rotation, self.deepest.normal), self.deepest.distance};
    return true;
}
