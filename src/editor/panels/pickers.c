// The controls that choose a colour, a file or an entity.
#include <inttypes.h>

#include "editor/panels/fields.h"
#include "world/storage.h"

enum { HUES = 12, SHADES = 5, SWATCH = 17 };

static Color swatch_color(int hue, int shade) {
    static const double whites[SHADES] = {0.6, 0.3, 0.08, 0.05, 0.03},
                        peaks[SHADES] = {1, 1, 0.92, 0.65, 0.38};
    double parts[3];
    for (int i = 0; i < 3; i++) {
        double pure = fmin(fmax(fabs(fmod(hue / 2.0 + 4 * i, 6) - 3) - 1, 0), 1);
        double share = hue == HUES ? 1 - shade / (SHADES - 1.0)
                                   : peaks[shade] * (whites[shade] + (1 - whites[shade]) * pure);
        parts[i] = color_decode(round(share * 255) / 255);
    }
    return (Color){parts[0], parts[1], parts[2], 1, true};
}

static bool show_swatches(Widgets *widgets, Color *color) {
    bool has_changed = false;
    box_open(widgets, NULL, (UiBox){SIZE_GROW, .padding = {2, 2, 2, 6}, 2, UI_COLUMN});
    for (int shade = 0; shade < SHADES; shade++) {
        row_open(widgets, 2);
        for (int hue = 0; hue <= HUES; hue++) {
            const char *tag = widget_format(widgets, "swatch.%d.%d", hue, shade);
            box_add(widgets, tag,
                    (UiBox){SIZE_GROW, SIZE_FIXED(SWATCH), .background = swatch_color(hue, shade),
                            .radius = 3});
            if (widget_clicked(widgets, tag))
                *color = faded(swatch_color(hue, shade), color->a), has_changed = true;
        }
        box_close(widgets);
    }
    box_close(widgets);
    return has_changed;
}

static bool show_channels(Widgets *widgets, Color *color) {
    static const char *const names[] = {"R", "G", "B", "A"};
    double *channels[] = {&color->r, &color->g, &color->b, &color->a};
    bool has_changed = false;
    for (int i = 0; i < 4; i++) {
        double byte = round(255 * (i < 3 ? color_encode(*channels[i]) : color->a));
        box_open(widgets, NULL,
                 (UiBox){SIZE_GROW, .padding = {4, 4, 1, 1}, 4, .align_y = UI_CENTER});
        widget_cell(widgets, SIZE_FIXED(14), i < 3 ? theme.axes[i] : theme.text, names[i]);
        if (widget_slider(widgets, widget_format(widgets, "channel.%s", names[i]), SIZE_GROW, &byte,
                          0, 255, 1))
            *channels[i] = i < 3 ? color_decode(byte / 255) : byte / 255, has_changed = true;
        widget_cell(widgets, SIZE_FIXED(26), theme.muted, widget_format(widgets, "%.0f", byte));
        box_close(widgets);
    }
    return has_changed;
}

// A light's colour is shown as a tint and how many times brighter than that it is.
bool fields_color(Widgets *widgets, const char *tag, Color *color, bool has_intensity) {
    double intensity = fmax(fmax(color->r, color->g), fmax(color->b, 1));
    Color tint = {color->r / intensity, color->g / intensity, color->b / intensity, color->a, true};
    const char *picker = widget_format(widgets, "%s.picker", tag);
    bool has_changed = false;
    box_add(widgets, picker,
            (UiBox){SIZE_FIXED(34), SIZE_FIXED(WIDGET_HEIGHT), .background = tint, .radius = 4,
                    .border = {1, theme.line}});
    if (!color->set) tint.a = 1;
    if (menu_open(widgets, picker, 260, NULL)) {
        has_changed = show_swatches(widgets, &tint);
        has_changed |= show_channels(widgets, &tint);
        menu_close(widgets);
    }
    Text name = color->set ? text_of(color_spelling(tint, &widgets->arena)) : TEXT("");
    if (widget_field(widgets, tag, "none", &name)) has_changed = color_parse(name, &tint);
    if (has_intensity || intensity > 1) {
        box_open(widgets, NULL, (UiBox){SIZE_FIXED(62), .gap = 4, .align_y = UI_CENTER});
        widget_label(widgets, theme.muted, "×");
        has_changed |= widget_number(widgets, widget_format(widgets, "%s.intensity", tag),
                                     &intensity, 0.02, NULL);
        box_close(widgets);
    }
    if (!has_changed) return false;
    double *channels[] = {&tint.r, &tint.g, &tint.b};
    for (int i = 0; i < 3 && intensity != 1; i++)
        *channels[i] = number_rounded(*channels[i] * fmax(intensity, 0), 4);
    *color = tint;
    return true;
}

