// The World panel, which lists entities, and the Nodes panel, which lists what a View returned.
#include <inttypes.h>

#include "editor/editor.h"
#include "editor/panels/fields.h"
#include "world/storage.h"

enum { INDENT = 14, DEEPEST_INDENT = 10 };

static uint64_t key_of(const void *context, Entity entity, bool *is_folded) {
    const Editor *self = context;
    const PrefabNode *node = self->is_live ? NULL : stage_node(&self->stage, entity);
    *is_folded = node && entity != self->stage.first && edit_is_imported(&self->stage, entity);
    return node ? node->key + hash_bytes(self->scene->path, strlen(self->scene->path))
                : (uint64_t)entity;
}

static void unfold_to(Editor *self, Entity entity) {
    while ((entity = world_parent(editor_binding(self)->world, entity))) {
        bool is_folded;
        uint64_t key = key_of(self, entity, &is_folded);
        if (is_folded != hierarchy_is_turned(&self->hierarchy, key))
            hierarchy_turn(&self->hierarchy, key);
    }
}

static int64_t row_of(const Editor *self, Entity entity) {
    ARRAY_EACH (row, self->hierarchy.rows)
        if (row->entity == entity) return row - self->hierarchy.rows.items;
    return -1;
}

static void update_rows(Editor *self) {
    Hierarchy *hierarchy = &self->hierarchy;
    const Binding *binding = editor_binding(self);
    uint64_t stamp = self->is_live && binding
                         ? hash_mix(run_now(self->run) + 1) + self->run->timeline->cursor +
                               binding->world->state->count
                         : 1;
    bool reveals = self->reveals_selection && editor_chosen(self) && !self->needs_spawn;
    if (reveals) unfold_to(self, editor_chosen(self));
    if (hierarchy->stamp != stamp) hierarchy_build(hierarchy, binding, key_of, self);
    hierarchy->stamp = stamp;
    int64_t row = reveals ? row_of(self, editor_chosen(self)) : -1;
    if (row >= 0) list_reveal(&self->widgets, "entities", (uint32_t)row, WIDGET_ROW);
    if (reveals) self->reveals_selection = false;
}

static void choose(Editor *self, uint32_t index) {
    const HierarchyRow *rows = self->hierarchy.rows.items;
    int64_t from = shift_held(&self->widgets) ? row_of(self, editor_chosen(self)) : -1;
    editor_select(self, rows[from < 0 ? index : from].entity, control_held(&self->widgets));
    for (int64_t row = from; from >= 0 && row != index;) {
        row += row < index ? 1 : -1;
        ARRAY_PUSH(self->selection, rows[row].entity);
    }
    if (self->widgets.is_double_click && from < 0) viewport_focus(self);
}

static void take_arrows(Editor *self) {
    Widgets *widgets = &self->widgets;
    int down = key_pressed(widgets, INPUT_KEY_Down) - key_pressed(widgets, INPUT_KEY_Up);
    int right = key_pressed(widgets, INPUT_KEY_Right) - key_pressed(widgets, INPUT_KEY_Left);
    int64_t row = (down || right) && (viewport_is_free(self) || self->run->player.is_paused)
                      ? row_of(self, editor_chosen(self))
                      : -1;
    if (row < 0) return;
    const HierarchyRow *at = &self->hierarchy.rows.items[row];
    if (right && at->has_children && at->is_folded == (right > 0))
        hierarchy_turn(&self->hierarchy, key_of(self, at->entity, &(bool){0}));
    if (!down || row + down < 0 || row + down >= self->hierarchy.rows.count) return;
    editor_select(self, at[down].entity, false);
    self->reveals_selection = true;
}

// Where what is dragged would go.
typedef struct Drop {
    Entity over;
    bool is_before;
} Drop;

