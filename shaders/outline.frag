#version 450
// A line just outside what has been drawn into a depth texture.
#include "frame.glsl"
#include "outline.glsl"

layout(binding = 1) uniform sampler2DShadow silhouette;

layout(location = 0) out vec4 result;

float covered(vec2 shift) {
    return 1.0 - textureLod(silhouette, vec3((gl_FragCoord.xy + shift) / vec2(frame.width, frame.height), 1.0), 0.0);
}

void main() {
    float near = 0.0;
    for (int i = 0; i < 8; i++) {
        float angle = float(i) * 0.7853982 + 0.3926991;
        near += covered(vec2(cos(angle), sin(angle)) * outline.width);
    }
    float alpha = min(near * 0.6, 1.0) * (1.0 - covered(vec2(0.0))) * outline.opacity;
    result = vec4(1.0, 0.93, 0.62, 1.0) * alpha;
}
