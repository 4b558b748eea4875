// Font metrics and glyph coverage, from stb_truetype.
#include "layout/font.h"

#include <math.h>
#include <stb_truetype.h>

#include "base/file_system.h"

extern const EmbeddedFolder layout_fonts;

enum { TAB_SPACES = 4, FITTED_SIZE_LIMIT = 40 };

// The box that stands for a missing character, in ems.
static const float box_advance = 0.66f, box_margin = 0.08f, box_stroke = 0.07f;

typedef struct FontFace {
    stbtt_fontinfo outlines;
    float em, x_height; // in its own units, and in ems
} FontFace;

typedef struct FaceGlyph {
    const FontFace *face; // NULL if no face has the character
    int index;
} FaceGlyph;

static float letter_height(const FontFace *face, int letter) {
    int top = 0;
    if (stbtt_FindGlyphIndex(&face->outlines, letter))
        stbtt_GetCodepointBox(&face->outlines, letter, NULL, NULL, NULL, &top);
    return (float)top / face->em;
}

static void add_face(Font *font, Text file) {
    FontFace *face = &font->faces[font->face_count];
    const uint8_t *bytes = (const uint8_t *)file.data;
    int start = bytes ? stbtt_GetFontOffsetForIndex(bytes, 0) : -1;
    if (start < 0 || !stbtt_InitFont(&face->outlines, bytes, start)) return;
    face->em = roundf(1 / stbtt_ScaleForMappingEmToPixels(&face->outlines, 1));
    if (!(face->em >= 1)) return;
    face->x_height = letter_height(face, 'x');
    font->face_count++;
}

Font *font_create(const Text *files, uint32_t count) {
    Font *font = memory_allocate(sizeof *font);
    font->faces = memory_allocate((count + 1) * sizeof *font->faces);
    for (uint32_t i = 0; i < count; i++) add_face(font, files[i]);
    add_face(font, layout_fonts.files[0].contents);
    assert(font->face_count > 0);
    const FontFace *first = font->faces, *last = first + font->face_count - 1;
    int ascent, descent, gap;
    stbtt_GetFontVMetrics(&first->outlines, &ascent, &descent, &gap);
    font->em = last->em;
    font->ascent = ((float)ascent + (float)gap / 2) / first->em;
    font->line_height = fmaxf((float)(ascent - descent + gap) / first->em, 0.5f);
    font->cap_height = letter_height(letter_height(first, 'H') > 0 ? first : last, 'H');
    return font;
}

void font_destroy(Font *font) {
    if (font) memory_free(font->faces);
    memory_free(font);
}

// Controls, joiners, direction marks, variation selectors and the byte order mark.
static bool is_invisible(uint32_t character) {
    return character < ' ' || (character >= 0x7F && character < 0xA0) || character == 0xAD ||
           (character >= 0x200B && character <= 0x200F) || character == 0x2060 ||
           (character >= 0xFE00 && character <= 0xFE0F) || character == 0xFEFF;
}

static FaceGlyph find_glyph(const Font *font, uint32_t character) {
    for (const FontFace *face = font->faces; face < font->faces + font->face_count; face++) {
        int index = stbtt_FindGlyphIndex(&face->outlines, (int)character);
        if (index) return (FaceGlyph){face, index};
    }
    return (FaceGlyph){0};
}

static int measure_step(const Font *font, uint32_t previous, uint32_t character) {
    if (character == '\t') return TAB_SPACES * measure_step(font, 0, ' ');
    if (is_invisible(character)) return 0;
    FaceGlyph glyph = find_glyph(font, character), before = {0};
    if (!glyph.face) return (int)(box_advance * font->em);
    int step;
    stbtt_GetGlyphHMetrics(&glyph.face->outlines, glyph.index, &step, NULL);
    // Words are not kerned against spaces, so a word's width does not depend on where lines break.
    if (previous > ' ' && character != ' ') before = find_glyph(font, previous);
    if (before.face == glyph.face)
        step += stbtt_GetGlyphKernAdvance(&glyph.face->outlines, before.index, glyph.index);
    return (int)fminf(fmaxf(roundf((float)step * (font->em / glyph.face->em)), INT16_MIN),
                      INT16_MAX);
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
static float vertical_scale(const FontFace *face, float size) {
    float x_height = face->x_height * size;
    if (size > FITTED_SIZE_LIMIT || x_height < 4) return size / face->em;
    return size / face->em * roundf(x_height) / x_height;
}

static GlyphBox missing_box(const Font *font, float size) {
    int height = (int)fmaxf(roundf(font->cap_height * size), 3);
    int width = (int)fmaxf(roundf((box_advance - 2 * box_margin) * size), 3);
    return (GlyphBox){(int)roundf(box_margin * size), -height, width, height};
}

GlyphBox font_glyph_box(const Font *font, GlyphRequest request) {
    if (is_invisible(request.character)) return (GlyphBox){0};
    FaceGlyph glyph = find_glyph(font, request.character);
    const FontFace *face = glyph.face;
    if (!face) return missing_box(font, request.size);
    if (stbtt_IsGlyphEmpty(&face->outlines, glyph.index)) return (GlyphBox){0};
    int left, top, right, bottom;
    stbtt_GetGlyphBitmapBoxSubpixel(&face->outlines, glyph.index, request.size / face->em,
                                    vertical_scale(face, request.size), request.shift, 0, &left,
                                    &top, &right, &bottom);
    return (GlyphBox){left, top, right - left, bottom - top};
}

void font_rasterize(const Font *font, GlyphRequest request, uint8_t *pixels, int stride) {
    GlyphBox box = font_glyph_box(font, request);
    FaceGlyph glyph = find_glyph(font, request.character);
    const FontFace *face = glyph.face;
    if (face) {
        stbtt_MakeGlyphBitmapSubpixel(&face->outlines, pixels, box.width, box.height, stride,
                                      request.size / face->em, vertical_scale(face, request.size),
                                      request.shift, 0, glyph.index);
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

void font_outline(const Font *font, uint32_t character,
                  void (*visit)(void *context, const GlyphStroke *stroke), void *context) {
    FaceGlyph glyph = find_glyph(font, character);
    if (!glyph.face || is_invisible(character)) return;
    stbtt_vertex *vertices;
    int count = stbtt_GetGlyphShape(&glyph.face->outlines, glyph.index, &vertices);
    float em = glyph.face->em;
    for (int i = 0; i < count; i++) {
        stbtt_vertex v = vertices[i];
        GlyphStroke stroke = {v.type - STBTT_vmove,
                              {{v.cx / em, -v.cy / em}, {v.cx1 / em, -v.cy1 / em}}};
        memcpy(stroke.points[MAX(stroke.point_count - 1, 0)], (float[]){v.x / em, -v.y / em},
               sizeof *stroke.points);
        visit(context, &stroke);
    }
    stbtt_FreeShape(&glyph.face->outlines, vertices);
}
