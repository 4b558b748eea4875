// Paints a pixel of a Sprite or a glyph.
in vec2 uv;
flat in vec4 tint;

uniform sampler2D image;

out vec4 result;

void main() {
#ifdef GLYPHS
    result = tint * texture(image, uv).r;
#else
    result = tint * texture(image, uv);
#endif
}
