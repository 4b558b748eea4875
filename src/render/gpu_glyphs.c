// Keeping a glyph atlas's texture up to date.
#include "render/gpu_glyphs.h"

Font *gpu_glyphs_font(GpuGlyphs *glyphs) {
    if (!glyphs->font) glyphs->font = font_create_built_in();
    return glyphs->font;
}

GpuTexture gpu_glyphs_texture(GpuGlyphs *glyphs, Device *device) {
    GlyphAtlas *atlas = &glyphs->atlas;
    TextureOptions options = {GLYPH_ATLAS_SIDE, GLYPH_ATLAS_SIDE, PIXELS_R8};
    if (!glyphs->texture.handle) glyphs->texture = device_make_texture(device, options);
    if (atlas->changed_bottom == 0) return glyphs->texture;
    options.height = atlas->changed_bottom - atlas->changed_top;
    options.pixels = atlas->pixels + atlas->changed_top * GLYPH_ATLAS_SIDE;
    device_write_rows(device, glyphs->texture, atlas->changed_top, options);
    atlas->changed_top = atlas->changed_bottom = 0;
    return glyphs->texture;
}

void gpu_glyphs_free(GpuGlyphs *glyphs, Device *device) {
    font_destroy(glyphs->font);
    glyph_atlas_free(&glyphs->atlas);
    device_free_texture(device, &glyphs->texture);
}
