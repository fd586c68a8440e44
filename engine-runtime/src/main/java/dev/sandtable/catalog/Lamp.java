package dev.sandtable.catalog;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Colour;

/** A point light that a type carries, at a place in its own space. */
public record Lamp(
        @Doc("To its left.") @Range(min = -100, max = 100, unit = "m") @Default("0")
        double x,

        @Doc("Above its foot.") @Range(min = -100, max = 100, unit = "m") @Default("1.5")
        double y,

        @Doc("To its front.") @Range(min = -100, max = 100, unit = "m") @Default("0")
        double z,

        @Doc("The colour of its light.") @Default("#ffb060") Colour colour,

        @Doc("1 is as bright as the sun, from a metre away.") @Range(min = 0, max = 100, unit = "×") @Default("4")
        double strength,

        @Doc("Its light ends here.") @Range(min = 0.5, max = 32, unit = "m") @Default("7")
        double radius) {}
