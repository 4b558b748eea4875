// The UI's controls. Each shows a value that the game owns, and what the player does to it comes
// back in the Input under its tag.
#pragma once

#include "scene/ui.h"

DECLARE_TYPE(UiItems, Slice);

// clang-format off
// Controls start alike, so that one piece of code sizes them and gives them the focus.
#define UI_CONTROL_FIELDS(F, S) \
    F(S, String, tag, "Tag", "tag", "Tag names it in input.State's UI. With none, it cannot be operated.") \
    F(S, UiSize, width, "Width", "width", "Width fits the contents if omitted.") \
    F(S, Bool, disabled, "Disabled", "disabled", "Disabled dims it, and makes it ignore the player.") \
    F(S, Bool, autofocus, "Autofocus", "autofocus", "Autofocus gives it the focus whenever nothing else has it.")
typedef struct UiControl { UI_CONTROL_FIELDS(DECLARE_MEMBER, UiControl) } UiControl;

#define UI_BUTTON_FIELDS(F, S) \
    UI_CONTROL_FIELDS(F, S) \
    F(S, String, text, "Text", "str", "Text is one line, in its middle.")
DECLARE_STRUCT(UiButton, UI_BUTTON_FIELDS);

#define UI_TOGGLE_FIELDS(F, S) \
    UI_CONTROL_FIELDS(F, S) \
    F(S, String, text, "Text", "str", "Text is one line, to the left of the switch.") \
    F(S, Bool, on, "On", "on", "On is how the switch stands.")
DECLARE_STRUCT(UiToggle, UI_TOGGLE_FIELDS);

#define UI_SLIDER_FIELDS(F, S) \
    UI_CONTROL_FIELDS(F, S) \
    F(S, double, value, "Value", "value", "Value is where the knob stands.") \
    F(S, double, min, "Min", "min", "Min is the value at the left end.") \
    F(S, double, max, "Max", "max", "Max is the value at the right end; 1 if both ends are omitted.") \
    F(S, double, step, "Step", "step", "Step, if given, is the distance between the values that it can take.")
DECLARE_STRUCT(UiSlider, UI_SLIDER_FIELDS);

#define UI_FIELD_FIELDS(F, S) \
    UI_CONTROL_FIELDS(F, S) \
    F(S, String, text, "Text", "str", "Text is what it holds.") \
    F(S, String, hint, "Hint", "hint", "Hint shows faintly while it is empty.") \
    F(S, int64_t, limit, "Limit", "limit", "Limit, if given, is the most characters that the player can put in it.")
DECLARE_STRUCT(UiField, UI_FIELD_FIELDS);

#define UI_LIST_FIELDS(F, S) \
    UI_CONTROL_FIELDS(F, S) \
    F(S, UiSize, height, "Height", "height", "Height fits the items if omitted. Those that do not fit scroll.") \
    F(S, UiItems, items, "Items", "items", "Items are one line each.") \
    F(S, int64_t, selected, "Selected", "selected", "Selected is the index of the marked item, or -1 for none.")
DECLARE_STRUCT(UiList, UI_LIST_FIELDS);
// clang-format on
