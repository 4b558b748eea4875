// One step of a UiOperator, as its parts see it.
#pragma once

#include "layout/operator.h"

// What a key or a gamepad's button means to a UI. Those before INTENT_TAB repeat while held.
typedef enum Intent {
    INTENT_UP,
    INTENT_DOWN,
    INTENT_LEFT,
    INTENT_RIGHT,
    INTENT_PAGE_UP,
    INTENT_PAGE_DOWN,
    INTENT_BACKSPACE,
    INTENT_DELETE,
    INTENT_TAB,
    INTENT_HOME,
    INTENT_END,
    INTENT_ENTER,
    INTENT_SPACE,
    INTENT_SOUTH,
    INTENT_EAST,
    INTENT_COUNT,
} Intent;

typedef struct Turn {
    UiOperator *self;
    const Layout *layout;
    InputState *input;
    double dt;
    uint32_t fired; // a bit for each Intent that was pressed or has repeated
    bool has_autofocus;
} Turn;

static inline bool turn_holds_key(const Turn *turn, InputKey key) {
    return input_keys_has(&turn->input->held, key);
}
static inline bool turn_is_shifted(const Turn *turn) {
    return turn_holds_key(turn, INPUT_KEY_LeftShift) || turn_holds_key(turn, INPUT_KEY_RightShift);
}

// operator.c
// The region that can be operated under this tag, or NULL.
const LayoutRegion *turn_find(const Turn *turn, uint64_t tag);
// NULL takes the focus away.
void turn_focus(const Turn *turn, const LayoutRegion *region);
void turn_hold(const Turn *turn, uint64_t tag);
void turn_click(const Turn *turn, const LayoutRegion *region);
// Rounds the value to the Slider's step, or to `step` if it has none and that is not 0.
void turn_slide(const Turn *turn, const LayoutRegion *slider, double value, double step);
void turn_choose(const Turn *turn, const LayoutRegion *list, int64_t index);
// Sets how far a region has scrolled.
void turn_scroll(const Turn *turn, const LayoutRegion *region, double offset);
// The region itself, or else the nearest round it, that has somewhere to scroll to; or NULL.
const LayoutRegion *turn_scroller(const Turn *turn, const LayoutRegion *region);

// pointers.c
void pointers_operate(Turn *turn);

// keys.c
void keys_operate(Turn *turn);
// Hides an Intent's keys and buttons from the game if it has fired, and says whether it has.
bool keys_take(Turn *turn, Intent intent);

// editing.c
void editing_operate(Turn *turn, const LayoutRegion *field);
// Moves the caret to the nearest gap between characters.
void editing_point(const Turn *turn, const LayoutRegion *field, double x, bool extends);
