#version 450
#include "frame.glsl"

layout(location = 0) in vec2 clip;

layout(location = 0) out vec4 result;

void main() {
    float up = normalize(frame.rayAhead + frame.rayRight * clip.x + frame.rayUp * clip.y).y;
    vec3 below = frame.horizon * vec3(0.078, 0.1, 0.128);
    float near = 1.0 - abs(up);
    near *= near;
    result = vec4(mix(up > 0.0 ? frame.zenith : below, frame.horizon, near * near), 1.0);
}
