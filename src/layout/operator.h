// A UiOperator works a UI for the player. Before each step it turns what the devices did into
// events on tags, and hides from the game whatever it used. Only its results are journalled, so a
// replay does not depend on the window's size or on the fonts.
#pragma once

#include "layout/layout.h"
#include "scene/capture.h"

typedef enum GripKind { GRIP_NONE, GRIP_CONTROL, GRIP_THUMB, GRIP_CONTENTS } GripKind;

// What the mouse or a finger took hold of when it came down.
typedef struct Grip {
    GripKind kind;
    uint64_t tag, scroll; // the control, and the key of what it would scroll
    Vector2 start, last;
    float start_offset, speed;
    bool has_moved;
} Grip;

// Start with `fonts.assets` set and the rest zero.
typedef struct UiOperator {
    Fonts fonts;
    Arena arena; // of the newest layout
    UiState state;
    Grip grips[1 + INPUT_TOUCH_COUNT]; // the mouse's is first
    // What is hidden from the game until it comes up.
    InputKeys taken_keys;
    uint32_t taken_buttons[INPUT_GAMEPAD_COUNT];
    uint64_t beneath; // the focus that a dialogue has covered
    int repeating;    // one more than an Intent, or 0
    double repeat_in, caret_age, click_age;
    uint64_t clicked, gliding; // the last tag to be clicked; the key of what was flung
    float glide_speed;
    bool is_typing; // a Field has the focus
    Buffer clipboard;
    bool has_copied, wants_paste; // the owner exchanges or types the clipboard, and clears these
} UiOperator;

// `input` is a copy of what the devices did, and becomes what the game is to see.
void operator_step(UiOperator *self, const Layout *layout, InputState *input, double dt);
// Lays out a Scene's UI in a window of this size. The result lasts until the next call.
Layout operator_lay_out(UiOperator *self, const CapturedScene *scene, Vector2 window);
// A step on a Scene's UI, which is laid out only if it has anything to operate.
void operator_work_scene(UiOperator *self, const CapturedScene *scene, Vector2 window, double dt,
                         InputState *input);
// Lets go of everything, and shows what a step that was journalled did to the UI.
void operator_follow_scene(UiOperator *self, const CapturedScene *scene, Vector2 window,
                           const InputUi *ui);
// Back to how it started, but for its memory.
void operator_reset(UiOperator *self);
// Scrolls whatever holds a region until `rect`, which is all or part of it, can be seen.
void operator_reveal(UiOperator *self, const Layout *layout, const LayoutRegion *region,
                     LayoutRect rect);
// The topmost region at a point, or NULL.
const LayoutRegion *operator_region_at(const Layout *layout, Vector2 point);
void operator_free(UiOperator *self);

static inline LayoutRect operator_list_row(const LayoutRegion *list, int64_t index) {
    LayoutRect row = list->inner;
    row.at[DOWN] += (float)index * row.size[DOWN];
    return row;
}
