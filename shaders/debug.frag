#version 450
// Finishes a debug view, whose colours are not light and so take no tone mapping.
#include "colour.glsl"

layout(constant_id = 0) const bool OVERDRAW = false;
layout(constant_id = 1) const bool NORMALS = false;

layout(binding = 1) uniform sampler2D scene;

layout(location = 0) out vec4 result;

// For no surface, then 1, 2, 4, 8 and 16.
const vec3 HEAT[6] = vec3[](
    vec3(0.0), vec3(0.05, 0.12, 0.45), vec3(0.1, 0.6, 0.35), vec3(0.95, 0.85, 0.15), vec3(0.9, 0.15, 0.1), vec3(1.0));

void main() {
    vec3 value = texelFetch(scene, ivec2(gl_FragCoord.xy), 0).rgb;
    vec3 colour = NORMALS ? value : toSrgb(value + 0.012);
    if (OVERDRAW) {
        float heat = min(value.r < 1.0 ? value.r : 1.0 + log2(value.r), 4.999);
        colour = mix(HEAT[int(heat)], HEAT[int(heat) + 1], fract(heat));
    }
    result = vec4(colour, 1.0);
}
