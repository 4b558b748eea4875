// The Inspector: an entity's components and relations, the game's state, or a node of the Scene.
#include <inttypes.h>

#include "editor/panels/fields.h"
#include "world/storage.h"

enum { MOST_LINKS = 50 }; // of one type, at one side

static bool is_listed(const char *name, const char *const *names, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (strcmp(name, names[i]) == 0) return true;
    return false;
}

static bool is_relation(const ReflectType *type) {
    for (uint32_t i = 0; i < type->field_count; i++)
        if (type->fields[i].embedded &&
            (strcmp(type->fields[i].type->name, "world.Tree") == 0 ||
             strcmp(type->fields[i].type->name, "world.Symmetric") == 0))
            return true;
    return strcmp(type->name, "world.DrawsTo") == 0 || strcmp(type->name, "physics.Joint") == 0;
}

// Any type can be a component, but most of the engine's are not meant to be.
static bool can_add(const Editor *self, const ReflectType *type, bool as_relation) {
    static const char *const components[] = {
        "world.Transform", "world.Hidden",     "world.RenderTarget",
        "scene.Camera",    "scene.Camera2D",   "scene.Environment",
        "physics.Body",    "physics.Collider", "physics.Character"};
    const ScriptType *script = script_type(type);
    if (type->number < HEAP_FIRST_OWN_TYPE || !script->is_declared || !type->slice ||
        type->kind >= REFLECT_INTERFACE || type->kind == REFLECT_POINTER ||
        strchr(ron_type_name(type), '[') || type == editor_binding(self)->child_of)
        return false;
    const Game *game = editor_binding(self)->game;
    if (type == program_signature(game->program, game->init).results[0]->element) return false;
    if (is_relation(type)) return as_relation;
    if (!script->is_library || text_starts_with(text_of(script->unique_name), "pawl/plugins/"))
        return true;
    for (uint32_t i = 0; i < reflect_SceneNode.variant_count && !as_relation; i++) {
        const ReflectType *node = reflect_SceneNode.variants[i].type;
        if (strcmp(node->name, type->name) == 0)
            return node != &reflect_SceneGroup && node != &reflect_SceneCollider;
    }
    return !as_relation && is_listed(type->name, components, COUNT_OF(components));
}

static const ReflectType *type_menu(Editor *self, const char *tag, Entity entity,
                                    bool as_relation) {
    Widgets *widgets = &self->widgets;
    const Binding *binding = editor_binding(self);
    const ReflectType *chosen = NULL;
    if (!menu_open(widgets, tag, 260, "Find a type")) return NULL;
    // The game's own come first.
    for (int is_library = 0; is_library < 2; is_library++) {
        ARRAY_EACH (each, binding->vm->program->types) {
            const ReflectType *type = *each;
            if (!can_add(self, type, as_relation) || script_type(type)->is_library != is_library ||
                (!as_relation && world_get(binding->world, entity, type)))
                continue;
            if (menu_item(widgets, ron_type_name(type),
                          text_copy(&widgets->arena, (Text){type->name, strcspn(type->name, ".")})))
                chosen = type;
        }
    }
    menu_close(widgets);
    return chosen;
}

static void show_text(Editor *self, Entity entity, const char *label, const char *field,
                      const ReflectType *type) {
    Widgets *widgets = &self->widgets;
    const Binding *binding = editor_binding(self);
    Ref at = world_get(binding->world, entity, type);
    Text text =
        at ? space_text(binding->vm->space, *(const String *)space_at(binding->vm->space, at))
           : TEXT("");
    Edit edit;
    fields_open_row(widgets, label);
    bool has_changed = widget_field(widgets, field, "", &text);
    if (type == binding->script) has_changed |= fields_file(self, field, ".go .gos ", &text);
    box_close(widgets);
    if (!has_changed || !editor_begin_edit(self, &edit)) return;
    edit_set_text(&edit, entity, field, text);
    editor_end_edit(self, &edit, widget_format(widgets, "Set %s", field));
}

static void show_origin(Editor *self, Entity entity) {
    Widgets *widgets = &self->widgets;
    const Stage *stage = &self->stage;
    const PrefabNode *node = stage_node(stage, entity);
    const Prefab *file = NULL;
    Error error;
    Edit edit;
    if (stage_owns(stage, node)) {
        const Ron *name = ron_field(node->source, "prefab") ? ron_field(node->source, "prefab")
                                                            : ron_field(node->source, "scene");
        file = prefabs_find(&stage->prefabs, name->text, &widgets->arena, &error);
    } else {
        ARRAY_EACH (prefab, stage->prefabs.all)
            if (prefab->document->file == node->source->file) file = prefab;
    }
    if (!file) return;
    fields_open_row(widgets, "From");
    widget_cell(widgets, SIZE_GROW, (Color){0.2, 0.45, 1, 1}, path_name(file->path));
    if (widget_button(widgets, "origin.open", "Open", BUTTON_PLAIN))
        editor_open_scene(self, file->path);
    bool reverts = widget_button(widgets, "origin.revert", "↺", BUTTON_PLAIN);
    widget_hint(widgets, "Revert all that this file overrides or removes here, but for an "
                         "instance's name and Transform");
    if (reverts && editor_begin_edit(self, &edit)) {
        edit_revert_entity(&edit, entity);
        editor_end_edit(self, &edit, "Revert");
    }
    box_close(widgets);
}

