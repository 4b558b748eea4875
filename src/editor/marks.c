// What the editor adds to the picture: the grid, outlines, and badges for what has no shape.
#include "assets/model.h"
#include "editor/editor.h"
#include "editor/sketch.h"
#include "scene/outlines.h"
#include "sim/world/physics/components.h"

enum {
    GRID_REACH = 20,
    MOST_OUTLINED = 4096,
    MOST_TRACED = 64,
    MOST_BADGES = 256,
    BADGE_RADIUS = 11
};

static void store(float out[3], Vector3 v) {
    out[0] = (float)v.x, out[1] = (float)v.y, out[2] = (float)v.z;
}

static void add_line(Frame *frame, Vector3 from, Vector3 to, Color color, bool is_flat) {
    FrameLine line = {.color = {(float)color.r, (float)color.g, (float)color.b, (float)color.a},
                      .flat = is_flat};
    store(line.from, from);
    store(line.to, to);
    if (vector_is_finite(from) && vector_is_finite(to)) ARRAY_PUSH(frame->lines, line);
}

static Color grid_color(double place, double cell, int axis) {
    if (fabs(place) < cell / 2) return faded(theme.axes[axis], 0.85);
    return (Color){0.55, 0.58, 0.66, fabs(remainder(place, 5 * cell)) < cell / 2 ? 0.4 : 0.17};
}

static void add_flat_grid(const Orbit *orbit, Frame *frame) {
    double cell = pow(10, floor(log10(orbit->distance / 3))), reach = orbit->distance * 2;
    int count = (int)(reach / cell);
    for (int i = -count; i <= count; i++) {
        double x = (round(orbit->target.x / cell) + i) * cell,
               y = (round(orbit->target.y / cell) + i) * cell;
        add_line(frame, (Vector3){x, orbit->target.y - reach},
                 (Vector3){x, orbit->target.y + reach}, faded(grid_color(x, cell, 1), 0.45), false);
        add_line(frame, (Vector3){orbit->target.x - reach, y},
                 (Vector3){orbit->target.x + reach, y}, faded(grid_color(y, cell, 0), 0.45), false);
    }
}

// Lines would show through what stands on the grid, so each side of a cell is a thin Draw, about a
// pixel thick wherever it is.
void marks_add_grid(const Orbit *orbit, const Lens *lens, Frame *frame) {
    if (orbit->is_flat) {
        add_flat_grid(orbit, frame);
        return;
    }
    double cell = pow(5, floor(log(orbit->distance / 5) / log(5) + 0.01));
    if (orbit->distance > 1.5) cell = fmax(cell, 1);
    ARRAY_PUSH(frame->looks, {.tiling = {1, 1}, .blend = true, .unlit = true});
    for (int side = 0; side < 2 * 4 * GRID_REACH * GRID_REACH; side++) {
        bool is_along_x = side % 2;
        int column = side / 2 % (2 * GRID_REACH) - GRID_REACH,
            row = side / 2 / (2 * GRID_REACH) - GRID_REACH;
        Vector3 at = {(round(orbit->target.x / cell) + column + 0.5 * is_along_x) * cell, 0,
                      (round(orbit->target.z / cell) + row + 0.5 * !is_along_x) * cell};
        double fade = 1 - pow(hypot(at.x - orbit->target.x, at.z - orbit->target.z) /
                                  (cell * (GRID_REACH - 1)),
                              2);
        float thickness = (float)fmin(lens_pixel_at(lens, at), cell / 20);
        if (fade <= 0 || thickness <= 0) continue;
        Color color = is_along_x ? grid_color(at.z, cell, 0) : grid_color(at.x, cell, 2);
        FrameDraw draw = {
            0,
            ASSET_CUBE,
            .rotation = {0, 0, 0, 1},
            .scale = {thickness, thickness, thickness},
            .tint = {(float)color.r, (float)color.g, (float)color.b, (float)(color.a * fade)},
            .roughness = 1,
            .look = frame->looks.count};
        store(draw.position, at);
        draw.scale[is_along_x ? 0 : 2] = (float)cell;
        ARRAY_PUSH(frame->draws, draw);
    }
}

