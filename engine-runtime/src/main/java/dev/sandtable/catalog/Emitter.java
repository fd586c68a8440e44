package dev.sandtable.catalog;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Names;

/** An effect that a type gives off, from a place in its own space. */
public record Emitter(
        @Doc("The effect type.") @Names(Names.Subject.EFFECT_TYPE) @Default("")
        String effect,

        @Doc("To its left.") @Range(min = -100, max = 100, unit = "m") @Default("0")
        double x,

        @Doc("Above its foot.") @Range(min = -100, max = 100, unit = "m") @Default("0")
        double y,

        @Doc("To its front.") @Range(min = -100, max = 100, unit = "m") @Default("0")
        double z,

        @Doc("Damaged is below half health. Death sets it off once.") @Default("always")
        When when,

        @Doc("Multiplies the effect's size.") @Range(min = 0.05, max = 20, unit = "×") @Default("1")
        double scale) {

    public enum When {
        ALWAYS,
        MOVING,
        DAMAGED,
        DEATH
    }
}
