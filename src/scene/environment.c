// The description of an Environment.
#include "scene/environment.h"

// An omitted colour is all zero. A sky of three such is no sky.
static void settle_sky(void *value, const void *fallback) {
    (void)fallback;
    SceneSky *sky = value;
    if (sky->horizon.a == 0) sky->horizon = sky->top;
    if (sky->top.a == 0) sky->top = sky->horizon;
    Color level = sky->horizon;
    if (sky->ground.a == 0)
        sky->ground = (Color){0.3 * level.r, 0.3 * level.g, 0.3 * level.b, level.a};
}

DESCRIBE_STRUCT(SceneSky, SCENE_SKY_FIELDS, "scene.Sky",
                "A Sky is a gradient or a panorama, infinitely far away.", .settle = settle_sky);
DESCRIBE_STRUCT(SceneFog, SCENE_FOG_FIELDS, "scene.Fog", "Fog is air of an even thickness.");
DESCRIBE_ENUM(SceneTone, SCENE_TONE_CONSTANTS, "scene.Tone", "A Tone is a tone mapper.");
DESCRIBE_ENUM(SceneEdges, SCENE_EDGES_CONSTANTS, "scene.Edges",
              "Edges is a way to smooth the outlines of meshes.");
DESCRIBE_STRUCT(SceneEnvironment, SCENE_ENVIRONMENT_FIELDS, "scene.Environment",
                "An Environment is what surrounds a Scene's nodes.");