static void show_title(Editor *self, EntityLook look, const char *note) {
    Widgets *widgets = &self->widgets;
    box_open(
        widgets, NULL,
        (UiBox){SIZE_GROW, SIZE_FIXED(36), {12, 12}, 8, .align_y = UI_CENTER, .overflow = UI_CLIP});
    widget_label(widgets, look.color, look.icon);
    widget_text(widgets, 15, color_white, UI_WRAP_NONE, look.label);
    widget_spring(widgets);
    widget_label(widgets, theme.muted, note);
    box_close(widgets);
}

// The stage shows the first three in the entity's heading, and the engine keeps the rest.
static bool is_hidden(const Editor *self, const ReflectType *type) {
    static const char *const heading[] = {"world.Name", "world.Tag", "world.Script"};
    const char *name = ron_type_name(type);
    return (!self->is_live && is_listed(type->name, heading, COUNT_OF(heading))) ||
           type == editor_binding(self)->global ||
           (script_type(type)->is_library && name[0] >= 'a' && name[0] <= 'z');
}

static void show_component(Editor *self, Entity entity, const ReflectType *type) {
    Widgets *widgets = &self->widgets;
    const Binding *binding = editor_binding(self);
    const char *name = ron_type_name(type);
    bool is_open = fields_open_heading(self, widget_format(widgets, "%s.heading", name), name);
    if (type != binding->transform &&
        widget_button(widgets, widget_format(widgets, "%s.drop", name), "×", BUTTON_FLAT))
        editor_change_part(self, entity, type, 0, false);
    box_close(widgets);
    Inspection inspection = {self,        binding->vm->space,
                             binding->vm, entity,
                             name,        self->is_live ? live_path(self, entity, type) : ""};
    if (is_open) fields_show(&inspection, (Place){type, world_get(binding->world, entity, type)});
}

static void show_link(Editor *self, const WorldNeighbours *walk, uint32_t relation) {
    Widgets *widgets = &self->widgets;
    const Binding *binding = editor_binding(self);
    bool is_outgoing = (walk->side == WORLD_FROM) != walk->is_turned;
    Entity from = is_outgoing ? walk->entity : walk->other,
           to = is_outgoing ? walk->other : walk->entity;
    const char *name = ron_type_name(walk->type), *other = entity_look(self, walk->other).label;
    const char *tag =
        widget_format(widgets, "%s.%s.%" PRId64, name, is_outgoing ? "to" : "from", walk->other);
    bool is_open = fields_open_heading(
        self, widget_format(widgets, "%s.heading", tag),
        widget_format(widgets, "%s  %s  %s", name, is_outgoing ? "→" : "←", other));
    if (widget_button(widgets, widget_format(widgets, "%s.drop", tag), "×", BUTTON_FLAT))
        editor_change_part(self, from, walk->type, to, false);
    box_close(widgets);
    if (!is_open || !walk->type->size) return;
    Ref values = column_data(binding->world, WORLD_ITEMS(binding->world, WorldRelation,
                                                         binding->world->state->relations)[relation]
                                                 .values);
    Inspection inspection = {self,
                             binding->vm->space,
                             binding->vm,
                             from,
                             tag,
                             widget_format(widgets, "world.current.relations[%u].values[%u]",
                                           relation, (walk->value - values) / walk->type->size),
                             {.target = to}};
    fields_show(&inspection, (Place){walk->type, walk->value});
}

static void show_relations(Editor *self, Entity entity) {
    const Binding *binding = editor_binding(self);
    World *world = binding->world;
    for (uint32_t i = 0; i < world->state->relations.count; i++) {
        const ReflectType *type = column_type(
            world, WORLD_ITEMS(world, WorldRelation, world->state->relations)[i].values);
        bool is_symmetric = false;
        for (uint32_t k = 0; k < type->field_count; k++)
            is_symmetric |= strcmp(type->fields[k].type->name, "world.Symmetric") == 0;
        for (int side = WORLD_FROM;
             type != binding->child_of && side <= (is_symmetric ? WORLD_FROM : WORLD_TO); side++) {
            WorldNeighbours walk = {type, entity, (WorldSide)side};
            for (int shown = 0; shown < MOST_LINKS && world_next_neighbour(world, &walk); shown++)
                show_link(self, &walk, i);
        }
    }
}

