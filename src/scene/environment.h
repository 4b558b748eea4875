// What surrounds a Scene's nodes, and how its light becomes a picture. Each zero value is off.
#pragma once

#include "scene/asset_name.h"
#include "scene/color.h"

// clang-format off
#define SCENE_SKY_FIELDS(F, S) \
    F(S, Color, top, "Top", "top", "Top is the colour straight up; the Horizon's if omitted.") \
    F(S, Color, horizon, "Horizon", "horizon", "Horizon is the colour all around; the Top's if omitted.") \
    F(S, Color, ground, "Ground", "ground", "Ground is the colour below; a dimmer Horizon if omitted.") \
    F(S, SceneImage, image, "Image", "image", "Image is an equirectangular .hdr, .png or .jpg panorama, used instead of the colours.") \
    F(S, double, intensity, "Intensity", "intensity", "Intensity multiplies the sky; 1 if omitted.", .fallback = &(const double){1})
DECLARE_STRUCT(SceneSky, SCENE_SKY_FIELDS);

#define SCENE_FOG_FIELDS(F, S) \
    F(S, double, density, "Density", "density", "Density is the share of light lost in each metre.") \
    F(S, double, start, "Start", "start", "Start is how far the air is clear.") \
    F(S, Color, color, "Color", "color", "Color is the Sky's or the Background's if omitted.")
DECLARE_STRUCT(SceneFog, SCENE_FOG_FIELDS);

#define SCENE_TONE_CONSTANTS(C) \
    C(SCENE_TONE_FILMIC, 0, "Filmic", "Filmic", "Filmic adds a little contrast and rolls highlights off gently.") \
    C(SCENE_TONE_VIVID, 1, "Vivid", "Vivid", "Vivid leaves most colours as they are, and keeps the hue of bright ones.") \
    C(SCENE_TONE_REINHARD, 2, "Reinhard", "Reinhard", "Reinhard is x/(1+x): soft and flat.") \
    C(SCENE_TONE_EXPONENTIAL, 3, "Exponential", "Exponential", "Exponential is 1-exp(-x).") \
    C(SCENE_TONE_CLIPPED, 4, "Clipped", "Clipped", "Clipped shows light as it is, up to 1.")
DECLARE_ENUM(SceneTone, SCENE_TONE_CONSTANTS);

#define SCENE_EDGES_CONSTANTS(C) \
    C(SCENE_EDGES_MULTISAMPLED, 0, "Multisampled", "Multisampled", "Multisampled takes four samples in each pixel.") \
    C(SCENE_EDGES_FILTERED, 1, "Filtered", "Filtered", "Filtered blurs along the finished picture's edges, which costs less.") \
    C(SCENE_EDGES_JAGGED, 2, "Jagged", "Jagged", "Jagged leaves edges alone.")
DECLARE_ENUM(SceneEdges, SCENE_EDGES_CONSTANTS);

#define SCENE_ENVIRONMENT_FIELDS(F, S) \
    F(S, Color, background, "Background", "background", "Background shows where nothing is drawn; dark blue if omitted.", \
      .fallback = &(const Color){0.012, 0.016, 0.028, 1, true}) \
    F(S, SceneSky, sky, "Sky", "sky", "Sky replaces the Background, lights the Scene and shows in reflections.") \
    F(S, SceneFog, fog, "Fog", "fog", "Fog hides what is far away.") \
    F(S, double, exposure, "Exposure", "exposure", "Exposure is in stops: 1 doubles the light, and -1 halves it.") \
    F(S, SceneTone, tone, "Tone", "tone", "Tone is how bright light is brought into a display's range.") \
    F(S, SceneEdges, edges, "Edges", "edges", "Edges is the kind of anti-aliasing.") \
    F(S, double, bloom, "Bloom", "bloom", "Bloom is the strength of the halo around what is brighter than white; try 1.") \
    F(S, double, occlusion, "Occlusion", "occlusion", "Occlusion is the reach, in metres, within which things block ambient light; try 1.") \
    F(S, double, shadow_distance, "ShadowDistance", "shadow_distance", "ShadowDistance is how far the sun's shadows reach; at least 60 metres if omitted.")
DECLARE_STRUCT(SceneEnvironment, SCENE_ENVIRONMENT_FIELDS);
// clang-format on
