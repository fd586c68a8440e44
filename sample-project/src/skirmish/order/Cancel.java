package skirmish.order;

import dev.sandtable.api.Order;

/** Refunds the item at a place in a building's queue; or, if the building is unfinished, the building itself. */
public record Cancel(int index) implements Order {}
