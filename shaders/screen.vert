#version 450
// One triangle that covers the picture, at the farthest depth.

layout(location = 0) out vec2 clip;

void main() {
    clip = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 4.0 - 1.0;
    gl_Position = vec4(clip, 1.0, 1.0);
}
