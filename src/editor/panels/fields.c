// One control for each kind of value, and groups of them for structs, lists and maps.
#include "editor/panels/fields.h"

#include <inttypes.h>

enum { LABEL_WIDTH = 84, INDENT = 8, PAGE = 20 };

// One value on the way down.
typedef struct Item {
    Place place;
    const char *label;
    const char *path;         // from the inspected value
    const ReflectField *twin; // the engine's own description of the field, if it has one
} Item;

static Widgets *widgets_of(const Inspection *self) { return &self->editor->widgets; }
static const char *tag_of(const Inspection *self, Item item, const char *suffix) {
    return widget_format(widgets_of(self), "%s%s%s", self->tag, item.path, suffix);
}

// The value is in the heap only for as long as it takes to write it out.
static void store(Inspection *self, Item item, const void *value) {
    Editor *editor = self->editor;
    Edit edit;
    if (!self->vm || item.place.is_boxed) {
        editor_tell(editor, "This value can only be looked at");
        return;
    }
    void *held = space_at(self->space, item.place.at),
         *old = arena_copy(&editor->widgets.arena, held, item.place.type->size);
    memcpy(held, value, item.place.type->size);
    if (editor->is_live) {
        const char *path = widget_format(&editor->widgets, "%s%s", self->path, item.path);
        live_set(editor, path + (*path == '.'), item.place);
    } else if (editor_begin_edit(editor, &edit)) {
        edit_write_value(&edit, self->entity, &self->route);
        editor_end_edit(editor, &edit,
                        widget_format(&editor->widgets, "Set %s", tag_of(self, item, "")));
    }
    memcpy(held, old, item.place.type->size);
}

// What a value that was left out stands for.
static const void *shown_value(const Inspection *self, Item item) {
    const void *value = space_at(self->space, item.place.at);
    return item.twin && item.twin->fallback && bytes_are_zero(value, item.place.type->size)
               ? item.twin->fallback
               : value;
}

static bool is_override(const Inspection *self) {
    return !self->editor->is_live && self->entity &&
           edit_is_override(&self->editor->stage, self->entity, &self->route);
}

static void open_row(Widgets *widgets, const char *label, Color color, uint32_t depth) {
    box_open(widgets, NULL,
             (UiBox){SIZE_GROW,
                     {UI_FIT, .min = WIDGET_HEIGHT + 3},
                     {12 + INDENT * depth, 12},
                     3,
                     .align_y = UI_CENTER});
    if (label)
        widget_cell(widgets, SIZE_FIXED(LABEL_WIDTH - INDENT * MIN(depth, 4.0)), color, label);
}

void fields_open_row(Widgets *widgets, const char *label) {
    open_row(widgets, label, faded(theme.text, 0.72), 0);
}

static uint32_t depth_of(const Inspection *self) {
    return self->route.count - MIN(self->route.count, 2);
}

static void close_row(Inspection *self, Item item) {
    Widgets *widgets = widgets_of(self);
    Edit edit;
    if (is_override(self)) {
        bool reverts = widget_button(widgets, tag_of(self, item, ".revert"), "↺", BUTTON_FLAT);
        widget_hint(widgets, "This file overrides the imported value. Click to revert it");
        if (reverts && editor_begin_edit(self->editor, &edit)) {
            edit_revert_value(&edit, self->entity, &self->route);
            editor_end_edit(self->editor, &edit, "Revert");
        }
    } else if (!self->editor->is_live && edit_is_imported(&self->editor->stage, self->entity)) {
        // So that the rows line up, and one does not shift as it is dragged.
        box_add(widgets, NULL, (UiBox){SIZE_FIXED(WIDGET_HEIGHT + 1)});
    }
    box_close(widgets);
}

static void explain(const Inspection *self, Item item) {
    widget_hint(widgets_of(self), item.twin ? item.twin->doc : item.place.type->name);
}

static bool show_numbers(Inspection *self, Item item, double *numbers, const ReflectField *fields,
                         uint32_t count, double step) {
    bool has_changed = false;
    for (uint32_t i = 0; i < count; i++) {
        const char *tag =
            tag_of(self, item, widget_format(widgets_of(self), ".%s", fields[i].name));
        has_changed |=
            widget_number(widgets_of(self), tag, &numbers[i], step,
                          i < 3 && *fields[0].name == 'X' && count < 4 ? &theme.axes[i] : NULL);
        explain(self, item);
    }
    return has_changed;
}

