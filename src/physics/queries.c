// Rays, sweeps and overlaps among the shapes of bodies, and their outlines.
#include "physics/state.h"

typedef struct Search {
    Physics *physics;
    PhysicsFilter filter;
    Sweep sweep;
    SweepJudge *judge;
    PhysicsHitVisitor *visit;
    void *context;
    PhysicsHit hit;
} Search;

static bool passes_filter(void *context, uint32_t shape, const Impact *impact) {
    (void)impact;
    const Search *self = context;
    const ShapeSettings *settings = &shape_at(self->physics, shape)->settings;
    return settings->layer & self->filter.mask && settings->body != self->filter.skipped &&
           (!settings->is_sensor || self->filter.sees_sensors);
}

static float keep_nearest(Search *self, uint32_t shape, Impact impact) {
    if (!self->hit.shape || impact.distance < self->hit.impact.distance ||
        (impact.distance == self->hit.impact.distance && shape < self->hit.shape))
        self->hit = (PhysicsHit){shape, impact};
    return self->hit.impact.distance;
}

static float try_ray(void *context, uint32_t shape, float limit) {
    Search *self = context;
    if (!passes_filter(self, shape, NULL)) return limit;
    Form form = form_of(self->physics, shape);
    Impact impact;
    return form_ray(&form, shape_at(self->physics, shape)->at, self->sweep.from.position,
                    self->sweep.direction, limit, &impact)
               ? keep_nearest(self, shape, impact)
               : limit;
}

static float try_sweep(void *context, uint32_t shape, float limit) {
    Search *self = context;
    if (!self->judge(self->context, shape, NULL)) return limit;
    Form form = form_of(self->physics, shape);
    Impact impact;
    self->sweep.distance = limit;
    return form_sweep(&form, shape_at(self->physics, shape)->at, &self->sweep, &impact) &&
                   self->judge(self->context, shape, &impact)
               ? keep_nearest(self, shape, impact)
               : limit;
}

static PhysicsHit search_along(Search *self, TreeSweep sweep, TreeSweepVisitor *visit) {
    for (int is_moving = 0; is_moving < 2; is_moving++)
        sweep.limit = tree_sweep(tree_of(self->physics, is_moving).nodes, sweep, visit, self);
    return self->hit;
}

PhysicsHit physics_ray(Physics *physics, Float3 origin, Float3 direction, float distance,
                       PhysicsFilter filter) {
    Search self = {physics, filter, {.from.position = origin, .direction = direction}};
    return search_along(&self, (TreeSweep){origin, direction, .limit = distance}, try_ray);
}

PhysicsHit sweep_shapes(Physics *physics, const Sweep *sweep, SweepJudge *judge, void *context) {
    Search self = {physics, .sweep = *sweep, judge, .context = context};
    Bounds bounds = bounds_grown(form_bounds(&sweep->form, sweep->from), sweep->skin);
    return search_along(
        &self,
        (TreeSweep){bounds_center(bounds), sweep->direction, bounds_reach(bounds), sweep->distance},
        try_sweep);
}

PhysicsHit physics_sweep(Physics *physics, const Sweep *sweep, PhysicsFilter filter) {
    return sweep_shapes(physics, sweep, passes_filter, &(Search){physics, filter});
}

static bool try_overlap(void *context, uint32_t shape) {
    Search *self = context;
    if (!passes_filter(self, shape, NULL)) return true;
    Form form = form_of(self->physics, shape);
    Impact impact;
    if (form_overlap(&form, shape_at(self->physics, shape)->at, &self->sweep.form, self->sweep.from,
                     0, &impact))
        self->visit(self->context, (PhysicsHit){shape, impact});
    return true;
}

void physics_overlap(Physics *physics, const Form *form, Placement at, PhysicsFilter filter,
                     PhysicsHitVisitor *visit, void *context) {
    Search self = {physics, filter, {*form, at}, .visit = visit, .context = context};
    for (int is_moving = 0; is_moving < 2; is_moving++)
        tree_search(tree_of(physics, is_moving).nodes, form_bounds(form, at), try_overlap, &self);
}

typedef struct Inking {
    PhysicsLineVisitor *visit;
    void *context;
    PhysicsInk ink;
} Inking;

static void ink_line(void *context, Float3 from, Float3 to) {
    const Inking *self = context;
    self->visit(self->context, from, to, self->ink);
}

void physics_outline(Physics *physics, PhysicsLineVisitor *visit, void *context) {
    for (uint32_t i = 1; i < ITEM_COUNT(physics, Shape, ARRAY_SHAPES); i++) {
        const Shape *shape = shape_at(physics, i);
        uint32_t body = shape->settings.body;
        if (!body) continue;
        Form form = form_of(physics, i);
        PhysicsInk ink = shape->settings.is_sensor             ? INK_SENSOR
                         : !is_dynamic(body_at(physics, body)) ? INK_FIXED
                         : physics_is_awake(physics, body)     ? INK_AWAKE
                                                               : INK_ASLEEP;
        form_outline(&form, shape->at, ink_line, &(Inking){visit, context, ink});
    }
    for (uint32_t i = 1; i < ITEM_COUNT(physics, Contact, ARRAY_CONTACTS); i++) {
        const Contact *contact = contact_at(physics, i);
        const Body *body = body_at(physics, contact->bodies[0]);
        for (int j = 0; j < contact->count && !contact->is_sensor; j++) {
            Float3 point =
                plus(body->center, rotated(body->rotation, contact->points[j].anchors[0]));
            visit(context, point, along(point, rotated(body->rotation, contact->normal), 0.15f),
                  INK_CONTACT);
        }
    }
    for (uint32_t i = 1; i < ITEM_COUNT(physics, Joint, ARRAY_JOINTS); i++) {
        const JointSettings *joint = &joint_at(physics, i)->settings;
        if (joint->bodies[0] == joint->bodies[1] || joint->kind == JOINT_RULE) continue;
        Float3 ends[2];
        for (int side = 0; side < 2; side++) {
            const Body *body = body_at(physics, joint->bodies[side]);
            ends[side] = placed(body->state.at, joint->frames[side].position);
            if (is_dynamic(body)) visit(context, body->center, ends[side], INK_JOINT);
        }
        visit(context, ends[0], ends[1], INK_JOINT);
    }
}
