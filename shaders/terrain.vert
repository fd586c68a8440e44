#version 450
#include "frame.glsl"
#include "shadow.glsl"
#include "tile.glsl"

layout(location = 0) in float vertexHeight;
layout(location = 1) in vec2 vertexNormal; // x and z

layout(location = 0) out vec3 position;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec3 place;

// A chunk with more than four ground types is drawn again on the same depths.
invariant gl_Position;

void main() {
    vec2 xz = min(tile.origin.xz + vec2(gl_VertexIndex % (SIDE + 1), gl_VertexIndex / (SIDE + 1)), tile.mapSize);
    position = vec3(xz.x, tile.origin.y + vertexHeight, xz.y);
    normal = vec3(vertexNormal.x, sqrt(max(1.0 - dot(vertexNormal, vertexNormal), 0.0)), vertexNormal.y);
    place = shadowPlace(position, normal);
    gl_Position = frame.viewProjection * vec4(position, 1.0);
}
