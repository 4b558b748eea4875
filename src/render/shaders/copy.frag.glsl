// Copies a View's picture into its image, top row first as images are. DECODE makes it linear.
#include "srgb.glsl"

layout(std140) uniform Pass { vec2 size; };

in vec2 place;
uniform sampler2D input0;

out vec4 result;

void main() {
    result = texelFetch(input0, ivec2(vec2(place.x, 1.0 - place.y) * size), 0);
#ifdef DECODE
    result.rgb = decode_srgb(result.rgb);
#endif
}
