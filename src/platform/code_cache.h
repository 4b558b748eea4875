// Machine code that this machine's C compiler has made, kept by the content it was made from.
#pragma once

#include "base/error.h"

// CC, or else cc.
const char *code_compiler(void);
// The user's folder for one kind of code. NULL, with an error, if there is none.
const char *code_cache_folder(const char *kind, Arena *arena, Error *error);
// The path of what `words` (a compiler and its flags, ended by NULL) make of a file of C that
// includes only the system's headers. Any number of processes may ask at once.
const char *code_cache_compile(Text source, const char *const *words, Arena *arena, Error *error);
// Finds a symbol in such a file, if it is a shared library, which stays until the process ends.
const void *code_cache_load(const char *path, const char *symbol, Error *error);
