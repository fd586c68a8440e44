package dev.sandtable.sim;

import java.util.Arrays;
import java.util.Objects;

/**
 * What a player tells some units to do. Any order may be submitted: the simulation ignores it for each unit that is
 * dead, unknown or another player's, and altogether if its place is off the map or its target is dead or out of sight.
 *
 * @param units lasting ids; the array is kept, and must not change
 * @param x {@code Fixed} metres, as is {@code z}; for a move, an attack-move or a patrol
 * @param target a lasting id, to attack or follow; or the number of a control group
 * @param queued whether it waits for the orders that its units already have
 * @param words for one of the game's own orders, a JSON object whose one field has its name; else empty
 */
public record Order(Kind kind, int player, long[] units, int x, int z, long target, boolean queued, String words) {
    /** One of the engine's. */
    public Order(Kind kind, int player, long[] units, int x, int z, long target, boolean queued) {
        this(kind, player, units, x, z, target, queued, "");
    }
    /** Replays store the position in this list, so add only at its end. */
    public enum Kind {
        /** Changes nothing in the simulation; it lets a replay show what the player had selected. */
        SELECT,
        MOVE,
        ATTACK_MOVE,
        ATTACK,
        STOP,
        PATROL,
        HOLD,
        FOLLOW,
        /** Gives a control group its units. Like a selection, it changes nothing in the simulation. */
        GROUP,
        /** One that the game's rules define and carry out. */
        GAME,
        /** Ends the cut-scene that the player is shown, and its dialogue. It needs no units. */
        SKIP,
        /** A designer runs the trigger that is the target, checking its conditions unless x is 0. */
        FIRE,
        /** Stands in the stream for a change to the level or the types, which is recorded beside it. */
        EDIT,
        /** A designer's short cut. The target is a position in {@link Test}. */
        TEST,
        /** The player has left a match with others for good. It needs no units, and the rules decide what follows. */
        LEAVE;

        public boolean changesTheMatch() {
            return this != SELECT && this != GROUP;
        }
    }

    /** Replays store the position in this list, so add only at its end. */
    public enum Test {
        /** One that the game declares, in the words. */
        GAME,
        /** Makes the player one of the type that the words name. */
        SPAWN,
        /** Whoever owns the units. */
        KILL,
        /** The person takes the player's side. */
        SWITCH,
        /** The computer takes the player's side. */
        HAND_OVER,
        /** Puts all of the player's units, but not the buildings, around the place. */
        BRING
    }

    public static Order test(Test test, int player, long[] units, int x, int z, String words) {
        return new Order(Kind.TEST, player, units, x, z, test.ordinal(), false, words);
    }

    public boolean is(Test test) {
        return kind == Kind.TEST && target == test.ordinal();
    }

    public static Order select(int player, long... units) {
        return new Order(Kind.SELECT, player, units, 0, 0, 0, false);
    }

    public static Order group(int player, int number, long... units) {
        return new Order(Kind.GROUP, player, units, 0, 0, number, false);
    }

    public static Order move(int player, long[] units, int x, int z) {
        return new Order(Kind.MOVE, player, units, x, z, 0, false);
    }

    public static Order attackMove(int player, long[] units, int x, int z) {
        return new Order(Kind.ATTACK_MOVE, player, units, x, z, 0, false);
    }

    public static Order patrol(int player, long[] units, int x, int z) {
        return new Order(Kind.PATROL, player, units, x, z, 0, false);
    }

    public static Order attack(int player, long[] units, long target) {
        return new Order(Kind.ATTACK, player, units, 0, 0, target, false);
    }

    public static Order follow(int player, long[] units, long leader) {
        return new Order(Kind.FOLLOW, player, units, 0, 0, leader, false);
    }

    public static Order stop(int player, long... units) {
        return new Order(Kind.STOP, player, units, 0, 0, 0, false);
    }

    public static Order hold(int player, long... units) {
        return new Order(Kind.HOLD, player, units, 0, 0, 0, false);
    }

    public static Order game(int player, long[] units, String words) {
        return new Order(Kind.GAME, player, units, 0, 0, 0, false, words);
    }

    public static Order skip(int player) {
        return new Order(Kind.SKIP, player, new long[0], 0, 0, 0, false);
    }

    public static Order leave(int player) {
        return new Order(Kind.LEAVE, player, new long[0], 0, 0, 0, false);
    }

    /** The first of the units, if any, is the triggering one. */
    public static Order fire(long trigger, boolean check, long... units) {
        return new Order(Kind.FIRE, 1, units, check ? 1 : 0, 0, trigger, false);
    }

    /** The same order, queued. */
    public Order afterwards() {
        return new Order(kind, player, units, x, z, target, true, words);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Order that
                && kind == that.kind
                && player == that.player
                && x == that.x
                && z == that.z
                && target == that.target
                && queued == that.queued
                && words.equals(that.words)
                && Arrays.equals(units, that.units);
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind.ordinal(), player, Arrays.hashCode(units), x, z, target, queued, words);
    }
}
