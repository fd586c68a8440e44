#version 450
// One step of blur, to a smaller picture or back to a larger one.
#include "frame.glsl"

layout(constant_id = 0) const bool FIRST = false; // Keeps only what is brighter than sunlit white.

layout(binding = 1) uniform sampler2D source;

layout(location = 0) in vec2 clip;

layout(location = 0) out vec4 result;

vec3 tap(float x, float y) {
    vec2 uv = clip * vec2(0.5, -0.5) + 0.5 + vec2(x, y) / vec2(textureSize(source, 0));
    vec3 light = textureLod(source, uv, 0.0).rgb;
    if (FIRST) {
        float peak = max(light.r, max(light.g, light.b)) * frame.exposure;
        light *= smoothstep(0.7, 1.8, peak) * min(1.0, 6.0 / max(peak, 1.0));
    }
    return light;
}

void main() {
    vec3 sum = tap(-1.0, -1.0) + tap(1.0, -1.0) + tap(-1.0, 1.0) + tap(1.0, 1.0);
    result = vec4(FIRST ? sum / 4.0 : (sum + 2.0 * tap(0.0, 0.0)) / 6.0, 0.0);
}
