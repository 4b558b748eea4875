// Walks a Frame's shapes, and hands each one's outline to the Outliner.
#include "paint/list.h"

#include "base/real.h"
#include "paint/lettering.h"

static const ShapeInk black = 0xff000000;

// What the Groups around a shape make of it.
typedef struct Setting {
    Outliner *outliner;
    Space space;
    PaintMap place; // to pixels
    PaintMap form;  // the same with no yaw, for what keeps its form: discs, pens and brushes
    PaintTint tint;
} Setting;

static void add_shapes(const Setting *setting, Shapes shapes);

static PaintFigure *finish(const Setting *setting, const ShapeBrush *brush, bool even_odd) {
    PaintFigure *figure = outline_finish(setting->outliner);
    if (!figure) return NULL;
    figure->even_odd = even_odd;
    figure->ramp = paint_ramp(brush, &setting->form, &setting->tint);
    return figure;
}

static void add_ring(const Setting *setting, ShapePoints points, Winding winding) {
    outline_add_all(setting->outliner, &setting->place, space_at(setting->space, points.data),
                    points.count);
    outline_close(setting->outliner, winding);
}

static void add_polygon(const Setting *setting, const ShapePolygon *polygon) {
    const ShapePoints *holes = space_at(setting->space, polygon->holes.data);
    add_ring(setting, polygon->points, polygon->holes.count ? WINDING_CLOCKWISE : WINDING_ANY);
    for (uint32_t i = 0; i < polygon->holes.count; i++)
        add_ring(setting, holes[i], WINDING_COUNTER);
    finish(setting, &polygon->brush, polygon->even_odd);
}

// They all go the same way round, so the edges that they share cancel.
static void add_triangles(const Setting *setting, const ShapeTriangles *triangles) {
    for (uint32_t i = 0; i + 3 <= triangles->points.count; i += 3)
        add_ring(setting, (ShapePoints){triangles->points.data + i * (Ref)sizeof(Vector2), 3},
                 WINDING_CLOCKWISE);
    finish(setting, &triangles->brush, false);
}

// False if it hides everything. Otherwise the caller takes the new fences down again.
static bool raise_fences(const Setting *setting, const ShapeClip *clip) {
    return !clip->set ||
           outline_fence(setting->outliner, &setting->place, (Vector2){clip->x, clip->y},
                         (Vector2){clip->width, clip->height});
}

static void add_disc(const Setting *setting, const ShapeDisc *disc) {
    Outliner *outliner = setting->outliner;
    PaintMap map = {paint_map_direction(&setting->form, (Vector2){disc->radius, 0}),
                    paint_map_direction(&setting->form, (Vector2){0, disc->radius}),
                    paint_map_point(&setting->place, disc->center)};
    double radius = paint_map_stretch(&map);
    if (!(disc->radius > 0) || !outline_may_show(outliner, map.origin, 1.5 * radius) ||
        !raise_fences(setting, &disc->clip))
        return;
    outline_ellipse(outliner, &map);
    PaintFigure *figure = finish(setting, &disc->brush, false);
    double roundness = fabs(vector2_cross(map.across, map.down)) / (radius * radius);
    if (figure && !outliner->is_cut && roundness > 1 - 1e-9)
        memcpy(figure->circle, (float[]){(float)map.origin.x, (float)map.origin.y, (float)radius},
               sizeof figure->circle);
}

static void add_rect(const Setting *setting, const ShapeRect *rect) {
    Vector2 corner = {rect->x + MIN(rect->width, 0), rect->y + MIN(rect->height, 0)};
    Vector2 size = {fabs(rect->width), fabs(rect->height)};
    double radius = rect->radius > 0 ? MIN(rect->radius, MIN(size.x, size.y) / 2) : 0;
    outline_box(setting->outliner, &setting->place, corner, size,
                (double[]){radius, radius, radius, radius}, WINDING_ANY);
    finish(setting, &rect->brush, false);
}

// From a shape's own space to the one in which its pen is round.
static PaintMap to_pen(const Setting *setting) {
    if (memcmp(&setting->place, &setting->form, sizeof(PaintMap)) == 0)
        return (PaintMap){{1, 0}, {0, 1}};
    PaintMap inverse = paint_map_invert(&setting->form);
    return paint_map_within(&inverse, setting->place);
}

static void add_line(const Setting *setting, const ShapeLine *line) {
    const Vector2 *points = space_at(setting->space, line->points.data);
    PaintMap map = to_pen(setting);
    for (uint32_t i = 0; i < line->points.count; i++)
        ARRAY_PUSH(setting->outliner->spine, paint_map_point(&map, points[i]));
    stroke_spine(setting->outliner, &(Pen){setting->form, line->width, line->join, line->cap},
                 line->closed);
    finish(setting, &line->brush, false);
}

