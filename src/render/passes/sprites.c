// The sprites pass: paints Sprites and Texts over the output in order of layer, blending in sRGB
// so that colours show as authored. Neighbours with one texture share a draw. Corners are worked
// out here, since drivers draw instances as small as a quad slowly.
#include "layout/lines.h"
#include "render/gpu_glyphs.h"
#include "render/order.h"
#include "render/passes/pass.h"

enum { MOST_QUADS = 1 << 14, SRGB_STEPS = 2048, LARGEST_GLYPH = 256 };
enum { PROGRAM_IMAGES, PROGRAM_FRAMES, PROGRAM_GLYPHS, PROGRAM_COUNT };

typedef struct Corner {
    Float3 clip; // x, y and w
    float uv[2];
    uint8_t color[4]; // sRGB, multiplied by alpha
} Corner;

typedef struct Quad {
    Corner corners[4];
} Quad;

// A Sprite's or Text's axes in clip space, and its colour.
typedef struct Sheet {
    Float3 origin, across, up;
    uint8_t color[4];
} Sheet;

typedef struct SpritesPass {
    GpuGlyphs glyphs;
    GpuProgram programs[PROGRAM_COUNT];
    GpuBuffer corners, indices;
    ARRAY(Quad) quads;
    GpuTexture texture;           // of `quads`; none if they are glyphs
    bool has_smooth_frame;        // among `quads`
    uint8_t srgb[SRGB_STEPS + 1]; // by the square root of the light
} SpritesPass;

static const ProgramOptions programs[PROGRAM_COUNT] = {
    {"sprite.vert.glsl", "sprite.frag.glsl", .textures = {"image"}},
    {"sprite.vert.glsl", "sprite.frag.glsl", "#define FRAMES\n", .textures = {"image"}},
    {"sprite.vert.glsl", "sprite.frag.glsl", "#define GLYPHS\n", .textures = {"image"}},
};
static const StreamFormat corner_format = {sizeof(Corner),
                                           0,
                                           {{3, offsetof(Corner, clip)},
                                            {2, offsetof(Corner, uv)},
                                            {4, offsetof(Corner, color), .as_bytes = true}}};

static void prepare(SpritesPass *pass, const Drawing *drawing) {
    uint32_t *indices = ARENA_ARRAY(drawing->arena, uint32_t, 6 * MOST_QUADS);
    for (uint32_t i = 0; i < 6 * MOST_QUADS; i++)
        indices[i] = i / 6 * 4 + (uint32_t[]){0, 1, 2, 2, 1, 3}[i % 6];
    device_fill_buffer(drawing->device, &pass->indices, BUFFER_INDICES, indices,
                       6 * MOST_QUADS * sizeof *indices);
    for (int i = 0; i <= SRGB_STEPS; i++)
        pass->srgb[i] =
            (uint8_t)(255 * picture_encode_srgb((float)(i * i) / (SRGB_STEPS * SRGB_STEPS)) + 0.5f);
    ARRAY_RESERVE(pass->quads, MOST_QUADS);
}

static void flush(SpritesPass *pass, Device *device) {
    if (pass->quads.count == 0) return;
    bool is_text = !pass->texture.handle;
    int program = is_text                  ? PROGRAM_GLYPHS
                  : pass->has_smooth_frame ? PROGRAM_FRAMES
                                           : PROGRAM_IMAGES;
    device_fill_buffer(device, &pass->corners, BUFFER_VERTICES, pass->quads.items,
                       pass->quads.count * sizeof(Quad));
    device_draw(device, &(DrawCall){.program = pass->programs[program],
                                    .state = {.blend = BLEND_OVER},
                                    .textures = {is_text ? gpu_glyphs_texture(&pass->glyphs, device)
                                                         : pass->texture},
                                    .vertices = {&corner_format, pass->corners},
                                    .indices = pass->indices,
                                    .count = 6 * pass->quads.count,
                                    .instance_count = 1});
    pass->quads.count = 0;
    pass->has_smooth_frame = false;
}

