#version 450
// Multiplies the scene by its occlusion. Red is lost first, as crevices are lit by the sky.

layout(constant_id = 0) const int SHRINK = 2;

layout(binding = 1) uniform sampler2D occlusion;

layout(location = 0) out vec4 result;

void main() {
    vec2 uv = ((gl_FragCoord.xy - 0.5) / float(SHRINK) + 0.5) / vec2(textureSize(occlusion, 0));
    float hidden = 1.0 - textureLod(occlusion, uv, 0.0).r;
    result = vec4(1.0 / (1.0 + hidden * vec3(5.4, 4.9, 4.0)), 1.0);
}
