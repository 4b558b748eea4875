// The character controller: a shape that is swept and slid along what it meets, never simulated.
#include "physics/collision/convex.h"
#include "physics/state.h"

#define SKIN 0.01f // it stays this far from things, which is near enough to touch them

enum { MOST_SLIDES = 4 };

typedef struct Walk {
    Physics *physics;
    Walker *walker;
    ShapeSettings own;
    Form form;
    Placement at;
    uint32_t ignored; // a body
    bool is_grounded;
    float floor, dt; // the height of what it stands on
    Impact deepest;
    PhysicsHit pushed;
} Walk;

static bool is_obstacle(void *context, uint32_t number, const Impact *impact) {
    const Walk *self = context;
    const Shape *shape = shape_at(self->physics, number);
    const ShapeSettings *other = &shape->settings;
    if (!impact)
        return !other->is_sensor && other->body != self->own.body && other->body != self->ignored &&
               layers_meet(&self->own, other);
    if (!other->is_one_way) return true;
    if (dot(impact->normal, rotated(shape->at.rotation, (Float3){0, 1})) < 0.7f) return false;
    Form form = form_of(self->physics, number);
    return !form_overlap(&form, shape->at, &self->form, self->at, -SKIN, &(Impact){0});
}

// Goes as far as it can along a direction.
static PhysicsHit advance(Walk *self, Float3 direction, float distance) {
    Sweep sweep = {self->form, self->at, direction, distance, SKIN};
    PhysicsHit hit = sweep_shapes(self->physics, &sweep, is_obstacle, self);
    self->at.position =
        along(self->at.position, direction, hit.shape ? hit.impact.distance : distance);
    return hit;
}

static bool is_gentle(const Walk *self, Float3 normal) {
    return dot(normal, self->walker->up) >= self->walker->least_upness;
}

// Whether it could stand there. A round foot on an edge has a steep normal, so then the surface
// just past the edge decides, and its normal replaces the hit's.
static bool is_footing(const Walk *self, PhysicsHit *hit) {
    Float3 up = self->walker->up, normal = hit->impact.normal;
    if (!hit->shape || dot(normal, up) < 0.05f) return false;
    if (is_gentle(self, normal)) return true;
    float height = dot(hit->impact.point, up), step = self->walker->step_height;
    Float3 above =
        along(along(hit->impact.point, unit(flattened(normal, up)), -SKIN), up, 5 * SKIN);
    Convex own;
    convex_make(&own, &self->form, 0, self->at);
    float sole = dot(own.vertices[convex_furthest(&own, negated(up))], up) - own.radius;
    if (height - sole > step + SKIN || (self->is_grounded && height - self->floor > step + SKIN))
        return false;
    // The seam between two blocks of a wall is no edge: there, this starts inside the upper one.
    PhysicsHit surface = physics_ray(self->physics, above, negated(up), 8 * SKIN,
                                     (PhysicsFilter){self->own.mask, self->own.body});
    if (!surface.shape || surface.impact.distance == 0 || !is_gentle(self, surface.impact.normal))
        return false;
    hit->impact.normal = surface.impact.normal;
    return true;
}

static Float3 clipped(Float3 v, Float3 normal) {
    return dot(v, normal) < 0 ? flattened(v, normal) : v;
}

// Moves along the ground: up gentle slopes at the same pace, and along steep ones as along walls.
// Returns true if a wall was in the way.
static bool stride(Walk *self, Float3 motion, Float3 *velocity) {
    Float3 up = self->walker->up, intent = motion;
    bool is_blocked = false;
    for (int i = 0; i < MOST_SLIDES && squared(motion) > 1e-12f && dot(motion, intent) > 0; i++) {
        float distance = length(motion);
        PhysicsHit hit = advance(self, times(motion, 1 / distance), distance);
        if (!hit.shape) break;
        motion = flattened(times(motion, 1 - hit.impact.distance / distance), up);
        Float3 normal = hit.impact.normal;
        if (is_gentle(self, normal)) {
            motion = along(motion, up, -dot(motion, normal) / dot(up, normal));
            continue;
        }
        normal = unit(flattened(normal, up));
        motion = clipped(motion, normal);
        *velocity = clipped(*velocity, normal);
        if (!is_blocked) self->pushed = (PhysicsHit){hit.shape, {hit.impact.point, normal}};
        is_blocked = true;
    }
    return is_blocked;
}

