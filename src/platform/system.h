// Where this program and its user's files are, and how to reach a user who has no terminal.
#pragma once

#include "base/error.h"

// Call it first in main. On Windows it joins the console that started the program, if one did.
// Returns the arguments after the program's name, as UTF-8 and ended by NULL.
char **system_start(Arena *arena, char **argv);
// These three give NULL if the system does not say. The folders may not exist yet.
const char *system_program_path(Arena *arena);
const char *system_data_folder(Arena *arena);
const char *system_cache_folder(Arena *arena);
// Shows an error that has been printed, where what is printed is seen by no one.
void system_alert(const char *title, const Error *error);
