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
DESCRIBE_INTERFACE(UiElement, SCENE_ELEMENT_VARIANTS, "ui.Element",
                   "An Element is a Box or Text, a pointer to one, or a struct that embeds one.");
DESCRIBE_TYPE(UiElements, REFLECT_SLICE, "[]ui.Element", .element = &reflect_UiElement);
