// What the mouse and fingers do to a UI: hover, click, drag and scroll.
#include <math.h>

#include "layout/operate/turn.h"

// In logical pixels.
enum { SLOP = 8, WHEEL_NOTCH = 48, THUMB_REACH = 4, SLOWEST_GLIDE = 20 };

static const double double_click_seconds = 0.35, glide_seconds = 0.3, speed_seconds = 0.05;

typedef struct Pointer {
    Grip *grip;
    Vector2 at;
    bool is_finger, held, pressed;
} Pointer;

static double along(Vector2 point, LayoutAxis axis) { return axis == ACROSS ? point.x : point.y; }

static const LayoutRegion *find_scroll(const Turn *turn, uint64_t key) {
    ARRAY_EACH (region, turn->layout->regions)
        if (key && region->scroll.key == key) return region;
    return NULL;
}

static int64_t item_at(const LayoutRegion *list, Vector2 point) {
    return (int64_t)floor((point.y - list->inner.at[DOWN]) / list->inner.size[DOWN]);
}

static bool is_on_bar(const LayoutRegion *scroller, Vector2 point) {
    LayoutAxis cross = !scroller->scroll.axis;
    return along(point, cross) >= scroller->scroll.thumb.at[cross] - THUMB_REACH;
}

static double thumb_travel(const LayoutRegion *scroller) {
    LayoutAxis axis = scroller->scroll.axis;
    return fmax(scroller->rect.size[axis] - scroller->scroll.thumb.size[axis], 1);
}

// A press beside the thumb brings it there.
static void grip_thumb(Grip *grip, const LayoutRegion *scroller) {
    const LayoutScroll *scroll = &scroller->scroll;
    double away =
        along(grip->start, scroll->axis) - along(layout_rect_middle(&scroll->thumb), scroll->axis);
    grip->kind = GRIP_THUMB;
    if (fabs(away) > scroll->thumb.size[scroll->axis] / 2)
        grip->start_offset += (float)(away * scroll->reach / thumb_travel(scroller));
}

static void press(Turn *turn, const Pointer *pointer) {
    const LayoutRegion *hit = operator_region_at(turn->layout, pointer->at);
    const LayoutRegion *scroller = turn_scroller(turn, hit);
    Grip *grip = pointer->grip;
    *grip = (Grip){.start = pointer->at, .last = pointer->at};
    turn->self->gliding = 0;
    if (scroller) {
        grip->scroll = scroller->scroll.key;
        grip->start_offset = scroller->scroll.offset;
    }
    if (scroller && !pointer->is_finger && is_on_bar(scroller, pointer->at)) {
        grip_thumb(grip, scroller);
        return;
    }
    if (hit && (hit->tag || hit->type != SCENE_UI_BOX || scroller)) grip->kind = GRIP_CONTROL;
    grip->tag = hit ? hit->tag : 0;
    // Outside a menu, a click must not leave the game's keys with a button.
    if (grip->tag && (turn->has_autofocus || hit->type == SCENE_UI_FIELD))
        turn_focus(turn, hit);
    else if (!turn->has_autofocus)
        turn_focus(turn, NULL);
    if (grip->tag && hit->type == SCENE_UI_FIELD)
        editing_point(turn, hit, pointer->at.x, turn_is_shifted(turn));
}

// A finger that sets off along a scroller drags it, and lets go of the control under it.
static void notice_movement(const Turn *turn, const Pointer *pointer) {
    Grip *grip = pointer->grip;
    const LayoutRegion *scroller = find_scroll(turn, grip->scroll);
    Vector2 moved = {fabs(pointer->at.x - grip->start.x), fabs(pointer->at.y - grip->start.y)};
    if (grip->has_moved || fmax(moved.x, moved.y) < SLOP) return;
    grip->has_moved = true;
    if (grip->kind != GRIP_CONTROL || !pointer->is_finger || !scroller ||
        along(moved, scroller->scroll.axis) < SLOP)
        return;
    grip->kind = GRIP_CONTENTS;
}

static void drag_scroller(const Turn *turn, const Pointer *pointer) {
    Grip *grip = pointer->grip;
    const LayoutRegion *scroller = find_scroll(turn, grip->scroll);
    if (!scroller) return;
    LayoutAxis axis = scroller->scroll.axis;
    double moved = along(pointer->at, axis) - along(grip->start, axis);
    double gearing =
        grip->kind == GRIP_THUMB ? scroller->scroll.reach / thumb_travel(scroller) : -1;
    turn_scroll(turn, scroller, grip->start_offset + moved * gearing);
    double speed = (along(grip->last, axis) - along(pointer->at, axis)) / turn->dt;
    grip->speed += (float)((speed - grip->speed) * fmin(turn->dt / speed_seconds, 1));
    if (pointer->held || grip->kind != GRIP_CONTENTS) return;
    turn->self->gliding = grip->scroll;
    turn->self->glide_speed = grip->speed;
}

