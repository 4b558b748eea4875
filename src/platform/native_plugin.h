// Loads a project's native plugin: a shared library, or a .c file, which is first compiled.
#pragma once

#include "base/error.h"

// Returns its pawl_plugin. `path` is under `root`. What is loaded stays until the process ends, and
// a file that has changed is loaded afresh.
const void *native_plugin_load(const char *root, const char *path, Error *error);
