// What the panels ask for, sent to the scene's file or to the running game.
#include "assets/model.h"
#include "editor/editor.h"

bool editor_is_selected(const Editor *self, Entity entity) {
    ARRAY_EACH (each, self->selection)
        if (*each == entity) return self->subject == SUBJECT_ENTITIES;
    return false;
}

void editor_select(Editor *self, Entity entity, bool toggles) {
    bool leaves = toggles && editor_is_selected(self, entity);
    uint32_t kept = 0;
    ARRAY_EACH (each, self->selection)
        if (toggles && *each != entity) self->selection.items[kept++] = *each;
    self->selection.count = kept;
    self->subject = SUBJECT_ENTITIES;
    if (entity && !leaves) ARRAY_PUSH(self->selection, entity);
}

bool editor_begin_edit(Editor *self, Edit *edit) {
    Error error;
    if (self->is_live) {
        error_set(&error, "stop the game to add to its scene");
        editor_complain(self, &error);
        return false;
    }
    // Two edits in one turn are a slip of the hand, and the second would not fit the text.
    if (self->staged_version != self->scene->version || self->needs_spawn) return false;
    edit_begin(edit, &self->stage, self->scene);
    return true;
}

void editor_end_edit(Editor *self, Edit *edit, const char *label) {
    Error error;
    if (!edit_end(edit, label, &self->made, &error)) editor_complain(self, &error);
    if (self->made.count) self->subject = SUBJECT_ENTITIES;
    self->needs_spawn = self->is_on_trial = true;
}

void editor_create(Editor *self, Entity parent, Vector3 at, const char *name, const char *fields,
                   const char *components) {
    Edit edit;
    if (!editor_begin_edit(self, &edit)) return;
    Arena *arena = &edit.text.arena;
    if (!parent) parent = self->stage.first;
    if (self->stage.prefab)
        at = transform_within(world_locate(editor_binding(self)->world, parent),
                              (WorldGlobal){at, QUATERNION_IDENTITY})
                 .position;
    const char *text = text_format(
        arena, "%s%scomponents: [Transform(pos: (%s, %s, %s))%s%s]", fields, *fields ? ", " : "",
        number_spelling(number_rounded(at.x, 2), arena),
        number_spelling(number_rounded(at.y, 2), arena),
        number_spelling(number_rounded(at.z, 2), arena), *components ? ", " : "", components);
    edit_create(&edit, parent, name, text);
    editor_end_edit(self, &edit, widget_format(&self->widgets, "Add %s", name));
}

void editor_place(Editor *self, const char *asset, Entity parent, Vector3 at) {
    Arena *arena = &self->widgets.arena;
    const char *file = path_name(asset), *quoted = rewrite_quote(arena, text_of(asset));
    const char *name = text_copy(arena, (Text){file, strcspn(file, ".")});
    Assets *assets = self->run->screen.assets;
    Error error;
    if (prefabs_is_file(asset)) {
        bool is_scene = text_ends_with_any_case(text_of(asset), ".scene.ron");
        editor_create(self, parent, at, name,
                      text_format(arena, "%s: %s", is_scene ? "scene" : "prefab", quoted), "");
    } else if (!strchr(asset, '.') || assets_is_model_file(asset)) {
        // It stands on the point, rather than round it.
        const Model *model =
            assets_model(assets, assets_load_model(assets, text_of(asset), &error));
        if (model && isfinite(model->bounds.low.y) && !self->view.orbit.is_flat)
            at.y -= model->bounds.low.y;
        editor_create(self, parent, at, name, "", text_format(arena, "Draw(mesh: %s)", quoted));
    } else {
        editor_create(self, parent, at, name, "", text_format(arena, "Sprite(image: %s)", quoted));
    }
}

// Each costs a pass over the file, or a copy of the running game's heap.
static bool is_too_many(Editor *self) {
    uint32_t most = self->is_live ? EDITOR_MOST_LIVE_AT_ONCE : EDITOR_MOST_AT_ONCE;
    Error error;
    if (self->selection.count <= most) return false;
    error_set(&error, "at most %u entities can be changed at once; select fewer, or their parent",
              most);
    editor_complain(self, &error);
    return true;
}

void editor_duplicate(Editor *self) {
    Edit edit;
    if (!editor_chosen(self) || is_too_many(self) || !editor_begin_edit(self, &edit)) return;
    edit_duplicate(&edit, self->selection);
    editor_end_edit(self, &edit, "Duplicate");
}

