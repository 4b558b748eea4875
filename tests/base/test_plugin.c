// Choosing and ordering plugins.
#include "base/plugin.h"
#include "harness.h"

static const Plugin plugins[] = {
    {"defaults", PLUGIN_GROUP, .includes = PLUGIN_NAMES("drawing", "transforms", "forward")},
    {"transforms", PLUGIN_SIMULATION},
    {"drawing", PLUGIN_SIMULATION, .depends = PLUGIN_NAMES("transforms")},
    {"forward", PLUGIN_HOST},
    {"deferred", PLUGIN_HOST, .conflicts = PLUGIN_NAMES("forward")},
    {"physics", PLUGIN_SIMULATION, .includes = PLUGIN_NAMES("transforms")},
    {"hen", PLUGIN_SIMULATION, .depends = PLUGIN_NAMES("egg")},
    {"egg", PLUGIN_SIMULATION, .depends = PLUGIN_NAMES("hen")},
};

// The chosen names in order, or the error.
static const char *resolve(const char *const *wanted) {
    static Error error;
    Arena arena = {0};
    PluginList known = {0}, chosen = {0};
    for (size_t i = 0; i < COUNT_OF(plugins); i++) ARRAY_PUSH_IN(&arena, known, &plugins[i]);
    if (plugins_resolve(known, "pawl.ron", wanted, &arena, &chosen, &error)) error_set(&error, "=");
    ARRAY_EACH (plugin, chosen) error_set(&error, "%s %s", error.cause, (*plugin)->name);
    arena_free(&arena);
    return error.cause;
}

TEST(a_plugin_comes_after_what_it_needs_whatever_the_order_asked_for) {
    CHECK_STRING(resolve(PLUGIN_NAMES("defaults")), "= transforms drawing forward defaults");
    CHECK_STRING(resolve(PLUGIN_NAMES("drawing", "physics")), "= transforms drawing physics");
}

TEST(depending_on_a_plugin_does_not_add_it) {
    CHECK_STRING(resolve(PLUGIN_NAMES("drawing")),
                 "the plugin \"drawing\" depends on \"transforms\", which nothing includes");
}

TEST(including_a_plugin_twice_names_both_includers) {
    CHECK_CONTAINS(resolve(PLUGIN_NAMES("defaults", "physics")),
                   "\"transforms\" is included twice, by \"defaults\" and by \"physics\"");
    CHECK_CONTAINS(resolve(PLUGIN_NAMES("forward", "defaults")), "by pawl.ron and by \"defaults\"");
}

TEST(a_member_of_a_group_can_give_way_to_its_alternative) {
    CHECK_CONTAINS(resolve(PLUGIN_NAMES("defaults", "deferred")), "cannot be used together");
    CHECK_STRING(resolve(PLUGIN_NAMES("defaults", "-forward", "deferred")),
                 "= transforms drawing defaults deferred");
}

TEST(cycles_and_misspellings_are_named) {
    CHECK_CONTAINS(resolve(PLUGIN_NAMES("hen", "egg")), "\"hen\" needs \"egg\" needs \"hen\"");
    CHECK_CONTAINS(resolve(PLUGIN_NAMES("defalts")), "did you mean \"defaults\"?");
    CHECK_CONTAINS(resolve(PLUGIN_NAMES("-nothing")), "the plugins are defaults, transforms");
}
