package dev.sandtable.catalog;

import java.util.Locale;

/** Something that a unit does, for which its look may name clips. */
public enum Role {
    IDLE,
    WALK,
    ATTACK,
    DEATH,
    WORK,
    CAST;

    /** Whether its clips loop unless they say otherwise. */
    public boolean loops() {
        return this == IDLE || this == WALK || this == WORK;
    }

    /** As files spell it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
