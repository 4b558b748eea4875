// Rows of windows on every wall, some of them lit. Save this file to see a change at once.
float chance(vec3 cell) { return fract(sin(dot(cell, vec3(12.9, 78.2, 37.7))) * 437.58); }

void surface(inout Surface s) {
    vec3 p = s.position;
    vec2 wall = vec2((abs(s.normal.x) > 0.5 ? p.z : p.x) / 1.1, p.y / 1.5);
    vec2 inside = (vec2(0.24, 0.22) - abs(fract(wall) - 0.5)) / fwidth(wall) + 0.5;
    float glass = clamp(inside.x, 0.0, 1.0) * clamp(inside.y, 0.0, 1.0);
    float luck = chance(vec3(floor(wall), floor(dot(p, s.normal) + 0.5)));

    s.color.rgb *= 1.0 - 0.85 * glass;
    s.roughness = mix(0.8, 0.2, glass);
    s.emissive = glass * step(0.66, luck) * mix(vec3(1.5, 0.7, 0.2), vec3(0.9, 0.9, 0.8), fract(9.0 * luck));
}
