// The viewport: its camera, selecting in it, and the gizmo's drag.
#include "editor/editor.h"

enum { CLICK_SLOP = 4 };

static const double turn_per_pixel = 0.006, steepest = 1.55, zoom_per_notch = 0.85,
                    least_distance = 0.05, most_distance = 1e5;

bool viewport_is_free(const Editor *self) { return !self->is_live || self->view.is_free; }

static FrameCamera game_camera(const Editor *self) {
    const CapturedScene *captured = run_scene(self->run);
    if (!captured->size) return frame_camera(&(SceneCamera){{0, 5, 10}, .fov_y = 1});
    const Scene *scene = captured_scene(captured);
    const SceneView *views = space_at(captured_space(captured), scene->views.data);
    if (scene->camera_2d.height > 0) return frame_camera_2d(&scene->camera_2d);
    for (uint32_t i = 0; i < scene->views.count; i++)
        if (!views[i].image.id) return frame_camera(&views[i].camera);
    return frame_camera(&scene->camera);
}

Lens viewport_lens(const Editor *self) {
    FrameCamera camera =
        viewport_is_free(self) ? orbit_camera(&self->view.orbit) : game_camera(self);
    return lens_of(&camera, self->run->panels.area);
}

// With a camera for each player, there is no one way from the window to the world.
static bool can_edit(const Editor *self) {
    return viewport_is_free(self) || (self->run->player.is_paused && self->run->timeline &&
                                      !captured_scene(run_scene(self->run))->views.count);
}

static void set_free(Editor *self, bool is_free) {
    FrameCamera camera = game_camera(self);
    if (is_free && !viewport_is_free(self))
        self->view.orbit =
            orbit_from_camera(&camera, MAX(vector_length(vector_of_floats(camera.eye)), 2));
    self->view.is_free = is_free;
}

// With no sun, sky or ambient light, what no lamp reaches would be black.
static void add_work_lights(Frame *frame, const Lens *lens) {
    if (frame->directional_lights.count || frame->environment.has_gradient ||
        frame->environment.sky_image ||
        frame->ambient[0] + frame->ambient[1] + frame->ambient[2] > 0)
        return;
    Vector3 way =
        vector_normalize(vector_along(vector_along(lens->forward, lens->up, -1), lens->right, 0.5));
    ARRAY_PUSH(frame->directional_lights,
               {{(float)way.x, (float)way.y, (float)way.z}, {2.2f, 2.2f, 2.2f}});
    for (int i = 0; i < 3; i++) frame->ambient[i] = 0.25f;
}

void viewport_dress(Editor *self, Frame *frame) {
    if (viewport_is_free(self)) {
        Lens lens = viewport_lens(self);
        uint32_t kept = 0;
        ARRAY_EACH (view, frame->views)
            if (view->image) frame->views.items[kept++] = *view;
        frame->views.count = kept;
        frame->camera = orbit_camera(&self->view.orbit);
        frame->camera_2d.height = 0;
        if (self->is_live) frame->ui = (UiElement){0};
        if (!self->is_live) add_work_lights(frame, &lens);
    }
    if (self->view.is_picking) return;
    marks_add_outlines(self, frame);
    if (viewport_is_free(self) && !self->view.hides_grid) {
        Lens lens = viewport_lens(self);
        marks_add_grid(&self->view.orbit, &lens, frame);
    }
}

static const Frame *bare_frame(Editor *self) {
    self->view.is_picking = true;
    const Frame *frame = run_blend(self->run, 1);
    self->view.is_picking = false;
    return frame;
}

static InputPick pick_at(Editor *self, Vector2 at) {
    InputPick pick = {0};
    Error error;
    if (!screen_pick(&self->run->screen, bare_frame(self), at, &pick, &error))
        editor_complain(self, &error);
    return pick;
}

Vector3 viewport_point_at(Editor *self, Vector2 at) {
    Lens lens = viewport_lens(self);
    InputPick pick = lens.is_flat ? (InputPick){0} : pick_at(self, at);
    Vector3 point = pick.point;
    if (!pick.hit &&
        !lens_meet_plane(&lens, at, (Vector3){0}, vector_axis(lens.is_flat ? 2 : 1), &point)) {
        InputRay ray = lens_ray(&lens, at);
        point = vector_along(ray.origin, ray.direction, self->view.orbit.distance);
    }
    if (self->view.snaps) point.x = round(point.x * 2) / 2, point.z = round(point.z * 2) / 2;
    return point;
}

