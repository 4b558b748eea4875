// The focus, and the events that pointers and keys share.
#include <math.h>

#include "layout/operate/turn.h"

enum { REVEALED_MARGIN = 6 };

const LayoutRegion *operator_region_at(const Layout *layout, Vector2 point) {
    for (uint32_t i = layout->regions.count; i-- > 0;)
        if (layout_rect_holds(&layout->regions.items[i].seen, point))
            return &layout->regions.items[i];
    return NULL;
}

static const LayoutRegion *find_region(const Layout *layout, uint64_t tag, bool is_covered) {
    ARRAY_EACH (region, layout->regions)
        if (tag && region->tag == tag && region->is_covered == is_covered) return region;
    return NULL;
}

const LayoutRegion *turn_find(const Turn *turn, uint64_t tag) {
    return find_region(turn->layout, tag, false);
}

static const LayoutRegion *scroller_round(const Layout *layout, const LayoutRegion *region) {
    return region->scroller < 0 ? NULL : &layout->regions.items[region->scroller];
}

const LayoutRegion *turn_scroller(const Turn *turn, const LayoutRegion *region) {
    while (region && !(region->scroll.reach > 0)) region = scroller_round(turn->layout, region);
    return region;
}

void turn_scroll(const Turn *turn, const LayoutRegion *region, double offset) {
    ui_state_scroll(&turn->self->state, region->scroll.key,
                    (float)fmin(fmax(offset, 0), region->scroll.reach));
}

void operator_reveal(UiOperator *self, const Layout *layout, const LayoutRegion *region,
                     LayoutRect rect) {
    for (; region; region = scroller_round(layout, region)) {
        LayoutAxis axis = region->scroll.axis;
        float before = rect.at[axis] - region->rect.at[axis];
        float after = region->rect.size[axis] - before - rect.size[axis];
        if (!(region->scroll.reach > 0) || (before >= 0 && after >= 0)) continue;
        float move = before < 0 ? before - REVEALED_MARGIN : fminf(REVEALED_MARGIN - after, before);
        move = fminf(fmaxf(move, -region->scroll.offset),
                     region->scroll.reach - region->scroll.offset);
        ui_state_scroll(&self->state, region->scroll.key, region->scroll.offset + move);
        rect.at[axis] -= move;
    }
}

// A Field starts with the caret at its end.
void turn_focus(const Turn *turn, const LayoutRegion *region) {
    UiState *state = &turn->self->state;
    if (state->focused == (region ? region->tag : 0)) return;
    state->focused = region ? region->tag : 0;
    state->caret = state->anchor = UINT32_MAX;
    state->slide = 0;
    state->is_spelling = false;
    turn->self->caret_age = 0;
    if (region) operator_reveal(turn->self, turn->layout, region, region->rect);
}

void turn_hold(const Turn *turn, uint64_t tag) {
    uint64_t *held = turn->self->state.held;
    int i = 0;
    while (i < INPUT_UI_MOST && held[i] && held[i] != tag) i++;
    if (i < INPUT_UI_MOST) held[i] = tag;
}

void turn_click(const Turn *turn, const LayoutRegion *region) {
    bool turns_on = region->type == SCENE_UI_TOGGLE && !((const UiToggle *)region->element)->on;
    input_add_event(&turn->input->ui, (InputUiEvent){region->tag, INPUT_CLICKED, turns_on});
}

void turn_slide(const Turn *turn, const LayoutRegion *region, double value, double step) {
    const UiSlider *slider = region->element;
    if (slider->step > 0) step = slider->step;
    if (step > 0) {
        // Dividing by 10 gives 0.3 where multiplying by 0.1 would not.
        double steps = round((value - slider->min) / step), parts = round(1 / step);
        value = slider->min + (fabs(parts * step - 1) < 1e-9 ? steps / parts : steps * step);
    }
    value = fmin(fmax(value, fmin(slider->min, slider->max)), fmax(slider->min, slider->max));
    if (isfinite(value) && value != slider->value)
        input_add_event(&turn->input->ui, (InputUiEvent){region->tag, INPUT_SLID, value});
}

void turn_choose(const Turn *turn, const LayoutRegion *list, int64_t index) {
    if (index < 0 || index >= ((const UiList *)list->element)->items.count) return;
    input_add_event(&turn->input->ui, (InputUiEvent){list->tag, INPUT_CHOSE, (double)index});
    operator_reveal(turn->self, turn->layout, list, operator_list_row(list, index));
}

// The focus leaves a control that has gone, and waits out a dialogue that covers it.
static void settle_focus(Turn *turn) {
    UiOperator *self = turn->self;
    const LayoutRegion *first = NULL, *uncovered = turn_find(turn, self->beneath);
    ARRAY_EACH (region, turn->layout->regions)
        if (region->autofocus && !region->is_covered) first = region;
    turn->has_autofocus = first;
    if (!find_region(turn->layout, self->beneath, true)) self->beneath = 0;
    if (turn_find(turn, self->state.focused)) return;
    if (!self->beneath && find_region(turn->layout, self->state.focused, true))
        self->beneath = self->state.focused;
    turn_focus(turn, uncovered ? uncovered : first);
}

