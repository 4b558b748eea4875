// Layout: a pure pass from a captured UI tree to a list of things to paint, back to front, and a
// list of the places that answer to the player. Lengths are logical pixels from the window's top
// left, and every number that comes out is finite.
#pragma once

#include "layout/fonts.h"
#include "layout/ui_state.h"
#include "scene/scene.h"

enum { LAYOUT_MOST_PIXELS = 1 << 22, LAYOUT_MOST_TEXT_SIZE = 4096 }; // larger values are clamped

typedef enum LayoutAxis { ACROSS, DOWN } LayoutAxis;

typedef struct LayoutRect {
    float at[2], size[2]; // by LayoutAxis
} LayoutRect;

typedef enum LayoutKind { LAYOUT_BOX, LAYOUT_LINE, LAYOUT_IMAGE } LayoutKind;

// A Box with something to show, one line of text, or a piece of a picture. Colours are linear, from
// 0 to 1. Radii go clockwise from the top left, and none is above half the shorter side.
typedef struct LayoutCommand {
    LayoutKind kind;
    float x, y, width, height;
    float color[4];
    const LayoutRect *clip; // nothing outside it is painted; NULL for the whole window
    union {
        struct {
            float radii[4];
            float border_width, border_color[4];
        } box;
        struct {
            Text text; // in the Scene
            Font *font;
            float size, baseline;
        } line;
        struct {
            float radii[4];
            float source[4]; // left, top, right and bottom, from 0 to 1
            AssetId id;
            bool pixelated;
        } image;
    };
} LayoutCommand;

typedef ARRAY(LayoutCommand) LayoutCommands;

// How a Box or a List scrolls.
typedef struct LayoutScroll {
    uint64_t key; // for ui_state_scroll; 0 if it does not scroll
    LayoutAxis axis;
    float offset, reach; // how far it has scrolled, and how far it can
    LayoutRect thumb;    // of its bar; empty if everything fits
} LayoutScroll;

// A control, a Box with a Tag, a Box that scrolls, or an anchored Box that hides what is under it.
typedef struct LayoutRegion {
    uint32_t type; // one of SCENE_ELEMENT_VARIANTS
    const void *element;
    Text name;    // its Tag
    uint64_t tag; // the hash of that if it can be operated, and otherwise 0
    bool autofocus;
    bool is_covered; // by a later Box as large as the window
    LayoutRect rect;
    LayoutRect seen;  // the part that is not clipped
    LayoutRect inner; // a Slider's track, a Field's line of text, or a List's first row
    LayoutScroll scroll;
    int32_t scroller; // the region that scrolls it, or -1
    Font *font;
    float text_size;
} LayoutRegion;

typedef struct Layout {
    Space space;
    LayoutCommands commands;
    ARRAY(LayoutRegion) regions; // back to front
} Layout;

typedef struct LayoutInput {
    Space space;
    UiElement root;      // may be nil
    float width, height; // of the window
    Fonts *fonts;
    const UiState *state; // optional
} LayoutInput;

// The result, and all working memory, come from `arena`.
Layout layout_run(const LayoutInput *input, Arena *arena);
// Whether a tree has anything to click or scroll. Far quicker than laying it out.
bool layout_is_operable(Space space, UiElement root);

static inline bool layout_rect_holds(const LayoutRect *rect, Vector2 point) {
    return point.x >= rect->at[ACROSS] && point.x < rect->at[ACROSS] + rect->size[ACROSS] &&
           point.y >= rect->at[DOWN] && point.y < rect->at[DOWN] + rect->size[DOWN];
}

static inline Vector2 layout_rect_middle(const LayoutRect *rect) {
    return (Vector2){rect->at[ACROSS] + rect->size[ACROSS] / 2,
                     rect->at[DOWN] + rect->size[DOWN] / 2};
}

// The part of `rect` that lies within `clip`, which may be NULL.
static inline LayoutRect layout_rect_clip(LayoutRect rect, const LayoutRect *clip) {
    for (int axis = ACROSS; clip && axis <= DOWN; axis++) {
        float end = MIN(rect.at[axis] + rect.size[axis], clip->at[axis] + clip->size[axis]);
        rect.at[axis] = MAX(rect.at[axis], clip->at[axis]);
        rect.size[axis] = MAX(end - rect.at[axis], 0);
    }
    return rect;
}
