// Paints a pixel of a line.
flat in vec4 color;
flat in float edge;
in float from_middle;

out vec4 result;

void main() { result = color * clamp(edge - abs(from_middle), 0.0, 1.0); }
