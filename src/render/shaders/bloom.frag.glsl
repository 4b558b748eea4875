// One step of bloom: four filtered reads, which together weigh sixteen texels. EXTRACT keeps only
// what is about as bright as white or brighter, and SPREAD goes back up the chain.
#include "range.glsl"

in vec2 place;
uniform sampler2D input0;

out vec4 result;

vec3 read(vec2 offset) {
    vec3 light = textureLod(input0, place + offset / vec2(textureSize(input0, 0)), 0.0).rgb;
#ifdef EXTRACT
    light = expand_range(light);
    float peak = peak_of(light), knee = clamp(peak - 0.8, 0.0, 0.8);
    light *= min(max(knee * knee / 1.6, peak - 1.2), 30.0) / max(peak, 1e-4);
#endif
    return light;
}

void main() {
#ifdef SPREAD
    const float REACH = 0.75, WEIGHT = 0.21;
#else
    const float REACH = 0.9, WEIGHT = 0.25;
#endif
    vec2 corner = vec2(REACH, -REACH);
    result = vec4(WEIGHT * (read(corner.xx) + read(corner.xy) + read(corner.yx) + read(corner.yy)), 0.0);
}
