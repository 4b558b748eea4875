// What a UI remembers from one step to the next and the game does not: the focus, the caret and how
// far things have scrolled. Layout reads it, and layout/operate.h changes it.
#pragma once

#include "scene/input.h"

enum { UI_MOST_SCROLLS = 64 }; // the one that moved longest ago goes back to its start

typedef struct UiScroll {
    uint64_t key;
    float offset;
} UiScroll;

// Controls are known by input_tag. The zero value is a UI that nobody has touched.
typedef struct UiState {
    uint64_t hovered, focused;
    InputTags held;
    int64_t hovered_item; // of a hovered List
    // Of the focused Field: the ends of the selection in bytes, and how far its text has slid left.
    uint32_t caret, anchor;
    float slide;
    bool hides_caret, is_spelling;
    UiScroll scrolls[UI_MOST_SCROLLS]; // newest first
} UiState;

bool ui_state_holds(const UiState *state, uint64_t tag);
// It may lie beyond the end, if the contents have shrunk since.
float ui_state_offset(const UiState *state, uint64_t key);
void ui_state_scroll(UiState *state, uint64_t key, float offset);
