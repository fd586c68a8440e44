#version 450
// The cut face of the map, from the surface down to a level base.
#include "frame.glsl"

layout(push_constant) uniform Edge {
    float base;
} edge;

layout(location = 0) in vec4 vertexPlace; // A point of the rim; w is 1 for the vertex below it.
layout(location = 1) in vec2 vertexNormal;

layout(location = 0) out vec3 position;
layout(location = 1) out vec3 normal;
layout(location = 2) out float buried;

void main() {
    position = vec3(vertexPlace.x, vertexPlace.w > 0.5 ? edge.base : vertexPlace.y, vertexPlace.z);
    normal = vec3(vertexNormal.x, 0.0, vertexNormal.y);
    buried = vertexPlace.y - position.y;
    gl_Position = frame.viewProjection * vec4(position, 1.0);
}
