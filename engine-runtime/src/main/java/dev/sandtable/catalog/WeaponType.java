package dev.sandtable.catalog;

import dev.sandtable.core.schema.Default;
import dev.sandtable.core.schema.Doc;
import dev.sandtable.core.schema.Range;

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
        double projectileSpeed) {}
