#version 450
#include "frame.glsl"
#include "light.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) flat in vec3 normal;
layout(location = 2) in vec3 place;
layout(location = 3) in vec3 colour;

layout(location = 0) out vec4 result;

void main() {
    vec3 albedo = colour;
    if (DETAIL) {
        float bed = position.y + 0.12 * sin(position.x * 0.6 + position.z * 0.45);
        float strata = smoothstep(-0.25, 0.25, sin(bed * 9.0 + 1.7 * sin(bed * 3.7))) - 0.5;
        albedo *= 1.0 + strata * (1.0 - abs(normal.y)) * vec3(0.16, 0.14, 0.1);
    }
    result = vec4(hazed(shade(albedo, 0.0, 0.9, 1.0, position, normal, place), position), FLOOR);
}
