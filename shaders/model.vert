#version 450
#include "frame.glsl"
#include "colour.glsl"
#include "shadow.glsl"
#include "instance.glsl"
#include "material.glsl"
#include "surface.glsl"

layout(constant_id = 1) const int JOINTS = 0; // The most that move one vertex.
layout(constant_id = 2) const bool DEPTH_ONLY = false;
layout(constant_id = 5) const int EXTRAS = 0; // 1 for morphs, and 2 for nodes that spin or aim.

// A row for each moment of each clip, with the three rows of each joint's matrix side by side, and then a texel
// for each morph weight. Counting back from the end, each turning node has two: pivot and speed, and then axis.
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
// The root of the brightness that stands for the player's colour, or 0; the nodes that spin it and aim it, from 1.
layout(location = 15) in vec4 vertexRoles;

layout(location = 0) out vec4 uvs;
layout(location = 1) out vec4 colour;
layout(location = 2) flat out vec4 owner;
layout(location = 3) out vec3 position;
layout(location = 4) out vec3 normal;
layout(location = 5) out vec3 place;
layout(location = 6) out vec4 tangent;
layout(location = 7) flat out vec2 patchGainAndLod;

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

void pose(int row, inout vec3 p, inout vec3 n, inout vec3 t) {
    if ((EXTRAS & 1) != 0) {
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
    // Dividing by the squares of the scales gives the inverse transpose of any matrix that has no shear.
    vec3 squares = skin[0].xyz * skin[0].xyz + skin[1].xyz * skin[1].xyz + skin[2].xyz * skin[2].xyz;
    n = vec4(n / max(squares, 1e-20), 0.0) * skin;
    t = vec4(t, 0.0) * skin;
}

vec3 turned(vec3 v, vec3 axis, float angle) {
    return mix(axis * dot(axis, v), v, cos(angle)) + cross(axis, v) * sin(angle);
}

void turnAbout(float role, int row, float seconds, float aim, inout vec3 p, inout vec3 n, inout vec3 t) {
    int node = int(role * 255.0 + 0.5);
    int x = textureSize(poses, 0).x - 2 * max(node, 1);
    vec4 pivot = texelFetch(poses, ivec2(x, row), 0);
    vec3 axis = texelFetch(poses, ivec2(x + 1, row), 0).xyz;
    float angle = node == 0 ? 0.0 : fract(pivot.w * seconds) * 6.2831853 + aim;
    p = pivot.xyz + turned(p - pivot.xyz, axis, angle);
    n = turned(n, axis, angle);
    t = turned(t, axis, angle);
}

// Smooth waves from -1 to 1, cheaper than sines on a software driver.
vec3 waves(vec3 turns) {
    vec3 saw = abs(fract(turns) * 2.0 - 1.0);
    return saw * saw * (6.0 - 4.0 * saw) - 1.0;
}

// Gusts cross the map from the west, and each part of a crown also flutters by itself.
vec3 blown(vec3 p) {
    float along = dot(instancePlace.xz, vec2(0.031, 0.013));
    vec3 wave = waves(frame.seconds * vec3(0.23, 0.37, 0.9) - along * vec3(1.0, 5.3, 9.0)
        + vec3(0.0, 0.0, dot(p, vec3(0.5, 0.3, 0.4))));
    return vec3(wave.x * 0.7 + wave.z * 0.2, wave.z * 0.1, wave.y * 0.4 + wave.x * 0.3) * (material.sway * p.y * abs(p.y));
}

#include "custom.glsl"

void main() {
    vec3 p = vertexPosition;
    vec3 n = vertexNormal.xyz;
    vec3 t = vertexTangent.xyz;
    if (JOINTS > 0) {
        int row = int(instanceShape.x + material.loopAhead);
        row = material.loopRows > 0.0 ? row % max(int(material.loopRows), 1) : row;
        // A loop, since a software driver would run a branch for the fading pose even where there is none.
        int count = 1 + int(ceil(instancePose.y));
        for (int i = 0; i < count; i++) {
            vec3 posedP = vertexPosition;
            vec3 posedN = vertexNormal.xyz;
            vec3 posedT = vertexTangent.xyz;
            pose(i == 0 ? row : int(instancePose.x), posedP, posedN, posedT);
            p = i == 0 ? posedP : mix(p, posedP, instancePose.y);
            n = i == 0 ? posedN : mix(n, posedN, instancePose.y);
            t = i == 0 ? posedT : mix(t, posedT, instancePose.y);
        }
        if ((EXTRAS & 2) != 0) {
            turnAbout(vertexRoles.y, row, frame.seconds * floor(instancePose.w), 0.0, p, n, t);
            turnAbout(vertexRoles.z, row, 0.0, instancePose.z, p, n, t);
        }
    }
    Vertex vertex = Vertex(p, normalize(n), vertexUv0, instancePlace.xyz, frame.seconds);
    shapeVertex(vertex);
    float s = instanceFacing.x;
    float c = instanceFacing.y;
    mat3 turn = mat3(c, 0.0, -s, 0.0, 1.0, 0.0, s, 0.0, c);
    vec2 sines = sin(instanceTilt * 3.14159265);
    vec2 cosines = cos(instanceTilt * 3.14159265);
    turn *= mat3(1.0, 0.0, 0.0, 0.0, cosines.x, -sines.x, 0.0, sines.x, cosines.x);
    turn *= mat3(cosines.y, sines.y, 0.0, -sines.y, cosines.y, 0.0, 0.0, 0.0, 1.0);
    p = turn * vertex.position + blown(vertex.position);
    p.y -= material.rise * (1.0 - instancePose.w);
    p = p * instancePlace.w + instancePlace.xyz;
    gl_Position = frame.viewProjection * vec4(p, 1.0);
    uvs = vec4(vertex.uv, vertexUv1);
    colour = vertexColour;
    owner = vec4(fromSrgb(instanceOwner.rgb), instanceOwner.a);
    patchGainAndLod = vec2(vertexRoles.x > 0.0 ? 1.0 / (vertexRoles.x * vertexRoles.x) : 0.0, instanceLod);
    if (DEPTH_ONLY) {
        return;
    }
    n = normalize(turn * vertex.normal);
    position = p;
    normal = n;
    place = shadowPlace(p, n);
    tangent = vec4(turn * t * inversesqrt(max(dot(t, t), 1e-20)), vertexTangent.w);
}
