// The page: building its tree and its shapes, and hearing what was done to the last one.
#include "editor/widgets.h"

static const double double_click_seconds = 0.35;

const Theme theme = {
    .ground = {0.0048, 0.0052, 0.007, 1, true},
    .panel = {0.0123, 0.0137, 0.0185, 1, true},
    .raised = {0.0273, 0.0307, 0.0409, 1, true},
    .sunken = {0.006, 0.0068, 0.0091, 1, true},
    .line = {0.034, 0.038, 0.051, 1, true},
    .text = {0.75, 0.77, 0.83, 1, true},
    .muted = {0.27, 0.29, 0.36, 1, true},
    .accent = {0.07, 0.28, 0.95, 1, true},
    .chosen = {0.026, 0.078, 0.26, 1, true},
    .mark = {1, 0.42, 0.04, 1, true},
    .warning = {0.95, 0.6, 0.1, 1, true},
    .danger = {1, 0.17, 0.14, 1, true},
    .good = {0.09, 0.62, 0.2, 1, true},
    .axes = {{0.92, 0.085, 0.11, 1, true}, {0.22, 0.68, 0.055, 1, true}, {0.055, 0.28, 1, 1, true}},
};

static Ref put(Widgets *self, const void *data, size_t size) {
    buffer_extend(&self->bytes, align_up(self->bytes.size, 8) - self->bytes.size);
    Ref ref = (Ref)self->bytes.size;
    if (size) buffer_append(&self->bytes, data, size);
    return ref;
}

static Slice put_slice(Widgets *self, const void *items, uint32_t count, size_t size) {
    return (Slice){put(self, items, count * size), count, count};
}

String widget_string(Widgets *self, Text text) {
    return (String){put(self, text.data, text.size), (uint32_t)text.size};
}

void widget_add(Widgets *self, SceneVariant type, const void *element, size_t size) {
    ARRAY_PUSH(self->elements, {put(self, element, size), type});
}

const InputUiEvent *widget_event(const Widgets *self, uint64_t tag, InputDeed deed) {
    for (int i = 0; i < INPUT_UI_MOST && self->is_listening; i++)
        if (self->rest.ui.events[i].tag == tag && self->rest.ui.events[i].deed == deed)
            return &self->rest.ui.events[i];
    return NULL;
}

static void notice_clicks(Widgets *self, double dt) {
    self->click_age += dt;
    self->is_double_click = false;
    for (int i = 0; i < INPUT_UI_MOST; i++) {
        const InputUiEvent *event = &self->rest.ui.events[i];
        if (event->deed != INPUT_CLICKED) continue;
        self->is_double_click =
            event->tag == self->last_click && self->click_age < double_click_seconds;
        self->last_click = self->is_double_click ? 0 : event->tag;
        self->click_age = 0;
    }
}

bool widgets_operate(Widgets *self, const InputState *devices, Vector2 window, double dt) {
    self->window = window;
    self->devices = self->rest = *devices;
    // Gamepads are the game's.
    memset(self->rest.gamepads, 0, sizeof self->rest.gamepads);
    self->layout = operator_lay_out(&self->operator, & self->page, window);
    operator_step(&self->operator, & self->layout, &self->rest, dt);
    notice_clicks(self, dt);
    bool escapes = input_keys_has(&devices->pressed, INPUT_KEY_Escape);
    bool is_left = self->typed_into && self->typed_into != self->operator.state.focused;
    if (escapes && (is_left || self->menu.tag))
        input_keys_put(&self->rest.pressed, INPUT_KEY_Escape, false);
    if (escapes || (devices->mouse.pressed && widget_has_pointer(self, "menu.outside")))
        menu_dismiss(self);
    self->leaving = is_left && !escapes ? self->typed_into : 0;
    if (is_left) self->typed_into = 0;
    return self->leaving;
}

void widgets_begin(Widgets *self, bool listens) {
    arena_reset(&self->arena);
    self->is_listening = listens;
    self->hint = NULL;
    self->menu.is_seen = false;
    self->bytes.size = self->elements.count = self->shapes.count = 0;
    memset(buffer_extend(&self->bytes, SCENE_ROOT + sizeof(Scene)), 0, SCENE_ROOT + sizeof(Scene));
    UiStyle style = {.size = WIDGET_TEXT,
                     .color = theme.text,
                     .background = theme.panel,
                     .accent = theme.accent,
                     .radius = 4};
    box_open(self, NULL,
             (UiBox){SIZE_GROW, SIZE_GROW, .direction = UI_COLUMN,
                     .style = put(self, &style, sizeof style)});
}

// A page that listens is not kept, since the layout refers to the last and another follows at once.
void widgets_end(Widgets *self) {
    box_close(self);
    assert(self->open.count == 0);
    if (!self->menu.is_seen) menu_dismiss(self);
    if (self->is_listening || self->leaving) {
        self->leaving = 0;
        return;
    }
    Scene scene = {.ui = self->elements.items[0],
                   .shapes =
                       put_slice(self, self->shapes.items, self->shapes.count, sizeof(Shape))};
    memcpy(self->bytes.data + SCENE_ROOT, &scene, sizeof scene);
    captured_assign(&self->page, buffer_view(&self->bytes));
    self->layout = (Layout){0};
}

