// Buttons, fields, numbers that can be dragged, splitters, long lists and popups.
#include <strings.h>

#include "base/number.h"
#include "editor/spelling.h"
#include "editor/widgets.h"

enum { SPLITTER = 4, MENU_MARGIN = 8, MENU_TALLEST = 380, MENU_MOST_ITEMS = 300 };

bool widget_button(Widgets *self, const char *tag, const char *text, ButtonLook look) {
    Color ground = look == BUTTON_ON      ? theme.chosen
                   : look == BUTTON_PLAIN ? theme.raised
                                          : (Color){0};
    box_open(self, look == BUTTON_DISABLED ? NULL : tag,
             (UiBox){{UI_FIT, .min = WIDGET_HEIGHT},
                     SIZE_FIXED(WIDGET_HEIGHT),
                     {7, 7},
                     .align_x = UI_CENTER,
                     .align_y = UI_CENTER,
                     .background = ground,
                     .radius = 4,
                     .border = {look == BUTTON_ON, faded(theme.accent, 0.8)}});
    if (look == BUTTON_DISABLED) self->last_tag = UINT64_MAX;
    widget_label(self,
                 look == BUTTON_DISABLED ? faded(theme.muted, 0.6)
                 : look == BUTTON_ON     ? color_white
                                         : theme.text,
                 text);
    box_close(self);
    return look != BUTTON_DISABLED && widget_clicked(self, tag);
}

bool widget_check(Widgets *self, const char *tag, bool *on) {
    box_open(self, tag,
             (UiBox){SIZE_FIXED(18), SIZE_FIXED(18), .align_x = UI_CENTER, .align_y = UI_CENTER,
                     .background = *on ? theme.accent : theme.sunken, .radius = 4,
                     .border = {1, *on ? theme.accent : theme.line}});
    if (*on) widget_label(self, color_white, "✓");
    box_close(self);
    if (!widget_clicked(self, tag)) return false;
    *on = !*on;
    return true;
}

bool widget_slider(Widgets *self, const char *tag, UiSize width, double *value, double min,
                   double max, double step) {
    UiSlider slider = {widget_string(self, text_of(tag)), width, .value = *value, min,
                       max > min ? max : min + 1,         step};
    widget_add(self, SCENE_UI_SLIDER, &slider, sizeof slider);
    const InputUiEvent *event =
        widget_event(self, self->last_tag = input_tag(text_of(tag)), INPUT_SLID);
    if (event) *value = event->value;
    return event;
}

static bool take_typing(Widgets *self, uint64_t tag, Buffer *text) {
    const InputUi *ui = &self->rest.ui;
    if (!widget_event(self, tag, INPUT_EDITED) || ui->end > text->size) return false;
    Text old = {text_copy(&self->arena, buffer_view(text)), text->size};
    text->size = ui->start;
    buffer_text(text, input_text_view(&ui->inserted));
    buffer_append(text, old.data + ui->end, old.size - ui->end);
    return true;
}

static void add_field(Widgets *self, const char *tag, const char *hint, UiSize width, Text text) {
    UiField field = {widget_string(self, text_of(tag)),
                     {UI_GROW},
                     .text = widget_string(self, text),
                     widget_string(self, text_of(hint)),
                     WIDGET_MOST_TYPED};
    // In a Box that has no width of its own, it shares a row as a number does.
    box_open(self, NULL, (UiBox){width, .overflow = UI_CLIP});
    widget_add(self, SCENE_UI_FIELD, &field, sizeof field);
    box_close(self);
    self->last_tag = input_tag(text_of(tag));
}

void widget_focus(Widgets *self, const char *tag) {
    UiState *state = &self->operator.state;
    state->focused = input_tag(text_of(tag));
    state->anchor = 0, state->caret = UINT32_MAX, state->slide = 0;
    self->operator.is_typing = true;
}

static bool work_field(Widgets *self, const char *tag, const char *hint, UiSize width, Text *text) {
    uint64_t key = input_tag(text_of(tag));
    if (self->operator.state.focused == key && self->typed_into != key && !self->leaving) {
        self->typed_into = key;
        buffer_assign(&self->typed, *text);
    }
    if (self->typed_into == key) take_typing(self, key, &self->typed);
    add_field(self, tag, hint, width, self->typed_into == key ? buffer_view(&self->typed) : *text);
    if (self->leaving != key || text_equal(*text, buffer_view(&self->typed))) return false;
    *text = (Text){text_copy(&self->arena, buffer_view(&self->typed)), self->typed.size};
    return true;
}

