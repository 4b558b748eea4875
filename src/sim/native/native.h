// Native plugins. Each becomes a generated package, pawl/plugins/NAME, whose types are the plugin's
// structs and whose functions, systems and observers call into it.
#pragma once

#include <pawl/plugin.h>

#include "sim/plugins.h"
#include "sim/world/binding.h"

// Loads a project's plugin file, and describes it for the registry.
const Plugin *native_load(Game *game, const char *path, Error *error);

// Generated code numbers a plugin's function, system or observer as plugin * NATIVE_STRIDE + index.
enum { NATIVE_STRIDE = 1 << 16 };

// One callback into a plugin. `api` is first, so the plugin's pointer to it finds the rest.
typedef struct NativeCall {
    pawl_world api;
    Binding *binding;
    const InputState *input;
    uint32_t show;   // while viewing, the closure that takes what is shown
    bool has_failed; // the Vm is panicking
} NativeCall;

// calls.c: the natives of a generated package, without its path.
extern const Native native_callbacks[];
// api.c
extern const pawl_world native_api;

// types.c
// How a plugin's struct stands to a type of the program.
typedef struct NativeType {
    const pawl_type *declared;
    const ReflectType *type;
    const ReflectField *
        *fields; // of an engine struct: the one that each of its fields is copied to
} NativeType;

// These return NULL or 0 after a panic.
const NativeType *native_type(Binding *binding, const pawl_type *declared);
bool native_write(Binding *binding, const NativeType *type, Ref to, const void *from);
void native_read(Binding *binding, const NativeType *type, Ref from, void *to);
// A new value in the heap, which lasts until the callback returns.
Ref native_box(Binding *binding, const NativeType *type, const void *from);
