// The UI's boxes and glyphs become figures like any others.
#include "paint/whole.h"

#include "layout/layout.h"
#include "layout/lines.h"
#include "paint/outline.h"

typedef struct GlyphPlace {
    Outliner *outliner;
    PaintMap map;
} GlyphPlace;

bool paint_needs_renderer(const Frame *frame) {
    return frame->draws.count || frame->sprites.count || frame->texts.count || frame->lines.count ||
           frame->environment.has_gradient || frame->environment.sky_image;
}

static void finish(Outliner *outliner, const float color[4]) {
    PaintFigure *figure = outline_finish(outliner);
    if (figure) figure->ramp = paint_flat_ramp(shape_ink(color[0], color[1], color[2], color[3]));
}

// Its edges are moved to whole pixels.
static void add_ring(Outliner *outliner, const LayoutCommand *box, double inset, Winding winding) {
    double scale = outliner->list->scale, radii[4];
    Vector2 corner = {round(box->x * scale) + inset, round(box->y * scale) + inset};
    Vector2 size = {MAX(round((box->x + box->width) * scale) - inset - corner.x, inset == 0),
                    MAX(round((box->y + box->height) * scale) - inset - corner.y, inset == 0)};
    for (int i = 0; i < 4; i++)
        radii[i] = MIN(MAX(box->box.radii[i] * scale - inset, 0), MIN(size.x, size.y) / 2);
    outline_box(outliner, &(PaintMap){{1, 0}, {0, 1}}, corner, size, radii, winding);
}

static void add_box(Outliner *outliner, const LayoutCommand *box) {
    outline_begin(outliner);
    add_ring(outliner, box, 0, WINDING_ANY);
    finish(outliner, box->color);
    if (!(box->box.border_width > 0)) return;
    outline_begin(outliner);
    add_ring(outliner, box, 0, WINDING_CLOCKWISE);
    add_ring(outliner, box, MAX(round(box->box.border_width * outliner->list->scale), 1),
             WINDING_COUNTER);
    finish(outliner, box->box.border_color);
}

static void close_contour(const GlyphPlace *place) {
    Outliner *outliner = place->outliner;
    outline_add_all(outliner, &place->map, outliner->spine.items, outliner->spine.count);
    outline_close(outliner, WINDING_ANY);
    outliner->spine.count = 0;
}

static void add_stroke(void *context, const GlyphStroke *stroke) {
    const GlyphPlace *place = context;
    Vector2 points[3];
    for (int i = 0; i < 3; i++) points[i] = (Vector2){stroke->points[i][0], stroke->points[i][1]};
    if (stroke->point_count == 0) close_contour(place);
    if (stroke->point_count <= 1 || place->outliner->spine.count == 0)
        ARRAY_PUSH(place->outliner->spine, points[0]);
    else if (stroke->point_count == 2)
        outline_bend(place->outliner, points[0], points[1], place->map.across.x);
    else
        outline_curve(place->outliner, points[0], points[1], points[2], place->map.across.x);
}

static void add_line(Outliner *outliner, const LayoutCommand *line) {
    Font *font = line->line.font;
    double scale = outliner->list->scale, size = line->line.size * scale, units = 0;
    uint32_t previous = 0;
    for (size_t at = 0; at < line->line.text.size;) {
        uint32_t character = lines_next_character(line->line.text, &at);
        units += font_step(font, previous, character);
        previous = character;
        Vector2 pen = {round(line->x * scale) +
                           (units - font_advance(font, character)) * size / font->em,
                       round(line->line.baseline * scale)};
        if (!outline_may_show(outliner, pen, 4 * size)) continue;
        GlyphPlace place = {outliner, {{size, 0}, {0, size}, pen}};
        outline_begin(outliner);
        font_outline(font, character, add_stroke, &place);
        close_contour(&place);
        finish(outliner, line->color);
    }
}

static void add_ui(PaintWhole *whole, const Frame *frame) {
    Outliner *outliner = whole->list.outliner;
    double scale = whole->list.scale;
    LayoutInput input = {frame->space,
                         frame->ui,
                         (float)(whole->list.width / scale),
                         (float)(whole->list.height / scale),
                         &whole->fonts,
                         frame->ui_state};
    arena_reset(&whole->arena);
    LayoutCommands commands = layout_run(&input, &whole->arena).commands;
    outliner->window = (PaintBox){0, 0, whole->list.width, whole->list.height};
    ARRAY_EACH (command, commands) {
        const LayoutRect *clip = command->clip;
        whole->lacks_images |= command->kind == LAYOUT_IMAGE;
        if (clip && !outline_fence(outliner, &(PaintMap){{scale, 0}, {0, scale}},
                                   (Vector2){clip->at[ACROSS], clip->at[DOWN]},
                                   (Vector2){clip->size[ACROSS], clip->size[DOWN]}))
            continue;
        if (command->kind == LAYOUT_BOX) add_box(outliner, command);
        if (command->kind == LAYOUT_LINE) add_line(outliner, command);
        outliner->fences.count = 0;
    }
}

void paint_whole(PaintWhole *whole, const Frame *frame, int width, int height, double scale) {
    paint_list_begin(&whole->list, frame, width, height, scale);
    paint_list_add_bars(&whole->list, frame);
    paint_list_add(&whole->list, frame, frame->backdrop);
    paint_list_add(&whole->list, frame, frame->shapes);
    whole->lacks_images = false;
    if (frame->ui.type != SCENE_NIL) add_ui(whole, frame);
}

void paint_whole_free(PaintWhole *whole) {
    paint_list_free(&whole->list);
    fonts_free(&whole->fonts);
    arena_free(&whole->arena);
}
