package dev.sandtable.match;

import static dev.sandtable.core.Fixed.toFloat;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.core.Fixed;
import dev.sandtable.match.MatchView.Activity;
import dev.sandtable.sim.Scenario;
import dev.sandtable.sim.Sim;
import dev.sandtable.sim.Units;
import java.util.Arrays;

/**
 * What the picture needs of each unit's past, which the sim does not keep: how far it has walked, what it was doing
 * before, and where its turret points. It follows the ticks and is saved with each snapshot, so a tick looks the same
 * however it was reached. Nothing here reaches the sim.
 */
final class Trails {
    private static final float AIM_DEGREES_A_TICK = 5;
    private static final Activity[] ACTIVITIES = Activity.values();

    // The fields of each unit's slot.
    private static final int WALKED = 0;
    private static final int ACTIVITY = 1;
    private static final int TICKS = 2;
    private static final int BEFORE = 3;
    private static final int BEFORE_TICKS = 4;
    private static final int AIM = 5;
    private static final int LAST_AIM = 6;
    private static final int FIELDS = 7;

    private final boolean[] aims;
    private float[] fields;

    Trails(Scenario scenario, Catalog catalog) {
        fields = new float[scenario.spawns().size() * FIELDS];
        aims = new boolean[scenario.types().size()];
        for (int type = 0; type < aims.length; type++) {
            aims[type] = catalog.find(scenario.types().get(type).name(), Placeable.class)
                    .filter(found -> !found.look().aimNode().isEmpty())
                    .isPresent();
        }
    }

    /** Comes after each tick. */
    void follow(Sim sim) {
        Units units = sim.units();
        for (int row = 0; row < units.count(); row++) {
            int at = reach(units.slot(row));
            if (fields[at + ACTIVITY] == Units.DEAD && units.isAlive(row)) {
                // The slot has gone to a new unit.
                Arrays.fill(fields, at, at + FIELDS, 0);
            }
            if (units.activity[row] != (int) fields[at + ACTIVITY]
                    || units.activityTicks[row] < (int) fields[at + TICKS]) {
                fields[at + BEFORE] = fields[at + ACTIVITY];
                fields[at + BEFORE_TICKS] = fields[at + TICKS] + 1;
                fields[at + ACTIVITY] = (float) units.activity[row];
            }
            fields[at + TICKS] = (float) units.activityTicks[row];
            if (units.activity[row] == Units.WALK) {
                float x = toFloat(units.x[row] - units.lastX[row]);
                float z = toFloat(units.z[row] - units.lastZ[row]);
                fields[at + WALKED] += (float) Math.sqrt(x * x + z * z);
            }
            if (aims[units.type[row]]) {
                aim(sim, row, at);
            }
        }
    }

    /** With no target, a unit's turret swings back to the front, and a building's stays. */
    private void aim(Sim sim, int row, int at) {
        Units units = sim.units();
        float last = shortest(fields[at + AIM]);
        int target = sim.targetRow(row);
        float wanted = units.activity[row] == Units.WALK ? 0 : last;
        if (target >= 0 && units.isAlive(row)) {
            wanted = 360
                    * toFloat(Fixed.turn(
                            units.facing[row],
                            Fixed.angle(units.x[target] - units.x[row], units.z[target] - units.z[row])));
        }
        fields[at + LAST_AIM] = last;
        fields[at + AIM] = last + Math.clamp(shortest(wanted - last), -AIM_DEGREES_A_TICK, AIM_DEGREES_A_TICK);
    }

    private static float shortest(float degrees) {
        return Math.abs(degrees) <= 180 ? degrees : (float) Math.IEEEremainder(degrees, 360);
    }

    private int reach(int slot) {
        if (slot * FIELDS >= fields.length) {
            fields = Arrays.copyOf(fields, (slot + slot / 4 + 1) * FIELDS);
        }
        return slot * FIELDS;
    }

    void write(int slot, MatchView.Units to, int row) {
        int at = reach(slot);
        to.walked[row] = fields[at + WALKED];
        Activity before = ACTIVITIES[(int) fields[at + BEFORE]];
        if (to.before[row] != before) {
            to.before[row] = before;
        }
        to.beforeTicks[row] = (int) fields[at + BEFORE_TICKS];
        to.aim[row] = fields[at + AIM];
        to.lastAim[row] = fields[at + LAST_AIM];
    }

    float[] save() {
        return fields.clone();
    }

    void restore(float[] saved) {
        fields = saved.clone();
    }
}