static void show_entity(Inspection *self, Item item) {
    Editor *editor = self->editor;
    Entity entity = *(const Entity *)space_at(self->space, item.place.at);
    bool is_alive = editor_binding(editor) && world_is_alive(editor_binding(editor)->world, entity);
    widget_button(&editor->widgets, tag_of(self, item, ""),
                  is_alive ? entity_look(editor, entity).label
                  : entity ? "Gone"
                           : "None",
                  BUTTON_PLAIN);
    if ((entity = fields_entity_menu(editor, tag_of(self, item, ""), true)) >= 0)
        store(self, item, &entity);
}

static void show_form(Inspection *self, Item item, Form form) {
    const ReflectType *type = item.place.type;
    union {
        Color color;
        Quaternion rotation;
        SceneScaling scaling;
        double numbers[4];
    } value;
    bool has_changed;
    memcpy(&value, shown_value(self, item), type->size);
    if (form == FORM_COLOR) {
        if (!value.color.set && !bytes_are_zero((const uint8_t *)&value, type->size))
            value.color.a = value.color.a > 0 ? value.color.a : 1, value.color.set = true;
        has_changed =
            fields_color(widgets_of(self), tag_of(self, item, ""), &value.color,
                         strstr(self->tag, "Light") || strcmp(item.label, "Emissive") == 0);
    } else if (form == FORM_ROTATION) {
        Vector3 angles = rotation_degrees(value.rotation);
        double numbers[] = {angles.x, angles.y, angles.z};
        has_changed = show_numbers(self, item, numbers, type->fields, 3, 0.5);
        value.rotation = rotation_from_degrees((Vector3){numbers[0], numbers[1], numbers[2]});
    } else if (form == FORM_SCALING) {
        reflect_SceneScaling.settle(&value, NULL);
        value.scaling.set = true;
        has_changed = show_numbers(self, item, value.numbers, type->fields, 3, 0.01);
    } else {
        has_changed =
            show_numbers(self, item, value.numbers, type->fields, type->field_count, 0.02);
    }
    if (has_changed) store(self, item, &value);
}

// A value that is no one constant is a number, which may combine them.
static void show_integer(Inspection *self, Item item) {
    Widgets *widgets = widgets_of(self);
    const ReflectType *type = item.place.type;
    int64_t integer = reflect_read_integer(type, shown_value(self, item));
    const ReflectConstant *constant = reflect_constant_of(type, integer);
    const char *menu = tag_of(self, item, constant ? "" : ".choose");
    double number = type->kind == REFLECT_INT ? (double)integer : (double)(uint64_t)integer,
           old = number;
    if (!constant && widget_number(widgets, tag_of(self, item, ""), &number, 0.125, NULL) &&
        round(number) != old) {
        if (state_parse_integer(type, text_of(widget_format(widgets, "%.0f", round(number) + 0.0)),
                                &integer))
            store(self, item, &integer);
        else
            editor_tell(self->editor, "That is outside the range of a %s", type->name);
    }
    if (type->constant_count)
        widget_button(
            widgets, menu,
            widget_format(widgets, "%s%s▼", constant ? constant->name : "", constant ? "  " : ""),
            BUTTON_PLAIN);
    explain(self, item);
    if (!type->constant_count ||
        !menu_open(widgets, menu, 200, type->constant_count > 12 ? "Find" : NULL))
        return;
    for (uint32_t i = 0; i < type->constant_count; i++)
        if (menu_item(widgets, type->constants[i].name,
                      &type->constants[i] == constant ? "✓" : NULL))
            store(self, item, &type->constants[i].value);
    menu_close(widgets);
}

static const char *endings_of(const ReflectType *type) {
    return type == &reflect_SceneMesh                                  ? ENDINGS_MESH
           : type == &reflect_SceneImage                               ? ENDINGS_IMAGE ".hdr "
           : type == &reflect_SceneSound                               ? ENDINGS_SOUND
           : type == &reflect_SceneShader                              ? ".glsl "
           : type == &reflect_SceneFont                                ? ".ttf .otf "
           : type == &reflect_SceneClip || type == &reflect_SceneJoint ? ""
                                                                       : NULL;
}