static void show_adding(Editor *self, Entity entity) {
    Widgets *widgets = &self->widgets;
    const Program *program = editor_vm(self)->program;
    const ReflectType *type =
        self->relation < program->types.count ? program_type(program, self->relation) : NULL;
    if (type && !can_add(self, type, true)) type = NULL;
    box_open(widgets, NULL, (UiBox){SIZE_GROW, .padding = {12, 12, 12, 12}, 6, UI_COLUMN});
    row_open(widgets, 6);
    widget_button(widgets, "component.add", "+ Component", BUTTON_PLAIN);
    const ReflectType *chosen = type_menu(self, "component.add", entity, false);
    if (chosen) editor_change_part(self, entity, chosen, 0, true);
    widget_button(widgets, "relation.add", "+ Relation", BUTTON_PLAIN);
    if ((chosen = type_menu(self, "relation.add", entity, true))) self->relation = chosen->number;
    box_close(widgets);
    if (type) {
        row_open(widgets, 6);
        widget_label(widgets, theme.text, ron_type_name(type));
        widget_button(widgets, "relation.to", "To…", BUTTON_ON);
        Entity to = fields_entity_menu(self, "relation.to", false);
        widget_button(widgets, "relation.from", "From…", BUTTON_ON);
        Entity from = fields_entity_menu(self, "relation.from", false);
        if (to > 0 || from > 0)
            editor_change_part(self, to > 0 ? entity : from, type, to > 0 ? to : entity, true);
        if (widget_button(widgets, "relation.cancel", "×", BUTTON_FLAT) || to > 0 || from > 0)
            self->relation = 0;
        box_close(widgets);
    }
    box_close(widgets);
}

static void show_entity(Editor *self, Entity entity) {
    const Binding *binding = editor_binding(self);
    show_title(self, entity_look(self, entity),
               self->selection.count > 1
                   ? widget_format(&self->widgets, "and %u more", self->selection.count - 1)
               : self->is_live ? widget_format(&self->widgets, "#%" PRIu32, entity_index(entity))
                               : "");
    if (!self->is_live) {
        if (edit_is_imported(&self->stage, entity)) show_origin(self, entity);
        show_text(self, entity, "Name", "name", self->stage.prefabs.name);
        show_text(self, entity, "Tag", "tag", self->stage.prefabs.tag);
        show_text(self, entity, "Script", "script", self->stage.prefabs.script);
    }
    if (world_get(binding->world, entity, binding->transform))
        show_component(self, entity, binding->transform);
    const ReflectType *type;
    for (uint32_t i = 0; (type = world_component_type(binding->world, entity, i)); i++)
        if (type != binding->transform && !is_hidden(self, type))
            show_component(self, entity, type);
    show_relations(self, entity);
    show_adding(self, entity);
}

static void show_part_of_state(Editor *self, const char *title, const char *path, Place place) {
    Vm *vm = editor_vm(self);
    if (!place.type->size) return;
    bool is_open =
        fields_open_heading(self, widget_format(&self->widgets, "%s.heading", title), title);
    box_close(&self->widgets);
    if (is_open) fields_show(&(Inspection){self, vm->space, vm, 0, title, path}, place);
}

static void show_state(Editor *self) {
    State state = state_of(self->run->timeline->sim);
    show_title(self, (EntityLook){"Game state", "★", theme.mark}, "");
    show_part_of_state(self, ron_type_name(state.game.type), "", state.game);
    show_part_of_state(self, "Variables", "", state_variables(state.vm, false));
    const World *world = editor_binding(self) ? editor_binding(self)->world : NULL;
    for (uint32_t i = 0; world && i < world->state->resources.count; i++) {
        Interface resource = WORLD_ITEMS(world, Interface, world->state->resources)[i];
        const ReflectType *type = column_type(world, resource);
        if (!is_hidden(self, type))
            show_part_of_state(self, ron_type_name(type),
                               widget_format(&self->widgets, "world.current.resources[%u][0]", i),
                               (Place){type, column_data(world, resource)});
    }
}

static void show_node(Editor *self) {
    SceneNode node = self->nodes.items[self->node].node;
    const ReflectType *type = scene_variants[node.type];
    show_title(self, (EntityLook){ron_type_name(type), "■", theme.muted}, "as View returned it");
    fields_show(&(Inspection){self, captured_space(run_scene(self->run)), .tag = "node"},
                (Place){type, node.data});
}

void panel_inspector(Editor *self) {
    Widgets *widgets = &self->widgets;
    if (self->subject == SUBJECT_NODE) panel_list_nodes(self);
    box_open(widgets, "inspector",
             (UiBox){SIZE_GROW, SIZE_GROW, .direction = UI_COLUMN, .overflow = UI_SCROLL});
    if (editor_chosen(self) && editor_binding(self) &&
        world_is_alive(editor_binding(self)->world, editor_chosen(self))) {
        show_entity(self, editor_chosen(self));
    } else if (self->subject == SUBJECT_NODE && self->node < self->nodes.count) {
        show_node(self);
    } else if (self->is_live && self->run->timeline) {
        show_state(self);
    } else {
        box_open(widgets, NULL, (UiBox){SIZE_GROW, .padding = {16, 16, 40}, .align_x = UI_CENTER});
        widget_text(widgets, WIDGET_TEXT, theme.muted, UI_WRAP_WORDS,
                    "Select an entity to see what it is made of.");
        box_close(widgets);
    }
    box_close(widgets);
}
