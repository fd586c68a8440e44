package skirmish.order;

import dev.sandtable.api.Order;
import dev.sandtable.api.Unit;

/** Gatherers work a deposit until it is spent. */
public record Gather(Unit deposit) implements Order {}