// The ids of the nodes of what is selected, and of its descendants.
static Table list_marked(Editor *self, Arena *arena) {
    Table ids = {0};
    const Binding *binding = editor_binding(self);
    if (self->subject == SUBJECT_NODE && self->node < self->nodes.count) {
        SceneNode node = self->nodes.items[self->node].node;
        const CapturedScene *scene = run_scene(self->run);
        if ((node.type == SCENE_DRAW || node.type == SCENE_SPRITE) &&
            node.data + sizeof(int64_t) <= scene->size) {
            const int64_t *id = space_at(captured_space(scene), node.data);
            if (*id) table_add(&ids, arena, TABLE_KEY(*id));
        }
    }
    EntityList open = {0};
    for (uint32_t i = 0;
         binding && editor_chosen(self) && i < MIN(self->selection.count, MOST_OUTLINED); i++)
        ARRAY_PUSH_IN(arena, open, self->selection.items[i]);
    for (uint32_t i = 0; i < open.count; i++) {
        int64_t id = -open.items[i];
        table_add(&ids, arena, TABLE_KEY(id));
        for (WorldNeighbours walk = {binding->child_of, open.items[i], WORLD_TO};
             open.count < MOST_OUTLINED && world_next_neighbour(binding->world, &walk);)
            ARRAY_PUSH_IN(arena, open, walk.other);
    }
    return ids;
}

// A box, as the transform of a cube from -1 to 1.
static bool box_of_draw(Assets *assets, const FrameDraw *draw, Matrix *box) {
    const Model *model = assets_model(assets, draw->mesh);
    if (!model || !(model->bounds.low.x <= model->bounds.high.x)) return false;
    Matrix pose =
        matrix_from_pose(float3_of(draw->position), draw->rotation, float3_of(draw->scale));
    Matrix own = matrix_from_pose(bounds_center(model->bounds), (float[]){0, 0, 0, 1},
                                  bounds_reach(model->bounds));
    *box = matrix_multiply(&pose, &own);
    return true;
}

static void add_box(Frame *frame, const Matrix *box, bool is_flat) {
    Stroke strokes[OUTLINE_MOST_STROKES];
    int count = outline_trace(
        &(SceneGizmo){SCENE_OUTLINE_BOX, .rotation = QUATERNION_IDENTITY, .scale = {2, 2, 2}},
        strokes);
    for (const Stroke *stroke = strokes; stroke < strokes + count; stroke++) {
        float ends[2][3];
        store(ends[0], stroke->from);
        store(ends[1], stroke->to);
        Float3 from = matrix_point(box, float3_of(ends[0])),
               to = matrix_point(box, float3_of(ends[1]));
        if (!is_flat || (stroke->from.z < 0 && stroke->to.z < 0))
            add_line(frame, (Vector3){from.x, from.y, from.z}, (Vector3){to.x, to.y, to.z},
                     theme.mark, is_flat);
    }
}

typedef struct Edge {
    Float3 ends[2];
    bool is_shared;
} Edge;
typedef ARRAY(Edge) Edges;

static Vector3 placed(const Matrix *pose, Float3 point) {
    point = matrix_point(pose, point);
    return (Vector3){point.x, point.y, point.z};
}

// An edge is known by its ends, since faces that meet at a crease do not share vertices.
static void turn_edge(Table *known, Arena *arena, Float3 a, Float3 b, Edges *edges) {
    uint64_t key = 0;
    for (int end = 0; end < 2; end++) {
        Float3 at = float3_scale(end ? a : b, 4096);
        const float cell[] = {roundf(at.x) + 0.0f, roundf(at.y) + 0.0f, roundf(at.z) + 0.0f};
        key += hash_bytes(cell, sizeof cell);
    }
    TableValue *place = table_add(known, arena, TABLE_KEY(key));
    if (place->number) {
        edges->items[place->number - 1].is_shared ^= true;
    } else {
        ARRAY_PUSH_IN(arena, *edges, {{a, b}});
        place->number = edges->count;
    }
}