static void end_part(const Setting *setting, const Pen *pen, bool is_closed) {
    Outliner *outliner = setting->outliner;
    if (pen && outliner->spine.count > 1) {
        stroke_spine(outliner, pen, is_closed);
    } else if (!pen) {
        outline_add_all(outliner, &setting->place, outliner->spine.items, outliner->spine.count);
        outline_close(outliner, WINDING_ANY);
    }
    outliner->spine.count = 0;
}

// With no pen, it is filled.
static void add_path(const Setting *setting, ShapePathRef ref, const Pen *pen) {
    if (!ref) return;
    Outliner *outliner = setting->outliner;
    const ShapePath *path = space_at(setting->space, ref);
    const ShapeSegment *segment = space_at(setting->space, path->segments.data);
    PaintMap map = pen ? to_pen(setting) : (PaintMap){{1, 0}, {0, 1}};
    double stretch = paint_map_stretch(&setting->form);
    ARRAY_PUSH(outliner->spine, map.origin);
    for (uint32_t i = 0; i < path->segments.count; i++, segment++) {
        Vector2 to = paint_map_point(&map, segment->to);
        if (segment->verb == SHAPE_VERB_MOVE || segment->verb == SHAPE_VERB_CLOSE)
            end_part(setting, pen, segment->verb == SHAPE_VERB_CLOSE);
        if (segment->verb == SHAPE_VERB_CURVE)
            outline_curve(outliner, paint_map_point(&map, segment->first),
                          paint_map_point(&map, segment->second), to, stretch);
        else
            ARRAY_PUSH(outliner->spine, to);
    }
    end_part(setting, pen, false);
}

static void add_fill(const Setting *setting, const ShapeFill *fill) {
    add_path(setting, fill->path, NULL);
    finish(setting, &fill->brush, fill->even_odd);
}

static void add_stroke(const Setting *setting, const ShapeStroke *stroke) {
    add_path(setting, stroke->path,
             &(Pen){setting->form, stroke->width, stroke->join, stroke->cap});
    finish(setting, &stroke->brush, false);
}

static Text take_character(Text text, uint32_t *character) {
    size_t size = (size_t)utf8_decode(text, character);
    return text_after(text, size);
}

// Each glyph is a figure of its own, which keeps a painter's work near the ink.
static void add_text_line(const Setting *setting, const ShapeText *text, Text line, double top) {
    Pen pen = {setting->form, text->width != 0 ? text->width : text->size / 8, SHAPE_JOIN_ROUND,
               SHAPE_CAP_ROUND};
    PaintMap map = to_pen(setting);
    double unit = text->size / LETTERING_SIZE, left = text->position.x + LETTERING_MARGIN * unit;
    double reach = (2 * text->size + pen.width) * paint_map_stretch(&setting->form);
    uint32_t character;
    for (Text rest = line; rest.size; rest = take_character(rest, &character))
        left -= text->size * text->align / 2;
    while (line.size && outline_spend(setting->outliner, 1)) {
        line = take_character(line, &character);
        PaintMap glyph = {{unit, 0}, {0, unit}, {left, top}};
        left += text->size;
        if (character <= ' ' ||
            !outline_may_show(setting->outliner, paint_map_point(&setting->place, glyph.origin),
                              reach))
            continue;
        glyph = paint_map_within(&map, glyph);
        outline_begin(setting->outliner);
        lettering_add(setting->outliner, &pen, &glyph, character);
        finish(setting, &text->brush, false);
    }
}

static void add_text(const Setting *setting, const ShapeText *text) {
    Text rest = space_text(setting->space, text->text);
    for (double top = text->position.y; rest.size && text->size > 0;) {
        const char *end = memchr(rest.data, '\n', rest.size);
        size_t size = end ? (size_t)(end - rest.data) : rest.size, taken = size + (end != NULL);
        add_text_line(setting, text,
                      (Text){rest.data, size - (size && rest.data[size - 1] == '\r')}, top);
        rest = text_after(rest, taken);
        top += text->size * LETTERING_LINE / LETTERING_SIZE;
    }
}

static void add_group(const Setting *setting, const ShapeGroup *group) {
    if (group->children.count == 0 || !raise_fences(setting, &group->clip)) return;
    PaintMap own = {group->transform.across, group->transform.down, group->transform.origin};
    Setting inner = {setting->outliner, setting->space, paint_map_within(&setting->place, own),
                     paint_map_within(&setting->form, own),
                     paint_tint_within(&setting->tint, group)};
    inner.form.origin = inner.place.origin;
    if (group->yaw != 0)
        inner.place.across = vector2_along((Vector2){0}, inner.place.across, real_cos(group->yaw));
    if (inner.tint.opacity > 0) add_shapes(&inner, group->children);
}