static Drop find_drop(const Editor *self) {
    const Widgets *widgets = &self->widgets;
    const LayoutRegion *list = widget_region(widgets, "entities");
    Vector2 at = widgets->devices.mouse.position;
    if (!list || !layout_rect_holds(&list->rect, at)) return (Drop){-1};
    double place = (at.y - list->rect.at[DOWN] + list->scroll.offset) / WIDGET_ROW;
    if (place >= self->hierarchy.rows.count) return (Drop){0};
    HierarchyRow row = self->hierarchy.rows.items[(uint32_t)place];
    return (Drop){row.entity, place - floor(place) < 0.25 && row.depth > 0 && !self->is_live};
}

static const char *row_tag(Editor *self, Entity entity) {
    return widget_format(&self->widgets, "entity.%" PRId64, entity);
}

static void show_row(Editor *self, uint32_t index, Drop drop) {
    Widgets *widgets = &self->widgets;
    HierarchyRow row = self->hierarchy.rows.items[index];
    const char *tag = row_tag(self, row.entity),
               *fold = widget_format(widgets, "fold.%" PRId64, row.entity);
    const PrefabNode *node = self->is_live ? NULL : stage_node(&self->stage, row.entity);
    bool is_target = drop.over == row.entity, is_foreign = node && !stage_owns(&self->stage, node);
    box_open(widgets, tag,
             (UiBox){SIZE_GROW, SIZE_FIXED(WIDGET_ROW), .direction = UI_COLUMN,
                     .background = editor_is_selected(self, row.entity) ? theme.chosen : (Color){0},
                     .border = {is_target && !drop.is_before, theme.accent}});
    if (is_target && drop.is_before)
        box_add(widgets, NULL, (UiBox){SIZE_GROW, SIZE_FIXED(2), .background = theme.accent});
    box_open(widgets, NULL,
             (UiBox){SIZE_GROW,
                     SIZE_GROW,
                     {4 + INDENT * MIN(row.depth, DEEPEST_INDENT), 10},
                     4,
                     .align_y = UI_CENTER});
    box_open(widgets, row.has_children ? fold : NULL,
             (UiBox){SIZE_FIXED(16), SIZE_FIXED(18), .align_x = UI_CENTER, .align_y = UI_CENTER,
                     .radius = 3});
    if (row.has_children)
        widget_text(widgets, 8, theme.muted, UI_WRAP_NONE, row.is_folded ? "▶" : "▼");
    box_close(widgets);
    EntityLook look = entity_look(self, row.entity);
    box_open(widgets, NULL, (UiBox){SIZE_FIXED(15), .align_x = UI_CENTER});
    widget_text(widgets, 10, faded(look.color, is_foreign ? 0.6 : 1), UI_WRAP_NONE, look.icon);
    box_close(widgets);
    widget_cell(widgets, SIZE_GROW,
                is_foreign || !look.is_named ? faded(theme.text, 0.62) : theme.text, look.label);
    box_close(widgets);
    box_close(widgets);
    if (widget_clicked(widgets, fold))
        hierarchy_turn(&self->hierarchy, key_of(self, row.entity, &(bool){0}));
    if (widget_clicked(widgets, tag) && !widget_is_dragged(widgets, tag)) choose(self, index);
}

// The row that was taken hold of may have scrolled out of sight since.
static Drop carry(Editor *self, ListSpan span) {
    Widgets *widgets = &self->widgets;
    if (widgets->is_listening && widgets->devices.mouse.pressed) {
        self->held_row = 0;
        for (uint32_t i = span.first; i < span.end; i++)
            if (input_tag(text_of(row_tag(self, self->hierarchy.rows.items[i].entity))) ==
                widgets->operator.grips[0].tag)
                self->held_row = self->hierarchy.rows.items[i].entity;
    }
    const char *tag = row_tag(self, self->held_row);
    if (!widget_is_dragged(widgets, tag) ||
        !world_is_alive(editor_binding(self)->world, self->held_row))
        return (Drop){0};
    if (!editor_is_selected(self, self->held_row)) editor_select(self, self->held_row, false);
    Drop drop = find_drop(self);
    self->carried = self->selection.count > 1
                        ? widget_format(widgets, "%u entities", self->selection.count)
                        : entity_look(self, self->held_row).label;
    if (widget_is_dropped(widgets, tag) && drop.over >= 0 && drop.over != self->held_row)
        editor_reparent(
            self, drop.is_before ? world_parent(editor_binding(self)->world, drop.over) : drop.over,
            drop.is_before ? drop.over : 0);
    return drop;
}

