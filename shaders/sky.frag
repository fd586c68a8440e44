#version 450
#include "frame.glsl"

layout(location = 0) in vec2 clip;

layout(location = 0) out vec4 result;

void main() {
    float up = normalize(frame.rayAhead + frame.rayRight * clip.x + frame.rayUp * clip.y).y;
    vec3 above = frame.horizon * vec3(0.16, 0.36, 0.8);
    vec3 below = frame.horizon * vec3(0.085, 0.1, 0.12);
    float near = 1.0 - abs(up);
    near *= near;
    result = vec4(mix(up > 0.0 ? above : below, frame.horizon, near * near), 1.0);
}