static inline Sheet place_sheet(const SpritesPass *pass, const View *view, const FramePlane *plane,
                                const float color[4]) {
    Sheet sheet = {view_project(view, float3_of(plane->origin)),
                   view_project_direction(view, float3_of(plane->across)),
                   view_project_direction(view, float3_of(plane->up))};
    for (int i = 0; i < 3; i++)
        sheet.color[i] =
            (uint8_t)(pass->srgb[(int)(sqrtf(MIN(color[i], 1)) * SRGB_STEPS + 0.5f)] * color[3] +
                      0.5f);
    sheet.color[3] = (uint8_t)(255 * color[3] + 0.5f);
    return sheet;
}

// Both `edges` and `uv` are left, top, right and bottom. Returns false if it is out of sight.
static inline bool add_quad(SpritesPass *pass, Device *device, GpuTexture texture,
                            const Sheet *sheet, const float edges[4], const float uv[4]) {
    Quad quad;
    unsigned outside = 15; // a bit for each side of the picture that every corner is beyond
    for (int i = 0; i < 4; i++) {
        int x = i % 2 * 2, y = 1 + i / 2 * 2;
        Float3 offset =
            float3_add(float3_scale(sheet->across, edges[x]), float3_scale(sheet->up, edges[y]));
        Float3 clip = float3_add(sheet->origin, offset);
        outside &= (unsigned)((clip.x < -clip.z) | (clip.x > clip.z) << 1 |
                              (clip.y < -clip.z) << 2 | (clip.y > clip.z) << 3);
        quad.corners[i] = (Corner){clip, {uv[x], uv[y]}};
        memcpy(quad.corners[i].color, sheet->color, sizeof sheet->color);
    }
    if (outside) return false;
    if (pass->quads.count == MOST_QUADS || texture.handle != pass->texture.handle)
        flush(pass, device);
    pass->texture = texture;
    pass->quads.items[pass->quads.count++] = quad;
    return true;
}

// Finds the part of its image that a Sprite shows, and its edges about its origin.
static inline void measure_sprite(const FrameSprite *sprite, const GpuImage *image, float edges[4],
                                  float uv[4]) {
    float whole[2] = {(float)image->width, (float)image->height}, part[2];
    for (int i = 0; i < 2; i++) {
        float start = sprite->frame[i], given = sprite->frame[2 + i];
        part[i] = given > 0 ? given : MAX(whole[i] - start, 1);
        // Rounding must not reach the next frame of a sheet. The shader keeps filtering from it.
        float inset = part[i] < whole[i] && sprite->pixelated ? 1.0f / 128 : 0;
        uv[i] = (start + inset) / whole[i];
        uv[2 + i] = (start + part[i] - inset) / whole[i];
    }
    float width = sprite->size[0], height = sprite->size[1];
    if (height == 0) height = width == 0 ? 1 : width * part[1] / part[0];
    if (width == 0) width = height * part[0] / part[1];
    edges[0] = -width / 2, edges[1] = height / 2, edges[2] = width / 2, edges[3] = -height / 2;
}

static inline ImageUse use_of(const FrameSprite *sprite) {
    return sprite->pixelated ? IMAGE_SPRITE_PIXELATED : IMAGE_SPRITE;
}

static void add_sprite(SpritesPass *pass, const Drawing *drawing, const FrameSprite *sprite) {
    const GpuImage *image = gpu_images_find(drawing->images, sprite->image, use_of(sprite));
    float edges[4], uv[4];
    measure_sprite(sprite, image, edges, uv);
    Sheet sheet = place_sheet(pass, &drawing->flat_view, &sprite->plane, sprite->tint);
    if (add_quad(pass, drawing->device, image->uses[use_of(sprite)], &sheet, edges, uv))
        pass->has_smooth_frame |= !sprite->pixelated && (uv[2] - uv[0]) * (uv[3] - uv[1]) != 1;
}

