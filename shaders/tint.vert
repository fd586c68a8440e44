#version 450
// The inside faces of the box, which cover each pixel that may show its chunk once, wherever the eye is.
#include "frame.glsl"
#include "tint.glsl"

void main() {
    int face = gl_VertexIndex / 6;
    int corner = (0x312210 >> (gl_VertexIndex % 6 * 4)) & 3;
    vec3 p = (face & 1) == 0 ? vec3(0, corner & 1, corner >> 1) : vec3(1, corner >> 1, corner & 1);
    p = face < 2 ? p : face < 4 ? p.zxy : p.yzx;
    gl_Position = frame.viewProjection * vec4(mix(box.least.xyz, box.most.xyz, p), 1.0);
    gl_Position.z = gl_Position.w * 0.5;
}
