#version 450
// Stands each unit of a match on the ground, between two ticks, in its pose. Armies.java writes what it reads.
#include "crowd.glsl"

layout(local_size_x = 64) in;

const int IDLE = 0;
const int WALK = 1;
const int ATTACK = 2;
const int DEAD = 3;

const float TICK = 1.0 / 60.0;
const float FADE_SECONDS = 0.15;
// How far through an attack clip the blow is taken to land.
const float BLOW = 0.45;

// The columns.
const uint SLOT = 0u, GROUP = 1u, STATE = 2u, TICKS = 3u, BEFORE_TICKS = 4u, ATTACK_TICKS = 5u, X = 6u, Z = 8u,
    FACING = 10u, AIM = 12u, SCALE = 14u, LIFT = 15u, HEALTH = 16u, RADIUS = 17u, WALKED = 18u, BUILT = 19u,
    Y = 20u;
const float GROUNDED = -1e9;

struct Moves {
    vec4 spans[4]; // By activity: the first row, the rows (0 with no such clip) and the seconds.
    float windUp;
    float stride; // Metres of ground for one loop of the walk; 0 to play it by time.
    float height;
    float sinkFrom; // Seconds after death.
    float sinkSeconds;
    float sinkMetres;
};

layout(push_constant) uniform Tick {
    float count;
    float fraction;
    float chunksAcross;
} tick;

layout(binding = 21) readonly buffer Columns { uint columns[]; };
layout(binding = 22) readonly buffer Looks {
    uint owners[16];
    Moves moves[];
};
// Laid out by Footholds.java.
layout(binding = 23) readonly buffer Ground { float ground[]; };
layout(binding = 24) writeonly buffer Posed { Instance posed[]; };
layout(binding = 25) writeonly buffer Heads { vec4 heads[]; };

uint word(uint column) {
    return columns[column * uint(tick.count) + gl_GlobalInvocationID.x];
}

float number(uint column) {
    return uintBitsToFloat(word(column));
}

// The column after this one holds the last tick's.
float between(uint column) {
    float last = number(column + 1u);
    return last + (number(column) - last) * tick.fraction;
}

const int PAGE_SIDE = 35;
const float OVERHANG = 0.71;

float heightAt(int page, vec2 corner, vec2 point) {
    vec2 within = clamp(point - corner, 0.0, float(PAGE_SIDE) - 1.001);
    int at = page + int(within.y) * PAGE_SIDE + int(within.x);
    vec2 part = fract(within);
    float height = mix(mix(ground[at], ground[at + 1], part.x),
        mix(ground[at + PAGE_SIDE], ground[at + PAGE_SIDE + 1], part.x), part.y);
    at = page + PAGE_SIDE * PAGE_SIDE + 1;
    for (int bridges = int(ground[at - 1]); bridges > 0; bridges--, at += 8) {
        vec2 offset = point - vec2(ground[at], ground[at + 1]);
        vec2 front = vec2(ground[at + 2], ground[at + 3]);
        vec2 extent = vec2(ground[at + 4], ground[at + 5]);
        vec2 apart = abs(vec2(dot(offset, vec2(front.y, -front.x)), dot(offset, front)));
        float along = min(apart.y / extent.y, 1.0);
        if (all(lessThanEqual(apart, extent + OVERHANG))) {
            height = max(height, ground[at + 6] + ground[at + 7] * (1.0 - along * along));
        }
    }
    return height;
}

// The slope from two half metres' rises. At the brink of a cliff or a bridge, only the level side counts.
float gentler(float ahead, float behind) {
    return abs(ahead - behind) < 0.25 ? ahead + behind : 2.0 * (abs(ahead) < abs(behind) ? ahead : behind);
}

float rowAt(vec4 span, float progress) {
    return span.x + clamp(floor(progress * span.y), 0.0, max(span.y - 1.0, 0.0));
}

