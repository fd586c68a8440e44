package dev.sandtable.sim;

import dev.sandtable.core.Fixed;
import java.util.Arrays;

/** Which teams are in each 16 m square, so that units far from any enemy do not look through their neighbours. */
final class Presence {
    /** Somebody there has just been hurt. It takes the bit of the neutral team, which nobody looks for. */
    static final long ALARM = 1;

    private static final int BITS = 4;

    private final int across;
    private final long[] teams;

    Presence(int side) {
        across = (side >> BITS) + 1;
        teams = new long[across * across];
    }

    void fill(World world) {
        Units units = world.units;
        Arrays.fill(teams, 0);
        for (int row = 0; row < units.count; row++) {
            if (units.isAlive(row) && world.team(row) != 0) {
                teams[line(units.z[row]) * across + line(units.x[row])] |=
                        1L << world.team(row) | (units.alarmUntil[row] > world.tick() ? ALARM : 0);
            }
        }
    }

    /** One bit for each team that may have a centre within reach, and {@link #ALARM}. */
    long around(int x, int z, int reach) {
        long found = 0;
        for (int line = line(z - reach); line <= line(z + reach); line++) {
            for (int column = line(x - reach); column <= line(x + reach); column++) {
                found |= teams[line * across + column];
            }
        }
        return found;
    }

    private int line(int coordinate) {
        return Math.clamp(coordinate >> (Fixed.BITS + BITS), 0, across - 1);
    }
}
