#version 450

layout(location = 0) in vec2 pixel;
layout(location = 1) flat in vec4 facts;

layout(location = 0) out vec4 result;

void main() {
    float health = facts.z;
    vec3 fill = health > 0.6 ? vec3(0.37, 0.83, 0.35) : health > 0.3 ? vec3(0.95, 0.76, 0.19) : vec3(0.94, 0.28, 0.24);
    // However little is left, one pixel shows it.
    float filled = clamp(max(2.0 * facts.x * health, 1.0) - (pixel.x + facts.x) + 0.5, 0.0, 1.0);
    vec4 inside = mix(vec4(0.13, 0.13, 0.14, 0.8), vec4(fill * (0.95 + 0.2 * pixel.y / facts.y), 1.0), filled);
    vec2 beyond = step(facts.xy, abs(pixel));
    vec4 rim = vec4(0.05, 0.055, 0.07, 0.9);
    result = (beyond.x + beyond.y > 0.5 ? rim * (1.0 - 0.7 * beyond.x * beyond.y) : inside) * facts.w;
}
