// The stroke font: printable ASCII, monospaced.
#pragma once

#include "paint/stroke.h"

// In the glyphs' own units, from the top left of a capital.
enum { LETTERING_SIZE = 12, LETTERING_MARGIN = 2, LETTERING_LINE = 22 };

// Adds a character's outline. `place` leads from the glyph's units to the pen's space. One that is
// not printable ASCII is a box.
void lettering_add(Outliner *outliner, const Pen *pen, const PaintMap *place, uint32_t character);
