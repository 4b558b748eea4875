// Averages a block of four by four pixels of occlusion, leaving out those on other surfaces.
#include "view.glsl"

layout(std140) uniform Pass { float radius; };
uniform sampler2D input0, input1; // depth, occlusion

out vec4 result;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy), last = textureSize(input0, 0) - 1;
    float ahead = distance_ahead(texelFetch(input0, pixel, 0).r);
    vec2 sum = vec2(0.0);
    for (int i = 0; i < 16; i++) {
        ivec2 other = clamp(pixel + ivec2(i & 3, i >> 2) - 2, ivec2(0), last);
        float gap = abs(distance_ahead(texelFetch(input0, other, 0).r) - ahead);
        sum += vec2(texelFetch(input1, other, 0).r, 1.0) * max(1.0 - gap / radius, 0.0);
    }
    result = vec4(sum.x / sum.y);
}
