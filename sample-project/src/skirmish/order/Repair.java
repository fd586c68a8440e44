package skirmish.order;

import dev.sandtable.api.Order;
import dev.sandtable.api.Unit;

/** Builders finish or mend a building. */
public record Repair(Unit building) implements Order {}
