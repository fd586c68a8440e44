#version 450
// The projectile of a weapon that names no model: a card that turns about its heading to face the eye.
#include "frame.glsl"
#include "source.glsl"

layout(location = 0) out vec4 spot; // Metres across and along it; the size of a pixel; its distance ahead.

const float HALF_LENGTH = 0.45;

void main() {
    vec3 heading = sourceMotion.xyz;
    vec3 side = normalize(cross(heading, frame.eye - sourcePlace.xyz) + 1e-6);
    float pixel = 2.0 * distance(frame.eye, sourcePlace.xyz) * length(frame.rayUp) / frame.height;
    vec2 at = quadCorner() * vec2(0.07 + pixel, HALF_LENGTH);
    gl_Position = frame.viewProjection * vec4(sourcePlace.xyz + side * at.x + heading * at.y, 1.0);
    spot = vec4(at, pixel, gl_Position.w);
}
