// The UI pass: lays out the Frame's UI and paints it over the output, in one draw. Edges and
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

// A box or a glyph, as shaders/ui.vert.glsl reads it. Lengths are physical pixels.
typedef struct Quad {
    float edges[4]; // left, top, right, bottom
    float shape[4]; // a box's radii, or a glyph's edges in the atlas
    float color[4], border_color[4];
    float border_width; // negative for a glyph
} Quad;

typedef struct UiPass {
    GpuGlyphs glyphs;
    GpuProgram program;
    GpuBuffer block, buffer;
    ARRAY(Quad) quads;
} UiPass;

static const ProgramOptions program = {"ui.vert.glsl", "ui.frag.glsl", .blocks = {"Ui"},
                                       .textures = {"atlas"}};
static const StreamFormat quad_format = {sizeof(Quad),
                                         0,
                                         {{4, offsetof(Quad, edges)},
                                          {4, offsetof(Quad, shape)},
                                          {4, offsetof(Quad, color)},
                                          {4, offsetof(Quad, border_color)},
                                          {1, offsetof(Quad, border_width)}}};

static void flush(UiPass *pass, Device *device) {
    if (pass->quads.count == 0) return;
    device_fill_buffer(device, &pass->buffer, BUFFER_VERTICES, pass->quads.items,
                       pass->quads.count * sizeof(Quad));
    device_draw(device, &(DrawCall){.program = pass->program,
                                    .state = {.blend = BLEND_OVER},
                                    .blocks = {pass->block},
                                    .textures = {gpu_glyphs_texture(&pass->glyphs, device)},
                                    .instances = {&quad_format, pass->buffer},
                                    .count = 6,
                                    .instance_count = pass->quads.count});
    pass->quads.count = 0;
}

static void add_quad(UiPass *pass, const Drawing *drawing, const Quad *quad) {
    const float *edges = quad->edges;
    if (fmaxf(edges[0], 0) >= fminf(edges[2], (float)drawing->viewport.width) ||
        fmaxf(edges[1], 0) >= fminf(edges[3], (float)drawing->viewport.height))
        return;
    if (pass->quads.count == MOST_QUADS) flush(pass, drawing->device);
    ARRAY_PUSH(pass->quads, *quad);
}

// Halves go up on both sides of zero, so that a thing keeps its size wherever it is.
static float snap(float pixels) { return floorf(pixels + 0.5f); }

static void add_box(UiPass *pass, const Drawing *drawing, const LayoutCommand *box) {
    float scale = drawing->viewport.scale, left = snap(box->x * scale), top = snap(box->y * scale);
    // A hairline never rounds away to nothing.
    Quad quad = {{left, top, fmaxf(snap((box->x + box->width) * scale), left + 1),
                  fmaxf(snap((box->y + box->height) * scale), top + 1)}};
    if (box->box.border_width > 0)
        quad.border_width = fmaxf(snap(box->box.border_width * scale), 1);
    float half = fminf(quad.edges[2] - left, quad.edges[3] - top) / 2;
    for (int i = 0; i < 4; i++) quad.shape[i] = fminf(box->box.radii[i] * scale, half);
    memcpy(quad.color, box->color, sizeof quad.color);
    memcpy(quad.border_color, box->box.border_color, sizeof quad.border_color);
    add_quad(pass, drawing, &quad);
}

static const Glyph *find_glyph(UiPass *pass, Device *device, GlyphRequest request) {
    const Glyph *glyph = glyph_atlas_find(&pass->glyphs.atlas, pass->glyphs.font, request);
    if (glyph) return glyph;
    flush(pass, device);
    glyph_atlas_clear(&pass->glyphs.atlas);
    return glyph_atlas_find(&pass->glyphs.atlas, pass->glyphs.font, request);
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

    const Glyph *glyph = find_glyph(pass, drawing->device, request);
    x += zoom * glyph->left;
    y += zoom * glyph->top;
    Quad quad = {
        .edges = {x, y, x + zoom * glyph->width, y + zoom * glyph->height},
        .shape = {glyph->x, glyph->y, glyph->x + glyph->width, glyph->y + glyph->height},
        .border_width = -1,
    };
    memcpy(quad.color, line->color, sizeof quad.color);
    add_quad(pass, drawing, &quad);
}

static void add_line(UiPass *pass, const Drawing *drawing, const LayoutCommand *line) {
    Font *font = pass->glyphs.font;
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
    LayoutInput input = {drawing->frame->space, drawing->frame->ui, size[0] / scale,
                         size[1] / scale, gpu_glyphs_font(&pass->glyphs)};
    LayoutCommands commands = layout_run(&input, drawing->arena);
    device_begin(device, drawing->output);
    ARRAY_EACH (command, commands)
        (command->kind == LAYOUT_BOX ? add_box : add_line)(pass, drawing, command);
    flush(pass, device);
    return true;
}

static void release(void *state, Device *device) {
    UiPass *pass = state;
    gpu_glyphs_free(&pass->glyphs, device);
    device_free_program(device, &pass->program);
    device_free_buffer(device, &pass->block);
    device_free_buffer(device, &pass->buffer);
    ARRAY_FREE(pass->quads);
}

const RenderPass ui_pass = {sizeof(UiPass), draw, release};