void viewport_focus(Editor *self) {
    Orbit *orbit = &self->view.orbit;
    set_free(self, true);
    Bounds bounds = marks_bounds(self, bare_frame(self));
    Float3 center = bounds_center(bounds), reach = bounds_reach(bounds);
    if (!(reach.x >= 0) || !isfinite(center.x + center.y + center.z + reach.x + reach.y + reach.z))
        return;
    const float *size = self->run->panels.area.size;
    orbit->target = (Vector3){center.x, center.y, center.z};
    orbit->distance = orbit->is_flat ? 2.4 * fmaxf(reach.y, reach.x * size[DOWN] / size[ACROSS])
                                     : 2.4 * float3_length(reach);
    orbit->distance = fmin(fmax(orbit->distance, 4), most_distance);
}

// A scene that has been opened is seen whole, and from the front if it is flat.
static void frame_scene(Editor *self) {
    const Frame *frame = bare_frame(self);
    FrameCamera camera = game_camera(self);
    self->needs_framing = false;
    self->view.orbit = (Orbit){{0, 1, 0},
                               0.6,
                               0.45,
                               12,
                               !frame->draws.count && (frame->sprites.count || frame->texts.count)};
    if (camera.height > 0 && self->view.orbit.is_flat) {
        self->view.orbit = orbit_from_camera(&camera, 10);
        self->view.orbit.distance *= 1.15;
    } else {
        viewport_focus(self);
    }
    // All that such a file says is in its root.
    if (self->stage.prefab->nodes.count == 1) editor_select(self, self->stage.first, false);
}

static void move_camera(Editor *self, const Lens *lens, Vector2 moved) {
    Orbit *orbit = &self->view.orbit;
    const Widgets *widgets = &self->widgets;
    if (self->view.grip == VIEW_PAN) {
        double pixel = lens_pixel_at(lens, orbit->target);
        orbit->target = vector_along(vector_along(orbit->target, lens->right, -moved.x * pixel),
                                     lens->up, moved.y * pixel);
        return;
    }
    orbit->yaw -= moved.x * turn_per_pixel;
    orbit->pitch = fmin(fmax(orbit->pitch + moved.y * turn_per_pixel, -steepest), steepest);
    if (self->view.grip != VIEW_FLY) return;
    Vector3 back = {sin(orbit->yaw) * cos(orbit->pitch), sin(orbit->pitch),
                    cos(orbit->yaw) * cos(orbit->pitch)};
    Vector3 way =
        vector_scale(back, key_held(widgets, INPUT_KEY_S) - key_held(widgets, INPUT_KEY_W));
    way = vector_along(way, lens->right,
                       key_held(widgets, INPUT_KEY_D) - key_held(widgets, INPUT_KEY_A));
    way.y += key_held(widgets, INPUT_KEY_E) - key_held(widgets, INPUT_KEY_Q);
    Vector3 eye =
        vector_along(lens->eye, way, orbit->distance * self->dt * (shift_held(widgets) ? 3 : 1));
    orbit->target = vector_along(eye, back, -orbit->distance);
}

// A flat view keeps the point under the pointer where it is.
static void zoom(Editor *self, double notches) {
    Orbit *orbit = &self->view.orbit;
    Vector2 at = self->widgets.devices.mouse.position;
    set_free(self, true);
    Lens before = viewport_lens(self);
    orbit->distance =
        fmin(fmax(orbit->distance * pow(zoom_per_notch, notches), least_distance), most_distance);
    Lens after = viewport_lens(self);
    Vector3 slip = vector_subtract(lens_ray(&before, at).origin, lens_ray(&after, at).origin);
    if (orbit->is_flat) orbit->target = vector_add(orbit->target, (Vector3){slip.x, slip.y, 0});
}

static bool find_gizmo(const Editor *self, Gizmo *gizmo) {
    const Binding *binding = editor_binding(self);
    Entity chosen = editor_chosen(self);
    if (!binding || !chosen || !world_get(binding->world, chosen, binding->transform)) return false;
    WorldGlobal pose = world_locate(binding->world, chosen);
    // A Transform cannot shear, so it scales only along its own axes.
    bool is_local = self->view.is_local || self->view.tool == GIZMO_SCALE;
    *gizmo =
        (Gizmo){self->view.tool, pose.position, is_local ? pose.rotation : QUATERNION_IDENTITY};
    return true;
}

// A click takes a whole instance first, and the part under the pointer once that is selected.
static Entity widen(const Editor *self, Entity entity) {
    const Stage *stage = &self->stage;
    Entity whole = entity;
    while (!self->is_live && stage_node(stage, whole) &&
           !stage_owns(stage, stage_node(stage, whole)))
        whole = stage->first + stage_node(stage, whole)->parent;
    return !shift_held(&self->widgets) && !control_held(&self->widgets) &&
                   editor_is_selected(self, whole)
               ? entity
               : whole;
}