static void show_string(Inspection *self, Item item) {
    const void *value = space_at(self->space, item.place.at);
    const SceneAsset *asset = endings_of(item.place.type) ? value : NULL; // in a captured Scene
    Text text = !asset ? space_text(self->space, *(const String *)value)
                       : text_of(asset->name ? space_at(self->space, asset->name) : "");
    const char *endings = item.twin ? endings_of(item.twin->type) : NULL,
               *tag = tag_of(self, item, "");
    if (text.size > WIDGET_MOST_TYPED) {
        widget_cell(widgets_of(self), SIZE_GROW, theme.muted,
                    widget_format(widgets_of(self), "%zu bytes of text", text.size));
        return;
    }
    bool has_changed =
        widget_field(widgets_of(self), tag,
                     item.twin && item.twin->type == &reflect_SceneMesh ? "cube" : "", &text);
    explain(self, item);
    if (endings && *endings && self->vm)
        has_changed |= fields_file(self->editor, tag, endings, &text);
    String string = {0};
    Error error;
    if (has_changed && (!self->vm || state_new_string(self->vm, text, &string, &error)))
        store(self, item, &string);
}

// Such as a Roughness, which is a number that may be left out.
static bool is_optional_number(const ReflectType *type) {
    return type->field_count == 2 && ron_set_flag(type) &&
           type->fields[0].type->kind == REFLECT_FLOAT &&
           type->fields[0].type->size == sizeof(double);
}

static void show_leaf(Inspection *self, Item item) {
    Widgets *widgets = widgets_of(self);
    const ReflectType *type = item.place.type;
    const void *value = shown_value(self, item);
    Form form = form_of(type);
    if (form == FORM_ENTITY) {
        show_entity(self, item);
    } else if (form) {
        show_form(self, item, form);
    } else if (type->kind == REFLECT_BOOL) {
        bool on = *(const bool *)value;
        if (widget_check(widgets, tag_of(self, item, ""), &on)) store(self, item, &on);
        explain(self, item);
    } else if (type->kind == REFLECT_INT || type->kind == REFLECT_UINT) {
        show_integer(self, item);
    } else if (type->kind == REFLECT_FLOAT || is_optional_number(type)) {
        SceneOverride number = {
            type->size == sizeof(float) ? *(const float *)value : *(const double *)value, true};
        if (widget_number(widgets, tag_of(self, item, ""), &number.value,
                          fabs(number.value) > 50 ? 0.5 : 0.01, NULL))
            store(self, item,
                  type->size == sizeof(float) ? (void *)&(float){(float)number.value}
                                              : (void *)&number);
        explain(self, item);
    } else if (type->kind == REFLECT_STRING) {
        show_string(self, item);
    } else {
        widget_cell(widgets, SIZE_GROW, theme.muted,
                    bytes_are_zero(value, type->size) && type->kind != REFLECT_COMPLEX
                        ? "nil"
                        : type->name);
    }
}

static uint64_t *memory_of(Editor *editor, const char *tag) {
    return &table_add(&editor->folded, &editor->arena, text_of(tag))->number;
}

static uint64_t recall(const Editor *editor, const char *tag) {
    const TableValue *value = table_find(&editor->folded, text_of(tag));
    return value ? value->number : 0;
}

bool fields_open_heading(Editor *editor, const char *tag, const char *title) {
    Widgets *widgets = &editor->widgets;
    if (widget_clicked(widgets, tag)) *memory_of(editor, tag) ^= 1;
    bool is_open = !recall(editor, tag);
    box_add(widgets, NULL, (UiBox){.height = SIZE_FIXED(5)});
    box_open(widgets, tag,
             (UiBox){SIZE_GROW,
                     SIZE_FIXED(26),
                     {12, 10},
                     7,
                     .align_y = UI_CENTER,
                     .background = faded(theme.raised, 0.75)});
    widget_text(widgets, 8, theme.muted, UI_WRAP_NONE, is_open ? "▼" : "▶");
    widget_cell(widgets, SIZE_GROW, color_white, title);
    return is_open;
}

static void show_item(Inspection *self, Item item);

static void descend(Inspection *self, Item item, const ReflectField *field, uint32_t index) {
    if (self->route.count == ROUTE_MOST_TURNS) return;
    self->route.turns[self->route.count++] = (struct RouteTurn){field, index, item.place};
    show_item(self, item);
    self->route.count--;
}

static const ReflectField *twin_of(const Editor *editor, const ReflectType *type, uint32_t field) {
    ARRAY_EACH (twin, editor->engine_types)
        if (strcmp((*twin)->name, type->name) == 0 && field < (*twin)->field_count)
            return &(*twin)->fields[field];
    return NULL;
}

