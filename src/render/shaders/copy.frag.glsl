// Copies a View's picture into its image, top row first as images are. DECODE makes it linear.
layout(std140) uniform Pass { vec2 size; };

in vec2 place;
uniform sampler2D input0;

out vec4 result;

void main() {
    result = texelFetch(input0, ivec2(vec2(place.x, 1.0 - place.y) * size), 0);
#ifdef DECODE
    vec3 curve = pow((result.rgb + 0.055) / 1.055, vec3(2.4));
    result.rgb = mix(result.rgb / 12.92, curve, step(0.04045, result.rgb));
#endif
}
