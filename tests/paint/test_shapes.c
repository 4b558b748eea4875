// What each shape covers and each brush paints, against arithmetic done another way.
#include "easel.h"

static const double pi = 3.141592653589793;

// The share of a pixel inside a simple polygon, from the crossings of many level lines.
static double share_inside(const Vector2 *points, int count, int x, int y) {
    enum { LINES = 400 };
    double sum = 0;
    for (int i = 0; i < count; i++) {
        Vector2 a = points[i], b = points[(i + 1) % count];
        if (fmax(a.y, b.y) < y || fmin(a.y, b.y) > y + 1) continue;
        for (int line = 0; line < LINES; line++) {
            double level = y + (line + 0.5) / LINES;
            if ((a.y < level) == (b.y < level)) continue;
            double crossing = a.x + (b.x - a.x) * (level - a.y) / (b.y - a.y);
            sum += fmin(fmax(crossing - x, 0), 1) * (a.y < b.y ? 1 : -1);
        }
    }
    return fabs(sum) / LINES;
}

TEST(each_pixel_of_a_concave_polygon_has_its_exact_area) {
    Easel easel = {0};
    uint64_t seed = 0;
    for (int round = 0; round < 16; round++) {
        Vector2 points[11];
        for (int i = 0; i < 11; i++) {
            double angle = 2 * pi * (i + easel_random(&seed)) / (round % 2 ? 11 : -11);
            double radius = 1 + 50 * easel_random(&seed); // some leave the picture
            points[i] = (Vector2){32 + radius * cos(angle), 32 + radius * sin(angle)};
        }
        ADD(&easel, SHAPE_POLYGON,
            (ShapePolygon){easel_points(&easel, points, 11), .brush = WHITE});
        easel_paint(&easel);
        for (int y = 0; y < EASEL_SIDE; y++)
            for (int x = 0; x < EASEL_SIDE; x++)
                CHECK_NEAR(easel.pixels[y][x][0], 255 * share_inside(points, 11, x, y), 2);
    }
    easel_free(&easel);
}

TEST(discs_and_rectangles_have_their_areas) {
    static const double radii[] = {0.4, 1.5, 7.3, 29};
    Easel easel = {0};
    for (size_t i = 0; i < COUNT_OF(radii); i++) {
        ADD(&easel, SHAPE_DISC, (ShapeDisc){{31.3, 32.6}, radii[i], .brush = WHITE});
        CHECK_NEAR(easel_paint(&easel), pi * radii[i] * radii[i], 0.02 + 0.02 * radii[i]);
    }
    ADD(&easel, SHAPE_DISC, (ShapeDisc){{30.5, 30.25}, 20, {30.5, 0, 99, 30.25, true}, WHITE});
    CHECK_NEAR(easel_paint(&easel), pi * 100, 0.3);
    CHECK(easel.pixels[25][40][0] == 255 && easel.pixels[35][40][0] == 0);
    ADD(&easel, SHAPE_RECT, (ShapeRect){50.25, 3.5, -40.5, 20.25, .brush = WHITE});
    CHECK_NEAR(easel_paint(&easel), 40.5 * 20.25, 0.3);
    ADD(&easel, SHAPE_RECT, (ShapeRect){5, 5, 50, 20, 1000, WHITE});
    CHECK_NEAR(easel_paint(&easel), 30 * 20 + pi * 100, 1.5);
    easel_free(&easel);
}

TEST(holes_crossings_and_seams_are_filled_by_their_rules) {
    Easel easel = {0};
    ShapePoints holes[] = {POINTS(&easel, {10, 10}, {20, 10}, {20, 20}, {10, 20}),
                           POINTS(&easel, {30, 30}, {30, 40}, {40, 30})};
    ADD(&easel, SHAPE_POLYGON,
        (ShapePolygon){POINTS(&easel, {0, 0}, {0, 50}, {50, 50}, {50, 0}),
                       {easel_put(&easel, holes, sizeof holes), 2},
                       false,
                       WHITE});
    CHECK_NEAR(easel_paint(&easel), 2500 - 100 - 50, 0.1);
    for (int even_odd = 0; even_odd < 2; even_odd++) {
        ShapePoints star = POINTS(&easel, {32, 2}, {50, 58}, {2, 22}, {62, 22}, {14, 58});
        ADD(&easel, SHAPE_POLYGON, (ShapePolygon){star, .even_odd = even_odd, WHITE});
        easel_paint(&easel);
        CHECK_INT(easel.pixels[32][32][0], even_odd ? 0 : 255);
        CHECK_INT(easel.pixels[14][32][0], 255);
    }
    ADD(&easel, SHAPE_TRIANGLES,
        (ShapeTriangles){
            POINTS(&easel, {2, 2}, {60, 2}, {2, 41}, {60, 2}, {2, 41}, {60, 41}, {9, 9}), WHITE});
    CHECK_NEAR(easel_paint(&easel), 58 * 39, 1e-9);
    easel_free(&easel);
}

