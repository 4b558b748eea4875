// Changing a file's text while keeping its encoding, its byte-order mark and its line ends.
#pragma once

#include "base/text.h"

// Fills an empty buffer with bytes that decode to `text`, and differ little from the old `bytes`.
void recode_text(Text bytes, Text text, Buffer *out);
