#version 450
#include "frame.glsl"
#include "effect.glsl"
#include "particle.glsl"

layout(constant_id = 0) const bool TEXTURED = false;

layout(binding = 3) uniform sampler2D picture;

layout(location = 0) in vec4 spot;
layout(location = 1) flat in vec4 colour;
layout(location = 2) flat in vec4 facts;

layout(location = 0) out vec4 result;

// Two frames are blended, so that a short flipbook does not jerk.
vec4 flipbook(vec2 p, float t) {
    vec2 grid = vec2(choice(3), choice(4)) + 1.0;
    float last = grid.x * grid.y - 1.0;
    vec2 frames = min(floor(t * last) + vec2(0.0, 1.0), last);
    vec2 rows = floor((frames + 0.5) / grid.x);
    vec2 columns = frames - rows * grid.x;
    vec2 uv = vec2(p.x, -p.y) * 0.495 + 0.5;
    return mix(
        texture(picture, (uv + vec2(columns.x, rows.x)) / grid),
        texture(picture, (uv + vec2(columns.y, rows.y)) / grid),
        fract(t * last));
}

// In the order of Particles.Outline.
float outline(vec2 p, float lump) {
    float r = length(p);
    float inside = max(1.0 - r, 0.0);
    int shape = choice(1);
    return shape == 0 ? smoothstep(0.0, 0.42, inside - 0.17 + 0.17 * lump) * (0.88 + 0.12 * lump)
        : shape == 1 ? inside * inside * (1.5 - 0.5 * inside)
        : shape == 2 ? smoothstep(0.0, 0.35, inside)
        : shape == 3 ? smoothstep(0.0, 0.1, inside) * smoothstep(0.55, 0.9, r)
        : inside * min(inside * inside + max(1.0 - 40.0 * abs(p.x * p.y), 0.0), 1.0);
}

void main() {
    float lump = TEXTURED ? 0.0 : lumps(spot.xy * 1.25, facts.w + facts.z * 0.04);
    vec4 texel = TEXTURED ? flipbook(spot.xy, facts.z) : vec4(vec3(1.0), outline(spot.xy, lump));
    // It is a ball rather than a card: it fades into what it touches, and is lighter towards the sun.
    float bulge = max(1.0 - dot(spot.xy, spot.xy), 0.0);
    float ahead = metresAhead(gl_FragCoord.xy) - facts.x;
    float alpha = texel.a * colour.a * clamp(ahead / facts.y + 0.7 * bulge, 0.0, 1.0);
    vec3 n = normalize(frame.rayRight) * spot.z + normalize(frame.rayUp) * spot.w - frame.rayAhead * bulge;
    vec3 light = frame.sunLight * clamp(0.45 + 0.45 * dot(n, frame.toSun) + 0.12 * lump, 0.0, 1.0)
        + mix(frame.groundLight, frame.skyLight, 0.65 + 0.3 * n.y);
    vec3 own = texel.rgb * colour.rgb * alpha;
    result = choice(2) == 0 ? vec4(own * light, alpha) : vec4(own, 0.0);
}
