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
layout(location = 10) in vec4 instance_extras; // roughness, metallic, pose, number

#ifdef DEFORMED
#include "table.glsl"

uniform sampler2D rig_rows;  // see RigDeformation in assets/rig.h
uniform sampler2D pose_rows; // see render/posing.c

vec4 rig_row(int index) { return texelFetch(rig_rows, table_place(index), 0); }
vec4 pose_row(int index) { return texelFetch(pose_rows, table_place(index), 0); }

void deform(out vec3 position, out vec3 normal) {
    int pose = int(instance_extras.z);
    ivec4 header = ivec4(pose_row(pose));
    int sets = header.z, targets = header.w;
    int row = header.x + (gl_VertexID - header.y) * 2 * (1 + sets + targets);
    position = rig_row(row).xyz;
    normal = rig_row(row + 1).xyz;
    for (int i = 0; i < targets; i++) {
        float weight = pose_row(pose + 1 + i).x;
        if (weight == 0.0) continue;
        position += weight * rig_row(row + 2 * (1 + sets + i)).xyz;
        normal += weight * rig_row(row + 2 * (1 + sets + i) + 1).xyz;
    }
    if (sets == 0) return;
    mat3x4 skin = mat3x4(0.0);
    for (int set = 0; set < sets; set++) {
        ivec4 joints = pose + 1 + targets + 3 * ivec4(rig_row(row + 2 + 2 * set));
        vec4 weights = rig_row(row + 3 + 2 * set);
        for (int i = 0; i < 4; i++)
            skin += weights[i] *
                    mat3x4(pose_row(joints[i]), pose_row(joints[i] + 1), pose_row(joints[i] + 2));
    }
    position = vec4(position, 1.0) * skin;
    normal = vec4(normal, 0.0) * skin;
}
#endif

// The position is measured from the eye, along the world's axes. The normal is not yet turned.
void place_vertex(out vec3 position, out vec3 normal) {
#ifdef DEFORMED
    deform(position, normal);
#else
    position = vertex_position;
    normal = vertex_normal;
#endif
    position = mat3(instance_x, instance_y, instance_z) * position + instance_origin;
}
