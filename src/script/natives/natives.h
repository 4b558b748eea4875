// The native functions of the built-in library, a table for each package.
#pragma once

#include "script/script.h"

extern const Native *const library_natives[]; // ended by NULL
