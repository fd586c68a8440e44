package dev.sandtable.game;

import dev.sandtable.api.Stat;
import dev.sandtable.core.Fixed;
import dev.sandtable.sim.Bonus;
import dev.sandtable.sim.Sim;
import dev.sandtable.sim.Stats;

/** Turns a {@link Stat} from the simulation's terms to a game's, and back. */
final class Numbers {
    private Numbers() {}

    static double read(Stats stats, Stat stat) {
        int value = switch (stat) {
            case HEALTH -> stats.health();
            case ARMOUR -> stats.armour();
            case SPEED -> stats.speed();
            case SIGHT -> stats.sight();
            case DAMAGE -> stats.weapon().damage();
            case RANGE -> stats.weapon().range();
            case COOLDOWN -> stats.weapon().cooldownTicks();
        };
        // To a thousandth, which gives back what the designer wrote.
        return Math.round(value / scale(stat) * 1000) / 1000.0;
    }

    static int write(Stat stat, double value) {
        return (int) Math.rint(value * scale(stat));
    }

    static Bonus bonus(Stat stat) {
        return Bonus.valueOf(stat.name());
    }

    private static double scale(Stat stat) {
        return switch (stat) {
            case HEALTH, ARMOUR, DAMAGE -> 1;
            case SPEED -> (double) Fixed.ONE / Sim.TICKS_PER_SECOND;
            case SIGHT, RANGE -> Fixed.ONE;
            case COOLDOWN -> Sim.TICKS_PER_SECOND;
        };
    }
}
