// The UI pass: lays out the Frame's UI and paints it over the output, in one draw for each
// change of picture. Edges and
// baselines are moved to whole physical pixels, and glyphs are rasterised at the size they show.
#include "layout/layout.h"
#include "layout/lines.h"
#include "render/gpu_glyphs.h"
#include "render/passes/pass.h"

enum {
    SHIFTS = 4,              // the places within a pixel at which a small glyph may start
    SHIFTED_SIZE_LIMIT = 48, // larger glyphs start on whole pixels
    SIZES_TO_A_PIXEL = 4,
    MOST_QUADS = 1 << 16, // in one draw
};

// A box, a glyph or a picture, as shaders/ui.vert.glsl reads it. Lengths are physical pixels.
typedef struct Quad {
    float edges[4]; // left, top, right, bottom
    float radii[4];
    float source[4]; // a glyph's edges in the atlas, or the part of a picture from 0 to 1
    float clip[4];
    float color[4], border_color[4];
    float border_width; // or else one of the next two
} Quad;

enum { GLYPH_QUAD = -1, PICTURE_QUAD = -2 };

typedef struct UiPass {
    Fonts fonts;
    GpuGlyphs glyphs;
    GpuTexture picture; // of `quads`
    GpuProgram program;
    GpuBuffer block, buffer;
    ARRAY(Quad) quads;
} UiPass;

static const ProgramOptions program = {"ui.vert.glsl", "ui.frag.glsl", .blocks = {"Ui"},
                                       .textures = {"atlas", "picture"}};
static const StreamFormat quad_format = {sizeof(Quad),
                                         0,
                                         {{4, offsetof(Quad, edges)},
                                          {4, offsetof(Quad, radii)},
                                          {4, offsetof(Quad, source)},
                                          {4, offsetof(Quad, clip)},
                                          {4, offsetof(Quad, color)},
                                          {4, offsetof(Quad, border_color)},
                                          {1, offsetof(Quad, border_width)}}};

static void flush(UiPass *pass, Device *device) {
    if (pass->quads.count == 0) return;
    device_fill_buffer(device, &pass->buffer, BUFFER_VERTICES, pass->quads.items,
                       pass->quads.count * sizeof(Quad));
    GpuTexture atlas = gpu_glyphs_texture(&pass->glyphs, device);
    device_draw(device,
                &(DrawCall){.program = pass->program,
                            .state = {.blend = BLEND_OVER},
                            .blocks = {pass->block},
                            .textures = {atlas, pass->picture.handle ? pass->picture : atlas},
                            .instances = {&quad_format, pass->buffer},
                            .count = 6,
                            .instance_count = pass->quads.count});
    pass->quads.count = 0;
    pass->picture = (GpuTexture){0};
}

// Halves go up on both sides of zero, so that a thing keeps its size wherever it is.
static float snap(float pixels) { return floorf(pixels + 0.5f); }

// Gives it the command's colour and clip.
static void add_quad(UiPass *pass, const Drawing *drawing, const LayoutCommand *command,
                     Quad *quad) {
    const float sides[2] = {(float)drawing->viewport.width, (float)drawing->viewport.height};
    const LayoutRect *clip = command->clip;
    float scale = drawing->viewport.scale;
    for (int axis = ACROSS; axis <= DOWN; axis++) {
        float *low = &quad->clip[axis], *high = &quad->clip[axis + 2];
        *low = clip ? fmaxf(snap(clip->at[axis] * scale), 0) : 0;
        *high = clip ? fminf(snap((clip->at[axis] + clip->size[axis]) * scale), sides[axis])
                     : sides[axis];
        if (fmaxf(quad->edges[axis], *low) >= fminf(quad->edges[axis + 2], *high)) return;
    }
    memcpy(quad->color, command->color, sizeof quad->color);
    ARRAY_PUSH(pass->quads, *quad);
    if (pass->quads.count == MOST_QUADS) flush(pass, drawing->device);
}

static Quad rounded_quad(const LayoutCommand *box, const float radii[4], float scale) {
    float left = snap(box->x * scale), top = snap(box->y * scale);
    // A hairline never rounds away to nothing.
    Quad quad = {{left, top, fmaxf(snap((box->x + box->width) * scale), left + 1),
                  fmaxf(snap((box->y + box->height) * scale), top + 1)}};
    float half = fminf(quad.edges[2] - left, quad.edges[3] - top) / 2;
    for (int i = 0; i < 4; i++) quad.radii[i] = fminf(radii[i] * scale, half);
    return quad;
}

static void add_box(UiPass *pass, const Drawing *drawing, const LayoutCommand *box) {
    float scale = drawing->viewport.scale;
    Quad quad = rounded_quad(box, box->box.radii, scale);
    if (box->box.border_width > 0)
        quad.border_width = fmaxf(snap(box->box.border_width * scale), 1);
    memcpy(quad.border_color, box->box.border_color, sizeof quad.border_color);
    add_quad(pass, drawing, box, &quad);
}