// A node's own pose and ID add to its entity's, and are seldom wanted. Grids and Geometry are
// code's.
static bool is_obscure(const Inspection *self, const ReflectField *twin, Place place) {
    static const char *const names[] = {"ID", "Pos", "Rot", "Scale"};
    if (!twin) return false;
    if (twin->type == &reflect_SceneGeometryRef || twin->type == &reflect_SceneGridRef) return true;
    if (!self->entity || self->route.count > 1 ||
        !text_starts_with(text_of(self->route.part->name), "scene.") ||
        !bytes_are_zero(space_at(self->space, place.at), place.type->size))
        return false;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcmp(twin->name, names[i]) == 0) return true;
    return false;
}

static void show_fields(Inspection *self, Item item) {
    const ReflectType *type = item.place.type;
    for (uint32_t i = 0; i < type->field_count; i++) {
        const ReflectField *field = &type->fields[i];
        Item inner = {{field->type, item.place.at + field->offset, item.place.is_boxed},
                      field->name,
                      item.path,
                      twin_of(self->editor, type, i)};
        if (field->is_private || !field->type->size || strcmp(field->name, "_") == 0 ||
            is_obscure(self, inner.twin, inner.place))
            continue;
        if (field->embedded && field->type->kind == REFLECT_STRUCT && !form_of(field->type)) {
            show_fields(self, inner);
        } else {
            inner.path = widget_format(widgets_of(self), "%s.%s", item.path, field->name);
            descend(self, inner, field, 0);
        }
    }
}

static uint32_t count_items(const Inspection *self, Place place) {
    const Slice *slice = space_at(self->space, place.at);
    if (place.type->kind == REFLECT_MAP)
        return slice->data ? ((const Map *)space_at(self->space, slice->data))->count : 0;
    return place.type->kind == REFLECT_ARRAY ? place.type->length : slice->count;
}

// As a path writes it, or NULL if none can.
static const char *spell_key(Inspection *self, Place key) {
    const void *value = space_at(self->space, key.at);
    if (key.type->kind == REFLECT_STRING)
        return text_copy(&widgets_of(self)->arena, space_text(self->space, *(const String *)value));
    if (key.type->kind == REFLECT_BOOL) return *(const bool *)value ? "true" : "false";
    return key.type->kind <= REFLECT_UINT
               ? widget_format(widgets_of(self), "%" PRId64, reflect_read_integer(key.type, value))
               : NULL;
}

static void show_items(Inspection *self, Item item) {
    Widgets *widgets = widgets_of(self);
    const ReflectType *type = item.place.type;
    const char *more = tag_of(self, item, ".more");
    uint32_t count = count_items(self, item.place),
             shown = (uint32_t)MIN(count, (uint32_t)PAGE << MIN(recall(self->editor, more), 6));
    Ref first = type->kind == REFLECT_ARRAY ? item.place.at
                                            : *(const Ref *)space_at(self->space, item.place.at);
    MapCursor cursor = {0};
    for (uint32_t i = 0; i < shown; i++) {
        Item inner = {{type->element, first + i * type->element->size,
                       item.place.is_boxed && type->kind == REFLECT_ARRAY},
                      widget_format(widgets, "%u", i)};
        inner.path = widget_format(widgets, "%s[%u]", item.path, i);
        if (type->kind == REFLECT_MAP) {
            const MapShape *shape = &script_type(type)->map;
            Ref entry = map_next(self->space, shape, first, &cursor, UINT32_MAX);
            const char *key = spell_key(self, (Place){type->key, entry + sizeof(MapEntry)});
            inner.place = (Place){type->element, entry + shape->value_offset, !key};
            if (key)
                inner.label = key,
                inner.path = widget_format(widgets, "%s[\"%s\"]", item.path, key);
        }
        descend(self, inner, NULL, i);
    }
    if (shown == count) return;
    open_row(widgets, NULL, theme.muted, depth_of(self) + 1);
    if (widget_button(widgets, more, widget_format(widgets, "%u more", count - shown), BUTTON_FLAT))
        ++*memory_of(self->editor, more);
    box_close(widgets);
}

static void show_resizers(Inspection *self, Item item) {
    Slice slice = *(const Slice *)space_at(self->space, item.place.at);
    const ReflectType *element = item.place.type->element;
    if (widget_button(widgets_of(self), tag_of(self, item, ".remove"), "−",
                      slice.count ? BUTTON_FLAT : BUTTON_DISABLED))
        store(self, item, &(Slice){slice.data, slice.count - 1, slice.capacity});
    if (!widget_button(widgets_of(self), tag_of(self, item, ".add"), "+", BUTTON_FLAT)) return;
    Ref data = heap_allocate(self->vm->heap, element->number, slice.count + 1);
    if (!data) return;
    // The new item is like the last.
    size_t size = (size_t)slice.count * element->size;
    memcpy(space_at(self->space, data), space_at(self->space, slice.data), size);
    if (size)
        memcpy(space_at(self->space, data + (Ref)size),
               space_at(self->space, data + (Ref)size - element->size), element->size);
    store(self, item, &(Slice){data, slice.count + 1, slice.count + 1});
    if (!recall(self->editor, tag_of(self, item, ".fold")))
        *memory_of(self->editor, tag_of(self, item, ".fold")) = 1;
}

