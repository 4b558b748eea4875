// Point and spot lights: their rows (LocalLight in render/lighting.h), their clusters
// (render/passes/clusters.c) and their shadows (render/passes/light_shadows.c).
#include "table.glsl"

layout(std140) uniform Clusters {
    ivec4 cells;
    float scale, offset;
} clusters;

uniform sampler2D light_rows;
uniform usampler2D cluster_rows;

#ifdef LIGHT_SHADOWS
layout(std140) uniform Tiles { mat4 tiles[32]; };
uniform sampler2DShadow tile_map;

float unshaded(float first_tile, vec3 position, vec3 normal, vec3 to_light) {
    const float SIDE = 512.0;
    int tile = int(first_tile);
    vec3 sizes = abs(to_light);
    if (fract(first_tile) > 0.25) {
        int axis = sizes.x >= max(sizes.y, sizes.z) ? 0 : sizes.y >= sizes.z ? 1 : 2;
        tile += 2 * axis + (to_light[axis] > 0.0 ? 1 : 0);
    }
    mat4 projection = tiles[tile];
    float texel = 2.0 * length(to_light) / (SIDE * length(projection[0].xyz));
    vec4 clip = vec4(position + (2.5 * normal + normalize(to_light)) * texel, 1.0) * projection;
    vec3 at = clip.xyz / clip.w * 0.5 + 0.5;
    vec2 pixel = clamp(at.xy * SIDE, 2.0, SIDE - 2.0) + SIDE * vec2(tile & 3, tile >> 2);
    vec2 size = vec2(textureSize(tile_map, 0));
    float light = 0.0;
    for (int i = 0; i < 4; i++) {
        vec2 offset = 1.4 * vec2(i & 1, i >> 1) - 0.7;
        light += 0.25 * textureLod(tile_map, vec3((pixel + offset) / size, at.z), 0.0);
    }
    return light;
}
#endif

// The inverse square, eased to nothing at the light's range.
vec3 local_light(int row, Reflector surface, vec3 position, vec3 normal) {
    vec4 place = texelFetch(light_rows, table_place(row), 0);
    vec3 to_light = place.xyz - position;
    float squared = max(dot(to_light, to_light), 1e-4), gone = squared / (place.w * place.w);
    if (gone >= 1.0) return vec3(0.0);
    vec4 color = texelFetch(light_rows, table_place(row + 1), 0);
    vec3 direction = to_light * inversesqrt(squared);
    float left = 1.0 - gone * gone;
#ifdef SPOTS
    vec4 cone = texelFetch(light_rows, table_place(row + 2), 0);
    left *= clamp(cone.w - dot(cone.xyz, direction), 0.0, 1.0);
#endif
    float strength = left * left / squared;
#ifdef LIGHT_SHADOWS
    // A loop, because software rasterisers skip one that no pixel enters, but run both sides of an if.
    for (float tile = left > 0.0 ? color.w : -1.0; tile >= 0.0; tile -= 64.0)
        strength *= unshaded(tile, position, normal, to_light);
#endif
    return color.rgb * strength * reflect_direct(surface, direction);
}

vec3 local_lights(Reflector surface, vec3 position, vec3 normal) {
    float ahead = dot(position, view.forward);
    float warped = view.depth_reach > 0.0 ? ahead : log2(max(ahead, 0.1));
    vec3 at = vec3(gl_FragCoord.xy / view.size * vec2(clusters.cells.xy),
                   warped * clusters.scale + clusters.offset);
    ivec3 cell = ivec3(clamp(at, vec3(0.0), vec3(clusters.cells.xyz - 1)));
    int index = (cell.z * clusters.cells.y + cell.y) * clusters.cells.x + cell.x;
    uint list = texelFetch(cluster_rows, table_place(index), 0).r;
    int start = int(list >> 13), end = start + int(list & 8191u);
    vec3 light = vec3(0.0);
    for (int i = start; i < end; i++)
        light += local_light(3 * int(texelFetch(cluster_rows, table_place(i), 0).r), surface,
                             position, normal);
    return light;
}
