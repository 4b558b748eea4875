// What layout writes on: the commands and regions so far, and the clip and style now in force.
#pragma once

#include "layout/layout.h"

typedef struct Sheet {
    Layout layout;
    Arena *arena;
    Fonts *fonts;
    const UiState *state;
    const LayoutRect *clip;
    int32_t scroller; // the innermost region that scrolls, or -1
    uint32_t untagged_scrollers;
    bool autofocus; // the next region that can be operated has it
} Sheet;

// A Style with its font found.
typedef struct Look {
    const UiStyle *style;
    Font *font;
} Look;

// These take any number from a game. NaN gives the lower bound.
static inline float clamp(double value, float low, float high) {
    float raised = (float)value > low ? (float)value : low;
    return raised < high ? raised : high;
}
static inline float length_of(double value) { return clamp(value, 0, LAYOUT_MOST_PIXELS); }

static inline void convert_color(const Color *color, float out[4]) {
    out[0] = clamp(color->r, 0, 1);
    out[1] = clamp(color->g, 0, 1);
    out[2] = clamp(color->b, 0, 1);
    out[3] = clamp(color->a, 0, 1);
}

// Rounded up, so that a Box around text has edges on whole pixels.
static inline float text_width(const Font *font, float size, int64_t units) {
    float width = length_of((float)units * size / font->em);
    float whole = (float)(int)width;
    return whole < width ? whole + 1 : whole;
}

static inline float line_height_of(const Font *font, float size) {
    return (float)(int)(size * font->line_height + 0.5f);
}

static inline LayoutCommand *sheet_add(Sheet *sheet, LayoutKind kind, LayoutRect rect,
                                       const Color *color) {
    LayoutCommands *commands = &sheet->layout.commands;
    ARRAY_RESERVE_IN(sheet->arena, *commands, (size_t)commands->count + 1);
    LayoutCommand *command = &commands->items[commands->count++];
    command->kind = kind;
    command->x = rect.at[ACROSS];
    command->y = rect.at[DOWN];
    command->width = rect.size[ACROSS];
    command->height = rect.size[DOWN];
    command->clip = sheet->clip;
    convert_color(color, command->color);
    return command;
}

static inline void convert_radii(const UiCorners *corners, LayoutRect rect, float out[4]) {
    float half = MIN(rect.size[ACROSS], rect.size[DOWN]) / 2;
    out[0] = clamp(corners->left_top, 0, half);
    out[1] = clamp(corners->right_top, 0, half);
    out[2] = clamp(corners->right_bottom, 0, half);
    out[3] = clamp(corners->left_bottom, 0, half);
}

static inline void sheet_box(Sheet *sheet, LayoutRect rect, const Color *fill,
                             const UiCorners *corners, const UiBorder *border) {
    bool has_border = border->width > 0 && border->color.a > 0;
    if (!(fill->a > 0 || has_border) || !(rect.size[ACROSS] > 0 && rect.size[DOWN] > 0)) return;
    LayoutCommand *command = sheet_add(sheet, LAYOUT_BOX, rect, fill);
    convert_radii(corners, rect, command->box.radii);
    command->box.border_width =
        clamp(border->width, 0, MIN(rect.size[ACROSS], rect.size[DOWN]) / 2);
    convert_color(&border->color, command->box.border_color);
}

// The line is centred on the height of `rect`.
static inline void sheet_line(Sheet *sheet, LayoutRect rect, Text text, Font *font, float size,
                              const Color *color) {
    if (text.size == 0 || size == 0 || !(color->a > 0)) return;
    LayoutCommand *command = sheet_add(sheet, LAYOUT_LINE, rect, color);
    float leading = rect.size[DOWN] - size * font->line_height;
    command->line.text = text;
    command->line.font = font;
    command->line.size = size;
    command->line.baseline = rect.at[DOWN] + leading / 2 + size * font->ascent;
}

// Finds the font that starts with `own`, or with the style's if that is 0.
Font *sheet_font(const Sheet *sheet, const UiStyle *style, AssetId own);
// The size of the part of an Image's picture that shows, in its own pixels.
void sheet_image_size(const Sheet *sheet, const UiImage *image, float size[2]);
void sheet_image(Sheet *sheet, LayoutRect rect, const UiImage *image, const UiCorners *corners);
// Narrows the clip, and returns the one to put back afterwards.
const LayoutRect *sheet_narrow(Sheet *sheet, LayoutRect rect);
// The result lasts until the next is added.
LayoutRegion *sheet_region(Sheet *sheet, UiElement element, LayoutRect rect, bool is_operable);
// Lets a region scroll over contents of this length, and finds how far it has.
void sheet_scroll(Sheet *sheet, LayoutRegion *region, LayoutAxis axis, float contents);
void sheet_scroll_bar(Sheet *sheet, const LayoutScroll *scroll, const UiStyle *style);
// Shades a button that is hovered or held, and rings one that has the focus.
void sheet_feedback(Sheet *sheet, const LayoutRegion *region, const UiStyle *style,
                    const UiCorners *corners);