// `phase` keeps neighbours from moving in step.
float rowOf(uint group, int activity, float seconds, float strides, float phase) {
    vec4 idle = moves[group].spans[IDLE];
    vec4 span = moves[group].spans[activity];
    float idling = rowAt(idle, fract(seconds / idle.z + phase));
    if (span.y == 0.0 || activity == IDLE) {
        return activity == DEAD ? idle.x : idling;
    }
    if (activity == WALK) {
        return rowAt(span, fract((moves[group].stride > 0.0 ? strides : seconds / span.z) + phase));
    }
    if (activity == DEAD) {
        return rowAt(span, seconds / span.z);
    }
    float windUp = moves[group].windUp;
    // The follow-through hurries to beat the next attack, but never drags.
    float rest = clamp(float(word(ATTACK_TICKS)) * TICK - windUp, TICK, TICK + span.z * (1.0 - BLOW));
    float after = seconds - windUp;
    return after < 0.0 ? rowAt(span, BLOW * seconds / windUp)
        : after < rest ? rowAt(span, BLOW + (1.0 - BLOW) * after / rest) : idling;
}

void main() {
    uint row = gl_GlobalInvocationID.x;
    if (row >= uint(tick.count)) {
        return;
    }
    uint group = word(GROUP);
    uint state = word(STATE);
    int activity = int(state & 3u);
    int before = int(state >> 2 & 3u);
    float phase = float(state >> 8) / 1024.0;
    float scale = number(SCALE);
    float seconds = (float(word(TICKS)) + tick.fraction) * TICK;

    vec2 point = vec2(between(X), between(Z));
    vec2 now = vec2(number(X), number(Z));
    ivec2 chunk = clamp(ivec2(now) / 32, 0, int(tick.chunksAcross) - 1);
    int page = int(ground[chunk.y * int(tick.chunksAcross) + chunk.x]) * 4;
    vec2 corner = vec2(chunk * 32 - 1);
    float y = heightAt(page, corner, point);
    vec2 across = vec2(0.5, 0.0);

    Instance unit;
    unit.slopeX = gentler(heightAt(page, corner, point + across.xy) - y, y - heightAt(page, corner, point - across.xy));
    unit.slopeZ = gentler(heightAt(page, corner, point + across.yx) - y, y - heightAt(page, corner, point - across.yx));
    if (number(Y) > GROUNDED) {
        y = number(Y);
        unit.slopeX = 0.0;
        unit.slopeZ = 0.0;
    }
    y += number(LIFT);
    float sunk = activity == DEAD ? clamp((seconds - moves[group].sinkFrom) / moves[group].sinkSeconds, 0.0, 1.0) : 0.0;
    unit.place = vec4(point.x, y - sunk * sunk * moves[group].sinkMetres * scale, point.y, scale);
    float facing = radians(between(FACING));
    unit.facing = vec2(sin(facing), cos(facing));
    unit.owner = owners[state >> 4 & 15u];

    float walked = number(WALKED) - (activity == WALK ? distance(point, now) : 0.0);
    float strides = walked / max(moves[group].stride * scale, 1e-4);
    unit.row = rowOf(group, activity, seconds, strides, phase);
    // What it did before plays on as it fades. An attack that was cut short fades too, into the next.
    uint beforeTicks = word(BEFORE_TICKS);
    unit.fadingRow = rowOf(group, before, float(beforeTicks) * TICK + seconds, strides, phase);
    unit.fading = beforeTicks == 0u ? 0.0 : 1.0 - smoothstep(0.0, FADE_SECONDS, seconds);
    unit.aim = radians(between(AIM));
    unit.built = number(BUILT);
    unit.lod = 0.0;
    unit.pitch = 0.0;
    posed[word(SLOT)] = unit;
    heads[row * 2u] = vec4(point.x, y, point.y, number(HEALTH));
    heads[row * 2u + 1u] = vec4(moves[group].height * scale, number(RADIUS), uintBitsToFloat(unit.owner), float(activity != DEAD));
}
