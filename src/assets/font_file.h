// Checks the structure of a TrueType or OpenType file, which the rasteriser takes on trust.
#pragma once

#include "base/error.h"

enum { FONT_FILE_MOST_BYTES = 64 << 20 };

bool font_file_has_extension(const char *file);
// Of a collection, only the first font is checked.
bool font_file_check(Text file, Error *error);
