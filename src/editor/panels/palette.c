// The palette editor, for the .pal files that colour .grd voxels: a count, and then four big-endian
// floats of sRGB for each material.
#include "editor/panels/fields.h"

enum { HEADER = 2, MATERIAL_BYTES = 16, MOST_MATERIALS = 65535, CELL = 28, SIDE_WIDTH = 250 };

static uint32_t read_number(const char *bytes, int size) {
    uint32_t number = 0;
    for (int i = 0; i < size; i++) number = number << 8 | (uint8_t)bytes[i];
    return number;
}

static void write_number(char *bytes, int size, uint32_t number) {
    for (int i = size; i-- > 0; number >>= 8) bytes[i] = (char)number;
}

static Color read_material(Text file, uint32_t index) {
    float shares[4];
    for (size_t i = 0; i < 4; i++) {
        uint32_t bits = read_number(file.data + HEADER + (size_t)index * MATERIAL_BYTES + 4 * i, 4);
        memcpy(&shares[i], &bits, sizeof bits);
        shares[i] = fminf(fmaxf(shares[i], 0), 1);
    }
    return (Color){color_decode(shares[0]), color_decode(shares[1]), color_decode(shares[2]),
                   shares[3], true};
}

// Gives the palette `count` materials, and sets one of them unless `index` is past those.
static void change(Editor *self, uint32_t count, uint32_t index, Color color, const char *label) {
    Text old = buffer_view(&self->palette->bytes);
    size_t size = HEADER + (size_t)count * MATERIAL_BYTES;
    char *bytes = arena_allocate(&self->widgets.arena, size);
    memcpy(bytes, old.data, MIN(size, old.size));
    write_number(bytes, HEADER, count);
    const float shares[] = {(float)color_encode(color.r), (float)color_encode(color.g),
                            (float)color_encode(color.b), (float)color.a};
    for (size_t i = 0; i < 4 && index < count; i++) {
        uint32_t bits;
        memcpy(&bits, &shares[i], sizeof bits);
        write_number(bytes + HEADER + (size_t)index * MATERIAL_BYTES + 4 * i, 4, bits);
    }
    document_replace(self->palette, (Text){bytes, size}, label);
    assets_forget(self->run->screen.assets, self->palette->path);
    self->needs_spawn = true;
}

static void show_materials(Editor *self, uint32_t count) {
    Widgets *widgets = &self->widgets;
    uint32_t across =
        (uint32_t)MAX((self->run->panels.area.size[ACROSS] - SIDE_WIDTH - 24) / CELL, 1);
    ListSpan span = list_open(widgets, "materials", (count + across - 1) / across, CELL);
    for (uint32_t row = span.first; row < span.end; row++) {
        box_open(widgets, NULL, (UiBox){SIZE_GROW, SIZE_FIXED(CELL), .gap = 3});
        for (uint32_t i = row * across; i < MIN((row + 1) * across, count); i++) {
            const char *tag = widget_format(widgets, "material.%u", i + 1);
            box_add(widgets, tag,
                    (UiBox){SIZE_FIXED(CELL - 3), SIZE_FIXED(CELL - 3),
                            .background = read_material(buffer_view(&self->palette->bytes), i),
                            .radius = 4,
                            .border = i == self->material ? (UiBorder){2, color_white}
                                                          : (UiBorder){1, theme.line}});
            if (widget_clicked(widgets, tag)) self->material = i;
        }
        box_close(widgets);
    }
    list_close(widgets, span);
}

// The count, or -1 for a file that is no palette.
static int64_t count_materials(const Document *palette) {
    Text file = buffer_view(&palette->bytes);
    uint32_t count = file.size >= HEADER ? read_number(file.data, HEADER) : 0;
    return !file.size || file.size == HEADER + (size_t)count * MATERIAL_BYTES ? (int64_t)count : -1;
}

static void show_material(Editor *self, uint32_t count) {
    Widgets *widgets = &self->widgets;
    Color color = color_white;
    self->material = MIN(self->material, MAX(count, 1) - 1);
    if (count) {
        color = read_material(buffer_view(&self->palette->bytes), self->material);
        row_open(widgets, 4);
        widget_cell(widgets, SIZE_FIXED(84), theme.text,
                    widget_format(widgets, "Material %u", self->material + 1));
        if (fields_color(widgets, "material", &color, false))
            change(self, count, self->material, color, "Set a material");
        box_close(widgets);
    }
    row_open(widgets, 4);
    if (widget_button(widgets, "material.add", "+ Material",
                      count < MOST_MATERIALS ? BUTTON_PLAIN : BUTTON_DISABLED))
        change(self, count + 1, self->material = count, color, "Add a material");
    if (widget_button(widgets, "material.remove", "Remove the last",
                      count ? BUTTON_FLAT : BUTTON_DISABLED))
        change(self, count - 1, count, color, "Remove a material");
    box_close(widgets);
}

void panel_palette(Editor *self) {
    Widgets *widgets = &self->widgets;
    const char *first = "main.pal";
    for (uint32_t i = self->files.count; !self->palette && i-- > 0;)
        if (file_has_ending(self->files.items[i], ".pal ")) first = self->files.items[i];
    if (!self->palette)
        self->palette = editor_open_file(self, widget_format(widgets, "assets/%s", first));
    box_open(widgets, NULL, (UiBox){SIZE_GROW, SIZE_GROW, {10, 4, 10, 4}, 10, .overflow = UI_CLIP});
    box_open(widgets, NULL, (UiBox){SIZE_FIXED(SIDE_WIDTH), .gap = 8, UI_COLUMN});
    widget_button(widgets, "palette.open",
                  widget_format(widgets, "%.30s%s  ▼",
                                self->palette ? self->palette->path + strlen("assets/") : first,
                                self->palette && document_is_dirty(self->palette) ? " •" : ""),
                  BUTTON_PLAIN);
    if (menu_open(widgets, "palette.open", 300, "Find a palette")) {
        ARRAY_EACH (file, self->files)
            if (file_has_ending(*file, ".pal ") && menu_item(widgets, *file, NULL))
                self->palette = editor_open_file(self, widget_format(widgets, "assets/%s", *file));
        menu_close(widgets);
    }
    if (self->palette && count_materials(self->palette) >= 0)
        show_material(self, (uint32_t)count_materials(self->palette));
    else
        widget_text(widgets, WIDGET_TEXT, theme.warning, UI_WRAP_WORDS,
                    "It is cut off, or in the little-endian layout from before Cubos 0.2.");
    box_close(widgets);
    if (self->palette && count_materials(self->palette) > 0)
        show_materials(self, (uint32_t)count_materials(self->palette));
    box_close(widgets);
}