TEST(joins_and_caps_add_their_areas) {
    // A right angle, 8 wide. The miter adds a 4 by 4 square, just as much as the legs share.
    const double joins[] = {0, 4 * pi - 16, -8}, caps[] = {0, 16 * pi, 64};
    Easel easel = {0};
    for (int i = 0; i < 9; i++) {
        ShapePoints points = POINTS(&easel, {10, 20}, {34, 38}, {34, 38}, {52, 14});
        ADD(&easel, SHAPE_LINE,
            (ShapeLine){points, false, 8, (ShapeJoin)(i / 3), (ShapeCap)(i % 3), WHITE});
        CHECK_NEAR(easel_paint(&easel), 60 * 8 + joins[i / 3] + caps[i % 3], 1.3);
    }
    ADD(&easel, SHAPE_LINE,
        (ShapeLine){POINTS(&easel, {10, 10}, {50, 10}, {50, 50}, {10, 50}), true, 4,
                    .brush = WHITE});
    CHECK_NEAR(easel_paint(&easel), 44 * 44 - 36 * 36, 1e-9);
    easel_free(&easel);
}

TEST(a_curve_encloses_its_area) {
    Easel easel = {0};
    // A parabola, which covers two thirds of its box.
    ShapeSegment segments[] = {{SHAPE_VERB_MOVE, .to = {2, 60}},
                               {SHAPE_VERB_CURVE, {22, 0}, {42, 0}, {62, 60}}};
    ShapePath path = {{easel_put(&easel, segments, sizeof segments), 2}};
    ADD(&easel, SHAPE_FILL, (ShapeFill){easel_put(&easel, &path, sizeof path), false, WHITE});
    CHECK_NEAR(easel_paint(&easel), 60 * 45 * 2 / 3.0, 3);
    easel_free(&easel);
}

TEST(a_figure_turned_away_narrows_but_its_discs_and_widths_do_not) {
    Easel easel = {0};
    ADD(&easel, SHAPE_RECT, (ShapeRect){0, 0, 40, 10, .brush = WHITE});
    ADD(&easel, SHAPE_DISC, (ShapeDisc){{40, 20}, 5, .brush = WHITE});
    ADD(&easel, SHAPE_LINE,
        (ShapeLine){POINTS(&easel, {10, 30}, {10, 50}), false, 4, .brush = WHITE});
    ADD(&easel, SHAPE_GROUP,
        (ShapeGroup){{{1, 0}, {0, 1}, {32, 0}}, 2 * pi / 3, .children = easel_gather(&easel)});
    CHECK_NEAR(easel_paint(&easel), 200 + 25 * pi + 80, 0.2);
    CHECK_INT(easel.pixels[20][12][0], 255);
    easel_free(&easel);
}

TEST(every_printable_character_has_a_glyph_of_its_own) {
    Easel easel = {0};
    uint64_t pictures[128];
    for (char c = ' '; c <= '~'; c++) {
        ADD(&easel, SHAPE_TEXT,
            (ShapeText){{easel_put(&easel, &c, 1), 1}, {16, 8}, 32, .brush = WHITE});
        CHECK_INT(easel_paint(&easel) > 10, c != ' ');
        ARRAY_EACH (figure, easel.whole.list.figures)
            CHECK(figure->box.left >= 16 && figure->box.right <= 48 && figure->box.bottom <= 54);
        pictures[(int)c] = hash_bytes(easel.pixels, sizeof easel.pixels);
        for (char other = ' '; other < c; other++) CHECK(pictures[(int)other] != pictures[(int)c]);
    }
    easel_free(&easel);
}