static void click(Editor *self, Entity badge) {
    const Binding *binding = editor_binding(self);
    int64_t id = badge ? -badge : pick_at(self, self->view.start).id;
    bool is_entity = id < 0 && id != INT64_MIN && binding && world_is_alive(binding->world, -id);
    editor_select(self, is_entity ? widen(self, -id) : 0,
                  shift_held(&self->widgets) || control_held(&self->widgets));
    self->reveals_selection = true;
    if (!id || is_entity) return;
    panel_list_nodes(self);
    ARRAY_EACH (row, self->nodes) {
        const int64_t *own = space_at(captured_space(run_scene(self->run)), row->node.data);
        if ((row->node.type != SCENE_DRAW && row->node.type != SCENE_SPRITE) || *own != id)
            continue;
        self->subject = SUBJECT_NODE;
        self->node = (uint32_t)(row - self->nodes.items);
    }
}

static void select_within(Editor *self, const Lens *lens, LayoutRect box) {
    const Binding *binding = editor_binding(self);
    Vector2 at;
    if (!shift_held(&self->widgets)) editor_select(self, 0, false);
    if (!binding) return;
    Table chosen = {0};
    ARRAY_EACH (entity, self->selection)
        table_add(&chosen, &self->widgets.arena, TABLE_KEY(*entity));
    uint32_t query = world_open(binding->world, &(WorldTerm){WORLD_WITH, binding->global}, 1);
    for (const WorldBatch *batch; (batch = world_next(binding->world, query));) {
        const WorldGlobal *globals = space_at(binding->vm->space, batch->columns[0]);
        const uint32_t *rows = space_at(binding->vm->space, batch->rows);
        for (uint32_t row = 0; row < batch->count; row++) {
            Entity entity = world_entity_at(binding->world, rows[row]);
            const PrefabNode *node = self->is_live ? NULL : stage_node(&self->stage, entity);
            bool is_free = self->is_live ||
                           (node && entity != self->stage.first && stage_owns(&self->stage, node));
            if (is_free && lens_project(lens, globals[row].position, &at) &&
                layout_rect_holds(&box, at) && !table_find(&chosen, TABLE_KEY(entity)))
                ARRAY_PUSH(self->selection, entity);
        }
    }
    world_close(binding->world, query);
    self->subject = SUBJECT_ENTITIES;
}

static LayoutRect selection_box(const SceneWindow *view) {
    return (LayoutRect){
        {(float)fmin(view->start.x, view->last.x), (float)fmin(view->start.y, view->last.y)},
        {(float)fabs(view->last.x - view->start.x), (float)fabs(view->last.y - view->start.y)}};
}

static void press(Editor *self, const Gizmo *gizmo) {
    SceneWindow *view = &self->view;
    const Widgets *widgets = &self->widgets;
    view->button = (InputMouseButton)__builtin_ctz(widgets->devices.mouse.pressed);
    view->start = view->last = widgets->devices.mouse.position;
    bool is_alt = key_held(widgets, INPUT_KEY_LeftAlt) || key_held(widgets, INPUT_KEY_RightAlt);
    if (!can_edit(self)) {
        view->grip = VIEW_GAME;
    } else if (view->button == INPUT_MOUSE_Left && !is_alt) {
        view->grip = view->lit == HANDLE_NONE ? VIEW_SELECT
                     : editor_grab(self)      ? VIEW_GIZMO
                                              : VIEW_IDLE;
        if (view->grip == VIEW_GIZMO) view->drag = gizmo_grab(gizmo, view->lit, view->start);
    } else {
        set_free(self, true);
        view->grip =
            view->orbit.is_flat || (shift_held(widgets) && view->button != INPUT_MOUSE_Right)
                ? VIEW_PAN
            : view->button == INPUT_MOUSE_Right ? VIEW_FLY
                                                : VIEW_ORBIT;
    }
}

static void drag_gizmo(Editor *self, const Lens *lens, Vector2 at, bool has_moved) {
    SceneWindow *view = &self->view;
    if (key_pressed(&self->widgets, INPUT_KEY_Escape)) {
        self->needs_spawn = true;
        if (self->live.is_mid_gesture) live_undo(self, false);
        view->grip = VIEW_IDLE;
    } else if (has_moved && editor_binding(self)) {
        gizmo_drag(&view->drag, lens, at, view->snaps != control_held(&self->widgets));
        editor_drag(self);
    }
}