// Tries the same stride from a step higher, and keeps it if that gets further and finds a footing.
static void stride_or_step(Walk *self, Float3 motion) {
    Walker *walker = self->walker;
    Walk high = *self;
    Float3 start = self->at.position, velocity = walker->velocity, way = unit(motion);
    if (!stride(self, motion, &walker->velocity) || !self->is_grounded || walker->step_height <= 0)
        return;
    advance(&high, walker->up, walker->step_height);
    float rise = dot(minus(high.at.position, start), walker->up);
    stride(&high, motion, &velocity);
    PhysicsHit landing = advance(&high, negated(walker->up), rise + SKIN);
    if (dot(minus(high.at.position, self->at.position), way) < 0.1f * length(motion) ||
        !is_footing(&high, &landing) ||
        dot(landing.impact.point, walker->up) - self->floor > walker->step_height + SKIN)
        return;
    *self = high;
    walker->velocity = velocity;
}

// Slides along whatever it meets, and returns the last of that. A fall stops at a footing.
static PhysicsHit slide(Walk *self, Float3 motion, bool *has_landed) {
    PhysicsHit last = {0};
    for (int i = 0; i < MOST_SLIDES && squared(motion) > 1e-14f; i++) {
        float distance = length(motion);
        PhysicsHit hit = advance(self, times(motion, 1 / distance), distance);
        if (!hit.shape) break;
        if (has_landed && (*has_landed = is_footing(self, &hit))) return hit;
        Float3 crease = unit(cross(last.impact.normal, hit.impact.normal));
        motion = clipped(times(motion, 1 - hit.impact.distance / distance), hit.impact.normal);
        if (dot(motion, last.impact.normal) < 0) motion = times(crease, dot(motion, crease));
        last = hit;
    }
    return last;
}

// Returns its footing, if it lands. Steep sides that hold it up between them are one too.
static PhysicsHit fly(Walk *self) {
    Walker *walker = self->walker;
    Float3 up = walker->up, from = self->at.position;
    float change = -walker->gravity * self->dt,
          rise = (dot(walker->velocity, up) + change / 2) * self->dt;
    bool has_landed = self->is_grounded = false;
    walker->velocity = limited(along(walker->velocity, up, change), PHYSICS_FASTEST);
    PhysicsHit hit = slide(self, times(up, rise), rise < 0 ? &has_landed : NULL);
    if (has_landed || !hit.shape) return hit;
    float share = dot(minus(self->at.position, from), up) / rise;
    if (rise < 0 && share < 0.1f) return (PhysicsHit){hit.shape, {hit.impact.point, up}};
    if (rise > 0 && dot(hit.impact.normal, up) < -0.5f)
        walker->velocity = flattened(walker->velocity, up);
    return (PhysicsHit){0};
}

static bool note_overlap(void *context, uint32_t number) {
    Walk *self = context;
    const Shape *shape = shape_at(self->physics, number);
    if (!is_obstacle(self, number, NULL) || shape->settings.is_one_way) return true;
    // What can be pushed gets out of its way instead, unless it is underfoot.
    Form form = form_of(self->physics, number);
    Impact impact;
    if (form_overlap(&form, shape->at, &self->form, self->at, SKIN / 2, &impact) &&
        impact.distance > self->deepest.distance &&
        (!is_dynamic(body_at(self->physics, shape->settings.body)) ||
         is_gentle(self, impact.normal)))
        self->deepest = impact;
    return true;
}

static void escape(Walk *self) {
    for (int i = 0; i < MOST_SLIDES; i++) {
        self->deepest.distance = -SKIN;
        for (int is_moving = 0; is_moving < 2; is_moving++)
            tree_search(tree_of(self->physics, is_moving).nodes,
                        bounds_grown(form_bounds(&self->form, self->at), SKIN), note_overlap, self);
        if (self->deepest.distance <= -SKIN) return;
        self->at.position =
            along(self->at.position, self->deepest.normal, self->deepest.distance + SKIN);
    }
}

