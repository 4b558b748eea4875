// Builds the notice as a game would, in a block of memory that is then captured.
#include "host/notice.h"

enum { MOST_SHOWN = 4, MOST_PATH_BYTES = 40 };

typedef struct Page {
    Buffer memory;
    ARRAY(UiElement) lines;
} Page;

static Ref put(Page *page, const void *data, size_t size) {
    Ref ref = (Ref)page->memory.size;
    memcpy(buffer_extend(&page->memory, align_up(size, 8)), data, size);
    return ref;
}

static void add_line(Page *page, const char *words, double size, Color color) {
    words += strspn(words, " \t");
    if (!*words) return;
    UiText text = {{put(page, words, strlen(words)), (uint32_t)strlen(words)}, size, color};
    ARRAY_PUSH(page->lines, (UiElement){put(page, &text, sizeof text), SCENE_UI_TEXT});
}

static void add_error(Page *page, const Error *error) {
    Buffer place = {0};
    // A path cannot wrap, so a long one loses its leading folders.
    const char *file = error->file;
    while (strlen(file) > MOST_PATH_BYTES && strchr(file, '/')) file = strchr(file, '/') + 1;
    buffer_string(&place, file);
    if (error->line) buffer_format(&place, ":%d", error->line);
    add_line(page, place.data, 16, (Color){1, 0.25, 0.2});
    add_line(page, error->cause, 22, color_white);
    add_line(page, error->excerpt, 18, (Color){1, 0.75, 0.35});
    add_line(page, error->trace, 14, (Color){0.45, 0.45, 0.5});
    buffer_free(&place);
}

void notice_build(const ErrorList *errors, CapturedScene *out) {
    Page page = {0};
    buffer_extend(&page.memory, 8); // a Ref of 0 is nil
    for (uint32_t i = 0; i < MIN(errors->count, MOST_SHOWN); i++)
        add_error(&page, &errors->items[i]);
    if (errors->count > MOST_SHOWN)
        add_line(&page, "The terminal lists more errors.", 16, color_white);

    uint32_t count = page.lines.count;
    UiBox box = {
        .width = {UI_PERCENT, 1},
        .height.sizing = UI_GROW,
        .padding = {40, 40, 36, 36},
        .gap = 10,
        .direction = UI_COLUMN,
        .background = {0.012, 0.004, 0.006, 0.9},
        .children = {put(&page, page.lines.items, count * sizeof(UiElement)), count, count}};
    Scene scene = {.ui = {put(&page, &box, sizeof box), SCENE_UI_BOX}};
    Capturer *capturer = capturer_create(&(CapturerDesc){scene_variants, SCENE_VARIANT_COUNT});
    Error error;
    bool captured =
        capturer_capture(capturer, (const uint8_t *)page.memory.data, &scene, out, &error);
    assert(captured);
    capturer_destroy(capturer);
    ARRAY_FREE(page.lines);
    buffer_free(&page.memory);
}