bool widget_field(Widgets *self, const char *tag, const char *hint, Text *text) {
    return work_field(self, tag, hint, SIZE_GROW, text);
}

bool widget_search(Widgets *self, const char *tag, const char *hint, UiSize width, Buffer *text) {
    bool has_changed = take_typing(self, input_tag(text_of(tag)), text);
    add_field(self, tag, hint, width, buffer_view(text));
    return has_changed;
}

static bool type_number(Widgets *self, const char *tag, double *value) {
    Text text = text_of(number_spelling(*value, &self->arena));
    if (!work_field(self, tag, "", (UiSize){UI_PERCENT, 1}, &text)) return false;
    while (text_starts_with(text, " ")) text.data++, text.size--;
    while (text_ends_with(text, " ")) text.size--;
    double typed;
    if (number_parse(text, 64, &typed) != NUMBER_OK || !isfinite(typed)) return false;
    *value = typed;
    return true;
}

static bool drag_number(Widgets *self, const char *tag, double *value, double step) {
    const Grip *grip = &self->operator.grips[0];
    if (!self->is_listening || grip->tag != input_tag(text_of(tag))) return false;
    if (self->devices.mouse.pressed >> INPUT_MOUSE_Left & 1) self->drag_value = *value;
    if (!widget_is_dragged(self, tag)) {
        // Enter, which ends the typing, is also reported as a click.
        if (widget_clicked(self, tag) && self->devices.mouse.released) widget_focus(self, tag);
        return false;
    }
    double pixels = round(self->devices.mouse.position.x - grip->start.x), old = *value;
    *value = number_rounded(self->drag_value + pixels * step * (shift_held(self) ? 0.1 : 1), 4);
    return *value != old;
}

bool widget_number(Widgets *self, const char *tag, double *value, double step,
                   const Color *stripe) {
    uint64_t key = input_tag(text_of(tag));
    bool has_changed = drag_number(self, tag, value, step);
    // Tab has brought the focus.
    if (self->operator.state.focused == key && self->typed_into != key) widget_focus(self, tag);
    // What it shows has no say in its width, so a row's numbers are equal.
    box_open(self, NULL, (UiBox){SIZE_GROW, .overflow = UI_CLIP});
    if (self->operator.state.focused == key || self->leaving == key) {
        has_changed = type_number(self, tag, value);
    } else {
        box_open(self, tag,
                 (UiBox){{UI_PERCENT, 1},
                         SIZE_FIXED(WIDGET_HEIGHT),
                         {stripe ? 4 : 7},
                         4,
                         .align_y = UI_CENTER,
                         .background = theme.sunken,
                         .radius = 4,
                         .border = {1, theme.line},
                         .overflow = UI_CLIP});
        if (stripe)
            box_add(self, NULL,
                    (UiBox){SIZE_FIXED(2), SIZE_FIXED(12), .background = *stripe, .radius = 1});
        widget_label(self, theme.text, number_spelling(number_rounded(*value, 3), &self->arena));
        box_close(self);
    }
    box_close(self);
    return has_changed;
}

void widget_splitter(Widgets *self, const char *tag, LayoutAxis axis, double sign, double *size) {
    const Grip *grip = &self->operator.grips[0];
    bool is_held = grip->kind == GRIP_CONTROL && grip->tag == input_tag(text_of(tag));
    Vector2 at = self->devices.mouse.position;
    if (is_held && self->is_listening) {
        if (self->devices.mouse.pressed >> INPUT_MOUSE_Left & 1) self->drag_value = *size;
        *size = round(self->drag_value +
                      sign * (axis == ACROSS ? at.x - grip->start.x : at.y - grip->start.y));
    }
    box_add(self, tag,
            (UiBox){axis == ACROSS ? SIZE_FIXED(SPLITTER) : SIZE_GROW,
                    axis == ACROSS ? SIZE_GROW : SIZE_FIXED(SPLITTER),
                    .background =
                        is_held || widget_is_hovered(self, tag) ? theme.accent : theme.ground});
}

// It allows for a list as tall as the window, so it needs no layout.
ListSpan list_open(Widgets *self, const char *tag, uint32_t count, double row) {
    count = (uint32_t)MIN(count, LAYOUT_MOST_PIXELS / row - 1);
    double offset = ui_state_offset(&self->operator.state, input_tag(text_of(tag)));
    uint32_t shown = (uint32_t)(self->window.y / row) + 2;
    uint32_t first = (uint32_t)MIN(offset / row, count - MIN(count, shown));
    box_open(self, tag,
             (UiBox){SIZE_GROW, SIZE_GROW, .direction = UI_COLUMN, .overflow = UI_SCROLL});
    box_add(self, NULL, (UiBox){.height = SIZE_FIXED(first * row)});
    return (ListSpan){first, MIN(first + shown, count), count, row};
}

