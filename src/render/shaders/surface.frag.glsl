// Shades one point of a mesh.
#include "lighting_block.glsl"
#include "material.glsl"
#include "range.glsl"
#include "reflectance.glsl"
#ifdef SHADOW
#include "shadow_filter.glsl"
#endif

in vec3 position; // from the eye
in vec3 smooth_normal;
flat in vec4 glow_and_opacity;
flat in vec2 finish; // the Draw's roughness and metallic; negative for the material's

uniform sampler2D metallic_roughness_map, normal_map, occlusion_map, emissive_map;

out vec4 result;

vec3 direction_or(vec3 vector, vec3 otherwise) {
    float squared = dot(vector, vector);
    return squared > 1e-36 ? vector * inversesqrt(squared) : otherwise;
}

// A mesh with no normals is shaded flat.
vec3 surface_normal(vec3 to_eye) {
    vec3 of_face = direction_or(cross(dFdx(position), dFdy(position)), to_eye);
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

Surface describe_surface(vec3 base, vec3 normal, vec3 to_eye) {
    vec2 own = vec2(material.roughness, material.metallic);
#ifdef METALLIC_ROUGHNESS_MAP
    own *= texture(metallic_roughness_map, map_uv(METALLIC_ROUGHNESS)).gb;
#endif
    float roughness = clamp(finish.x < 0.0 ? own.x : finish.x, 0.06, 1.0);
    float metallic = clamp(finish.y < 0.0 ? own.y : finish.y, 0.0, 1.0);

    // Where the surface curves within one pixel, a wider highlight keeps it from sparkling.
    vec3 bend = fwidth(normal);
    roughness = sqrt(min(roughness * roughness + min(0.35 * length(bend), 0.3), 1.0));
#ifdef NORMAL_MAP
    normal = mapped_normal(normal);
#endif
    vec3 specular = mix(vec3(0.04), min(base, 1.0), metallic);
    return Surface(normal, to_eye, base * (1.0 - metallic), specular, roughness);
}

// The inverse square, eased to nothing at the light's range.
vec3 point_light(Surface surface, Light light) {
    vec3 to_light = light.place.xyz - position;
    float squared = max(dot(to_light, to_light), 1e-4);
    float gone = min(squared / (light.place.w * light.place.w), 1.0), left = 1.0 - gone * gone;
    return light.color.rgb * (left * left / squared) *
           reflect_direct(surface, to_light * inversesqrt(squared));
}

vec3 reflected_light(vec3 base) {
    vec3 to_eye = direction_or(-position, vec3(0.0, 0.0, 1.0)), normal = surface_normal(to_eye);
    Surface surface = describe_surface(base, normal, to_eye);

    vec3 light = lighting.ambient * reflect_ambient(surface);
#ifdef OCCLUSION_MAP
    light *= mix(1.0, texture(occlusion_map, map_uv(OCCLUSION)).r, material.occlusion_strength);
#endif
    float unshaded = 1.0;
#ifdef SHADOW
    unshaded = sunlight(position, normal);
#endif
    for (int i = 0; i < lighting.directional_count; i++) {
        light += lighting.directional[i].color.rgb * unshaded *
                 reflect_direct(surface, lighting.directional[i].place.xyz);
        unshaded = 1.0; // only the first has a shadow
    }
    for (int i = 0; i < lighting.point_count; i++) light += point_light(surface, lighting.points[i]);
    return light;
}

void main() {
    vec4 base = max(base_color(), 0.0);
#ifdef UNLIT
    vec3 light = base.rgb;
#else
    vec3 own_glow = material.emissive;
#ifdef EMISSIVE_MAP
    own_glow *= texture(emissive_map, map_uv(EMISSIVE)).rgb;
#endif
    vec3 light = reflected_light(base.rgb) + own_glow;
#endif
#ifdef ALPHA_MASK
    if (base.a < material.alpha_cutoff) discard;
#endif
    float opacity = glow_and_opacity.a * mix(1.0, min(base.a, 1.0), material.blends);
    result = vec4(squeeze_range(clamp(light + glow_and_opacity.rgb, 0.0, 1e12)), 1.0) * opacity;
}
