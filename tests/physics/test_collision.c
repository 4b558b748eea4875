// Collision detection against brute force and against itself.
#include "harness.h"
#include "physics/collision/convex.h"
#include "yard.h"

enum { ITEMS = 300 };

typedef struct Model {
    Bounds bounds[ITEMS];
    int tree[ITEMS]; // 1 for the moving one, 2 for the still one, or 0
    bool has_moved[ITEMS];
    uint8_t pairs[ITEMS][ITEMS], found[ITEMS];
} Model;

static void note_pair(void *context, uint32_t a, uint32_t b) {
    ((Model *)context)->pairs[MIN(a, b)][MAX(a, b)]++;
}
static bool note_item(void *context, uint32_t item) { return ++((Model *)context)->found[item]; }

TEST(the_broad_phase_equals_brute_force) {
    Yard yard = yard_open(1, 0);
    Model *model = memory_allocate(sizeof *model);
    TreeNode nodes[2][2 * ITEMS + 2] = {0};
    TreeHeader headers[2] = {0};
    uint32_t leaves[ITEMS], total = 0;
    TreeNodes scratch = {0};
    Tree trees[] = {
        {0}, {&headers[0], nodes[0], leaves, &scratch}, {&headers[1], nodes[1], leaves, &scratch}};
    for (int round = 0; round < 120; round++) {
        for (int change = round % 7 ? 12 : 400; change > 0; change--) {
            uint32_t item = (uint32_t)yard_random(&yard, 0, ITEMS);
            Float3 center = round < 8 ? (Float3){(float)change * 0.1f} : yard_point(&yard, 10);
            Bounds bounds = model->bounds[item] =
                bounds_around(center, absolute(yard_point(&yard, item % 50 ? 1.5f : 9)));
            if (!model->tree[item])
                tree_add(trees[model->tree[item] = 1 + (change % 3 == 0)], item, bounds);
            else if (change % 4)
                tree_move(trees[model->tree[item]], item, bounds);
            else
                tree_remove(trees[model->tree[item]], item), model->tree[item] = 0;
            model->has_moved[item] = true;
        }
        Bounds window = bounds_around(yard_point(&yard, 8), all(4));
        for (int i = 1; i <= 2; i++) {
            if (round % 3) tree_refresh(trees[i]);
            tree_search(trees[i].nodes, window, note_item, model);
        }
        tree_new_pairs(nodes[0], nodes[1], note_pair, model);
        for (int a = 0; a < ITEMS; a++) {
            CHECK_INT(model->found[a], model->tree[a] && bounds_meet(&model->bounds[a], &window));
            for (int b = a + 1; b < ITEMS; b++) {
                bool is_new = model->tree[a] && model->tree[b] &&
                              model->tree[a] + model->tree[b] < 4 &&
                              (model->has_moved[a] || model->has_moved[b]) &&
                              bounds_meet(&model->bounds[a], &model->bounds[b]);
                CHECK(model->pairs[a][b] == is_new);
                total += is_new;
            }
        }
        memset(model->has_moved, 0, sizeof *model - offsetof(Model, has_moved));
    }
    CHECK(total > 2000);
    ARRAY_FREE(scratch);
    memory_free(model);
    yard_close(&yard);
}

static Form any_form(Yard *yard, int kind) {
    Float3 size = plus(all(0.2f), absolute(yard_point(yard, 0.8f))), points[20];
    for (size_t i = 0; i < COUNT_OF(points); i++) points[i] = yard_point(yard, 1);
    if (kind % 4 < 3)
        return kind % 4 == 0   ? (Form){SCENE_SHAPE_BOX, size}
               : kind % 4 == 1 ? ball_of(size.x)
                               : capsule_of(size.x / 2, size.y);
    Form hull = yard_cook(yard, SCENE_SHAPE_HULL, points, COUNT_OF(points));
    hull.size = size;
    return hull;
}

static float gap_between(const Form *a, Placement a_at, const Form *b, Placement b_at) {
    Convex first, second;
    convex_make(&first, a, 0, a_at);
    convex_make(&second, b, 0, b_at);
    return convex_nearest(&first, &second, all(0)).distance - first.radius - second.radius;
}

