// What the keyboard and gamepads do to a UI: move the focus, and work the control that has it.
#include <math.h>

#include "layout/operate/turn.h"

enum { SLIDER_PRESSES = 20, LINE_PIXELS = 40, STICK_PIXELS_A_SECOND = 900 };

static const double repeat_delay = 0.4, repeat_period = 0.05;

#define BUTTON(name) (1u << INPUT_BUTTON_##name)
static const struct {
    InputKey keys[2];
    uint32_t buttons;
} controls[INTENT_COUNT] = {
    [INTENT_UP] = {{INPUT_KEY_Up}, BUTTON(DpadUp) | BUTTON(LeftStickUp)},
    [INTENT_DOWN] = {{INPUT_KEY_Down}, BUTTON(DpadDown) | BUTTON(LeftStickDown)},
    [INTENT_LEFT] = {{INPUT_KEY_Left}, BUTTON(DpadLeft) | BUTTON(LeftStickLeft)},
    [INTENT_RIGHT] = {{INPUT_KEY_Right}, BUTTON(DpadRight) | BUTTON(LeftStickRight)},
    [INTENT_PAGE_UP] = {{INPUT_KEY_PageUp}},
    [INTENT_PAGE_DOWN] = {{INPUT_KEY_PageDown}},
    [INTENT_BACKSPACE] = {{INPUT_KEY_Backspace}, BUTTON(West)},
    [INTENT_DELETE] = {{INPUT_KEY_Delete}},
    [INTENT_TAB] = {{INPUT_KEY_Tab}},
    [INTENT_HOME] = {{INPUT_KEY_Home}},
    [INTENT_END] = {{INPUT_KEY_End}},
    [INTENT_ENTER] = {{INPUT_KEY_Enter, INPUT_KEY_KpEnter}},
    [INTENT_SPACE] = {{INPUT_KEY_Space}},
    [INTENT_SOUTH] = {{0}, BUTTON(South)},
    [INTENT_EAST] = {{0}, BUTTON(East)},
};

static bool is_in(Intent intent, const InputKeys *keys, uint32_t buttons) {
    return input_keys_has(keys, controls[intent].keys[0]) ||
           input_keys_has(keys, controls[intent].keys[1]) || buttons & controls[intent].buttons;
}

static void find_fired(Turn *turn) {
    UiOperator *self = turn->self;
    const InputState *input = turn->input;
    uint32_t pressed = 0, held = 0;
    for (int slot = 0; slot < INPUT_GAMEPAD_COUNT; slot++) {
        pressed |= input->gamepads[slot].pressed;
        held |= input->gamepads[slot].held & self->taken_buttons[slot];
    }
    // Only a press that the UI took goes on to repeat.
    Intent repeating = (Intent)(self->repeating - 1);
    if (self->repeating &&
        !(is_in(repeating, &input->held, held) && is_in(repeating, &self->taken_keys, held)))
        self->repeating = 0;
    if (self->repeating && (self->repeat_in -= turn->dt) <= 0) {
        self->repeat_in += repeat_period;
        turn->fired |= 1u << repeating;
    }
    for (Intent intent = 0; intent < INTENT_COUNT; intent++) {
        if (!is_in(intent, &input->pressed, pressed)) continue;
        turn->fired |= 1u << intent;
        self->repeating = intent < INTENT_TAB ? (int)intent + 1 : 0;
        self->repeat_in = repeat_delay;
    }
}

bool keys_take(Turn *turn, Intent intent) {
    UiOperator *self = turn->self;
    if (!(turn->fired >> intent & 1)) return false;
    turn->fired &= ~(1u << intent);
    for (int i = 0; i < 2; i++)
        if (input_keys_has(&turn->input->pressed, controls[intent].keys[i]))
            input_keys_put(&self->taken_keys, controls[intent].keys[i], true);
    for (int slot = 0; slot < INPUT_GAMEPAD_COUNT; slot++)
        self->taken_buttons[slot] |= turn->input->gamepads[slot].pressed & controls[intent].buttons;
    return true;
}

// 1 if the second fired, -1 if the first did, and otherwise 0.
static int take_pair(Turn *turn, Intent less, Intent more) {
    int sum = keys_take(turn, more);
    return sum - keys_take(turn, less);
}

static bool can_focus(const LayoutRegion *region) { return region->tag && !region->is_covered; }

static const LayoutRegion *next_in_order(const Turn *turn, const LayoutRegion *from, bool is_back) {
    const LayoutRegion *regions = turn->layout->regions.items;
    uint32_t count = turn->layout->regions.count;
    uint32_t at = from ? (uint32_t)(from - regions) : is_back ? 0 : count - 1;
    for (uint32_t tried = 0; tried < count; tried++) {
        at = (at + (is_back ? count - 1 : 1)) % count;
        if (can_focus(&regions[at])) return &regions[at];
    }
    return NULL;
}

// How far `to` lies beyond `from`, between their facing edges; negative if they overlap.
static float gap(const LayoutRect *from, const LayoutRect *to, LayoutAxis axis) {
    return to->at[axis] - (from->at[axis] + from->size[axis]);
}

static bool is_within(const Turn *turn, const LayoutRegion *region, int32_t scroller) {
    while (region->scroller > scroller) region = &turn->layout->regions.items[region->scroller];
    return region->scroller == scroller;
}

