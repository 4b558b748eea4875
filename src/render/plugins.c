// The table of passes.
#include "render/plugins.h"

#define PASS(name, pass, ...) \
    { name, PLUGIN_HOST, .data = &(pass), __VA_ARGS__ }
#define NEEDS_TONE .depends = PLUGIN_NAMES("tone-mapping")

const Plugin pass_plugins[PASS_COUNT + 1] = {
    PASS("sun-shadows", sun_shadows_pass, ),
    PASS("light-shadows", light_shadows_pass, ),
    PASS("clusters", clusters_pass, ),
    PASS("sky-light", sky_light_pass, ),
    PASS("ssao", occlusion_pass, ),
    PASS("forward", forward_pass, NEEDS_TONE, .conflicts = PLUGIN_NAMES("deferred")),
    PASS("deferred", deferred_pass, NEEDS_TONE, .conflicts = PLUGIN_NAMES("forward")),
    PASS("sky", sky_pass, NEEDS_TONE),
    PASS("translucent", translucent_pass, NEEDS_TONE),
    PASS("bloom", bloom_pass, NEEDS_TONE),
    PASS("backdrop", backdrop_pass, ),
    PASS("tone-mapping", tone_pass, ),
    PASS("anti-aliasing", anti_aliasing_pass, NEEDS_TONE),
    PASS("sprites", sprites_pass, ),
    PASS("gizmos", gizmos_pass, ),
    PASS("picking", picking_pass, ),
    PASS("shapes", shapes_pass, ),
    PASS("ui", ui_pass, ),
    {"host", PLUGIN_GROUP,
     .includes = PLUGIN_NAMES("sun-shadows", "light-shadows", "clusters", "sky-light", "ssao",
                              "forward", "sky", "translucent", "bloom", "backdrop", "tone-mapping",
                              "anti-aliasing", "sprites", "gizmos", "picking", "shapes", "ui")},
};

void renderer_offer_plugins(PluginList *known, Arena *arena) {
    for (size_t i = 0; i < COUNT_OF(pass_plugins); i++)
        ARRAY_PUSH_IN(arena, *known, &pass_plugins[i]);
}
