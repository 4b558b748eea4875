// 2D shapes and their brushes, as a script describes them. Lengths are the canvas's pixels, from
// its top left with Y down. The numbers are the game's own, and may be anything.
#pragma once

#include "base/vector.h"
#include "scene/color.h"

DECLARE_TYPE(Shape, Interface);
DECLARE_TYPE(Shapes, Slice);
DECLARE_TYPE(ShapePoints, Slice);
DECLARE_TYPE(ShapeHoles, Slice);
DECLARE_TYPE(ShapeSegments, Slice);
DECLARE_TYPE(ShapePathRef, Ref);
// A colour as painters take it: sRGB bytes with straight alpha, red lowest and alpha highest.
DECLARE_TYPE(ShapeInk, uint32_t);

// From linear light. It gives the same bits on every target.
ShapeInk shape_ink(double red, double green, double blue, double alpha);

// clang-format off
#define SHAPE_VARIANTS(V) \
    V(SHAPE_POLYGON, ShapePolygon, "Polygon") \
    V(SHAPE_TRIANGLES, ShapeTriangles, "Triangles") \
    V(SHAPE_DISC, ShapeDisc, "Disc") \
    V(SHAPE_RECT, ShapeRect, "Rect") \
    V(SHAPE_LINE, ShapeLine, "Line") \
    V(SHAPE_FILL, ShapeFill, "Fill") \
    V(SHAPE_STROKE, ShapeStroke, "Stroke") \
    V(SHAPE_TEXT, ShapeText, "Text") \
    V(SHAPE_GROUP, ShapeGroup, "Group")

// The one table of mode numbers. paint/ramp.h has what each means.
#define SHAPE_MODE_CONSTANTS(C) \
    C(SHAPE_MODE_FLAT, 0, "modeFlat", "Flat", NULL) \
    C(SHAPE_MODE_SPAN, 1, "modeSpan", "Span", NULL) \
    C(SHAPE_MODE_RADIAL, 2, "modeRadial", "Radial", NULL) \
    C(SHAPE_MODE_LINEAR, 3, "modeLinear", "Linear", NULL) \
    C(SHAPE_MODE_ELLIPSE, 4, "modeEllipse", "Ellipse", NULL) \
    C(SHAPE_MODE_GLOW, 5, "modeGlow", "Glow", NULL)
DECLARE_ENUM(ShapeMode, SHAPE_MODE_CONSTANTS);

#define SHAPE_BRUSH_FIELDS(F, S) \
    F(S, ShapeMode, mode, "mode", "mode", "mode is which of the six it is.") \
    F(S, Bool, set, "set", NULL, "set tells a clear brush from an omitted one.") \
    F(S, ShapeInk, first, "first", "first", "first is the colour at the start or the centre.") \
    F(S, ShapeInk, middle, "middle", "middle", "middle is the colour between, in a span or a glow.") \
    F(S, ShapeInk, last, "last", "last", "last is the colour at the end.") \
    F(S, Vector2, origin, "origin", "origin", "origin is the start or the centre.") \
    F(S, Vector2, reach, "reach", "reach", "reach is the way to the end, or two radii.") \
    F(S, double, angle, "angle", "angle", "angle turns an ellipse.") \
    F(S, double, from, "from", "from", "from is the share of the way at which the colour starts to change.") \
    F(S, double, to, "to", "to", "to is the share at which it stops.")
DECLARE_STRUCT(ShapeBrush, SHAPE_BRUSH_FIELDS);

#define SHAPE_BOX_FIELDS(F, S) \
    F(S, double, x, "X", "x", "X is the left edge.") \
    F(S, double, y, "Y", "y", "Y is the top edge.") \
    F(S, double, width, "W", "w", "W is the width.") \
    F(S, double, height, "H", "h", "H is the height.")

#define SHAPE_CLIP_FIELDS(F, S) \
    SHAPE_BOX_FIELDS(F, S) \
    F(S, Bool, set, "set", "set", "set tells an empty rectangle from an omitted one.")
DECLARE_STRUCT(ShapeClip, SHAPE_CLIP_FIELDS);

#define SHAPE_TRANSFORM_FIELDS(F, S) \
    F(S, Vector2, across, "across", "across", "across is where one unit of X leads.") \
    F(S, Vector2, down, "down", "down", "down is where one unit of Y leads.") \
    F(S, Vector2, origin, "origin", "origin", "origin is where the origin goes.") \
    F(S, Bool, set, "set", NULL, "set tells a scale of zero from an omitted one.")
DECLARE_STRUCT(ShapeTransform, SHAPE_TRANSFORM_FIELDS);

