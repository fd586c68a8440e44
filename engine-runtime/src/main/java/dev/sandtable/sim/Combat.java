package dev.sandtable.sim;

import dev.sandtable.core.Fixed;
import dev.sandtable.nav.Point;
import java.util.Arrays;
import java.util.BitSet;

/** Blows, shots and deaths. Every blow of a tick is struck before any lands, so the order of the rows decides nothing. */
final class Combat {
    private static final int ALARM_TICKS = 60;
    /** A cooldown is longer or shorter at random by up to this share of itself, which is where the seed comes in. */
    private static final int JITTER_DIVISOR = 12;
    /** The percentage of a splash that reaches its rim. */
    private static final int AT_RIM = 25;

    /** The wind-up, within a tick, of one whose blow is due. It is above any real one. */
    private static final int STRIKING = 1 << 20;

    // What a row leaves for the end of the tick.
    private static final byte STRIKES = 1;
    private static final byte VANISHES = 2;

    private final World world;
    private final Units units;
    private final Projectiles shots;
    private final Population population;
    private final byte[] pending;
    private final byte[] nothing;
    private final BitSet arrived = new BitSet();
    private final BitSet killed = new BitSet();

    // The blow that is landing: who dealt it, and from which cliff level.
    private int attacker;
    private int attackerType;
    private int attackerVariant;
    private int attackerPlayer;
    private int fromLevel;

    Combat(World world, Population population) {
        this.world = world;
        this.population = population;
        units = world.units;
        shots = world.state.projectiles;
        pending = new byte[units.x.length];
        nothing = new byte[pending.length];
    }

    /** The pass in which each unit winds up and recovers, and shows what it is doing. */
    void swing(int from, int to) {
        for (int row = from; row < to; row++) {
            units.activityTicks[row]++;
            units.cooldown[row] = Math.max(0, units.cooldown[row] - 1);
        }
        for (int row = from; row < to; row++) {
            units.windUp[row] = Math.max(0, units.windUp[row] - 1) | isZero(units.windUp[row] ^ 1) * STRIKING;
        }
        for (int row = from; row < to; row++) {
            if (mayChange(row)) {
                change(row);
            }
        }
    }

    /** True of few rows, and found without a branch. */
    private boolean mayChange(int row) {
        int activity = units.activity[row];
        int stance = units.stance[row];
        int ticks = units.activityTicks[row];
        int ready =
                isZero(units.cooldown[row] >> 1) & (isZero(stance ^ Units.FIGHTING) | isZero(activity ^ Units.ATTACK));
        int startsOrStops = walks(row) ^ isZero(activity ^ Units.WALK);
        int lain = isZero(ticks ^ Population.UNIT_LIES_TICKS)
                | isZero(ticks ^ Population.BUILDING_LIES_TICKS)
                | isZero(ticks ^ Units.CAST_TICKS);
        return (ready | startsOrStops | lain | (units.windUp[row] & STRIKING)) != 0;
    }

    private int walks(int row) {
        return isZero(units.stance[row] ^ Units.WALKING) & isZero(2 * units.held[row] / (Units.MOST_HELD + 1));
    }

    /** 1 or 0, of a number that is not negative. */
    private static int isZero(int value) {
        return (value - 1) >>> 31;
    }

    private void change(int row) {
        int activity = units.activity[row];
        int stance = units.stance[row];
        if (stance == Units.FIGHTING && units.cooldown[row] == 1) {
            // It checks its range before each blow.
            units.alert[row] = Units.NOW;
        }
        if (activity == Units.DEAD) {
            if (units.activityTicks[row]
                    == (world.stats(row).building() ? Population.BUILDING_LIES_TICKS : Population.UNIT_LIES_TICKS)) {
                pending[row] = VANISHES;
            }
        } else if (units.windUp[row] == STRIKING) {
            units.windUp[row] = 0;
            pending[row] = STRIKES;
        } else if (walks(row) != 0) {
            if (activity != Units.WALK) {
                units.setActivity(row, Units.WALK);
            }
        } else if (units.windUp[row] == 0 && stance == Units.FIGHTING && units.cooldown[row] == 0 && hasTarget(row)) {
            windUp(row);
        } else if (activity == Units.WALK
                || (activity == Units.CAST && units.activityTicks[row] >= Units.CAST_TICKS)
                || (activity == Units.ATTACK && units.cooldown[row] + units.windUp[row] == 0)) {
            units.setActivity(row, Units.IDLE);
        }
    }