static void let_go(const Turn *turn, const Pointer *pointer, const LayoutRegion *control) {
    UiOperator *self = turn->self;
    bool is_double = self->clicked == control->tag && self->click_age < double_click_seconds;
    self->clicked = control->tag;
    self->click_age = 0;
    if (control->type == SCENE_UI_LIST) {
        int64_t index = item_at(control, pointer->at);
        if (is_double && index == ((const UiList *)control->element)->selected)
            turn_click(turn, control);
        else
            turn_choose(turn, control, index);
    } else if (control->type == SCENE_UI_FIELD) {
        if (is_double && !pointer->grip->has_moved)
            self->state.anchor = 0, self->state.caret = UINT32_MAX;
    } else if (control->type != SCENE_UI_SLIDER) {
        turn_click(turn, control);
    }
}

static void work_control(const Turn *turn, const Pointer *pointer) {
    const Grip *grip = pointer->grip;
    const LayoutRegion *control = turn_find(turn, grip->tag);
    if (!control) return;
    bool is_over = operator_region_at(turn->layout, pointer->at) == control;
    bool is_slider = control->type == SCENE_UI_SLIDER;
    if ((is_over || is_slider) && (pointer->held || pointer->pressed)) turn_hold(turn, grip->tag);
    // A finger that has not yet moved may be about to scroll.
    if (is_slider && (!pointer->is_finger || !grip->scroll || grip->has_moved || !pointer->held)) {
        const UiSlider *slider = control->element;
        double share =
            (pointer->at.x - control->inner.at[ACROSS]) / fmaxf(control->inner.size[ACROSS], 1);
        turn_slide(turn, control, slider->min + share * (slider->max - slider->min), 0);
    }
    if (control->type == SCENE_UI_FIELD && grip->has_moved &&
        turn->self->state.focused == grip->tag)
        editing_point(turn, control, pointer->at.x, true);
    if (is_over && !pointer->held) let_go(turn, pointer, control);
}

// Returns whether the UI has the pointer.
static bool operate(Turn *turn, const Pointer *pointer) {
    Grip *grip = pointer->grip;
    if (pointer->pressed) press(turn, pointer);
    if (grip->kind == GRIP_NONE) return false;
    notice_movement(turn, pointer);
    if (grip->kind == GRIP_CONTROL)
        work_control(turn, pointer);
    else
        drag_scroller(turn, pointer);
    grip->last = pointer->at;
    if (!pointer->held) grip->kind = GRIP_NONE;
    return true;
}

static void hover(const Turn *turn) {
    InputMouse *mouse = &turn->input->mouse;
    UiState *state = &turn->self->state;
    const LayoutRegion *hit =
        mouse->inside ? operator_region_at(turn->layout, mouse->position) : NULL;
    state->hovered = hit ? hit->tag : 0;
    state->hovered_item = hit && hit->type == SCENE_UI_LIST ? item_at(hit, mouse->position) : -1;
    const LayoutRegion *scroller = turn_scroller(turn, hit);
    if (!scroller || (mouse->wheel.x == 0 && mouse->wheel.y == 0)) return;
    double notches = (scroller->scroll.axis == ACROSS ? mouse->wheel.x : 0) - mouse->wheel.y;
    turn_scroll(turn, scroller, scroller->scroll.offset + notches * WHEEL_NOTCH);
    mouse->wheel = (Vector2){0};
}

static void glide(const Turn *turn) {
    UiOperator *self = turn->self;
    const LayoutRegion *scroller = find_scroll(turn, self->gliding);
    if (!scroller || !(fabsf(self->glide_speed) > SLOWEST_GLIDE)) {
        self->gliding = 0;
        return;
    }
    turn_scroll(turn, scroller, scroller->scroll.offset + self->glide_speed * turn->dt);
    self->glide_speed *= (float)exp(-turn->dt / glide_seconds);
}

void pointers_operate(Turn *turn) {
    UiOperator *self = turn->self;
    InputMouse *mouse = &turn->input->mouse;
    const uint32_t left = 1u << INPUT_MOUSE_Left;
    self->click_age += turn->dt;
    glide(turn);
    hover(turn);
    Pointer pointer = {self->grips, mouse->position, false, mouse->held & left,
                       mouse->inside && mouse->pressed & left};
    if (operate(turn, &pointer))
        mouse->held &= ~left, mouse->pressed &= ~left, mouse->released &= ~left;
    for (int i = 0; i < INPUT_TOUCH_COUNT; i++) {
        InputTouch *touch = &turn->input->touches[i];
        pointer =
            (Pointer){&self->grips[1 + i], touch->position, true, touch->held, touch->pressed};
        if (operate(turn, &pointer)) *touch = (InputTouch){0};
    }
}