// A convex mesh's silhouette is the edges that only one of the faces toward the eye has.
static void add_silhouette(Frame *frame, const Model *model, const FrameDraw *draw,
                           const Lens *lens, Arena *arena) {
    Matrix pose =
        matrix_from_pose(float3_of(draw->position), draw->rotation, float3_of(draw->scale));
    Table known = {0};
    Edges edges = {0};
    for (uint32_t i = 0; i + 3 <= model->indices.count; i += 3) {
        Float3 own[3];
        Vector3 at[3];
        for (uint32_t k = 0; k < 3; k++) {
            own[k] = model->vertices.items[model->indices.items[i + k]].position;
            at[k] = placed(&pose, own[k]);
        }
        Vector3 normal = vector_cross(vector_subtract(at[1], at[0]), vector_subtract(at[2], at[0]));
        double facing = vector_dot(normal, lens_toward(lens, at[0]));
        for (int k = 0; k < 3 && (matrix_mirrors(&pose) ? facing > 0 : facing < 0); k++)
            turn_edge(&known, arena, own[k], own[(k + 1) % 3], &edges);
    }
    ARRAY_EACH (edge, edges)
        if (!edge->is_shared)
            add_line(frame, placed(&pose, edge->ends[0]), placed(&pose, edge->ends[1]), theme.mark,
                     false);
}

static void add_strokes(Frame *frame, SceneGizmo gizmo, Color color) {
    Stroke strokes[OUTLINE_MOST_STROKES];
    for (int i = 0, count = outline_trace(&gizmo, strokes); i < count; i++)
        add_line(frame, strokes[i].from, strokes[i].to, color, false);
}

static Vector3 place_point(const WorldGlobal *pose, Vector3 point) {
    return world_compose(pose, (WorldGlobal){point}).position;
}

// How far a light reaches, and which way it or a camera points.
static void add_reach(const Binding *binding, Entity entity, Frame *frame) {
    WorldGlobal pose = world_locate(binding->world, entity);
    Space space = binding->vm->space;
    Color color = faded(theme.warning, 0.7);
    Ref at;
    if ((at = entity_component(binding, entity, "pawl/scene.PointLight"))) {
        const ScenePointLight *light = space_at(space, at);
        add_strokes(frame,
                    (SceneGizmo){SCENE_OUTLINE_SPHERE,
                                 false,
                                 place_point(&pose, light->position),
                                 {0},
                                 QUATERNION_IDENTITY,
                                 {2 * light->range, 2 * light->range, 2 * light->range}},
                    color);
    }
    if ((at = entity_component(binding, entity, "pawl/scene.SpotLight"))) {
        const SceneSpotLight *light = space_at(space, at);
        Vector3 way = vector_normalize(quaternion_rotate(pose.rotation, light->direction)),
                from = place_point(&pose, light->position);
        double outer = light->outer > 0 ? light->outer : 0.785,
               width = 2 * light->range * sin(outer);
        way = vector_scale(way, light->range * cos(outer));
        add_strokes(frame, (SceneGizmo){SCENE_OUTLINE_LINE, false, from, way}, color);
        add_strokes(frame,
                    (SceneGizmo){SCENE_OUTLINE_RING, false, vector_add(from, way), way,
                                 .scale = {width, width, width}},
                    color);
    }
    if ((at = entity_component(binding, entity, "pawl/scene.DirectionalLight"))) {
        Vector3 way = vector_normalize(quaternion_rotate(
            pose.rotation, ((const SceneDirectionalLight *)space_at(space, at))->direction));
        add_strokes(frame,
                    (SceneGizmo){SCENE_OUTLINE_ARROW, false, pose.position, vector_scale(way, 2.5)},
                    color);
    }
    for (int corner = 0; corner < 4 && entity_component(binding, entity, "pawl/scene.Camera");
         corner++) {
        static const Vector3 corners[] = {
            {-1, -0.56, -1}, {1, -0.56, -1}, {1, 0.56, -1}, {-1, 0.56, -1}};
        add_line(frame, pose.position, place_point(&pose, corners[corner]), color, false);
        add_line(frame, place_point(&pose, corners[corner]),
                 place_point(&pose, corners[(corner + 1) % 4]), color, false);
    }
}

