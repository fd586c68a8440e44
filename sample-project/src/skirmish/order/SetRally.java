package skirmish.order;

import dev.sandtable.api.Order;
import dev.sandtable.api.Vec;

/** Buildings send what they train to a place. */
public record SetRally(Vec place) implements Order {}
