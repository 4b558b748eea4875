// The fonts that a UI has asked for: one for each list of files, made at first need.
#pragma once

#include "assets/assets.h"
#include "layout/font.h"

enum { FONTS_MOST = 256 }; // text that needs one more gets the built-in font

typedef struct FontRecipe {
    AssetId files[FONT_MOST_FILES]; // in the order they are tried, and then zeros
} FontRecipe;

// Start with `assets` set, or NULL for the built-in font alone, and the rest zero.
typedef struct Fonts {
    const Assets *assets;
    ARRAY(struct KnownFont {
        FontRecipe recipe;
        Font *font;
    })
    known;
} Fonts;

// The result lasts until fonts_free.
Font *fonts_find(Fonts *fonts, FontRecipe recipe);
void fonts_free(Fonts *fonts);
