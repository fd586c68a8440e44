#version 450
// Copies an impostor's pictures, and stacks them beside that at a half, a quarter and an eighth of their size.

layout(binding = 3) uniform sampler2D baked;

layout(location = 0) out vec4 result;

void main() {
    ivec2 size = textureSize(baked, 0);
    ivec2 at = ivec2(gl_FragCoord.xy);
    int shrink = 1;
    if (at.x >= size.x) {
        shrink = at.y < size.y / 2 ? 2 : at.y < size.y * 3 / 4 ? 4 : 8;
        at = (at - ivec2(size.x, size.y - size.y * 2 / shrink)) * shrink;
    }
    int texels = all(lessThan(at, size)) ? shrink * shrink : 0;
    result = vec4(0.0);
    for (int i = 0; i < texels; i++) {
        result += texelFetch(baked, at + ivec2(i % shrink, i / shrink), 0) / float(texels);
    }
}
