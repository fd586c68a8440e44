#version 450

layout(location = 0) in vec2 across;
layout(location = 1) flat in vec4 owner;

layout(location = 0) out vec4 result;

void main() {
    float r = length(across);
    float pixel = max(fwidth(r), 0.001);
    float inside = clamp((1.0 - r) / pixel + 0.5, 0.0, 1.0);
    float band = clamp((r - 0.8) / pixel + 0.5, 0.0, 1.0);
    float alpha = inside * mix(0.25, 0.95, band);
    result = vec4(owner.rgb * (alpha * mix(0.5, 1.2, band)), alpha);
}
