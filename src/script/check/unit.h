// A Unit is one program on its way through the front end: its sources, packages and types.
#pragma once

#include "base/file_system.h"
#include "script/check/types.h"
#include "script/script.h"

typedef struct SourceFile {
    const char *name; // as errors print it
    Text text;        // UTF-8 with no byte-order mark
    Position start;   // of its first byte
    bool is_library;
} SourceFile;

struct Unit {
    Arena arena;
    ErrorList *errors;
    ARRAY(SourceFile) files;   // in order of `start`
    ARRAY(Package *) packages; // in the order they are initialised: "runtime" first, main last
    Package *main;
    uint32_t type_count, symbol_count; // these grow as lowering makes instances and checks bodies
};

// Reads, parses and checks package main and all it imports. Package "runtime" is always loaded.
// An import is looked for in the built-in library, then the host's packages, then the project.
// Returns NULL after adding at least one error.
Unit *unit_load(const ProgramDesc *desc, ErrorList *errors);
void unit_free(Unit *unit);

// A library's function bodies are checked only when lowering needs them. Call this on a declared
// function or method before reading its checked fields; it returns false if the body has errors.
bool unit_check_body(Unit *unit, Function *function);
Package *unit_find_package(Unit *unit, const char *path);
// A package-level symbol with its type resolved, or NULL.
Symbol *unit_find_symbol(Unit *unit, Package *package, const char *name);
const Name *unit_name(Unit *unit, Text text);
void unit_error(Unit *unit, Position position, const char *format, ...) PRINTF_LIKE(3, 4);
