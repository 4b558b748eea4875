// Places a mesh's vertex in the picture.
#include "mesh_inputs.glsl"
#include "view.glsl"

out vec3 position;
out vec3 smooth_normal;
out vec4 uvs;
out vec4 color;
flat out vec4 glow_and_opacity;
flat out vec2 finish;

// The cofactors keep a normal at right angles under any scale, even a flat or mirrored one.
vec3 placed_normal(vec3 normal) {
    mat3 cofactors = mat3(cross(instance_y, instance_z), cross(instance_z, instance_x),
                          cross(instance_x, instance_y));
    normal = cofactors * normal;
    if (dot(cofactors[0], instance_x) < 0.0) normal = -normal;
    float longest = max(max(abs(normal.x), abs(normal.y)), abs(normal.z));
    return longest > 1e-30 ? normalize(normal / longest) : vec3(0.0);
}

void main() {
    vec3 normal;
    place_vertex(position, normal);
    smooth_normal = placed_normal(normal);
    uvs = vertex_uvs;
    color = vertex_color * vec4(clamp(instance_tint.rgb, 0.0, 1e4), 1.0);
    glow_and_opacity = vec4(clamp(instance_emissive, 0.0, 1e4), min(instance_tint.a, 1.0));
    finish = instance_extras.xy;
    gl_Position = vec4(position, 1.0) * view.to_clip;
    gl_PointSize = view.point_size;
}