// Whether a Sprite is more solid than clear at a point, given along its axes.
static bool is_solid_at(const Drawing *drawing, const FrameSprite *sprite, const float at[2]) {
    const Bitmap *bitmap = assets_image(drawing->images->assets, sprite->image);
    float edges[4], uv[4], place[2];
    measure_sprite(sprite, gpu_images_find(drawing->images, sprite->image, use_of(sprite)), edges,
                   uv);
    for (int i = 0; i < 2; i++) {
        float share = (at[i] - edges[i]) / (edges[2 + i] - edges[i]);
        if (!(share >= 0 && share < 1)) return false;
        place[i] = fminf(uv[i] + share * (uv[2 + i] - uv[i]), 0.9999f);
    }
    if (!bitmap) return true;
    size_t x = (size_t)(place[0] * (float)bitmap->width),
           y = (size_t)(place[1] * (float)bitmap->height);
    return bitmap->pixels[4 * (y * (size_t)bitmap->width + x) + 3] >= 128;
}

InputPick sprites_pick(const Drawing *drawing, float x, float y) {
    const View *view = &drawing->flat_view;
    Float3 start = view_unproject(view, x, y, 0),
           way = float3_subtract(view_unproject(view, x, y, 1), start);
    InputPick pick = {0};
    int32_t layer = INT32_MIN;
    ARRAY_EACH (sprite, drawing->frame->sprites) {
        if (!sprite->id || sprite->plane.layer < layer || sprite->tint[3] == 0) continue;
        Float3 across = float3_of(sprite->plane.across), up = float3_of(sprite->plane.up),
               normal = float3_cross(across, up);
        Float3 to_origin =
            float3_subtract(float3_subtract(float3_of(sprite->plane.origin), view->eye), start);
        float distance = float3_dot(to_origin, normal) / float3_dot(way, normal);
        Float3 offset = float3_subtract(float3_scale(way, distance), to_origin);
        float at[2] = {float3_dot(offset, across) / float3_dot(across, across),
                       float3_dot(offset, up) / float3_dot(up, up)};
        if ((distance <= 0 && !view->is_orthographic) || !is_solid_at(drawing, sprite, at))
            continue;
        Float3 point = float3_add(float3_of(sprite->plane.origin), offset);
        normal = float3_normalize(float3_scale(normal, -float3_dot(way, normal)));
        pick = (InputPick){
            true, sprite->id, {point.x, point.y, point.z}, {normal.x, normal.y, normal.z}};
        layer = sprite->plane.layer;
    }
    return pick;
}

// Glyphs are rasterised in a few sizes, so that zooming does not fill the atlas.
static float glyph_size(const Drawing *drawing, const Sheet *sheet, float em) {
    float width = (float)drawing->viewport.width, height = (float)drawing->viewport.height;
    float longest = fmaxf(hypotf(sheet->across.x * width, sheet->across.y * height),
                          hypotf(sheet->up.x * width, sheet->up.y * height));
    float shown = em * longest / (2 * fmaxf(sheet->origin.z, 1e-3f));
    return fminf(exp2f(ceilf(2 * log2f(fmaxf(1.2f * shown, 8))) / 2), LARGEST_GLYPH);
}