static void operate(Editor *self, const Gizmo *gizmo, Entity badge) {
    SceneWindow *view = &self->view;
    const Widgets *widgets = &self->widgets;
    const InputMouse *mouse = &widgets->devices.mouse;
    bool is_over = widget_has_pointer(widgets, "viewport");
    Lens lens = viewport_lens(self);
    if (view->grip == VIEW_IDLE)
        view->lit = gizmo && is_over ? gizmo_handle_at(gizmo, &lens, mouse->position) : HANDLE_NONE;
    if (is_over && mouse->wheel.y != 0 && can_edit(self)) zoom(self, mouse->wheel.y);
    if (is_over && mouse->pressed && view->grip == VIEW_IDLE) press(self, gizmo);
    lens = viewport_lens(self);
    Vector2 moved = {mouse->position.x - view->last.x, mouse->position.y - view->last.y};
    view->last = mouse->position;
    if (view->grip == VIEW_ORBIT || view->grip == VIEW_PAN || view->grip == VIEW_FLY)
        move_camera(self, &lens, moved);
    if (view->grip == VIEW_GIZMO)
        drag_gizmo(self, &lens, mouse->position, moved.x != 0 || moved.y != 0);
    if (view->grip == VIEW_IDLE || mouse_held(widgets, view->button)) return;
    bool is_click = point_distance(view->start, view->last) < CLICK_SLOP;
    if (view->grip == VIEW_SELECT && is_click) click(self, badge);
    if (view->grip == VIEW_SELECT && !is_click) select_within(self, &lens, selection_box(view));
    if (view->grip == VIEW_GIZMO) editor_drop(self);
    view->grip = VIEW_IDLE;
}

void viewport_show_camera_switch(Editor *self) {
    bool is_free = self->view.is_free;
    if (widget_button(&self->widgets, "free", "Free camera", is_free ? BUTTON_ON : BUTTON_PLAIN))
        set_free(self, !is_free);
    widget_hint(&self->widgets, "Look round the running game, which then gets no keys");
}

static void show_switches(Editor *self) {
    Widgets *widgets = &self->widgets;
    SceneWindow *view = &self->view;
    const LayoutRect *area = &self->run->panels.area;
    box_open(widgets, NULL,
             (UiBox){.padding = {3, 3, 3, 3},
                     2,
                     .background = faded(theme.panel, 0.9),
                     .radius = 6,
                     .anchor = UI_RIGHT_TOP,
                     .offset = {area->at[ACROSS] + area->size[ACROSS] - widgets->window.x - 8,
                                area->at[DOWN] + 8}});
    view->orbit.is_flat ^=
        widget_button(widgets, "flat", "2D", view->orbit.is_flat ? BUTTON_ON : BUTTON_FLAT);
    view->hides_grid ^=
        widget_button(widgets, "grid", "Grid", view->hides_grid ? BUTTON_FLAT : BUTTON_ON);
    if (widget_button(widgets, "focus", "Focus", BUTTON_FLAT)) viewport_focus(self);
    widget_hint(widgets, "Look at the selection, or at everything (F)");
    box_close(widgets);
}

// The corner's three lines say which way the axes point.
static void show_compass(Editor *self, const Lens *lens) {
    const LayoutRect *area = &self->run->panels.area;
    Vector2 ends[2] = {{area->at[ACROSS] + 36, area->at[DOWN] + area->size[DOWN] - 36}};
    shape_disc(&self->widgets, ends[0], 28, faded(theme.ground, 0.45));
    for (int axis = 0; axis < 3; axis++) {
        ends[1] = (Vector2){ends[0].x + 19 * vector_dot(vector_axis(axis), lens->right),
                            ends[0].y - 19 * vector_dot(vector_axis(axis), lens->up)};
        shape_line(&self->widgets, ends, 2, 2, theme.axes[axis]);
        shape_disc(&self->widgets, ends[1], 4, theme.axes[axis]);
    }
}

void viewport_show(Editor *self) {
    Widgets *widgets = &self->widgets;
    SceneWindow *view = &self->view;
    if (self->needs_framing && !self->is_live && !self->needs_spawn && self->stage.prefab)
        frame_scene(self);
    box_add(widgets, "viewport", (UiBox){SIZE_GROW, SIZE_GROW, .overflow = UI_SCROLL});
    Lens lens = viewport_lens(self);
    Gizmo gizmo;
    bool has_gizmo = can_edit(self) && find_gizmo(self, &gizmo);
    Entity badge = viewport_is_free(self) ? marks_show_badges(self, &lens) : 0;
    if (widgets->is_listening) operate(self, has_gizmo ? &gizmo : NULL, badge);
    if (has_gizmo) gizmo_draw(&gizmo, &lens, view->lit, widgets);
    if (view->grip == VIEW_GIZMO) gizmo_draw_drag(&view->drag, &lens, widgets);
    if (view->grip == VIEW_SELECT) {
        Vector2 a = view->start, b = view->last, corners[] = {a, {b.x, a.y}, b, {a.x, b.y}, a};
        shape_polygon(widgets, corners, 4, faded(theme.accent, 0.2));
        shape_line(widgets, corners, 5, 1, theme.accent);
    }
    if (!viewport_is_free(self)) return;
    show_compass(self, &lens);
    show_switches(self);
}
