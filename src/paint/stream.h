// A PaintList as 32-bit words, for canvas.js to paint in a browser. docs/movies.md has the layout.
#pragma once

#include "base/file_system.h"
#include "paint/list.h"

enum { PAINT_STREAM_MAGIC = 0x53574150 /* "PAWS" */, PAINT_STREAM_VERSION = 1 };

// Holds canvas.js.
extern const EmbeddedFolder paint_scripts;

// Replaces what `out` holds.
void paint_stream_write(const PaintList *list, Buffer *out);
