package dev.sandtable.sim;

import dev.sandtable.core.Fixed;
import dev.sandtable.core.Pcg32;
import dev.sandtable.nav.Point;
import java.util.stream.IntStream;

/** Chooses a unit's step: towards its aim, round those who stand fighting, and out of its neighbours. One instance serves one thread. */
final class Avoidance {
    /** With the fastest speed that a type may have, under a cell a tick, so that no step jumps a wall. */
    private static final int STRONGEST_PUSH = Fixed.of(0.06);
    /** The ticks over which a unit would undo its share of an overlap. Fewer would make a crowd tremble. */
    private static final int PUSH_TICKS = World.THINK_TICKS + 1;
    /** Among this many neighbours a walker can only shuffle. */
    private static final int THRONG = 3;
    /** This near its aim, a walker thinks in each of its turns. */
    private static final int CLOSE = Fixed.of(1.8);
    /** An overlap this small pushes nobody, so that a crowd comes to a full rest. */
    private static final int SLACK = Fixed.ONE / 32;
    /** Nor does a push this weak. */
    static final int WEAKEST_PUSH = Fixed.ONE / 1024;
    /** One that overlaps the walker ahead by more than this waits. Behind a fight there is nothing to press on for. */
    private static final int TIGHTEST_QUEUE = Fixed.of(0.3);

    private static final int TIGHTEST_JAM = Fixed.of(0.13);
    /** By stance: the idle make way for walkers, and both for fighters. */
    private static final int[] FIRMNESS = {1, 3, 40};
    /** By its own stance and then the other's, the share of an overlap that a unit undoes in a tick. */
    private static final int[] YIELD = IntStream.range(0, 9)
            .map(i -> Fixed.ONE * FIRMNESS[i % 3] / (PUSH_TICKS * (FIRMNESS[i / 3] + FIRMNESS[i % 3])))
            .toArray();
    /** One that is faster than this thinks in every tick that it walks. */
    private static final int FAST = Fixed.of(0.11);
    /** No unit goes further than this before it thinks again. */
    private static final int MOST_CELLS_UNTHINKING = 2;

    private static final int DETOUR_ANGLE = Fixed.angleOfDegrees(22.5);
    private static final int DETOUR_STEPS = 7;
    private static final int[] DETOUR_SINES = IntStream.rangeClosed(0, DETOUR_STEPS)
            .map(step -> Fixed.sin(step * DETOUR_ANGLE))
            .toArray();
    private static final int[] DETOUR_COSINES = IntStream.rangeClosed(0, DETOUR_STEPS)
            .map(step -> Fixed.cos(step * DETOUR_ANGLE))
            .toArray();
    private static final int SAME_WAY = Fixed.angleOfDegrees(50);
    private static final int OPPOSITE_WAYS = Fixed.angleOfDegrees(110);
    private static final int AHEAD_COSINE = Fixed.of(0.7);

    private final World world;
    private final Units units;
    private final Neighbours near = new Neighbours();
    // For those that will not make way: where each is, and the square of how near the unit may come.
    private final int[] blockerX = new int[near.dx.length];
    private final int[] blockerZ = new int[near.dx.length];
    private final long[] blockerRoom = new long[near.dx.length];

    private final boolean[] blocking = new boolean[near.dx.length];
    private int blockerCount;
    private int stepX;
    private int stepZ;

    Avoidance(World world) {
        this.world = world;
        units = world.units;
    }

    void chooseStep(int row, Stats stats, int target) {
        int stance = units.stance[row];
        stepX = 0;
        stepZ = 0;
        if (stance == Units.FIGHTING) {
            face(row, units.aimX[row] - units.x[row], units.aimZ[row] - units.z[row]);
        }
        if (stance != Units.WALKING) {
            units.detour[row] = 0;
            units.held[row] = 0;
            units.jammed[row] = 0;
        }
        // A fighter hardly yields, so it need not check as often.
        if (stats.mobile()
                && units.task[row] != Units.HOLD
                && (stance != Units.FIGHTING || world.isDue(row, World.RETHINK_TICKS))) {
            near.find(world, row, stats, stance == Units.WALKING);
            if (stance == Units.WALKING) {
                walk(row, stats, target);
            }
            separate(row, stance);
            if (stance == Units.STANDING && (stepX | stepZ) != 0) {
                units.alert[row] = Math.max(units.alert[row], Units.SOON);
            }
        }
        units.stepX[row] = stepX;
        units.stepZ[row] = stepZ;
        units.nearWall[row] = (stepX | stepZ) == 0
                        || world.field
                                .grid(stats)
                                .isOpen(stats.size() + MOST_CELLS_UNTHINKING, units.x[row], units.z[row])
                ? 0
                : 1;
    }

