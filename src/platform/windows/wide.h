// The Windows API, and conversion between our UTF-8 and its UTF-16.
#pragma once

#include "base/error.h"

#pragma push_macro("TEXT") // Windows has one too
#undef TEXT
#define WIN32_LEAN_AND_MEAN
#include <winsock2.h>

#include <shellapi.h>
#pragma pop_macro("TEXT")

wchar_t *wide_from_text(Arena *arena, const char *text);
char *wide_to_text(Arena *arena, const wchar_t *wide);
// Sets the cause to the system's words for an error code. Returns false.
bool wide_fail(DWORD code, Error *error);