static void hide_taken(UiOperator *self, InputState *input) {
    for (size_t i = 0; i < COUNT_OF(input->held.words); i++) {
        uint64_t taken = self->taken_keys.words[i];
        self->taken_keys.words[i] &= input->held.words[i];
        input->held.words[i] &= ~taken;
        input->pressed.words[i] &= ~taken;
        input->released.words[i] &= ~taken;
    }
    for (int slot = 0; slot < INPUT_GAMEPAD_COUNT; slot++) {
        InputGamepad *gamepad = &input->gamepads[slot];
        uint32_t taken = self->taken_buttons[slot];
        self->taken_buttons[slot] &= gamepad->held;
        gamepad->held &= ~taken;
        gamepad->pressed &= ~taken;
        gamepad->released &= ~taken;
    }
}

void operator_step(UiOperator *self, const Layout *layout, InputState *input, double dt) {
    Turn turn = {self, layout, input, dt};
    UiState *state = &self->state;
    memset(state->held, 0, sizeof state->held);
    input->ui = (InputUi){0};
    settle_focus(&turn);
    pointers_operate(&turn);
    if (layout->regions.count) keys_operate(&turn);
    hide_taken(self, input);

    const LayoutRegion *focus = turn_find(&turn, state->focused);
    self->is_typing = focus && focus->type == SCENE_UI_FIELD;
    self->caret_age += dt;
    state->hides_caret = self->is_typing && fmod(self->caret_age, 1) > 0.6;
    input->ui.hovered = state->hovered;
    input->ui.focused = state->focused;
    memcpy(input->ui.held, state->held, sizeof state->held);
}

Layout operator_lay_out(UiOperator *self, const CapturedScene *scene, Vector2 window) {
    arena_reset(&self->arena);
    return layout_run(&(LayoutInput){captured_space(scene), captured_scene(scene)->ui,
                                     (float)window.x, (float)window.y, &self->fonts, &self->state},
                      &self->arena);
}

static Layout lay_out_if_operable(UiOperator *self, const CapturedScene *scene, Vector2 window) {
    return layout_is_operable(captured_space(scene), captured_scene(scene)->ui)
               ? operator_lay_out(self, scene, window)
               : (Layout){0};
}

// The window's size is left out of the Input until something points, so that a run with no pointer
// has the same hash at any size.
void operator_work_scene(UiOperator *self, const CapturedScene *scene, Vector2 window, double dt,
                         InputState *input) {
    Layout layout = lay_out_if_operable(self, scene, window);
    bool is_inside = input->mouse.inside;
    if (is_inside || input->window.x > 0 ||
        !bytes_are_zero((const uint8_t *)input->touches, sizeof input->touches))
        input->window = window;
    input->mouse.inside &= captured_scene(scene)->cursor != SCENE_CURSOR_LOCKED;
    operator_step(self, &layout, input, dt);
    input->mouse.inside = is_inside;
    if (!captured_scene(scene)->typing) input->text = (InputText){0};
}

void operator_follow_scene(UiOperator *self, const CapturedScene *scene, Vector2 window,
                           const InputUi *ui) {
    // Places matter only for scrolling to what has just been focused or chosen.
    bool has_news = ui->focused != self->state.focused || ui->events[0].tag;
    Layout laid_out = has_news ? lay_out_if_operable(self, scene, window) : (Layout){0};
    const Layout *layout = &laid_out;
    Turn turn = {self, layout};
    UiState state = self->state;
    operator_reset(self);
    self->state = state;
    const LayoutRegion *focus = turn_find(&turn, ui->focused);
    if (has_news) turn_focus(&turn, focus);
    self->state.focused = ui->focused;
    self->state.hovered = ui->hovered;
    self->state.hovered_item = -1;
    memcpy(self->state.held, ui->held, sizeof ui->held);
    for (const InputUiEvent *event = ui->events; event < ui->events + INPUT_UI_MOST; event++) {
        const LayoutRegion *list = turn_find(&turn, event->tag);
        if (event->deed == INPUT_EDITED)
            self->state.caret = self->state.anchor =
                ui->start + (uint32_t)input_text_view(&ui->inserted).size;
        if (event->deed == INPUT_CHOSE && list && event->value >= 0 && event->value < UINT32_MAX)
            operator_reveal(self, layout, list, operator_list_row(list, (int64_t)event->value));
    }
}

void operator_reset(UiOperator *self) {
    *self = (UiOperator){self->fonts, self->arena, .clipboard = self->clipboard};
}

void operator_free(UiOperator *self) {
    fonts_free(&self->fonts);
    arena_free(&self->arena);
    buffer_free(&self->clipboard);
}