#define SHAPE_VERB_CONSTANTS(C) \
    C(SHAPE_VERB_MOVE, 0, "verbMove", "Move", NULL) \
    C(SHAPE_VERB_LINE, 1, "verbLine", "Line", NULL) \
    C(SHAPE_VERB_CURVE, 2, "verbCurve", "Curve", NULL) \
    C(SHAPE_VERB_CLOSE, 3, "verbClose", "Close", NULL)
DECLARE_ENUM(ShapeVerb, SHAPE_VERB_CONSTANTS);

#define SHAPE_SEGMENT_FIELDS(F, S) \
    F(S, ShapeVerb, verb, "verb", "verb", "verb is how the pen gets there.") \
    F(S, Vector2, first, "first", "first", "first is a cubic curve's first control point.") \
    F(S, Vector2, second, "second", "second", "second is its second.") \
    F(S, Vector2, to, "to", "to", "to is where the pen ends.")
DECLARE_STRUCT(ShapeSegment, SHAPE_SEGMENT_FIELDS);

#define SHAPE_PATH_FIELDS(F, S) \
    F(S, ShapeSegments, segments, "segments", "", "segments are the pen's moves, in order.")
DECLARE_STRUCT(ShapePath, SHAPE_PATH_FIELDS);

#define SHAPE_JOIN_CONSTANTS(C) \
    C(SHAPE_JOIN_MITER, 0, "MiterJoin", "Miter", "MiterJoin is a point, or a bevel if that would be over four widths long.") \
    C(SHAPE_JOIN_ROUND, 1, "RoundJoin", "Round", "RoundJoin is an arc.") \
    C(SHAPE_JOIN_BEVEL, 2, "BevelJoin", "Bevel", "BevelJoin cuts the corner off.")
DECLARE_ENUM(ShapeJoin, SHAPE_JOIN_CONSTANTS);

#define SHAPE_CAP_CONSTANTS(C) \
    C(SHAPE_CAP_BUTT, 0, "ButtCap", "Butt", "ButtCap stops at the end.") \
    C(SHAPE_CAP_ROUND, 1, "RoundCap", "Round", "RoundCap adds half a disc.") \
    C(SHAPE_CAP_SQUARE, 2, "SquareCap", "Square", "SquareCap adds half a square.")
DECLARE_ENUM(ShapeCap, SHAPE_CAP_CONSTANTS);

#define SHAPE_ALIGN_CONSTANTS(C) \
    C(SHAPE_ALIGN_LEFT, 0, "Left", "Left", "Left starts each line at Pos.") \
    C(SHAPE_ALIGN_CENTER, 1, "Center", "Center", "Center puts the middle of each line at Pos.") \
    C(SHAPE_ALIGN_RIGHT, 2, "Right", "Right", "Right ends each line at Pos.")
DECLARE_ENUM(ShapeAlign, SHAPE_ALIGN_CONSTANTS);

#define SHAPE_BRUSH_FIELD(F, S) F(S, ShapeBrush, brush, "Brush", "brush", "Brush colours it; white if omitted.")
#define SHAPE_RULE_FIELD(F, S) \
    F(S, Bool, even_odd, "EvenOdd", "even_odd", "EvenOdd leaves empty what the outline goes round an even number of times.")
#define SHAPE_PEN_FIELDS(F, S) \
    F(S, double, width, "Width", "width", "Width is the thickness. A zero Width shows nothing.") \
    F(S, ShapeJoin, join, "Join", "join", "Join is the form of its corners.") \
    F(S, ShapeCap, cap, "Cap", "cap", "Cap is the form of its ends.")

#define SHAPE_POLYGON_FIELDS(F, S) \
    F(S, ShapePoints, points, "Points", "points", "Points are its corners. It may be concave, and may cross itself.") \
    F(S, ShapeHoles, holes, "Holes", "holes", "Holes are polygons within it to cut out, whichever way round they go.") \
    SHAPE_RULE_FIELD(F, S) SHAPE_BRUSH_FIELD(F, S)
DECLARE_STRUCT(ShapePolygon, SHAPE_POLYGON_FIELDS);

#define SHAPE_TRIANGLES_FIELDS(F, S) \
    F(S, ShapePoints, points, "Points", "points", "Points has three for each triangle.") \
    SHAPE_BRUSH_FIELD(F, S)
DECLARE_STRUCT(ShapeTriangles, SHAPE_TRIANGLES_FIELDS);

#define SHAPE_DISC_FIELDS(F, S) \
    F(S, Vector2, center, "Center", "center", "Center is its middle.") \
    F(S, double, radius, "Radius", "radius", "Radius is half its width.") \
    F(S, ShapeClip, clip, "Clip", "clip", "Clip, if given, hides what lies outside it.") \
    SHAPE_BRUSH_FIELD(F, S)