// The brushes as docs/movies.md gives them.
static double brush_byte(const ShapeBrush *b, double x, double y, int byte) {
    x -= b->origin.x, y -= b->origin.y;
    double t = (x * b->reach.x + y * b->reach.y) / vector2_dot(b->reach, b->reach);
    if (b->mode == SHAPE_MODE_RADIAL || b->mode == SHAPE_MODE_GLOW)
        t = b->reach.y > b->reach.x ? (hypot(x, y) - b->reach.x) / (b->reach.y - b->reach.x) : 1;
    if (b->mode == SHAPE_MODE_ELLIPSE)
        t = hypot((x * cos(b->angle) + y * sin(b->angle)) / b->reach.x,
                  (y * cos(b->angle) - x * sin(b->angle)) / b->reach.y);
    t = b->mode == SHAPE_MODE_FLAT || t <= b->from ? 0
        : t >= b->to                               ? 1
                                                   : (t - b->from) / (b->to - b->from);
    ShapeInk from = b->first, to = b->last;
    if (b->mode == SHAPE_MODE_SPAN || b->mode == SHAPE_MODE_GLOW) {
        double knee = b->mode == SHAPE_MODE_SPAN ? 0.5 : 0.4;
        *(t <= knee ? &to : &from) = b->middle;
        t = t <= knee ? t / knee : (t - knee) / (1 - knee);
    }
    return (from >> 8 * byte & 255) * (1 - t) + (to >> 8 * byte & 255) * t;
}

TEST(each_brush_follows_its_formula) {
    const ShapeInk a = 0xff20c0ff, b = 0xc0ffffff, c = 0x40ff4000;
    const ShapeBrush brushes[] = {
        {SHAPE_MODE_FLAT, true, c},
        {SHAPE_MODE_SPAN, true, a, b, a, {10, 0}, {40, 0}, 0, 0, 1},
        {SHAPE_MODE_RADIAL, true, a, 0, c, {30, 20}, {5, 30}, 0, 0, 1},
        {SHAPE_MODE_RADIAL, true, a, 0, c, {30, 20}, {9, 9}, 0, 0, 1},
        {SHAPE_MODE_LINEAR, true, a, 0, c, {5, 50}, {50, -30}, 0, 0.2, 0.7},
        {SHAPE_MODE_LINEAR, true, a, 0, c, {0, 0}, {0, 60}, 0, 0.5, 0.5},
        {SHAPE_MODE_ELLIPSE, true, c, 0, a, {32, 30}, {30, 12}, 0.6, 0.1, 1},
        {SHAPE_MODE_GLOW, true, a, b, c, {32, 32}, {3, 33}, 0, 0, 1},
        {SHAPE_MODE_GLOW, true, a, b, c, {32, 32}, {30, 3}, 0, 0, 1}};
    Easel easel = {0};
    for (const ShapeBrush *brush = brushes; brush < brushes + COUNT_OF(brushes); brush++) {
        ADD(&easel, SHAPE_RECT, (ShapeRect){0, 0, EASEL_SIDE, EASEL_SIDE, 0, *brush});
        easel_paint(&easel);
        for (int i = 0; i < EASEL_SIDE * EASEL_SIDE * 3; i++) {
            int byte = i % 3, x = i / 3 % EASEL_SIDE, y = i / 3 / EASEL_SIDE;
            double alpha = brush_byte(brush, x + 0.5, y + 0.5, 3) / 255;
            CHECK_NEAR(easel.pixels[y][x][byte], brush_byte(brush, x + 0.5, y + 0.5, byte) * alpha,
                       2);
        }
    }
    easel_free(&easel);
}

TEST(huge_shapes_cover_and_those_not_finite_are_left_out) {
    Easel easel = {0};
    ADD(&easel, SHAPE_RECT, (ShapeRect){-1e300, 10, 2e300, 1e300, .brush = WHITE});
    CHECK_NEAR(easel_paint(&easel), 64 * 54, 1e-9);
    ADD(&easel, SHAPE_DISC, (ShapeDisc){{0, 0}, 1e30, .brush = WHITE});
    CHECK_NEAR(easel_paint(&easel), 64 * 64, 1e-9);
    ADD(&easel, SHAPE_POLYGON,
        (ShapePolygon){POINTS(&easel, {0, 0}, {60, 0}, {60, 60}, {NAN, 9}), .brush = WHITE});
    ADD(&easel, SHAPE_POLYGON, (ShapePolygon){POINTS(&easel, {0, 0}, {60, 60}), .brush = WHITE});
    ADD(&easel, SHAPE_LINE, (ShapeLine){POINTS(&easel, {9, 9}, {9, 9}), false, 9, .brush = WHITE});
    ADD(&easel, SHAPE_DISC, (ShapeDisc){{9, 9}, INFINITY, .brush = WHITE});
    ADD(&easel, SHAPE_DISC, (ShapeDisc){{9, 9}, -5, .brush = WHITE});
    ADD(&easel, SHAPE_RECT, (ShapeRect){0, 0, 2, 3, .brush = WHITE});
    CHECK_NEAR(easel_paint(&easel), 6, 1e-9);
    easel_free(&easel);
}