// A hull, a mesh or voxels look like what they were made from, and need no outline.
static void add_collider(const Binding *binding, Entity entity, Frame *frame) {
    Ref at = entity_component(binding, entity, "pawl/physics.Collider");
    const PhysicsCollider *collider = space_at(binding->vm->space, at);
    if (!at || collider->shape.kind > SCENE_SHAPE_CAPSULE) return;
    WorldGlobal pose = world_locate(binding->world, entity);
    pose = world_compose(
        &pose, (WorldGlobal){collider->position, quaternion_normalize(collider->rotation),
                             collider->shape.kind == SCENE_SHAPE_CUBE ? (Vector3){1, 1, 1}
                                                                      : collider->shape.size});
    Vector3 size = {fabs(pose.scale.x), fabs(pose.scale.y), fabs(pose.scale.z)};
    SceneGizmo gizmo = {SCENE_OUTLINE_BOX,       false, pose.position, {0}, pose.rotation,
                        {size.x, size.y, size.z}};
    double width =
        fmax(fmax(size.x, size.z), collider->shape.kind == SCENE_SHAPE_SPHERE ? size.y : 0);
    if (collider->shape.kind <= SCENE_SHAPE_BOX) {
        add_strokes(frame, gizmo, theme.good);
        return;
    }
    Vector3 half = quaternion_rotate(pose.rotation, (Vector3){0, fmax(size.y - width, 0) / 2, 0});
    for (int end = -1; end <= 1; end += 2)
        add_strokes(frame,
                    (SceneGizmo){SCENE_OUTLINE_SPHERE,
                                 false,
                                 vector_along(pose.position, half, end),
                                 {0},
                                 pose.rotation,
                                 {width, width, width}},
                    theme.good);
    for (int side = 0; side < 4; side++) {
        Vector3 middle =
            vector_along(pose.position, quaternion_rotate(pose.rotation, vector_axis(side & 2)),
                         side & 1 ? width / 2 : -width / 2);
        add_line(frame, vector_subtract(middle, half), vector_add(middle, half), theme.good, false);
    }
}

void marks_add_outlines(Editor *self, Frame *frame) {
    Assets *assets = self->run->screen.assets;
    arena_reset(&self->view.arena);
    Table ids = list_marked(self, &self->view.arena);
    Matrix box;
    if (!ids.count) return;
    Lens lens = viewport_lens(self);
    uint32_t traced = 0;
    ARRAY_EACH (draw, frame->draws) {
        if (!table_find(&ids, TABLE_KEY(draw->id)) || !box_of_draw(assets, draw, &box)) continue;
        // A plane is seen from both sides, and is its own box.
        if (draw->mesh < ASSET_FIRST_LOADED && draw->mesh != ASSET_PLANE && !frame->views.count &&
            traced++ < MOST_TRACED)
            add_silhouette(frame, assets_model(assets, draw->mesh), draw, &lens, &self->view.arena);
        else
            add_box(frame, &box, false);
    }
    ARRAY_EACH (sprite, frame->sprites) {
        if (!table_find(&ids, TABLE_KEY(sprite->id))) continue;
        box = sketch_sprite_box(assets, sprite);
        add_box(frame, &box, true);
    }
    if (!editor_chosen(self) || !editor_binding(self) || !viewport_is_free(self)) return;
    add_reach(editor_binding(self), editor_chosen(self), frame);
    add_collider(editor_binding(self), editor_chosen(self), frame);
}