// The pen is measured in ems.
static void add_glyph(SpritesPass *pass, Device *device, const Sheet *sheet, GlyphRequest request,
                      float pen_x, float pen_y) {
    GpuGlyphs *glyphs = &pass->glyphs;
    const Glyph *glyph = glyph_atlas_find(&glyphs->atlas, glyphs->font, request);
    if (!glyph) {
        flush(pass, device);
        glyph_atlas_clear(&glyphs->atlas);
        glyph = glyph_atlas_find(&glyphs->atlas, glyphs->font, request);
    }
    if (glyph->width == 0) return;
    float box[4] = {-0.5f, -0.5f, glyph->width + 0.5f, glyph->height + 0.5f}, edges[4], uv[4];
    for (int x = 0, y = 1; x < 4; x += 2, y += 2) {
        edges[x] = pen_x + (glyph->left + box[x]) / request.size;
        edges[y] = pen_y - (glyph->top + box[y]) / request.size;
        uv[x] = (glyph->x + box[x]) / GLYPH_ATLAS_SIDE;
        uv[y] = (glyph->y + box[y]) / GLYPH_ATLAS_SIDE;
    }
    add_quad(pass, device, (GpuTexture){0}, sheet, edges, uv);
}

static void add_text(SpritesPass *pass, const Drawing *drawing, const FrameText *text) {
    static const float shares[] = {[SCENE_ALIGN_CENTER] = 0.5f, [SCENE_ALIGN_RIGHT] = 1};
    Font *font = gpu_glyphs_font(&pass->glyphs);
    Sheet sheet = place_sheet(pass, &drawing->flat_view, &text->plane, text->color);
    float size = glyph_size(drawing, &sheet, text->size);
    sheet.across = float3_scale(sheet.across, text->size);
    sheet.up = float3_scale(sheet.up, text->size);
    Lines lines = {0};
    lines_break(font, text->value, INT64_MAX, drawing->arena, &lines);
    float baseline = (((float)lines.count - 1) * font->line_height - font->cap_height) / 2;
    ARRAY_EACH (line, lines) {
        int64_t units = -(int64_t)((float)line->width * shares[text->align]);
        uint32_t previous = 0;
        for (size_t at = 0; at < line->text.size;) {
            uint32_t character = lines_next_character(line->text, &at);
            units += font_step(font, previous, character);
            previous = character;
            float pen = (float)(units - font_advance(font, character)) / font->em;
            if (character > ' ')
                add_glyph(pass, drawing->device, &sheet, (GlyphRequest){character, size}, pen,
                          baseline);
        }
        baseline -= font->line_height;
    }
}

static bool draw(void *state, Drawing *drawing, Error *error) {
    SpritesPass *pass = state;
    const Frame *frame = drawing->frame;
    uint32_t sprites = frame->sprites.count, count = sprites + frame->texts.count;
    if (count == 0) return true;
    for (int i = 0; i < (count > sprites ? PROGRAM_COUNT : PROGRAM_GLYPHS); i++)
        if (!device_need_program(drawing->device, &pass->programs[i], &programs[i], error))
            return false;
    if (!pass->indices.handle) prepare(pass, drawing);

    Ranked *order = ARENA_ARRAY(drawing->arena, Ranked, count);
    for (uint32_t i = 0; i < count; i++) {
        const FramePlane *plane =
            i < sprites ? &frame->sprites.items[i].plane : &frame->texts.items[i - sprites].plane;
        order[i] = (Ranked){(uint32_t)plane->layer ^ 1u << 31, i};
    }
    order_by_key(order, count, drawing->arena);
    drawing_open_output(drawing);
    for (const Ranked *next = order; next < order + count; next++) {
        if (next->index < sprites)
            add_sprite(pass, drawing, &frame->sprites.items[next->index]);
        else
            add_text(pass, drawing, &frame->texts.items[next->index - sprites]);
    }
    flush(pass, drawing->device);
    return true;
}

static void release(void *state, Device *device) {
    SpritesPass *pass = state;
    gpu_glyphs_free(&pass->glyphs, device);
    for (size_t i = 0; i < COUNT_OF(pass->programs); i++)
        device_free_program(device, &pass->programs[i]);
    device_free_buffer(device, &pass->corners);
    device_free_buffer(device, &pass->indices);
    ARRAY_FREE(pass->quads);
}

const RenderPass sprites_pass = {sizeof(SpritesPass), draw, release};