TEST(a_scribble_of_long_edges_meets_the_limit) {
    enum { COUNT = PAINT_MOST_POINTS / 8 }; // each edge is as long as eight points
    Vector2 *points = memory_allocate(COUNT * sizeof *points);
    for (int i = 0; i < COUNT; i += 2) points[i] = (Vector2){EASEL_SIDE, EASEL_SIDE};
    Easel easel = {0};
    ADD(&easel, SHAPE_RECT, (ShapeRect){0, 0, 2, 3, .brush = WHITE});
    ADD(&easel, SHAPE_POLYGON, (ShapePolygon){easel_points(&easel, points, COUNT), .brush = WHITE});
    CHECK_NEAR(easel_paint(&easel), 6, 1e-9);
    CHECK(easel.whole.list.is_cut_short);
    CHECK_INT(easel.whole.list.figures.count, 1);
    memory_free(points);
    easel_free(&easel);
}

static double wild(uint64_t *seed) {
    static const double odd[] = {0,     64,     1e-300,   1e-7,      1e9, -1e20,
                                 1e308, -1e308, INFINITY, -INFINITY, NAN};
    size_t pick = (size_t)(easel_random(seed) * 70);
    return pick < COUNT_OF(odd) ? odd[pick] : 90 * easel_random(seed) - 13;
}

TEST(any_numbers_at_all_give_points_within_the_picture) {
    Easel easel = {0};
    uint64_t seed = 0, figures = 0;
    for (int round = 0; round < 3000; round++) {
        Vector2 v[10];
        for (size_t i = 0; i < COUNT_OF(v); i++) v[i].x = wild(&seed), v[i].y = wild(&seed);
        ShapeBrush brush = {(ShapeMode)(round % 6),
                            true,
                            0x80ffffff,
                            0,
                            UINT32_MAX,
                            v[5],
                            v[6],
                            v[7].x,
                            v[7].y / 64,
                            v[8].x / 64};
        ShapeSegment segments[] = {{SHAPE_VERB_CURVE, v[0], v[1], v[2]}, {SHAPE_VERB_CLOSE}};
        ShapePath path = {{easel_put(&easel, segments, sizeof segments), 2}};
        ShapeClip clip = {v[3].x, v[3].y, v[4].x, v[4].y, round % 5 == 0};
        ADD(&easel, SHAPE_POLYGON,
            (ShapePolygon){easel_points(&easel, v, 5), {0}, round % 2, brush});
        ADD(&easel, SHAPE_LINE,
            (ShapeLine){easel_points(&easel, v, 4), round % 2, v[4].x, round % 3, round / 3 % 3,
                        brush});
        ADD(&easel, SHAPE_STROKE,
            (ShapeStroke){easel_put(&easel, &path, sizeof path), v[3].x / 9, .brush = brush});
        ADD(&easel, SHAPE_DISC, (ShapeDisc){v[0], v[1].x, clip, brush});
        ADD(&easel, SHAPE_RECT, (ShapeRect){v[0].x, v[0].y, v[1].x, v[1].y, v[2].x, brush});
        ADD(&easel, SHAPE_TEXT,
            (ShapeText){{easel_put(&easel, "a\xff\n", 3), 3}, v[0], v[1].x, .brush = brush});
        ShapeTransform transform = {{v[8].y / 40, 0.3}, {-0.2, v[9].x / 40}};
        ADD(&easel, SHAPE_GROUP,
            (ShapeGroup){transform,
                         v[9].y,
                         clip,
                         v[2].y / 99,
                         {v[0].x, 1, 0, v[4].y / 64},
                         easel_gather(&easel)});
        easel_paint(&easel);
        figures += easel.whole.list.figures.count;
        ARRAY_EACH (point, easel.whole.list.points)
            CHECK(MIN(point->x, point->y) >= 0 &&
                  MAX(point->x, point->y) <= EASEL_SIDE * PAINT_PIXEL);
        CHECK_INT(easel.pixels[32][32][3], 255);
    }
    CHECK(figures > 3000);
    easel_free(&easel);
}
