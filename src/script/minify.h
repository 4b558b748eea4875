// Go source with its comments and needless spaces gone. Every token stays on its line, so a panic
// in a shipped game still names the right one.
#pragma once

#include "base/text.h"

// `source` is UTF-8 with LF line ends, followed by a NUL. The result is in `arena`.
Text script_minify(Text source, Arena *arena);
