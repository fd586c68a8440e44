#version 450
// The ring under each unit that is shown, tilted to the ground.
#include "frame.glsl"
#include "colour.glsl"
#include "crowd.glsl"

layout(push_constant) uniform Ring {
    float radius;
} ring;

layout(binding = 21) readonly buffer Shown { Instance shown[]; };

layout(location = 0) out vec2 across;
layout(location = 1) flat out vec4 owner;

void main() {
    Instance unit = shown[gl_VertexIndex / 6];
    vec4 colour = unpackUnorm4x8(unit.owner);
    across = (squareCorner(gl_VertexIndex) * 2.0 - 1.0) * 1.15;
    vec2 offset = across * ring.radius * unit.place.w * colour.a;
    vec3 p = unit.place.xyz + vec3(offset.x, dot(offset, vec2(unit.slopeX, unit.slopeZ)), offset.y);
    vec3 toEye = frame.eye - p;
    gl_Position = frame.viewProjection * vec4(p + normalize(toEye) * 0.08 + toEye * 0.001, 1.0);
    owner = vec4(fromSrgb(colour.rgb), 1.0);
}
