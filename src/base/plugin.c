// Chooses and orders plugins.
#include "base/plugin.h"

#include "base/suggest.h"

typedef struct Choice {
    const char *includer; // NULL if it is not included
    enum { UNORDERED, ORDERING, ORDERED } order;
} Choice;

typedef struct Resolver {
    PluginList known, included, ordered;
    const char *const *wanted;
    Choice *choices; // beside `known`
    Arena *arena;
    Error *error;
} Resolver;

#define EACH_NAME(name, list) for (const char *const *name = (list); name && *name; name++)

const Plugin *plugins_find(PluginList list, const char *name) {
    ARRAY_EACH (plugin, list)
        if (strcmp((*plugin)->name, name) == 0) return *plugin;
    return NULL;
}

static Choice *choice_of(const Resolver *self, const char *name) {
    for (uint32_t i = 0; i < self->known.count; i++)
        if (strcmp(self->known.items[i]->name, name) == 0) return &self->choices[i];
    return NULL;
}

static bool fail_unknown(const Resolver *self, const char *asker, const char *name) {
    Suggestion suggestion = {text_of(name)};
    const char *all = "";
    ARRAY_EACH (plugin, self->known) {
        suggestion_consider(&suggestion, text_of((*plugin)->name));
        all = text_format(self->arena, "%s%s%s", all, *all ? ", " : "", (*plugin)->name);
    }
    if (suggestion.best.size)
        return error_set(
            self->error,
            "%s names the plugin \"%s\", which does not exist (did you mean \"%.*s\"?)", asker,
            name, TEXT_ARGUMENTS(suggestion.best));
    return error_set(self->error,
                     "%s names the plugin \"%s\", which does not exist; the plugins are %s", asker,
                     name, all);
}

static bool is_left_out(const Resolver *self, const char *name) {
    EACH_NAME (wanted, self->wanted)
        if (**wanted == '-' && strcmp(*wanted + 1, name) == 0) return true;
    return false;
}

static bool include(Resolver *self, const char *includer, const char *name) {
    Choice *choice = choice_of(self, name + (*name == '-'));
    if (!choice) return fail_unknown(self, includer, name + (*name == '-'));
    if (*name == '-') return true;
    if (choice->includer)
        return error_set(self->error,
                         "the plugin \"%s\" is included twice, by %s and by %s; keep one, and "
                         "let the other depend on it",
                         name, choice->includer, includer);
    choice->includer = includer;
    const Plugin *plugin = self->known.items[choice - self->choices];
    ARRAY_PUSH_IN(self->arena, self->included, plugin);
    const char *title = text_format(self->arena, "\"%s\"", name);
    EACH_NAME (part, plugin->includes)
        if (!(plugin->kind == PLUGIN_GROUP && is_left_out(self, *part)) &&
            !include(self, title, *part))
            return false;
    return true;
}

static bool order(Resolver *self, const Plugin *plugin, const char *chain) {
    Choice *choice = choice_of(self, plugin->name);
    chain = text_format(self->arena, "%s%s\"%s\"", chain, *chain ? " needs " : "", plugin->name);
    if (choice->order == ORDERING)
        return error_set(self->error, "the plugins form a cycle: %s", chain);
    if (choice->order == ORDERED) return true;
    choice->order = ORDERING;
    EACH_NAME (name, plugin->conflicts)
        if (plugins_find(self->included, *name))
            return error_set(
                self->error,
                "the plugins \"%s\" (included by %s) and \"%s\" (included by %s) cannot "
                "be used together; leave one out, as in \"-%s\"",
                plugin->name, choice->includer, *name, choice_of(self, *name)->includer, *name);
    EACH_NAME (name, plugin->depends) {
        const Plugin *needed = plugins_find(self->included, *name);
        if (!needed)
            return error_set(self->error,
                             "the plugin \"%s\" depends on \"%s\", which nothing includes",
                             plugin->name, *name);
        if (!order(self, needed, chain)) return false;
    }
    EACH_NAME (name, plugin->includes) {
        const Plugin *part = plugins_find(self->included, *name);
        if (part && !order(self, part, chain)) return false;
    }
    choice->order = ORDERED;
    ARRAY_PUSH_IN(self->arena, self->ordered, plugin);
    return true;
}

bool plugins_resolve(PluginList known, const char *includer, const char *const *wanted,
                     Arena *arena, PluginList *chosen, Error *error) {
    Resolver self = {known, .wanted = wanted, .choices = ARENA_ARRAY(arena, Choice, known.count),
                     .arena = arena, .error = error};
    ARRAY_EACH (plugin, known)
        if (plugins_find(known, (*plugin)->name) != *plugin)
            return error_set(error, "there are two plugins named \"%s\"", (*plugin)->name);
    EACH_NAME (name, wanted)
        if (!include(&self, includer, *name)) return false;
    ARRAY_EACH (plugin, self.included)
        if (!order(&self, *plugin, "")) return false;
    *chosen = self.ordered;
    return true;
}
