package dev.sandtable.sim;

/** What can be added to a type's {@link Stats} for one unit, in the same terms. */
public enum Bonus {
    HEALTH,
    ARMOUR,
    SPEED,
    SIGHT,
    DAMAGE,
    RANGE,
    COOLDOWN,
    /** Anything but 0 takes its weapon away. */
    UNARMED
}