static uint32_t body_of(const Walk *self, uint32_t shape) {
    return shape_at(self->physics, shape)->settings.body;
}

static void ride(Walk *self) {
    Walker *walker = self->walker;
    self->ignored = body_of(self, walker->ground);
    const Body *ground = body_at(self->physics, self->ignored);
    Float3 foothold = placed(ground->state.at, walker->foothold);
    Float3 carried = minus(foothold, walker->foothold_was);
    walker->drift = velocity_at(ground, foothold);
    self->floor = dot(foothold, walker->up);
    // Ground that jumps far away leaves it behind.
    if (squared(carried) < 1) slide(self, carried, NULL);
    self->ignored = 0;
}

// Brings what it walked into toward its own pace, as far as its strength allows.
static void push(const Walk *self, Float3 velocity) {
    uint32_t number = body_of(self, self->pushed.shape);
    const Body *body = body_at(self->physics, number);
    Float3 way = negated(self->pushed.impact.normal);
    float lacking = dot(minus(velocity, body->state.velocity), way);
    if (self->pushed.shape && lacking > 0)
        physics_apply_impulse(
            self->physics, number,
            (Wrench){times(way, MIN(lacking * body->mass, self->walker->strength * self->dt))});
}

static void stand(Walk *self, PhysicsHit footing) {
    Walker *walker = self->walker;
    uint32_t number = body_of(self, footing.shape);
    const Body *ground = body_at(self->physics, number);
    bool is_new = walker->ground != footing.shape;
    body_at(self->physics, self->own.body)->ground = number;
    walker->ground = footing.shape;
    walker->ground_normal = footing.impact.normal;
    if (!footing.shape) return;
    walker->velocity = flattened(walker->velocity, walker->up);
    walker->foothold = unplaced(ground->state.at, footing.impact.point);
    walker->foothold_was = placed(ground->state.at, walker->foothold);
    if (!is_dynamic(ground)) return;
    // Its weight on something much lighter would only fling that away.
    float mass = MIN(physics_mass(self->physics, self->own.body), 10 * ground->mass);
    Float3 weight = times(walker->up, -walker->gravity * mass);
    if (is_new || physics_is_awake(self->physics, number))
        physics_apply_force(
            self->physics, number,
            (Wrench){weight, cross(minus(footing.impact.point, ground->center), weight)});
}

void physics_walk(Physics *physics, Walker *walker, float dt) {
    const Shape *shape = shape_at(physics, walker->shape);
    Walk self = {physics,   walker,  shape->settings, form_of(physics, walker->shape),
                 shape->at, .dt = dt};
    Float3 up = walker->up, start = self.at.position;
    if (walker->ground) ride(&self);
    escape(&self);
    self.is_grounded = walker->ground && dot(walker->velocity, up) < 1e-3f;
    if (walker->ground && !self.is_grounded)
        walker->velocity = along(walker->velocity, up, MAX(dot(walker->drift, up), 0));

    Float3 pace =
        flattened(walker->ground ? walker->velocity : plus(walker->velocity, walker->drift), up);
    stride_or_step(&self, times(pace, dt));
    push(&self, pace);

    PhysicsHit footing = {0};
    if (self.is_grounded) { // it keeps to slopes and stairs on the way down
        Placement before = self.at;
        footing = advance(&self, negated(up), walker->step_height + length(pace) * dt + 2 * SKIN);
        if (!is_footing(&self, &footing)) self.at = before, footing.shape = 0;
    }
    stand(&self, footing.shape ? footing : fly(&self));

    const Body *body = body_at(physics, self.own.body);
    Placement at = body->state.at;
    Float3 moved = unlocked(minus(self.at.position, start), body->settings.locks);
    walker->velocity = unlocked(walker->velocity, body->settings.locks);
    if (squared(moved) > 1e-12f)
        physics_teleport(physics, self.own.body,
                         (Placement){plus(at.position, moved), at.rotation});
}
