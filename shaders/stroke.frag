#version 450

layout(location = 0) in float across;
layout(location = 1) flat in float halfWidth;
layout(location = 2) flat in vec4 colour;

layout(location = 0) out vec4 result;

// A faint dark rim keeps a line legible on any ground.
void main() {
    float line = clamp(halfWidth + 0.5 - abs(across), 0.0, 1.0);
    float rim = clamp(halfWidth + 1.5 - abs(across), 0.0, 1.0) * 0.3;
    result = vec4(colour.rgb * line, max(line, rim)) * colour.a;
}
