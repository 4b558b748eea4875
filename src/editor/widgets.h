// The editor's controls, in immediate mode over the UI tree. Each call adds elements to a page in
// the form that capturing would give them, and reports what the player did to them on the last one.
#pragma once

#include "base/table.h"
#include "layout/operator.h"

enum { WIDGET_TEXT = 12, WIDGET_HEIGHT = 24, WIDGET_ROW = 22, WIDGET_MOST_TYPED = 1000 };

typedef struct Theme {
    Color ground, panel, raised, sunken, line, text, muted, accent, chosen, mark, warning, danger,
        good;
    Color axes[3];
} Theme;

extern const Theme theme;

#define SIZE_GROW ((UiSize){UI_GROW})
#define SIZE_FIXED(pixels) ((UiSize){UI_FIXED, pixels})

// Start with `operator.fonts.assets` set and the rest zero.
typedef struct Widgets {
    UiOperator operator;
    CapturedScene page; // the last that was finished
    Layout layout;      // of the page that the player worked
    Vector2 window;
    InputState devices; // what they did in this turn
    InputState rest;    // the part of that which no control used, and the events
    Arena arena;        // lasts for one page
    const char *hint;   // about what is under the pointer, or NULL
    // The rest is private.
    Buffer bytes;
    ARRAY(UiElement) elements;
    ARRAY(struct OpenBox {
        UiBox box;
        uint32_t first;
    })
    open;
    ARRAY(Shape) shapes;
    bool is_listening, is_double_click;
    uint64_t last_tag, last_click;
    double click_age;
    uint64_t typed_into, leaving; // the Field whose text is `typed`; the same, once it is done
    Buffer typed;
    double drag_value;
    struct Menu {
        uint64_t tag;
        LayoutRect from;
        Buffer search;
        bool takes_first, is_seen;
        uint32_t shown;
    } menu;
} Widgets;

// Works the last page with what the devices did. Returns true if that took the focus from a Field,
// which then reports its text on a page of its own, before anything else is heard.
bool widgets_operate(Widgets *self, const InputState *devices, Vector2 window, double dt);
// The controls of a page that `listens` report what was done to them.
void widgets_begin(Widgets *self, bool listens);
void widgets_end(Widgets *self);
void widgets_free(Widgets *self);

#define widget_format(self, ...) text_format(&(self)->arena, __VA_ARGS__)

// `tag` may be NULL. A Box with one is a button, unless it scrolls.
void box_open(Widgets *self, const char *tag, UiBox box);
void box_close(Widgets *self);
void box_add(Widgets *self, const char *tag, UiBox box);
// One as wide as its parent, with its children in the middle from top to bottom.
void row_open(Widgets *self, double gap);
void widget_spring(Widgets *self);
void widget_label(Widgets *self, Color color, const char *text);
void widget_text(Widgets *self, double size, Color color, UiWrap wrap, const char *text);
// A label that is cut off at this width.
void widget_cell(Widgets *self, UiSize width, Color color, const char *text);
void widget_image(Widgets *self, AssetId image, double width, double height);
// For the control that was added last.
void widget_hint(Widgets *self, const char *hint);

bool widget_clicked(const Widgets *self, const char *tag);
bool widget_is_hovered(const Widgets *self, const char *tag);
// Whether the pointer has dragged it, and is still down or has just let go.
bool widget_is_dragged(const Widgets *self, const char *tag);
bool widget_is_dropped(const Widgets *self, const char *tag);
// Where it was on the page that the player worked, or NULL.
const LayoutRegion *widget_region(const Widgets *self, const char *tag);
// Whether the pointer is over a region of this name, with no other above it.
bool widget_has_pointer(const Widgets *self, const char *tag);

typedef enum ButtonLook { BUTTON_PLAIN, BUTTON_FLAT, BUTTON_ON, BUTTON_DISABLED } ButtonLook;

// These return true when the player changes something.
bool widget_button(Widgets *self, const char *tag, const char *text, ButtonLook look);
bool widget_check(Widgets *self, const char *tag, bool *on);
bool widget_slider(Widgets *self, const char *tag, UiSize width, double *value, double min,
                   double max, double step);
// Reports its text at Enter, or when the focus leaves. Escape takes the typing back.
bool widget_field(Widgets *self, const char *tag, const char *hint, Text *text);
// Changes `text` with each key.
bool widget_search(Widgets *self, const char *tag, const char *hint, UiSize width, Buffer *text);
// Dragged, it changes by `step` for each pixel. Clicked, it is a Field. `stripe` may be NULL.
bool widget_number(Widgets *self, const char *tag, double *value, double step, const Color *stripe);
// Moves `size` with the pointer, along an axis and by a sign.
void widget_splitter(Widgets *self, const char *tag, LayoutAxis axis, double sign, double *size);
void widget_focus(Widgets *self, const char *tag);

// The rows of a long list that can be seen. Only those are to be added.
typedef struct ListSpan {
    uint32_t first, end, count;
    double row;
} ListSpan;

ListSpan list_open(Widgets *self, const char *tag, uint32_t count, double row);
void list_close(Widgets *self, ListSpan span);
// Scrolls the least that shows a row.
void list_reveal(Widgets *self, const char *tag, uint32_t index, double row);

// A popup under the control with this tag, which opens when that is clicked. If it returns true,
// add its contents and call menu_close. With a `search` hint, its items are filtered as one types.
bool menu_open(Widgets *self, const char *tag, double width, const char *search);
// `detail` may be NULL.
bool menu_item(Widgets *self, const char *text, const char *detail);
void menu_close(Widgets *self);
void menu_dismiss(Widgets *self);
// Whether `text` holds `part`, in any letter case.
bool text_mentions(Text text, Text part);

// Shapes lie under the UI, in the window's coordinates.
void shape_line(Widgets *self, const Vector2 *points, uint32_t count, double width, Color color);
void shape_polygon(Widgets *self, const Vector2 *points, uint32_t count, Color color);
void shape_disc(Widgets *self, Vector2 center, double radius, Color color);

static inline Color faded(Color color, double opacity) {
    color.a *= opacity;
    return color;
}

static inline bool key_pressed(const Widgets *self, InputKey key) {
    return self->is_listening && input_keys_has(&self->rest.pressed, key);
}
static inline bool key_held(const Widgets *self, InputKey key) {
    return input_keys_has(&self->devices.held, key);
}
static inline bool shift_held(const Widgets *self) {
    return key_held(self, INPUT_KEY_LeftShift) || key_held(self, INPUT_KEY_RightShift);
}
// Control, or Command.
static inline bool control_held(const Widgets *self) {
    return key_held(self, INPUT_KEY_LeftControl) || key_held(self, INPUT_KEY_RightControl) ||
           key_held(self, INPUT_KEY_LeftSuper) || key_held(self, INPUT_KEY_RightSuper);
}
static inline bool mouse_held(const Widgets *self, InputMouseButton button) {
    return self->devices.mouse.held >> button & 1;
}

// For the files that make controls.
String widget_string(Widgets *self, Text text);
void widget_add(Widgets *self, SceneVariant type, const void *element, size_t size);
const InputUiEvent *widget_event(const Widgets *self, uint64_t tag, InputDeed deed);