bool file_has_ending(const char *path, const char *endings) {
    for (char ending[16]; *endings; endings = strchr(endings, ' ') + 1) {
        size_t size = strcspn(endings, " ");
        memcpy(ending, endings, size);
        ending[size] = 0;
        if (text_ends_with_any_case(text_of(path), ending)) return true;
    }
    return false;
}

bool fields_file(Editor *editor, const char *tag, const char *endings, Text *name) {
    static const char *const meshes[] = {"cube", "sphere", "plane", "capsule", "cylinder"};
    Widgets *widgets = &editor->widgets;
    const char *chosen = NULL;
    tag = widget_format(widgets, "%s.choose", tag);
    widget_button(widgets, tag, "…", BUTTON_PLAIN);
    if (!menu_open(widgets, tag, 300, "Find a file")) return false;
    for (size_t i = 0; i < COUNT_OF(meshes) && strcmp(endings, ENDINGS_MESH) == 0; i++)
        if (menu_item(widgets, meshes[i], "built in")) chosen = meshes[i];
    ARRAY_EACH (file, editor->files)
        if (file_has_ending(*file, endings) && menu_item(widgets, *file, NULL)) chosen = *file;
    if (menu_item(widgets, "None", NULL)) chosen = "";
    menu_close(widgets);
    if (chosen) *name = text_of(chosen);
    return chosen;
}

Entity fields_entity_menu(Editor *editor, const char *tag, bool offers_none) {
    Widgets *widgets = &editor->widgets;
    const Binding *binding = editor_binding(editor);
    Entity chosen = -1;
    if (!binding || !menu_open(widgets, tag, 260, "Find an entity by its name")) return chosen;
    if (!editor->is_live && menu_item(widgets, "The root", NULL)) chosen = editor->stage.first;
    for (uint32_t index = 1; index < binding->world->state->records.count; index++) {
        Entity entity = world_entity_at(binding->world, index);
        Text name =
            world_is_alive(binding->world, entity) ? entity_name(binding, entity) : TEXT("");
        if (name.size && menu_item(widgets, text_copy(&widgets->arena, name), NULL))
            chosen = entity;
    }
    if (offers_none && menu_item(widgets, "None", NULL)) chosen = 0;
    menu_close(widgets);
    return chosen;
}

static const char *stem_of(Arena *arena, Text path) {
    const char *name = path_name(text_copy(arena, path));
    return text_copy(arena, (Text){name, strcspn(name, ".")});
}

// One with no name goes by the file that it shows or came from.
EntityLook entity_look(Editor *editor, Entity entity) {
    const struct {
        const char *type, *icon;
        Color color;
        size_t name; // the offset of a String that says what it is, or SIZE_MAX
    } kinds[] = {
        {"pawl/scene.Camera", "◀", theme.text, SIZE_MAX},
        {"pawl/scene.DirectionalLight", "☀", theme.warning, SIZE_MAX},
        {"pawl/scene.PointLight", "☀", theme.warning, SIZE_MAX},
        {"pawl/scene.SpotLight", "☀", theme.warning, SIZE_MAX},
        {"pawl/scene.Draw", "■", {0.2, 0.6, 0.62, 1}, offsetof(SceneDraw, mesh)},
        {"pawl/scene.Sprite", "▲", {0.6, 0.33, 0.9, 1}, offsetof(SceneSprite, image)},
        {"pawl/scene.Text", "T", {0.6, 0.33, 0.9, 1}, offsetof(SceneText, text)},
        {"pawl/world.Script", "●", theme.good, 0},
    };
    const Binding *binding = editor_binding(editor);
    Arena *arena = &editor->widgets.arena;
    Text name = entity_name(binding, entity);
    EntityLook look = {text_format(arena, "Entity %" PRIu32, entity_index(entity)), "○",
                       theme.muted, name.size};
    for (size_t i = COUNT_OF(kinds); i-- > 0;) {
        Ref at = entity_component(binding, entity, kinds[i].type);
        if (!at) continue;
        look.icon = kinds[i].icon, look.color = kinds[i].color;
        Space space = binding->vm->space;
        Text text =
            kinds[i].name == SIZE_MAX
                ? TEXT("")
                : space_text(space, *(const String *)space_at(space, at + (Ref)kinds[i].name));
        look.label = text.size ? stem_of(arena, text) : strrchr(kinds[i].type, '.') + 1;
    }
    const PrefabNode *node = editor->is_live ? NULL : stage_node(&editor->stage, entity);
    const Ron *file = !node                               ? NULL
                      : ron_field(node->source, "prefab") ? ron_field(node->source, "prefab")
                                                          : ron_field(node->source, "scene");
    if (file) look = (EntityLook){stem_of(arena, file->text), "◆", {0.16, 0.42, 1, 1}, true};
    if (node && entity == editor->stage.first)
        look = (EntityLook){stem_of(arena, text_of(editor->scene->path)), "◇", theme.text, true};
    if (name.size) look.label = text_copy(arena, name);
    return look;
}
