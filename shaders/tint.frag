#version 450
// Lays a colour for each tile over the finished picture. Its depths say where each pixel lies.
#include "frame.glsl"
#include "tint.glsl"

layout(binding = 1) uniform sampler2D colours; // sRGB, already multiplied by alpha.
layout(binding = 2) uniform sampler2D depths;
layout(binding = 3) uniform sampler2D light;

layout(location = 0) out vec4 result;

const float SIDE = 32.0;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float metres = box.most.w / (texelFetch(depths, pixel, 0).r + box.least.w);
    vec2 clip = gl_FragCoord.xy / vec2(frame.width, frame.height) * 2.0 - 1.0;
    vec2 at = frame.eye.xz - box.least.xz + (frame.rayAhead + frame.rayRight * clip.x - frame.rayUp * clip.y).xz * metres;
    // Tiles blend over one pixel only, which keeps their edges crisp but smooth.
    float width = min(2.0 * metres * length(frame.rayUp) / frame.height, 1.0);
    vec2 edge = round(at);
    vec4 colour = textureLod(colours, (edge + clamp((at - edge) / width, -0.5, 0.5)) / SIDE, 0.0);
    bool inside = min(at.x, at.y) >= 0.0 && max(at.x, at.y) < SIDE;
    result = inside && texelFetch(light, pixel, 0).a > 1.1 ? colour : vec4(0.0);
}
