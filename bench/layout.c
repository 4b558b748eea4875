// Times layout alone, on trees of 1,024 elements. Each figure is the best of many runs.
#include "layout/layout.h"

#include <stdio.h>

#include "layout/ui_tree.h"
#include "platform/clock.h"

enum { ELEMENTS = 1024, RUNS = 5000 };

static UiTree tree;

// A column of rows that each hold an icon, a label and a bar that grows.
static UiElement make_list(const char *format, double width) {
    UiElement rows[ELEMENTS / 4];
    for (uint32_t i = 0; i < COUNT_OF(rows); i++) {
        char label[100];
        snprintf(label, sizeof label, format, i);
        rows[i] =
            BOX(.width = GROW, .padding = PADDING(4), .gap = 6, .align_y = UI_CENTER,
                .background = RGBA(0, 0, 0, 0.5), .radius = 4,
                CHILDREN(
                    BOX(.width = FIXED(16), .height = FIXED(16), .background = RGBA(1, 0, 0, 1)),
                    LABEL(label, .size = 14),
                    BOX(.width = GROW, .height = FIXED(4), .background = RGBA(0, 1, 0, 1))));
    }
    return BOX(.width = FIXED(width), .direction = UI_COLUMN, .gap = 2,
               .children = tree_list(&tree, rows, COUNT_OF(rows)));
}

static UiElement make_grid(void) {
    UiElement rows[32], cells[ELEMENTS / 32 - 1];
    for (uint32_t row = 0; row < COUNT_OF(rows); row++) {
        for (uint32_t i = 0; i < COUNT_OF(cells); i++)
            cells[i] = BOX(.width = GROW, .height = GROW, .background = RGBA(1, 1, 1, 1));
        rows[row] = BOX(.width = GROW, .height = GROW, .gap = 1,
                        .children = tree_list(&tree, cells, COUNT_OF(cells)));
    }
    return BOX(.width = GROW, .height = GROW, .direction = UI_COLUMN, .gap = 1,
               .children = tree_list(&tree, rows, COUNT_OF(rows)));
}

static void report(const char *name, UiElement root) {
    Fonts fonts = {0};
    LayoutInput input = {tree_space(&tree), root, 1280, 720, &fonts};
    Arena arena = {0};
    double best = INFINITY;
    uint32_t commands = 0;
    for (int run = 0; run < RUNS; run++) {
        double start = clock_seconds();
        arena_reset(&arena);
        commands = layout_run(&input, &arena).commands.count;
        best = fmin(best, clock_seconds() - start);
    }
    printf("layout of %d elements, %-24s %6.1f us  (%u commands; target 80 us)\n", ELEMENTS, name,
           best * 1e6, commands);
    arena_free(&arena);
    fonts_free(&fonts);
    tree.size = 0;
}

int main(void) {
    report("a list with labels", make_list("Player %u", 400));
    report("a list that wraps", make_list("Quest %u: carry the lantern to the old mill", 200));
    report("a grid of growing boxes", make_grid());
    return 0;
}
