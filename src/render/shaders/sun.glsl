// Reads the sun's shadow maps (SunBlock in render/passes/sun_shadows.c) through a smooth filter six
// texels wide. The GPU blends two texels along each axis in one read, so nine reads placed with
// care weigh all 36 exactly.
struct Cascade {
    mat3x4 rows;
    vec4 texel_and_tile; // the texel's size in metres, then its map's column and row
};

layout(std140) uniform Sun {
    Cascade cascades[4];
    float side, tile_width, tile_height;
    int count;
} sun;

uniform sampler2DShadow sun_map;

// For three pairs of texels along one axis: each pair's weight, and where to read between them.
void filter_axis(float coordinate, out vec3 weights, out vec3 offsets) {
    vec3 first = vec3(-2.0, 0.0, 2.0) - fract(coordinate * sun.side - 0.5), second = first + 1.0;
    vec3 first_weight = 1.0 - first * first / 9.0, second_weight = 1.0 - second * second / 9.0;
    first_weight *= first_weight;
    second_weight *= second_weight;
    weights = first_weight + second_weight;
    offsets = (first + second_weight / weights) / sun.side;
    weights /= weights.x + weights.y + weights.z;
}

// 0 well inside a map, rising to 1 at its edge.
float past_edge(vec2 at) {
    vec2 from_middle = abs(at - 0.5);
    return smoothstep(0.45, 0.495, max(from_middle.x, from_middle.y));
}

// The finest cascade that holds a point. Near an edge, pixels are shared out between two.
Cascade cascade_at(vec3 position) {
    Cascade chosen = sun.cascades[0];
#ifdef CASCADES
    float noise = fract(dot(floor(gl_FragCoord.xy), vec2(0.7548777, 0.5698403))) * 0.98 + 0.01;
    for (int i = 1; i < 4; i++) {
        vec3 at = vec4(position, 1.0) * sun.cascades[i].rows;
        if (i < sun.count && past_edge(at.xy) < noise) chosen = sun.cascades[i];
    }
#endif
    return chosen;
}

// How much of the sun reaches a point, from 0 to 1. `normal` is the surface's own, unmapped.
float sunlight(vec3 position, vec3 normal) {
    Cascade cascade = cascade_at(position);
    float texel = cascade.texel_and_tile.x;
    vec3 at = vec4(position + normal * (1.75 * texel), 1.0) * cascade.rows;

    // Each read compares with the surface's depth at that spot, so a slope does not shade itself.
    // It never looks deeper than the point, where the surface may run on under something else.
    float depth_scale = length(cascade.rows[2].xyz), width = texel * sun.side;
    vec3 tilt = vec4(normal, 0.0) * cascade.rows;
    vec2 slope = tilt.xy * (width * width * depth_scale / max(-tilt.z / depth_scale, 0.15));

    vec3 weights_x, weights_y, offsets_x, offsets_y;
    filter_axis(at.x, weights_x, offsets_x);
    filter_axis(at.y, weights_y, offsets_y);
    vec2 corner = at.xy + cascade.texel_and_tile.yz, tile = vec2(sun.tile_width, sun.tile_height);
    float light = 0.0;
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3; x++) {
            vec2 offset = vec2(offsets_x[x], offsets_y[y]);
            float depth = min(at.z + min(dot(slope, offset), 0.0) - 2e-7, 1.0);
            light += weights_x[x] * weights_y[y] *
                     texture(sun_map, vec3((corner + offset) * tile, depth));
        }
    }
    return mix(light, 1.0, past_edge((vec4(position, 1.0) * sun.cascades[0].rows).xy));
}
