// The plugin registry. A plugin is a named feature; what it does is up to whoever reads its `data`.
// Simulation plugins add to the world, and host plugins (render passes, panels) read the Scene.
#pragma once

#include "base/error.h"

typedef enum PluginKind { PLUGIN_GROUP, PLUGIN_SIMULATION, PLUGIN_HOST } PluginKind;

// The lists of names end with NULL, or are NULL.
typedef struct Plugin {
    const char *name;
    PluginKind kind; // a group only includes others
    // Adds nothing: it is an error unless something else includes them.
    const char *const *depends;
    // Adds them. It is an error for a plugin to be included twice.
    const char *const *includes;
    const char *const *conflicts; // it is an error if one of these is included too
    const void *data;
} Plugin;

#define PLUGIN_NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef ARRAY(const Plugin *) PluginList;

// Includes the `wanted` names on behalf of `includer` (a file's name, say), choosing from `known`.
// A name that starts with `-` is left out of every group that would include it. The result lists
// each plugin after those it depends on or includes, and otherwise in the order asked for.
bool plugins_resolve(PluginList known, const char *includer, const char *const *wanted,
                     Arena *arena, PluginList *chosen, Error *error);
// NULL if the list has none of that name.
const Plugin *plugins_find(PluginList list, const char *name);
