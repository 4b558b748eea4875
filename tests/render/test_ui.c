// Painting boxes and text.
#include "layout/ui_tree.h"
#include "render/studio.h"

static UiTree tree;

// In a window of SIDE logical pixels.
static Studio *paint(UiElement root, float scale) {
    Studio *studio = studio_open();
    studio->frame.space = tree_space(&tree);
    studio->frame.ui = root;
    studio_shoot_at((Viewport){(int)(SIDE * scale), (int)(SIDE * scale), scale});
    return studio;
}

typedef struct Ink {
    int solid, partial;
    double amount;
} Ink;

static Ink measure_ink(const Studio *studio) {
    Ink ink = {0};
    for (int y = 0; y < studio->picture.height; y++) {
        for (int x = 0; x < studio->picture.width; x++) {
            int value = studio_pixel(x, y).g;
            ink.solid += value > 235;
            ink.partial += value > 20 && value <= 235;
            ink.amount += value / 255.0;
        }
    }
    return ink;
}

TEST(a_box_has_sharp_edges_at_any_scale) {
    const float scales[] = {1, 1.25f, 1.5f, 2};
    for (size_t i = 0; i < COUNT_OF(scales); i++) {
        UiElement box = BOX(.anchor = UI_CENTER_CENTER, .width = FIXED(33), .height = FIXED(21),
                            .background = RGBA(1, 1, 1, 1));
        Ink ink = measure_ink(paint(box, scales[i]));
        CHECK_INT(ink.partial, 0);
        CHECK_NEAR(ink.solid, 33 * 21 * scales[i] * scales[i], 55 * scales[i]);
    }
}

TEST(a_round_box_covers_the_area_of_its_circle) {
    Ink ink = measure_ink(paint(
        BOX(.width = FIXED(60), .height = FIXED(60), .radius = 99, .background = RGBA(1, 1, 1, 1)),
        1));
    CHECK_NEAR(ink.amount, 3.14159 * 30 * 30, 5);
    CHECK(ink.partial > 100);
}

TEST(borders_corners_and_translucency_paint_in_order) {
    UiElement veil = BOX(.width = FIXED(10), .height = FIXED(10), .background = RGBA(0, 0, 0, 0.5));
    paint(BOX(.width = FIXED(60), .height = FIXED(40), .padding = PADDING(10),
              .corners = {.right_top = 16}, .background = RGBA(1, 0.216, 0, 1),
              .border = {2, RGBA(0, 0, 1, 1)}, CHILDREN(veil)),
          2);
    CHECK_PIXEL(studio_pixel(0, 0), 0, 0, 255, 0);
    CHECK_PIXEL(studio_pixel(119, 79), 0, 0, 255, 0);
    CHECK_PIXEL(studio_pixel(117, 2), 0, 0, 0, 0);
    CHECK_PIXEL(studio_pixel(3, 40), 0, 0, 255, 0);
    CHECK_PIXEL(studio_pixel(4, 40), 255, 128, 0, 0);
    CHECK_PIXEL(studio_pixel(30, 30), 128, 64, 0, 1);
}

TEST(text_at_double_scale_is_rasterised_there_and_not_magnified) {
    Ink single = measure_ink(paint(LABEL("Hello"), 1)),
        twice = measure_ink(paint(LABEL("Hello"), 2));
    CHECK(single.solid > 100);
    CHECK_NEAR(twice.amount / single.amount, 4, 0.3);
    // Magnifying would make four times the soft pixels; a sharp outline is only twice as long.
    CHECK(twice.partial < 2.4 * single.partial);
}

TEST(centred_text_is_as_sharp_as_text_in_the_corner) {
    Ink corner = measure_ink(paint(LABEL("Hi there", .size = 13), 1));
    Ink moved = measure_ink(paint(BOX(.anchor = UI_CENTER_CENTER, .offset = {0.3, 0.4},
                                      CHILDREN(LABEL("Hi there", .size = 13))),
                                  1));
    CHECK(corner.solid > 20 && moved.solid == corner.solid && moved.partial == corner.partial);
}

TEST(a_missing_character_is_a_hollow_box_and_others_are_not) {
    Ink ink = measure_ink(paint(LABEL("日", .size = 40), 1));
    CHECK(ink.partial == 0 && ink.solid == 20 * 29 - 14 * 23);
    CHECK(measure_ink(paint(LABEL("Ж", .size = 40), 1)).partial > 50);
}

TEST(text_survives_the_atlas_filling_within_a_frame) {
    Ink alone = measure_ink(paint(LABEL("Before"), 1));
    UiElement children[42] = {LABEL("Before")};
    for (int i = 1; i < 41; i++) // each takes room in the atlas, and lands above the window
        children[i] =
            BOX(.anchor = UI_LEFT_TOP, .offset = {0, -1100}, CHILDREN(LABEL("W", .size = 700 + i)));
    children[41] = BOX(.anchor = UI_LEFT_BOTTOM, CHILDREN(LABEL("Before")));
    Studio *studio = paint(BOX(.children = tree_list(&tree, children, COUNT_OF(children))), 1);
    CHECK(renderer_statistics(studio->renderer).draw_calls > 1);
    CHECK_NEAR(measure_ink(studio).amount, 2 * alone.amount, 0.01);
}

TEST(text_larger_than_the_atlas_allows_is_still_drawn) {
    CHECK(measure_ink(paint(BOX(.anchor = UI_CENTER_CENTER, CHILDREN(LABEL("I", .size = 1e9))), 1))
              .solid == SIDE * SIDE);
}
