#version 450
#include "frame.glsl"
#include "light.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in float buried;

layout(location = 0) out vec4 result;

void main() {
    float along = position.x + position.z;
    float wave = 0.1 * sin(along * 0.9) + 0.15 * sin(along * 0.31);
    float strata = smoothstep(-0.2, 0.2, sin((position.y + wave) * 3.1));
    vec3 clay = mix(vec3(0.25, 0.155, 0.085), vec3(0.3, 0.2, 0.11), strata);
    vec3 albedo = mix(vec3(0.11, 0.065, 0.04), clay, smoothstep(0.55, 0.65, buried + wave));
    vec3 light = hemisphere(0.0) + frame.sunLight * max(dot(normal, frame.toSun), 0.0);
    result = vec4(hazed(albedo * light, position), 1.0);
}
