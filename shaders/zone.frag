#version 450
// Colours the ground that lies in one piece of a region. The finished picture's depths say where each pixel lies.
#include "frame.glsl"

layout(push_constant) uniform Depths {
    vec2 toMetres;
} depth;

layout(binding = 2) uniform sampler2D depths;
layout(binding = 3) uniform sampler2D light;

layout(location = 0) flat in vec4 sides;
layout(location = 1) flat in vec4 span;
layout(location = 2) flat in vec3 colour;

layout(location = 0) out vec4 result;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float metres = depth.toMetres.y / (texelFetch(depths, pixel, 0).r + depth.toMetres.x);
    vec2 clip = gl_FragCoord.xy / vec2(frame.width, frame.height) * 2.0 - 1.0;
    vec2 at = frame.eye.xz + (frame.rayAhead + frame.rayRight * clip.x - frame.rayUp * clip.y).xz * metres;
    float south = (at.y - span.x) / (span.y - span.x);
    vec2 across = mix(sides.xy, sides.zw, south);
    bool inside = span.z > 0.5
        ? length(vec2((at.x - sides.x) / (sides.y - sides.x), south) - 0.5) < 0.5
        : at.y >= span.x && at.y < span.y && at.x >= across.x && at.x < across.y;
    result = inside && texelFetch(light, pixel, 0).a > 1.1 ? vec4(colour, 1.0) * span.w : vec4(0.0);
}
