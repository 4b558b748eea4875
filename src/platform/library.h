// System libraries loaded while the program runs, so that only the features that use one need it.
#pragma once

#include "base/error.h"

typedef struct LibraryFunction {
    const char *name;
    size_t offset; // of its pointer in the table
} LibraryFunction;

typedef struct Library {
    const char *file;
    const char *package; // the Debian package to suggest when the file is missing
    const LibraryFunction *functions;
    size_t function_count;
} Library;

// Fills `table` with the library's functions. It stays loaded until the process ends, because
// graphics drivers leave threads and exit handlers behind.
bool library_load(Library library, void *table, Error *error);
