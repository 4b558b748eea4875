// The source of the script packages under pawl/: the declarations derived from the engine's
// descriptions of its types, and the functions written in Go beside them.
#pragma once

#include "base/file_system.h"
#include "base/reflect.h"

// Each package is a folder, such as pawl/scene, with its derived part in types.go.
const EmbeddedFolder *packages_build(Arena *arena);

// The same with more files.
const EmbeddedFolder *packages_extend(Arena *arena, const EmbeddedFolder *packages,
                                      const EmbeddedFile *more, size_t count);

typedef ARRAY(const ReflectType *) ReflectTypeList;

// Every named type that the packages declare.
ReflectTypeList packages_types(Arena *arena);