TEST(moving_out_by_the_depth_leaves_any_two_shapes_just_apart) {
    Yard yard = yard_open(1, 0);
    int overlaps = 0;
    for (int trial = 0; trial < 4000; trial++) {
        Form a = any_form(&yard, trial), b = any_form(&yard, trial / 4);
        Placement a_at = yard_anywhere(&yard, 0.7f), b_at = yard_anywhere(&yard, 0.7f);
        Impact impact;
        if (!form_overlap(&a, a_at, &b, b_at, 0, &impact)) {
            CHECK(gap_between(&a, a_at, &b, b_at) > -1e-4f);
            continue;
        }
        overlaps++;
        CHECK(gap_between(&a, a_at, &b, b_at) < 1e-4f);
        CHECK_NEAR(length(impact.normal), 1, 1e-4);
        if (impact.distance > 0.1f) continue;
        b_at.position = along(b_at.position, impact.normal, impact.distance + 0.02f);
        CHECK_NEAR(gap_between(&a, a_at, &b, b_at), 0.02, 0.0199);
    }
    CHECK(overlaps > 1000 && overlaps < 3500);
    yard_close(&yard);
}

TEST(rays_and_sweeps_find_the_first_surface) {
    Yard yard = yard_open(1, 0);
    Form forms[200], dot_form = ball_of(1e-3f);
    for (int i = 0; i < 200; i++) {
        forms[i] = any_form(&yard, i);
        yard_add(&yard, i % 3 ? BODY_STATIC : BODY_KINEMATIC, forms[i], yard_anywhere(&yard, 9));
    }
    int hits = 0;
    for (int trial = 0; trial < 400; trial++) {
        Sweep sweep = {trial % 2 ? any_form(&yard, trial / 2) : dot_form, yard_anywhere(&yard, 12)};
        sweep.direction = unit(minus(yard_point(&yard, 5), sweep.from.position)),
        sweep.distance = 20;
        PhysicsHit hit = trial % 2 ? physics_sweep(yard.physics, &sweep, (PhysicsFilter){1})
                                   : physics_ray(yard.physics, sweep.from.position, sweep.direction,
                                                 20, (PhysicsFilter){1});
        if (hit.shape && hit.impact.distance == 0) continue;
        for (int part = 20; part > 0; part--) {
            Placement at = sweep.from;
            at.position = along(at.position, sweep.direction,
                                (hit.shape ? hit.impact.distance : 20) * (float)part / 20);
            for (uint32_t body = 1; body <= 200; body++) {
                Placement other = yard_state(&yard, body).at;
                if (length(minus(other.position, at.position)) > 4 ||
                    gap_between(&forms[body - 1], other, &sweep.form, sweep.from) <= 0)
                    continue;
                float gap = gap_between(&forms[body - 1], other, &sweep.form, at);
                CHECK(gap > (trial % 2 ? -2e-3f : -1.2e-3f));
                if (body == hit.shape && part == 20) CHECK_NEAR(gap, 0, 2e-3);
            }
        }
        hits += hit.shape != 0;
    }
    CHECK(hits > 150);
    yard_close(&yard);
}

TEST(a_hull_of_a_boxs_points_is_that_box) {
    Yard yard = yard_open(1, 0);
    Float3 points[27];
    for (int i = 0; i < 27; i++) {
        int x = i % 3, y = i / 3 % 3, z = i / 9;
        points[i] = (Float3){(float)x, (float)y * 2, (float)z * 3};
    }
    Form hull = yard_cook(&yard, SCENE_SHAPE_HULL, points, 27), box = box_of(2, 4, 6);
    Bulk got = form_bulk(&hull), wanted = form_bulk(&box);
    CHECK_INT(((const Hull *)hull.data)->links.face_count, 6);
    CHECK_NEAR(got.volume, 48, 1e-3);
    CHECK_NEAR(length(minus(got.center, (Float3){1, 2, 3})), 0, 1e-5);
    CHECK_NEAR(got.inertia.xx, wanted.inertia.xx, 1e-4);
    CHECK_NEAR(got.inertia.zz, (4 + 16) / 12.0, 1e-4);
    CHECK_NEAR(got.inertia.xy, 0, 1e-4);
    Float3 round[500];
    for (size_t i = 0; i < COUNT_OF(round); i++) round[i] = unit(yard_point(&yard, 1));
    hull = yard_cook(&yard, SCENE_SHAPE_HULL, round, COUNT_OF(round));
    CHECK_INT(((const Hull *)hull.data)->vertex_count, HULL_MOST_VERTICES);
    CHECK_NEAR(form_bulk(&hull).volume, 3.9, 0.25);
    Buffer cooked = {0};
    CHECK_CONTAINS(form_cook_hull(points, 9, &cooked), "one plane");
    yard_close(&yard);
}
