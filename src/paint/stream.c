// Packs the word stream.
#include "paint/stream.h"

enum { EVEN_ODD = 1 << 16 };

static void put_word(Buffer *out, uint32_t word) {
    memcpy(buffer_extend(out, sizeof word), &word, sizeof word);
}

static void put_ramp(Buffer *out, const PaintRamp *ramp) {
    buffer_append(out, ramp->inks, ramp->stop_count * sizeof(ShapeInk));
    if (ramp->form == PAINT_FLAT) return;
    buffer_append(out, ramp->stops, ramp->stop_count * sizeof(float));
    buffer_append(out, ramp->to_pixels, sizeof ramp->to_pixels);
}

void paint_stream_write(const PaintList *list, Buffer *out) {
    const uint32_t header[] = {PAINT_STREAM_MAGIC,     PAINT_STREAM_VERSION, (uint32_t)list->width,
                               (uint32_t)list->height, list->background,     list->figures.count};
    out->size = 0;
    buffer_append(out, header, sizeof header);
    ARRAY_EACH (figure, list->figures) {
        put_word(out,
                 figure->ramp.form | figure->ramp.stop_count << 8 | figure->even_odd * EVEN_ODD);
        put_ramp(out, &figure->ramp);
        uint32_t count = figure->circle[2] > 0 ? 0 : figure->contour_count;
        put_word(out, count);
        if (count == 0) buffer_append(out, figure->circle, sizeof figure->circle);
        for (uint32_t i = 0; i < count; i++) {
            PaintContour contour = list->contours.items[figure->first_contour + i];
            put_word(out, contour.count);
            buffer_append(out, list->points.items + contour.first,
                          contour.count * sizeof(PaintPoint));
        }
    }
}
