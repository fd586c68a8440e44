#version 450
// Multiplies what lies under water by the light that gets through it. Red is lost first.

layout(location = 0) in vec4 position;
layout(location = 1) in vec4 shape;

layout(location = 0) out vec4 result;

void main() {
    float depth = max(position.w, 0.0) * smoothstep(0.0, 0.1, shape.z);
    vec3 lost = depth * vec3(4.5, 0.7, 0.35);
    result = vec4(1.0 / (1.0 + lost), 1.0);
}
