#version 450
// A particle is a function of its source's clock and seed, so none has any state.
#include "frame.glsl"
#include "source.glsl"
#include "effect.glsl"
#include "particle.glsl"

layout(location = 0) out vec4 spot;        // From -1 to 1 across its shape, and then across the screen.
layout(location = 1) flat out vec4 colour;
layout(location = 2) flat out vec4 facts;  // Its distance ahead, its radius, its share of life gone, and its seed.

const int SPHERE = 0;
const int RING = 2;
const vec3 WIND = vec3(0.89, 0.0, -0.45);
const float TURN = 6.2831853;

// The pcg4d hash of Jarzynski and Olano.
vec4 random(uvec4 v) {
    v = v * 1664525u + 1013904223u;
    v.x += v.y * v.w; v.y += v.z * v.x; v.z += v.x * v.y; v.w += v.y * v.z;
    v ^= v >> 16u;
    v.x += v.y * v.w; v.y += v.z * v.x; v.z += v.x * v.y; v.w += v.y * v.z;
    return vec4(v >> 8u) / 16777216.0;
}

void main() {
    float slot = float(gl_VertexIndex / 6);
    float clock = sourceClock.x - emitter.delay;
    bool once = sourceClock.y > 0.5;
    bool streams = slot < emitter.streamed;
    // Slots count back from the newest, so that two particles never change their order.
    float serial = streams ? floor(clock * emitter.rate) - slot : once ? 0.0 : floor(clock / emitter.lifetime);
    float born = streams ? serial / emitter.rate : serial * emitter.lifetime;
    float age = clock - born;
    uvec4 seed = uvec4(sourceClock.z, max(serial, 0.0), streams ? 0.0 : slot + 1.0, emitter.salt);
    vec4 a = random(seed);
    vec4 b = random(seed + 7919u);
    vec4 c = random(seed + 104729u);
    float t = age / (emitter.lifetime * (1.0 - 0.8 * emitter.variety * a.x));
    bool alive = serial >= 0.0 && t >= 0.0 && t < 1.0 && !(once && streams && born >= emitter.duration);

    vec3 outward = vec3(cos(b.x * TURN), 0.0, sin(b.x * TURN));
    float rise = choice(0) == SPHERE ? b.y * 2.0 - 1.0 : 0.0;
    vec3 offset = (outward * sqrt(1.0 - rise * rise) + vec3(0.0, rise, 0.0))
        * (emitter.radius * (choice(0) == RING ? 1.0 : sqrt(b.z)));
    float along = mix(1.0, cos(emitter.spread), c.x);
    float aside = sqrt(max(1.0 - along * along, 0.0));
    vec2 around = vec2(cos(c.y * TURN), sin(c.y * TURN)) * aside;
    vec3 direction = choice(0) == RING
        ? outward * along + vec3(-outward.z * around.x, abs(around.y), outward.x * around.x)
        : vec3(around.x, along, around.y);
    vec3 start = direction * (emitter.speed * (1.0 - emitter.variety * a.y));

    // Motion under drag and gravity, in closed form. With hardly any drag, its series avoids cancellation.
    float k = emitter.drag * age;
    float kept = exp(-k);
    float coast = age * (k < 0.05 ? 1.0 - 0.5 * k : (1.0 - kept) / k);
    float fall = k < 0.05 ? age * age * (0.5 - k / 6.0) : (age - coast) / emitter.drag;
    float caught = 1.0 - exp(-age);
    offset += start * coast + WIND * (emitter.wind * (age - caught));
    offset.y += emitter.height - emitter.gravity * fall;
    offset += sin(age * (1.3 + 1.7 * c.zwx) + b.wzy * TURN) * vec3(1.0, 0.4, 1.0) * (emitter.wander * t);
    vec3 velocity = start * kept + WIND * (emitter.wind * caught) - vec3(0.0, emitter.gravity * coast, 0.0);
    vec3 centre = sourcePlace.xyz + offset * sourcePlace.w - sourceMotion.xyz * age;
    centre.y -= 0.5 * sourceMotion.w * age * age;

    float radius = 0.5 * sourcePlace.w * mix(emitter.size, emitter.endSize, t * (1.5 - 0.5 * t))
        * (1.0 - 0.6 * emitter.variety * a.z);
    float metres = dot(centre - frame.eye, frame.rayAhead);
    // One thinner than a pixel would flicker, so it is drawn wider and fainter.
    float drawn = max(radius, 2.0 * metres * length(frame.rayUp) / frame.height);
    vec3 right = normalize(frame.rayRight);
    vec3 up = normalize(frame.rayUp);
    vec2 streak = vec2(dot(velocity, right), dot(velocity, up)) * (0.5 * emitter.stretch * sourcePlace.w);
    float angle = emitter.spin > 0.0 ? a.w * TURN + (c.w * 2.0 - 1.0) * emitter.spin * age : 0.0;
    float extra = length(streak);
    vec2 top = extra > 1e-5 ? streak / extra : vec2(sin(angle), cos(angle));
    vec2 corner = quadCorner();
    vec2 side = vec2(top.y, -top.x) * corner.x;
    vec2 shift = side * drawn + top * (corner.y * (drawn + extra));

    float opacity = emitter.opacity * sourceClock.w * clearness(metres) * radius / drawn
        * smoothstep(0.0, max(emitter.fadeIn, 1e-4), t + 1e-4) * smoothstep(0.0, max(emitter.fadeOut, 1e-4), 1.0 - t);
    spot = vec4(corner, side + top * corner.y);
    colour = vec4(mix(emitter.colour, emitter.endColour, t * (2.0 - t)), opacity);
    facts = vec4(metres, drawn, t, b.w);
    gl_Position = alive
        ? frame.viewProjection * vec4(centre + right * shift.x + up * shift.y, 1.0)
        : vec4(2.0, 2.0, 2.0, 1.0);
}
