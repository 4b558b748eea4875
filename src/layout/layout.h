// Layout: a pure pass from a captured UI tree to a list of things to paint, back to front. Lengths
// are logical pixels from the window's top left, and every number that comes out is finite.
#pragma once

#include "layout/font.h"
#include "scene/scene.h"

enum { LAYOUT_MOST_PIXELS = 1 << 20, LAYOUT_MOST_TEXT_SIZE = 4096 }; // larger values are clamped

typedef enum LayoutKind { LAYOUT_BOX, LAYOUT_LINE } LayoutKind;

// A Box with something to show, or one line of a Text. Colours are linear, from 0 to 1.
typedef struct LayoutCommand {
    LayoutKind kind;
    float x, y, width, height;
    float color[4];
    union {
        struct {
            float radii[4]; // clockwise from the top left; none above half the shorter side
            float border_width, border_color[4];
        } box;
        struct {
            Text text; // in the Scene
            float size, baseline;
        } line;
    };
} LayoutCommand;

typedef ARRAY(LayoutCommand) LayoutCommands;

typedef struct LayoutInput {
    Space space;
    UiElement root;      // may be nil
    float width, height; // of the window
    Font *font;
} LayoutInput;

// The commands, and all working memory, come from `arena`.
LayoutCommands layout_run(const LayoutInput *input, Arena *arena);
