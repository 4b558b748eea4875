// Editing a Field. The game owns the text, so an edit is an event, and the caret is checked against
// whatever text the next Scene holds.
#include <math.h>

#include "layout/controls.h"
#include "layout/lines.h"
#include "layout/operate/turn.h"

// What a gamepad's up and down run through.
static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789.-_ ";

typedef struct Editor {
    Turn *turn;
    UiState *state;
    const LayoutRegion *region;
    Text text;
} Editor;

static Text text_of_field(const Turn *turn, const LayoutRegion *field) {
    return space_text(turn->layout->space, ((const UiField *)field->element)->text);
}

static bool continues(Text text, uint32_t at) {
    return at > 0 && at < text.size && (text.data[at] & 0xC0) == 0x80;
}

static uint32_t next_gap(Text text, uint32_t at, int sign) {
    if (sign < 0 ? at == 0 : at >= text.size) return at;
    do at += (uint32_t)sign;
    while (continues(text, at));
    return at;
}

// Past any spaces, and then past a word.
static uint32_t next_word(Text text, uint32_t at, int sign) {
    for (bool is_in_word = false; sign < 0 ? at > 0 : at < text.size; at += (uint32_t)sign) {
        bool is_space = text.data[sign < 0 ? at - 1 : at] == ' ';
        if (is_space && is_in_word) break;
        is_in_word = !is_space;
    }
    return at;
}

static uint32_t snapped(Text text, uint32_t at) {
    at = (uint32_t)MIN(at, text.size);
    return continues(text, at) ? next_gap(text, at, -1) : at;
}

// Keeps the caret within the text and in sight.
static void settle(const Turn *turn, const LayoutRegion *field) {
    UiState *state = &turn->self->state;
    Text text = text_of_field(turn, field);
    state->caret = snapped(text, state->caret);
    state->anchor = snapped(text, state->anchor);
    float room = field->inner.size[ACROSS],
          caret = control_field_advance(field, text, state->caret);
    float whole = control_field_advance(field, text, (uint32_t)text.size);
    state->slide = fminf(fmaxf(state->slide, caret - room), fminf(caret, fmaxf(whole - room, 0)));
}

void editing_point(const Turn *turn, const LayoutRegion *field, double x, bool extends) {
    UiState *state = &turn->self->state;
    Text text = text_of_field(turn, field);
    double units =
        (x - field->inner.at[ACROSS] + state->slide) * field->font->em / field->text_size;
    size_t at = 0;
    for (uint32_t previous = 0, character; at < text.size; previous = character) {
        size_t after = at;
        character = lines_next_character(text, &after);
        int step = font_step(field->font, previous, character);
        if (!(units > step / 2.0)) break;
        units -= step;
        at = after;
    }
    state->caret = (uint32_t)at;
    if (!extends) state->anchor = state->caret;
    turn->self->caret_age = 0;
}

static int64_t count_characters(Text text, uint32_t start, uint32_t end) {
    int64_t count = 0;
    for (; start < end; count++) start = next_gap(text, start, 1);
    return count;
}

// Puts as much as the Field's limit allows in place of the selection. A step has room for one edit.
static void replace(const Editor *self, Text typed) {
    InputUi *ui = &self->turn->input->ui;
    UiState *state = self->state;
    Text text = self->text;
    uint32_t start = MIN(state->caret, state->anchor), end = MAX(state->caret, state->anchor),
             size = 0;
    int64_t limit = ((const UiField *)self->region->element)->limit;
    int64_t room = limit <= 0 ? INT64_MAX
                              : limit - count_characters(text, 0, start) -
                                    count_characters(text, end, (uint32_t)text.size);
    for (; room > 0 && size < typed.size; room--) size = next_gap(typed, size, 1);
    if ((size == 0 && start == end) ||
        !input_add_event(ui, (InputUiEvent){self->region->tag, INPUT_EDITED}))
        return;
    ui->start = start;
    ui->end = end;
    state->caret = state->anchor =
        start + (uint32_t)input_add_text(&ui->inserted, (Text){typed.data, size});
    self->turn->self->caret_age = 0;
}

static void move_caret(const Editor *self, uint32_t to) {
    self->state->caret = to;
    if (!turn_is_shifted(self->turn)) self->state->anchor = to;
    self->turn->self->caret_age = 0;
}

