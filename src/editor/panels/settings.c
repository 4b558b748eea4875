// The Project panel, which edits pawl.ron.
#include "editor/panels/fields.h"

// A value that the game would refuse is not written.
static void set(Editor *self, Document *document, const char *field, const char *text) {
    Rewrite rewrite;
    Settings settings;
    if (rewrite_begin(&rewrite, document->path,
                      document->bytes.size ? buffer_view(&document->bytes)
                                           : TEXT("(\n    version: 1,\n)\n")))
        rewrite_set_field(&rewrite, rewrite.root, field, text);
    if (!rewrite.has_failed &&
        settings_read(rewrite.root, &rewrite.arena, &settings, &rewrite.error)) {
        document_replace_text(document, rewrite.text,
                              widget_format(&self->widgets, "Set the %s", field));
    } else {
        editor_complain(self, &rewrite.error);
    }
    rewrite_free(&rewrite);
}

static bool is_scene(Editor *self, Text name) {
    Arena *arena = &self->widgets.arena;
    Prefabs prefabs = {0};
    Error error;
    ARRAY_EACH (path, self->files)
        if (prefabs_is_file(*path))
            prefabs_add_file(&prefabs, self->run->project.files, "",
                             text_format(arena, "assets/%s", *path), arena, &error);
    if (prefabs_find(&prefabs, name, arena, &error)) return true;
    editor_complain(self, &error);
    return false;
}

static void show_text(Editor *self, Document *document, const char *label, const char *field,
                      Text text, const char *endings) {
    Widgets *widgets = &self->widgets;
    const char *tag = widget_format(widgets, "project.%s", field);
    fields_open_row(widgets, label);
    bool has_changed = widget_field(widgets, tag, "", &text);
    if (endings) has_changed |= fields_file(self, tag, endings, &text);
    if (has_changed && (!endings || !text.size || is_scene(self, text)))
        set(self, document, field, text.size ? rewrite_quote(&widgets->arena, text) : NULL);
    box_close(widgets);
}

void panel_settings(Editor *self) {
    Widgets *widgets = &self->widgets;
    Document *document = editor_open_file(self, "pawl.ron");
    Settings settings;
    Error error = {.cause = "pawl.ron cannot be read"};
    const Ron *root =
        document && document->bytes.size
            ? ron_parse("pawl.ron", buffer_view(&document->bytes), &widgets->arena, &error)
            : NULL;
    box_add(widgets, NULL, (UiBox){.height = SIZE_FIXED(10)});
    if (!document || (document->bytes.size && !root) ||
        !settings_read(root, &widgets->arena, &settings, &error)) {
        fields_open_row(widgets, NULL);
        widget_text(widgets, WIDGET_TEXT, theme.warning, UI_WRAP_WORDS, error.cause);
        box_close(widgets);
        return;
    }
    show_text(self, document, "Title", "title", text_of(settings.title ? settings.title : ""),
              NULL);
    show_text(self, document, "First scene", "scene",
              settings.scene ? settings.scene->text : TEXT(""), ".scene.ron ");
    HostOptions usual = host_default_options();
    double size[] = {settings.width ? settings.width : usual.width,
                     settings.height ? settings.height : usual.height},
           rate = settings.rate;
    fields_open_row(widgets, "Window");
    bool is_resized = widget_number(widgets, "project.width", &size[0], 2, NULL);
    is_resized |= widget_number(widgets, "project.height", &size[1], 2, NULL);
    if (is_resized)
        set(self, document, "size", widget_format(widgets, "(%.0f, %.0f)", size[0], size[1]));
    box_close(widgets);
    fields_open_row(widgets, "Step rate");
    if (widget_number(widgets, "project.rate", &rate, 0.25, NULL))
        set(self, document, "rate", widget_format(widgets, "%.0f", rate));
    box_close(widgets);
    if (!self->run->timeline) return;
    bool is_open = fields_open_heading(self, "project.plugins", "Plugins in use");
    box_close(widgets);
    const char *names = "";
    ARRAY_EACH (plugin, sim_game(self->run->timeline->sim)->plugins)
        if ((*plugin)->kind != PLUGIN_GROUP)
            names = widget_format(widgets, "%s%s%s", names, *names ? ", " : "", (*plugin)->name);
    box_open(widgets, NULL, (UiBox){SIZE_GROW, .padding = {12, 12, 8, 8}});
    if (is_open) widget_text(widgets, WIDGET_TEXT, theme.muted, UI_WRAP_WORDS, names);
    box_close(widgets);
}
