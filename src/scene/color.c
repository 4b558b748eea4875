// The description of a colour, and reading one as people write it.
#include "scene/color.h"

#include "base/json.h"
#include "base/real.h"

const Color color_white = {1, 1, 1, 1, true};

double color_decode(double encoded) {
    return encoded <= 0.04045 ? encoded / 12.92 : real_pow((encoded + 0.055) / 1.055, 2.4);
}

bool color_parse(Text text, Color *color) {
    if (text_starts_with(text, "#")) text.data++, text.size--;
    if (text.size != 6 && text.size != 8) return false;
    double shares[4] = {[3] = 1};
    for (size_t i = 0; i < text.size; i += 2) {
        int high = text_digit_value(text.data[i]), low = text_digit_value(text.data[i + 1]);
        if (high > 15 || low > 15) return false;
        shares[i / 2] = (high * 16 + low) / 255.0;
    }
    *color = (Color){color_decode(shares[0]), color_decode(shares[1]), color_decode(shares[2]),
                     shares[3], true};
    return true;
}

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
