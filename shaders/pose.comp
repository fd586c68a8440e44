#version 450
// Stands each unit of a match on the ground, between two ticks, in its pose. Armies.java writes what it reads.
#include "crowd.glsl"

layout(local_size_x = 64) in;

const int IDLE = 0;
const int WALK = 1;
const int ATTACK = 2;
const int DEAD = 3;
const int CAST = 5;

const float TICK = 1.0 / 60.0;
const float FADE_SECONDS = 0.15;

// The columns.
const uint SLOT = 0u, GROUP = 1u, STATE = 2u, TICKS = 3u, BEFORE_TICKS = 4u, ATTACK_TICKS = 5u, X = 6u, Z = 8u,
    FACING = 10u, AIM = 12u, SCALE = 14u, LIFT = 15u, HEALTH = 16u, RADIUS = 17u, WALKED = 18u, BUILT = 19u,
    Y = 20u, REELS = 21u;
const float GROUNDED = -1e9;

// A group's entry in the table.
struct Moves {
    float windUp;
    float height;
    float sinkFrom; // Seconds after death.
    float sinkSeconds;
    float sinkMetres;
    uint firstReel;
};

// One clip as a role plays it. Playhead.java times it as this shader does.
struct Reel {
    vec2 rows; // The first, and how many.
    float seconds;
    float blow; // How far through it the blow lands.
    float stride; // Metres of ground for one loop; 0 to play it by time.
    bool loops;
};

const uint NO_REEL = 255u;

layout(push_constant) uniform Tick {
    float count;
    float fraction;
    float chunksAcross;
    float number;
} tick;

layout(binding = 21) readonly buffer Columns { uint columns[]; };
layout(binding = 22) readonly buffer Looks {
    uint owners[16];
    vec4 table[]; // Two for each group, then two for each reel.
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

Reel reelAt(uint index) {
    vec4 first = table[index * 2u];
    vec4 second = table[index * 2u + 1u];
    return Reel(first.xy, first.z, first.w, second.x, second.y > 0.0);
}

float rowAt(Reel reel, float progress) {
    return reel.rows.x + clamp(floor(progress * reel.rows.y), 0.0, reel.rows.y - 1.0);
}

// `phase` keeps neighbours from moving in step.
float rowOf(Moves moves, uint chosen, int activity, float seconds, float walked, float phase) {
    Reel idle = reelAt(moves.firstReel + (word(REELS) >> 16));
    float idling = rowAt(idle, idle.loops ? fract(seconds / idle.seconds + phase) : activity == IDLE ? seconds / idle.seconds : 1.0);
    if (chosen == NO_REEL) {
        return activity == DEAD ? idle.rows.x : idling;
    }
    Reel reel = reelAt(moves.firstReel + chosen);
    if (reel.loops) {
        // An attack starts again with each blow, so one that loops goes by the match's clock.
        float clock = activity == ATTACK ? (tick.number + tick.fraction) * TICK : seconds;
        return rowAt(reel, fract((reel.stride > 0.0 ? walked / reel.stride : clock / reel.seconds) + (activity <= ATTACK ? phase : 0.0)));
    }
    if (activity != ATTACK) {
        return activity == CAST && seconds > reel.seconds ? idling : rowAt(reel, seconds / reel.seconds);
    }
    // The follow-through hurries to beat the next attack, but never drags.
    float rest = clamp(float(word(ATTACK_TICKS)) * TICK - moves.windUp, TICK, TICK + reel.seconds * (1.0 - reel.blow));
    float after = seconds - moves.windUp;
    return after < 0.0 ? rowAt(reel, reel.blow * seconds / moves.windUp)
        : after < rest ? rowAt(reel, reel.blow + (1.0 - reel.blow) * after / rest) : idling;
}

void main() {
    uint row = gl_GlobalInvocationID.x;
    if (row >= uint(tick.count)) {
        return;
    }
    uint group = word(GROUP);
    vec4 first = table[group * 2u];
    Moves moves = Moves(first.x, first.y, first.z, first.w, table[group * 2u + 1u].x, uint(table[group * 2u + 1u].y));
    uint state = word(STATE);
    int activity = int(state & 7u);
    int before = int(state >> 3 & 7u);
    float phase = float(state >> 10) / 1024.0;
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
    float sunk = activity == DEAD ? clamp((seconds - moves.sinkFrom) / moves.sinkSeconds, 0.0, 1.0) : 0.0;
    unit.place = vec4(point.x, y - sunk * sunk * moves.sinkMetres * scale, point.y, scale);
    float facing = radians(between(FACING));
    unit.facing = vec2(sin(facing), cos(facing));
    unit.owner = owners[state >> 6 & 15u];

    float walked = (number(WALKED) - (activity == WALK ? distance(point, now) : 0.0)) / scale;
    unit.row = rowOf(moves, word(REELS) & 255u, activity, seconds, walked, phase);
    // What it did before plays on as it fades. An attack that was cut short fades too, into the next.
    uint beforeTicks = word(BEFORE_TICKS);
    unit.fadingRow = rowOf(moves, word(REELS) >> 8 & 255u, before, float(beforeTicks) * TICK + seconds, walked, phase);
    unit.fading = beforeTicks == 0u ? 0.0 : 1.0 - smoothstep(0.0, FADE_SECONDS, seconds);
    unit.aim = radians(between(AIM));
    unit.built = number(BUILT);
    unit.lod = 0.0;
    unit.tilt = 0u;
    posed[word(SLOT)] = unit;
    heads[row * 2u] = vec4(point.x, y, point.y, number(HEALTH));
    heads[row * 2u + 1u] = vec4(moves.height * scale, number(RADIUS), uintBitsToFloat(unit.owner), float(activity != DEAD));
}
