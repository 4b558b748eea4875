// Sizes, places and lines of a UI tree.
#include <stdio.h>

#include "harness.h"
#include "layout/layout.h"
#include "layout/ui_tree.h"

#define INK .background = RGBA(1, 1, 1, 1)
#define BLOCK(across, down) BOX(INK, .width = FIXED(across), .height = FIXED(down))

static UiTree tree;
static Arena arena;
static Fonts fonts;
static LayoutCommands commands;

// In a window of 800 by 600.
static void lay_out(UiElement root) {
    arena_reset(&arena);
    commands =
        layout_run(&(LayoutInput){tree_space(&tree), root, 800, 600, &fonts}, &arena).commands;
    tree.size = 0;
}

// Each box as "x,y WxH" and each line as its text, with a bar after each.
static const char *shown(UiElement root) {
    lay_out(root);
    const char *all = "";
    ARRAY_EACH (item, commands)
        all = item->kind == LAYOUT_LINE
                  ? text_format(&arena, "%s%.*s|", all, TEXT_ARGUMENTS(item->line.text))
                  : text_format(&arena, "%s%.4g,%.4g %.4gx%.4g|", all, item->x, item->y,
                                item->width, item->height);
    return all;
}

static float width_of(const char *text) {
    lay_out(LABEL(text));
    return commands.items[0].width;
}

TEST(a_box_fits_its_children_padding_and_gaps) {
    CHECK_STRING(
        shown(BOX(INK, .padding = {1, 2, 3, 4}, .gap = 5, CHILDREN(BLOCK(10, 20), BLOCK(30, 40)))),
        "0,0 48x47|1,3 10x20|16,3 30x40|");
    CHECK_STRING(
        shown(BOX(INK, .direction = UI_COLUMN, .gap = 5, CHILDREN(BLOCK(10, 20), BLOCK(30, 40)))),
        "0,0 30x65|0,0 10x20|0,25 30x40|");
    CHECK_STRING(shown(BOX(INK, .width = {UI_FIT, .min = 50}, .height = {UI_FIT, .max = 15},
                           CHILDREN(BLOCK(10, 20)))),
                 "0,0 50x15|0,0 10x20|");
    CHECK_STRING(shown((UiElement){0}), "");
}

TEST(growing_children_become_equal_within_their_limits) {
    UiElement plain = BOX(INK, .width = GROW, .height = GROW);
    CHECK_STRING(
        shown(BOX(.width = GROW, .height = FIXED(10), CHILDREN(BLOCK(200, 5), plain, plain))),
        "0,0 200x5|200,0 300x10|500,0 300x10|");
    CHECK_STRING(shown(BOX(.width = GROW, .height = FIXED(10),
                           CHILDREN(BOX(INK, .width = {UI_GROW, .max = 50}, .height = GROW),
                                    BOX(INK, .width = {UI_GROW, .min = 500}, .height = GROW),
                                    BOX(INK, .width = GROW, .height = {UI_GROW, .max = 4})))),
                 "0,0 50x10|50,0 500x10|550,0 250x4|");
}

TEST(growing_children_fill_the_room_whatever_their_limits) {
    uint64_t random = 7;
    for (int round = 0; round < 2000; round++) {
        UiElement children[9];
        double limits[9][2], least = 0, most = 0, total = 0;
        uint32_t count = 1 + (uint32_t)round % COUNT_OF(children);
        for (uint32_t i = 0; i < count; i++) {
            random = hash_mix(random + 1);
            least += limits[i][0] = (double)(1 + random % 200);
            most += limits[i][1] =
                limits[i][0] + (double)((random >> 20) % 300 * (random >> 40 & 1));
            children[i] =
                BOX(INK, .width = {UI_GROW, 0, limits[i][0], limits[i][1]}, .height = FIXED(1));
        }
        lay_out(BOX(.width = FIXED(800), .children = tree_list(&tree, children, count)));
        float lowest_unfilled = INFINITY, highest_grown = 0;
        for (uint32_t i = 0; i < count; i++) {
            float width = commands.items[i].width;
            CHECK(width >= limits[i][0] && width <= limits[i][1]);
            if (width < limits[i][1]) lowest_unfilled = fminf(lowest_unfilled, width);
            if (width > limits[i][0]) highest_grown = fmaxf(highest_grown, width);
            total += width;
        }
        CHECK_NEAR(total, fmin(fmax(800, least), most), 0.02);
        CHECK(highest_grown <= lowest_unfilled);
    }
}

TEST(a_percentage_is_of_the_room_inside_padding_and_gaps) {
    UiElement half = BOX(INK, .width = PERCENT(0.5), .height = PERCENT(0.25));
    CHECK_STRING(shown(BOX(.width = PERCENT(0.5), .height = GROW, .padding = PADDING(20), .gap = 10,
                           CHILDREN(half, half))),
                 "20,20 175x140|205,20 175x140|");
}

TEST(children_align_along_and_across_the_flow) {
    CHECK_STRING(shown(BOX(.width = GROW, .height = GROW, .gap = 20, .align_x = UI_CENTER,
                           .align_y = UI_END, CHILDREN(BLOCK(100, 10), BLOCK(80, 30)))),
                 "300,590 100x10|420,570 80x30|");
}

