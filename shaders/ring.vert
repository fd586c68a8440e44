#version 450
// The ring under a unit, tilted to the ground, from the same instances as its model.
#include "frame.glsl"
#include "colour.glsl"
#include "instance.glsl"

layout(push_constant) uniform Ring {
    float radius;
} ring;

layout(location = 0) out vec2 across;
layout(location = 1) flat out vec4 owner;

void main() {
    int corner = (0x312210 >> (gl_VertexIndex * 4)) & 3;
    across = (vec2(corner & 1, corner >> 1) * 2.0 - 1.0) * 1.15;
    vec2 offset = across * ring.radius * instancePlace.w * instanceOwner.a;
    vec3 p = instancePlace.xyz + vec3(offset.x, dot(offset, instanceShape.yz), offset.y);
    vec3 toEye = frame.eye - p;
    gl_Position = frame.viewProjection * vec4(p + normalize(toEye) * 0.08 + toEye * 0.001, 1.0);
    owner = vec4(fromSrgb(instanceOwner.rgb), 1.0);
}
