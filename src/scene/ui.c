// The descriptions of the UI's types. The hooks give them the JSON of the Bridge's protocol.
#include "base/json.h"
#include "scene/scene.h"

static void write_size(JsonWriter *writer, const void *value) {
    const UiSize *size = value;
    json_open(writer, '{');
    json_key(writer, reflect_constant_of(&reflect_UiSizing, size->sizing)->key);
    if (size->sizing == UI_FIXED || size->sizing == UI_PERCENT) {
        json_number(writer, size->value);
    } else {
        json_open(writer, '{');
        json_number(json_key(writer, "min"), size->min);
        json_number(json_key(writer, "max"), size->max);
        json_close(writer, '}');
    }
    json_close(writer, '}');
}

// The protocol joins a Box's anchor and offset into one value.
static void write_floating(JsonWriter *writer, const void *anchor) {
    const UiBox *box = (const UiBox *)((const char *)anchor - offsetof(UiBox, anchor));
    if (box->anchor == UI_IN_FLOW) {
        json_value(writer, &reflect_UiAnchor, anchor);
        return;
    }
    json_open(writer, '{');
    json_open(json_key(writer, "Float"), '{');
    json_value(json_key(writer, "attach"), &reflect_UiAnchor, anchor);
    json_value(json_key(writer, "offset"), &reflect_Vector2, &box->offset);
    json_close(writer, '}');
    json_close(writer, '}');
}

static void settle_corners(void *value, const void *fallback) {
    (void)fallback;
    UiBox *box = value;
    UiCorners *own = &box->corners;
    if (own->left_top == 0 && own->right_top == 0 && own->right_bottom == 0 &&
        own->left_bottom == 0)
        *own = (UiCorners){box->radius, box->radius, box->radius, box->radius};
}

static void settle_range(void *value, const void *fallback) {
    (void)fallback;
    UiSlider *slider = value;
    if (slider->min == 0 && slider->max == 0) slider->max = 1;
}

const UiStyle ui_default_style = {.size = 20,
                                  .color = {0.89, 0.9, 0.96, 1, true},
                                  .background = {0.026, 0.03, 0.052, 1, true},
                                  .accent = {0.1, 0.38, 1, 1, true},
                                  .radius = 8};

DESCRIBE_ENUM(UiSizing, UI_SIZING_CONSTANTS, "ui.sizing", "sizing is how a Size is found.");
DESCRIBE_ENUM(UiDirection, UI_DIRECTION_CONSTANTS, "ui.Direction",
              "A Direction is the way a Box lines up its children.");
DESCRIBE_ENUM(UiAlign, UI_ALIGN_CONSTANTS, "ui.Align", "An Align places content along one axis.");
DESCRIBE_ENUM(UiAnchor, UI_ANCHOR_CONSTANTS, "ui.Anchor", "An Anchor is a point of the window.");
DESCRIBE_ENUM(UiWrap, UI_WRAP_CONSTANTS, "ui.Wrap", "A Wrap says where lines of Text may break.");
DESCRIBE_STRUCT(UiSize, UI_SIZE_FIELDS, "ui.Size",
                "A Size is a width or a height, made by Fit, Grow, Fixed or Percent.",
                .write_json = write_size);
DESCRIBE_STRUCT(UiEdges, UI_EDGES_FIELDS, "ui.Edges", "Edges holds a distance for each side.");
DESCRIBE_STRUCT(UiCorners, UI_CORNERS_FIELDS, "ui.Corners",
                "Corners holds a radius for each corner.");
DESCRIBE_STRUCT(UiBorder, UI_BORDER_FIELDS, "ui.Border", "A Border is a Box's outline.");
DESCRIBE_STRUCT(UiBox, UI_BOX_FIELDS, "ui.Box", "A Box is a rectangle that lays out its children.",
                .settle = settle_corners);
DESCRIBE_STRUCT(UiText, UI_TEXT_FIELDS, "ui.Text", "Text is words on the screen.");
DESCRIBE_ENUM(UiOverflow, UI_OVERFLOW_CONSTANTS, "ui.Overflow",
              "An Overflow says what becomes of children that do not fit their Box.");
DESCRIBE_TYPE(UiFonts, REFLECT_SLICE, "[]string", .element = &reflect_SceneFont);
DESCRIBE_STRUCT(UiStyle, UI_STYLE_FIELDS, "ui.Style",
                "A Style is how controls look, and the fonts of all text.");
DESCRIBE_TYPE(UiStyleRef, REFLECT_POINTER, "*ui.Style", .element = &reflect_UiStyle);
DESCRIBE_STRUCT(UiImage, UI_IMAGE_FIELDS, "ui.Image", "An Image is a picture on the screen.");
DESCRIBE_TYPE(UiImageRef, REFLECT_POINTER, "*ui.Image", .element = &reflect_UiImage);
DESCRIBE_STRUCT(UiButton, UI_BUTTON_FIELDS, "ui.Button", "A Button is clicked.");
DESCRIBE_STRUCT(UiToggle, UI_TOGGLE_FIELDS, "ui.Toggle",
                "A Toggle is a button that shows a switch.");
DESCRIBE_STRUCT(UiSlider, UI_SLIDER_FIELDS, "ui.Slider", "A Slider sets a number between two ends.",
                .settle = settle_range);
DESCRIBE_STRUCT(UiField, UI_FIELD_FIELDS, "ui.Field",
                "A Field is a line of text that the player edits.");
DESCRIBE_TYPE(UiItems, REFLECT_SLICE, "[]string", .element = &reflect_String);
DESCRIBE_STRUCT(UiList, UI_LIST_FIELDS, "ui.List",
                "A List lets the player choose one of its items.");
DESCRIBE_INTERFACE(UiElement, SCENE_ELEMENT_VARIANTS, "ui.Element",
                   "An Element is a Box, Text, an Image or a control, a pointer to one, or a "
                   "struct that embeds one.");
DESCRIBE_TYPE(UiElements, REFLECT_SLICE, "[]ui.Element", .element = &reflect_UiElement);
