// What occlusion.comp found: for each of its pixels, the share of the sky and the logarithm of the depth.
layout(push_constant) uniform Grid { vec2 size; } grid;

layout(binding = 21) readonly buffer Openness { uint openness[]; };

vec2 opennessAt(ivec2 pixel) {
    ivec2 at = clamp(pixel, ivec2(0), ivec2(grid.size) - 1);
    return unpackHalf2x16(openness[at.y * int(grid.size.x) + at.x]);
}
