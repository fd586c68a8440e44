#version 450
// A line of an overlay, as wide on screen at any distance. Strokes.java writes them.
#include "frame.glsl"

layout(push_constant) uniform Strokes {
    float opacity;
} strokes;

layout(location = 0) in vec4 strokeFrom;  // w shifts the end to the right, in points.
layout(location = 1) in vec4 strokeTo;
layout(location = 2) in vec2 strokeStyle; // The width in points; then in the world, over it, or in clip space.
layout(location = 3) in vec4 strokeColour;

layout(location = 0) out float across;
layout(location = 1) flat out float halfWidth;
layout(location = 2) flat out vec4 colour;

vec4 project(vec3 p) {
    vec3 toEye = frame.eye - p;
    vec4 clip = frame.viewProjection * vec4(p + normalize(toEye) * 0.2 + toEye * 0.004, 1.0);
    return strokeStyle.y > 1.5 ? vec4(p.xy, 0.0, 1.0) : clip;
}

void main() {
    vec2 halfSize = vec2(frame.width, frame.height) * 0.5;
    vec4 a = project(strokeFrom.xyz);
    vec4 b = project(strokeTo.xyz);
    vec2 from = a.xy / a.w * halfSize + vec2(strokeFrom.w * frame.point, 0.0);
    vec2 to = b.xy / b.w * halfSize + vec2(strokeTo.w * frame.point, 0.0);
    vec2 along = (to - from) / max(length(to - from), 1e-6);

    int corner = (0x312210 >> (gl_VertexIndex * 4)) & 3;
    bool last = (corner & 1) == 1;
    halfWidth = strokeStyle.x * frame.point * 0.5;
    across = (halfWidth + 1.5) * (corner > 1 ? 1.0 : -1.0);
    colour = vec4(strokeColour.rgb, strokeColour.a * strokes.opacity);
    vec2 pixel = (last ? to : from) + vec2(-along.y, along.x) * across;
    float depth = strokeStyle.y > 0.5 ? 0.0 : last ? b.z / b.w : a.z / a.w;
    gl_Position = min(a.w, b.w) > 0.0 ? vec4(pixel / halfSize, depth, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
