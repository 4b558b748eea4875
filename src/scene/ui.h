// The UI tree: Boxes, Text and Images, measured in logical pixels with +y down. In a captured Scene
// every default is filled in, no child is nil and every enumeration is one of its constants.
#pragma once

#include "base/vector.h"
#include "scene/asset_name.h"
#include "scene/color.h"

// An Interface whose `type` is one of SCENE_ELEMENT_VARIANTS, and a Slice of them.
DECLARE_TYPE(UiElement, Interface);
DECLARE_TYPE(UiElements, Slice);
DECLARE_TYPE(UiFonts, Slice);
DECLARE_TYPE(UiStyleRef, Ref);
DECLARE_TYPE(UiImageRef, Ref);

// clang-format off
#define UI_SIZING_CONSTANTS(C) \
    C(UI_FIT, 0, "sizingFit", "Fit", "sizingFit takes the size of the contents.") \
    C(UI_GROW, 1, "sizingGrow", "Grow", "sizingGrow shares the parent's free space.") \
    C(UI_FIXED, 2, "sizingFixed", "Fixed", "sizingFixed is a number of pixels.") \
    C(UI_PERCENT, 3, "sizingPercent", "Percent", "sizingPercent is a fraction of the parent.")
DECLARE_ENUM(UiSizing, UI_SIZING_CONSTANTS);

#define UI_SIZE_FIELDS(F, S) \
    F(S, UiSizing, sizing, "sizing", NULL, "sizing says how the size is found.") \
    F(S, double, value, "value", NULL, "value is pixels if fixed, and from 0 to 1 if a percentage.") \
    F(S, double, min, "min", NULL, "min is the fewest pixels when fitting or growing.") \
    F(S, double, max, "max", NULL, "max is the most pixels when fitting or growing; 0 is no limit.")
DECLARE_STRUCT(UiSize, UI_SIZE_FIELDS);

#define UI_DIRECTION_CONSTANTS(C) \
    C(UI_ROW, 0, "Row", "Row", "Row places children from left to right.") \
    C(UI_COLUMN, 1, "Column", "Col", "Column places children from top to bottom.")
DECLARE_ENUM(UiDirection, UI_DIRECTION_CONSTANTS);

#define UI_ALIGN_CONSTANTS(C) \
    C(UI_START, 0, "Start", "Start", "Start is the left or the top.") \
    C(UI_CENTER, 1, "Center", "Center", "Center is the middle.") \
    C(UI_END, 2, "End", "End", "End is the right or the bottom.")
DECLARE_ENUM(UiAlign, UI_ALIGN_CONSTANTS);

// For an anchor a, (a - 1) / 3 is its UiAlign across and (a - 1) % 3 its UiAlign down.
#define UI_ANCHOR_CONSTANTS(C) \
    C(UI_IN_FLOW, 0, "InFlow", "NoFloat", "InFlow leaves a Box where its parent puts it.") \
    C(UI_LEFT_TOP, 1, "LeftTop", "LeftTop", "LeftTop is the top left corner.") \
    C(UI_LEFT_CENTER, 2, "LeftCenter", "LeftCenter", "LeftCenter is the middle of the left edge.") \
    C(UI_LEFT_BOTTOM, 3, "LeftBottom", "LeftBottom", "LeftBottom is the bottom left corner.") \
    C(UI_CENTER_TOP, 4, "CenterTop", "CenterTop", "CenterTop is the middle of the top edge.") \
    C(UI_CENTER_CENTER, 5, "CenterCenter", "CenterCenter", "CenterCenter is the middle.") \
    C(UI_CENTER_BOTTOM, 6, "CenterBottom", "CenterBottom", "CenterBottom is the middle of the bottom edge.") \
    C(UI_RIGHT_TOP, 7, "RightTop", "RightTop", "RightTop is the top right corner.") \
    C(UI_RIGHT_CENTER, 8, "RightCenter", "RightCenter", "RightCenter is the middle of the right edge.") \
    C(UI_RIGHT_BOTTOM, 9, "RightBottom", "RightBottom", "RightBottom is the bottom right corner.")
