package dev.sandtable.catalog;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;

/** The rectangle of ground that a building or prop covers. It turns and scales with its entity. */
public record Footprint(
        @Doc("From side to side.") @Range(min = 0.1, max = 128, unit = "m") @Default("1")
        double width,

        @Doc("From front to back.") @Range(min = 0.1, max = 128, unit = "m") @Default("1")
        double depth,

        @Doc("Whether units must walk round it.") @Default("true")
        boolean blocks,

        @Doc("Whether it hides what is behind it from units.") @Default("false")
        boolean blocksSight,

        @Doc("Makes it a bridge, which units cross from front to back.") @Default("false")
        boolean bridge,

        @Doc("A bridge's deck above the model's origin, at its ends.")
        @Range(min = -50, max = 50, unit = "m")
        @Default("0")
        double deckHeight,

        @Doc("How much higher a bridge's deck is in the middle.") @Range(min = 0, max = 50, unit = "m") @Default("0")
        double deckArch,

        @Doc("Makes it a piece of wall, whose left and right ends snap to those of others.") @Default("false")
        boolean joins,

        @Doc("How far a corner piece turns its wall; positive if its middle bulges to the front.")
        @Range(min = -135, max = 135, unit = "°")
        @Default("0")
        double bend) {

    /** One that joins no other. */
    public Footprint(
            double width,
            double depth,
            boolean blocks,
            boolean blocksSight,
            boolean bridge,
            double deckHeight,
            double deckArch) {
        this(width, depth, blocks, blocksSight, bridge, deckHeight, deckArch, false, 0);
    }
}
