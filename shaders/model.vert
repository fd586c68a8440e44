#version 450
#include "frame.glsl"
#include "colour.glsl"
#include "shadow.glsl"
#include "instance.glsl"
#include "material.glsl"

layout(constant_id = 1) const int JOINTS = 0; // The most that move one vertex.
layout(constant_id = 2) const bool DEPTH_ONLY = false;
layout(constant_id = 5) const bool MORPHS = false;

// A row for each moment of each clip, with the three rows of each joint's matrix side by side, and then a texel
// for each morph weight.
layout(binding = 2) uniform sampler2D poses;
// Read as one long row. First a texel for each vertex: where its entries start, and how many it has. An entry is three
// texels, the offsets of position, normal and tangent, whose w is the column of its weight among the poses.
layout(binding = 8) uniform sampler2D morphs;

layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec2 vertexUv0;
layout(location = 2) in vec4 vertexNormal;
layout(location = 3) in vec4 vertexTangent;
layout(location = 4) in vec4 vertexColour;
layout(location = 5) in uvec4 vertexJoints;
layout(location = 6) in vec4 vertexWeights;
layout(location = 7) in vec2 vertexUv1;

layout(location = 0) out vec4 uvs;
layout(location = 1) out vec4 colour;
layout(location = 2) flat out vec4 owner;
layout(location = 3) out vec3 position;
layout(location = 4) out vec3 normal;
layout(location = 5) out vec3 place;
layout(location = 6) out vec4 tangent;

// Ghosts draw depth first and colour after, and the two must agree.
invariant gl_Position;

mat3x4 joint(uint index, int row) {
    int x = int(index) * 3;
    return mat3x4(
        texelFetch(poses, ivec2(x, row), 0),
        texelFetch(poses, ivec2(x + 1, row), 0),
        texelFetch(poses, ivec2(x + 2, row), 0));
}

vec4 morphTexel(int index) {
    int across = textureSize(morphs, 0).x;
    return texelFetch(morphs, ivec2(index % across, index / across), 0);
}

void main() {
    vec3 p = vertexPosition;
    vec3 n = vertexNormal.xyz;
    vec3 t = vertexTangent.xyz;
    if (JOINTS > 0) {
        int row = int(instanceShape.x + material.loopAhead);
        row = material.loopRows > 0.0 ? row % max(int(material.loopRows), 1) : row;
        if (MORPHS) {
            ivec2 run = ivec2(morphTexel(gl_VertexIndex).xy);
            for (int at = run.x; at < run.x + run.y * 3; at += 3) {
                vec4 offset = morphTexel(at);
                float weight = texelFetch(poses, ivec2(offset.w, row), 0).x;
                p += offset.xyz * weight;
                n += morphTexel(at + 1).xyz * weight;
                t += morphTexel(at + 2).xyz * weight;
            }
        }
        mat3x4 skin = joint(vertexJoints.x, row);
        if (JOINTS > 1) {
            skin = skin * vertexWeights.x + joint(vertexJoints.y, row) * vertexWeights.y
                + joint(vertexJoints.z, row) * vertexWeights.z + joint(vertexJoints.w, row) * vertexWeights.w;
        }
        p = vec4(p, 1.0) * skin;
        n = vec4(n, 0.0) * skin;
        t = vec4(t, 0.0) * skin;
    }
    float s = instanceFacing.x;
    float c = instanceFacing.y;
    mat3 turn = mat3(c, 0.0, -s, 0.0, 1.0, 0.0, s, 0.0, c);
    p = turn * p * instancePlace.w + instancePlace.xyz;
    gl_Position = frame.viewProjection * vec4(p, 1.0);
    uvs = vec4(vertexUv0, vertexUv1);
    colour = vertexColour;
    if (DEPTH_ONLY) {
        return;
    }
    n = normalize(turn * n);
    owner = vec4(fromSrgb(instanceOwner.rgb), instanceOwner.a * material.team);
    position = p;
    normal = n;
    place = shadowPlace(p, n);
    tangent = vec4(turn * t * inversesqrt(max(dot(t, t), 1e-20)), vertexTangent.w);
}
