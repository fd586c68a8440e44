#version 450

layout(binding = 3) uniform sampler2D pictures;

layout(location = 0) in vec2 uv;

void main() {
    if (textureLod(pictures, uv, 0.0).a < 0.45) {
        discard;
    }
}
