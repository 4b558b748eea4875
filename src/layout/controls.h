// How large each kind of control is, and what it looks like. Lengths follow the Style's size.
#pragma once

#include "layout/sheet.h"

typedef struct ControlSize {
    float natural[2], least[2]; // by LayoutAxis
} ControlSize;

ControlSize control_measure(Space space, UiElement control, Look look);
// Adds its region and its commands.
void control_place(Sheet *sheet, UiElement control, Look look, LayoutRect rect);

// A Slider's value as a share of its track, from 0 to 1.
float control_slider_share(const UiSlider *slider, double value);
// How far along a Field's line the character at this byte starts, in logical pixels.
float control_field_advance(const LayoutRegion *field, Text text, uint32_t byte);
