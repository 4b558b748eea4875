// Each figure is a path or a circle, after its gradient if it has one.
#include "paint/svg.h"

static void put_ink(Buffer *out, const char *color, const char *opacity, ShapeInk ink) {
    buffer_format(out, " %s=\"#%06x\"", color, __builtin_bswap32(ink) >> 8);
    if (ink >> 24 != 255) buffer_format(out, " %s=\"%.4g\"", opacity, (ink >> 24) / 255.0);
}

static void put_gradient(Buffer *out, const PaintRamp *ramp, uint32_t number) {
    bool is_along = ramp->form == PAINT_ALONG;
    const char *element = is_along ? "linearGradient" : "radialGradient";
    const float *m = ramp->to_pixels;
    buffer_format(out,
                  "<%s id=\"g%u\" gradientUnits=\"userSpaceOnUse\" %s "
                  "gradientTransform=\"matrix(%.7g %.7g %.7g %.7g %.7g %.7g)\">",
                  element, number,
                  is_along ? "x1=\"0\" y1=\"0\" x2=\"1\" y2=\"0\"" : "cx=\"0\" cy=\"0\" r=\"1\"",
                  m[0], m[1], m[2], m[3], m[4], m[5]);
    for (int i = 0; i < ramp->stop_count; i++) {
        buffer_format(out, "<stop offset=\"%.6g\"", ramp->stops[i]);
        put_ink(out, "stop-color", "stop-opacity", ramp->inks[i]);
        buffer_string(out, "/>");
    }
    buffer_format(out, "</%s>\n", element);
}

static void put_path(Buffer *out, const PaintList *list, const PaintFigure *figure) {
    buffer_string(out, "<path d=\"");
    for (uint32_t i = 0; i < figure->contour_count; i++) {
        PaintContour contour = list->contours.items[figure->first_contour + i];
        const PaintPoint *points = list->points.items + contour.first;
        for (uint32_t j = 0; j < contour.count; j++)
            buffer_format(out, "%c%.6g,%.6g", j ? ' ' : 'M', (double)points[j].x / PAINT_PIXEL,
                          (double)points[j].y / PAINT_PIXEL);
        buffer_byte(out, 'Z');
    }
    buffer_string(out, figure->even_odd ? "\" fill-rule=\"evenodd\"" : "\"");
}

void paint_svg_write(const PaintList *list, Buffer *out) {
    buffer_format(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                  "viewBox=\"0 0 %d %d\">\n<rect width=\"100%%\" height=\"100%%\"",
                  list->width, list->height, list->width, list->height);
    put_ink(out, "fill", "fill-opacity", list->background);
    buffer_string(out, "/>\n");
    for (uint32_t i = 0; i < list->figures.count; i++) {
        const PaintFigure *figure = &list->figures.items[i];
        if (figure->ramp.form != PAINT_FLAT) put_gradient(out, &figure->ramp, i);
        if (figure->circle[2] > 0)
            buffer_format(out, "<circle cx=\"%.6g\" cy=\"%.6g\" r=\"%.6g\"", figure->circle[0],
                          figure->circle[1], figure->circle[2]);
        else
            put_path(out, list, figure);
        if (figure->ramp.form == PAINT_FLAT)
            put_ink(out, "fill", "fill-opacity", figure->ramp.inks[0]);
        else
            buffer_format(out, " fill=\"url(#g%u)\"", i);
        buffer_string(out, "/>\n");
    }
    buffer_string(out, "</svg>\n");
}
