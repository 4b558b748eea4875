// A mesh's Vertex (assets/model.h) and its Instance (render/gpu_model.h).
layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec4 vertex_uvs;
layout(location = 3) in vec4 vertex_color;

layout(location = 4) in vec3 instance_x;
layout(location = 5) in vec3 instance_y;
layout(location = 6) in vec3 instance_z;
layout(location = 7) in vec3 instance_origin;
layout(location = 8) in vec4 instance_tint;
layout(location = 9) in vec3 instance_emissive;
layout(location = 10) in vec2 instance_finish; // roughness, metallic

// Measured from the eye, along the world's axes.
vec3 placed_position() {
    return mat3(instance_x, instance_y, instance_z) * vertex_position + instance_origin;
}
