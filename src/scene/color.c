// The description of a colour.
#include "scene/color.h"

#include "base/json.h"

const Color color_white = {1, 1, 1, 1, true};

static void settle_color(void *value, const void *fallback) {
    Color *color = value;
    if (color->set) return;
    if (color->r == 0 && color->g == 0 && color->b == 0 && color->a == 0) {
        if (fallback) *color = *(const Color *)fallback;
    } else if (color->a == 0) {
        color->a = 1;
    }
}

void color_write_with_alpha(JsonWriter *writer, const void *value) {
    json_open(writer, '{');
    json_fields(writer, &reflect_Color, value);
    json_close(writer, '}');
}

static void write_color(JsonWriter *writer, const void *value) {
    ReflectType shown = reflect_Color;
    if (((const Color *)value)->a == 1) shown.field_count = 3;
    json_open(writer, '{');
    json_fields(writer, &shown, value);
    json_close(writer, '}');
}

DESCRIBE_STRUCT(Color, COLOR_FIELDS, "color.Color",
                "A Color is linear light. The zero value stands for a field's default.",
                .settle = settle_color, .write_json = write_color);
