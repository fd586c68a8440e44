#version 450
// A health bar over each unit of a match that is hurt, selected or under the pointer.
#include "frame.glsl"

struct Head {
    vec3 feet;
    float health;
    float height;
    float radius;
    uint owner;
    float alive;
};

layout(std430, binding = 21) readonly buffer Heads { Head heads[]; };
layout(std430, binding = 22) readonly buffer Noticed { uint noticed[]; }; // A bit for each.

layout(location = 0) out vec2 pixel;       // From its middle.
layout(location = 1) flat out vec4 facts;  // Half its width and height inside its frame, its health, and its opacity.

void main() {
    Head head = heads[gl_InstanceIndex];
    float chosen = float((noticed[gl_InstanceIndex >> 5] >> (gl_InstanceIndex & 31)) & 1u);
    vec4 clip = frame.viewProjection * vec4(head.feet + vec3(0.0, head.height + 0.2, 0.0), 1.0);
    vec2 size = vec2(frame.width, frame.height);
    float points = head.radius * frame.height / (2.0 * clip.w * length(frame.rayUp) * frame.point);
    vec2 inside = vec2(ceil(clamp(points, 3.0, 30.0) * frame.point), 0.5 * round(clamp(1.4 + points * 0.13, 2.0, 4.0) * frame.point));
    // Too far away to read, they would only hide the army.
    float opacity = max(clamp(points * 0.5 - 1.2, 0.0, 1.0), chosen);

    int corner = (0x312210 >> (gl_VertexIndex * 4)) & 3;
    pixel = (vec2(corner & 1, corner >> 1) * 2.0 - 1.0) * (inside + 1.0);
    facts = vec4(inside, head.health, opacity);
    // Its edges lie between pixels, so they are crisp.
    vec2 middle = round((clip.xy / clip.w * 0.5 + 0.5) * size) + vec2(0.0, inside.y + 2.0);
    bool shown = head.alive > 0.5 && clip.w > 0.0 && opacity > 0.0 && (head.health < 1.0 || chosen > 0.5);
    gl_Position = shown ? vec4((middle + pixel) / size * 2.0 - 1.0, 0.0, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
