// A font: how far each character advances, and the coverage of its glyph at a size. Lengths are in
// font units, so a line breaks in the same place at every size and DPI.
#pragma once

#include "base/text.h"

enum { FONT_ASCII = 128, FONT_PAIR_SLOTS = 4096, FONT_MOST_FILES = 8 };

typedef struct FontPair {
    uint32_t previous, character;
    int32_t step;
} FontPair;

// Each character comes from the first face that has it. The last is always the built-in one.
typedef struct Font {
    struct FontFace *faces;
    uint32_t face_count;
    float em;                  // font units to the em, which is a text's size
    float ascent, line_height; // in ems, of the first face
    float cap_height;
    // Remembered answers of font_step; 0 is not yet known.
    int16_t ascii_steps[FONT_ASCII][FONT_ASCII];
    FontPair other_steps[FONT_PAIR_SLOTS];
} Font;

// The files, of which there may be none, must outlive it. One that is no font is left out.
Font *font_create(const Text *files, uint32_t count);
// Inter Medium, which is inside the program.
static inline Font *font_create_built_in(void) { return font_create(NULL, 0); }
void font_destroy(Font *font);

int font_step_slowly(Font *font, uint32_t previous, uint32_t character);

// How far `character` moves the pen when it follows `previous` (0 at the start of a line): its
// kerning plus its advance.
static inline int font_step(Font *font, uint32_t previous, uint32_t character) {
    int step = (previous | character) < FONT_ASCII ? font->ascii_steps[previous][character] : 0;
    return LIKELY(step) ? step : font_step_slowly(font, previous, character);
}

static inline int font_advance(Font *font, uint32_t character) {
    return font_step(font, 0, character);
}

// A glyph at one size and place within a pixel.
typedef struct GlyphRequest {
    uint32_t character; // one that the font lacks is drawn as a box
    float size;         // of the em, in pixels
    float shift;        // to the right, from 0 to 1
} GlyphRequest;

// The pixels a glyph touches, from the pen on the baseline; y grows downward.
typedef struct GlyphBox {
    int left, top, width, height;
} GlyphBox;

GlyphBox font_glyph_box(const Font *font, GlyphRequest request);
// Fills the rectangle of font_glyph_box with coverage. Rows are `stride` bytes apart.
void font_rasterize(const Font *font, GlyphRequest request, uint8_t *pixels, int stride);

// One stroke of a glyph's outline, in ems from the pen on the baseline; y grows downward.
typedef struct GlyphStroke {
    int point_count; // 0 starts a contour at points[0]; 1 is a line, and 2 or 3 a Bézier curve
    float points[3][2];
} GlyphStroke;

// Visits the strokes in order. A character that the font lacks has none.
void font_outline(const Font *font, uint32_t character,
                  void (*visit)(void *context, const GlyphStroke *stroke), void *context);
