// Font metrics and glyph coverage, from stb_truetype.
#include "layout/font.h"

#include <math.h>
#include <stb_truetype.h>

#include "base/file_system.h"

extern const EmbeddedFolder layout_fonts;

enum { TAB_SPACES = 4, FITTED_SIZE_LIMIT = 40 };

// The box that stands for a missing character, in ems.
static const float box_advance = 0.66f, box_margin = 0.08f, box_stroke = 0.07f;

static float letter_height(const Font *font, int letter) {
    int top = 0;
    stbtt_GetCodepointBox(font->outlines, letter, NULL, NULL, NULL, &top);
    return (float)top / font->em;
}

Font *font_create_built_in(void) {
    Text file = layout_fonts.files[0].contents;
    Font *font = memory_allocate(sizeof *font);
    font->outlines = memory_allocate(sizeof *font->outlines);
    bool is_font = stbtt_InitFont(font->outlines, (const uint8_t *)file.data, 0);
    assert(is_font);
    (void)is_font;
    int ascent, descent, gap;
    stbtt_GetFontVMetrics(font->outlines, &ascent, &descent, &gap);
    font->em = roundf(1 / stbtt_ScaleForMappingEmToPixels(font->outlines, 1));
    font->ascent = ((float)ascent + (float)gap / 2) / font->em;
    font->line_height = (float)(ascent - descent + gap) / font->em;
    font->x_height = letter_height(font, 'x');
    font->cap_height = letter_height(font, 'H');
    return font;
}

void font_destroy(Font *font) {
    if (font) memory_free(font->outlines);
    memory_free(font);
}

// Controls, joiners, direction marks, variation selectors and the byte order mark.
static bool is_invisible(uint32_t character) {
    return character < ' ' || (character >= 0x7F && character < 0xA0) || character == 0xAD ||
           (character >= 0x200B && character <= 0x200F) || character == 0x2060 ||
           (character >= 0xFE00 && character <= 0xFE0F) || character == 0xFEFF;
}

static int find_glyph(const Font *font, uint32_t character) {
    return stbtt_FindGlyphIndex(font->outlines, (int)character);
}

static int measure_step(const Font *font, uint32_t previous, uint32_t character) {
    if (character == '\t') return TAB_SPACES * measure_step(font, 0, ' ');
    if (is_invisible(character)) return 0;
    int glyph = find_glyph(font, character), advance;
    if (!glyph) return (int)(box_advance * font->em);
    stbtt_GetGlyphHMetrics(font->outlines, glyph, &advance, NULL);
    // Words are not kerned against spaces, so a word's width does not depend on where lines break.
    int before = previous > ' ' && character != ' ' ? find_glyph(font, previous) : 0;
    return advance + (before ? stbtt_GetGlyphKernAdvance(font->outlines, before, glyph) : 0);
}

int font_step_slowly(Font *font, uint32_t previous, uint32_t character) {
    if ((previous | character) < FONT_ASCII)
        return font->ascii_steps[previous][character] =
                   (int16_t)measure_step(font, previous, character);
    uint64_t hash = hash_mix((uint64_t)previous << 21 | character);
    FontPair *pair = &font->other_steps[hash % FONT_PAIR_SLOTS];
    if (pair->previous != previous || pair->character != character)
        *pair = (FontPair){previous, character, measure_step(font, previous, character)};
    return pair->step;
}

// Small text is stretched by a fraction of a pixel so that the tops of lower-case letters, like
// the baseline, fall between pixel rows. That is most of what makes it look sharp.
static float vertical_scale(const Font *font, float size) {
    float x_height = font->x_height * size;
    if (size > FITTED_SIZE_LIMIT || x_height < 4) return size / font->em;
    return size / font->em * roundf(x_height) / x_height;
}

static GlyphBox missing_box(const Font *font, float size) {
    int height = (int)fmaxf(roundf(font->cap_height * size), 3);
    int width = (int)fmaxf(roundf((box_advance - 2 * box_margin) * size), 3);
    return (GlyphBox){(int)roundf(box_margin * size), -height, width, height};
}

GlyphBox font_glyph_box(const Font *font, GlyphRequest request) {
    if (is_invisible(request.character)) return (GlyphBox){0};
    int glyph = find_glyph(font, request.character), left, top, right, bottom;
    if (!glyph) return missing_box(font, request.size);
    if (stbtt_IsGlyphEmpty(font->outlines, glyph)) return (GlyphBox){0};
    stbtt_GetGlyphBitmapBoxSubpixel(font->outlines, glyph, request.size / font->em,
                                    vertical_scale(font, request.size), request.shift, 0, &left,
                                    &top, &right, &bottom);
    return (GlyphBox){left, top, right - left, bottom - top};
}

void font_rasterize(const Font *font, GlyphRequest request, uint8_t *pixels, int stride) {
    GlyphBox box = font_glyph_box(font, request);
    int glyph = find_glyph(font, request.character);
    if (glyph) {
        stbtt_MakeGlyphBitmapSubpixel(font->outlines, pixels, box.width, box.height, stride,
                                      request.size / font->em, vertical_scale(font, request.size),
                                      request.shift, 0, glyph);
        return;
    }
    int stroke = (int)fmaxf(roundf(box_stroke * request.size), 1);
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            int depth = MIN(MIN(x, box.width - 1 - x), MIN(y, box.height - 1 - y));
            pixels[y * stride + x] = depth < stroke ? 255 : 0;
        }
    }
}
