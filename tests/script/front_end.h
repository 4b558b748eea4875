// Runs the front end on files held in memory.
#pragma once

#include "harness.h"
#include "script/check/unit.h"

// A project's files, as pairs of a path and its text. Paths under "host/" are the host's packages.
#define FILES(...) ((const char *const[]){__VA_ARGS__, NULL})

// The errors as `file:line:column: cause`, one a line; "" if the program is accepted. The text,
// like the unit below, lasts until the next call.
const char *front_end_errors(const char *const *files);
const char *front_end_errors_in(const char *path, Text source);
// Fails the test if the program is refused.
Unit *front_end_accept(const char *const *files);
// The errors of the latest call.
const ErrorList *front_end_error_list(void);
