#version 450
// The part of the picture that an outline may lie in.
#include "outline.glsl"

void main() {
    int corner = (0x312210 >> (gl_VertexIndex * 4)) & 3;
    gl_Position = vec4(mix(outline.area.xy, outline.area.zw, vec2(corner & 1, corner >> 1)), 0.0, 1.0);
}
