#version 450
// Finds the part of each of an impostor's pictures that is not empty, so that no more of it is drawn.

layout(local_size_x = 8) in;

layout(binding = 3) uniform sampler2D baked;
layout(binding = 21) writeonly buffer Trims { vec4 trims[]; };

void main() {
    int side = textureSize(baked, 0).x / 16;
    ivec2 origin = ivec2(gl_LocalInvocationID.x, gl_WorkGroupID.x) * side;
    ivec2 least = ivec2(side);
    ivec2 most = ivec2(0);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            if (texelFetch(baked, origin + ivec2(x, y), 0).a > 0.0) {
                least = min(least, ivec2(x, y));
                most = max(most, ivec2(x, y) + 1);
            }
        }
    }
    trims[gl_GlobalInvocationID.x] = vec4(min(least, most), most) / float(side);
}
