// The built-in look of Buttons, Toggles, Sliders, Fields and Lists.
#include "layout/controls.h"

#include <math.h>

#include "layout/lines.h"

enum { MOST_MEASURED_ITEMS = 256 }; // a List that fits is as wide as the widest of these

// In ems.
static const float height = 2, row_height = 1.7f, side = 0.7f, list_inset = 0.2f, knob = 0.9f,
                   switch_width = 2, switch_height = 1.15f, usual_width = 10;

typedef struct Painter {
    Sheet *sheet;
    LayoutRegion *region;
    const UiStyle *style;
    float em;
    double opacity;
} Painter;

static float em_of(Look look) { return clamp(look.style->size, 0, LAYOUT_MOST_TEXT_SIZE); }

static float width_of(Font *font, float size, Text text) {
    return text_width(font, size, lines_advance(font, text));
}

ControlSize control_measure(Space space, UiElement control, Look look) {
    const void *value = space_at(space, control.data);
    float em = em_of(look), sides = 2 * roundf(side * em), tall = roundf(height * em);
    if (control.type == SCENE_UI_SLIDER || control.type == SCENE_UI_FIELD)
        return (ControlSize){{roundf(usual_width * em), tall}, {2 * sides, tall}};
    if (control.type == SCENE_UI_LIST) {
        UiItems items = ((const UiList *)value)->items;
        const String *strings = space_at(space, items.data);
        float widest = 0, row = roundf(row_height * em), insets = 2 * roundf(list_inset * em);
        for (uint32_t i = 0; i < MIN(items.count, MOST_MEASURED_ITEMS); i++)
            widest = fmaxf(widest, width_of(look.font, em, space_text(space, strings[i])));
        return (ControlSize){{widest + sides + insets, row * (float)MAX(items.count, 1) + insets},
                             {sides, row + insets}};
    }
    bool is_toggle = control.type == SCENE_UI_TOGGLE;
    String text = is_toggle ? ((const UiToggle *)value)->text : ((const UiButton *)value)->text;
    float wide = width_of(look.font, em, space_text(space, text)) + sides;
    if (is_toggle) wide += roundf((switch_width + (text.size ? side : 0)) * em);
    return (ControlSize){{wide, tall}, {wide, tall}};
}

static Color faded(const Painter *self, Color color, double opacity) {
    color.a *= opacity * self->opacity;
    return color;
}

static void fill(const Painter *self, LayoutRect rect, Color color, double opacity, double radius) {
    color = faded(self, color, opacity);
    sheet_box(self->sheet, rect, &color, &(UiCorners){radius, radius, radius, radius},
              &(UiBorder){0});
}

// From the left of `rect`, and clipped to it if it is too long.
static void write_text(const Painter *self, LayoutRect rect, float slide, Text text,
                       double opacity) {
    Color color = faded(self, self->style->color, opacity);
    const LayoutRect *clip = self->sheet->clip;
    float width = width_of(self->region->font, self->em, text);
    if (slide > 0 || width > rect.size[ACROSS]) sheet_narrow(self->sheet, rect);
    rect.at[ACROSS] -= slide;
    rect.size[ACROSS] = width;
    sheet_line(self->sheet, rect, text, self->region->font, self->em, &color);
    self->sheet->clip = clip;
}

static LayoutRect inset(LayoutRect rect, float across, float down) {
    return (LayoutRect){
        {rect.at[ACROSS] + across, rect.at[DOWN] + down},
        {length_of(rect.size[ACROSS] - 2 * across), length_of(rect.size[DOWN] - 2 * down)}};
}

// A band of this height across the middle of a rectangle.
static LayoutRect band(LayoutRect rect, float tall) {
    rect.at[DOWN] += roundf((rect.size[DOWN] - tall) / 2);
    rect.size[DOWN] = tall;
    return rect;
}

static Text text_in(const Painter *self, String text) {
    return space_text(self->sheet->layout.space, text);
}

static void paint_button(const Painter *self, const UiButton *button) {
    LayoutRect rect = self->region->rect;
    Text text = text_in(self, button->text);
    float spare = rect.size[ACROSS] - width_of(self->region->font, self->em, text);
    write_text(self, inset(rect, floorf(length_of(spare) / 2), 0), 0, text, 1);
}

static void paint_toggle(const Painter *self, const UiToggle *toggle) {
    LayoutRect words = inset(self->region->rect, roundf(side * self->em), 0);
    LayoutRect slot = band(words, roundf(switch_height * self->em));
    slot.size[ACROSS] = roundf(switch_width * self->em);
    words.size[ACROSS] = length_of(words.size[ACROSS] - slot.size[ACROSS]);
    slot.at[ACROSS] += words.size[ACROSS];
    write_text(self, words, 0, text_in(self, toggle->text), 1);
    fill(self, slot, toggle->on ? self->style->accent : self->style->color, toggle->on ? 1 : 0.22,
         INFINITY);
    float margin = roundf(0.15f * self->em);
    LayoutRect disc = inset(slot, margin, margin);
    if (toggle->on) disc.at[ACROSS] += disc.size[ACROSS] - disc.size[DOWN];
    disc.size[ACROSS] = disc.size[DOWN];
    fill(self, disc, self->style->color, 1, INFINITY);
}

float control_slider_share(const UiSlider *slider, double value) {
    return clamp((value - slider->min) / (slider->max - slider->min), 0, 1);
}

