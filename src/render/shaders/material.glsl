// A material's numbers (MaterialBlock in render/gpu_material.c), and its base colour.
layout(std140) uniform Material {
    vec4 base_color;
    vec3 emissive;
    float alpha_cutoff;
    float metallic, roughness, normal_scale, occlusion_strength;
    float blends; // 1 if the base colour's alpha is opacity
    float maps_glow; // 1 if the emissive map multiplies the Draw's glow too
    vec4 maps[10];
    vec4 params;
} material;

const int BASE_COLOR = 0, METALLIC_ROUGHNESS = 1, NORMAL = 2, OCCLUSION = 3, EMISSIVE = 4;

in vec4 uvs;
in vec4 color; // the vertex's, times the Draw's tint but for its alpha

vec2 map_uv(int slot) {
    vec4 across = material.maps[2 * slot], down = material.maps[2 * slot + 1];
    vec3 uv = vec3(across.w > 0.5 ? uvs.zw : uvs.xy, 1.0);
    return vec2(dot(across.xyz, uv), dot(down.xyz, uv));
}

uniform sampler2D base_color_map;

vec4 base_color() {
    vec4 base = material.base_color * color;
#ifdef BASE_COLOR_MAP
    base *= texture(base_color_map, map_uv(BASE_COLOR));
#endif
    return base;
}
