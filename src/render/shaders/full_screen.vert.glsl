// One triangle that covers the target at the greatest depth, from three vertices with no data.
out vec2 place; // from 0 to 1

void main() {
    place = vec2(gl_VertexID == 1 ? 2.0 : 0.0, gl_VertexID == 2 ? 2.0 : 0.0);
    gl_Position = vec4(place * 2.0 - 1.0, 1.0, 1.0);
}