Bounds marks_bounds(Editor *self, const Frame *frame) {
    const Bounds cube = {{-1, -1, -1}, {1, 1, 1}};
    Assets *assets = self->run->screen.assets;
    Table ids = list_marked(self, &self->widgets.arena);
    Bounds bounds = BOUNDS_EMPTY;
    Matrix box;
    ARRAY_EACH (draw, frame->draws)
        if ((!ids.count || table_find(&ids, TABLE_KEY(draw->id))) &&
            box_of_draw(assets, draw, &box))
            bounds = bounds_join(bounds, matrix_bounds(&box, cube));
    ARRAY_EACH (sprite, frame->sprites) {
        box = sketch_sprite_box(assets, sprite);
        if (!ids.count || table_find(&ids, TABLE_KEY(sprite->id)))
            bounds = bounds_join(bounds, matrix_bounds(&box, cube));
    }
    if (bounds.low.x <= bounds.high.x || !editor_chosen(self) || !editor_binding(self))
        return bounds;
    float at[3];
    store(at, world_locate(editor_binding(self)->world, editor_chosen(self)).position);
    return bounds_around(float3_of(at), (Float3){0});
}

static void draw_badge(Widgets *widgets, Vector2 at, bool is_light, Color color) {
    shape_disc(widgets, at, BADGE_RADIUS, faded(theme.ground, 0.7));
    if (!is_light) {
        const Vector2 body[] = {{at.x - 7, at.y - 4}, {at.x + 2, at.y - 4}, {at.x + 2, at.y - 1},
                                {at.x + 7, at.y - 4}, {at.x + 7, at.y + 4}, {at.x + 2, at.y + 1},
                                {at.x + 2, at.y + 4}, {at.x - 7, at.y + 4}};
        shape_polygon(widgets, body, COUNT_OF(body), color);
        return;
    }
    shape_disc(widgets, at, 3.2, color);
    for (int ray = 0; ray < 8; ray++) {
        double x = cos(ray * 0.7854), y = sin(ray * 0.7854);
        shape_line(widgets,
                   (Vector2[]){{at.x + 5.5 * x, at.y + 5.5 * y}, {at.x + 7.5 * x, at.y + 7.5 * y}},
                   2, 1.3, color);
    }
}

Entity marks_show_badges(Editor *self, const Lens *lens) {
    static const char *const types[] = {"pawl/scene.Camera", "pawl/scene.DirectionalLight",
                                        "pawl/scene.PointLight", "pawl/scene.SpotLight"};
    const Binding *binding = editor_binding(self);
    Entity pointed = 0;
    uint32_t shown = 0;
    for (size_t i = 0; binding && i < COUNT_OF(types); i++) {
        const ReflectType *type =
            program_type(binding->vm->program, program_find_type(binding->vm->program, types[i]));
        if (!type->slice || !type->number) continue;
        uint32_t query = world_open(
            binding->world, (WorldTerm[]){{WORLD_WITH, binding->global}, {WORLD_WITH, type}}, 2);
        for (const WorldBatch *batch; (batch = world_next(binding->world, query));) {
            const WorldGlobal *globals = space_at(binding->vm->space, batch->columns[0]);
            Vector2 at;
            for (uint32_t row = 0; row < batch->count && shown < MOST_BADGES; row++) {
                if (!lens_project(lens, globals[row].position, &at) ||
                    !layout_rect_holds(&self->run->panels.area, at))
                    continue;
                Entity entity = world_entity_at(
                    binding->world,
                    ((const uint32_t *)space_at(binding->vm->space, batch->rows))[row]);
                draw_badge(&self->widgets, at, i > 0,
                           editor_is_selected(self, entity) ? theme.mark
                           : i                              ? (Color){1, 0.85, 0.4, 1}
                                                            : theme.text);
                if (point_distance(at, self->widgets.devices.mouse.position) <= BADGE_RADIUS)
                    pointed = entity;
                shown++;
            }
        }
        world_close(binding->world, query);
    }
    return pointed;
}
