// The descriptions of the shapes' types, with the rules for what a game leaves unsaid.
#include "scene/shape.h"

#include <stdio.h>

#include "base/json.h"
#include "base/real.h"

static uint32_t byte_of(double share) {
    return share > 0 ? (uint32_t)(MIN(share, 1) * 255 + 0.5) : 0;
}

static uint32_t encode(double light) {
    if (!(light > 0.0031308)) return byte_of(12.92 * light);
    double root = real_cbrt(light); // 1/2.4 is a third and a twelfth
    return byte_of(1.055 * root * sqrt(sqrt(root)) - 0.055);
}

ShapeInk shape_ink(double red, double green, double blue, double alpha) {
    return encode(red) | encode(green) << 8 | encode(blue) << 16 | byte_of(alpha) << 24;
}

static void write_ink(JsonWriter *writer, const void *value) {
    char css[sizeof "#rrggbbaa"];
    snprintf(css, sizeof css, "#%08x", __builtin_bswap32(*(const ShapeInk *)value));
    json_string(writer, text_of(css));
}

static void settle_brush(void *value, const void *fallback) {
    (void)fallback;
    ShapeBrush *brush = value;
    if (!brush->set) *brush = (ShapeBrush){.first = UINT32_MAX};
}

static void write_brush(JsonWriter *writer, const void *value) {
    ReflectType shown = reflect_ShapeBrush;
    if (((const ShapeBrush *)value)->mode == SHAPE_MODE_FLAT) shown.field_count = 3; // to `first`
    json_open(writer, '{');
    json_fields(writer, &shown, value);
    json_close(writer, '}');
}

static void settle_clip(void *value, const void *fallback) {
    (void)fallback;
    ShapeClip *clip = value;
    clip->set |= clip->x != 0 || clip->y != 0 || clip->width != 0 || clip->height != 0;
}

static void settle_transform(void *value, const void *fallback) {
    (void)fallback;
    ShapeTransform *transform = value;
    if (!transform->set) *transform = (ShapeTransform){{1, 0}, {0, 1}};
}

DESCRIBE_TYPE(ShapeInk, REFLECT_UINT, "uint32", .write_json = write_ink);
DESCRIBE_TYPE(ShapePoints, REFLECT_SLICE, "[]vec.V2", .element = &reflect_Vector2);
DESCRIBE_TYPE(ShapeHoles, REFLECT_SLICE, "[][]vec.V2", .element = &reflect_ShapePoints);
DESCRIBE_ENUM(ShapeMode, SHAPE_MODE_CONSTANTS, "shape.mode", "A mode is a kind of Brush.");
DESCRIBE_STRUCT(ShapeBrush, SHAPE_BRUSH_FIELDS, "shape.Brush",
                "A Brush is made by Flat, Span, Radial, Linear, Ellipse or Glow. The zero value is "
                "flat white.",
                .settle = settle_brush, .write_json = write_brush);
DESCRIBE_STRUCT(ShapeClip, SHAPE_CLIP_FIELDS, "shape.Clip",
                "A Clip, made by Within, is a rectangle to paint within. The zero value hides "
                "nothing.",
                .settle = settle_clip);
DESCRIBE_STRUCT(ShapeTransform, SHAPE_TRANSFORM_FIELDS, "shape.Transform",
                "A Transform moves, turns, scales and shears. The zero value changes nothing.",
                .settle = settle_transform);
DESCRIBE_ENUM(ShapeVerb, SHAPE_VERB_CONSTANTS, "shape.verb", "A verb is a kind of segment.");
DESCRIBE_STRUCT(ShapeSegment, SHAPE_SEGMENT_FIELDS, "shape.segment",
                "A segment is one move of a Path's pen.");
DESCRIBE_TYPE(ShapeSegments, REFLECT_SLICE, "[]shape.segment", .element = &reflect_ShapeSegment);
DESCRIBE_STRUCT(ShapePath, SHAPE_PATH_FIELDS, "shape.Path",
                "A Path is lines and Bézier curves, in any number of parts.");
DESCRIBE_TYPE(ShapePathRef, REFLECT_POINTER, "*shape.Path", .element = &reflect_ShapePath);
DESCRIBE_ENUM(ShapeJoin, SHAPE_JOIN_CONSTANTS, "shape.Join",
              "A Join is the form of a thick line's corner.");
DESCRIBE_ENUM(ShapeCap, SHAPE_CAP_CONSTANTS, "shape.Cap",
              "A Cap is the form of a thick line's end.");
DESCRIBE_ENUM(ShapeAlign, SHAPE_ALIGN_CONSTANTS, "shape.Align",
              "An Align says where a Text lies about its position.");
DESCRIBE_STRUCT(ShapePolygon, SHAPE_POLYGON_FIELDS, "shape.Polygon",
                "A Polygon is the inside of straight edges.");
DESCRIBE_STRUCT(ShapeTriangles, SHAPE_TRIANGLES_FIELDS, "shape.Triangles",
                "Triangles are painted as one shape, so no seam shows between them.");
DESCRIBE_STRUCT(ShapeDisc, SHAPE_DISC_FIELDS, "shape.Disc", "A Disc is the inside of a circle.");
DESCRIBE_STRUCT(ShapeRect, SHAPE_RECT_FIELDS, "shape.Rect", "A Rect is an upright rectangle.");
DESCRIBE_STRUCT(ShapeLine, SHAPE_LINE_FIELDS, "shape.Line",
                "A Line is a thick line through points.");
DESCRIBE_STRUCT(ShapeFill, SHAPE_FILL_FIELDS, "shape.Fill", "A Fill is the inside of a Path.");
DESCRIBE_STRUCT(ShapeStroke, SHAPE_STROKE_FIELDS, "shape.Stroke",
                "A Stroke is a thick line along a Path.");
DESCRIBE_STRUCT(ShapeText, SHAPE_TEXT_FIELDS, "shape.Text",
                "A Text is writing in the stroke font.");
DESCRIBE_STRUCT(ShapeGroup, SHAPE_GROUP_FIELDS, "shape.Group", "A Group carries other shapes.");
DESCRIBE_INTERFACE(Shape, SHAPE_VARIANTS, "shape.Shape",
                   "A Shape is something to paint, such as a Polygon or a Disc, a pointer to one, "
                   "or a struct that embeds one.");
DESCRIBE_TYPE(Shapes, REFLECT_SLICE, "[]shape.Shape", .element = &reflect_Shape);
DESCRIBE_STRUCT(ShapeCanvas, SHAPE_CANVAS_FIELDS, "shape.Canvas",
                "A Canvas places shapes in the window. With the zero value they are in its logical "
                "pixels.");
DESCRIBE_STRUCT(SceneMovie, SCENE_MOVIE_FIELDS, "scene.Movie",
                "A Movie is what a movie tells its player.");
