// C functions with the public, typed signature of pawl/script.h, as a script calls them. Each gets
// a Go function that passes its arguments to one native, which the package declares as
// FOREIGN_PRELUDE does.
#pragma once

#include <pawl/script.h>

#include "script/vm/vm.h"

#define FOREIGN_PRELUDE                                                                       \
    "import \"math\"\nconst _ = math.Pi\nfunc call(function int, arguments ...any) (uint64, " \
    "string)\n"

void foreign_write_function(Buffer *out, const pawl_function *function, size_t index);
// The body of that native, once it has found the function from slots[0].
bool foreign_call(Vm *vm, Slot *slots, const pawl_function *function, void *context,
                  Arena *strings);

const char *foreign_kind_name(pawl_kind kind);
pawl_kind foreign_kind_of(const ReflectType *type); // PAWL_NOTHING if it cannot cross
pawl_value foreign_from_slot(const Vm *vm, pawl_kind kind, Slot slot, Arena *strings);
bool foreign_to_slot(Vm *vm, pawl_value value, Slot *slot);
