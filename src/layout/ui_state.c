// Looking things up in a UiState.
#include "layout/ui_state.h"

bool ui_state_holds(const UiState *state, uint64_t tag) {
    for (int i = 0; tag && i < INPUT_UI_MOST; i++)
        if (state->held[i] == tag) return true;
    return false;
}

// Its place; or if it has none, that of the first free entry or else the oldest.
static int find_scroll(const UiState *state, uint64_t key) {
    int i = 0;
    while (i < UI_MOST_SCROLLS - 1 && state->scrolls[i].key && state->scrolls[i].key != key) i++;
    return i;
}

float ui_state_offset(const UiState *state, uint64_t key) {
    const UiScroll *scroll = &state->scrolls[find_scroll(state, key)];
    return scroll->key == key ? scroll->offset : 0;
}

void ui_state_scroll(UiState *state, uint64_t key, float offset) {
    memmove(state->scrolls + 1, state->scrolls, (size_t)find_scroll(state, key) * sizeof(UiScroll));
    state->scrolls[0] = (UiScroll){key, offset};
}