static void show_pointer_switch(Inspection *self, Item item) {
    bool is_nil = !*(const Ref *)space_at(self->space, item.place.at);
    if (!widget_button(widgets_of(self), tag_of(self, item, is_nil ? ".add" : ".remove"),
                       is_nil ? "+" : "×", BUTTON_FLAT))
        return;
    store(self, item,
          &(Ref){is_nil ? heap_allocate(self->vm->heap, item.place.type->element->number, 1) : 0});
    *memory_of(self->editor, tag_of(self, item, ".fold")) = is_nil;
}

// Past pointers and interfaces. A file cannot be told to change what an interface holds.
static Place follow(const Inspection *self, Place place) {
    bool is_held = false;
    for (int i = 0; i < ROUTE_MOST_TURNS; i++) {
        const Interface *value = space_at(self->space, place.at);
        if (place.type->kind == REFLECT_POINTER && value->data && place.type->element) {
            place = (Place){place.type->element, value->data,
                            !self->editor->is_live && (is_held || place.is_boxed)};
        } else if (place.type->kind == REFLECT_INTERFACE && value->type) {
            const ReflectType *held = self->space.types[value->type];
            place =
                (Place){held, reflect_is_reference(held) ? place.at : value->data, is_held = true};
        } else {
            break;
        }
    }
    return place;
}

static bool is_group(const ReflectType *type) {
    return type->kind == REFLECT_STRUCT
               ? !form_of(type) && !is_optional_number(type)
               : type->kind == REFLECT_SLICE || type->kind == REFLECT_ARRAY ||
                     type->kind == REFLECT_MAP;
}

static void show_item(Inspection *self, Item item) {
    Widgets *widgets = widgets_of(self);
    Item inner = item;
    inner.place = follow(self, item.place);
    const ReflectType *type = inner.place.type;
    Color color = is_override(self) ? theme.mark : faded(theme.text, 0.72);
    const char *fold = tag_of(self, item, ".fold");
    bool is_open = false, can_change = self->vm && !item.place.is_boxed;
    if (is_group(type)) {
        if (widget_clicked(widgets, fold)) *memory_of(self->editor, fold) ^= 1;
        is_open = recall(self->editor, fold);
        open_row(widgets, NULL, color, depth_of(self));
        box_open(widgets, fold,
                 (UiBox){SIZE_GROW, SIZE_FIXED(WIDGET_HEIGHT), .gap = 6, .align_y = UI_CENTER,
                         .radius = 4, .overflow = UI_CLIP});
        explain(self, item);
        widget_text(widgets, 8, theme.muted, UI_WRAP_NONE, is_open ? "▼" : "▶");
        widget_label(widgets, color, item.label);
        if (type->kind != REFLECT_STRUCT)
            widget_label(widgets, theme.muted,
                         widget_format(widgets, "%u", count_items(self, inner.place)));
        if (item.place.type->kind == REFLECT_INTERFACE)
            widget_label(widgets, theme.muted, type->name);
        box_close(widgets);
        if (type->kind == REFLECT_SLICE && can_change && !inner.place.is_boxed)
            show_resizers(self, inner);
    } else {
        open_row(widgets, item.label, color, depth_of(self));
        show_leaf(self, inner);
    }
    if (item.place.type->kind == REFLECT_POINTER && can_change) show_pointer_switch(self, item);
    close_row(self, item);
    if (is_open) (type->kind == REFLECT_STRUCT ? show_fields : show_items)(self, inner);
}

void fields_show(Inspection *self, Place place) {
    Item item = {place, "Value", ""};
    self->route.part = place.type;
    self->route.turns[0] = (struct RouteTurn){.place = place};
    self->route.count = 1;
    // What is allocated for an edit has nothing to keep it alive.
    if (self->vm) heap_pause(self->vm->heap);
    box_add(widgets_of(self), NULL, (UiBox){.height = SIZE_FIXED(place.type->size ? 3 : 0)});
    if (place.type->kind == REFLECT_STRUCT && is_group(place.type))
        show_fields(self, item);
    else
        show_item(self, item);
    if (self->vm) heap_resume(self->vm->heap);
}