static void add_image(UiPass *pass, const Drawing *drawing, const LayoutCommand *image) {
    ImageUse use = image->image.pixelated ? IMAGE_SPRITE_PIXELATED : IMAGE_SPRITE;
    GpuTexture picture = gpu_images_find(drawing->images, image->image.id, use)->uses[use];
    if (pass->picture.handle && pass->picture.handle != picture.handle)
        flush(pass, drawing->device);
    pass->picture = picture;
    Quad quad = rounded_quad(image, image->image.radii, drawing->viewport.scale);
    quad.border_width = PICTURE_QUAD;
    memcpy(quad.source, image->image.source, sizeof quad.source);
    add_quad(pass, drawing, image, &quad);
}

static const Glyph *find_glyph(UiPass *pass, Device *device, const Font *font,
                               GlyphRequest request) {
    const Glyph *glyph = glyph_atlas_find(&pass->glyphs.atlas, font, request);
    if (glyph) return glyph;
    flush(pass, device);
    glyph_atlas_clear(&pass->glyphs.atlas);
    return glyph_atlas_find(&pass->glyphs.atlas, font, request);
}

static void add_glyph(UiPass *pass, const Drawing *drawing, const LayoutCommand *line,
                      uint32_t character, float pen) {
    float size = line->line.size * drawing->viewport.scale;
    float shifts = size <= SHIFTED_SIZE_LIMIT ? SHIFTS : 1;
    pen = snap(pen * shifts) / shifts;
    float x = floorf(pen), y = snap(line->line.baseline * drawing->viewport.scale);
    GlyphRequest request = {character, snap(size * SIZES_TO_A_PIXEL) / SIZES_TO_A_PIXEL, pen - x};
    float zoom = fmaxf(request.size / GLYPH_SIZE_LIMIT, 1);
    request.size = fminf(request.size, GLYPH_SIZE_LIMIT);

    const Glyph *glyph = find_glyph(pass, drawing->device, line->line.font, request);
    x += zoom * glyph->left;
    y += zoom * glyph->top;
    Quad quad = {
        .edges = {x, y, x + zoom * glyph->width, y + zoom * glyph->height},
        .source = {glyph->x, glyph->y, glyph->x + glyph->width, glyph->y + glyph->height},
        .border_width = GLYPH_QUAD,
    };
    add_quad(pass, drawing, line, &quad);
}

static void add_line(UiPass *pass, const Drawing *drawing, const LayoutCommand *line) {
    Font *font = line->line.font;
    float scale = drawing->viewport.scale, size = line->line.size * scale;
    if (size < 1 || line->y * scale > (float)drawing->viewport.height + size ||
        (line->y + line->height) * scale < -size)
        return;
    float start = snap(line->x * scale);
    int64_t units = 0;
    uint32_t previous = 0;
    for (size_t at = 0; at < line->line.text.size;) {
        uint32_t character = lines_next_character(line->line.text, &at);
        units += font_step(font, previous, character);
        previous = character;
        float pen = start + (float)(units - font_advance(font, character)) * size / font->em;
        if (pen > (float)drawing->viewport.width + size) return;
        if (character > ' ' && pen > -4 * size) add_glyph(pass, drawing, line, character, pen);
    }
}

static bool draw(void *state, Drawing *drawing, Error *error) {
    UiPass *pass = state;
    Device *device = drawing->device;
    if (drawing->frame->ui.type == SCENE_NIL) return true;
    if (!device_need_program(device, &pass->program, &program, error)) return false;

    float size[4] = {(float)drawing->viewport.width, (float)drawing->viewport.height};
    device_fill_buffer(device, &pass->block, BUFFER_UNIFORMS, size, sizeof size);
    float scale = drawing->viewport.scale;
    pass->fonts.assets = drawing->images->assets;
    LayoutInput input = {drawing->frame->space, drawing->frame->ui, size[0] / scale,
                         size[1] / scale,       &pass->fonts,       drawing->frame->ui_state};
    LayoutCommands commands = layout_run(&input, drawing->arena).commands;
    device_begin(device, drawing->output);
    ARRAY_EACH (command, commands)
        (command->kind == LAYOUT_BOX    ? add_box
         : command->kind == LAYOUT_LINE ? add_line
                                        : add_image)(pass, drawing, command);
    flush(pass, device);
    return true;
}

static void release(void *state, Device *device) {
    UiPass *pass = state;
    fonts_free(&pass->fonts);
    gpu_glyphs_free(&pass->glyphs, device);
    device_free_program(device, &pass->program);
    device_free_buffer(device, &pass->block);
    device_free_buffer(device, &pass->buffer);
    ARRAY_FREE(pass->quads);
}

const RenderPass ui_pass = {sizeof(UiPass), draw, release};