    private void walk(int row, Stats stats, int target) {
        int toX = units.aimX[row] - units.x[row];
        int toZ = units.aimZ[row] - units.z[row];
        int distance = Fixed.length(toX, toZ);
        if (distance == 0) {
            return;
        }
        boolean fast = stats.speed() > FAST;

        boolean amongFighters = findBlockers(target, toX, toZ);
        long heading = detour(
                row,
                stats,
                Fixed.scale(toX, Fixed.ONE, distance),
                Fixed.scale(toZ, Fixed.ONE, distance),
                amongFighters);
        int headX = Point.x(heading);
        int headZ = Point.z(heading);
        face(row, headX, headZ);
        int pace = Math.min(stats.speed(), fast ? distance : distance / World.THINK_TICKS);
        int pressed = 0;
        boolean behindFight = target >= 0 || blockerCount > 0;
        int swerve = 0;
        for (int n = 0; n < near.count; n++) {
            int overlap = near.touch[n] - near.apart[n];
            if (overlap <= 0
                    || Fixed.mul(near.dx[n], headX) + Fixed.mul(near.dz[n], headZ)
                            <= Fixed.mul(near.apart[n], AHEAD_COSINE)) {
                continue;
            }
            if (near.stance(n) == Units.WALKING && angleTo(row, n) < SAME_WAY) {
                pressed = Math.max(pressed, overlap);
                behindFight |= Traits.isJammed(near.traits[n]);
            } else {
                swerve += sideAwayFrom(near.dx[n], near.dz[n], headX, headZ);
            }
        }
        int forward = pressed > (behindFight ? TIGHTEST_JAM : TIGHTEST_QUEUE)
                ? 0
                : pressed > 2 * SLACK ? pace / 3 : swerve != 0 ? pace * 4 / 5 : pace;
        int sideways = forward == 0 ? 0 : Integer.signum(swerve) * pace * 3 / 5;
        units.held[row] = heading == 0 || forward == 0
                ? Math.min(units.held[row] + 1, Units.MOST_HELD)
                : Math.max(units.held[row] - 1, 0);
        units.jammed[row] = behindFight && units.held[row] > 0 ? 1 : 0;
        boolean careful = distance < CLOSE || (near.count < THRONG && (swerve != 0 || blockerCount > 0));
        units.alert[row] = behindFight && units.held[row] == Units.MOST_HELD
                ? Units.SELDOM
                : fast ? Units.NOW : careful ? Units.SOON : Units.LATER;
        stepX = Fixed.mul(headX, forward) + Fixed.mul(headZ, sideways);
        stepZ = Fixed.mul(headZ, forward) - Fixed.mul(headX, sideways);
    }

    /** A unit also goes round another that is already going round, or it would pin that one against the fighters. Returns whether any neighbour fights. */
    private boolean findBlockers(int target, int toX, int toZ) {
        boolean fighters = false;
        blockerCount = 0;
        for (int n = 0; n < near.count; n++) {
            boolean firm = near.stance(n) == Units.FIGHTING;
            fighters |= firm;
            blocking[n] = near.rows[n] != target
                    && (firm
                            || (Traits.isDetouring(near.traits[n])
                                    && Fixed.lengthSquared(toX - near.dx[n], toZ - near.dz[n])
                                            < Fixed.lengthSquared(toX, toZ)));
            if (blocking[n]) {
                addBlocker(n, SLACK);
            }
        }
        return fighters;
    }

    private void addBlocker(int n, int overlap) {
        blockerX[blockerCount] = near.dx[n];
        blockerZ[blockerCount] = near.dz[n];
        blockerRoom[blockerCount++] = Fixed.square(Math.min(near.apart[n], near.touch[n] - overlap));
    }

