// The asset browser: what can be placed in a scene, as tiles to drag or double-click.
#include "editor/panels/fields.h"

enum { TILE_WIDTH = 84, TILE_HEIGHT = 88, PICTURE = 52, FILTER_WIDTH = 170 };

static const char *mark_of(const char *path) {
    return file_has_ending(path, ".scene.ron ") ? "◇" : prefabs_is_file(path) ? "◆" : "■";
}

static void show_picture(Editor *self, const char *path) {
    Widgets *widgets = &self->widgets;
    Assets *assets = self->run->screen.assets;
    Error error;
    AssetId id = file_has_ending(path, ENDINGS_IMAGE)
                     ? assets_load(assets, SCENE_ASSET_IMAGE, text_of(path), &error)
                     : thumbnails_get(&self->thumbnails, path);
    const Bitmap *image = assets_image(assets, id);
    box_open(widgets, NULL,
             (UiBox){SIZE_FIXED(PICTURE + 12), SIZE_FIXED(PICTURE + 4), .align_x = UI_CENTER,
                     .align_y = UI_CENTER, .background = theme.sunken, .radius = 6});
    if (image) {
        double scale = (double)(PICTURE - 4) / MAX(image->width, image->height);
        widget_image(widgets, id, MAX(image->width * scale, 1), MAX(image->height * scale, 1));
    } else {
        widget_text(widgets, 26, faded(theme.muted, 0.6), UI_WRAP_NONE, mark_of(path));
    }
    box_close(widgets);
}

static void place(Editor *self, const char *path, Vector2 at) {
    Error error;
    const Prefabs *prefabs = &self->stage.prefabs;
    const Prefab *prefab = prefabs_is_file(path) && !self->is_live
                               ? prefabs_find(prefabs, text_of(path), &self->widgets.arena, &error)
                               : NULL;
    if (prefab && stage_reaches(prefabs, prefab, self->stage.prefab)) {
        error_set(&error, "%s is this scene or imports it, so they would form a cycle", path);
        editor_complain(self, &error);
    } else {
        editor_place(self, path, 0, viewport_point_at(self, at));
    }
}

static void show_tile(Editor *self, const char *path) {
    Widgets *widgets = &self->widgets;
    const char *tag = widget_format(widgets, "asset/%s", path), *file = path_name(path);
    const char *name = text_copy(&widgets->arena, (Text){file, strcspn(file, ".")});
    box_open(widgets, tag,
             (UiBox){SIZE_FIXED(TILE_WIDTH),
                     SIZE_FIXED(TILE_HEIGHT),
                     {3, 3, 6, 4},
                     5,
                     UI_COLUMN,
                     UI_CENTER,
                     .radius = 6});
    widget_hint(widgets,
                widget_format(widgets, "%s: drag it into the scene, or double-click", path));
    show_picture(self, path);
    box_open(widgets, NULL, (UiBox){.gap = 4, .align_y = UI_CENTER});
    if (prefabs_is_file(path))
        widget_text(widgets, 10, (Color){0.16, 0.42, 1, 1}, UI_WRAP_NONE, mark_of(path));
    widget_cell(widgets, (UiSize){UI_FIT, .max = TILE_WIDTH - 18}, theme.text, name);
    box_close(widgets);
    box_close(widgets);
    if (widget_is_dragged(widgets, tag)) self->carried = name;
    if (widget_is_dropped(widgets, tag) && widget_has_pointer(widgets, "viewport"))
        place(self, path, widgets->devices.mouse.position);
    else if (widget_clicked(widgets, tag) && widgets->is_double_click)
        place(self, path, layout_rect_middle(&self->run->panels.area));
}

void panel_assets(Editor *self) {
    static const char *const meshes[] = {"cube", "sphere", "plane", "capsule", "cylinder"};
    static const struct {
        const char *name, *endings;
    } kinds[] = {{"Prefabs", ".prefab.ron "},
                 {"Scenes", ".scene.ron "},
                 {"Models", ENDINGS_MESH},
                 {"Images", ENDINGS_IMAGE}};
    enum { MODELS = 2 };
    Widgets *widgets = &self->widgets;
    Text search = buffer_view(&self->asset_search);
    NameList shown = {0};
    for (uint32_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        if (self->asset_kind && self->asset_kind != kind + 1) continue;
        for (size_t i = 0; kind == MODELS && i < COUNT_OF(meshes); i++)
            if (text_mentions(text_of(meshes[i]), search))
                ARRAY_PUSH_IN(&widgets->arena, shown, meshes[i]);
        ARRAY_EACH (file, self->files)
            if (file_has_ending(*file, kinds[kind].endings) &&
                text_mentions(text_of(*file), search))
                ARRAY_PUSH_IN(&widgets->arena, shown, *file);
    }
    box_open(widgets, NULL, (UiBox){SIZE_GROW, .padding = {8, 8, 7, 3}, 3, .overflow = UI_CLIP});
    for (uint32_t kind = 0; kind <= COUNT_OF(kinds); kind++) {
        const char *name = kind ? kinds[kind - 1].name : "All";
        if (widget_button(widgets, widget_format(widgets, "assets.%s", name), name,
                          self->asset_kind == kind ? BUTTON_ON : BUTTON_FLAT))
            self->asset_kind = kind;
    }
    widget_spring(widgets);
    widget_search(widgets, "assets.search", "Search", SIZE_FIXED(FILTER_WIDTH),
                  &self->asset_search);
    box_close(widgets);
    uint32_t across = (uint32_t)MAX((self->run->panels.area.size[ACROSS] - 14) / TILE_WIDTH, 1);
    ListSpan span = list_open(widgets, "assets", (shown.count + across - 1) / across, TILE_HEIGHT);
    // Each picture is loaded to be shown, so no more rows are added than fit.
    span.end = MIN(
        span.end, (uint32_t)((ui_state_offset(&widgets->operator.state, input_tag(TEXT("assets"))) +
                              self->dock_sizes[DOCK_BOTTOM]) /
                             TILE_HEIGHT) +
                      1);
    for (uint32_t row = span.first; row < span.end; row++) {
        box_open(widgets, NULL, (UiBox){SIZE_GROW, SIZE_FIXED(TILE_HEIGHT), {4}});
        for (uint32_t i = row * across; i < MIN((row + 1) * across, shown.count); i++)
            show_tile(self, shown.items[i]);
        box_close(widgets);
    }
    list_close(widgets, span);
}
