// Reads the sun's shadow map through a smooth filter six texels wide. The GPU blends two texels
// along each axis in one read, so nine reads placed with care weigh all 36 exactly.
#include "shadow_block.glsl"

uniform sampler2DShadow shadow_map;

// For three pairs of texels along one axis: each pair's weight, and where to read between them.
void filter_axis(float coordinate, out vec3 weights, out vec3 offsets) {
    vec3 first = vec3(-2.0, 0.0, 2.0) - fract(coordinate * shadow.side - 0.5), second = first + 1.0;
    vec3 first_weight = 1.0 - first * first / 9.0, second_weight = 1.0 - second * second / 9.0;
    first_weight *= first_weight;
    second_weight *= second_weight;
    weights = first_weight + second_weight;
    offsets = (first + second_weight / weights) / shadow.side;
    weights /= weights.x + weights.y + weights.z;
}

// How much of the sun reaches a point, from 0 to 1. `normal` is the surface's own, unmapped.
float sunlight(vec3 position, vec3 normal) {
    vec3 at = shadow_coordinates(position + normal * (1.75 * shadow.texel));

    // Each read compares with the surface's depth at that spot, so a slope does not shade itself.
    // It never looks deeper than the point, where the surface may run on under something else.
    float depth_scale = length(shadow.rows[2].xyz), width = shadow.texel * shadow.side;
    float facing = max(-dot(shadow.rows[2].xyz, normal) / depth_scale, 0.15);
    vec2 tilt = vec2(dot(shadow.rows[0].xyz, normal), dot(shadow.rows[1].xyz, normal));
    vec2 slope = tilt * (width * width * depth_scale / facing);

    vec3 weights_x, weights_y, offsets_x, offsets_y;
    filter_axis(at.x, weights_x, offsets_x);
    filter_axis(at.y, weights_y, offsets_y);
    float light = 0.0;
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3; x++) {
            vec2 offset = vec2(offsets_x[x], offsets_y[y]);
            float depth = min(at.z + min(dot(slope, offset), 0.0) - 2e-7, 1.0);
            light += weights_x[x] * weights_y[y] * texture(shadow_map, vec3(at.xy + offset, depth));
        }
    }
    vec2 from_middle = abs(at.xy - 0.5);
    return mix(light, 1.0, smoothstep(0.45, 0.495, max(from_middle.x, from_middle.y)));
}