TEST(an_anchored_box_pins_to_the_window_and_draws_last) {
    for (UiAnchor anchor = UI_LEFT_TOP; anchor <= UI_RIGHT_BOTTOM; anchor++) {
        UiElement pinned = BOX(INK, .anchor = anchor, .offset = {3, -4}, CHILDREN(BLOCK(100, 50)));
        lay_out(BOX(INK, .gap = 9, CHILDREN(pinned, BLOCK(10, 10))));
        CHECK(commands.count == 4 && commands.items[0].width == 10);
        CHECK_NEAR(commands.items[2].x, (anchor - 1) / 3 * 350 + 3, 0);
        CHECK_NEAR(commands.items[2].y, (anchor - 1) % 3 * 275 - 4, 0);
    }
}

TEST(text_wraps_between_words_and_at_newlines) {
    float room = width_of("one two");
    CHECK_STRING(shown(BOX(.width = FIXED(room), CHILDREN(LABEL("one two  one two \nsix")))),
                 "one two|one two|six|");
    CHECK_STRING(shown(BOX(.width = FIXED(room - 1), CHILDREN(LABEL("one two")))), "one|two|");
    CHECK_STRING(shown(BOX(.width = FIXED(5), CHILDREN(LABEL("overlong ä b")))), "overlong|ä b|");
    CHECK_STRING(
        shown(BOX(.width = FIXED(5), CHILDREN(LABEL("one two\n\n six", .wrap = UI_WRAP_NONE)))),
        "one two| six|");
    CHECK_NEAR(commands.items[1].y, 2 * commands.items[0].height, 0);
}

TEST(wrapped_text_makes_its_boxes_taller_and_stays_in_the_window) {
    const char *words = "many words that go on and on ";
    char text[400];
    snprintf(text, sizeof text, "%s%s%s%s%s", words, words, words, words, words);
    lay_out(BOX(INK, .anchor = UI_CENTER_TOP, .padding = PADDING(8),
                CHILDREN(LABEL("Name:"), BOX(CHILDREN(LABEL(text, .align = UI_END))))));
    uint32_t lines = commands.count - 2;
    CHECK(lines == 3 && commands.items[0].width == 800);
    CHECK_NEAR(commands.items[0].height, 16 + 29 * lines, 0);
    for (uint32_t i = 2; i < commands.count; i++) {
        float right = commands.items[i].x + commands.items[i].width;
        CHECK(right <= 792 && right == commands.items[2].x + commands.items[2].width);
    }
}

TEST(pairs_are_kerned_and_any_bytes_have_a_width) {
    CHECK(width_of("AVAVAV") < width_of("AAAVVV") - 4);
    CHECK(width_of("ÄVÄVÄV") < width_of("ÄÄÄVVV") - 4);
    CHECK(width_of("日") > 12 && width_of("\xFF") > 12);
    CHECK_NEAR(width_of("\xEF\xBB\xBFH\r"), width_of("H"), 0);
}

TEST(radii_and_borders_stay_inside_their_box) {
    lay_out(BOX(.width = FIXED(40), .height = FIXED(20), .corners = {99, 3, -1, 0},
                .border = {50, RGBA(2, 0, 0, 1)}));
    LayoutCommand box = commands.items[0];
    CHECK(box.box.radii[0] == 10 && box.box.radii[1] == 3 && box.box.radii[2] == 0);
    CHECK(box.box.border_width == 10 && box.box.border_color[0] == 1 && box.color[3] == 0);
}

TEST(any_numbers_give_a_finite_layout) {
    const double numbers[] = {NAN, INFINITY, -INFINITY, -5, 0, 1e-30, 1e300, 0.5, 30};
    uint64_t random = 3, total = 0;
    for (int round = 0; round < 3000; round++) {
        double n[12];
        for (size_t i = 0; i < COUNT_OF(n); i++)
            n[i] = numbers[(random = hash_mix(random + 1)) % COUNT_OF(numbers)];
        UiBox box = {{(UiSizing)(random >> 8 & 3), n[0], n[1], n[2]},
                     {(UiSizing)(random >> 10 & 3), n[3], n[4], n[5]},
                     .padding = {n[6], n[7], n[7], n[6]},
                     .gap = n[8],
                     .direction = random >> 12 & 1,
                     .align_x = UI_CENTER,
                     .background = RGBA(n[9], 1, 1, 1),
                     .radius = n[9],
                     .offset = {n[10], n[10]},
                     CHILDREN(LABEL("a b\nc", .size = n[11]))};
        UiElement inner = tree_box(&tree, box);
        box.children = tree_list(&tree, (UiElement[]){inner, inner}, 2);
        box.anchor = (UiAnchor)((random >> 16) % 10);
        lay_out(tree_box(&tree, box));
        total += commands.count;
        ARRAY_EACH (item, commands)
            CHECK(isfinite(item->x + item->y + item->width + item->height + item->color[0]) &&
                  item->width >= 0 && item->height >= 0);
    }
    CHECK(total > 3000);
}