DECLARE_STRUCT(ShapeDisc, SHAPE_DISC_FIELDS);

#define SHAPE_RECT_FIELDS(F, S) \
    SHAPE_BOX_FIELDS(F, S) \
    F(S, double, radius, "Radius", "radius", "Radius rounds its corners, up to half its shorter side.") \
    SHAPE_BRUSH_FIELD(F, S)
DECLARE_STRUCT(ShapeRect, SHAPE_RECT_FIELDS);

#define SHAPE_LINE_FIELDS(F, S) \
    F(S, ShapePoints, points, "Points", "points", "Points are its ends, and any corners between.") \
    F(S, Bool, closed, "Closed", "closed", "Closed joins the last point to the first.") \
    SHAPE_PEN_FIELDS(F, S) SHAPE_BRUSH_FIELD(F, S)
DECLARE_STRUCT(ShapeLine, SHAPE_LINE_FIELDS);

#define SHAPE_FILL_FIELDS(F, S) \
    F(S, ShapePathRef, path, "Path", "path", "Path is its outline, each part of which is closed.") \
    SHAPE_RULE_FIELD(F, S) SHAPE_BRUSH_FIELD(F, S)
DECLARE_STRUCT(ShapeFill, SHAPE_FILL_FIELDS);

#define SHAPE_STROKE_FIELDS(F, S) \
    F(S, ShapePathRef, path, "Path", "path", "Path runs along its middle.") \
    SHAPE_PEN_FIELDS(F, S) SHAPE_BRUSH_FIELD(F, S)
DECLARE_STRUCT(ShapeStroke, SHAPE_STROKE_FIELDS);

#define SHAPE_TEXT_FIELDS(F, S) \
    F(S, String, text, "Text", "text", "Text is what it says, in printable ASCII. It may have several lines.") \
    F(S, Vector2, position, "Pos", "pos", "Pos is at the top of the first line's capitals.") \
    F(S, double, size, "Size", "size", "Size is the height of a capital, and the advance of every character; 12 if omitted.", \
      .fallback = &(const double){12}) \
    F(S, double, width, "Width", "width", "Width is the thickness of the strokes; an eighth of Size if omitted.") \
    F(S, ShapeAlign, align, "Align", "align", "Align is Left, Center or Right.") \
    SHAPE_BRUSH_FIELD(F, S)
DECLARE_STRUCT(ShapeText, SHAPE_TEXT_FIELDS);

#define SHAPE_GROUP_FIELDS(F, S) \
    F(S, ShapeTransform, transform, "Transform", "transform", "Transform places the Children, with their brushes.") \
    F(S, double, yaw, "Yaw", "yaw", "Yaw turns the figure away, about its own line X = 0. Discs, widths and brushes keep their form.") \
    F(S, ShapeClip, clip, "Clip", "clip", "Clip, if given, hides what lies outside it. The Transform does not move it.") \
    F(S, double, fade, "Fade", "fade", "Fade, from 0 to 1, takes that share of each child's opacity.") \
    F(S, Color, wash, "Wash", "wash", "Wash is mixed into every colour, by its own opacity, as haze or dusk would be.") \
    F(S, Shapes, children, "Children", "children", "Children are painted in order; nil ones are skipped.")
DECLARE_STRUCT(ShapeGroup, SHAPE_GROUP_FIELDS);

#define SHAPE_CANVAS_FIELDS(F, S) \
    F(S, Vector2, size, "Size", "size", \
      "Size, if given, is fitted to the window between black bars. A movie's is pawl.ron's if omitted.") \
    F(S, double, roll, "Roll", "roll", "Roll banks the camera clockwise, so the shapes turn the other way about the centre.")
DECLARE_STRUCT(ShapeCanvas, SHAPE_CANVAS_FIELDS);

#define SCENE_MOVIE_FIELDS(F, S) \
    F(S, int64_t, scene, "Scene", "scene", "Scene is the one now showing, from 0.") \
    F(S, int64_t, scenes, "Scenes", "scenes", "Scenes is how many there are.") \
    F(S, double, clock, "Clock", "clock", "Clock is shown in the overlay and names screenshots; the seconds played if omitted.") \
    F(S, double, skip, "Skip", "skip", "Skip is how many seconds J jumps. If omitted, it goes to the next scene, or else one second on.") \
    F(S, double, length, "Length", "length", "Length is in seconds, and is how much pawl record films.")
DECLARE_STRUCT(SceneMovie, SCENE_MOVIE_FIELDS);
// clang-format on