// Those in the same row or column are nearest. Up and down wrap round.
static const LayoutRegion *nearest(const Turn *turn, const LayoutRegion *from, LayoutAxis axis,
                                   int sign) {
    const LayoutRegion *best = NULL;
    double least = INFINITY;
    ARRAY_EACH (to, turn->layout->regions) {
        const LayoutRect *a = sign > 0 ? &from->rect : &to->rect,
                         *b = sign > 0 ? &to->rect : &from->rect;
        float ahead = gap(a, b, axis), aside = fmaxf(gap(a, b, !axis), gap(b, a, !axis));
        bool wraps = ahead < -1;
        if (to == from || !can_focus(to) || (wraps && (axis == ACROSS || gap(b, a, axis) < -1)) ||
            (axis == ACROSS && aside > ahead))
            continue;
        // Within a scroller, all of it comes before anything outside. One is entered where it
        // shows.
        bool leaves = !is_within(turn, to, from->scroller);
        if (!is_within(turn, from, to->scroller) &&
            !layout_rect_holds(&turn->layout->regions.items[to->scroller].rect,
                               layout_rect_middle(&to->rect)))
            continue;
        double distance = ahead + 2 * fmaxf(aside, 0) + 0.01 * fabsf(a->at[!axis] - b->at[!axis]) +
                          (wraps    ? 1e8
                           : leaves ? 1e7
                                    : 0);
        if (distance < least) best = to, least = distance;
    }
    return best;
}

static void work_slider(Turn *turn, const LayoutRegion *region) {
    const UiSlider *slider = region->element;
    double range = slider->max - slider->min;
    double step = slider->step > 0 ? slider->step : fabs(range) / SLIDER_PRESSES;
    int move = take_pair(turn, INTENT_LEFT, INTENT_RIGHT),
        end = take_pair(turn, INTENT_HOME, INTENT_END);
    if (move) turn_slide(turn, region, slider->value + move * copysign(step, range), step);
    if (end) turn_slide(turn, region, end < 0 ? slider->min : slider->max, 0);
}

// Up and down leave the List at its ends.
static void work_list(Turn *turn, const LayoutRegion *region) {
    const UiList *list = region->element;
    int64_t last = (int64_t)list->items.count - 1, from = MIN(MAX(list->selected, -1), last),
            to = from;
    int64_t page = MAX((int64_t)(region->rect.size[DOWN] / region->inner.size[DOWN]) - 1, 1);
    if (from > 0) to -= keys_take(turn, INTENT_UP);
    if (from < last) to += keys_take(turn, INTENT_DOWN);
    to += page * take_pair(turn, INTENT_PAGE_UP, INTENT_PAGE_DOWN);
    to += (last + 2) * take_pair(turn, INTENT_HOME, INTENT_END);
    if (to != from) turn_choose(turn, region, MIN(MAX(to, 0), last));
}

static void activate(Turn *turn, const LayoutRegion *focus) {
    uint32_t buttons = 0;
    for (int slot = 0; slot < INPUT_GAMEPAD_COUNT; slot++)
        buttons |= turn->self->taken_buttons[slot];
    for (Intent intent = INTENT_ENTER; intent <= INTENT_SOUTH; intent++) {
        bool has_fired = keys_take(turn, intent);
        if (has_fired && focus->type != SCENE_UI_SLIDER) turn_click(turn, focus);
        bool was_taken = is_in(intent, &turn->self->taken_keys, buttons);
        if (has_fired || (was_taken && turn->self->clicked == focus->tag))
            turn_hold(turn, focus->tag);
        if (has_fired) turn->self->clicked = focus->tag, turn->self->click_age = INFINITY;
    }
}

// Scrolls what holds the focus. In a menu where nothing does, such as a page of text with a button
// under it, the last scroller serves.
static void scroll(Turn *turn, const LayoutRegion *focus, int lines) {
    const LayoutRegion *scroller = turn_scroller(turn, focus);
    for (uint32_t i = turn->layout->regions.count; !scroller && i-- > 0;) {
        const LayoutRegion *region = &turn->layout->regions.items[i];
        if (region->scroll.reach > 0 && !region->is_covered) scroller = region;
    }
    if (!scroller) return;
    LayoutAxis axis = scroller->scroll.axis;
    double move =
        take_pair(turn, INTENT_PAGE_UP, INTENT_PAGE_DOWN) * 0.9 * scroller->rect.size[axis];
    for (int slot = 0; slot < INPUT_GAMEPAD_COUNT; slot++) {
        Vector2 stick = turn->input->gamepads[slot].right_stick;
        move += (axis == ACROSS ? stick.x : -stick.y) * STICK_PIXELS_A_SECOND * turn->dt;
    }
    move += lines * LINE_PIXELS;
    if (move != 0) turn_scroll(turn, scroller, scroller->scroll.offset + move);
}

void keys_operate(Turn *turn) {
    const LayoutRegion *focus = turn_find(turn, turn->self->state.focused);
    find_fired(turn);
    if (focus && focus->type == SCENE_UI_FIELD) editing_operate(turn, focus);
    if (focus && focus->type == SCENE_UI_SLIDER) work_slider(turn, focus);
    if (focus && focus->type == SCENE_UI_LIST) work_list(turn, focus);
    const LayoutRegion *next =
        turn->fired >> INTENT_TAB & 1 ? next_in_order(turn, focus, turn_is_shifted(turn)) : NULL;
    if (next) keys_take(turn, INTENT_TAB);
    if (focus) {
        if (focus->type != SCENE_UI_FIELD) activate(turn, focus);
        int across = take_pair(turn, INTENT_LEFT, INTENT_RIGHT),
            down = take_pair(turn, INTENT_UP, INTENT_DOWN);
        if (!next && (across || down))
            next = nearest(turn, focus, down ? DOWN : ACROSS, down ? down : across);
        scroll(turn, focus, next ? 0 : down);
    }
    if (next) turn_focus(turn, next);
    if (!turn->has_autofocus && input_keys_has(&turn->input->pressed, INPUT_KEY_Escape))
        turn_focus(turn, NULL);
}