    private boolean hasTarget(int row) {
        int target = world.livingRow(units.target[row]);
        return target >= 0 && world.sight.sees(units.player[row], units.aimX[row], units.aimZ[row]);
    }

    private void windUp(int row) {
        Stats.Weapon weapon = world.stats(row).weapon();
        int jitter = weapon.cooldownTicks() / JITTER_DIVISOR;
        units.cooldown[row] =
                weapon.cooldownTicks() - jitter + world.state.globals.draw(units.handle[row], 2 * jitter + 1);
        units.windUp[row] = weapon.windUpTicks();
        pending[row] = weapon.windUpTicks() == 0 ? STRIKES : 0;
        units.setActivity(row, Units.ATTACK);
        units.wary[row] = 0;
    }

    /** Ends the tick, on one thread. Rows move only at its very end. */
    void land() {
        for (int shot = arrived.length() - 1; shot >= 0; shot = arrived.previousSetBit(shot - 1)) {
            dealtBy(
                    shots.shooter[shot],
                    shots.type[shot],
                    shots.variant[shot],
                    shots.player[shot],
                    shots.fromX[shot],
                    shots.fromZ[shot]);
            hit(world.state.handles.rowOf(shots.target[shot]), shots.toX[shot], shots.toZ[shot]);
            shots.removeRow(shot);
        }
        arrived.clear();
        int count = units.count;
        for (int row = next(0, count); row >= 0; row = next(row + 1, count)) {
            if (pending[row] == STRIKES) {
                pending[row] = 0;
                strike(row);
            }
        }
        for (int row = killed.nextSetBit(0); row >= 0; row = killed.nextSetBit(row + 1)) {
            population.bury(row);
        }
        killed.clear();
        for (int row = next(0, count); row >= 0 && row < units.count; row = next(row, count)) {
            int last = units.count - 1;
            population.remove(row);
            pending[row] = pending[last];
            pending[last] = 0;
        }
    }

    private int next(int from, int to) {
        int found = Arrays.mismatch(pending, from, to, nothing, from, to);
        return found < 0 ? -1 : from + found;
    }

    private void strike(int row) {
        Stats.Weapon weapon = world.stats(row).weapon();
        int target = world.state.handles.rowOf(units.target[row]);
        if (target < 0) {
            return;
        }
        if (weapon.projectileSpeed() > 0 && !shots.isFull()) {
            shoot(row, target);
            return;
        }
        // Towards the attacker, or a blow to a building would land out of sight inside it.
        long point = weapon.projectileSpeed() > 0
                ? Point.of(units.x[target], units.z[target])
                : world.towards(
                        row, units.x[target], units.z[target], world.stats(row).radius() + weapon.range());
        dealtBy(units.handle[row], units.type[row], units.variant[row], units.player[row], units.x[row], units.z[row]);
        hit(target, Point.x(point), Point.z(point));
    }

    private void shoot(int row, int target) {
        int shot = shots.addRow();
        shots.type[shot] = units.type[row];
        shots.variant[shot] = units.variant[row];
        shots.player[shot] = units.player[row];
        shots.x[shot] = units.x[row];
        shots.z[shot] = units.z[row];
        shots.lastX[shot] = units.x[row];
        shots.lastZ[shot] = units.z[row];
        shots.fromX[shot] = units.x[row];
        shots.fromZ[shot] = units.z[row];
        shots.toX[shot] = units.x[target];
        shots.toZ[shot] = units.z[target];
        shots.shooter[shot] = units.handle[row];
        shots.target[shot] = world.stats(row).weapon().splash() > 0 ? Handles.NONE : units.target[row];
    }

