// Packing glyphs on shelves, each shelf holding glyphs of about one height.
#include "layout/glyph_atlas.h"

enum { BORDER = 1, SHELF_STEP = 8 };

static GlyphShelf *find_shelf(GlyphAtlas *atlas, int width, int height) {
    height = (int)align_up((uint64_t)height, SHELF_STEP);
    int bottom = 0;
    ARRAY_EACH (shelf, atlas->shelves) {
        bool suits = shelf->height >= height && shelf->height <= height + height / 2;
        if (suits && shelf->used + width <= GLYPH_ATLAS_SIDE) return shelf;
        bottom = shelf->top + shelf->height;
    }
    if (bottom + height > GLYPH_ATLAS_SIDE) return NULL;
    ARRAY_PUSH_IN(&atlas->arena, atlas->shelves, (GlyphShelf){bottom, height, 0});
    return &ARRAY_LAST(atlas->shelves);
}

// Claims and empties a rectangle for the glyph and its border.
static bool place_glyph(GlyphAtlas *atlas, Glyph *glyph) {
    int width = glyph->width + 2 * BORDER, height = glyph->height + 2 * BORDER;
    GlyphShelf *shelf = find_shelf(atlas, width, height);
    if (!shelf) return false;
    if (!atlas->pixels) atlas->pixels = memory_allocate(GLYPH_ATLAS_SIDE * GLYPH_ATLAS_SIDE);
    for (int y = shelf->top; y < shelf->top + height; y++)
        memset(atlas->pixels + y * GLYPH_ATLAS_SIDE + shelf->used, 0, (size_t)width);
    glyph->x = (uint16_t)(shelf->used + BORDER);
    glyph->y = (uint16_t)(shelf->top + BORDER);
    shelf->used += width;
    atlas->changed_top = atlas->changed_bottom ? MIN(atlas->changed_top, shelf->top) : shelf->top;
    atlas->changed_bottom = MAX(atlas->changed_bottom, shelf->top + height);
    return true;
}

const Glyph *glyph_atlas_find(GlyphAtlas *atlas, const Font *font, GlyphRequest request) {
    assert(request.size <= GLYPH_SIZE_LIMIT);
    struct __attribute__((packed)) {
        const Font *font;
        GlyphRequest request;
    } key = {font, request};
    TableValue *known = table_find(&atlas->glyphs, TABLE_KEY(key));
    if (known) return known->pointer;

    GlyphBox box = font_glyph_box(font, request);
    Glyph glyph = {0};
    int room = GLYPH_ATLAS_SIDE - 2 * BORDER;
    if (box.width > 0 && box.height > 0 && box.width <= room && box.height <= room) {
        glyph =
            (Glyph){(int16_t)box.left, (int16_t)box.top, (uint16_t)box.width, (uint16_t)box.height};
        if (!place_glyph(atlas, &glyph)) return NULL;
        font_rasterize(font, request, atlas->pixels + glyph.y * GLYPH_ATLAS_SIDE + glyph.x,
                       GLYPH_ATLAS_SIDE);
    }
    return table_add(&atlas->glyphs, &atlas->arena, TABLE_KEY(key))->pointer =
               arena_copy(&atlas->arena, &glyph, sizeof glyph);
}

void glyph_atlas_clear(GlyphAtlas *atlas) {
    arena_reset(&atlas->arena);
    *atlas = (GlyphAtlas){.pixels = atlas->pixels, .arena = atlas->arena};
}

void glyph_atlas_free(GlyphAtlas *atlas) {
    memory_free(atlas->pixels);
    arena_free(&atlas->arena);
    *atlas = (GlyphAtlas){0};
}
