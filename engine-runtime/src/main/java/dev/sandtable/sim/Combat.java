package dev.sandtable.sim;

import dev.sandtable.core.Fixed;

/** Blows, shots and deaths. Every blow of a tick is struck before any lands, so the order of the rows decides nothing. */
final class Combat {
    static final int UNIT_LIES_TICKS = 600;
    static final int BUILDING_LIES_TICKS = 180;
    private static final int ALARM_TICKS = 60;

    /** A cooldown is longer or shorter at random by up to this share of itself, which is where the seed comes in. */
    private static final int JITTER_DIVISOR = 12;

    /** The wind-up of a unit whose blow lands in this tick. */
    private static final int STRIKING = -1;

    private Combat() {}

    /** The pass in which each unit winds up and recovers, and shows what it is doing. */
    static void swing(World world, int from, int to) {
        Units units = world.units;
        for (int row = from; row < to; row++) {
            units.activityTicks[row]++;
            if (!units.isAlive(row)) {
                continue;
            }
            units.cooldown[row] = Math.max(0, units.cooldown[row] - 1);
            if (units.windUp[row] > 0) {
                units.windUp[row] = units.windUp[row] == 1 ? STRIKING : units.windUp[row] - 1;
            } else if (units.stance[row] == Units.FIGHTING && units.cooldown[row] == 0) {
                Stats.Weapon weapon = world.stats(row).weapon();
                int jitter = weapon.cooldownTicks() / JITTER_DIVISOR;
                units.cooldown[row] =
                        weapon.cooldownTicks() - jitter + world.state.globals.draw(units.handle[row], 2 * jitter + 1);
                units.windUp[row] = weapon.windUpTicks() == 0 ? STRIKING : weapon.windUpTicks();
                units.setActivity(row, Units.ATTACK);
                units.wary[row] = 0;
            } else {
                int shown = units.stance[row] == Units.WALKING ? Units.WALK : Units.IDLE;
                boolean followingThrough = units.activity[row] == Units.ATTACK && units.cooldown[row] > 0;
                if (shown != units.activity[row] && (shown == Units.WALK || !followingThrough)) {
                    units.setActivity(row, shown);
                }
            }
        }
    }

    static void land(World world) {
        fly(world);
        Units units = world.units;
        for (int row = 0; row < units.count; row++) {
            if (units.windUp[row] != STRIKING) {
                continue;
            }
            units.windUp[row] = 0;
            Stats.Weapon weapon = world.stats(row).weapon();
            int target = world.state.handles.rowOf(units.target[row]);
            if (weapon.projectileSpeed() == 0 || world.state.projectiles.isFull()) {
                hurt(world, target, weapon.damage(), units.handle[row]);
                // Towards the attacker, or a blow to a building would land out of sight inside it.
                int dx = units.x[target] - units.x[row];
                int dz = units.z[target] - units.z[row];
                int distance = Math.max(Fixed.length(dx, dz), 1);
                int reach = Math.min(world.stats(row).radius() + weapon.range(), distance);
                world.witness.hit(
                        world.tick(),
                        units.type[row],
                        units.x[row] + Fixed.scale(dx, reach, distance),
                        units.z[row] + Fixed.scale(dz, reach, distance));
            } else {
                shoot(world, row, target, weapon);
            }
        }
    }

    /** Returns whether any ground was freed. */
    static boolean bury(World world) {
        Units units = world.units;
        boolean freed = false;
        for (int row = units.count - 1; row >= 0; row--) {
            if (units.isAlive(row)) {
                continue;
            }
            Stats stats = world.stats(row);
            if (units.activity[row] != Units.DEAD) {
                units.setTask(row, Units.NO_TASK);
                units.setActivity(row, Units.DEAD);
                world.witness.died(world.tick(), units.type[row], units.x[row], units.z[row], units.facing[row]);
                if (stats.blocks()) {
                    world.freeGroundOf(row);
                    freed = true;
                }
            } else if (units.activityTicks[row] >= (stats.building() ? BUILDING_LIES_TICKS : UNIT_LIES_TICKS)) {
                world.state.removeUnit(row);
            }
        }
        return freed;
    }

    private static void shoot(World world, int row, int target, Stats.Weapon weapon) {
        Units units = world.units;
        Projectiles shots = world.state.projectiles;
        int shot = shots.addRow();
        shots.player[shot] = units.player[row];
        shots.x[shot] = units.x[row];
        shots.z[shot] = units.z[row];
        shots.lastX[shot] = units.x[row];
        shots.lastZ[shot] = units.z[row];
        shots.fromX[shot] = units.x[row];
        shots.fromZ[shot] = units.z[row];
        shots.toX[shot] = units.x[target];
        shots.toZ[shot] = units.z[target];
        shots.speed[shot] = weapon.projectileSpeed();
        shots.damage[shot] = weapon.damage();
        shots.shooter[shot] = units.handle[row];
        shots.target[shot] = units.target[row];
    }

    private static void fly(World world) {
        Projectiles shots = world.state.projectiles;
        for (int shot = shots.count - 1; shot >= 0; shot--) {
            int target = world.state.handles.rowOf(shots.target[shot]);
            if (target >= 0) {
                shots.toX[shot] = world.units.x[target];
                shots.toZ[shot] = world.units.z[target];
            }
            int dx = shots.toX[shot] - shots.x[shot];
            int dz = shots.toZ[shot] - shots.z[shot];
            int distance = Fixed.length(dx, dz);
            if (distance > shots.speed[shot]) {
                shots.lastX[shot] = shots.x[shot];
                shots.lastZ[shot] = shots.z[shot];
                shots.x[shot] += Fixed.scale(dx, shots.speed[shot], distance);
                shots.z[shot] += Fixed.scale(dz, shots.speed[shot], distance);
            } else {
                if (target >= 0) {
                    hurt(world, target, shots.damage[shot], shots.shooter[shot]);
                }
                world.witness.hit(world.tick(), world.typeOf(shots.shooter[shot]), shots.toX[shot], shots.toZ[shot]);
                shots.removeRow(shot);
            }
        }
    }

    private static void hurt(World world, int row, int damage, int attacker) {
        Units units = world.units;
        units.health[row] = Math.max(0, units.health[row] - damage);
        units.attacker[row] = attacker;
        units.alarmUntil[row] = world.tick() + ALARM_TICKS;
    }
}