// With a gamepad, one character at a time is selected, or else the gap at the end.
static void spell(const Editor *self) {
    Turn *turn = self->turn;
    UiState *state = self->state;
    uint32_t at = MIN(state->caret, state->anchor);
    if (keys_take(turn, INTENT_LEFT)) at = next_gap(self->text, at, -1);
    if (keys_take(turn, INTENT_RIGHT)) at = next_gap(self->text, at, 1);
    bool erases = keys_take(turn, INTENT_BACKSPACE);
    if (erases && at == self->text.size) at = next_gap(self->text, at, -1);
    state->anchor = at;
    state->caret = next_gap(self->text, at, 1);
    int roll = keys_take(turn, INTENT_UP), count = sizeof alphabet - 1;
    roll -= keys_take(turn, INTENT_DOWN);
    const char *now =
        at < self->text.size ? memchr(alphabet, self->text.data[at], (size_t)count) : NULL;
    if (erases || roll)
        replace(self,
                (Text){&alphabet[now ? (now - alphabet + count + roll) % count : 0], !erases});
    state->anchor = at;
    if (keys_take(turn, INTENT_EAST)) state->is_spelling = false;
}

// Returns whether one of Control with A, C, X or V was pressed.
static bool use_shortcut(const Editor *self) {
    UiOperator *owner = self->turn->self;
    const InputKeys *pressed = &self->turn->input->pressed;
    UiState *state = self->state;
    uint32_t start = MIN(state->caret, state->anchor), end = MAX(state->caret, state->anchor);
    bool cuts = input_keys_has(pressed, INPUT_KEY_X);
    if (input_keys_has(pressed, INPUT_KEY_A)) {
        state->anchor = 0;
        state->caret = (uint32_t)self->text.size;
    } else if (input_keys_has(pressed, INPUT_KEY_V)) {
        owner->wants_paste = true;
    } else if (cuts || input_keys_has(pressed, INPUT_KEY_C)) {
        if (start == end) return true;
        owner->has_copied = true;
        buffer_assign(&owner->clipboard, (Text){self->text.data + start, end - start});
        if (cuts) replace(self, TEXT(""));
    } else {
        return false;
    }
    return true;
}

static void type(const Editor *self) {
    Turn *turn = self->turn;
    UiState *state = self->state;
    Text typed = input_text_view(&turn->input->text);
    bool is_command = false, has_selection = state->caret != state->anchor;
    const InputKey commands[] = {INPUT_KEY_LeftControl, INPUT_KEY_RightControl, INPUT_KEY_LeftSuper,
                                 INPUT_KEY_RightSuper};
    for (size_t i = 0; i < COUNT_OF(commands); i++) is_command |= turn_holds_key(turn, commands[i]);
    uint32_t (*next)(Text, uint32_t, int) = is_command ? next_word : next_gap;
    if (typed.size) {
        replace(self, typed);
        return;
    }
    if (is_command && use_shortcut(self)) return;
    for (int sign = -1; sign <= 1; sign += 2) {
        uint32_t edge =
            sign < 0 ? MIN(state->caret, state->anchor) : MAX(state->caret, state->anchor);
        if (keys_take(turn, sign < 0 ? INTENT_LEFT : INTENT_RIGHT))
            move_caret(self, has_selection && !turn_is_shifted(turn)
                                 ? edge
                                 : next(self->text, state->caret, sign));
        if (keys_take(turn, sign < 0 ? INTENT_HOME : INTENT_END))
            move_caret(self, sign < 0 ? 0 : (uint32_t)self->text.size);
        if (!keys_take(turn, sign < 0 ? INTENT_BACKSPACE : INTENT_DELETE)) continue;
        if (!has_selection) state->anchor = next(self->text, state->caret, sign);
        replace(self, TEXT(""));
        return;
    }
}

// Letters, digits and punctuation are for the Field, so W does not also walk.
static void take_writing_keys(Turn *turn) {
    const InputKeys *pressed = &turn->input->pressed;
    for (InputKey key = INPUT_KEY_A; key <= INPUT_KEY_World1; key++) {
        bool writes = key <= INPUT_KEY_Num0 || (key >= INPUT_KEY_Space && key <= INPUT_KEY_Slash) ||
                      key >= INPUT_KEY_KpDivide;
        if (writes && input_keys_has(pressed, key))
            input_keys_put(&turn->self->taken_keys, key, true);
    }
    turn->input->text = (InputText){0};
}

void editing_operate(Turn *turn, const LayoutRegion *field) {
    Editor self = {turn, &turn->self->state, field, text_of_field(turn, field)};
    settle(turn, field);
    if (turn->input->text.bytes[0]) self.state->is_spelling = false;
    if (self.state->is_spelling)
        spell(&self);
    else
        type(&self);
    take_writing_keys(turn);
    bool is_done = keys_take(turn, INTENT_ENTER);
    if (keys_take(turn, INTENT_SOUTH)) {
        is_done |= self.state->is_spelling;
        self.state->is_spelling = true;
    }
    if (!is_done) return;
    self.state->is_spelling = false;
    self.state->anchor = self.state->caret;
    turn_click(turn, field);
    if (!turn->has_autofocus) turn_focus(turn, NULL);
}
