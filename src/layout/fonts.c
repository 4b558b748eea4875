// Making each font once.
#include "layout/fonts.h"

Font *fonts_find(Fonts *fonts, FontRecipe recipe) {
    ARRAY_EACH (known, fonts->known)
        if (memcmp(&known->recipe, &recipe, sizeof recipe) == 0) return known->font;
    if (recipe.files[0] && (!fonts->assets || fonts->known.count >= FONTS_MOST))
        return fonts_find(fonts, (FontRecipe){0});
    Text files[FONT_MOST_FILES];
    uint32_t count = 0;
    for (; count < FONT_MOST_FILES && recipe.files[count]; count++)
        files[count] = assets_font(fonts->assets, recipe.files[count]);
    ARRAY_PUSH(fonts->known, {recipe, font_create(files, count)});
    return ARRAY_LAST(fonts->known).font;
}

void fonts_free(Fonts *fonts) {
    ARRAY_EACH (known, fonts->known) font_destroy(known->font);
    ARRAY_FREE(fonts->known);
}
