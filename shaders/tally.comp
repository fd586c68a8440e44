#version 450
// A work group adds up the choices of one group's runs, gives each run its places, and writes the draws.
#include "cull.glsl"

// The index count and first index of each level of each piece.
layout(binding = 26) readonly buffer Ranges { uvec2 ranges[]; };
layout(binding = 27) writeonly buffer Commands { uint commands[]; };

shared Tally sums[64];

Tally plus(Tally a, Tally b) {
    return Tally(a.low + b.low, a.high + b.high);
}

Tally countsOf(uint run) {
    const uvec4 SHIFTS = uvec4(0u, 8u, 16u, 24u);
    uvec2 counts = choices[run].zw;
    return Tally(counts.xxxx >> SHIFTS & 255u, counts.yyyy >> SHIFTS & 255u);
}

uint of(Tally tally, uint choice) {
    return choice < 4u ? tally.low[choice % 4u] : tally.high[choice % 4u];
}

void drawSquares(uint at, uint first, uint count) {
    commands[at] = count * 6u;
    commands[at + 1u] = min(count, 1u);
    commands[at + 2u] = first * 6u;
    commands[at + 3u] = 0u;
}

void main() {
    Group group = groups[gl_WorkGroupID.x];
    uint me = gl_LocalInvocationID.x;
    uint each = (group.runs + 63u) / 64u;
    uint from = group.firstRun + min(me * each, group.runs);
    uint to = group.firstRun + min(me * each + each, group.runs);
    Tally none = Tally(uvec4(0u), uvec4(0u));
    Tally mine = none;
    for (uint run = from; run < to; run++) {
        mine = plus(mine, countsOf(run));
    }
    sums[me] = mine;
    barrier();
    Tally next = none;
    Tally total = none;
    for (uint other = 0u; other < min(group.runs, 64u); other++) {
        if (other == me) {
            next = total;
        }
        total = plus(total, sums[other]);
    }
    Tally first;
    first.low = group.firstOut + uvec4(0u, total.low.xxx) + uvec4(0u, 0u, total.low.yy) + uvec4(0u, 0u, 0u, total.low.z);
    first.high = first.low.w + total.low.w + uvec4(0u, total.high.xxx) + uvec4(0u, 0u, total.high.yy)
        + uvec4(0u, 0u, 0u, total.high.z);
    next = plus(next, first);
    for (uint run = from; run < to; run++) {
        starts[run] = next;
        next = plus(next, countsOf(run));
    }
    if (me == 0u) {
        drawSquares(group.firstCommand, of(first, IMPOSTOR), of(total, IMPOSTOR));
        drawSquares(group.firstCommand + 4u, group.firstOut, first.high.w - group.firstOut);
    }
    for (uint draw = me; draw < group.pieces * LEVELS; draw += 64u) {
        uint at = group.firstCommand + 8u + draw * 5u;
        uvec2 range = ranges[group.firstRange + draw];
        commands[at] = range.x;
        commands[at + 1u] = of(total, draw % LEVELS);
        commands[at + 2u] = range.y;
        commands[at + 3u] = 0u;
        commands[at + 4u] = of(first, draw % LEVELS);
    }
}
