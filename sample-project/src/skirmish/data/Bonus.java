package skirmish.data;

import dev.sandtable.api.Range;
import dev.sandtable.api.Stat;

/** Something added to one of a unit's numbers. */
public record Bonus(
        Stat stat, @Range(min = -10_000, max = 10_000) double add) {}
