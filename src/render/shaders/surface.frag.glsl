// Describes one point of a mesh, then lights it, or with LAYERS keeps it for the deferred pass.
#include "material.glsl"
#include "view.glsl"
#include "shading.glsl"

in vec3 position; // from the eye
in vec3 smooth_normal;
flat in vec4 glow_and_opacity;
flat in vec2 finish; // the Draw's roughness and metallic; negative for the material's

uniform sampler2D metallic_roughness_map, normal_map, occlusion_map, emissive_map;

#ifdef LAYERS
layout(location = 0) out vec4 layers[4];
#else
out vec4 result;
#endif

// What a game's shader is given, and may change. Its fields are public.
struct Surface {
    vec3 position, to_eye; // in the world
    vec2 uv;
    vec4 color;
    vec3 normal, emissive;
    float roughness, metallic, occlusion;
};

// A mesh with no normals is shaded flat.
vec3 surface_normal() {
    vec3 of_face = direction_or(cross(dFdx(position), dFdy(position)), toward_eye(position));
    return direction_or(gl_FrontFacing ? smooth_normal : -smooth_normal, of_face);
}

// The map's axes come from how its coordinates change across the surface, so need no tangents.
vec3 mapped_normal(vec3 normal) {
    vec2 uv = map_uv(NORMAL), uv_x = dFdx(uv), uv_y = dFdy(uv);
    vec3 across_x = cross(dFdy(position), normal), across_y = cross(normal, dFdx(position));
    vec3 right = direction_or(across_x * uv_x.x + across_y * uv_y.x, vec3(0.0));
    vec3 down = direction_or(across_x * uv_x.y + across_y * uv_y.y, vec3(0.0));
    vec3 bump = texture(normal_map, uv).xyz * 2.0 - 1.0;
    bump.xy *= gl_FrontFacing ? material.normal_scale : -material.normal_scale;
    return direction_or(right * bump.x - down * bump.y + normal * bump.z, normal);
}

Surface describe_surface(vec3 normal) {
    Surface s = Surface(position + view.eye, toward_eye(position), map_uv(BASE_COLOR), base_color(),
                        normal, material.emissive + glow_and_opacity.rgb, 0.0, 0.0, 1.0);
    vec2 own = vec2(material.roughness, material.metallic);
#ifdef METALLIC_ROUGHNESS_MAP
    own *= texture(metallic_roughness_map, map_uv(METALLIC_ROUGHNESS)).gb;
#endif
    s.roughness = finish.x < 0.0 ? own.x : finish.x;
    s.metallic = finish.y < 0.0 ? own.y : finish.y;
#ifdef NORMAL_MAP
    s.normal = mapped_normal(normal);
#endif
#ifdef OCCLUSION_MAP
    s.occlusion = mix(1.0, texture(occlusion_map, map_uv(OCCLUSION)).r, material.occlusion_strength);
#endif
#ifdef EMISSIVE_MAP
    vec3 glow = texture(emissive_map, map_uv(EMISSIVE)).rgb;
    s.emissive = material.emissive * glow +
                 glow_and_opacity.rgb * mix(vec3(1.0), glow, material.maps_glow);
#endif
#ifdef UNLIT
    s.emissive = glow_and_opacity.rgb;
#endif
    return s;
}

#ifdef CUSTOM
vec4 params;
#include "custom"
#endif

void main() {
    vec3 normal = surface_normal();
    Surface s = describe_surface(normal);
#ifdef CUSTOM
    params = material.params;
    surface(s);
    s.normal = direction_or(s.normal, normal);
#endif
    // Where the surface curves within one pixel, a wider highlight keeps it from sparkling.
    float roughness = clamp(s.roughness, 0.06, 1.0), metallic = clamp(s.metallic, 0.0, 1.0);
    roughness = sqrt(min(roughness * roughness + min(0.35 * length(fwidth(normal)), 0.3), 1.0));
    vec3 base = max(s.color.rgb, 0.0), light = s.emissive;
#ifdef UNLIT
    const float is_lit = 0.0;
    light += base;
#else
    const float is_lit = 1.0;
#endif

#ifdef LAYERS
    layers[0] = vec4(base, metallic);
    layers[1] = vec4(s.normal, roughness);
    layers[2] = vec4(normal, s.occlusion);
    layers[3] = vec4(min(light, 6e4), is_lit);
#else
#ifndef UNLIT
    light += reflected_light(position, s.normal, normal, base, roughness, metallic, s.occlusion);
#endif
    result = seen_light(light, position) * glow_and_opacity.a *
             mix(1.0, clamp(s.color.a, 0.0, 1.0), material.blends);
#endif
#ifdef ALPHA_MASK
    if (s.color.a < material.alpha_cutoff) discard;
#endif
}