void list_close(Widgets *self, ListSpan span) {
    box_add(self, NULL, (UiBox){.height = SIZE_FIXED((span.count - span.end) * span.row)});
    box_close(self);
}

void list_reveal(Widgets *self, const char *tag, uint32_t index, double row) {
    const LayoutRegion *list = widget_region(self, tag);
    if (!list) return;
    double top = index * row, least = top + row - list->rect.size[DOWN];
    ui_state_scroll(&self->operator.state, list->scroll.key,
                    (float)MAX(MIN(MAX(list->scroll.offset, least), top), 0));
}

void menu_dismiss(Widgets *self) { self->menu.tag = 0; }

static UiBox place_menu(const Widgets *self, double width) {
    const LayoutRect *from = &self->menu.from;
    double top = from->at[DOWN] + from->size[DOWN] + 2, below = self->window.y - top - MENU_MARGIN;
    bool rises = below < MENU_TALLEST * 0.6 && from->at[DOWN] > below;
    double left = MAX(MIN(from->at[ACROSS], self->window.x - width - MENU_MARGIN), 0);
    return (UiBox){SIZE_FIXED(width),
                   {UI_FIT, .max = MIN(rises ? from->at[DOWN] - MENU_MARGIN : below, MENU_TALLEST)},
                   {5, 5, 5, 5},
                   5,
                   UI_COLUMN,
                   .background = theme.raised,
                   .radius = 7,
                   .anchor = rises ? UI_LEFT_BOTTOM : UI_LEFT_TOP,
                   .offset = {left, rises ? from->at[DOWN] - 2 - self->window.y : top},
                   .border = {1, faded(theme.muted, 0.45)}};
}

bool menu_open(Widgets *self, const char *tag, double width, const char *search) {
    struct Menu *menu = &self->menu;
    uint64_t key = input_tag(text_of(tag));
    if (widget_clicked(self, tag) && widget_region(self, tag)) {
        *menu = (struct Menu){key, widget_region(self, tag)->rect, menu->search};
        menu->search.size = 0;
        ui_state_scroll(&self->operator.state, input_tag(TEXT("menu.items")), 0);
        if (search) widget_focus(self, "menu.search");
    }
    if (menu->tag != key) return false;
    menu->is_seen = true;
    menu->shown = 0;
    box_add(self, "menu.outside",
            (UiBox){SIZE_GROW, SIZE_GROW, .anchor = UI_LEFT_TOP, .overflow = UI_SCROLL});
    box_open(self, NULL, place_menu(self, width));
    if (search) widget_search(self, "menu.search", search, SIZE_GROW, &menu->search);
    menu->takes_first = widget_clicked(self, "menu.search");
    box_open(self, "menu.items", (UiBox){SIZE_GROW, .direction = UI_COLUMN, .overflow = UI_SCROLL});
    return true;
}

bool text_mentions(Text text, Text part) {
    for (size_t at = 0; at + part.size <= text.size; at++)
        if (!part.size || ((text.data[at] | 32) == (part.data[0] | 32) &&
                           strncasecmp(text.data + at, part.data, part.size) == 0))
            return true;
    return false;
}

bool menu_item(Widgets *self, const char *text, const char *detail) {
    struct Menu *menu = &self->menu;
    if (!text_mentions(text_of(text), buffer_view(&menu->search)) ||
        ++menu->shown > MENU_MOST_ITEMS)
        return false;
    const char *tag = widget_format(self, "menu/%s", text);
    box_open(self, tag,
             (UiBox){SIZE_GROW,
                     SIZE_FIXED(WIDGET_HEIGHT),
                     {8, 12},
                     8,
                     .align_y = UI_CENTER,
                     .radius = 4,
                     .background = widget_is_hovered(self, tag) ? theme.chosen : (Color){0}});
    widget_cell(self, SIZE_GROW, theme.text, text);
    if (detail) widget_label(self, theme.muted, detail);
    box_close(self);
    if (!menu->tag || !(widget_clicked(self, tag) || (menu->takes_first && menu->shown == 1)))
        return false;
    menu_dismiss(self);
    return true;
}

void menu_close(Widgets *self) {
    if (self->menu.shown > MENU_MOST_ITEMS)
        widget_label(self, theme.muted, "  Type to see the rest");
    box_close(self);
    box_close(self);
}
