#version 450
// Multiplies what lies under water by the light that gets through it.
#include "frame.glsl"
#include "water.glsl"

layout(location = 0) in vec4 position;
layout(location = 1) in vec4 shape;

layout(location = 0) out vec4 result;

void main() {
    result = vec4(throughWater(max(position.w, 0.0) * smoothstep(0.0, 0.1, shape.z)), 1.0);
}