void widgets_free(Widgets *self) {
    operator_free(&self->operator);
    captured_free(&self->page);
    arena_free(&self->arena);
    buffer_free(&self->bytes);
    buffer_free(&self->typed);
    buffer_free(&self->menu.search);
    ARRAY_FREE(self->elements);
    ARRAY_FREE(self->open);
    ARRAY_FREE(self->shapes);
}

void box_open(Widgets *self, const char *tag, UiBox box) {
    if (tag) {
        box.tag = widget_string(self, text_of(tag));
        self->last_tag = input_tag(text_of(tag));
    }
    box.corners = (UiCorners){box.radius, box.radius, box.radius, box.radius};
    ARRAY_PUSH(self->open, {box, self->elements.count});
}

void box_close(Widgets *self) {
    struct OpenBox *open = &self->open.items[--self->open.count];
    uint32_t count = self->elements.count - open->first;
    if (count)
        open->box.children =
            put_slice(self, self->elements.items + open->first, count, sizeof(UiElement));
    self->elements.count = open->first;
    widget_add(self, SCENE_UI_BOX, &open->box, sizeof open->box);
}

void box_add(Widgets *self, const char *tag, UiBox box) {
    box_open(self, tag, box);
    box_close(self);
}

void row_open(Widgets *self, double gap) {
    box_open(self, NULL, (UiBox){SIZE_GROW, .gap = gap, .align_y = UI_CENTER});
}

void widget_spring(Widgets *self) { box_add(self, NULL, (UiBox){SIZE_GROW}); }

void widget_text(Widgets *self, double size, Color color, UiWrap wrap, const char *text) {
    UiText element = {widget_string(self, text_of(text)), size, color, wrap};
    widget_add(self, SCENE_UI_TEXT, &element, sizeof element);
}

void widget_label(Widgets *self, Color color, const char *text) {
    widget_text(self, WIDGET_TEXT, color, UI_WRAP_NONE, text);
}

void widget_cell(Widgets *self, UiSize width, Color color, const char *text) {
    box_open(self, NULL, (UiBox){width, .overflow = UI_CLIP});
    widget_label(self, color, text_copy(&self->arena, (Text){text, strcspn(text, "\n")}));
    box_close(self);
}

void widget_image(Widgets *self, AssetId image, double width, double height) {
    UiImage element = {.image.id = image, .width = width, .height = height, .tint = color_white};
    widget_add(self, SCENE_UI_IMAGE, &element, sizeof element);
}

void widget_hint(Widgets *self, const char *hint) {
    if (hint && self->last_tag == self->operator.state.hovered) self->hint = hint;
}

bool widget_clicked(const Widgets *self, const char *tag) {
    return widget_event(self, input_tag(text_of(tag)), INPUT_CLICKED);
}

bool widget_is_hovered(const Widgets *self, const char *tag) {
    return self->operator.state.hovered == input_tag(text_of(tag));
}

bool widget_is_dragged(const Widgets *self, const char *tag) {
    const Grip *grip = &self->operator.grips[0];
    return grip->has_moved && grip->tag == input_tag(text_of(tag)) &&
           (grip->kind == GRIP_CONTROL ||
            (self->is_listening && self->devices.mouse.released >> INPUT_MOUSE_Left & 1));
}

bool widget_is_dropped(const Widgets *self, const char *tag) {
    return widget_is_dragged(self, tag) && self->operator.grips[0].kind == GRIP_NONE;
}

const LayoutRegion *widget_region(const Widgets *self, const char *tag) {
    ARRAY_EACH (region, self->layout.regions)
        if (text_is(region->name, tag)) return region;
    return NULL;
}

bool widget_has_pointer(const Widgets *self, const char *tag) {
    const LayoutRegion *region = operator_region_at(&self->layout, self->devices.mouse.position);
    return self->devices.mouse.inside && region && text_is(region->name, tag);
}

static void add_shape(Widgets *self, SceneVariant type, const void *shape, size_t size) {
    ARRAY_PUSH(self->shapes, {put(self, shape, size), type});
}

static ShapeBrush brush_of(Color color) {
    ShapeInk ink = shape_ink(color.r, color.g, color.b, color.a);
    return (ShapeBrush){SHAPE_MODE_FLAT, true, ink, ink, ink};
}

void shape_line(Widgets *self, const Vector2 *points, uint32_t count, double width, Color color) {
    ShapeLine line = {put_slice(self, points, count, sizeof *points),
                      false,
                      width,
                      SHAPE_JOIN_ROUND,
                      SHAPE_CAP_ROUND,
                      brush_of(color)};
    add_shape(self, SHAPE_LINE, &line, sizeof line);
}

void shape_polygon(Widgets *self, const Vector2 *points, uint32_t count, Color color) {
    ShapePolygon polygon = {put_slice(self, points, count, sizeof *points),
                            .brush = brush_of(color)};
    add_shape(self, SHAPE_POLYGON, &polygon, sizeof polygon);
}

void shape_disc(Widgets *self, Vector2 center, double radius, Color color) {
    ShapeDisc disc = {center, radius, .brush = brush_of(color)};
    add_shape(self, SHAPE_DISC, &disc, sizeof disc);
}
