// What particles, decals and arrows share. They are drawn over the scene's light, and test its depth themselves.
layout(binding = 2) uniform sampler2D depths;

// How far ahead of the eye this pixel's surface is.
float metresAhead(vec2 pixel) {
    return frame.depthToMetres.y / (texelFetch(depths, ivec2(pixel), 0).r + frame.depthToMetres.x);
}

// The share of a thing that shows through the haze.
float clearness(float metres) {
    float depth = max(metres - frame.hazeStart, 0.0) * frame.hazeRate;
    return 1.0 / (1.0 + depth * depth);
}

// Smooth lumps from -1 to 1, about two to a unit.
float lumps(vec2 p, float seed) {
    vec4 waves = abs(fract(vec4(p.x * 0.61 + p.y * 0.27, p.y * 0.67 - p.x * 0.21, p.x * 0.93 - p.y * 0.88, p.x * 0.79 + p.y * 1.13)
        + seed * vec4(1.0, 3.7, 7.3, 11.9)) * 2.0 - 1.0);
    waves = waves * waves * (6.0 - 4.0 * waves) - 1.0;
    return dot(waves, vec4(0.32, 0.32, 0.18, 0.18));
}
