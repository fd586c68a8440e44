#version 450
// Enlarges a draft, so that a game's screen can be drawn over it at full size.

layout(push_constant) uniform Stretch {
    vec2 perPixel;
} stretch;

layout(binding = 1) uniform sampler2D world;

layout(location = 0) out vec4 result;

void main() {
    result = textureLod(world, gl_FragCoord.xy * stretch.perPixel, 0.0);
}