DECLARE_ENUM(UiAnchor, UI_ANCHOR_CONSTANTS);

#define UI_WRAP_CONSTANTS(C) \
    C(UI_WRAP_WORDS, 0, "Words", "Words", "Words breaks lines between words to fit the parent.") \
    C(UI_WRAP_NONE, 1, "NoWrap", "None", "NoWrap breaks lines only at newlines.")
DECLARE_ENUM(UiWrap, UI_WRAP_CONSTANTS);

#define UI_OVERFLOW_CONSTANTS(C) \
    C(UI_VISIBLE, 0, "Visible", "Visible", "Visible lets children spill over the edges.") \
    C(UI_CLIP, 1, "Clip", "Clip", "Clip cuts children off at the edges.") \
    C(UI_SCROLL, 2, "Scroll", "Scroll", "Scroll clips, and lets the player move the children along the Direction.")
DECLARE_ENUM(UiOverflow, UI_OVERFLOW_CONSTANTS);

#define UI_EDGES_FIELDS(F, S) \
    F(S, double, left, "Left", "left", "Left is the pixels at the left edge.") \
    F(S, double, right, "Right", "right", "Right is the pixels at the right edge.") \
    F(S, double, top, "Top", "top", "Top is the pixels at the top edge.") \
    F(S, double, bottom, "Bottom", "bottom", "Bottom is the pixels at the bottom edge.")
DECLARE_STRUCT(UiEdges, UI_EDGES_FIELDS);

#define UI_CORNERS_FIELDS(F, S) \
    F(S, double, left_top, "LeftTop", "left_top", "LeftTop is the top left radius.") \
    F(S, double, right_top, "RightTop", "right_top", "RightTop is the top right radius.") \
    F(S, double, right_bottom, "RightBottom", "right_bottom", "RightBottom is the bottom right radius.") \
    F(S, double, left_bottom, "LeftBottom", "left_bottom", "LeftBottom is the bottom left radius.")
DECLARE_STRUCT(UiCorners, UI_CORNERS_FIELDS);

#define UI_BORDER_FIELDS(F, S) \
    F(S, double, width, "Width", "width", "Width is the line's thickness in pixels.") \
    F(S, Color, color, "Color", "color", "Color is the line's colour; white if omitted.", \
      .fallback = &color_white, .write_json = color_write_with_alpha)
DECLARE_STRUCT(UiBorder, UI_BORDER_FIELDS);

#define UI_STYLE_FIELDS(F, S) \
    F(S, SceneFont, font, "Font", "font", "Font is a .ttf or .otf file under assets/, for controls and for Text that names none.") \
    F(S, UiFonts, fallbacks, "Fallbacks", "fallbacks", "Fallbacks are tried in order for characters that a font lacks, before the built-in one.") \
    F(S, double, size, "Size", "size", "Size is that of a control's text, which its other lengths follow; 20 if omitted.", \
      .fallback = &ui_default_style.size) \
    F(S, Color, color, "Color", "color", "Color is that of a control's text.", \
      .fallback = &ui_default_style.color, .write_json = color_write_with_alpha) \
    F(S, Color, background, "Background", "background", "Background fills a control.", \
      .fallback = &ui_default_style.background, .write_json = color_write_with_alpha) \
    F(S, Color, accent, "Accent", "accent", "Accent marks what is on, selected or in focus.", \
      .fallback = &ui_default_style.accent, .write_json = color_write_with_alpha) \
    F(S, double, radius, "Radius", "radius", "Radius rounds a control's corners; 8 if omitted, and square if negative.", \
      .fallback = &ui_default_style.radius)
DECLARE_STRUCT(UiStyle, UI_STYLE_FIELDS);

extern const UiStyle ui_default_style;

