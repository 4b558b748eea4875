// Continuous collision: a body that has just crossed a good part of its own thickness is taken back
// to the first thing in its way. Its contact there stops it in the next step.
#include "physics/state.h"

typedef struct Flight {
    Physics *physics;
    const Body *body;
    const ShapeSettings *shape;
    bool is_core, was_touching;
} Flight;

static bool is_in_the_way(void *context, uint32_t number, const Impact *impact) {
    Flight *self = context;
    const Shape *shape = shape_at(self->physics, number);
    const ShapeSettings *other = &shape->settings;
    bool is_sensor = other->is_sensor || self->shape->is_sensor;
    if (!impact)
        return (self->body->settings.is_bullet ||
                !(is_sensor || is_dynamic(body_at(self->physics, other->body)))) &&
               layers_meet(self->shape, other) && !(self->is_core && is_sensor) &&
               bodies_may_touch(self->physics, self->shape->body, other->body);
    if (other->is_one_way &&
        dot(impact->normal, rotated(shape->at.rotation, (Float3){0, 1})) < 0.7f)
        return false;
    self->was_touching |= impact->distance == 0;
    return impact->distance > 0 || self->is_core;
}

// A little smaller, so that what slides over a run of flat pieces does not stop at each.
static Form inset(Form form) {
    if (form.kind == SCENE_SHAPE_BOX)
        form.size = minus(form.size, all(MIN(2 * FORM_SLOP, least(form.size) / 2)));
    else if (form.kind != SCENE_SHAPE_HULL)
        form.size.x -= MIN(2 * FORM_SLOP, form.size.x / 2);
    return form;
}

// How far one shape can go. What it already touches stops only its core, so that it can slide.
static float clear_distance(Physics *physics, uint32_t number, Float3 travel, float distance) {
    const Shape *shape = shape_at(physics, number);
    Flight self = {physics, body_at(physics, shape->settings.body), &shape->settings};
    Sweep sweep = {inset(form_of(physics, number)),
                   {minus(shape->at.position, travel), shape->at.rotation},
                   unit(travel),
                   distance,
                   FORM_SLOP};
    PhysicsHit hit = sweep_shapes(physics, &sweep, is_in_the_way, &self);
    if (hit.shape) {
        // A sensor notices only what has come inside it.
        bool is_sensor =
            shape->settings.is_sensor || shape_at(physics, hit.shape)->settings.is_sensor;
        float closing = MAX(-dot(hit.impact.normal, sweep.direction), 0.05f);
        sweep.distance =
            MIN(hit.impact.distance + (is_sensor ? 2 * FORM_SLOP / closing : 0), distance);
    }
    if (!self.was_touching) return sweep.distance;
    Bulk bulk = form_bulk(&sweep.form);
    self.is_core = true;
    sweep.form = (Form){SCENE_SHAPE_SPHERE, {bulk.thickness / 4}};
    sweep.from.position = placed(sweep.from, bulk.center), sweep.skin = 0;
    hit = sweep_shapes(physics, &sweep, is_in_the_way, &self);
    return hit.shape ? hit.impact.distance : sweep.distance;
}

void fast_body_sweep(Physics *physics, uint32_t number, Float3 travel) {
    Body *body = body_at(physics, number);
    float whole = length(travel), distance = whole;
    EACH_SHAPE (shape, body) distance = clear_distance(physics, shape, travel, distance);
    if (distance >= whole) return;
    Placement at = body->state.at;
    body_place(body, (Placement){along(at.position, travel, distance / whole - 1), at.rotation});
    EACH_SHAPE (shape, body)
        if (shape_follow(physics, shape, all(0))) shape_announce(physics, shape);
}
