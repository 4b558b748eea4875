// Text files as editors really save them, turned into plain UTF-8.
#pragma once

#include "base/text.h"

// Drops a byte-order mark, converts UTF-16 of either byte order (with or without a mark), and turns
// CRLF into LF, as it does CR in a file that has no LF. Bytes that are not valid UTF-8 are left for
// the caller to report. The result is part of `contents` or a copy in `arena`; it is followed by a
// NUL if `contents` is.
Text encoding_decode(Arena *arena, Text contents);
