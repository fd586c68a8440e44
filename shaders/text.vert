#version 450
// One glyph. Lettering.java writes them.
#include "frame.glsl"

layout(location = 0) in vec3 glyphPlace; // Its top left in pixels, and the pixels in one of the atlas.
layout(location = 1) in vec4 glyphArea;  // Its rectangle of the atlas.
layout(location = 2) in vec4 glyphColour;

layout(location = 0) out vec2 texel;
layout(location = 1) flat out vec4 ink;  // Its colour and its zoom.

void main() {
    int corner = (0x312210 >> (gl_VertexIndex * 4)) & 3;
    vec2 within = vec2(corner & 1, corner >> 1) * glyphArea.zw;
    vec2 clip = (glyphPlace.xy + within * glyphPlace.z) / vec2(frame.width, frame.height) * 2.0 - 1.0;
    texel = glyphArea.xy + within;
    ink = vec4(glyphColour.rgb, glyphPlace.z);
    gl_Position = vec4(clip.x, -clip.y, 0.0, 1.0);
}