void editor_delete(Editor *self) {
    Edit edit;
    if (!editor_chosen(self) || is_too_many(self)) return;
    if (self->is_live) {
        ARRAY_EACH (entity, self->selection) live_ask(self, "destroy", *entity, NULL, 0);
    } else if (editor_begin_edit(self, &edit)) {
        edit_delete(&edit, self->selection);
        if (!edit.text.has_failed) self->selection.count = 0;
        editor_end_edit(self, &edit, "Delete");
    }
}

static void set_live_transform(Editor *self, Entity entity, WorldTransform transform) {
    Binding *binding = editor_binding(self);
    Place place = {binding->transform, world_get(binding->world, entity, binding->transform)};
    if (!place.at) return;
    WorldTransform *held = space_at(binding->vm->space, place.at), old = *held;
    *held = transform;
    live_set(self, live_path(self, entity, place.type), place);
    *held = old;
}

static WorldGlobal locate(const Binding *binding, Entity entity) {
    return entity ? world_locate(binding->world, entity)
                  : (WorldGlobal){{0}, QUATERNION_IDENTITY, {1, 1, 1}};
}

void editor_reparent(Editor *self, Entity parent, Entity before) {
    Edit edit;
    if (is_too_many(self)) return;
    if (!self->is_live) {
        if (!editor_begin_edit(self, &edit)) return;
        edit_reparent(&edit, self->selection, parent ? parent : self->stage.first, before);
        editor_end_edit(self, &edit, "Move in the tree");
        return;
    }
    const Binding *binding = editor_binding(self);
    ARRAY_EACH (entity, self->selection) {
        Entity old = world_parent(binding->world, *entity);
        if (old == parent) continue;
        live_ask(self, parent ? "relate" : "unrelate", *entity, binding->child_of,
                 parent ? parent : old);
        set_live_transform(self, *entity,
                           transform_within(locate(binding, parent), locate(binding, *entity)));
    }
}

void editor_change_part(Editor *self, Entity entity, const ReflectType *type, Entity target,
                        bool adds) {
    static const char *const verbs[2][2] = {{"remove", "add"}, {"unrelate", "relate"}};
    Edit edit;
    if (self->is_live) {
        live_ask(self, verbs[target != 0][adds], entity, type, target);
    } else if (editor_begin_edit(self, &edit)) {
        (adds ? edit_add_part : edit_remove_part)(&edit, entity, type, target);
        editor_end_edit(
            self, &edit,
            widget_format(&self->widgets, "%s %s", adds ? "Add" : "Remove", ron_type_name(type)));
    }
}

static WorldTransform *transform_of(const Editor *self, Entity entity) {
    const Binding *binding = editor_binding(self);
    return space_at(binding->vm->space, world_get(binding->world, entity, binding->transform));
}

static WorldTransform dragged(const Editor *self, const Grabbed *grabbed) {
    return transform_within(grabbed->parent, gizmo_apply(&self->view.drag, grabbed->pose));
}

bool editor_grab(Editor *self) {
    const Binding *binding = editor_binding(self);
    Table selected = {0};
    self->view.grabbed.count = 0;
    if (is_too_many(self)) return false;
    ARRAY_EACH (entity, self->selection)
        table_add(&selected, &self->widgets.arena, TABLE_KEY(*entity));
    ARRAY_EACH (entity, self->selection) {
        Entity parent = world_parent(binding->world, *entity), above = parent;
        while (above && !table_find(&selected, TABLE_KEY(above)))
            above = world_parent(binding->world, above);
        if (!above && world_get(binding->world, *entity, binding->transform))
            ARRAY_PUSH(self->view.grabbed, {*entity, locate(binding, *entity),
                                            locate(binding, parent), *transform_of(self, *entity)});
    }
    return true;
}

void editor_drag(Editor *self) {
    Error error;
    ARRAY_EACH (grabbed, self->view.grabbed) {
        if (self->is_live)
            set_live_transform(self, grabbed->entity, dragged(self, grabbed));
        else
            *transform_of(self, grabbed->entity) = dragged(self, grabbed);
    }
    if (!self->is_live && !stage_capture(&self->stage, &error)) editor_complain(self, &error);
}

void editor_drop(Editor *self) {
    static const char *const labels[] = {
        [GIZMO_MOVE] = "Move", [GIZMO_ROTATE] = "Rotate", [GIZMO_SCALE] = "Scale"};
    Edit edit;
    if (self->is_live || !editor_begin_edit(self, &edit)) return;
    ARRAY_EACH (grabbed, self->view.grabbed) {
        *transform_of(self, grabbed->entity) = grabbed->own;
        edit_set_transform(&edit, grabbed->entity, dragged(self, grabbed));
    }
    editor_end_edit(self, &edit, labels[self->view.drag.gizmo.tool]);
}
