// Lights a point of a surface, for the forward and the deferred pass alike.
#include "range.glsl"
#include "reflectance.glsl"
#include "sky.glsl"
#ifdef SUN_SHADOW
#include "sun.glsl"
#endif
#ifdef LIGHTS
#include "lights.glsl"
#endif

uniform sampler2D screen_occlusion;

vec3 surrounding_light(Reflector surface, float metallic) {
    vec3 mirror = reflect(-surface.to_eye, surface.normal);
    mirror = direction_or(mix(mirror, surface.normal, surface.roughness * surface.roughness), mirror);
    vec3 scattered = view.ambient, mirrored = view.ambient;
#if defined(SKY_IMAGE) || defined(SKY_GRADIENT)
    scattered += sky_light(surface.normal, 1.0);
    mirrored += sky_light(mirror, surface.roughness);
#else
    // Metal shows nothing but its surroundings, so it is given those that the suns imply.
    mirrored += metallic * view.sheen *
                gradient_light(vec3(0.55), vec3(1.5), vec3(0.12), mirror.y, surface.roughness);
#endif
    return mix(surface.diffuse * scattered, mirrored, mirrored_share(surface));
}

// `own_normal` is the surface's before any normal map.
vec3 reflected_light(vec3 position, vec3 normal, vec3 own_normal, vec3 base, float roughness,
                     float metallic, float occlusion) {
    Reflector surface = Reflector(normal, toward_eye(position), base * (1.0 - metallic),
                                  mix(vec3(0.04), min(base, 1.0), metallic), roughness);
#ifdef SCREEN_OCCLUSION
    occlusion *= textureLod(screen_occlusion, gl_FragCoord.xy / view.size, 0.0).r;
#endif
    vec3 light = occlusion * surrounding_light(surface, metallic);
    float unshaded_share = 1.0;
#ifdef SUN_SHADOW
    unshaded_share = sunlight(position, own_normal);
#endif
    for (int i = 0; i < view.directional_count; i++) {
        light += view.directional[i].color.rgb * unshaded_share *
                 reflect_direct(surface, view.directional[i].toward.xyz);
        unshaded_share = 1.0; // only the first has a shadow
    }
#ifdef LIGHTS
    light += local_lights(surface, position, own_normal);
#endif
    return light;
}

// What the surface target holds for light that leaves a point.
vec4 seen_light(vec3 light, vec3 position) {
    float coverage = 1.0;
#ifdef FOG
    float distance = view.depth_reach > 0.0 ? dot(position, view.forward) : length(position);
    float clear = exp(-view.fog_density * max(distance - view.fog_start, 0.0));
    if (view.has_fog_color != 0) {
        light = mix(view.fog_color, light, clear);
    } else {
#if defined(SKY_IMAGE) || defined(SKY_GRADIENT)
        vec3 way = -toward_eye(position);
        light = mix(sky_light(normalize(vec3(way.x, max(way.y, 1e-3), way.z)), 0.1), light, clear);
#else
        coverage = clear; // lets the background through, exactly as it is
#endif
    }
#endif
    return vec4(squeeze_range(clamp(light * view.exposure, 0.0, 1e12)), 1.0) * coverage;
}