    /** Moves the shots, while no unit moves. Those that arrive wait for {@link #land}. */
    void fly() {
        for (int shot = shots.count - 1; shot >= 0; shot--) {
            int target = world.state.handles.rowOf(shots.target[shot]);
            if (target >= 0) {
                shots.toX[shot] = units.x[target];
                shots.toZ[shot] = units.z[target];
            }
            int dx = shots.toX[shot] - shots.x[shot];
            int dz = shots.toZ[shot] - shots.z[shot];
            int distance = Fixed.length(dx, dz);
            int speed = world.type(shots.variant[shot]).weapon().projectileSpeed();
            if (distance > speed) {
                shots.lastX[shot] = shots.x[shot];
                shots.lastZ[shot] = shots.z[shot];
                shots.x[shot] += Fixed.scale(dx, speed, distance);
                shots.z[shot] += Fixed.scale(dz, speed, distance);
            } else {
                arrived.set(shot);
            }
        }
    }

    private void dealtBy(int handle, int type, int variant, int player, int x, int z) {
        attackerVariant = variant;
        attacker = handle;
        attackerType = type;
        attackerPlayer = player;
        fromLevel = world.type(type).flies() ? -1 : world.field.level(x, z);
    }

    private void hit(int target, int x, int z) {
        world.report(Events.Kind.STRUCK, attacker, attackerType, attackerPlayer, x, z, 0, 0);
        if (target >= 0) {
            hurt(target, 100);
        }
        Stats.Weapon weapon = world.type(attackerVariant).weapon();
        for (int i = 0; weapon.splash() > 0 && i < world.grids.length; i++) {
            splash(world.grids[i], weapon, x, z, target);
        }
    }

    private void splash(SpatialGrid grid, Stats.Weapon weapon, int x, int z, int spared) {

        // The grid is as the tick began, and nobody has since moved a metre.
        int span = weapon.splash() + grid.extent + Fixed.ONE;
        for (int line = grid.line(z - span); grid.count > 0 && line <= grid.line(z + span); line++) {
            for (int at = grid.from(line, x - span), end = grid.to(line, x + span); at < end; at += SpatialGrid.WORDS) {
                int row = grid.bodies[at + SpatialGrid.ROW];
                long point = world.nearestPoint(row, x, z);
                int gap = Math.max(
                        0,
                        Fixed.length(Point.x(point) - x, Point.z(point) - z)
                                - world.stats(row).radius());
                if (gap <= weapon.splash()
                        && grid.line(grid.bodies[at + SpatialGrid.Z]) == line
                        && row != spared
                        && units.handle[row] != attacker
                        && weapon.hits(world.stats(row))
                        && world.team(row) != 0
                        && (weapon.friendlyFire() || world.diplomacy.areEnemies(attackerPlayer, units.player[row]))) {
                    hurt(row, 100 - Fixed.scale(100 - AT_RIM, gap, weapon.splash()));
                }
            }
        }
    }

    private void hurt(int row, int percent) {
        Stats.Weapon weapon = world.type(attackerVariant).weapon();
        Stats stats = world.stats(row);
        boolean downhill = !stats.flies() && fromLevel > world.field.level(units.x[row], units.z[row]);
        long share =
                (long) percent * weapon.percents().get(stats.armourGroup()) * (downhill ? weapon.highGround() : 100);
        if (!units.isAlive(row) || share * weapon.damage() == 0 || stats.armour() >= Stats.INVULNERABLE) {
            return;
        }
        int damage = Math.clamp((share * weapon.damage() + 500_000) / 1_000_000 - stats.armour(), 1, units.health[row]);
        wound(row, damage, attacker);
        if (!units.isAlive(row)) {
            killed.set(row);
        }
    }

    /** Whoever calls it buries the dead. {@code by} is a handle. */
    void wound(int row, int damage, int by) {
        units.health[row] -= damage;
        units.attacker[row] = by;
        units.traits[row] |= Traits.ALARMED;
        units.alarmUntil[row] = world.tick() + ALARM_TICKS;
        world.report(Events.Kind.HURT, row, world.idOf(by), damage);
    }
}
