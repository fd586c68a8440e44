package dev.sandtable.sim;

import java.util.Arrays;
import java.util.Objects;

/**
 * What a player tells some units to do. Any order may be submitted: the simulation ignores it for each unit that is
 * dead, unknown or another player's, and altogether if its place is off the map or its target is dead or no enemy.
 *
 * @param units lasting ids; the array is kept, and must not change
 * @param x {@code Fixed} metres, as is {@code z}; for the two kinds of move
 * @param target a lasting id; for an attack
 */
public record Order(Kind kind, int player, long[] units, int x, int z, long target) {
    /** Replays store the position in this list, so add only at its end. */
    public enum Kind {
        /** Changes nothing in the simulation; it lets a replay show what the player had selected. */
        SELECT,
        MOVE,
        ATTACK_MOVE,
        ATTACK,
        STOP
    }

    public static Order select(int player, long... units) {
        return new Order(Kind.SELECT, player, units, 0, 0, 0);
    }

    public static Order move(int player, long[] units, int x, int z) {
        return new Order(Kind.MOVE, player, units, x, z, 0);
    }

    public static Order attackMove(int player, long[] units, int x, int z) {
        return new Order(Kind.ATTACK_MOVE, player, units, x, z, 0);
    }

    public static Order attack(int player, long[] units, long target) {
        return new Order(Kind.ATTACK, player, units, 0, 0, target);
    }

    public static Order stop(int player, long... units) {
        return new Order(Kind.STOP, player, units, 0, 0, 0);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Order that
                && kind == that.kind
                && player == that.player
                && x == that.x
                && z == that.z
                && target == that.target
                && Arrays.equals(units, that.units);
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind.ordinal(), player, Arrays.hashCode(units), x, z, target);
    }
}
