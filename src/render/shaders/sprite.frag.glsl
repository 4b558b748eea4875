// Paints a pixel of a Sprite or a glyph.
in vec2 uv;
flat in vec4 tint;

uniform sampler2D image;

out vec4 result;

#ifdef FRAMES
in vec2 share;

// Samples at least half a texel, of the coarsest mipmap in use, inside the quad's frame.
vec4 sample_frame() {
    vec2 sheet = vec2(textureSize(image, 0)), texel = uv * sheet;
    float level = log2(max(max(length(dFdx(texel)), length(dFdy(texel))), 1.0));
    vec2 frame = max(fwidth(texel) / max(fwidth(share), 1e-9), 1e-3);
    vec2 margin = min(0.5 * exp2(ceil(level - 0.01)) / frame, 0.5);
    vec2 inward = (clamp(share, margin, 1.0 - margin) - share) * frame;
    return textureLod(image, uv + inward / sheet, level);
}
#endif

void main() {
#if defined(GLYPHS)
    result = tint * texture(image, uv).r;
#elif defined(FRAMES)
    result = tint * sample_frame();
#else
    result = tint * texture(image, uv);
#endif
}
