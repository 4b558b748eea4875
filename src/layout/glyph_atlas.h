// One sheet of rasterised glyphs, in memory, for any painter to copy from.
#pragma once

#include "base/table.h"
#include "layout/font.h"

enum {
    GLYPH_ATLAS_SIDE = 2048,
    GLYPH_SIZE_LIMIT = 768, // pixels to the em; a painter magnifies larger text
};

typedef struct Glyph {
    int16_t left, top; // from the pen on the baseline
    uint16_t width, height;
    uint16_t x, y; // in the atlas
} Glyph;

typedef struct GlyphShelf {
    int top, height, used;
} GlyphShelf;

// The zero value is empty.
typedef struct GlyphAtlas {
    uint8_t *pixels; // coverage; each glyph has an empty pixel all round it
    // The rows changed since the painter last set both to 0.
    int changed_top, changed_bottom;
    Arena arena;
    Table glyphs;
    ARRAY(GlyphShelf) shelves;
} GlyphAtlas;

// Finds a glyph, rasterising it if it is new. Returns NULL when there is no room: paint what
// depends on the atlas, clear it and ask again. An empty atlas has room for any glyph.
const Glyph *glyph_atlas_find(GlyphAtlas *atlas, const Font *font, GlyphRequest request);
void glyph_atlas_clear(GlyphAtlas *atlas);
void glyph_atlas_free(GlyphAtlas *atlas);
