// The built-in font with an atlas of its glyphs, and the atlas's copy on the GPU.
#pragma once

#include "layout/glyph_atlas.h"
#include "render/device/device.h"

// The zero value is empty.
typedef struct GpuGlyphs {
    Font *font;
    GlyphAtlas atlas;
    GpuTexture texture;
} GpuGlyphs;

Font *gpu_glyphs_font(GpuGlyphs *glyphs);
// Holds every glyph that has been found in the atlas so far.
GpuTexture gpu_glyphs_texture(GpuGlyphs *glyphs, Device *device);
void gpu_glyphs_free(GpuGlyphs *glyphs, Device *device);
