package dev.sandtable.catalog;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Names;
import java.util.List;

/** How a unit or building attacks. */
public record WeaponType(
        @Doc("Health taken by each hit.") @Range(min = 0, max = 1_000_000) @Default("12")
        int damage,

        @Doc("Reach, from the attacker's edge to its target's.") @Range(min = 0, max = 64, unit = "m") @Default("0.6")
        double range,

        @Doc("From the start of one attack to the next.") @Range(min = 0.05, max = 60, unit = "s") @Default("1.1")
        double cooldown,

        @Doc("From the start of an attack to the blow or shot.") @Range(min = 0, max = 60, unit = "s") @Default("0.45")
        double windUp,

        @Doc("0 hits at once, as a sword does.") @Range(min = 0, max = 200, unit = "m/s") @Default("0")
        double projectileSpeed,

        @Doc("What it can hit.") @Default("surface") Targets targets,

        @Doc("Hurts all within this of where it lands. Such a shot does not follow its target.")
        @Range(min = 0, max = 16, unit = "m")
        @Default("0")
        double splash,

        @Doc("Whether its splash hurts its own team too.") @Default("false")
        boolean friendlyFire,

        @Doc("Multiplies its damage from a higher cliff level.") @Range(min = 0, max = 10, unit = "×") @Default("1.25")
        double highGround,

        @Default("[]") List<Bonus> bonuses,
        @Default("{}") Shot shot) {

    /** The surface is ground and water, with the buildings on them. */
    public enum Targets {
        SURFACE,
        AIR,
        ALL
    }

    /** More or less damage to one group of armour. */
    public record Bonus(
            @Doc("A group of armour.") @Default("") String against,

            @Doc("Multiplies the damage.") @Range(min = 0, max = 100, unit = "×") @Default("1.5")
            double factor) {}

    /** How its attacks are drawn and heard. Nothing here reaches a match. */
    public record Shot(
            @Doc("A prop whose model flies, front first. Without one, an arrow flies.")
            @Names(Names.Subject.PLACEABLE_TYPE)
            @Default("")
            String projectile,

            @Doc("The top of its flight, as a share of the distance.") @Range(min = 0, max = 1) @Default("0.15")
            double arc,

            @Doc("The effect that a projectile leaves behind it.") @Names(Names.Subject.EFFECT_TYPE) @Default("")
            String trail,

            @Doc("The effect that each hit sets off.") @Names(Names.Subject.EFFECT_TYPE) @Default("")
            String impact,

            @Doc("Heard as the blow or shot is let go.") @Names(Names.Subject.SOUND_TYPE) @Default("")
            String attackSound,

            @Doc("Heard where it hits.") @Names(Names.Subject.SOUND_TYPE) @Default("")
            String impactSound) {}
}