    /**
     * The free direction nearest to the wanted one, or no direction. A unit keeps to one side while it is among
     * fighters, so it follows their line to its end, and that is how a target comes to be surrounded.
     */
    private long detour(int row, Stats stats, int wantX, int wantZ, boolean amongFighters) {
        int blocker = blocker(wantX, wantZ);
        if (blocker < 0) {
            if (!amongFighters) {
                units.detour[row] = 0;
            }
            return Point.of(wantX, wantZ);
        }
        if (units.detour[row] == 0) {
            units.detour[row] = sideAwayFrom(blockerX[blocker], blockerZ[blocker], wantX, wantZ);
        }
        for (int n = 0; near.count > THRONG && n < near.count; n++) {
            // In a throng it goes round only where there is room.
            if (near.stance(n) == Units.WALKING && !blocking[n]) {
                addBlocker(n, 3 * SLACK);
            }
        }
        for (int step = 1 + units.jammed[row]; step <= DETOUR_STEPS; step += 1 + units.jammed[row]) {
            int sin = units.detour[row] * DETOUR_SINES[step];
            int cos = DETOUR_COSINES[step];
            int x = Fixed.mul(wantX, cos) + Fixed.mul(wantZ, sin);
            int z = Fixed.mul(wantZ, cos) - Fixed.mul(wantX, sin);
            if (blocker(x, z) < 0) {
                if (world.grid(row).isOpen(stats.size(), units.x[row] + x * 2 / 3, units.z[row] + z * 2 / 3)) {
                    return Point.of(x, z);
                }
                break;
            }
        }
        units.detour[row] = -units.detour[row];
        return Point.of(0, 0);
    }

    /** The blocker that a short step in this direction would run into, or -1. */
    private int blocker(int headX, int headZ) {
        int probeX = Fixed.mul(headX, Neighbours.PROBE);
        int probeZ = Fixed.mul(headZ, Neighbours.PROBE);
        for (int i = 0; i < blockerCount; i++) {
            if (Fixed.lengthSquared(blockerX[i] - probeX, blockerZ[i] - probeZ) < blockerRoom[i]) {
                return i;
            }
        }
        return -1;
    }

    /** 1 to turn anticlockwise, -1 clockwise. Two who meet head on both turn clockwise, and so pass. */
    private static int sideAwayFrom(int dx, int dz, int headX, int headZ) {
        return (long) dx * headZ - (long) dz * headX < 0 ? 1 : -1;
    }

    private int angleTo(int row, int n) {
        return Math.abs(Fixed.turn(units.facing[row], Traits.heading(near.traits[n])));
    }

    private void separate(int row, int stance) {
        int pushX = 0;
        int pushZ = 0;
        for (int n = 0; n < near.count; n++) {
            int apart = near.apart[n];
            int overlap = near.touch[n] - apart;
            if (overlap <= SLACK) {
                continue;
            }
            int dx = -near.dx[n];
            int dz = -near.dz[n];
            if (apart == 0) {
                int angle = Pcg32.draw(world.tick(), units.handle[row], Fixed.ONE);
                dx = Fixed.sin(angle);
                dz = Fixed.cos(angle);
                apart = Fixed.ONE;
            }
            int push = Fixed.mul(overlap - SLACK, YIELD[3 * stance + near.stance(n)]);
            if (near.stance(n) == Units.WALKING && stance == Units.WALKING && angleTo(row, n) > OPPOSITE_WAYS) {
                // Only sideways, so that two who meet in a narrow place squeeze past and never hold each other up.
                int sin = Fixed.sin(units.facing[row]);
                int cos = Fixed.cos(units.facing[row]);
                int across = Fixed.mul(dx, cos) - Fixed.mul(dz, sin);
                dx = Fixed.mul(across, cos);
                dz = -Fixed.mul(across, sin);
            } else if (near.stance(n) == Units.WALKING && stance == Units.STANDING) {
                // Out of its line, or the walker would drive this one along in front.
                int sin = Fixed.sin(Traits.heading(near.traits[n]));
                int cos = Fixed.cos(Traits.heading(near.traits[n]));
                int aside = -sideAwayFrom(dx, dz, sin, cos) * push;
                pushX += Fixed.mul(aside, cos);
                pushZ -= Fixed.mul(aside, sin);
            }
            pushX += Fixed.scale(dx, push, apart);
            pushZ += Fixed.scale(dz, push, apart);
        }
        if (Fixed.lengthSquared(pushX, pushZ) < Fixed.square(WEAKEST_PUSH)) {
            return;
        }
        if (Fixed.lengthSquared(pushX, pushZ) > Fixed.square(STRONGEST_PUSH)) {
            int strength = Fixed.length(pushX, pushZ);
            pushX = Fixed.scale(pushX, STRONGEST_PUSH, strength);
            pushZ = Fixed.scale(pushZ, STRONGEST_PUSH, strength);
        }
        // Each step down in alertness doubles the time for which the push will act.
        int weaker = stance == Units.STANDING ? 1 : 1 << -Math.min(units.alert[row], 0);
        stepX += pushX / weaker;
        stepZ += pushZ / weaker;
    }

    private void face(int row, int x, int z) {
        if (x != 0 || z != 0) {
            units.heading[row] = Fixed.angle(x, z);
        }
    }
}
