#version 450
// One quad of a game's screen. Painter.java writes them.

layout(push_constant) uniform Screen {
    vec2 clipPerPixel;
} screen;

layout(location = 0) in vec4 quadCorners; // Its top left and bottom right, in pixels.
layout(location = 1) in vec4 quadSpan;    // What `within` is at those corners.
layout(location = 2) in vec4 quadShape;
layout(location = 3) in vec4 quadTop;     // Its colours.
layout(location = 4) in vec4 quadBottom;

layout(location = 0) out vec2 within;
layout(location = 1) out vec4 ink;
layout(location = 2) flat out vec4 shape;

void main() {
    int corner = (0x312210 >> (gl_VertexIndex * 4)) & 3;
    vec2 along = vec2(corner & 1, corner >> 1);
    vec2 clip = mix(quadCorners.xy, quadCorners.zw, along) * screen.clipPerPixel - 1.0;
    vec4 colour = mix(quadTop, quadBottom, along.y);
    within = mix(quadSpan.xy, quadSpan.zw, along);
    ink = vec4(colour.rgb, 1.0) * colour.a;
    shape = quadShape;
    gl_Position = vec4(clip.x, -clip.y, 0.0, 1.0);
}
