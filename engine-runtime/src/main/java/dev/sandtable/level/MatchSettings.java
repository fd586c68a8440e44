package dev.sandtable.level;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Rest;

/** How a match on a level is played. */
public record MatchSettings(
        @Doc("What players know of the map beyond their units' sight.") @Default("unexplored")
        FogOfWar fogOfWar,

        @Doc("The most units and buildings that can be alive at once.")
        @Range(min = 1, max = MOST_UNITS)
        @Default("32768")
        int unitCap,

        @Doc("At the start, each player's armed units attack-move to the nearest enemy's start location.")
        @Default("false")
        boolean charge,

        @Rest Fields rest) {

    public static final int MOST_UNITS = 131_072;

    /** How the map starts. */
    public enum FogOfWar {
        UNEXPLORED,
        /** The ground is known, but not who is on it. */
        EXPLORED,
        /** Everyone sees everything. */
        NONE
    }
}
