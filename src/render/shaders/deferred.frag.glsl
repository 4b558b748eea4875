// Lights one pixel from the layers that surface.frag.glsl wrote, and their depth.
#include "view.glsl"
#include "shading.glsl"

in vec2 place;
uniform sampler2D input0, input1, input2, input3, input4;

out vec4 result;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = texelFetch(input4, pixel, 0).r;
    if (depth == 1.0) discard;
    vec4 base = texelFetch(input0, pixel, 0), normal = texelFetch(input1, pixel, 0);
    vec4 own_normal = texelFetch(input2, pixel, 0), glow = texelFetch(input3, pixel, 0);
    vec3 position = unproject(place, distance_ahead(depth));
    vec3 light = reflected_light(position, normalize(normal.xyz), own_normal.xyz, base.rgb, normal.a,
                                 base.a, own_normal.a);
    result = seen_light(glow.rgb + light * glow.a, position);
    gl_FragDepth = depth;
}
