// Passes on a Corner (render/passes/sprites.c).
layout(location = 0) in vec3 corner_clip;
layout(location = 1) in vec2 corner_uv;
layout(location = 2) in vec4 corner_color;

out vec2 uv;
flat out vec4 tint;
#ifdef FRAMES
out vec2 share; // of the way across the quad, and down it
#endif

void main() {
    uv = corner_uv;
    tint = corner_color;
#ifdef FRAMES
    share = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
#endif
    gl_Position = vec4(corner_clip.xy, 0.0, corner_clip.z);
}
