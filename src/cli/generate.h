// What the commands that add files to a project share.
#pragma once

#include "base/file_system.h"
#include "cli/command.h"

// The files under src/cli/templates.
extern const EmbeddedFolder cli_templates;

// A template with `value` wherever it has `blank`.
Text generate_fill(Text template, const char *blank, const char *value, Arena *arena);
// Go's tools need the pawl/ packages as source, and a go.mod that says where that is. `path` is as
// for project_open. What was done is added to `report`, unless that is NULL.
bool generate_stubs(const char *path, Buffer *report, Arena *arena, Error *error);
