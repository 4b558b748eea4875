// Where lightness changes quickly, averages along the edge, so that its steps run together.
in vec2 place;
uniform sampler2D input0;

out vec4 result;

vec3 read(vec2 offset) {
    return textureLod(input0, place + offset / vec2(textureSize(input0, 0)), 0.0).rgb;
}

float lightness(vec3 color) { return dot(color, vec3(0.3, 0.59, 0.11)); }

void main() {
    vec3 middle = read(vec2(0.0));
    vec4 corners = vec4(lightness(read(vec2(-0.5, -0.5))), lightness(read(vec2(0.5, -0.5))),
                        lightness(read(vec2(-0.5, 0.5))), lightness(read(vec2(0.5, 0.5))));
    float low = min(min(min(corners.x, corners.y), min(corners.z, corners.w)), lightness(middle));
    float high = max(max(max(corners.x, corners.y), max(corners.z, corners.w)), lightness(middle));
    vec2 along = vec2(dot(corners, vec4(1.0, 1.0, -1.0, -1.0)), dot(corners, vec4(-1.0, 1.0, -1.0, 1.0)));
    along /= max(length(along), 1e-5);
    vec3 near = 0.5 * (read(0.5 * along) + read(-0.5 * along));
    // The flatter an edge, the longer its steps.
    along *= min(0.5 / max(min(abs(along.x), abs(along.y)), 1e-3), 3.0);
    vec3 far = 0.5 * near + 0.25 * (read(along) + read(-along));
    bool left_the_edge = lightness(far) < low || lightness(far) > high;
    result = vec4(high - low < max(0.04, 0.12 * high) ? middle : left_the_edge ? near : far, 1.0);
}
