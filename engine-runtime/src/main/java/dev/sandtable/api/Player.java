package dev.sandtable.api;

import java.util.List;
import java.util.Optional;

/** A side of the match. Allies share their sight. */
public interface Player extends Holder {
    /** The number of the side that owns what nobody does. It neither attacks nor is attacked. */
    int NEUTRAL = 0;
    /** The number of the side that nobody plays, and that fights everyone. */
    int HOSTILE = 9;

    /** Who gives a player's orders. For the last three, that is the game's rules. */
    enum Control {
        HUMAN,
        NOBODY,
        WEAK,
        NORMAL,
        STRONG;

        public boolean isComputer() {
            return this == WEAK || this == NORMAL || this == STRONG;
        }
    }

    /** How its match has gone. */
    enum Outcome {
        PLAYING,
        WON,
        LOST
    }

    /** How two players stand to each other. It starts as the level's teams say. */
    enum Stance {
        /** They share their sight, and help each other. An ally's ally may be an enemy. */
        ALLY,
        /** They neither fight nor share. */
        NEUTRAL,
        ENEMY
    }

    /** From 1 to 8, or else {@link #NEUTRAL} or {@link #HOSTILE}. */
    int number();

    String name();
    /** Opaque. */
    int colour();

    Control control();

    Outcome outcome();
    /** Its start location, if the level has one for it. */
    Optional<Vec> start();

    Stance stanceTo(Player other);

    boolean isEnemyOf(Player other);
    /** True of itself too. */
    boolean isAllyOf(Player other);

    boolean sees(Vec place);

    boolean sees(Unit unit);
    /** Whether it knows the ground there, though it may not see it now. */
    boolean hasExplored(Vec place);
    /** Whether the level lets it build, train, research or cast a type. It is for the rules to ask: {@link Game#spawn} does not. */
    boolean isAllowed(Type type);

    /** Its living units and buildings. */
    List<Unit> units();
}
