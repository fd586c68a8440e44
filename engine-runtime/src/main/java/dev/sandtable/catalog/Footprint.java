package dev.sandtable.catalog;

import dev.sandtable.core.schema.Default;
import dev.sandtable.core.schema.Doc;
import dev.sandtable.core.schema.Range;

/** The rectangle of ground that a building or prop covers. It turns and scales with its entity. */
public record Footprint(
        @Doc("From side to side.") @Range(min = 0.1, max = 128, unit = "m") @Default("1")
        double width,

        @Doc("From front to back.") @Range(min = 0.1, max = 128, unit = "m") @Default("1")
        double depth,

        @Doc("Whether units must walk round it.") @Default("true")
        boolean blocks) {}
