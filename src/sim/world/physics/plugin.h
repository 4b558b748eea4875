// What the rest of the engine sees of the physics plugin.
#pragma once

#include "base/json.h"
#include "script/script.h"

extern const Native physics_natives[];

// The answers to the last Scene's Queries, as the Bridge gives them. `vm` may be NULL.
void physics_plugin_write_results(JsonWriter *writer, const Vm *vm);