static Vector3 middle_of_view(Editor *self) {
    Vector3 at = self->view.orbit.target;
    return self->view.orbit.is_flat ? (Vector3){round(at.x), round(at.y)}
                                    : (Vector3){round(at.x), 0, round(at.z)};
}

static void show_adding(Editor *self) {
    static const char *const meshes[] = {"cube", "sphere", "plane", "capsule", "cylinder"};
    static const struct {
        const char *name, *components;
        double height;
    } kinds[] = {
        {"empty", ""},
        {"camera", "Camera", 2},
        {"point light", "PointLight(color: (8, 7, 5), range: 8)", 2},
        {"spot light",
         "SpotLight(dir: (0, -1, 0), color: (30, 28, 24), range: 10, inner: 0.4, outer: 0.6)", 4},
        {"sun", "DirectionalLight(dir: (-0.5, -0.75, -0.45), color: (3, 3, 3), shadow: true)", 4},
        {"sprite", "Sprite"},
        {"text", "Text(value: \"Text\")"},
    };
    Widgets *widgets = &self->widgets;
    widget_button(widgets, "add", "+ Add", BUTTON_PLAIN);
    if (menu_open(widgets, "add", 170, NULL)) {
        for (size_t i = 0; i < COUNT_OF(meshes); i++)
            if (menu_item(widgets, meshes[i], "mesh"))
                editor_place(self, meshes[i], 0, middle_of_view(self));
        for (size_t i = 0; i < COUNT_OF(kinds); i++)
            if (menu_item(widgets, kinds[i].name, NULL))
                editor_create(self, 0,
                              vector_add(middle_of_view(self), (Vector3){0, kinds[i].height}),
                              kinds[i].name, "", kinds[i].components);
        menu_close(widgets);
    }
    widget_button(widgets, "import", "Import", BUTTON_PLAIN);
    widget_hint(widgets, "Add a scene or a prefab. Those that import this one are left out");
    if (menu_open(widgets, "import", 320, "Find a scene or a prefab")) {
        const Prefabs *prefabs = &self->stage.prefabs;
        ARRAY_EACH (prefab, prefabs->all)
            if (!stage_reaches(prefabs, prefab, self->stage.prefab) &&
                menu_item(widgets, prefab->path, NULL))
                editor_place(self, prefab->path, 0, (Vector3){0});
        menu_close(widgets);
    }
}

static void show_state_row(Editor *self) {
    Widgets *widgets = &self->widgets;
    box_open(widgets, "state",
             (UiBox){SIZE_GROW,
                     SIZE_FIXED(WIDGET_ROW),
                     {26, 10},
                     6,
                     .align_y = UI_CENTER,
                     .background = self->subject == SUBJECT_STATE ? theme.chosen : (Color){0}});
    widget_text(widgets, 10, theme.mark, UI_WRAP_NONE, "★");
    widget_label(widgets, theme.text, "Game state");
    box_close(widgets);
    if (widget_clicked(widgets, "state")) self->subject = SUBJECT_STATE;
}

