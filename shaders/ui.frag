#version 450

layout(constant_id = 0) const int PICTURES = 0;

layout(binding = 1) uniform sampler2D image;

layout(location = 0) in vec2 within;
layout(location = 1) in vec4 ink;
// By w. From 0 up: a box's half size and radius, and its outline's width or 0 to fill it.
// -1: a letter, and the pixels that its field reaches. -2: a line's end from its start, and half its width.
layout(location = 2) flat in vec4 shape;

layout(location = 0) out vec4 result;

void main() {
    if (PICTURES == 1) {
        result = ink * texture(image, within, -0.4);
        return;
    }
    float inside;
    if (shape.w >= 0.0) {
        vec2 beyond = abs(within) - shape.xy + shape.z;
        inside = shape.z - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
        inside = shape.w > 0.0 ? min(inside, shape.w - inside) : inside;
    } else if (shape.w > -1.5) {
        inside = (textureLod(image, within, 0.0).r * 2.0 - 1.0) * shape.x;
    } else {
        float along = clamp(dot(within, shape.xy) / max(dot(shape.xy, shape.xy), 0.001), 0.0, 1.0);
        inside = shape.z - length(within - shape.xy * along);
    }
    result = ink * clamp(inside + 0.5, 0.0, 1.0);
}
