// The shapes of bodies, and their places in the two trees. What has never moved is in a tree of its
// own, within which there are no pairs.
#include "physics/state.h"

#define ROOM_TO_MOVE 0.05f

static Tree tree_holding(Physics *physics, uint32_t shape) {
    return tree_of(physics,
                   body_at(physics, shape_at(physics, shape)->settings.body)->is_in_moving_tree);
}

bool shape_follow(Physics *physics, uint32_t number, Float3 ahead) {
    Shape *shape = shape_at(physics, number);
    const Body *body = body_at(physics, shape->settings.body);
    Form form = form_of(physics, number);
    shape->at = placement_within(body->state.at, shape->settings.at);
    Bounds tight = bounds_grown(form_bounds(&form, shape->at), FORM_MARGIN / 2);
    Bounds loose = bounds_swept(bounds_grown(tight, body->is_in_moving_tree * ROOM_TO_MOVE), ahead);
    // Bounds that were stretched for a speed that is gone are drawn in again. Pieces can come near
    // something new without their whole leaving its bounds.
    Bounds loosest = bounds_grown(loose, 4 * ROOM_TO_MOVE + greatest(absolute(ahead)));
    if (bounds_hold(&shape->bounds, &tight) && bounds_hold(&loosest, &shape->bounds) &&
        !form_has_pieces(&form))
        return false;
    shape->bounds = loose;
    return true;
}

void shape_announce(Physics *physics, uint32_t shape) {
    tree_move(tree_holding(physics, shape), shape, shape_at(physics, shape)->bounds);
}

void shapes_reconsider(Physics *physics, uint32_t body) {
    pairs_remove_all(physics, body, 0);
    EACH_SHAPE (shape, body_at(physics, body)) shape_announce(physics, shape);
}

static bool make_still_room(Physics *physics) {
    size_t nodes = tree_room(header_of(physics)->trees[false].count + 1);
    return storage_lengthen(physics, ARRAY_STILL_TREE, nodes * sizeof(TreeNode));
}

void shapes_set_moving(Physics *physics, uint32_t number) {
    Body *body = body_at(physics, number);
    if (body->is_in_moving_tree) return;
    body->is_in_moving_tree = true;
    EACH_SHAPE (shape, body) {
        // Every shape has had room made for it in the moving tree.
        tree_remove(tree_of(physics, false), shape);
        tree_add(tree_of(physics, true), shape, shape_at(physics, shape)->bounds);
    }
}

static void reshape(Physics *physics, uint32_t body) {
    body_at(physics, body)->is_unweighed = true;
    if (is_dynamic(body_at(physics, body))) body_disturb(physics, body);
}

uint32_t physics_add_shape(Physics *physics, int64_t owner, const ShapeSettings *settings,
                           SceneSolidRef solid) {
    uint32_t most = ITEM_COUNT(physics, Shape, ARRAY_SHAPES);
    physics->is_full |= most >= TREE_MOST_ITEMS;
    if (physics->is_full || !make_still_room(physics) ||
        !storage_lengthen(physics, ARRAY_MOVING_TREE, tree_room(most) * sizeof(TreeNode)) ||
        !storage_lengthen(physics, ARRAY_LEAVES, ((size_t)most + 1) * 4) ||
        !storage_hold_solid(physics, most, 0))
        return 0;
    uint32_t number = pool_take(physics, ARRAY_SHAPES, sizeof(Shape));
    if (!number) return 0;
    Body *body = body_at(physics, settings->body);
    *shape_at(physics, number) = (Shape){body->first_shape, *settings, .owner = owner};
    body->first_shape = number;
    storage_hold_solid(physics, number, solid);
    shape_follow(physics, number, all(0));
    tree_add(tree_holding(physics, number), number, shape_at(physics, number)->bounds);
    reshape(physics, settings->body);
    return number;
}

void physics_remove_shape(Physics *physics, uint32_t number) {
    const Shape *shape = shape_at(physics, number);
    uint32_t body = shape->settings.body, *link = &body_at(physics, body)->first_shape;
    pairs_remove_all(physics, body, number);
    reshape(physics, body);
    tree_remove(tree_holding(physics, number), number);
    while (*link != number) link = &shape_at(physics, *link)->next;
    *link = shape->next;
    storage_hold_solid(physics, number, 0);
    pool_give(physics, ARRAY_SHAPES, sizeof(Shape), number);
}

void physics_set_shape(Physics *physics, uint32_t number, const ShapeSettings *settings,
                       SceneSolidRef solid) {
    ShapeSettings *own = &shape_at(physics, number)->settings;
    bool is_other_solid = solid != *solid_at(physics, number);
    if (LIKELY(memcmp(own, settings, sizeof *own) == 0 && !is_other_solid)) return;
    if (is_other_solid || settings->kind != own->kind || settings->is_sensor != own->is_sensor ||
        settings->layer != own->layer || settings->mask != own->mask)
        pairs_remove_all(physics, own->body, number);
    if (memcmp(&settings->at, &own->at, sizeof own->at) != 0) shapes_set_moving(physics, own->body);
    *own = *settings;
    storage_hold_solid(physics, number, solid);
    body_at(physics, own->body)->is_unweighed = true;
    body_disturb(physics, own->body);
    shape_follow(physics, number, all(0));
    shape_announce(physics, number);
}

const ShapeSettings *physics_shape_settings(const Physics *physics, uint32_t shape) {
    return &shape_at(physics, shape)->settings;
}

int64_t physics_shape_owner(const Physics *physics, uint32_t shape) {
    return shape_at(physics, shape)->owner;
}
