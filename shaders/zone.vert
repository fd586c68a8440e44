#version 450
// The inside faces of the box round one piece of a region, as in tint.vert. Zones.java writes the pieces.
#include "frame.glsl"

layout(location = 0) in vec4 pieceSides;  // West and east at its north edge, then at its south edge.
layout(location = 1) in vec4 pieceBounds; // North, south, lowest and highest.
layout(location = 2) in vec2 pieceStyle;  // 1 for a circle within those bounds; then the opacity.
layout(location = 3) in vec4 pieceColour;

layout(location = 0) flat out vec4 sides;
layout(location = 1) flat out vec4 span;
layout(location = 2) flat out vec3 colour;

void main() {
    int face = gl_VertexIndex / 6;
    int corner = (0x312210 >> (gl_VertexIndex % 6 * 4)) & 3;
    vec3 p = (face & 1) == 0 ? vec3(0, corner & 1, corner >> 1) : vec3(1, corner >> 1, corner & 1);
    p = face < 2 ? p : face < 4 ? p.zxy : p.yzx;
    vec3 least = vec3(min(pieceSides.x, pieceSides.z), pieceBounds.z, pieceBounds.x);
    vec3 most = vec3(max(pieceSides.y, pieceSides.w), pieceBounds.w, pieceBounds.y);
    gl_Position = frame.viewProjection * vec4(mix(least, most, p), 1.0);
    gl_Position.z = gl_Position.w * 0.5;
    sides = pieceSides;
    span = vec4(pieceBounds.xy, pieceStyle);
    colour = pieceColour.rgb;
}
