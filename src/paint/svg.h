// A PaintList as an SVG file.
#pragma once

#include "paint/list.h"

// Appends the file to `out`.
void paint_svg_write(const PaintList *list, Buffer *out);
