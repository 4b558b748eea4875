// The camera and the lights (LightingBlock in render/lighting.h).
struct Light {
    vec4 place; // a point light's position and range, or the way toward a directional one
    vec4 color;
};

layout(std140) uniform Lighting {
    mat4 to_clip;
    vec3 ambient;
    float point_size;
    int directional_count, point_count;
    Light directional[4];
    Light points[64];
} lighting;
