// The camera, the environment and the directional lights (ViewBlock in render/lighting.h).
// Positions are measured from the eye, along the world's axes.
const float PI = 3.14159265;

struct Directional {
    vec4 toward, color;
};

layout(std140) uniform View {
    mat4 to_clip; // multiplies from the right
    vec3 eye;
    float point_size;
    vec3 right;
    float half_width;
    vec3 up;
    float half_height;
    vec3 forward;
    float depth_reach; // 0 in perspective
    vec3 ambient;
    float exposure;
    vec3 sheen;
    float fog_start;
    vec3 fog_color;
    float fog_density;
    vec4 sky[3]; // top, horizon and ground, each with the intensity
    vec2 size;
    int directional_count, has_fog_color;
    Directional directional[8];
} view;

vec3 direction_or(vec3 vector, vec3 otherwise) {
    float squared = dot(vector, vector);
    return squared > 1e-36 ? vector * inversesqrt(squared) : otherwise;
}

vec3 toward_eye(vec3 position) {
    return view.depth_reach > 0.0 ? -view.forward : direction_or(-position, -view.forward);
}

// How far ahead a point is, from what a depth buffer holds.
float distance_ahead(float stored) {
    if (view.depth_reach > 0.0) return (2.0 * stored - 1.0) * view.depth_reach;
    return 0.1 / max(1.0 - stored - 2.4e-7, 1e-7);
}

// The point that shows at a place in the picture, from 0 to 1.
vec3 unproject(vec2 at, float ahead) {
    vec2 aside = (at * 2.0 - 1.0) * vec2(view.half_width, view.half_height);
    if (view.depth_reach == 0.0) aside *= ahead;
    return view.right * aside.x + view.up * aside.y + view.forward * ahead;
}