void panel_world(Editor *self) {
    Widgets *widgets = &self->widgets;
    box_open(widgets, NULL, (UiBox){SIZE_GROW, .padding = {8, 8, 8, 6}, 6, UI_COLUMN});
    if (widget_search(widgets, "search", "Search: player, Transform", SIZE_GROW,
                      &self->hierarchy.search))
        self->hierarchy.stamp = 0;
    if (!self->is_live) {
        row_open(widgets, 4);
        show_adding(self);
        widget_spring(widgets);
        if (widget_button(widgets, "duplicate", "Clone",
                          editor_chosen(self) ? BUTTON_FLAT : BUTTON_DISABLED))
            editor_duplicate(self);
        widget_hint(widgets, "Duplicate the selection (Ctrl+D)");
        if (widget_button(widgets, "delete", "Delete",
                          editor_chosen(self) ? BUTTON_FLAT : BUTTON_DISABLED))
            editor_delete(self);
        box_close(widgets);
    }
    box_close(widgets);
    if (self->is_live && self->run->timeline) show_state_row(self);
    update_rows(self);
    take_arrows(self);
    ListSpan span = list_open(widgets, "entities", self->hierarchy.rows.count, WIDGET_ROW);
    Drop drop = editor_binding(self) ? carry(self, span) : (Drop){0};
    for (uint32_t i = span.first; i < span.end; i++) show_row(self, i, drop);
    list_close(widgets, span);
    uint32_t count = editor_binding(self) ? editor_binding(self)->world->state->count : 0;
    box_open(widgets, NULL, (UiBox){SIZE_GROW, .padding = {10, 10, 4, 5}});
    widget_text(widgets, 11, theme.muted, UI_WRAP_NONE,
                self->hierarchy.search.size
                    ? widget_format(widgets, "%u of %u entities", self->hierarchy.rows.count, count)
                    : widget_format(widgets, count == 1 ? "%u entity" : "%u entities", count));
    box_close(widgets);
}

static void list_nodes(Editor *self, Space space, SceneNodes nodes, uint32_t depth) {
    const SceneNode *items = space_at(space, nodes.data);
    for (uint32_t i = 0; i < nodes.count; i++) {
        ARRAY_PUSH(self->nodes, {items[i], depth});
        if (items[i].type == SCENE_GROUP)
            list_nodes(self, space, ((const SceneGroup *)space_at(space, items[i].data))->children,
                       depth + 1);
    }
}

void panel_list_nodes(Editor *self) {
    const CapturedScene *scene = run_scene(self->run);
    self->nodes.count = 0;
    if (scene->size) list_nodes(self, captured_space(scene), captured_scene(scene)->nodes, 0);
}

void panel_nodes(Editor *self) {
    Widgets *widgets = &self->widgets;
    panel_list_nodes(self);
    box_add(widgets, NULL, (UiBox){.height = SIZE_FIXED(6)});
    if (self->is_live && self->run->timeline) show_state_row(self);
    Space space = captured_space(run_scene(self->run));
    ListSpan span = list_open(widgets, "nodes", self->nodes.count, WIDGET_ROW);
    for (uint32_t i = span.first; i < span.end; i++) {
        NodeRow row = self->nodes.items[i];
        const ReflectType *type = scene_variants[row.node.type];
        const void *node = space_at(space, row.node.data);
        const char *tag = widget_format(widgets, "node.%u", i);
        box_open(widgets, tag,
                 (UiBox){SIZE_GROW,
                         SIZE_FIXED(WIDGET_ROW),
                         {26 + INDENT * MIN(row.depth, DEEPEST_INDENT), 12},
                         8,
                         .align_y = UI_CENTER,
                         .background = self->subject == SUBJECT_NODE && self->node == i
                                           ? theme.chosen
                                           : (Color){0}});
        widget_label(widgets, theme.text, ron_type_name(type));
        widget_cell(widgets, SIZE_GROW, theme.muted,
                    row.node.type == SCENE_DRAW
                        ? assets_name(self->run->screen.assets, ((const SceneDraw *)node)->mesh.id)
                        : "");
        if (strcmp(type->fields[0].name, "ID") == 0 && *(const int64_t *)node)
            widget_label(widgets, theme.muted,
                         widget_format(widgets, "%" PRId64, *(const int64_t *)node));
        box_close(widgets);
        if (widget_clicked(widgets, tag)) self->subject = SUBJECT_NODE, self->node = i;
    }
    list_close(widgets, span);
}
