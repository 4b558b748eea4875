// Pictures, clips, regions and scroll bars.
#include "layout/sheet.h"

enum { VIEW_PICTURE_SIDE = 512, BAR_WIDTH = 5, BAR_MARGIN = 3, SHORTEST_THUMB = 24 };

Font *sheet_font(const Sheet *sheet, const UiStyle *style, AssetId own) {
    const SceneFont *fallbacks = space_at(sheet->layout.space, style->fallbacks.data);
    FontRecipe recipe = {{own ? own : style->font.id}};
    uint32_t count = recipe.files[0] != 0;
    for (uint32_t i = 0; i < style->fallbacks.count && count < FONT_MOST_FILES; i++)
        if (fallbacks[i].id) recipe.files[count++] = fallbacks[i].id;
    return fonts_find(sheet->fonts, recipe);
}

// Where an Image's picture is cut along one axis, in its own pixels.
typedef struct Cuts {
    float whole, start, end, rim_before, rim_after;
} Cuts;

static Cuts cuts_of(const Sheet *sheet, const UiImage *image, LayoutAxis axis) {
    const Assets *assets = sheet->fonts->assets;
    const Bitmap *bitmap = assets ? assets_image(assets, image->image.id) : NULL;
    const UiEdges *rim = &image->rim;
    double length = axis ? image->frame.height : image->frame.width;
    Cuts cuts = {!bitmap ? VIEW_PICTURE_SIDE : (float)(axis ? bitmap->height : bitmap->width)};
    cuts.start = clamp(axis ? image->frame.y : image->frame.x, 0, cuts.whole);
    cuts.end = length > 0 ? clamp(cuts.start + length, cuts.start, cuts.whole) : cuts.whole;
    float size = cuts.end - cuts.start;
    cuts.rim_before = clamp(axis ? rim->top : rim->left, 0, size);
    cuts.rim_after = clamp(axis ? rim->bottom : rim->right, 0, size - cuts.rim_before);
    return cuts;
}

void sheet_image_size(const Sheet *sheet, const UiImage *image, float size[2]) {
    for (LayoutAxis axis = ACROSS; axis <= DOWN; axis++) {
        Cuts cuts = cuts_of(sheet, image, axis);
        size[axis] = cuts.end - cuts.start;
    }
}

// In up to nine pieces. Rims that do not fit shrink together.
void sheet_image(Sheet *sheet, LayoutRect rect, const UiImage *image, const UiCorners *corners) {
    if (!image->image.id || !(image->tint.a > 0)) return;
    float from[2][4], to[2][4], all_rims = 0;
    for (LayoutAxis axis = ACROSS; axis <= DOWN; axis++) {
        Cuts cuts = cuts_of(sheet, image, axis);
        float rims = cuts.rim_before + cuts.rim_after, size = rect.size[axis];
        float shrink = rims > size ? size / rims : 1;
        const float source[] = {cuts.start, cuts.start + cuts.rim_before, cuts.end - cuts.rim_after,
                                cuts.end};
        const float target[] = {0, cuts.rim_before * shrink, size - cuts.rim_after * shrink, size};
        for (int i = 0; i < 4; i++) {
            from[axis][i] = source[i] / cuts.whole;
            to[axis][i] = rect.at[axis] + target[i];
        }
        all_rims += rims;
    }
    for (int piece = 0; piece < 9; piece++) {
        int x = piece % 3, y = piece / 3;
        LayoutRect part = {{to[ACROSS][x], to[DOWN][y]},
                           {to[ACROSS][x + 1] - to[ACROSS][x], to[DOWN][y + 1] - to[DOWN][y]}};
        if (!(part.size[ACROSS] > 0 && part.size[DOWN] > 0)) continue;
        LayoutCommand *command = sheet_add(sheet, LAYOUT_IMAGE, part, &image->tint);
        const float source[] = {from[ACROSS][x], from[DOWN][y], from[ACROSS][x + 1],
                                from[DOWN][y + 1]};
        memcpy(command->image.source, source, sizeof source);
        convert_radii(all_rims > 0 ? &(UiCorners){0} : corners, part, command->image.radii);
        command->image.id = image->image.id;
        command->image.pixelated = image->pixelated;
    }
}

const LayoutRect *sheet_narrow(Sheet *sheet, LayoutRect rect) {
    const LayoutRect *before = sheet->clip;
    rect = layout_rect_clip(rect, before);
    sheet->clip = arena_copy(sheet->arena, &rect, sizeof rect);
    return before;
}

LayoutRegion *sheet_region(Sheet *sheet, UiElement element, LayoutRect rect, bool is_operable) {
    const void *value = space_at(sheet->layout.space, element.data);
    String tag = element.type == SCENE_UI_BOX ? ((const UiBox *)value)->tag
                                              : ((const UiControl *)value)->tag;
    LayoutRegion region = {element.type,
                           value,
                           space_text(sheet->layout.space, tag),
                           .rect = rect,
                           .seen = layout_rect_clip(rect, sheet->clip),
                           .scroller = sheet->scroller};
    if (is_operable) region.tag = input_tag(region.name);
    if (region.tag) {
        region.autofocus = sheet->autofocus;
        sheet->autofocus = false;
    }
    ARRAY_PUSH_IN(sheet->arena, sheet->layout.regions, region);
    return &ARRAY_LAST(sheet->layout.regions);
}

void sheet_scroll(Sheet *sheet, LayoutRegion *region, LayoutAxis axis, float contents) {
    LayoutScroll *scroll = &region->scroll;
    const LayoutRect *rect = &region->rect;
    scroll->key = region->name.size ? input_tag(region->name) : ++sheet->untagged_scrollers;
    scroll->axis = axis;
    scroll->reach = length_of(contents - rect->size[axis]);
    scroll->offset = clamp(ui_state_offset(sheet->state, scroll->key), 0, scroll->reach);
    if (scroll->reach < 0.5f) return;
    float track = length_of(rect->size[axis] - 2 * BAR_MARGIN);
    float length = MIN(MAX(track * rect->size[axis] / contents, SHORTEST_THUMB), track);
    scroll->thumb.at[axis] =
        rect->at[axis] + BAR_MARGIN + (track - length) * scroll->offset / scroll->reach;
    scroll->thumb.size[axis] = length;
    scroll->thumb.at[!axis] = rect->at[!axis] + rect->size[!axis] - BAR_MARGIN - BAR_WIDTH;
    scroll->thumb.size[!axis] = BAR_WIDTH;
}

void sheet_scroll_bar(Sheet *sheet, const LayoutScroll *scroll, const UiStyle *style) {
    Color color = style->color;
    color.a *= 0.35;
    sheet_box(sheet, scroll->thumb, &color,
              &(UiCorners){BAR_WIDTH, BAR_WIDTH, BAR_WIDTH, BAR_WIDTH}, &(UiBorder){0});
}

void sheet_feedback(Sheet *sheet, const LayoutRegion *region, const UiStyle *style,
                    const UiCorners *corners) {
    const UiState *state = sheet->state;
    if (!region->tag) return;
    Color shade = style->color;
    bool is_button = region->type != SCENE_UI_FIELD && region->type != SCENE_UI_LIST;
    shade.a = !is_button                           ? 0
              : ui_state_holds(state, region->tag) ? 0.2
              : state->hovered == region->tag      ? 0.08
                                                   : 0;
    UiBorder ring = {state->focused == region->tag ? clamp(style->size / 10, 1, 4) : 0,
                     style->accent};
    sheet_box(sheet, region->rect, &shade, corners, &ring);
}