static void paint_slider(const Painter *self, const UiSlider *slider) {
    float across = roundf(knob * self->em);
    LayoutRect rect = inset(self->region->rect, roundf(0.4f * self->em) + across / 2, 0);
    LayoutRect track = self->region->inner = band(rect, fmaxf(roundf(0.3f * self->em), 2));
    fill(self, track, self->style->color, 0.22, INFINITY);
    track.size[ACROSS] *= control_slider_share(slider, slider->value);
    fill(self, track, self->style->accent, 1, INFINITY);
    LayoutRect disc = band(rect, across);
    disc.at[ACROSS] += track.size[ACROSS] - across / 2;
    disc.size[ACROSS] = across;
    fill(self, disc, self->style->color, 1, INFINITY);
}

float control_field_advance(const LayoutRegion *field, Text text, uint32_t byte) {
    text.size = MIN(text.size, byte);
    return length_of((float)lines_advance(field->font, text) * field->text_size / field->font->em);
}

static void paint_field(const Painter *self, const UiField *field) {
    const UiState *state = self->sheet->state;
    LayoutRegion *region = self->region;
    Text text = text_in(self, field->text);
    LayoutRect line = region->inner = inset(region->rect, roundf(0.5f * self->em), 0);
    bool is_focused = region->tag && state->focused == region->tag;
    float slide = is_focused ? state->slide : 0;
    if (is_focused) {
        float caret = control_field_advance(region, text, state->caret);
        float anchor = control_field_advance(region, text, state->anchor);
        LayoutRect mark = band(line, roundf(1.25f * self->em));
        mark.at[ACROSS] += fminf(caret, anchor) - slide;
        mark.size[ACROSS] = fabsf(caret - anchor);
        fill(self, layout_rect_clip(mark, &line), self->style->accent, 0.7, 2);
        mark.at[ACROSS] = roundf(line.at[ACROSS] + caret - slide);
        mark.size[ACROSS] = fmaxf(roundf(self->em / 12), 1);
        if (caret == anchor && (!state->hides_caret || state->is_spelling))
            fill(self, mark, self->style->color, 1, 0);
    }
    write_text(self, line, slide, text.size ? text : text_in(self, field->hint),
               text.size ? 1 : 0.4);
}

static void paint_list(const Painter *self, const UiList *list) {
    Sheet *sheet = self->sheet;
    LayoutRegion *region = self->region;
    float margin = roundf(list_inset * self->em), tall = fmaxf(roundf(row_height * self->em), 1);
    sheet_scroll(sheet, region, DOWN, tall * (float)list->items.count + 2 * margin);
    LayoutRect row = inset(region->rect, margin, margin);
    row.at[DOWN] -= region->scroll.offset;
    row.size[DOWN] = tall;
    region->inner = row;

    const LayoutRect *clip = sheet_narrow(sheet, inset(region->rect, 1, 1));
    const String *items = space_at(sheet->layout.space, list->items.data);
    float top = sheet->clip->at[DOWN] - row.at[DOWN], bottom = top + sheet->clip->size[DOWN];
    for (uint32_t i = (uint32_t)(length_of(top) / tall);
         i < list->items.count && (float)i * tall < bottom; i++) {
        row.at[DOWN] = region->inner.at[DOWN] + (float)i * tall;
        double radius = self->style->radius - margin / 2;
        if (list->selected == i)
            fill(self, row, self->style->accent, 0.75, radius);
        else if (region->tag && sheet->state->hovered == region->tag &&
                 sheet->state->hovered_item == i)
            fill(self, row, self->style->color, 0.08, radius);
        write_text(self, inset(row, roundf(0.5f * self->em), 0), 0, text_in(self, items[i]), 1);
    }
    sheet_scroll_bar(sheet, &region->scroll, self->style);
    sheet->clip = clip;
}

void control_place(Sheet *sheet, UiElement element, Look look, LayoutRect rect) {
    const UiControl *control = space_at(sheet->layout.space, element.data);
    const UiStyle *style = look.style;
    LayoutRegion *region = sheet_region(sheet, element, rect, !control->disabled);
    region->autofocus |= control->autofocus && region->tag;
    region->font = look.font;
    region->text_size = em_of(look);
    Painter painter = {sheet, region, style, region->text_size, control->disabled ? 0.4 : 1};

    UiCorners corners = {style->radius, style->radius, style->radius, style->radius};
    Color ground = faded(&painter, style->background, 1);
    bool is_sunken = element.type == SCENE_UI_FIELD || element.type == SCENE_UI_LIST;
    if (is_sunken) ground = (Color){ground.r * 0.4, ground.g * 0.4, ground.b * 0.4, ground.a};
    sheet_box(sheet, rect, &ground, &corners,
              &(UiBorder){1, faded(&painter, style->color, is_sunken ? 0.18 : 0.08)});
    switch (element.type) {
    case SCENE_UI_BUTTON: paint_button(&painter, region->element); break;
    case SCENE_UI_TOGGLE: paint_toggle(&painter, region->element); break;
    case SCENE_UI_SLIDER: paint_slider(&painter, region->element); break;
    case SCENE_UI_FIELD: paint_field(&painter, region->element); break;
    default: paint_list(&painter, region->element);
    }
    sheet_feedback(sheet, region, style, &corners);
}