static void add_shapes(const Setting *setting, Shapes shapes) {
    Outliner *outliner = setting->outliner;
    const Shape *items = space_at(setting->space, shapes.data);
    uint32_t fences = outliner->fences.count;
    for (uint32_t i = 0; i < shapes.count && !outliner->list->is_cut_short; i++) {
        const void *shape = space_at(setting->space, items[i].data);
        outline_begin(outliner);
        switch (items[i].type) {
        case SHAPE_POLYGON: add_polygon(setting, shape); break;
        case SHAPE_TRIANGLES: add_triangles(setting, shape); break;
        case SHAPE_DISC: add_disc(setting, shape); break;
        case SHAPE_RECT: add_rect(setting, shape); break;
        case SHAPE_LINE: add_line(setting, shape); break;
        case SHAPE_FILL: add_fill(setting, shape); break;
        case SHAPE_STROKE: add_stroke(setting, shape); break;
        case SHAPE_TEXT: add_text(setting, shape); break;
        case SHAPE_GROUP: add_group(setting, shape); break;
        default: assert(!"a captured Scene holds only shapes here");
        }
        outliner->fences.count = fences;
    }
}

static bool is_fitted(Vector2 size) {
    return size.x > 0 && size.y > 0 && isfinite(size.x + size.y);
}

// The Canvas fills whole pixels, so that its edges are sharp.
static PaintBox canvas_window(const PaintList *list, Vector2 size) {
    int width = list->width, height = list->height;
    if (is_fitted(size) && size.x / size.y > (double)width / height)
        height = MAX((int)(width * (size.y / size.x) + 0.5), 1);
    else if (is_fitted(size))
        width = MAX((int)(height * (size.x / size.y) + 0.5), 1);
    int left = (list->width - width) / 2, top = (list->height - height) / 2;
    return (PaintBox){left, top, left + width, top + height};
}

void paint_list_begin(PaintList *list, const Frame *frame, int width, int height, double scale) {
    if (!list->outliner) list->outliner = memory_allocate(sizeof *list->outliner);
    list->outliner->list = list;
    list->outliner->spent = list->figures.count = list->contours.count = list->points.count = 0;
    list->is_cut_short = false;
    list->width = width;
    list->height = height;
    list->scale = scale > 0 ? scale : 1;
    list->background =
        shape_ink(frame->background[0], frame->background[1], frame->background[2], 1);
}

void paint_list_add(PaintList *list, const Frame *frame, Shapes shapes) {
    Vector2 size = frame->canvas.size;
    PaintBox window = list->outliner->window = canvas_window(list, size);
    Vector2 span = {window.right - window.left, window.bottom - window.top};
    if (!is_fitted(size)) size = (Vector2){span.x / list->scale, span.y / list->scale};
    double scale = MAX(span.x / size.x, span.y / size.y);
    double roll = isfinite(frame->canvas.roll) ? frame->canvas.roll : 0;
    double sine = scale * real_sin(-roll), cosine = scale * real_cos(roll);
    PaintMap map = {
        {cosine, sine}, {-sine, cosine}, {window.left + span.x / 2, window.top + span.y / 2}};
    map.origin = paint_map_point(&map, (Vector2){-size.x / 2, -size.y / 2});
    add_shapes(&(Setting){list->outliner, frame->space, map, map, PAINT_NO_TINT}, shapes);
}

void paint_list_add_bars(PaintList *list, const Frame *frame) {
    Outliner *outliner = list->outliner;
    PaintBox shown = canvas_window(list, frame->canvas.size);
    PaintBox whole = outliner->window = (PaintBox){0, 0, list->width, list->height};
    const PaintBox bars[4] = {{0, 0, shown.left, whole.bottom},
                              {shown.right, 0, whole.right, whole.bottom},
                              {0, 0, whole.right, shown.top},
                              {0, shown.bottom, whole.right, whole.bottom}};
    for (const PaintBox *bar = bars; bar < bars + 4; bar++) {
        outline_begin(outliner);
        outline_box(outliner, &(PaintMap){{1, 0}, {0, 1}}, (Vector2){bar->left, bar->top},
                    (Vector2){bar->right - bar->left, bar->bottom - bar->top}, (double[4]){0},
                    WINDING_ANY);
        PaintFigure *figure = outline_finish(outliner);
        if (figure) figure->ramp = paint_flat_ramp(black);
    }
}

void paint_list_free(PaintList *list) {
    if (list->outliner) outline_free(list->outliner);
    memory_free(list->outliner);
    ARRAY_FREE(list->figures);
    ARRAY_FREE(list->contours);
    ARRAY_FREE(list->points);
    *list = (PaintList){0};
}
