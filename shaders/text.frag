#version 450

layout(push_constant) uniform Text {
    float filled; // 0 draws the outline, and 1 the letter.
    float spread; // How far the field reaches, in the atlas's pixels.
} text;

layout(binding = 1) uniform sampler2D field;

layout(location = 0) in vec2 texel;
layout(location = 1) flat in vec4 ink;

layout(location = 0) out vec4 result;

void main() {
    float value = textureLod(field, texel / vec2(textureSize(field, 0)), 0.0).r * 2.0;
    float reach = text.spread * ink.w;
    float letter = clamp((value - 1.0) * reach + 0.5, 0.0, 1.0);
    float outline = 0.9 * clamp((value - 0.05) * reach * 1.2, 0.0, 1.0);
    result = text.filled > 0.5 ? vec4(ink.rgb, 1.0) * letter : vec4(0.05, 0.055, 0.07, 1.0) * outline;
}
