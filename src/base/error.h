// Errors are values that carry a place and a cause. A function that can fail takes `Error *` last
// and returns false or NULL once it has filled it in.
#pragma once

#include "base/text.h"

typedef struct Error {
    char file[512];    // empty if the fault is in no file
    int line, column;  // from 1, the column in bytes; 0 if unknown
    char cause[1024];  // what is wrong and, where we know it, the fix
    char excerpt[256]; // the source line, or the part of it around the column
    int caret;         // byte offset of the column in `excerpt`
    char trace[2048];  // further lines, such as a script's stack
} Error;

typedef ARRAY(Error) ErrorList;

// Clears `error` and sets its cause. Returns false, for `return error_set(...)`.
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
// Names the file of an error that is already set. Returns false.
bool error_in_file(Error *error, const char *file);
// Names the file, and takes line, column and excerpt from a byte offset in it. Returns false.
bool error_at(Error *error, const char *file, Text source, size_t offset);
// Appends `file:line:column: cause`, the excerpt with a caret under it, and the trace.
void error_write(const Error *error, Buffer *out);
// The same, to standard error.
void error_print(const Error *error);
