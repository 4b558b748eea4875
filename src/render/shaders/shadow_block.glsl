// Where the sun's shadow map lies (ShadowBlock in render/passes/shadow.c).
layout(std140) uniform Shadow {
    vec4 rows[3];
    float texel; // in metres
    float side;  // in texels
} shadow;

// The map's two coordinates and the depth, each from 0 to 1.
vec3 shadow_coordinates(vec3 position) {
    vec4 point = vec4(position, 1.0);
    return vec3(dot(shadow.rows[0], point), dot(shadow.rows[1], point), dot(shadow.rows[2], point));
}