#define UI_IMAGE_FIELDS(F, S) \
    F(S, SceneImage, image, "Image", "image", "Image is a PNG or JPEG file under assets/, or the picture of a View.") \
    F(S, double, width, "Width", "width", "Width is in pixels. An omitted side keeps the picture's shape; with neither, it has its own size.") \
    F(S, double, height, "Height", "height", "Height is in pixels.") \
    F(S, Rectangle2, frame, "Frame", "frame", "Frame is the part of the Image to show, in its pixels; all of it if omitted.") \
    F(S, UiEdges, rim, "Rim", "rim", "Rim is how many pixels at each side keep their size when the rest is stretched.") \
    F(S, Color, tint, "Tint", "tint", "Tint multiplies the colours; white if omitted.", \
      .fallback = &color_white, .write_json = color_write_with_alpha) \
    F(S, Bool, pixelated, "Pixelated", "pixelated", "Pixelated keeps the pixels sharp, for pixel art.")
DECLARE_STRUCT(UiImage, UI_IMAGE_FIELDS);

// Once captured, `corners` always holds the four radii, so a consumer ignores `radius`.
#define UI_BOX_FIELDS(F, S) \
    F(S, UiSize, width, "Width", "config.width", "Width fits the children if omitted.") \
    F(S, UiSize, height, "Height", "config.height", "Height fits the children if omitted.") \
    F(S, UiEdges, padding, "Padding", "config.pad", "Padding is the space between the edges and the children.") \
    F(S, double, gap, "Gap", "config.gap", "Gap is the pixels between one child and the next.") \
    F(S, UiDirection, direction, "Direction", "config.direction", "Direction is Row or Column.") \
    F(S, UiAlign, align_x, "AlignX", "config.child_align.x", "AlignX places the children across.") \
    F(S, UiAlign, align_y, "AlignY", "config.child_align.y", "AlignY places the children up and down.") \
    F(S, Color, background, "Background", "config.background", "Background fills the Box; clear if omitted.", \
      .write_json = color_write_with_alpha) \
    F(S, double, radius, "Radius", "config.radius", "Radius rounds all four corners, in pixels.") \
    F(S, UiAnchor, anchor, "Anchor", "config.floating", \
      "Anchor takes the Box out of its parent, and pins that point of it to the same point of the window.", \
      .write_json = write_floating) \
    F(S, Vector2, offset, "Offset", NULL, "Offset moves an anchored Box right and down, in pixels.") \
    F(S, UiCorners, corners, "Corners", "config.corners", "Corners gives each corner its own radius, in place of Radius.") \
    F(S, UiBorder, border, "Border", "config.border", "Border is a line just inside the edges. It takes no space.") \
    F(S, UiImageRef, backdrop, "Backdrop", "config.backdrop", "Backdrop is stretched over the Background, unless nil.") \
    F(S, UiStyleRef, style, "Style", "config.style", "Style, unless nil, is that of all that the Box holds.") \
    F(S, String, tag, "Tag", "config.tag", "Tag makes the Box a button. One that scrolls only keeps its place by it.") \
    F(S, Bool, autofocus, "Autofocus", "config.autofocus", "Autofocus gives a button the focus whenever nothing else has it.") \
    F(S, UiOverflow, overflow, "Overflow", "config.overflow", "Overflow is Visible, Clip or Scroll.") \
    F(S, UiElements, children, "Children", "children", "Children are drawn in order; nil ones are skipped.")
DECLARE_STRUCT(UiBox, UI_BOX_FIELDS);

#define UI_TEXT_FIELDS(F, S) \
    F(S, String, text, "Text", "str", "Text is UTF-8, and may hold newlines.") \
    F(S, double, size, "Size", "size", "Size is the font's size in pixels; 24 if omitted.", \
      .fallback = &(const double){24}) \
    F(S, Color, color, "Color", "color", "Color is white if omitted.", \
      .fallback = &color_white, .write_json = color_write_with_alpha) \
    F(S, UiWrap, wrap, "Wrap", "wrap", "Wrap is Words or NoWrap.") \
    F(S, UiAlign, align, "Align", "align", "Align places each line within the widest one.") \
    F(S, SceneFont, font, "Font", "font", "Font is a .ttf or .otf file under assets/; the Style's if omitted.")
DECLARE_STRUCT(UiText, UI_TEXT_FIELDS);
// clang-format on
