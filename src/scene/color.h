// Colours: linear, with straight alpha. A light's colour carries its intensity and may exceed 1.
#pragma once

#include "base/describe.h"

// clang-format off
#define COLOR_FIELDS(F, S) \
    F(S, double, r, "R", "r", "R is the linear amount of red.") \
    F(S, double, g, "G", "g", "G is the linear amount of green.") \
    F(S, double, b, "B", "b", "B is the linear amount of blue.") \
    F(S, double, a, "A", "a", "A is the opacity, from 0 to 1. A literal that omits it is opaque.") \
    F(S, Bool, set, "set", NULL, "set tells a transparent or black colour from an omitted one.")
// clang-format on
DECLARE_STRUCT(Color, COLOR_FIELDS);

extern const Color color_white;

// From sRGB to linear light, with the bits that color.Hex gives.
double color_decode(double encoded);
// "rrggbb" or "rrggbbaa", with or without a "#".
bool color_parse(Text text, Color *color);

// A colour's JSON has "a" only when it is not 1; this hook always writes it.
void color_write_with_alpha(JsonWriter *writer, const void *value);
